//! A ledger that is read as far back as a view's filter needs. The wall and Insights share it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use copilot_host::{Host, now};
use kudos_core::calendar::{Day, Timestamp};
use kudos_core::keys::RowId;
use kudos_core::kudos::Kudos;
use kudos_core::ledger::{Chart, Filter, Ledger, Need, Opening, Source, open, scan};
use kudos_core::policy::Retention;
use kudos_core::programme::Programme;
use kudos_core::store::{Archive, Credit, Hiding, StoreError, StoreResult};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use crate::count_cache::CountCache;
use crate::zone::zone_named;

const LOOK_AT_CLOCK_EVERY_MS: u32 = 60_000;

#[derive(Clone, Copy)]
pub struct Scanner {
    /// The one filter behind every figure and card on screen. `None` until today's date is known.
    pub filter: Memo<Option<Filter>>,
    /// Why reading stopped. A view may put the failures of its own reads here, too.
    pub trouble: RwSignal<Option<StoreError>>,
    /// Notified when reading is to go on after trouble.
    pub retried: Trigger,
    host: Host,
    pass: RwSignal<Option<StoreResult<Pass>>, LocalStorage>,
    /// The ledger has changed in place.
    grown: Trigger,
    restarted: Trigger,
    scanning: Task,
    /// What was asked while the settings were still on their way.
    head_start: StoredValue<Option<Opening>, LocalStorage>,
    starting: Task,
}

/// One reading of the list.
#[derive(Clone)]
struct Pass {
    archive: Rc<dyn Archive>,
    ledger: Rc<RefCell<Ledger>>,
    /// Fixed for the pass, so that no two figures can be for different months.
    today: Day,
    /// The same for the start of the retention period.
    kept_from: Option<(Retention, Day)>,
}

impl Scanner {
    /// All three closures are reactive. A new archive, time zone, chart or retention period starts the
    /// reading afresh.
    pub fn new(
        host: Host,
        archive: impl Fn() -> Option<Rc<dyn Archive>> + 'static,
        programme: impl Fn() -> Option<Arc<Programme>> + Send + Sync + 'static,
        filter_on: impl Fn(Day, &Ledger) -> Option<Filter> + Send + Sync + 'static,
    ) -> Self {
        let (pass, grown) = (RwSignal::new_local(None::<StoreResult<Pass>>), Trigger::new());
        let filter = Memo::new(move |_| {
            grown.track();
            let Pass { today, ledger, .. } = pass.get()?.ok()?;
            filter_on(today, &ledger.borrow())
        });
        let scanner = Self {
            filter,
            trouble: RwSignal::new(None),
            retried: Trigger::new(),
            host,
            pass,
            grown,
            restarted: Trigger::new(),
            scanning: Task::default(),
            head_start: StoredValue::new_local(None),
            starting: Task::default(),
        };
        let ground = Memo::new(move |_| {
            programme().map(|it| {
                (it.settings.time_zone.clone(), Chart::of(&it.teams), it.settings.policy.retention)
            })
        });
        let watching_clock = Task::default();
        effect(move || {
            scanner.restarted.track();
            scanner.trouble.set(None);
            let (archive, ground) = (archive(), ground.get());
            if ground.is_none() {
                scanner.start_ahead(archive.clone());
            }
            let source = archive.zip(ground);
            if source.is_some() {
                watching_clock.run(async move {
                    loop {
                        host.sleep(LOOK_AT_CLOCK_EVERY_MS).await;
                        scanner.follow_calendar();
                    }
                });
            }
            pass.set(source.map(|(archive, (time_zone, chart, retention))| {
                Pass::new(archive, &time_zone, chart, retention)
            }));
        });
        effect(move || {
            _ = scanner.filter.read();
            scanner.follow_calendar();
            scanner.retry_after_trouble();
        });
        scanner
    }

    /// Reads whatever the reactive `need` asks for. `None` stops the reading.
    pub fn scan_for(self, need: impl Fn() -> Option<Need> + Send + Sync + 'static) {
        // A new team or value needs no new scan, so it must not disturb the one under way.
        let need = Memo::new(move |_| need());
        effect(move || {
            self.retried.track();
            self.scanning.cancel();
            match (self.pass.get(), need.get()) {
                (Some(Err(error)), _) => self.trouble.set(Some(error)),
                (Some(Ok(Pass { archive, ledger, .. })), Some(need)) => {
                    self.retry_after_trouble();
                    self.scanning.run(async move {
                        let grown = || self.grown.notify();
                        self.starting.ended().await;
                        let opening = self.head_start.write_value().take();
                        if let Some(opening) = opening {
                            open(&mut ledger.borrow_mut(), opening, Timestamp(now()));
                            grown();
                        }
                        let cache = CountCache::new(self.host, archive.address());
                        let source =
                            Source { archive: &*archive, cache: &cache, now: Timestamp(now()) };
                        if let Err(error) = scan(source, &ledger, &need, &grown).await {
                            self.trouble.set(Some(error));
                        }
                    });
                }
                _ => {}
            }
        });
    }

