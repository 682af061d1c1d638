//! A combobox over the directory. Focus stays in the input, which names the highlighted option.

use copilot_host::{fill, plural, say};
use fluent_controls::{Button, Icon, focus, icons, is_composing, live, prefill, use_field_styles};
use kudos_core::addressing::{Candidate, Fit, Found};
use kudos_core::store::StoreResult;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use phrasebook::common::TRY_AGAIN;
use phrasebook::compose as text;
use ui_kit::{Task, keyed, stylesheet, use_styles, view, when};

use super::candidate::summary;
use super::finder::Finder;
use crate::naming::isolate;
use crate::trouble::explain;

/// The whole tenant shares a quota of searches, so not every keystroke makes one.
const TYPING_PAUSE_MS: u32 = 200;

#[derive(Clone, Copy)]
struct Combobox {
    finder: Finder,
    typed: RwSignal<String>,
    /// `None` while closed, and while the answer would be for other text.
    found: RwSignal<Option<StoreResult<Found>>>,
    highlighted: RwSignal<Option<usize>>,
    searching: Task,
    on_pick: Callback<Candidate>,
}

#[component]
pub(super) fn Picker(
    finder: Finder,
    #[prop(into)] label: String,
    #[prop(optional)] show_label: bool,
    #[prop(optional, into)] placeholder: TextProp,
    typed: RwSignal<String>,
    disabled: Signal<bool>,
    /// What has already been found for the typed text.
    #[prop(optional)]
    found: Option<StoreResult<Found>>,
    #[prop(into)] on_pick: Callback<Candidate>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    use_field_styles();
    use_styles(stylesheet!("picker.css"));

    let session = finder.session;
    let combobox = Combobox {
        finder,
        typed,
        found: RwSignal::new(found),
        highlighted: RwSignal::new(None),
        searching: Task::default(),
        on_pick,
    };
    let id = id.unwrap_or_else(|| session.host.unique_id());
    let list_id = StoredValue::new(format!("{id}-list"));
    let option_id = move |index: usize| format!("{}-{index}", list_id.get_value());
    let is_open = move || !combobox.candidates().is_empty();

    let (list_label, input_id) = (label.clone(), StoredValue::new(id.clone()));
    let try_again = move || {
        // The button is about to go.
        focus(session.host, &input_id.get_value());
        combobox.search_after(0);
    };
    let options = move |candidates: Vec<Candidate>| {
        let options: Vec<_> = candidates
            .iter()
            .enumerate()
            .map(|(index, candidate)| combobox.option(index, option_id(index), candidate))
            .collect();
        (!options.is_empty()).then(|| {
            view! { <ul class="options" role="listbox" id=list_id.get_value() aria-label=list_label.clone()>{options}</ul> }
        })
    };
    view! {
        <div class="field picker grow">
            <label for=id.clone() class=if show_label { "" } else { "visually-hidden" }>{label}</label>
            <div class="input">
                <Icon glyph=icons::SEARCH />
                <input
                    id=id
                    role="combobox"
                    dir="auto"
                    autocomplete="off"
                    spellcheck="false"
                    aria-autocomplete="list"
                    disabled=attribute(move || disabled.get().then(String::new))
                    placeholder=attribute(move || Some(placeholder.get().to_string()))
                    aria-expanded=attribute(move || Some(is_open().to_string()))
                    aria-controls=attribute(move || is_open().then(|| list_id.get_value()))
                    aria-activedescendant=attribute(move || combobox.highlighted.get().map(option_id))
                    on:input=move |event| combobox.type_in(event_target_value(&event))
                    on:keydown=move |event| combobox.press(&event)
                    use:prefill=combobox.typed
                />
            </div>
            {when(move || combobox.is_near(), || view! { <p class="near strong">{say(text::DID_YOU_MEAN)}</p> })}
            {keyed(move || combobox.candidates(), options)}
            <div class="row">
                <p class="caption muted" role="status">{live(TextProp::from(move || combobox.status()))}</p>
                {when(
                    move || combobox.found.with(|found| matches!(found, Some(Err(_)))),
                    move || view! { <Button label=say(TRY_AGAIN) small=true on_click=try_again /> },
                )}
            </div>
        </div>
    }
}

