//! "Check this tenant", which anyone can run.

use copilot_host::storage::TAB;
use copilot_host::{Host, Phrase, intl, plural, random_id, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Tone, focus, icons};
use kudos_core::store::StoreError;
use kudos_m365::checkup::{Checkup, Skip, Surroundings, Trial, Verdict};
use kudos_ui::Connection;
use kudos_ui::trouble::explain;
use leptos::prelude::*;
use phrasebook::checkup as text;
use ui_kit::{Task, maybe, view, when};

use crate::exit::Exit;
use crate::parts::progress;
use crate::problem::Problem;

const SUMMARY_ID: &str = "checkup-summary";

pub fn page(connection: Connection) -> AnyView {
    let (host, running) = (Host::current(), Exit::current().writer());
    let (checkup, done) = (RwSignal::new(None), RwSignal::new(0));
    let run = move || {
        checkup.set(None);
        done.set(0);
        running.run(async move {
            let surroundings = Surroundings {
                locator: connection.locator(),
                graph_url: host.graph_url(),
                graph_scopes: Box::new(move || {
                    Box::pin(
                        async move { host.graph_scopes().await.map_err(|_| StoreError::NoAccess) },
                    )
                }),
                runs_wasm: host.runs_wasm(),
                has_storage: has_storage(),
                run_id: random_id(),
            };
            checkup
                .set(Some(Checkup::run(&surroundings, &|trials| done.set(trials), &running).await));
            focus(host, SUMMARY_ID);
            Ok::<_, Problem>(())
        });
    };
    let bar = move || {
        progress(|| say(text::RUNNING).into(), move || Some((done.get(), Trial::ALL.len())))
    };
    view! {
        <div class="sheet stack">
            <p class="muted">{say(text::INTRODUCTION)}</p>
            <div class="row">
                <Button label=say(text::RUN) appearance=Appearance::Primary busy=running.busy() on_click=run />
            </div>
            {when(move || running.is_running(), bar)}
            {running.notice()}
        </div>
        {maybe(move || checkup.get(), move |checkup| results(host, &checkup))}
    }
}

fn has_storage() -> bool {
    const KEY: &str = "kudos-wall check";
    TAB.set(KEY, KEY);
    let is_kept = TAB.get(KEY).is_some();
    TAB.remove(KEY);
    is_kept
}

fn results(host: Host, checkup: &Checkup) -> AnyView {
    let failed = Trial::ALL
        .into_iter()
        .filter(|trial| matches!(checkup.verdict(*trial), Verdict::Failed(_)));
    let (optional, needed): (Vec<_>, Vec<_>) =
        failed.partition(|trial| checkup.is_optional(*trial));
    let (tone, summary) = match (needed.len(), optional.len()) {
        (0, 0) => (Tone::Success, say(text::ALL_PASSED).into()),
        (0, count) => (Tone::Info, plural(text::WORKS_WITH_GAPS, count, &[])),
        (count, _) => (Tone::Error, plural(text::SOME_FAILED, count, &[])),
    };
    view! {
        <div class="sheet stack">
            <MessageBar id=SUMMARY_ID tone text=summary />
            <ul class="rows">{Vec::from(Trial::ALL.map(|trial| result(checkup, trial)))}</ul>
        </div>
        {bug_report(host, checkup)}
    }
}

