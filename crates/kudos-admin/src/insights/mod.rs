//! Figures and charts for a period, and the export of the kudos behind them.

mod charts;
mod filters;
mod text;

use std::cell::RefCell;
use std::rc::Rc;

use copilot_host::{now, plural, say};
use fluent_controls::{Appearance, Button, MessageBar, Tone, announce, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::insights::Insights;
use kudos_core::ledger::{Filter, Ledger, scan};
use kudos_core::period::Days;
use kudos_core::store::StoreError;
use kudos_m365::ListStore;
use kudos_m365::admin::records;
use kudos_ui::text::{REFRESH, TOTAL};
use leptos::prelude::*;
use ui_kit::{Task, effect, keyed, maybe, stylesheet, use_styles, view, when};

use crate::console::{Console, Page};
use crate::download::Download;
use crate::parts::{introduction, loading, progress};
use crate::problem::Problem;
use crate::text::{INSIGHTS, ROWS_READ};
use filters::Filters;

#[derive(Clone, Copy)]
struct Study {
    console: Console,
    filters: Filters,
    /// `None` where the browser doesn't know the time zone.
    ledger: RwSignal<Option<Rc<RefCell<Ledger>>>, LocalStorage>,
    /// The ledger has changed in place.
    grown: Trigger,
    retried: Trigger,
    refreshed: Trigger,
    scanning: Task,
}

pub fn page(console: Console) -> AnyView {
    use_styles(stylesheet!("insights.css"));
    let study = Study {
        console,
        filters: Filters::new(),
        ledger: RwSignal::new_local(None),
        grown: Trigger::new(),
        retried: Trigger::new(),
        refreshed: Trigger::new(),
        scanning: Task::default(),
    };
    study.scan_as_needed();
    let insights =
        Memo::new(move |_| study.with_ledger(|ledger| Insights::of(ledger, &study.filter()?)));
    effect(move || {
        if let Some(insights) = &*insights.read() {
            announce(console.host, &plural(TOTAL, insights.total, &[]));
        }
    });

    let download = Download::new(console);
    let is_empty =
        Signal::derive(move || insights.read().as_ref().is_none_or(|insights| insights.total == 0));
    let figures = move |(insights, programme): (Option<Insights>, _)| match insights {
        Some(insights) => charts::figures(&insights, &programme),
        None => study.progress(),
    };
    let unreadable = move || {
        study.with_ledger(|ledger| Some(ledger.unreadable().len()).filter(|count| *count > 0))
    };
    view! {
        <div class="headline">
            {introduction("insights", INSIGHTS, text::HINT)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle on_click=move || study.refreshed.notify() />
        </div>
        <div class="filters">
            {study.filters.view(console)}
            {download.button(is_empty, Callback::new(move |()| study.export(download)))}
        </div>
        {download.status()}
        {loading(study.scanning, move || study.retried.notify(), || ().into_any())}
        {maybe(unreadable, |count| view! { <MessageBar tone=Tone::Warning text=plural(text::UNREADABLE, count, &[]) /> })}
        {keyed(move || (insights.get(), console.programme()), figures)}
    }
}

impl Study {
    /// Reactive.
    fn with_ledger<T>(self, read: impl FnOnce(&Ledger) -> Option<T>) -> Option<T> {
        self.grown.track();
        read(&self.ledger.get()?.borrow())
    }

    /// Reactive. `None` while the dates make no range.
    fn filter(self) -> Option<Filter> {
        let today = self.ledger.get()?.borrow().zone().day(Timestamp(now()));
        self.filters.filter(today)
    }

    fn scan_as_needed(self) {
        let time_zone = Memo::new(move |_| self.console.time_zone());
        effect(move || {
            _ = time_zone.read();
            self.refreshed.track();
            self.console.kudos_removed.track();
            let zone = untrack(|| self.console.zone()).ok();
            self.ledger.set(zone.map(|zone| Rc::new(RefCell::new(Ledger::new(zone)))));
        });
        // A new team or value needs no new scan, and a hidden page needs none at all.
        let days = Memo::new(move |_| {
            self.filter()
                .map(|filter| filter.days)
                .filter(|_| self.console.page.get() == Page::Insights)
        });
        effect(move || {
            self.retried.track();
            match (self.ledger.get(), days.get()) {
                (None, _) => {
                    self.scanning.attempt(async { Err(Problem::from(StoreError::DamagedSettings)) })
                }
                (_, None) => self.scanning.cancel(),
                (Some(ledger), Some(days)) => self.scanning.attempt(async move {
                    let store = ListStore::new(self.console.site());
                    Ok::<_, Problem>(scan(&store, &ledger, days, &|| self.grown.notify()).await?)
                }),
            }
        });
    }

    fn progress(self) -> AnyView {
        let read = move || self.with_ledger(|ledger| Some(ledger.progress())).unwrap_or_default();
        let label = move || plural(ROWS_READ, read().rows_read, &[]);
        // Only a scan of the whole list knows where it will end.
        let share =
            move || (self.filter()?.days == Days::ALL).then(|| (read().percent as usize, 100));
        when(
            move || self.scanning.is_running(),
            move || view! { <div class="sheet">{progress(label, share)}</div> },
        )
    }

    fn export(self, download: Download) {
        let Some(filter) = self.filter() else { return };
        let ids = self.with_ledger(|ledger| {
            Some(ledger.counted(&filter)?.map(|row| row.id).collect::<Vec<_>>())
        });
        let Some(ids) = ids else { return };
        let name = match filter.days {
            Days::ALL => "kudos.csv".to_owned(),
            Days { first, last } => format!("kudos_{}_{}.csv", first.iso(), last.iso()),
        };
        let site = self.console.site();
        download
            .start(name, ids.len(), async move |take| Ok(records::read(&site, &ids, take).await?));
    }
}
