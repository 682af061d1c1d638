//! An import's state from its source to its end, and the work between the steps.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use copilot_host::{fill, intl, now, random_id};
use fluent_controls::focus;
use futures::future::{AbortHandle, abortable};
use kudos_core::calendar::Timestamp;
use kudos_core::store::StoreError;
use kudos_import::dates::Evidence;
use kudos_import::people::Person;
use kudos_import::{Choices, Columns, Entries, Holdings, Plan, Setting, Table};
use kudos_m365::admin::import::{self, Import, Outcome, Request, State, Surveying};
use kudos_m365::admin::upgrade::Pace;
use kudos_ui::{Writer, zone_named};
use leptos::prelude::*;
use phrasebook::import as text;
use ui_kit::Task;

use super::words;
use crate::console::Console;
use crate::exit::Exit;
use crate::problem::{Fallible, Problem};

pub const STEP_ID: &str = "import-step";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Source,
    Columns,
    Preview,
    Running,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Reading,
    Surveying(Surveying),
    Writing { done: usize, of: usize, left: Option<Duration> },
}

/// What stays the same while the owner maps values and teams.
struct Surveyed {
    entries: Rc<Entries>,
    people: Rc<[Person]>,
    holdings: Holdings,
}

#[derive(Clone, Copy)]
pub struct Wizard {
    pub console: Console,
    pub stage: RwSignal<Stage>,
    pub title: RwSignal<String>,
    pub choices: RwSignal<Choices>,
    /// A date whose day and month only the owner can tell apart.
    pub unclear_date: RwSignal<Option<String>>,
    pub is_resumed: RwSignal<bool>,
    pub plan: RwSignal<Option<Rc<Plan>>, LocalStorage>,
    pub outcome: RwSignal<Outcome>,
    pub work: RwSignal<Work>,
    /// Whatever only reads.
    pub preparing: Task,
    pub running: Writer,
    pub undoing: Writer,
    /// Notifies when the list of imports has changed.
    pub logged: Trigger,
    table: StoredValue<Rc<Table>, LocalStorage>,
    surveyed: StoredValue<Option<Rc<Surveyed>>, LocalStorage>,
    stop: StoredValue<Option<AbortHandle>>,
}

