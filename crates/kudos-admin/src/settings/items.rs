//! The list of values and the list of departments, which are edited alike.

use copilot_host::{fill, intl, say};
use fluent_controls::{
    Appearance, Button, Checkbox, MessageBar, TextArea, TextInput, Tone, announce, focus, icons,
};
use kudos_core::editing::{
    Item, ItemEdit, ItemKind, LONGEST_DESCRIPTION, MOST_CURRENT_VALUES, MOST_TEAMS,
};
use kudos_ui::Writer;
use kudos_ui::artwork::{COLOURS, Look, artwork};
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::UNSAVED;
use phrasebook::common::CANCEL;
use phrasebook::settings as text;
use ui_kit::{keyed, view, when};

use super::look::{DRAWINGS, chooser};
use super::saving::save;
use crate::console::Console;
use crate::exit::Exit;
use crate::parts::introduction;
use crate::problem::Fallible;

#[derive(Clone, Copy)]
struct Editor {
    console: Console,
    kind: ItemKind,
    /// The item being edited, as the owner last saw it stored.
    opened: RwSignal<Option<Item>>,
    label: RwSignal<String>,
    icon: RwSignal<String>,
    colour: RwSignal<String>,
    description: RwSignal<String>,
    retired: RwSignal<bool>,
    /// The owner has tried to open another item over unsaved typing.
    is_in_the_way: RwSignal<bool>,
    saving: Writer,
}

pub fn item_list(console: Console, kind: ItemKind) -> AnyView {
    let [label, icon, colour, description] = [(); 4].map(|()| RwSignal::default());
    let editor = Editor {
        console,
        kind,
        opened: RwSignal::new(None),
        label,
        icon,
        colour,
        description,
        retired: RwSignal::new(false),
        is_in_the_way: RwSignal::new(false),
        saving: Exit::current().writer(),
    };
    Exit::current().hold_while(Signal::derive(move || editor.has_typing()), UNSAVED);
    let (title, hint, add, (limit, most)) = match kind {
        ItemKind::Value => (
            text::VALUES,
            text::VALUES_HINT,
            text::ADD_VALUE,
            (text::VALUES_LIMIT, MOST_CURRENT_VALUES),
        ),
        ItemKind::Team => {
            (text::TEAMS, text::TEAMS_HINT, text::ADD_TEAM, (text::TEAMS_LIMIT, MOST_TEAMS))
        }
    };
    let rows = move |items: Vec<Item>| {
        let rows: Vec<_> =
            items.into_iter().enumerate().map(|(place, item)| editor.row(place, item)).collect();
        view! { <ul class="rows">{rows}</ul> }
    };
    let new = || Item { icon: DRAWINGS[0].0.into(), ..Item::default() };
    // An item that somebody deleted from the list while it was open here can be saved anew.
    let is_adding =
        move || editor.opened.get().is_some_and(|opened| editor.place(&opened.key).is_none());
    view! {
        <div class="sheet stack tight-stack" role="group" aria-labelledby=heading_id(kind)>
            {introduction(heading_id(kind), title, hint)}
            {keyed(move || editor.items(), rows)}
            {when(is_adding, move || editor.form())}
            <div class="row">
                <Button id=editor.opener_id(None) label=say(add) icon=icons::ADD disabled=editor.saving.busy() on_click=move || editor.open(new()) />
                <span class="caption muted">{fill(limit, &[("limit", &intl::number(most))])}</span>
            </div>
        </div>
    }
}

fn heading_id(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Value => "values",
        ItemKind::Team => "teams",
    }
}

impl Editor {
    /// Reactive.
    fn items(self) -> Vec<Item> {
        self.kind.items(&self.console.catalogue.read().programme)
    }

    /// Reactive.
    fn edit(self) -> Option<ItemEdit> {
        let opened = self.opened.get()?;
        let typed = Item {
            key: opened.key.clone(),
            translations: opened.translations.clone(),
            label: intl::nfc(&self.label.get()),
            icon: self.icon.get(),
            colour: self.colour.get(),
            description: self.description.get(),
            retired: self.retired.get(),
        };
        Some(ItemEdit { kind: self.kind, opened, typed })
    }

    /// Reactive.
    fn has_typing(self) -> bool {
        self.edit().is_some_and(|edit| edit.typed != edit.opened)
    }

    fn place(self, key: &str) -> Option<usize> {
        self.items().iter().position(|item| item.key == key)
    }

    fn opener_id(self, place: Option<usize>) -> String {
        format!(
            "{}-{}",
            heading_id(self.kind),
            place.map_or("add".into(), |place| place.to_string())
        )
    }

