//! The queue of reported kudos and replies.

mod contents;

use copilot_host::{plural, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Skeleton, Tone, focus, icons};
use kudos_core::keys::{RowId, UserId};
use kudos_m365::admin::removal::Progress;
use kudos_m365::admin::reports::{Case, Decision, Queue, Reporter};
use kudos_ui::Writer;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::UNKNOWN_PERSON;
use phrasebook::common::{CANCEL, REFRESH, TRY_AGAIN};
use phrasebook::moderation as text;
use ui_kit::{Task, effect, keyed, view, when};

use crate::console::{Console, Page};
use crate::exit::Exit;
use crate::parts::{Success, introduction, loading};
use crate::problem::Problem;
use crate::work_progress::work_progress;

const HEADING_ID: &str = "reports";
const QUESTION_ID: &str = "removal";
/// Fewer rows go in a moment, and a bar would only flicker.
const FEWEST_ROWS_WITH_PROGRESS: usize = 30;

#[derive(Clone, Copy)]
struct Moderation {
    console: Console,
    queue: RwSignal<Option<Queue>>,
    /// What the owner last chose.
    chosen: RwSignal<Option<Choice>>,
    progress: RwSignal<Progress>,
    loading: Task,
    closing: Writer,
    all_dismissed: Success,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Close(RowId, Decision),
    DismissAll(UserId),
}

