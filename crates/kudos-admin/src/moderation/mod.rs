//! The queue of reported kudos.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, plural, say};
use fluent_controls::{Appearance, Avatar, Button, Icon, MessageBar, Skeleton, Tone, focus, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_m365::admin::reports::{Case, Decision, Queue, Report, Reported};
use kudos_ui::Writer;
use kudos_ui::naming::{isolate, names};
use leptos::prelude::*;
use phrasebook::common::{CANCEL, REFRESH};
use phrasebook::moderation as text;
use ui_kit::{Task, effect, keyed, view, when};

use crate::console::{Console, Page};
use crate::exit::Exit;
use crate::parts::{introduction, loading};
use crate::problem::Problem;

const QUESTION_ID: &str = "removal";

#[derive(Clone, Copy)]
struct Moderation {
    console: Console,
    queue: RwSignal<Option<Queue>>,
    /// The case that the owner last acted on, and what they chose.
    chosen: RwSignal<Option<(RowId, Decision)>>,
    loading: Task,
    closing: Writer,
}

pub fn page(console: Console) -> AnyView {
    let this = Moderation {
        console,
        queue: RwSignal::new(None),
        chosen: RwSignal::new(None),
        loading: Task::default(),
        closing: Exit::current().writer(),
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
            {introduction("reports", text::TITLE, text::HINT)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle disabled=this.closing.busy() busy=this.loading.busy() on_click=move || this.load() />
        </div>
        {loading(this.loading, move || this.load(), || ().into_any())}
        {keyed(move || this.queue.get(), cases)}
    }
}

impl Moderation {
    fn load(self) {
        // The case that is being closed must stay on screen, with how that ends.
        if untrack(|| self.closing.is_running()) {
            return;
        }
        self.loading.attempt(async move {
            self.queue.set(Some(Queue::load(&self.console.site()).await?));
            Ok::<_, Problem>(())
        });
    }

    fn close(self, place: usize, decision: Decision) {
        let Some(mut queue) = self.queue.get_untracked() else { return };
        let Some(id) = queue.cases.get(place).map(Case::id) else { return };
        self.loading.cancel();
        self.chosen.set(Some((id, decision)));
        self.closing.run(async move {
            let outcome = queue.close(&self.console.site(), place, decision, &self.closing).await;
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
        view! { {cases} {none_open} {further.map(|further| view! { <p class="muted">{further}</p> })} }
    }

    fn case(self, place: usize, case: &Case) -> AnyView {
        let id = case.id();
        let (subject_id, remove_id) =
            (format!("case-{id}"), StoredValue::new(format!("remove-{id}")));
        let subject = match &case.reported {
            Reported::Card(card) => self.card(card),
            Reported::Row(row) => {
                view! { <p class="muted">{fill(text::NO_CARD, &[("id", &row.to_string())])}</p> }
            }
            Reported::Gone => view! { <p class="muted">{say(text::GONE)}</p> },
        };
        let reports: Vec<_> = case.reports.iter().map(|report| self.report(report)).collect();
        let can_remove = case.reported != Reported::Gone;
        let is_closed = case.decision.is_some();
        let disabled = Signal::derive(move || is_closed || self.closing.is_running());
        let news = case.decision.map(|decision| {
            let news = if decision == Decision::Remove { text::REMOVED } else { text::DISMISSED };
            view! { <MessageBar id=closed_id(id) tone=Tone::Success text=say(news) /> }
        });
        let choose = move |chosen, focused: &str| {
            self.closing.reset();
            self.chosen.set(chosen);
            focus(self.console.host, focused);
        };
        let question = move || {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(text::QUESTION)>
                    <Button label=say(text::REMOVE_IT) small=true busy=self.closing.busy() on_click=move || self.close(place, Decision::Remove) />
                    <Button label=say(CANCEL) small=true disabled=self.closing.busy() on_click=move || choose(None, &remove_id.get_value()) />
                </MessageBar>
            }
        };
        let remove = can_remove.then(|| {
            view! {
                <Button id=remove_id.get_value() label=say(text::REMOVE) icon=icons::DELETE disabled on_click=move || choose(Some((id, Decision::Remove)), QUESTION_ID) />
            }
        });
        view! {
            <article class="sheet stack" aria-labelledby=subject_id.clone()>
                <div class="stack tight-stack" id=subject_id.clone()>{subject}</div>
                <ul class="panel stack">{reports}</ul>
                <div class="row">
                    {remove}
                    <Button label=say(text::DISMISS) icon=icons::CHECKMARK disabled on_click=move || self.close(place, Decision::Dismiss) />
                </div>
                {when(move || self.chosen.get() == Some((id, Decision::Remove)), question)}
                {when(move || self.chosen.get().is_some_and(|chosen| chosen.0 == id), move || self.closing.notice())}
                {news}
            </article>
        }
    }

    fn card(self, card: &Card) -> AnyView {
        let kudos = card.first();
        let recipients = names(&mut card.recipients().map(|member| &member.name));
        let parties = fill(
            text::PARTIES,
            &[("giver", &isolate(&kudos.giver.name)), ("recipients", &recipients)],
        );
        let value = self.console.catalogue.read().programme.value_label(&kudos.value).to_owned();
        let details = join(&isolate(&value), &self.date(Some(kudos.created)));
        let (giver, message) = (kudos.giver.name.clone(), kudos.message.clone());
        view! {
            <div class="summary">
                <Avatar name=giver />
                <div class="grow">
                    <p class="strong">{parties}</p>
                    <p class="caption muted">{details}</p>
                </div>
            </div>
            <p class="verbatim" dir="auto">{message}</p>
        }
    }

    fn report(self, report: &Report) -> AnyView {
        let reporter = fill(text::REPORTED_BY, &[("name", &isolate(&report.reporter_name))]);
        let heading = join(&reporter, &self.date(report.created));
        let reason = if report.reason.is_empty() {
            say(text::NO_REASON).to_owned()
        } else {
            report.reason.clone()
        };
        view! {
            <li class="stack tight">
                <p class="note caption muted"><Icon glyph=icons::FLAG />{heading}</p>
                <p class="verbatim" dir="auto">{reason}</p>
            </li>
        }
    }

    fn date(self, instant: Option<Timestamp>) -> String {
        let zone = self.console.time_zone();
        instant.map(|at| intl::date(at.0, DateStyle::DayAndTime, Some(&zone))).unwrap_or_default()
    }
}

fn closed_id(case: RowId) -> String {
    format!("closed-{case}")
}

fn join(first: &str, second: &str) -> String {
    let parts: Vec<_> = [first, second].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}