    /// Reactive. It notifies at the start of each reading.
    pub fn archive(self) -> Option<Rc<dyn Archive>> {
        Some(self.pass()?.archive)
    }

    /// Reactive.
    pub fn with_ledger<T>(self, read: impl FnOnce(&Ledger) -> T) -> Option<T> {
        self.grown.track();
        self.pass().map(|pass| read(&pass.ledger.borrow()))
    }

    /// Reactive. The organisation's date, as this reading has it.
    pub fn today(self) -> Option<Day> {
        Some(self.pass()?.today)
    }

    /// Reactive. Reads the ledger under the current filter.
    pub fn filtered<T>(self, read: impl FnOnce(&Ledger, &Filter) -> Option<T>) -> Option<T> {
        let filter = self.filter.get()?;
        self.with_ledger(|ledger| read(ledger, &filter))?
    }

    /// Reactive.
    pub fn is_scanning(self) -> bool {
        self.scanning.is_running()
    }

    /// Takes in rows that the viewer has written or seen, and forgets rows that no longer exist.
    pub fn amend(self, added: &[Kudos], gone: &[RowId]) {
        if !added.is_empty() || !gone.is_empty() {
            self.change_ledger(|ledger| ledger.amend(added.iter().map(Credit::from), gone));
            self.follow_calendar();
        }
    }

    /// Takes in that the viewer has hidden a kudos, or shown it again.
    pub fn note_hiding(self, hiding: Hiding, is_hidden: bool) {
        self.change_ledger(|ledger| ledger.note_hiding(hiding, is_hidden));
    }

    pub fn set_hidings(self, hidings: Vec<Hiding>) {
        self.change_ledger(|ledger| ledger.set_hidings(hidings));
    }

    fn start_ahead(self, archive: Option<Rc<dyn Archive>>) {
        self.head_start.set_value(None);
        let Some(archive) = archive else { return self.starting.cancel() };
        self.starting.run(async move {
            let cache = CountCache::new(self.host, archive.address());
            let source = Source { archive: &*archive, cache: &cache, now: Timestamp(now()) };
            self.head_start.set_value(Some(Opening::read(source).await));
        });
    }

    fn change_ledger(self, change: impl FnOnce(&mut Ledger)) {
        if let Some(pass) = untrack(|| self.pass()) {
            change(&mut pass.ledger.borrow_mut());
            self.grown.notify();
        }
    }

    /// Goes on from where a failure stopped.
    pub fn retry(self) {
        self.trouble.set(None);
        self.retried.notify();
    }

    /// Starts a new reading, from what the browser has kept.
    pub fn restart(self) {
        self.start_ahead(None);
        self.restarted.notify();
    }

    fn retry_after_trouble(self) {
        if self.trouble.get_untracked().is_some() {
            self.retry();
        }
    }

    fn pass(self) -> Option<Pass> {
        self.pass.get()?.ok()
    }

    /// Every named period is made of whole weeks or months, so only a new one of those calls for a new reading,
    /// or else a new start of the retention period.
    fn follow_calendar(self) {
        let Some(Pass { ledger, today, kept_from, .. }) = untrack(|| self.pass()) else { return };
        let by_now = ledger.borrow().zone().day(Timestamp(now()));
        let has_expired =
            kept_from.is_some_and(|(period, day)| period.first_day(Timestamp(now())) != day);
        if has_expired || (by_now.month(), by_now.monday()) != (today.month(), today.monday()) {
            self.restart();
        }
    }
}

impl Pass {
    fn new(
        archive: Rc<dyn Archive>,
        time_zone: &str,
        chart: Chart,
        retention: Option<Retention>,
    ) -> StoreResult<Self> {
        let zone = zone_named(time_zone).ok_or(StoreError::DamagedSettings)?;
        let today = zone.day(Timestamp(now()));
        let kept_from = retention.map(|period| (period, period.first_day(Timestamp(now()))));
        let kept_since = kept_from.map_or(Timestamp::MIN, |(_, day)| day.utc_midnight());
        let ledger = Ledger::new(zone).with_chart(chart).kept_since(kept_since);
        Ok(Self { archive, ledger: Rc::new(RefCell::new(ledger)), today, kept_from })
    }
}
