//! The reports on show, and the owner's decisions on their way to the list.

use copilot_host::plural;
use fluent_controls::focus;
use kudos_core::keys::{RowId, UserId};
use kudos_m365::admin::removal::Progress;
use kudos_m365::admin::reports::{Case, Decision, Pile, Queue, Reporter, waiting};
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::moderation as text;
use ui_kit::Task;

use crate::console::Console;
use crate::exit::Exit;
use crate::parts::Success;
use crate::problem::Problem;
use crate::work_progress::work_progress;

pub const HEADING_ID: &str = "reports";
pub const QUESTION_ID: &str = "removal";
/// Fewer rows go in a moment, and a bar would only flicker.
const FEWEST_ROWS_WITH_PROGRESS: usize = 30;

#[derive(Clone, Copy)]
pub struct Moderation {
    pub console: Console,
    pub pile: RwSignal<Pile>,
    pub queue: RwSignal<Option<Queue>>,
    /// What the owner last chose.
    pub chosen: RwSignal<Option<Choice>>,
    pub loading: Task,
    pub closing: Writer,
    pub all_done: Success,
    progress: RwSignal<Progress>,
    counting: Task,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Close(RowId, Decision),
    /// All of one person's reports go to the other pile.
    MoveAll(UserId),
    DeleteDismissed,
}

impl Moderation {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            pile: RwSignal::default(),
            queue: RwSignal::new(None),
            chosen: RwSignal::new(None),
            loading: Task::default(),
            closing: Exit::current().writer(),
            all_done: Success::new("all-done"),
            progress: RwSignal::new(Progress::Reading(0)),
            counting: Task::default(),
        }
    }

    pub fn load(self) {
        // The case that is being closed must stay on screen, with how that ends.
        if !untrack(|| self.closing.is_running()) {
            self.all_done.clear();
            self.read_queue();
        }
    }

    pub fn show(self, pile: Pile) {
        self.closing.reset();
        self.chosen.set(None);
        self.pile.set(pile);
        self.queue.set(None);
        self.load();
    }

    /// Keeps the count in the navigation to the open reports, whichever pile is on show.
    pub fn count(self, queue: &Queue) {
        self.counting.cancel();
        match queue.pile {
            Pile::Open => self.console.open_cases.set(queue.open_cases()),
            Pile::Dismissed => self.counting.run(async move {
                if let Ok(count) = waiting(&self.console.site()).await {
                    self.console.open_cases.set(count);
                }
            }),
        }
    }

    pub fn choose(self, choice: Option<Choice>, focused: &str) {
        self.closing.reset();
        self.chosen.set(choice);
        focus(self.console.host, focused);
    }

    pub fn close(self, place: usize, decision: Decision) {
        let Some(mut queue) = self.queue.get_untracked() else { return };
        let Some(id) = queue.cases.get(place).map(Case::id) else { return };
        self.begin(Choice::Close(id, decision));
        self.closing.run(async move {
            let (site, progress) = (self.console.site(), |now| self.progress.set(now));
            let outcome = queue.close(&site, place, decision, &progress, &self.closing).await;
            // Even a failure may have removed some rows.
            if decision == Decision::Remove {
                self.console.kudos_removed.notify();
            }
            outcome?;
            let is_open_again = queue.cases[place].decision.is_none();
            self.chosen.set(None);
            self.queue.set(Some(queue));
            focus(self.console.host, &if is_open_again { subject_id(id) } else { closed_id(id) });
            Ok::<_, Problem>(())
        });
    }

    pub fn move_all(self, reporter: Reporter) {
        let (pile, news) = match self.pile.get_untracked() {
            Pile::Open => (Pile::Dismissed, text::ALL_DISMISSED),
            Pile::Dismissed => (Pile::Open, text::ALL_BROUGHT_BACK),
        };
        self.begin(Choice::MoveAll(reporter.id));
        self.closing.run(async move {
            let progress = |now| self.progress.set(now);
            reporter.put_all_on(&self.console.site(), pile, &progress, &self.closing).await?;
            self.start_afresh(plural(news, reporter.reports.len(), &[]));
            Ok::<_, Problem>(())
        });
    }

    pub fn delete_dismissed(self) {
        let Some(queue) = self.queue.get_untracked() else { return };
        self.begin(Choice::DeleteDismissed);
        self.closing.run(async move {
            let progress = |now| self.progress.set(now);
            let deleted =
                queue.delete_dismissed(&self.console.site(), &progress, &self.closing).await?;
            self.start_afresh(plural(text::ALL_DELETED, deleted, &[]));
            Ok::<_, Problem>(())
        });
    }

    /// How the owner's choice is getting on.
    pub fn outcome(self) -> AnyView {
        let is_long = move || {
            let has_many = |now| match now {
                Progress::Removing { of, .. } | Progress::Changing { of, .. } => {
                    of >= FEWEST_ROWS_WITH_PROGRESS
                }
                _ => false,
            };
            self.closing.is_running() && has_many(self.progress.get())
        };
        [work_progress(is_long, self.progress), self.closing.notice()].into_any()
    }

    fn read_queue(self) {
        let pile = self.pile.get_untracked();
        self.loading.attempt(async move {
            self.queue.set(Some(Queue::of_pile(&self.console.site(), pile).await?));
            Ok::<_, Problem>(())
        });
    }

    fn begin(self, choice: Choice) {
        self.loading.cancel();
        self.progress.set(Progress::Reading(0));
        self.chosen.set(Some(choice));
    }

    fn start_afresh(self, news: String) {
        self.chosen.set(None);
        self.queue.set(None);
        self.read_queue();
        self.all_done.tell(news);
    }
}

pub fn subject_id(case: RowId) -> String {
    format!("case-{case}")
}

pub fn closed_id(case: RowId) -> String {
    format!("closed-{case}")
}
