//! Figures and charts for a period, and the export of the kudos behind them.

mod charts;
mod filters;
mod participation;
mod studying;

use std::rc::Rc;

use copilot_host::{Surface, plural, say};
use fluent_controls::{Appearance, Button, MessageBar, Tone, announce, focus, icons};
use kudos_core::export::file_name;
use kudos_core::insights::Insights;
use kudos_core::keys::RowId;
use kudos_core::ledger::Ledger;
use kudos_core::store::{Archive, StoreError};
use kudos_m365::ListStore;
use kudos_m365::admin::records;
use kudos_ui::Scanner;
use kudos_ui::labels::retention_note;
use leptos::prelude::*;
use phrasebook::admin::{INSIGHTS, ROWS_READ};
use phrasebook::common::{REFRESH, TOTAL, TRY_AGAIN};
use phrasebook::insights as text;
use ui_kit::{effect, keyed, maybe, stylesheet, use_styles, view, when};

use crate::console::{Console, Page};
use crate::download::{Columns, Download};
use crate::parts::{introduction, progress};
use crate::problem::Problem;
use filters::Filters;
use studying::{follow_participation, study};

const HEADING_ID: &str = "insights";

pub fn page(console: Console) -> AnyView {
    use_styles(stylesheet!("insights.css"));
    let filters = Filters::new();
    let archive = move || {
        console.kudos_removed.track();
        Some(Rc::new(ListStore::new(console.site())) as Rc<dyn Archive>)
    };
    let programme = move || Some(console.programme().into());
    let scanner =
        Scanner::new(console.host, archive, programme, move |today, _| filters.filter(today));
    scanner.scan_for(move || {
        study(console, scanner, |study| Some(study.need()))
            .filter(|_| console.page.get() == Page::Insights)
    });
    let participation = follow_participation(console, scanner);
    let insights = Memo::new(move |_| {
        scanner.filtered(|ledger, filter| Insights::of(ledger, filter, &console.programme()))
    });
    effect(move || {
        if let Some(insights) = &*insights.read() {
            announce(console.host, &plural(TOTAL, insights.total, &[]));
        }
    });

    let (download, replies) = (Download::new(console), Download::new(console));
    let offers_replies = move || {
        console.host.surface() == Surface::Page && console.catalogue.read().programme.is_upgraded
    };
    let is_empty =
        Signal::derive(move || insights.read().as_ref().is_none_or(|insights| insights.total == 0));
    let chosen =
        move || Some(console.programme().unit_label(&scanner.filter.get()?.team?).to_owned());
    let is_alone =
        move || Some(participation.get()?.figures.is_some_and(|figures| !figures.is_widened));
    let tiles =
        move |(insights, chosen, is_alone): (Option<Insights>, Option<String>, _)| match insights {
            Some(insights) => charts::tiles(&insights, chosen.as_deref(), is_alone),
            None => scan_progress(scanner),
        };
    let shares = move || {
        let is_on_its_way = insights.read().is_some() && scanner.trouble.read().is_none();
        Some((participation.get(), chosen())).filter(|(known, _)| known.is_some() || is_on_its_way)
    };
    let unreadable =
        move || scanner.with_ledger(|ledger| ledger.unreadable().len()).filter(|count| *count > 0);
    view! {
        <div class="headline">
            {introduction(HEADING_ID, INSIGHTS, text::HINT)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle on_click=move || scanner.restart() />
        </div>
        <div class="filters">{filters.view(console, scanner)}</div>
        <div class="row">
            {download.button(is_empty, Callback::new(move |()| export(console, scanner, download)))}
        {when(offers_replies, move || view! { <Button label=say(text::EXPORT_REPLIES) icon=icons::ARROW_DOWNLOAD disabled=is_empty busy=Signal::derive(move || replies.is_running()) on_click=move || export_replies(console, scanner, replies) /> })}
        </div>
        {maybe(move || console.programme().settings.policy.retention, |period| view! { <p class="caption muted">{retention_note(period)}</p> })}
        {download.status()}
        {replies.status()}
        {maybe(move || scanner.trouble.get(), move |error| scan_failure(console, scanner, error))}
        {maybe(unreadable, |count| view! { <MessageBar tone=Tone::Warning text=plural(text::UNREADABLE, count, &[]) /> })}
        {keyed(move || (insights.get(), chosen(), chosen().and(is_alone())), tiles)}
        {maybe(shares, |(known, chosen)| participation::participation(known, chosen))}
        {maybe(move || Some((insights.get()?, console.programme())), |(insights, programme)| charts::charts(&insights, &programme))}
    }
}

fn scan_progress(scanner: Scanner) -> AnyView {
    let read = move || scanner.with_ledger(Ledger::progress).unwrap_or_default();
    let label = move || plural(ROWS_READ, read().rows_read, &[]);
    let share = move || Some((read().percent? as usize, 100));
    when(
        move || scanner.is_scanning(),
        move || view! { <div class="sheet">{progress(label, share)}</div> },
    )
}

fn scan_failure(console: Console, scanner: Scanner, error: StoreError) -> AnyView {
    let retry = move || {
        // The button is about to go.
        focus(console.host, HEADING_ID);
        scanner.retry();
    };
    view! {
        <MessageBar tone=Tone::Error text=String::from(Problem::from(error))>
            <Button label=say(TRY_AGAIN) small=true on_click=retry />
        </MessageBar>
    }
}

/// The rows behind the figure on screen, and a name for a file of their `contents`.
fn counted(console: Console, scanner: Scanner, contents: &str) -> Option<(String, Vec<RowId>)> {
    scanner.filtered(|ledger, filter| {
        let name = file_name(contents, filter, &console.programme());
        Some((name, ledger.counted(filter)?.map(|row| row.credit.id).collect()))
    })
}

fn export_replies(console: Console, scanner: Scanner, download: Download) {
    let Some((name, ids)) = counted(console, scanner, "kudos-replies") else { return };
    download.start(name, Columns::Replies, 0, async move |take| {
        Ok(records::read_replies(&console.site(), &ids, take).await?)
    });
}

/// Saves exactly the rows behind the figure on screen, or nothing.
fn export(console: Console, scanner: Scanner, download: Download) {
    let Some((name, ids)) = counted(console, scanner, "kudos") else { return };
    download.start(name, Columns::Usual, ids.len(), async move |take| {
        let mut found = 0;
        records::read(&console.site(), &ids, &mut |records| {
            found += records.len();
            take(records);
        })
        .await?;
        if found != ids.len() {
            scanner.restart();
            return Err(text::ROWS_GONE.into());
        }
        Ok(())
    });
}
