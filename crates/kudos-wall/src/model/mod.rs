//! The wall's state: what is asked for, what has been read, and what follows from the two.

mod details;
mod results;
mod selection;
mod write;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use copilot_host::now;
use kudos_core::calendar::Timestamp;
use kudos_core::demo::Demo;
use kudos_core::keys::RowId;
use kudos_core::kudos::{Kudos, Member};
use kudos_core::ledger::{self, Filter, Ledger};
use kudos_core::programme::{OptOuts, Programme};
use kudos_core::store::{Archive, Credit, StoreError, StoreResult};
use kudos_m365::ListStore;
use kudos_ui::App;
use kudos_ui::compose::RowChange;
use leptos::prelude::*;
use ui_kit::{Task, effect};

pub use details::{Details, Shown};
pub use results::{Results, Size};
pub use selection::{Selection, Whose};
pub use write::Write;

#[derive(Clone, Copy)]
pub struct Wall {
    pub app: App,
    pub selection: Selection,
    /// `None` while the card shows something else. Nothing is read until it is first set.
    pub size: RwSignal<Option<Size>>,
    pub pages: RwSignal<usize>,
    pub viewer: RwSignal<Option<Member>>,
    pub is_owner: RwSignal<bool>,
    /// `None` while loading.
    pub opt_outs: RwSignal<Option<StoreResult<OptOuts>>>,
    pub details: Details,
    /// Why reading stopped.
    pub trouble: RwSignal<Option<StoreError>>,
    /// Why a write failed whose own view had gone by then.
    pub lost_write: RwSignal<Option<String>>,
    reading: RwSignal<Option<Reading>, LocalStorage>,
    demo: StoredValue<Option<Rc<Demo>>, LocalStorage>,
    /// The ledger has changed in place.
    grown: Trigger,
    retried: Trigger,
    refreshed: Trigger,
    owner: StoredValue<WeakOwner>,
}

/// One pass through the list. Refreshing starts another.
#[derive(Clone)]
struct Reading {
    archive: Rc<dyn Archive>,
    ledger: Rc<RefCell<Ledger>>,
}

impl Wall {
    pub fn new(app: App, demo: Option<Rc<Demo>>) -> Self {
        let wall = Self {
            app,
            selection: Selection::new(app),
            size: RwSignal::new(None),
            pages: RwSignal::new(1),
            viewer: RwSignal::new(None),
            is_owner: RwSignal::new(false),
            opt_outs: RwSignal::new(None),
            details: Details::default(),
            trouble: RwSignal::new(None),
            lost_write: RwSignal::new(None),
            reading: RwSignal::new_local(None),
            demo: StoredValue::new_local(demo),
            grown: Trigger::new(),
            retried: Trigger::new(),
            refreshed: Trigger::new(),
            owner: StoredValue::new(Owner::current().unwrap_or_default().downgrade()),
        };
        app.composer.observe(move |change| match change {
            RowChange::Added(rows) => wall.add(rows),
            RowChange::Removed(rows) => wall.remove(rows),
        });
        wall.open_when_shown();
        wall.scan_as_needed();
        wall
    }

    /// Reactive.
    pub fn archive(self) -> Option<Rc<dyn Archive>> {
        self.reading.get().map(|reading| reading.archive)
    }

    /// Reactive.
    pub fn programme(self) -> Option<Arc<Programme>> {
        self.app.session.programme()
    }

    /// Reactive.
    pub fn with_ledger<T>(self, read: impl FnOnce(&Ledger) -> T) -> Option<T> {
        self.grown.track();
        self.reading.get().map(|reading| read(&reading.ledger.borrow()))
    }

    /// Reactive. `None` until today's date and, for "My kudos", the viewer are known.
    pub fn filter(self) -> Option<Filter> {
        let today = self.reading.get()?.ledger.borrow().zone().day(Timestamp(now()));
        self.selection.filter(today, self.viewer.get().as_ref())
    }

    /// Reactive.
    pub fn whose(self) -> Whose {
        self.selection.whose(self.viewer.get().as_ref())
    }

    /// Reactive.
    pub fn is_exact(self) -> bool {
        self.filter().and_then(|filter| self.with_ledger(|ledger| ledger.is_exact(filter.days)))
            == Some(true)
    }

    /// Takes in rows that the viewer has just written.
    pub fn add(self, rows: &[Kudos]) {
        self.details.keep(rows);
        self.change_ledger(&|ledger| ledger.add(rows.iter().map(Credit::from)));
    }

    pub fn remove(self, rows: &[RowId]) {
        self.change_ledger(&|ledger| ledger.remove(rows));
    }

    /// Goes on from where a failure stopped.
    pub fn retry(self) {
        self.trouble.set(None);
        self.retried.notify();
    }

    pub fn refresh(self) {
        self.app.session.reload_programme();
        self.refreshed.notify();
    }

    fn change_ledger(self, change: &dyn Fn(&mut Ledger)) {
        if let Some(reading) = self.reading.get_untracked() {
            change(&mut reading.ledger.borrow_mut());
            self.grown.notify();
        }
    }

    fn open_when_shown(self) {
        let has_been_shown =
            Memo::new(move |before| before == Some(&true) || self.size.get().is_some());
        effect(move || {
            self.refreshed.track();
            self.trouble.set(None);
            self.opt_outs.set(None);
            self.details.clear();
            self.reading.set(if has_been_shown.get() { self.begin_reading() } else { None });
        });

        let [viewer, owner, opt_outs] = [(); 3].map(|()| Task::default());
        effect(move || {
            self.retried.track();
            let Some(archive) = self.archive() else { return };
            let (for_owner, for_opt_outs) = (Rc::clone(&archive), Rc::clone(&archive));
            viewer.run(async move {
                match archive.viewer().await {
                    Ok(member) => self.viewer.set(Some(member)),
                    Err(error) => self.trouble.set(Some(error)),
                }
            });
            owner.run(
                async move { self.is_owner.set(for_owner.viewer_is_owner().await == Ok(true)) },
            );
            opt_outs.run(async move { self.opt_outs.set(Some(for_opt_outs.opt_outs().await)) });
        });
    }

    fn begin_reading(self) -> Option<Reading> {
        let (session, programme) = (self.app.session, self.programme()?);
        let archive: Rc<dyn Archive> = match self.demo.get_value() {
            Some(demo) => demo,
            None => Rc::new(ListStore::new(session.site()?)),
        };
        let Some(zone) = kudos_ui::zone_named(&programme.settings.time_zone) else {
            session.trouble.set(Some(StoreError::DamagedSettings));
            return None;
        };
        Some(Reading { archive, ledger: Rc::new(RefCell::new(Ledger::new(zone))) })
    }

    fn scan_as_needed(self) {
        let scanning = Task::default();
        // A new team or value needs no new scan, so it must not disturb the one under way.
        let days = Memo::new(move |_| self.filter().map(|filter| filter.days));
        effect(move || {
            self.retried.track();
            let (Some(Reading { archive, ledger }), Some(days)) = (self.reading.get(), days.get())
            else {
                return scanning.cancel();
            };
            scanning.run(async move {
                if let Err(error) =
                    ledger::scan(&*archive, &ledger, days, &|| self.grown.notify()).await
                {
                    self.trouble.set(Some(error));
                }
            });
        });
        let filter = Memo::new(move |_| self.filter());
        effect(move || {
            // Tracking alone would never work the memo out.
            _ = filter.get();
            self.pages.set(1);
            if self.trouble.get_untracked().is_some() {
                self.retry();
            }
        });
    }
}
