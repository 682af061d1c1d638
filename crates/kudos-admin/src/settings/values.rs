//! The list of values: their words in each language, their look and their order.

use copilot_host::intl::{self, Language};
use copilot_host::{Phrase, fill, say};
use fluent_controls::{
    Appearance, Button, Disclosure, MessageBar, TextArea, TextInput, Tone, announce, focus, icons,
};
use kudos_core::company_value::Translation;
use kudos_core::editing::{LONGEST_DESCRIPTION, MOST_CURRENT_VALUES, Revision, with_value_moved};
use kudos_core::programme::{CompanyValue, EntryKeys};
use kudos_ui::Writer;
use kudos_ui::artwork::{Look, artwork};
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{keyed, view, when};

use super::editor::{Editor, Fields, name_line};
use super::look::{DRAWINGS, chooser};
use super::saving::save;
use crate::console::Console;
use crate::exit::Exit;
use crate::parts::introduction;
use crate::problem::Problem;

#[derive(Clone, Copy)]
struct ValueFields {
    icon: RwSignal<String>,
    colour: RwSignal<String>,
    description: RwSignal<String>,
    /// Each language's name and description.
    translations: [(Language, RwSignal<String>, RwSignal<String>); Language::ALL.len()],
}

pub fn sheet(console: Console) -> AnyView {
    let [icon, colour, description] = [(); 3].map(|()| RwSignal::default());
    let translations =
        Language::ALL.map(|language| (language, RwSignal::default(), RwSignal::default()));
    let editor = Editor::new(console, ValueFields { icon, colour, description, translations });
    let moving = Exit::current().writer();
    let rows = move |values: Vec<CompanyValue>| {
        let last = values.len().saturating_sub(1);
        let row = |(place, value)| row(editor, moving, value, [place == 0, place == last]);
        view! { <ul class="rows">{values.into_iter().enumerate().map(row).collect::<Vec<_>>()}</ul> }
    };
    let new = || CompanyValue { icon: DRAWINGS[0].0.into(), ..CompanyValue::default() };
    view! {
        <div class="sheet stack tight-stack" role="group" aria-labelledby=ValueFields::ID>
            {introduction(ValueFields::ID, text::VALUES, text::VALUES_HINT)}
            {keyed(move || editor.entries(), rows)}
            {moving.notice()}
            {editor.addition()}
            <div class="row">
                {editor.adder(text::ADD_VALUE, new)}
                <span class="caption muted">{fill(text::VALUES_LIMIT, &[("limit", &intl::number(MOST_CURRENT_VALUES))])}</span>
            </div>
        </div>
    }
}

/// `is_at_end` says whether it is the first, and whether it is the last.
fn row(
    editor: Editor<ValueFields>,
    moving: Writer,
    value: CompanyValue,
    is_at_end: [bool; 2],
) -> AnyView {
    let console = editor.console;
    let mover = |is_earlier: bool, phrase, glyph, is_at_end: bool| {
        let id =
            move |place: Option<usize>| format!("value-move-{is_earlier}-{}", place.unwrap_or(0));
        let key = StoredValue::new(value.key.clone());
        let name = value.label.clone();
        let shift = move || {
            let (key, name) = (key.get_value(), name.clone());
            moving.run(async move {
                let settings = with_value_moved(&console.programme().settings, &key, is_earlier);
                save(console, Revision::Settings(settings), moving).await?;
                let place = editor.place(&key);
                let number = intl::number(place.unwrap_or(0) + 1);
                announce(console.host, &fill(text::MOVED, &[("name", &name), ("place", &number)]));
                editor.catch_up();
                focus(console.host, &id(place));
                Ok::<_, Problem>(())
            });
        };
        let is_off =
            Signal::derive(move || is_at_end || moving.is_running() || editor.saving.is_running());
        let label = fill(phrase, &[("name", &isolate(&value.label))]);
        view! { <Button id=id(editor.place(&value.key)) label icon=glyph icon_only=true appearance=Appearance::Subtle disabled=is_off on_click=shift /> }
    };
    let others = value.translations.iter().map(|words| words.label.as_str());
    let others = others
        .filter(|label| !label.is_empty() && *label != value.label)
        .collect::<Vec<_>>()
        .join(" · ");
    let summary = view! {
        {artwork(Look::of(&console.programme(), &value.key))}
        <div class="grow">
            {name_line(value.label.clone(), value.retired, true)}
            <p class="caption muted"><bdi>{value.description.clone()}</bdi></p>
            <p class="caption muted">{others}</p>
        </div>
        <div class="movers">
            {mover(true, text::MOVE_UP, icons::ARROW_UP, is_at_end[0])}
            {mover(false, text::MOVE_DOWN, icons::ARROW_DOWN, is_at_end[1])}
        </div>
    };
    editor.row(value, summary)
}