fn result(checkup: &Checkup, trial: Trial) -> AnyView {
    let is_optional = checkup.is_optional(trial);
    let (name, remedy) = words(trial, is_optional);
    let (class, glyph, state, detail) = match checkup.verdict(trial) {
        Verdict::Passed => ("passed", icons::CHECKMARK_CIRCLE, text::PASSED, String::new()),
        Verdict::Skipped(reason) => {
            let reason = match reason {
                Skip::EarlierFailure => text::AFTER_FAILURE,
                Skip::Owner => text::AS_OWNER,
                Skip::ShortList => text::SHORT_LIST,
                Skip::OpaqueToken => text::OPAQUE_TOKEN,
            };
            ("muted", icons::INFO, text::SKIPPED, say(reason).into())
        }
        Verdict::Failed(_) if is_optional => {
            ("lacking", icons::WARNING, text::UNAVAILABLE, say(remedy).into())
        }
        Verdict::Failed(error) => {
            // These two say no more than the remedy does.
            let cause = error
                .as_ref()
                .filter(|error| !matches!(error, StoreError::NotSetUp | StoreError::NoAccess));
            let detail =
                cause.map(explain).into_iter().chain([say(remedy).into()]).collect::<Vec<_>>();
            ("failed", icons::ERROR_CIRCLE, text::FAILED, detail.join(" "))
        }
    };
    view! {
        <li>
            <div class="headline">
                <span class=class><Icon glyph /></span>
                <div class="grow">
                    <p>{say(name)} <span class:visually-hidden=state == text::PASSED>" (" {say(state)} ") "</span></p>
                    <p class="caption muted">{detail}</p>
                </div>
            </div>
        </li>
    }
}

fn bug_report(host: Host, checkup: &Checkup) -> AnyView {
    let report = format!(
        "Kudos Wall {}, {:?}, {}\n{}\n{}",
        env!("CARGO_PKG_VERSION"),
        host.surface(),
        intl::language().tag(),
        window().navigator().user_agent().unwrap_or_default(),
        checkup.report(),
    );
    let (stored, copying, news) =
        (StoredValue::new(report.clone()), Task::default(), RwSignal::new(""));
    let copy = move || {
        copying.run(async move {
            let is_copied = host.copy_to_clipboard(&stored.get_value()).await;
            news.set(say(if is_copied { text::COPIED } else { text::COPY_BY_HAND }));
        });
    };
    view! {
        <div class="sheet stack tight-stack">
            <h2 class="heading">{say(text::FOR_A_REPORT)}</h2>
            <p class="muted">{say(text::REPORT_HINT)}</p>
            <code class="command caption verbatim" lang="en" translate="no">{report}</code>
            <div class="row">
                <Button label=say(text::COPY) icon=icons::COPY on_click=copy />
                <p class="caption muted" role="status">{move || news.get()}</p>
            </div>
        </div>
    }
}

/// What a trial tries, and what to do when it fails.
fn words(trial: Trial, is_optional: bool) -> (Phrase, Phrase) {
    match trial {
        Trial::WebAssembly => (text::WASM, text::WASM_REMEDY),
        Trial::Storage => (text::STORAGE, text::STORAGE_REMEDY),
        Trial::FindSite => (text::FIND_SITE, text::FIND_SITE_REMEDY),
        Trial::ReadSettings => (text::READ_SETTINGS, text::ACCESS_REMEDY),
        Trial::PeoplePicker if is_optional => (text::PICKER, text::GRAPH_IS_ENOUGH),
        Trial::PeoplePicker => (text::PICKER, text::PICKER_REMEDY),
        Trial::Departments => (text::DEPARTMENTS, text::DEPARTMENTS_REMEDY),
        Trial::Graph if is_optional => (text::GRAPH, text::GRAPH_REMEDY),
        Trial::Graph => (text::GRAPH, text::PICKER_REMEDY),
        Trial::ChatScopes => (text::CHAT, text::CHAT_REMEDY),
        Trial::Add => (text::ADD, text::ACCESS_REMEDY),
        Trial::DuplicateRefused => (text::DUPLICATE, text::REPAIR_REMEDY),
        Trial::ForgeryRefused => (text::FORGERY, text::REPAIR_REMEDY),
        Trial::EditRefused => (text::EDIT, text::REPAIR_REMEDY),
        Trial::Sorting => (text::SORTING, text::REPORT_REMEDY),
        Trial::Paging => (text::PAGING, text::REPORT_REMEDY),
        Trial::LargeList => (text::LARGE_LIST, text::REPAIR_REMEDY),
        Trial::DateOrder => (text::DATE_ORDER, text::DATE_ORDER_REMEDY),
        Trial::Sifting => (text::SIFTING, text::SLOWER_REMEDY),
        Trial::ChangeLog => (text::CHANGE_LOG, text::SLOWER_REMEDY),
        Trial::Withdraw => (text::WITHDRAW, text::REPAIR_REMEDY),
    }
}
