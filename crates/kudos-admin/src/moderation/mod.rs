//! The queue of reported kudos.

mod text;

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, plural, say};
use fluent_controls::{Appearance, Avatar, Button, Icon, MessageBar, Skeleton, Tone, focus, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_m365::admin::reports::{Case, Queue, Report, Subject};
use kudos_ui::text::{CANCEL, REFRESH, isolate, names};
use leptos::prelude::*;
use ui_kit::{Task, effect, keyed, view, when};

use crate::console::{Console, Page};
use crate::parts::{Success, failure, introduction, loading};
use crate::problem::Problem;

const QUESTION_ID: &str = "removal";

#[derive(Clone, Copy)]
struct Moderation {
    console: Console,
    queue: RwSignal<Option<Queue>>,
    /// The case that the owner last acted on, by its first report, and what they chose.
    chosen: RwSignal<Option<(RowId, Verdict)>>,
    loading: Task,
    closing: Task,
    success: Success,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Remove,
    Dismiss,
}

pub fn page(console: Console) -> AnyView {
    let this = Moderation {
        console,
        queue: RwSignal::new(None),
        chosen: RwSignal::new(None),
        loading: Task::default(),
        closing: Task::default(),
        success: Success::new("case-closed"),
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
        let count = this.queue.read().as_ref().map(|queue| queue.cases.len() + queue.further);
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
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle busy=this.loading.busy() on_click=move || this.load() />
        </div>
        {this.success.notice()}
        {loading(this.loading, move || this.load(), || ().into_any())}
        {keyed(move || this.queue.get(), cases)}
    }
}

impl Moderation {
    fn load(self) {
        self.loading.attempt(async move {
            self.queue.set(Some(Queue::load(&self.console.site()).await?));
            Ok::<_, Problem>(())
        });
    }

    fn close(self, case: Case, verdict: Verdict) {
        self.chosen.set(Some((case.reports[0].id, verdict)));
        self.success.clear();
        self.closing.attempt(async move {
            let site = self.console.site();
            let news = match verdict {
                Verdict::Dismiss => case.dismiss(&site).await.map(|()| text::DISMISSED),
                Verdict::Remove => {
                    let removed = case.remove(&site).await;
                    // Even a failure may have removed some rows.
                    self.console.kudos_removed.notify();
                    removed.map(|()| text::REMOVED)
                }
            };
            self.success.tell(say(news?));
            self.queue.update(|queue| {
                if let Some(queue) = queue {
                    queue.cases.retain(|other| other.reports[0].id != case.reports[0].id);
                }
            });
            self.load();
            Ok::<_, Problem>(())
        });
    }

    fn cases(self, queue: Queue) -> AnyView {
        if queue == Queue::default() {
            return view! {
                <div class="sheet empty stack">
                    <Icon glyph=icons::CHECKMARK_CIRCLE />
                    <p class="heading">{say(text::NONE)}</p>
                    <p class="muted">{say(text::NONE_HINT)}</p>
                </div>
            };
        }
        let cases: Vec<_> = queue.cases.into_iter().map(|case| self.case(case)).collect();
        let further = (queue.further > 0).then(|| plural(text::FURTHER, queue.further, &[]));
        view! { {cases} {further.map(|further| view! { <p class="muted">{further}</p> })} }
    }

    fn case(self, case: Case) -> AnyView {
        let id = case.reports[0].id;
        let (subject_id, remove_id) =
            (format!("case-{id}"), StoredValue::new(format!("remove-{id}")));
        let subject = match &case.subject {
            Subject::Card(card) => self.card(card),
            Subject::Row(row) => {
                view! { <p class="muted">{fill(text::NO_CARD, &[("id", &row.to_string())])}</p> }
            }
            Subject::Gone => view! { <p class="muted">{say(text::GONE)}</p> },
        };
        let reports: Vec<_> = case.reports.iter().map(|report| self.report(report)).collect();
        let can_remove = case.subject != Subject::Gone;
        let case = StoredValue::new(case);
        let choose = move |chosen, focused: &str| {
            self.closing.cancel();
            self.chosen.set(chosen);
            focus(self.console.host, focused);
        };
        let question = move || {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(text::QUESTION)>
                    <Button label=say(text::REMOVE_IT) small=true busy=self.closing.busy() on_click=move || self.close(case.get_value(), Verdict::Remove) />
                    <Button label=say(CANCEL) small=true disabled=self.closing.busy() on_click=move || choose(None, &remove_id.get_value()) />
                </MessageBar>
            }
        };
        let remove = can_remove.then(|| {
            view! {
                <Button id=remove_id.get_value() label=say(text::REMOVE) icon=icons::DELETE disabled=self.closing.busy() on_click=move || choose(Some((id, Verdict::Remove)), QUESTION_ID) />
            }
        });
        view! {
            <article class="sheet stack" aria-labelledby=subject_id.clone()>
                <div class="stack tight-stack" id=subject_id.clone()>{subject}</div>
                <ul class="panel stack">{reports}</ul>
                <div class="row">
                    {remove}
                    <Button label=say(text::DISMISS) icon=icons::CHECKMARK disabled=self.closing.busy() on_click=move || self.close(case.get_value(), Verdict::Dismiss) />
                </div>
                {when(move || self.chosen.get() == Some((id, Verdict::Remove)), question)}
                {when(move || self.chosen.get().is_some_and(|chosen| chosen.0 == id), move || failure(self.closing))}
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

fn join(first: &str, second: &str) -> String {
    let parts: Vec<_> = [first, second].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}
