//! Whether links open in the Teams app, and which app that is.

use copilot_host::say;
use fluent_controls::{Checkbox, TextInput};
use kudos_core::link::{TEAMS_APP, is_app_id};
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{effect, view};

use super::form::Form;

pub const APP_ID: &str = "teams-app";

#[derive(Clone, Copy)]
pub struct TeamsLinks {
    form: Form,
    typed: RwSignal<String>,
    is_refused: RwSignal<bool>,
}

impl TeamsLinks {
    pub fn new(form: Form) -> Self {
        let whole = |app: String| if app.is_empty() { TEAMS_APP.to_owned() } else { app };
        let (typed, is_refused) =
            (RwSignal::new(whole(form.stored().teams_app)), RwSignal::new(false));

        // Another owner's id replaces ours only where we have typed nothing else.
        let stored = Memo::new(move |_| form.stored().teams_app);
        effect(move || {
            let stored = stored.get();
            if untrack(|| form.shown().teams_app) == stored {
                typed.set(whole(stored));
            }
        });
        effect(move || {
            let typed = typed.get();
            let app = if typed.trim() == TEAMS_APP { "" } else { typed.trim() };
            is_refused.set(false);
            untrack(|| {
                if app != form.shown().teams_app {
                    form.change(|edit| edit.teams_app = Some(app.to_owned()));
                }
            });
        });
        Self { form, typed, is_refused }
    }

    /// Whether the id can be saved. If not, its field says why.
    pub fn check(self) -> bool {
        let app = untrack(|| self.form.shown().teams_app);
        let is_sound = app.is_empty() || is_app_id(&app);
        self.is_refused.set(!is_sound);
        is_sound
    }

    pub fn view(self, submit: Callback<()>) -> AnyView {
        let Self { form, typed, is_refused } = self;
        let opens = Signal::derive(move || form.shown().links_open_teams);
        let choose = move |opens| form.change(|edit| edit.links_open_teams = Some(opens));
        let problem =
            move || if is_refused.get() { say(text::NOT_AN_APP_ID) } else { "" }.to_owned();
        view! {
            <div class="stack tight">
                <Checkbox label=say(text::LINKS_OPEN_TEAMS) checked=opens on_change=choose />
                <p class="caption muted">{say(text::LINKS_OPEN_TEAMS_HINT)}</p>
            </div>
            <div class="stack tight">
                <TextInput id=APP_ID label=say(text::TEAMS_APP) value=typed problem on_enter=submit />
                <p class="caption muted">{say(text::TEAMS_APP_HINT)}</p>
            </div>
        }
    }
}
