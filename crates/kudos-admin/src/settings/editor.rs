//! The form in which one value or one department is added, changed or deleted.

use copilot_host::{Phrase, fill, intl, say};
use fluent_controls::{
    Appearance, Button, Checkbox, MessageBar, TextInput, Tone, announce, focus, icons,
};
use kudos_core::editing::{Item, ItemEdit, ThreeWay};
use kudos_core::programme::EntryKeys;
use kudos_ui::Writer;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::UNSAVED;
use phrasebook::common::CANCEL;
use phrasebook::settings as text;
use ui_kit::{view, when};

use super::saving::{delete, save};
use crate::console::Console;
use crate::exit::Exit;
use crate::problem::{Fallible, Problem};

/// What one kind of entry has beside its name and its retirement.
pub trait Fields: Copy + Send + Sync + 'static {
    type Entry: Item + Send + Sync;
    /// Of the list's heading, and the start of every other id in it.
    const ID: &'static str;
    /// Why one that has kudos stays.
    const IN_USE: Phrase;

    fn is_retired(entry: &Self::Entry) -> bool;
    fn only(key: String) -> EntryKeys;
    fn show(self, entry: &Self::Entry);
    /// Reactive.
    fn typed(self, opened: &Self::Entry, label: String, retired: bool) -> Self::Entry;
    /// Reactive. Some typing can't be part of an entry, and its field says why.
    fn has_fault(self) -> bool {
        false
    }
    fn view(editor: Editor<Self>, opened: &Self::Entry) -> AnyView;
    /// Further things to do with one that is stored.
    fn actions(_: Editor<Self>, _: &Self::Entry) -> Option<AnyView> {
        None
    }
}

pub struct Editor<F: Fields> {
    pub console: Console,
    pub fields: F,
    pub label: RwSignal<String>,
    pub saving: Writer,
    /// The entry being edited, as the owner last saw it stored.
    opened: RwSignal<Option<F::Entry>>,
    retired: RwSignal<bool>,
    /// The owner has tried to do something else over unsaved typing.
    is_in_the_way: RwSignal<bool>,
    asks_to_delete: RwSignal<bool>,
}

// A derive would ask the entries to be `Copy` too.
impl<F: Fields> Copy for Editor<F> {}

impl<F: Fields> Clone for Editor<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Fields> Editor<F> {
    pub fn new(console: Console, fields: F) -> Self {
        let editor = Self {
            console,
            fields,
            label: RwSignal::default(),
            saving: Exit::current().writer(),
            opened: RwSignal::new(None),
            retired: RwSignal::default(),
            is_in_the_way: RwSignal::default(),
            asks_to_delete: RwSignal::default(),
        };
        Exit::current().hold_while(Signal::derive(move || editor.has_typing()), UNSAVED);
        editor
    }

    /// Reactive.
    pub fn entries(self) -> Vec<F::Entry> {
        F::Entry::all(&self.console.catalogue.read().programme).to_vec()
    }

    /// Reactive.
    pub fn is_open(self, key: &str) -> bool {
        self.opened.read().as_ref().is_some_and(|opened| opened.key() == key)
    }

    /// Reactive.
    pub fn place(self, key: &str) -> Option<usize> {
        let catalogue = self.console.catalogue.read();
        F::Entry::all(&catalogue.programme).iter().position(|entry| entry.key() == key)
    }

    /// The button that opens a new entry.
    pub fn adder(self, label: Phrase, new: fn() -> F::Entry) -> AnyView {
        view! { <Button id=Self::opener_id(None) label=say(label) icon=icons::ADD disabled=self.saving.busy() on_click=move || self.open(new()) /> }
    }

    /// Its form. An entry that somebody deleted while it was open here can be saved anew.
    pub fn addition(self) -> AnyView {
        let is_adding =
            move || self.opened.get().is_some_and(|opened| self.place(opened.key()).is_none());
        when(is_adding, move || self.form())
    }

    /// A row of the list: `summary`, the button that opens the entry, and its form.
    pub fn row(self, entry: F::Entry, summary: AnyView) -> AnyView {
        let (key, is_retired) = (entry.key().to_owned(), F::is_retired(&entry));
        let id = Self::opener_id(self.place(&key));
        let edit = fill(text::EDIT, &[("name", &isolate(entry.label()))]);
        view! {
            <li class:retired=is_retired>
                <div class="summary">
                    {summary}
                    <Button id label=edit icon=icons::EDIT icon_only=true appearance=Appearance::Subtle disabled=self.saving.busy() on_click=move || self.open(entry.clone()) />
                </div>
                {when(move || self.is_open(&key), move || self.form())}
            </li>
        }
    }

    /// Whether the form may give way to something else. If not, it says so.
    pub fn may_leave(self) -> bool {
        let has_typing = self.has_typing();
        if has_typing {
            self.is_in_the_way.set(true);
            focus(self.console.host, &Self::label_id());
        }
        !has_typing
    }

    /// The focus goes to the entry with this key, or else to the button that adds one.
    pub fn close_onto(self, key: &str) {
        self.opened.set(None);
        // The entry's row may be filtered out.
        focus(self.console.host, &Self::opener_id(None));
        focus(self.console.host, &Self::opener_id(self.place(key)));
    }

    /// Shows the open entry as it is stored now, under what was typed.
    pub fn catch_up(self) {
        if let Some(edit) = self.edit() {
            self.show(edit.rebased(&self.console.programme()));
        }
    }

