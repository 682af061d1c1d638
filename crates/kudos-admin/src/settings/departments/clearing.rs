//! Deleting all the unused departments among those on show.

use copilot_host::{intl, plural, say};
use fluent_controls::{Button, MessageBar, Tone, focus};
use kudos_core::programme::{EntryKeys, Team};
use kudos_m365::admin::usage::unused;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::departments as text;
use phrasebook::settings::{DELETE, KEEP};
use ui_kit::{Task, maybe, view};

use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{Success, failure};
use crate::problem::Problem;
use crate::settings::saving::delete;

pub const OPENER_ID: &str = "clear-teams";
const QUESTION_ID: &str = "clear-teams-question";

#[derive(Clone, Copy)]
pub struct Clearing {
    console: Console,
    looking: Task,
    deleting: Writer,
    /// Those that the owner is asked about.
    found: RwSignal<Option<EntryKeys>>,
    success: Success,
}

impl Clearing {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            looking: Task::default(),
            deleting: Exit::current().writer(),
            found: RwSignal::default(),
            success: Success::new("teams-cleared"),
        }
    }

    pub fn busy(self) -> Signal<bool> {
        Signal::derive(move || self.looking.is_running() || self.deleting.is_running())
    }

    pub fn look_among(self, teams: Vec<Team>) {
        self.success.clear();
        self.deleting.reset();
        self.found.set(None);
        let among = EntryKeys {
            values: Vec::new(),
            teams: teams.into_iter().map(|team| team.key).collect(),
        };
        self.looking.attempt(async move {
            let found = unused(&self.console.site(), &self.console.programme(), &among).await?;
            if found.teams.is_empty() {
                self.success.tell(say(text::NONE_UNUSED));
            } else {
                self.found.set(Some(found));
                focus(self.console.host, QUESTION_ID);
            }
            Ok::<_, Problem>(())
        });
    }

    fn delete(self, keys: EntryKeys) {
        self.deleting.run(async move {
            let deleted = delete(self.console, &keys, self.deleting).await?;
            self.found.set(None);
            self.success.tell(plural(text::CLEARED, deleted.teams.len(), &[]));
            Ok::<_, Problem>(())
        });
    }

    pub fn view(self) -> AnyView {
        let keep = move || {
            self.found.set(None);
            focus(self.console.host, OPENER_ID);
        };
        let question = move |keys: EntryKeys| {
            let programme = self.console.programme();
            let names: Vec<_> = keys.teams.iter().map(|key| programme.team_label(key)).collect();
            let text = plural(text::CLEAR_QUESTION, names.len(), &[("names", &intl::list(&names))]);
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text>
                    <Button label=say(DELETE) small=true busy=self.deleting.busy() on_click=move || self.delete(keys.clone()) />
                    <Button label=say(KEEP) small=true disabled=self.deleting.busy() on_click=keep />
                </MessageBar>
            }
        };
        view! {
            {failure(self.looking)}
            {maybe(move || self.found.get(), question)}
            {self.deleting.notice()}
            {self.success.notice()}
        }
    }
}
