//! A sheet of settings with one Save button.

use copilot_host::{Phrase, say};
use fluent_controls::{Appearance, Button};
use kudos_core::editing::{Revision, SettingsEdit};
use kudos_core::programme::Settings;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::admin::UNSAVED;
use phrasebook::settings::SAVED;
use ui_kit::view;

use super::saving::save;
use crate::console::Console;
use crate::exit::Exit;
use crate::parts::Success;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub struct Form {
    console: Console,
    edit: RwSignal<SettingsEdit>,
    saving: Writer,
    success: Success,
}

impl Form {
    pub fn new(console: Console, success_id: &'static str) -> Self {
        let (exit, success) = (Exit::current(), Success::new(success_id));
        let form = Self { console, edit: RwSignal::default(), saving: exit.writer(), success };
        exit.hold_while(Signal::derive(move || form.shown() != form.stored()), UNSAVED);
        form
    }

    /// Reactive.
    pub fn stored(self) -> Settings {
        self.console.catalogue.read().programme.settings.clone()
    }

    /// Reactive. What is stored, under this owner's changes.
    pub fn shown(self) -> Settings {
        self.edit.read().over(&self.stored())
    }

    pub fn change(self, change: impl FnOnce(&mut SettingsEdit)) {
        self.success.clear();
        self.edit.update(|edit| {
            change(edit);
            // During a save, what is stored is about to change.
            if !self.saving.is_running() {
                edit.keep_changes(&self.stored());
            }
        });
    }

    pub fn submit(self) {
        let revision = Revision::Settings(self.shown());
        self.success.clear();
        self.saving.run(async move {
            save(self.console, revision, self.saving).await?;
            self.edit.update(|edit| edit.keep_changes(&self.stored()));
            self.success.tell(say(SAVED));
            Ok::<_, Problem>(())
        });
    }

    /// The button, and how its work ended.
    pub fn footer(self, label: Phrase, on_click: Callback<()>) -> AnyView {
        view! {
            <div class="row">
                <Button label=say(label) appearance=Appearance::Primary busy=self.saving.busy() on_click />
            </div>
            {self.saving.notice()}
            {self.success.notice()}
        }
    }
}
