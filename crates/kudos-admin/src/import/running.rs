//! An import under way, and how it ended.

use copilot_host::{fill, intl, plural, say};
use fluent_controls::{Appearance, Button, MessageBar, Tone};
use kudos_m365::admin::import::Surveying;
use leptos::prelude::*;
use phrasebook::admin::ROWS_READ;
use phrasebook::common::CLOSE;
use phrasebook::import as text;
use phrasebook::upgrade::STOP;
use ui_kit::{keyed, maybe, view, when};

use super::lists::refused_rows;
use super::wizard::{STEP_ID, Stage, Wizard, Work};
use super::words;
use crate::parts::{failure, progress};
use crate::upgrade::time_left;

/// How the reading before a step goes, or why it failed.
pub fn preparation(wizard: Wizard) -> AnyView {
    [when(move || wizard.preparing.is_running(), move || bar(wizard)), failure(wizard.preparing)]
        .into_any()
}

fn bar(wizard: Wizard) -> AnyView {
    let share_of = |phrase, done, of| {
        fill(phrase, &[("done", &intl::number(done)), ("all", &intl::number(of))])
    };
    let label = move || match wizard.work.get() {
        Work::Reading => say(text::READING).to_owned(),
        Work::Surveying(Surveying::Rows(read)) => plural(ROWS_READ, read, &[]),
        Work::Surveying(Surveying::People { done, of }) => share_of(text::LOOKING_UP, done, of),
        Work::Writing { done, of, .. } => share_of(text::WRITING, done, of),
    };
    let share = move || match wizard.work.get() {
        Work::Surveying(Surveying::People { done, of }) | Work::Writing { done, of, .. } => {
            Some((done, of))
        }
        _ => None,
    };
    let left = move || match wizard.work.get() {
        Work::Writing { left, .. } => left.map(time_left),
        _ => None,
    };
    view! {
        <div class="stack tight">
            {progress(label, share)}
            {maybe(left, |left| view! { <p class="caption muted">{left}</p> })}
        </div>
    }
}

pub fn view(wizard: Wizard) -> AnyView {
    let draw = move |is_running| match is_running {
        true => view! {
            <p class="muted">{say(text::KEEP_OPEN)}</p>
            {bar(wizard)}
            <div class="row"><Button label=say(STOP) on_click=move || wizard.stop() /></div>
        },
        false => view! {
            <p role="status">{say(text::STOPPED)}</p>
            <div class="row">
                <Button label=say(text::RESUME) appearance=Appearance::Primary disabled=wizard.undoing.busy() on_click=move || wizard.start() />
                <Button label=say(CLOSE) on_click=move || wizard.go_back(Stage::Source) />
            </div>
        },
    };
    view! {
        <h3 class="strong" id=STEP_ID tabindex="-1">{words::quoted(&wizard.title.get())}</h3>
        {wizard.running.notice()}
        {keyed(move || wizard.running.is_running(), draw)}
    }
}

pub fn outcome(wizard: Wizard) -> AnyView {
    let outcome = wizard.outcome.get();
    let mut refusals = outcome.rejected;
    refusals.extend(wizard.plan.get().iter().flat_map(|plan| plan.refusals.clone()));
    refusals.sort_by_key(|refusal| refusal.row);
    refusals.dedup();
    view! {
        <MessageBar id=STEP_ID tone=Tone::Success text=plural(text::DONE, outcome.written, &[]) />
        {refused_rows(wizard.console, wizard.table(), refusals)}
        <div class="row"><Button label=say(CLOSE) on_click=move || wizard.go_back(Stage::Source) /></div>
    }
}
