//! Offering the upgrade, and showing how it goes.

use std::cell::RefCell;
use std::time::Duration;

use copilot_host::{now, say};
use fluent_controls::{Appearance, Button, focus};
use futures::future::{AbortHandle, abortable};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::upgrade::{Pace, Progress, Stage, Standing, keying, upgrade};
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::upgrade as text;
use ui_kit::{Task, keyed, maybe, view, when};

use super::words;
use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{Success, failure, progress};
use crate::problem::Problem;

const TITLE_ID: &str = "upgrade";

#[derive(Clone, Copy)]
struct Panel {
    console: Console,
    standing: RwSignal<Standing>,
    running: Writer,
    /// With the time that its stage has left.
    progress: RwSignal<Option<(Progress, Option<Duration>)>>,
    stop: StoredValue<Option<AbortHandle>>,
    rereading: Task,
    done: Success,
}

/// Shows nothing on a site that is up to date, and there it keys the new rows.
pub fn offer(console: Console) -> AnyView {
    let panel = Panel {
        console,
        standing: RwSignal::new(Standing::Current),
        running: Exit::current().writer(),
        progress: RwSignal::new(None),
        stop: StoredValue::new(None),
        rereading: Task::default(),
        done: Success::new("upgraded"),
    };
    // Keying starts by itself, and the next visit tries again. So the only failure worth a notice is
    // one that lasts until an owner acts: rows that SharePoint refuses.
    let (background, unshown_watcher) = (Task::default(), Writer::new(console.host));
    background.attempt(async move {
        let (site, format) = (console.site(), console.catalogue.read_untracked().format());
        match Standing::read(&site, format).await {
            Ok(Standing::Current) => {
                if let Err(refused @ SetupError::RowsRefused(..)) =
                    keying::catch_up(&site, &unshown_watcher).await
                {
                    return Err(Problem::from(refused));
                }
            }
            Ok(standing) => panel.standing.set(standing),
            Err(_) => {}
        }
        Ok(())
    });
    view! {
        {failure(background)}
        {when(move || panel.standing.get() != Standing::Current, move || panel.view())}
        {panel.done.notice()}
    }
}

impl Panel {
    fn view(self) -> AnyView {
        let title = move || match (self.running.is_running(), self.standing.get()) {
            (true, _) => say(text::RUNNING),
            (false, Standing::Unfinished) => say(text::UNFINISHED),
            (false, _) => say(text::DUE),
        };
        let bar = move || {
            let step = move || self.progress.get().map(|(progress, _)| progress);
            let left = move || self.progress.get()?.1.map(words::time_left);
            let label = move || step().map_or_else(|| say(text::STARTING).into(), words::step);
            view! {
                <div class="stack tight">
                    {progress(label, move || step().map(|step| (step.done, step.of)))}
                    {maybe(left, |left| view! { <p class="caption muted">{left}</p> })}
                </div>
            }
        };
        view! {
            <section class="sheet stack" aria-labelledby=TITLE_ID>
                <div class="stack tight">
                    <h2 class="heading" id=TITLE_ID tabindex="-1">{title}</h2>
                    <p class="muted">{say(text::WHY)}</p>
                </div>
                <ul class="bullets">
                    <li>{say(text::ADDS)}</li>
                    <li>{say(text::MOVES)}</li>
                    <li>{say(text::MEANWHILE)}</li>
                </ul>
                {when(move || self.running.is_running(), bar)}
                {self.running.notice()}
                <div class="row">{keyed(move || self.running.is_running(), move |is_running| self.button(is_running))}</div>
            </section>
        }
    }

    fn button(self, is_running: bool) -> AnyView {
        if is_running {
            // The site's members could write in a list that is left half-made.
            let disabled = Signal::derive(move || {
                self.progress.get().is_none_or(|(progress, _)| progress.stage == Stage::Lists)
            });
            return view! { <Button label=say(text::STOP) disabled on_click=move || self.stop() /> };
        }
        let label = match self.standing.get_untracked() {
            Standing::Unfinished => text::RESUME,
            _ => text::START,
        };
        view! { <Button label=say(label) appearance=Appearance::Primary on_click=move || self.start() /> }
    }

    fn start(self) {
        self.progress.set(None);
        // The button is about to go.
        focus(self.console.host, TITLE_ID);
        self.running.run(async move {
            let (site, pace) = (self.console.site(), RefCell::new(Pace::default()));
            let report =
                |progress| self.show(progress, pace.borrow_mut().time_left(progress, now()));
            let (work, stop) = abortable(upgrade(&site, &report, &self.running));
            self.stop.set_value(Some(stop));
            if let Ok(outcome) = work.await {
                self.done.tell(words::outcome(outcome?));
                self.standing.set(Standing::Current);
                self.rereading.run(self.console.read_catalogue_again());
            }
            Ok::<_, Problem>(())
        });
    }

    fn stop(self) {
        self.stop.get_value().inspect(AbortHandle::abort);
        focus(self.console.host, TITLE_ID);
    }

    fn show(self, progress: Progress, left: Option<Duration>) {
        self.progress.set(Some((progress, left)));
        // By now the format is raised, and a save of the settings must start from that version.
        if progress.stage != Stage::Lists && self.standing.get_untracked() == Standing::Due {
            self.standing.set(Standing::Unfinished);
            self.rereading.run(self.console.read_catalogue_again());
        }
    }
}