impl Wizard {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            stage: RwSignal::new(Stage::Source),
            title: RwSignal::default(),
            choices: RwSignal::default(),
            unclear_date: RwSignal::default(),
            is_resumed: RwSignal::default(),
            plan: RwSignal::new_local(None),
            outcome: RwSignal::default(),
            work: RwSignal::new(Work::Reading),
            preparing: Task::default(),
            running: Exit::current().writer(),
            undoing: Exit::current().writer(),
            logged: Trigger::new(),
            table: StoredValue::new_local(Rc::default()),
            surveyed: StoredValue::new_local(None),
            stop: StoredValue::new(None),
        }
    }

    pub fn table(self) -> Rc<Table> {
        self.table.get_value()
    }

    /// Lets the browser paint and take input.
    pub async fn pause(self) {
        self.console.host.sleep(0).await;
    }

    /// Stops whatever the last step was still reading.
    pub fn go_back(self, stage: Stage) {
        self.preparing.cancel();
        self.running.reset();
        self.surveyed.set_value(None);
        self.plan.set(None);
        if stage == Stage::Source {
            self.table.set_value(Rc::default());
        }
        self.enter(stage);
    }

    fn enter(self, stage: Stage) {
        self.stage.set(stage);
        focus(self.console.host, STEP_ID);
    }

    /// `source` gives a name and a table.
    pub fn open(self, source: impl Future<Output = Fallible<(String, Table)>> + 'static) {
        self.work.set(Work::Reading);
        self.preparing.attempt(async move {
            let (title, table) = source.await?;
            let imports = import::imports(&self.console.site(), &self.running).await?;
            let source = table.fingerprint();
            // Read in another way, the same file would give other kudos.
            let is_alike = |earlier: &&Import| {
                let details = &earlier.details;
                (details.source == source || details.choices.suit(&table))
                    && details.state != State::Undone
                    && details.choices.columns.fit(&table)
            };
            let earlier =
                imports.iter().find(is_alike).map(|earlier| earlier.details.choices.clone());
            self.choices.set(earlier.unwrap_or_else(|| self.guess(&table)));
            self.is_resumed.set(imports.iter().any(|earlier| earlier.is_resumed_by(&source)));
            self.title.set(title);
            self.table.set_value(Rc::new(table));
            self.look_at_dates().await;
            self.enter(Stage::Columns);
            Ok::<_, Problem>(())
        });
    }

    fn guess(self, table: &Table) -> Choices {
        let columns = Columns::guess(table);
        let named = columns.named_zone(table).filter(|zone| intl::TimeZone::named(zone).is_some());
        let zone = named.map_or_else(|| untrack(|| self.console.time_zone()), str::to_owned);
        Choices { columns, zone, ..Choices::default() }
    }

    pub async fn look_at_dates(self) -> Evidence {
        let (columns, table) = (self.choices.get_untracked().columns, self.table());
        let evidence = columns.date_order(&table, &async || self.pause().await).await;
        self.unclear_date.set(match &evidence {
            Evidence::Open(date) => Some(date.clone()),
            Evidence::Settled(_) => None,
        });
        evidence
    }

    pub fn preview(self) {
        self.preparing.attempt(async move {
            self.survey().await?;
            self.enter(Stage::Preview);
            Ok::<_, Problem>(())
        });
    }

    async fn survey(self) -> Fallible {
        self.work.set(Work::Reading);
        let Choices { columns, order, zone, .. } = self.choices.get_untracked();
        let lacking: Vec<_> = columns.lacking().into_iter().map(words::field).collect();
        if !lacking.is_empty() {
            return Err(Problem(fill(text::CHOOSE_COLUMNS, &[("columns", &lacking.join(", "))])));
        }
        let order = match self.look_at_dates().await {
            Evidence::Settled(order) => order,
            Evidence::Open(_) => order.ok_or(text::CHOOSE_ORDER)?,
        };
        self.console.read_catalogue_again().await;
        let programme = &untrack(|| self.console.programme());
        let zone = &zone_named(&zone).ok_or(StoreError::DamagedSettings)?;
        let setting = Setting { order, zone, now: Timestamp(now()), programme };
        let entries =
            Entries::read(self.table(), columns, &setting, &async || self.pause().await).await;
        let progress = |surveying| self.work.set(Work::Surveying(surveying));
        let (people, holdings) = import::survey(
            &self.console.site(),
            (&entries.people, programme),
            intl::nfc,
            &progress,
        )
        .await?;
        self.surveyed.set_value(Some(Rc::new(Surveyed {
            entries: entries.into(),
            people: people.into(),
            holdings,
        })));
        self.make_plan().await;
        Ok(())
    }

    /// From the last survey, and the choices and the programme as they are now.
    pub async fn make_plan(self) {
        let Some(surveyed) = self.surveyed.get_value() else { return };
        let (programme, choices) = untrack(|| (self.console.programme(), self.choices.get()));
        let file = (Rc::clone(&surveyed.entries), Rc::clone(&surveyed.people));
        let plan = Plan::make(file, (&programme, &choices), &surveyed.holdings, &async || {
            self.pause().await
        })
        .await;
        self.plan.set(Some(Rc::new(plan)));
    }

    pub fn start(self) {
        // After a stop, the site holds more than the last survey found.
        let is_stale = self.stage.get_untracked() == Stage::Running;
        self.work.set(Work::Reading);
        self.enter(Stage::Running);
        self.running.run(async move {
            let (work, stop) = abortable(self.write(is_stale));
            self.stop.set_value(Some(stop));
            let outcome = work.await;
            self.logged.notify();
            self.console.kudos_removed.notify();
            if let Ok(outcome) = outcome {
                self.outcome.set(outcome?);
                self.surveyed.set_value(None);
                self.enter(Stage::Done);
            }
            Ok::<_, Problem>(())
        });
    }

    pub fn stop(self) {
        self.stop.get_value().inspect(AbortHandle::abort);
        focus(self.console.host, STEP_ID);
    }

    async fn write(self, is_stale: bool) -> Fallible<Outcome> {
        if is_stale {
            self.survey().await?;
        }
        let (site, plan) =
            (self.console.site(), || self.plan.get_untracked().ok_or(StoreError::Garbled));
        let mut catalogue = self.console.catalogue.get_untracked();
        let made = import::make_labels(&site, &mut catalogue, &*plan()?, &self.running).await;
        self.console.catalogue.set(catalogue);
        made?;
        self.make_plan().await;

        let (plan, pace) = (plan()?, RefCell::new(Pace::default()));
        let of = plan.rows();
        let counted = |done| {
            let left = pace.borrow_mut().for_the_rest(done, of, now());
            self.work.set(Work::Writing { done, of, left });
        };
        let (choices, title) = (&self.choices.get_untracked(), &self.title.get_untracked());
        let request = Request { plan: &plan, choices, title, key: &random_id() };
        Ok(import::run(&site, request, &counted, &self.running).await?)
    }
}