/// One type for every changing attribute, so that Leptos compiles its machinery once.
fn attribute(
    value: impl Fn() -> Option<String> + Send + 'static,
) -> impl FnMut() -> Option<String> + Send {
    Box::new(value) as Box<dyn FnMut() -> Option<String> + Send>
}

impl Combobox {
    fn candidates(self) -> Vec<Candidate> {
        self.found.get().and_then(Result::ok).unwrap_or_default().shown().to_vec()
    }

    fn is_near(self) -> bool {
        matches!(self.found.get(), Some(Ok(found)) if found.fit == Fit::Near)
    }

    fn status(self) -> String {
        match self.found.get() {
            None if self.searching.is_running() => say(text::SEARCHING).into(),
            None => String::new(),
            Some(Err(error)) => fill(text::SEARCH_FAILED, &[("reason", &explain(&error))]),
            Some(Ok(found)) => describe(&found, self.typed.get().trim()),
        }
    }

    fn type_in(self, typed: String) {
        self.typed.set(typed);
        self.search_after(TYPING_PAUSE_MS);
    }

    fn search_after(self, pause: u32) {
        self.close();
        let typed = self.typed.get();
        if typed.trim().is_empty() {
            return;
        }
        self.searching.run(async move {
            self.finder.session.host.sleep(pause).await;
            let found = self.finder.find(&typed).await;
            // Enter picks a certain match at once. Otherwise it picks nothing until the user has.
            self.highlighted.set(found.as_ref().ok().and_then(Found::certain).map(|_| 0));
            self.found.set(Some(found));
        });
    }

    fn close(self) {
        self.searching.cancel();
        self.found.set(None);
        self.highlighted.set(None);
    }

    fn press(self, event: &KeyboardEvent) {
        if is_composing(event) {
            return;
        }
        let (count, highlighted) = (self.candidates().len(), self.highlighted.get());
        match (event.key().as_str(), highlighted) {
            ("ArrowDown", _) if count == 0 => self.search_after(0),
            ("ArrowDown", _) => {
                self.highlighted.set(Some(highlighted.map_or(0, |index| (index + 1) % count)))
            }
            ("ArrowUp", _) if count > 0 => {
                self.highlighted.set(Some((highlighted.unwrap_or(0) + count - 1) % count))
            }
            ("Enter", Some(index)) => self.pick(index),
            // A SharePoint page has a form around us.
            ("Enter", None) => {}
            ("Escape", _) if count > 0 => {
                // The host would take it as a wish to leave fullscreen.
                event.stop_propagation();
                self.close();
            }
            // Screen readers read the text again only while no option is highlighted.
            ("ArrowLeft" | "ArrowRight" | "Home" | "End", _) => return self.highlighted.set(None),
            _ => return,
        }
        event.prevent_default();
    }

    fn pick(self, index: usize) {
        if let Some(candidate) = self.candidates().into_iter().nth(index) {
            self.close();
            self.typed.set(String::new());
            self.on_pick.run(candidate);
        }
    }

    fn option(self, index: usize, id: String, candidate: &Candidate) -> AnyView {
        let summary = summary(self.finder.session, candidate, 32);
        view! {
            <li
                role="option"
                id=id
                aria-selected=attribute(move || Some((self.highlighted.get() == Some(index)).to_string()))
                // Keeps the focus in the input.
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| self.pick(index)
            >
                {summary}
            </li>
        }
    }
}

fn describe(found: &Found, typed: &str) -> String {
    let shown = found.shown();
    let phrase = match found.fit {
        Fit::Near => text::NEAR_MISSES,
        Fit::NoManagerInProfile => text::NO_MANAGER,
        Fit::NoTeamInProfile => text::NO_OWN_TEAM,
        Fit::AwaitsUpgrade => text::TEAMS_AWAIT_UPGRADE,
        _ if shown.is_empty() => text::NO_MATCH,
        _ if found.has_more() => text::MORE_MATCHES,
        _ if shown.iter().all(|candidate| matches!(candidate, Candidate::Person(_))) => {
            return plural(text::MATCHES, shown.len(), &[]);
        }
        _ => return plural(text::SUGGESTIONS, shown.len(), &[]),
    };
    fill(phrase, &[("name", &isolate(typed))])
}
