//! The imports so far, and undoing one.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{plural, say};
use fluent_controls::{Button, MessageBar, Tone, focus};
use kudos_m365::admin::import::{Import, State, imports, undo};
use kudos_m365::admin::removal::Progress;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::import as text;
use phrasebook::strays::REMOVED;
use ui_kit::{Task, effect, keyed, view, when};

use super::wizard::{Stage, Wizard};
use super::words;
use crate::parts::{Success, loading};
use crate::problem::Problem;
use crate::work_progress::work_progress;

const QUESTION_ID: &str = "import-undo";

#[derive(Clone, Copy)]
struct History {
    wizard: Wizard,
    imports: RwSignal<Vec<Import>>,
    /// The key of the one that the owner is asked about.
    chosen: RwSignal<Option<String>>,
    progress: RwSignal<Progress>,
    undone: Success,
}

pub fn view(wizard: Wizard) -> AnyView {
    let this = History {
        wizard,
        imports: RwSignal::default(),
        chosen: RwSignal::default(),
        progress: RwSignal::new(Progress::Searching(0)),
        undone: Success::new("import-undone"),
    };
    let reading = Task::default();
    effect(move || {
        wizard.logged.track();
        reading.attempt(async move {
            this.imports.set(imports(&wizard.console.site(), &wizard.undoing).await?);
            Ok::<_, Problem>(())
        });
    });
    let list = move || {
        let draw =
            move |all: Vec<Import>| all.into_iter().map(|one| this.entry(one)).collect::<Vec<_>>();
        view! {
            <section class="sheet stack tight-stack" aria-label=say(text::EARLIER)>
                <h3 class="strong">{say(text::EARLIER)}</h3>
                {this.undone.notice()}
                <div class="rows">{keyed(move || this.imports.get(), draw)}</div>
            </section>
        }
    };
    view! {
        {loading(reading, move || wizard.logged.notify(), || ().into_any())}
        {when(move || !this.imports.read().is_empty(), list)}
    }
}

impl History {
    fn entry(self, import: Import) -> AnyView {
        let Wizard { console, running, undoing, .. } = self.wizard;
        let date = intl::date(import.began.0, DateStyle::DayAndTime, Some(&console.time_zone()));
        let about = [date, isolate(&import.by), words::rows(import.details.rows)].join(" · ");
        let state = match import.details.state {
            State::Finished => None,
            State::Unfinished => Some(say(text::UNFINISHED)),
            State::PartlyUndone => Some(say(text::PARTLY_UNDONE)),
            State::Undone => Some(say(text::UNDONE)),
        };
        let (title, can_undo) = (import.title.clone(), import.details.state != State::Undone);
        let import = StoredValue::new(import);
        let key = move || import.read_value().key.clone();
        let opener_id = move || format!("undo-{}", key());
        let choose = move |chosen, focused: &str| {
            undoing.reset();
            self.chosen.set(chosen);
            focus(console.host, focused);
        };
        let is_busy = Signal::derive(move || running.is_running() || undoing.is_running());
        let opener = can_undo.then(|| {
            view! { <Button id=opener_id() label=say(text::UNDO) small=true disabled=is_busy on_click=move || choose(Some(key()), QUESTION_ID) /> }
        });
        let question = move || {
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=say(text::UNDO_QUESTION)>
                    <Button label=say(text::UNDO_IT) small=true disabled=running.busy() busy=undoing.busy() on_click=move || self.undo(import.get_value()) />
                    <Button label=say(CANCEL) small=true disabled=undoing.busy() on_click=move || choose(None, &opener_id()) />
                </MessageBar>
                {work_progress(move || undoing.is_running(), self.progress)}
                {undoing.notice()}
            }
        };
        view! {
            <div role="group" aria-label=title.clone()>
                <div class="pile">
                    <div class="grow">
                        <p class="strong"><bdi>{title}</bdi></p>
                        <p class="caption muted">{about}</p>
                        {state.map(|state| view! { <p class="caption strong">{state}</p> })}
                    </div>
                    {opener}
                </div>
                {when(move || self.chosen.get() == Some(key()), question)}
            </div>
        }
    }

    fn undo(self, import: Import) {
        let wizard = self.wizard;
        self.undone.clear();
        wizard.undoing.run(async move {
            let progress = |now| self.progress.set(now);
            let outcome = undo(&wizard.console.site(), import, &progress, &wizard.undoing).await;
            // Even a failure may have removed some rows, which a preview counted as there.
            wizard.console.kudos_removed.notify();
            wizard.logged.notify();
            if wizard.stage.get_untracked() != Stage::Source {
                wizard.go_back(Stage::Source);
            }
            let removed = outcome?;
            self.chosen.set(None);
            self.undone.tell(plural(REMOVED, removed, &[]));
            Ok::<_, Problem>(())
        });
    }
}