pub fn page(console: Console) -> AnyView {
    let this = Moderation {
        console,
        queue: RwSignal::new(None),
        chosen: RwSignal::new(None),
        progress: RwSignal::new(Progress::Reading(0)),
        loading: Task::default(),
        closing: Exit::current().writer(),
        all_dismissed: Success::new("all-dismissed"),
    };
    // At the start and after an erasure, for the count in the navigation.
    effect(move || {
        console.kudos_removed.track();
        if console.page.get_untracked() != Page::Reports {
            this.load();
        }
    });
    effect(move || {
        if console.page.get() == Page::Reports {
            this.load();
        }
    });
    effect(move || {
        let count = this.queue.read().as_ref().map(Queue::open_cases);
        console.open_cases.set(count.unwrap_or(0));
    });
    let cases = move |queue: Option<Queue>| match queue {
        Some(queue) => this.cases(queue),
        None => when(
            move || this.loading.is_running(),
            || view! { <div class="sheet"><Skeleton avatar=true lines=3 /></div> },
        ),
    };
    view! {
        <div class="headline">
            {introduction(HEADING_ID, text::TITLE, text::HINT)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle disabled=this.closing.busy() busy=this.loading.busy() on_click=move || this.load() />
        </div>
        {this.all_dismissed.notice()}
        {loading(this.loading, move || this.load(), || ().into_any())}
        {keyed(move || this.queue.get(), cases)}
    }
}

impl Moderation {
    fn load(self) {
        // The case that is being closed must stay on screen, with how that ends.
        if !untrack(|| self.closing.is_running()) {
            self.all_dismissed.clear();
            self.read_queue();
        }
    }

    fn read_queue(self) {
        self.loading.attempt(async move {
            self.queue.set(Some(Queue::load(&self.console.site()).await?));
            Ok::<_, Problem>(())
        });
    }

    fn choose(self, choice: Option<Choice>, focused: &str) {
        self.closing.reset();
        self.chosen.set(choice);
        focus(self.console.host, focused);
    }

    fn begin(self, choice: Choice) {
        self.loading.cancel();
        self.progress.set(Progress::Reading(0));
        self.chosen.set(Some(choice));
    }

    fn close(self, place: usize, decision: Decision) {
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
            self.chosen.set(None);
            self.queue.set(Some(queue));
            focus(self.console.host, &closed_id(id));
            Ok::<_, Problem>(())
        });
    }

    fn dismiss_all(self, reporter: Reporter) {
        self.begin(Choice::DismissAll(reporter.id));
        self.closing.run(async move {
            let progress = |now| self.progress.set(now);
            reporter.dismiss_all(&self.console.site(), &progress, &self.closing).await?;
            self.chosen.set(None);
            self.queue.set(None);
            self.read_queue();
            self.all_dismissed.tell(plural(text::ALL_DISMISSED, reporter.reports.len(), &[]));
            Ok::<_, Problem>(())
        });
    }

    fn cases(self, queue: Queue) -> AnyView {
        let none_open = (queue.open_cases() == 0).then(|| {
            view! {
                <div class="sheet empty stack">
                    <Icon glyph=icons::CHECKMARK_CIRCLE />
                    <p class="heading">{say(text::NONE)}</p>
                    <p class="muted">{say(text::NONE_HINT)}</p>
                </div>
            }
        });
        let cases: Vec<_> =
            queue.cases.iter().enumerate().map(|(place, case)| self.case(place, case)).collect();
        let further = (queue.further > 0).then(|| plural(text::FURTHER, queue.further, &[]));
        let reporters: Vec<_> =
            queue.frequent_reporters.into_iter().map(|reporter| self.reporter(reporter)).collect();
        view! { {reporters} {cases} {none_open} {further.map(|further| view! { <p class="muted">{further}</p> })} }
    }

    fn reporter(self, reporter: Reporter) -> AnyView {
        let (choice, count) = (Some(Choice::DismissAll(reporter.id)), reporter.reports.len());
        let name =
            isolate(if reporter.name.is_empty() { say(UNKNOWN_PERSON) } else { &reporter.name });
        let summary = plural(text::FREQUENT_REPORTER, count, &[("name", &name)]);
        let opener_id = StoredValue::new(format!("dismiss-all-{}", reporter.id));
        let reporter = StoredValue::new(reporter);
        let disabled = Signal::derive(move || count == 0 || self.closing.is_running());
        let question = move || {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(text::DISMISS_ALL_QUESTION)>
                    <Button label=say(text::DISMISS_THEM) small=true busy=self.closing.busy() on_click=move || self.dismiss_all(reporter.get_value()) />
                    <Button label=say(CANCEL) small=true disabled=self.closing.busy() on_click=move || self.choose(None, &opener_id.get_value()) />
                </MessageBar>
                {self.outcome()}
            }
        };
        view! {
            <div class="sheet stack tight-stack" role="group" aria-label=name>
                <div class="pile">
                    <p class="grow">{summary}</p>
                    <Button id=opener_id.get_value() label=say(text::DISMISS_ALL) small=true disabled on_click=move || self.choose(choice, QUESTION_ID) />
                </div>
                {when(move || self.chosen.get() == choice, question)}
            </div>
        }
    }

    fn case(self, place: usize, case: &Case) -> AnyView {
        let id = case.id();
        let (subject_id, remove_id) =
            (format!("case-{id}"), StoredValue::new(format!("remove-{id}")));
        let (removal, is_closed) =
            (Some(Choice::Close(id, Decision::Remove)), case.decision.is_some());
        let is_chosen =
            move || matches!(self.chosen.get(), Some(Choice::Close(chosen, _)) if chosen == id);
        let disabled = Signal::derive(move || is_closed || self.closing.is_running());
        let (remove, question, removed) = match case.is_about_a_reply() {
            true => (text::REMOVE_REPLY, text::REPLY_QUESTION, text::REPLY_REMOVED),
            false => (text::REMOVE, text::QUESTION, text::REMOVED),
        };
        let news = case.decision.map(|decision| {
            let news = if decision == Decision::Remove { removed } else { text::DISMISSED };
            view! { <MessageBar id=closed_id(id) tone=Tone::Success text=say(news) /> }
        });
        let retry = move || {
            // The button is about to go.
            focus(self.console.host, HEADING_ID);
            self.load();
        };
        let problem = case.problem.clone().filter(|_| !is_closed).map(|error| {
            view! {
                <MessageBar tone=Tone::Error text=Problem::from(error).0>
                    <Button label=say(TRY_AGAIN) small=true disabled on_click=retry />
                </MessageBar>
            }
        });
        let question = move || {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(question)>
                    <Button label=say(text::REMOVE_IT) small=true busy=self.closing.busy() on_click=move || self.close(place, Decision::Remove) />
                    <Button label=say(CANCEL) small=true disabled=self.closing.busy() on_click=move || self.choose(None, &remove_id.get_value()) />
                </MessageBar>
            }
        };
        let remove = case.can_remove().then(|| {
            view! {
                <Button id=remove_id.get_value() label=say(remove) icon=icons::DELETE disabled on_click=move || self.choose(removal, QUESTION_ID) />
            }
        });
        let (subject, reports) =
            (contents::subject(self.console, case), contents::reports(self.console, case));
        view! {
            <article class="sheet stack" aria-labelledby=subject_id.clone()>
                <div class="stack tight-stack" id=subject_id.clone()>{subject}</div>
                {reports}
                {problem}
                <div class="row">
                    {remove}
                    <Button label=say(text::DISMISS) icon=icons::CHECKMARK disabled on_click=move || self.close(place, Decision::Dismiss) />
                </div>
                {when(move || self.chosen.get() == removal, question)}
                {when(is_chosen, move || self.outcome())}
                {news}
            </article>
        }
    }

    /// How the owner's choice is getting on.
    fn outcome(self) -> AnyView {
        let is_long = move || {
            let has_many =
                |now| matches!(now, Progress::Removing { of: FEWEST_ROWS_WITH_PROGRESS.., .. });
            self.closing.is_running() && has_many(self.progress.get())
        };
        [work_progress(is_long, self.progress), self.closing.notice()].into_any()
    }
}

fn closed_id(case: RowId) -> String {
    format!("closed-{case}")
}