    /// Reactive.
    fn edit(self) -> Option<ItemEdit<F::Entry>> {
        let opened = self.opened.get()?;
        let typed = self.fields.typed(&opened, intl::nfc(&self.label.get()), self.retired.get());
        Some(ItemEdit { opened, typed })
    }

    /// Reactive.
    fn has_typing(self) -> bool {
        self.edit().is_some_and(|edit| edit.typed != edit.opened || self.fields.has_fault())
    }

    fn opener_id(place: Option<usize>) -> String {
        format!("{}-{}", F::ID, place.map_or("add".into(), |place| place.to_string()))
    }

    fn label_id() -> String {
        format!("{}-label", F::ID)
    }

    fn open(self, entry: F::Entry) {
        if self.may_leave() {
            self.saving.reset();
            self.show(ItemEdit { opened: entry.clone(), typed: entry });
        }
    }

    fn show(self, ItemEdit { opened, typed }: ItemEdit<F::Entry>) {
        self.label.set(typed.label().into());
        self.retired.set(F::is_retired(&typed));
        self.fields.show(&typed);
        self.opened.set(Some(opened));
        self.is_in_the_way.set(false);
        self.asks_to_delete.set(false);
        focus(self.console.host, &Self::label_id());
    }

    fn close(self) {
        if let Some(opened) = self.opened.get_untracked() {
            self.close_onto(opened.key());
        }
    }

    pub fn submit(self) {
        let Some(edit) = self.edit() else { return };
        self.saving.run(async move {
            if self.fields.has_fault() {
                return Err(text::MEND_FIELD.into());
            }
            let outcome = self.store(&edit).await;
            if outcome.is_err() {
                self.catch_up();
                return outcome;
            }
            announce(self.console.host, say(text::SAVED));
            // What was typed during the save stays open, as an edit of the saved entry.
            match edit
                .saved(&self.console.programme())
                .filter(|_| self.edit().as_ref() != Some(&edit))
            {
                Some(saved) => self.opened.set(Some(saved)),
                None => self.close(),
            }
            Ok(())
        });
    }

    async fn store(self, edit: &ItemEdit<F::Entry>) -> Fallible {
        save(self.console, edit.revision(&self.console.programme())?, self.saving).await
    }

    fn delete(self) {
        let Some(opened) = self.opened.get_untracked() else { return };
        self.saving.run(async move {
            let wanted = F::only(opened.key().into());
            if delete(self.console, &wanted, self.saving).await? != wanted {
                self.catch_up();
                return Err(Problem::from(F::IN_USE));
            }
            announce(self.console.host, &fill(text::DELETED, &[("name", opened.label())]));
            self.close();
            Ok(())
        });
    }

    fn question(self) -> AnyView {
        let name = self.opened.get_untracked().map(|opened| isolate(opened.label()));
        let question = fill(text::DELETE_QUESTION, &[("name", &name.unwrap_or_default())]);
        let id = format!("{}-question", F::ID);
        focus(self.console.host, &id);
        let keep = move || {
            self.asks_to_delete.set(false);
            focus(self.console.host, &Self::label_id());
        };
        view! {
            <MessageBar id tone=Tone::Warning text=question>
                <Button label=say(text::DELETE) small=true busy=self.saving.busy() on_click=move || self.delete() />
                <Button label=say(text::KEEP) small=true disabled=self.saving.busy() on_click=keep />
            </MessageBar>
        }
    }

    fn form(self) -> Option<AnyView> {
        let opened = self.opened.get_untracked()?;
        let is_stored = !opened.key().is_empty();
        let retire = is_stored.then(|| {
            view! { <Checkbox label=say(text::RETIRE) checked=self.retired on_change=move |retired| self.retired.set(retired) /> }
        });
        let delete = is_stored.then(|| {
            view! { <Button label=say(text::DELETE_ASKING) icon=icons::DELETE appearance=Appearance::Subtle disabled=self.saving.busy() on_click=move || self.asks_to_delete.set(true) /> }
        });
        Some(view! {
            <div class="panel editor stack">
                <div class="short-field">
                    <TextInput id=Self::label_id() label=say(text::NAME) value=self.label on_enter=move || self.submit() />
                </div>
                {F::view(self, &opened)}
                {retire}
                {F::actions(self, &opened).filter(|_| is_stored)}
                {self.saving.notice()}
                {when(move || self.is_in_the_way.get(), || view! { <MessageBar tone=Tone::Warning text=say(text::FINISH_THIS_FIRST) /> })}
                {when(move || self.asks_to_delete.get(), move || self.question())}
                <div class="row">
                    <Button label=say(text::SAVE) appearance=Appearance::Primary busy=self.saving.busy() on_click=move || self.submit() />
                    <Button label=say(CANCEL) disabled=self.saving.busy() on_click=move || self.close() />
                    {delete}
                </div>
            </div>
        })
    }
}

/// An entry's name, and whether it is retired.
pub fn name_line(label: String, is_retired: bool, is_strong: bool) -> AnyView {
    view! {
        <p>
            <bdi class:strong=is_strong class:muted=is_retired>{label}</bdi>
            {is_retired.then(|| view! { " " <span class="guest caption">{say(text::RETIRED)}</span> })}
        </p>
    }
}