    fn label_id(self) -> String {
        format!("{}-label", heading_id(self.kind))
    }

    fn open(self, item: Item) {
        if self.has_typing() {
            self.is_in_the_way.set(true);
            focus(self.console.host, &self.label_id());
        } else {
            self.saving.reset();
            self.show(ItemEdit { kind: self.kind, opened: item.clone(), typed: item });
        }
    }

    fn show(self, ItemEdit { opened, typed, .. }: ItemEdit) {
        self.label.set(typed.label);
        self.icon.set(typed.icon);
        self.colour.set(typed.colour);
        self.description.set(typed.description);
        self.retired.set(typed.retired);
        self.opened.set(Some(opened));
        self.is_in_the_way.set(false);
        focus(self.console.host, &self.label_id());
    }

    fn close(self) {
        let place = self.opened.get_untracked().and_then(|opened| self.place(&opened.key));
        self.opened.set(None);
        focus(self.console.host, &self.opener_id(place));
    }

    fn submit(self) {
        let Some(edit) = self.edit() else { return };
        self.saving.run(async move {
            let outcome = self.store(&edit).await;
            let programme = self.console.programme();
            match (&outcome, self.edit()) {
                (Ok(()), latest) => {
                    announce(self.console.host, say(text::SAVED));
                    // What was typed during the save stays open, as an edit of the saved item.
                    match edit.saved(&programme).filter(|_| latest.as_ref() != Some(&edit)) {
                        Some(saved) => self.opened.set(Some(saved)),
                        None => self.close(),
                    }
                }
                (Err(_), Some(latest)) => self.show(latest.rebased(&programme)),
                (Err(_), None) => {}
            }
            outcome
        });
    }

    async fn store(self, edit: &ItemEdit) -> Fallible {
        save(self.console, edit.revision(&self.console.programme())?, self.saving).await
    }

    fn row(self, place: usize, item: Item) -> AnyView {
        let Item { key, label, description, retired, .. } = item.clone();
        let picture = (self.kind == ItemKind::Value)
            .then(|| artwork(Look::of(&self.console.programme(), &key)));
        let edit = fill(text::EDIT, &[("name", &isolate(&label))]);
        let is_open = move || self.opened.read().as_ref().is_some_and(|opened| opened.key == key);
        view! {
            <li class:retired=retired>
                <div class="summary">
                    {picture}
                    <div class="grow">
                        <p>
                            <bdi class:strong=self.kind == ItemKind::Value class:muted=retired>{label}</bdi>
                            {retired.then(|| view! { " " <span class="guest caption">{say(text::RETIRED)}</span> })}
                        </p>
                        <p class="caption muted"><bdi>{description}</bdi></p>
                    </div>
                    <Button id=self.opener_id(Some(place)) label=edit icon=icons::EDIT icon_only=true appearance=Appearance::Subtle disabled=self.saving.busy() on_click=move || self.open(item.clone()) />
                </div>
                {when(is_open, move || self.form())}
            </li>
        }
    }

    fn form(self) -> AnyView {
        let is_stored = self.opened.read().as_ref().is_some_and(|opened| !opened.key.is_empty());
        let details = (self.kind == ItemKind::Value).then(|| {
            let key = self.opened.get_untracked().map(|opened| opened.key).unwrap_or_default();
            let place = untrack(|| self.place(&key).unwrap_or_else(|| self.items().len()));
            view! {
                <TextArea label=say(text::DESCRIPTION) value=self.description limit=LONGEST_DESCRIPTION />
                {chooser(self.label, self.icon, self.colour, COLOURS[place % COLOURS.len()])}
            }
        });
        let retire = is_stored.then(|| {
            view! { <Checkbox label=say(text::RETIRE) checked=self.retired on_change=move |retired| self.retired.set(retired) /> }
        });
        view! {
            <div class="panel editor stack">
                <div class="short-field">
                    <TextInput id=self.label_id() label=say(text::NAME) value=self.label on_enter=move || self.submit() />
                </div>
                {details}
                {retire}
                {self.saving.notice()}
                {when(move || self.is_in_the_way.get(), || view! { <MessageBar tone=Tone::Warning text=say(text::FINISH_THIS_FIRST) /> })}
                <div class="row">
                    <Button label=say(text::SAVE) appearance=Appearance::Primary busy=self.saving.busy() on_click=move || self.submit() />
                    <Button label=say(CANCEL) disabled=self.saving.busy() on_click=move || self.close() />
                </div>
            </div>
        }
    }
}