impl Fields for ValueFields {
    type Entry = CompanyValue;
    const ID: &'static str = "values";
    const IN_USE: Phrase = text::VALUE_IN_USE;

    fn is_retired(value: &CompanyValue) -> bool {
        value.retired
    }

    fn only(key: String) -> EntryKeys {
        EntryKeys { values: vec![key], teams: Vec::new() }
    }

    fn show(self, value: &CompanyValue) {
        self.icon.set(value.icon.clone());
        self.colour.set(value.colour.clone());
        self.description.set(value.description.clone());
        for (language, label, description) in self.translations {
            let words = value.translation(language.tag()).cloned().unwrap_or_default();
            label.set(words.label);
            description.set(words.description);
        }
    }

    fn typed(self, opened: &CompanyValue, label: String, retired: bool) -> CompanyValue {
        let typed = self.translations.map(|(language, label, description)| Translation {
            tag: language.tag().into(),
            label: intl::nfc(&label.get()),
            description: description.get(),
        });
        // Those of languages that this release lacks stay as they are.
        let mut translations = opened.translations.clone();
        translations.retain(|kept| typed.iter().all(|words| words.tag != kept.tag));
        translations.extend(typed.into_iter().filter(Translation::has_words));
        CompanyValue {
            key: opened.key.clone(),
            label,
            icon: self.icon.get(),
            colour: self.colour.get(),
            description: self.description.get(),
            retired,
            translations: kudos_core::order::in_order_of(translations, |words| words.tag.clone()),
        }
    }

    fn view(editor: Editor<Self>, opened: &CompanyValue) -> AnyView {
        let fields = editor.fields;
        let place = editor.place(&opened.key).unwrap_or_else(|| editor.entries().len());
        let before = opened.clone();
        let has_old_names = move || {
            let now = fields.typed(&before, editor.label.get(), false);
            let is_old = |words: &Translation| {
                !words.label.is_empty()
                    && before
                        .translations
                        .iter()
                        .any(|old| (&old.tag, &old.label) == (&words.tag, &words.label))
            };
            now.label != before.label && now.translations.iter().any(is_old)
        };
        let languages = fields.translations.map(|(language, label, description)| {
            view! {
                <fieldset class="translation">
                    <legend class="strong" lang=language.tag()>{phrasebook::starting::LANGUAGE.text(language)}</legend>
                    <TextInput label=say(text::TRANSLATED_NAME) value=label on_enter=move || editor.submit() />
                    <TextInput label=say(text::TRANSLATED_DESCRIPTION) value=description on_enter=move || editor.submit() />
                </fieldset>
            }
        });
        view! {
            {when(has_old_names, || view! { <MessageBar tone=Tone::Info text=say(text::OLD_TRANSLATIONS) /> })}
            <TextArea label=say(text::DESCRIPTION) value=fields.description limit=LONGEST_DESCRIPTION />
            <Disclosure label=say(text::IN_EACH_LANGUAGE)>
                <div class="stack tight-stack">
                    <p class="caption muted">{say(text::IN_EACH_LANGUAGE_HINT)}</p>
                    {languages}
                </div>
            </Disclosure>
            {chooser(editor.label, fields.icon, fields.colour, CompanyValue::default().colour_at(place))}
        }
    }
}
