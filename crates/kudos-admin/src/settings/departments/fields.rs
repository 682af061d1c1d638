//! A department's division and headcount.

use copilot_host::{Phrase, fill, intl, say};
use fluent_controls::{Checkbox, TextInput, prefill};
use kudos_core::departments::{MOST_PEOPLE, read_headcount};
use kudos_core::programme::{EntryKeys, Team};
use leptos::prelude::*;
use phrasebook::departments as text;
use phrasebook::settings::NEEDS_UPGRADE;
use ui_kit::{view, when};

use super::merging::merging;
use crate::settings::editor::{Editor, Fields};

const DIVISION_ID: &str = "team-division";
const SUGGESTIONS_ID: &str = "team-divisions";

#[derive(Clone, Copy, Default)]
pub struct TeamFields {
    division: RwSignal<String>,
    headcount: RwSignal<String>,
    is_estimate: RwSignal<bool>,
}

impl TeamFields {
    /// Reactive. A number that the owner types is no estimate.
    fn has_estimate_of(self, opened: &Team) -> bool {
        opened.is_estimate && read_headcount(&self.headcount.read()) == opened.headcount
    }
}

impl Fields for TeamFields {
    type Entry = Team;
    const ID: &'static str = "teams";
    const IN_USE: Phrase = text::IN_USE;

    fn is_retired(team: &Team) -> bool {
        team.retired
    }

    fn only(key: String) -> EntryKeys {
        EntryKeys { values: Vec::new(), teams: vec![key] }
    }

    fn show(self, team: &Team) {
        self.division.set(team.division.clone());
        self.headcount.set(team.headcount.map(|count| count.to_string()).unwrap_or_default());
        self.is_estimate.set(team.is_estimate);
    }

    fn typed(self, opened: &Team, label: String, retired: bool) -> Team {
        Team {
            label,
            retired,
            division: intl::nfc(&self.division.get()),
            headcount: read_headcount(&self.headcount.read()),
            is_estimate: self.is_estimate.get() && self.has_estimate_of(opened),
            ..opened.clone()
        }
    }

    fn has_fault(self) -> bool {
        let typed = self.headcount.read();
        !typed.trim().is_empty() && read_headcount(&typed).is_none()
    }

    fn view(editor: Editor<Self>, opened: &Team) -> AnyView {
        let (fields, programme, opened) =
            (editor.fields, editor.console.programme(), opened.clone());
        if !programme.is_upgraded {
            return view! { <p class="caption muted">{say(NEEDS_UPGRADE)}</p> };
        }
        let suggestions = programme.divisions().into_iter();
        let suggestions: Vec<_> =
            suggestions.map(|it| view! { <option value=it.label.to_owned() /> }).collect();
        let problem = move || match fields.has_fault() {
            true => fill(text::TYPE_A_HEADCOUNT, &[("limit", &intl::number(MOST_PEOPLE as usize))]),
            false => String::new(),
        };
        let estimate = move || view! { <Checkbox label=say(text::IS_ESTIMATE) checked=fields.is_estimate on_change=move |is| fields.is_estimate.set(is) /> };
        view! {
            <div class="team-fields">
                <div class="field">
                    <label for=DIVISION_ID>{say(text::DIVISION)}</label>
                    <div class="input">
                        <input id=DIVISION_ID dir="auto" autocomplete="off" list=SUGGESTIONS_ID on:input=move |event| fields.division.set(event_target_value(&event)) use:prefill=fields.division />
                    </div>
                    <datalist id=SUGGESTIONS_ID>{suggestions}</datalist>
                </div>
                <TextInput label=say(text::HEADCOUNT) value=fields.headcount problem on_enter=move || editor.submit() />
            </div>
            {when(move || fields.has_estimate_of(&opened), estimate)}
        }
    }

    fn actions(editor: Editor<Self>, opened: &Team) -> Option<AnyView> {
        editor.console.programme().is_upgraded.then(|| merging(editor, opened))
    }
}
