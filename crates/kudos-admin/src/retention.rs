//! The retention period, and the purge of what has passed it.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, now, plural, say};
use fluent_controls::{Appearance, Button, Choice, MessageBar, Select, Tone, focus, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::policy::Retention;
use kudos_m365::admin::purge::{self, Expired};
use kudos_m365::admin::removal::Progress;
use kudos_ui::labels::retention_note;
use kudos_ui::{Writer, forget_counts};
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::retention as text;
use ui_kit::{Task, effect, keyed, maybe, view};

use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{Success, introduction, loading};
use crate::problem::Problem;
use crate::settings::Form;
use crate::work_progress::work_progress;

const PURGE_ID: &str = "purge";
const QUESTION_ID: &str = "purge-question";

pub fn page(console: Console) -> AnyView {
    let form = Form::new(console, "retention-saved");
    let kept_since = move || {
        let policy = form.stored().policy;
        policy.retention.map(|_| policy.kept_since(Timestamp(now())))
    };
    view! {
        {period(form)}
        {maybe(kept_since, move |kept_since| Purge::open(console, kept_since))}
    }
}

fn period(form: Form) -> AnyView {
    let months = move || form.shown().policy.retention.map(Retention::months);
    let choices = move || {
        let unusual = months().filter(|months| !Retention::OFFERED.contains(months));
        let periods = Retention::OFFERED.into_iter().chain(unusual).map(|months| {
            Choice::new(&months.to_string(), &plural(text::MONTHS, months.into(), &[]))
        });
        [Choice::new("", say(text::FOR_EVER))].into_iter().chain(periods).collect::<Vec<_>>()
    };
    let value =
        Signal::derive(move || months().map(|months| months.to_string()).unwrap_or_default());
    let choose = move |months: String| {
        form.change(|edit| {
            edit.retention = Some(months.parse().ok().and_then(Retention::of_months))
        });
    };
    view! {
        <div class="sheet stack">
            {introduction("retention", phrasebook::admin::RETENTION, text::HINT)}
            <div class="stack tight short-field">
                <Select label=say(text::KEEP_FOR) choices value on_change=choose />
                {maybe(move || form.shown().policy.retention, |period| view! { <p class="caption muted">{retention_note(period)}</p> })}
            </div>
            {form.footer(text::SAVE, Callback::new(move |()| form.submit()))}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Purge {
    console: Console,
    kept_since: Timestamp,
    preview: RwSignal<Option<Expired>>,
    is_asking: RwSignal<bool>,
    progress: RwSignal<Progress>,
    finding: Task,
    purging: Writer,
    success: Success,
}

impl Purge {
    fn open(console: Console, kept_since: Timestamp) -> AnyView {
        let this = Self {
            console,
            kept_since,
            preview: RwSignal::new(None),
            is_asking: RwSignal::new(false),
            progress: RwSignal::new(Progress::Reading(0)),
            finding: Task::default(),
            purging: Exit::current().writer(),
            success: Success::new("purged"),
        };
        effect(move || {
            console.kudos_removed.track();
            this.find();
        });
        let content = move |preview: Option<Expired>| match preview {
            None => loading(this.finding, move || this.find(), || ().into_any()),
            Some(expired) if expired.rows() == 0 => view! { <p>{say(text::NOTHING)}</p> },
            Some(expired) => view! {
                {this.table(&expired)}
                {keyed(move || this.is_asking.get(), move |is_asking| this.buttons(is_asking, expired.rows()))}
            },
        };
        view! {
            <div class="sheet stack">
                {introduction("purge-title", text::PURGE_TITLE, text::PURGE_HINT)}
                {this.success.notice()}
                {keyed(move || this.preview.get(), content)}
                {work_progress(move || this.finding.is_running() || this.purging.is_running(), this.progress)}
                {this.purging.notice()}
            </div>
        }
    }

    fn find(self) {
        self.preview.set(None);
        self.is_asking.set(false);
        self.finding.attempt(async move {
            let progress = |now| self.progress.set(now);
            self.preview
                .set(Some(purge::find(&self.console.site(), self.kept_since, &progress).await?));
            Ok::<_, Problem>(())
        });
    }

    fn purge(self) {
        self.success.clear();
        self.purging.run(async move {
            let (site, progress) = (self.console.site(), |now| self.progress.set(now));
            let outcome =
                purge::purge(&site, self.kept_since, Timestamp(now()), &progress, &self.purging)
                    .await;
            // Even a failure may have removed some rows.
            forget_counts(&site).await;
            self.console.kudos_removed.notify();
            self.success.tell(plural(text::PURGED, outcome?.rows(), &[]));
            Ok::<_, Problem>(())
        });
    }

    fn buttons(self, is_asking: bool, rows: usize) -> AnyView {
        let ask = move |is_asking| {
            self.is_asking.set(is_asking);
            focus(self.console.host, if is_asking { QUESTION_ID } else { PURGE_ID });
        };
        if !is_asking {
            return view! {
                <div class="row"><Button id=PURGE_ID label=say(text::PURGE) icon=icons::DELETE on_click=move || ask(true) /></div>
            };
        }
        view! {
            <MessageBar id=QUESTION_ID tone=Tone::Warning text=plural(text::QUESTION, rows, &[]) />
            <div class="row">
                <Button label=say(text::PURGE_THEM) appearance=Appearance::Primary busy=self.purging.busy() on_click=move || self.purge() />
                <Button label=say(CANCEL) disabled=self.purging.busy() on_click=move || ask(false) />
            </div>
        }
    }

    fn table(self, expired: &Expired) -> AnyView {
        let zone = untrack(|| self.console.time_zone());
        let date = |at: Timestamp| intl::date(at.0, DateStyle::Day, Some(&zone));
        let dates = expired.dates.map(|(first, last)| {
            view! { <p>{fill(text::DATES, &[("first", &date(first)), ("last", &date(last))])}</p> }
        });
        let lines = [
            (text::KUDOS, expired.kudos.len()),
            (text::RESPONSES, expired.responses.len() + expired.old_thanks.len()),
            (text::HIDINGS, expired.hidings.len()),
            (phrasebook::admin::REPORTS, expired.reports.len()),
        ];
        let lines = lines.map(|(label, count)| {
            view! { <tr><th scope="row">{say(label)}</th><td class="number strong">{intl::number(count)}</td></tr> }
        });
        view! {
            {dates}
            <table aria-labelledby="purge-title"><tbody>{lines}</tbody></table>
        }
    }
}
