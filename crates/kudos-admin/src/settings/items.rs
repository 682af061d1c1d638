//! The list of values and the list of departments, which are edited alike.

use copilot_host::{Phrase, fill, intl, say};
use fluent_controls::{
    Appearance, Button, Checkbox, Choice, Icon, RadioChips, TextArea, TextInput, announce, focus,
    icons,
};
use kudos_core::editing::{
    LONGEST_DESCRIPTION, MOST_CURRENT_VALUES, MOST_TEAMS, checked_team, with_value,
};
use kudos_core::programme::{CompanyValue, Programme, Team};
use kudos_m365::admin::catalogue::Change;
use kudos_ui::kudos_view::{VALUE_ICONS, value_icon};
use kudos_ui::text::{CANCEL, isolate};
use leptos::prelude::*;
use ui_kit::{Task, keyed, view, when};

use super::saving::save;
use super::text;
use crate::console::Console;
use crate::parts::{failure, introduction};
use crate::problem::Fallible;

/// A department is one of these with no icon and no description. A new one has no key yet.
type Item = CompanyValue;

/// In the order of [`VALUE_ICONS`].
const ICON_NAMES: [Phrase; VALUE_ICONS.len()] = [
    text::STAR,
    text::PEOPLE,
    text::TARGET,
    text::LIGHTBULB,
    text::ROCKET,
    text::HEART,
    text::TROPHY,
    text::HANDSHAKE,
    text::SHIELD,
    text::LEAF,
    text::BOOK,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Values,
    Teams,
}

#[derive(Clone, Copy)]
struct Editor {
    console: Console,
    kind: Kind,
    /// The item being edited, as the owner last saw it stored.
    opened: RwSignal<Option<Item>>,
    label: RwSignal<String>,
    icon: RwSignal<String>,
    description: RwSignal<String>,
    retired: RwSignal<bool>,
    saving: Task,
}

pub fn item_list(console: Console, kind: Kind) -> AnyView {
    let [label, icon, description] = [(); 3].map(|()| RwSignal::default());
    let editor = Editor {
        console,
        kind,
        opened: RwSignal::new(None),
        label,
        icon,
        description,
        retired: RwSignal::new(false),
        saving: Task::default(),
    };
    let (title, hint, add, (limit, most)) = match kind {
        Kind::Values => (
            text::VALUES,
            text::VALUES_HINT,
            text::ADD_VALUE,
            (text::VALUES_LIMIT, MOST_CURRENT_VALUES),
        ),
        Kind::Teams => {
            (text::TEAMS, text::TEAMS_HINT, text::ADD_TEAM, (text::TEAMS_LIMIT, MOST_TEAMS))
        }
    };
    let rows = move |items: Vec<Item>| {
        let rows: Vec<_> =
            items.into_iter().enumerate().map(|(place, item)| editor.row(place, item)).collect();
        view! { <ul class="rows">{rows}</ul> }
    };
    let new = move || item("", "", false, VALUE_ICONS[0].0);
    // An item that somebody deleted from the list while it was open here can be saved anew.
    let is_adding =
        move || editor.opened.get().is_some_and(|opened| editor.place(&opened.key).is_none());
    view! {
        <div class="sheet stack tight-stack" role="group" aria-labelledby=kind.name()>
            {introduction(kind.name(), title, hint)}
            {keyed(move || editor.items(), rows)}
            {when(is_adding, move || editor.form())}
            <div class="row">
                <Button id=editor.opener_id(None) label=say(add) icon=icons::ADD disabled=editor.saving.busy() on_click=move || editor.open(new()) />
                <span class="caption muted">{fill(limit, &[("limit", &intl::number(most))])}</span>
            </div>
        </div>
    }
}

fn item(key: &str, label: &str, retired: bool, icon: &str) -> Item {
    Item {
        key: key.into(),
        label: label.into(),
        icon: icon.into(),
        description: String::new(),
        retired,
    }
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Values => "values",
            Self::Teams => "teams",
        }
    }

    fn change(self, programme: &Programme, item: Item) -> Fallible<Change> {
        Ok(match self {
            Self::Values => Change::Settings(with_value(&programme.settings, &item)?),
            Self::Teams => {
                let team = Team { key: item.key, label: item.label, retired: item.retired };
                Change::Team(checked_team(&programme.teams, &team)?)
            }
        })
    }
}

impl Editor {
    /// Reactive.
    fn items(self) -> Vec<Item> {
        let programme = &self.console.catalogue.read().programme;
        match self.kind {
            Kind::Values => programme.settings.values.clone(),
            Kind::Teams => programme
                .teams
                .iter()
                .map(|team| item(&team.key, &team.label, team.retired, ""))
                .collect(),
        }
    }

    fn place(self, key: &str) -> Option<usize> {
        self.items().iter().position(|item| item.key == key)
    }

    fn opener_id(self, place: Option<usize>) -> String {
        format!("{}-{}", self.kind.name(), place.map_or("add".into(), |place| place.to_string()))
    }

    fn label_id(self) -> String {
        format!("{}-label", self.kind.name())
    }

    fn open(self, item: Item) {
        self.saving.cancel();
        self.label.set(item.label.clone());
        self.icon.set(item.icon.clone());
        self.description.set(item.description.clone());
        self.retired.set(item.retired);
        self.opened.set(Some(item));
        focus(self.console.host, &self.label_id());
    }

    fn close(self) {
        let place = self.opened.get_untracked().and_then(|opened| self.place(&opened.key));
        self.opened.set(None);
        focus(self.console.host, &self.opener_id(place));
    }

    fn submit(self) {
        let Some(opened) = self.opened.get().filter(|_| !self.saving.is_running()) else { return };
        let edited = Item {
            key: opened.key.clone(),
            label: intl::nfc(&self.label.get()),
            icon: self.icon.get(),
            description: self.description.get(),
            retired: self.retired.get(),
        };
        let stored = move |key: &str| self.items().into_iter().find(|item| item.key == key);
        self.saving.attempt(async move {
            let outcome = async {
                // Saving something else may have brought in another owner's change to this item.
                if stored(&opened.key).is_some_and(|stored| stored != opened) {
                    return Err(text::CHANGED_MEANWHILE.into());
                }
                save(self.console, self.kind.change(&self.console.programme(), edited)?).await
            };
            let outcome = outcome.await;
            if outcome.is_ok() {
                announce(self.console.host, say(text::SAVED));
                self.close();
            } else {
                self.opened.set(Some(stored(&opened.key).unwrap_or(opened)));
                focus(self.console.host, &self.label_id());
            }
            outcome
        });
    }

    fn row(self, place: usize, item: Item) -> AnyView {
        let Item { key, label, icon, description, retired } = item.clone();
        let edit = fill(text::EDIT, &[("name", &isolate(&label))]);
        let is_open = move || self.opened.read().as_ref().is_some_and(|opened| opened.key == key);
        view! {
            <li class:retired=retired>
                <div class="summary">
                    {(self.kind == Kind::Values).then(|| view! { <span class="tile"><Icon glyph=value_icon(&icon) /></span> })}
                    <div class="grow">
                        <p>
                            <bdi class:strong=self.kind == Kind::Values class:muted=retired>{label}</bdi>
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
        let details = (self.kind == Kind::Values).then(|| {
            let icons = VALUE_ICONS.iter().zip(ICON_NAMES);
            let choices: Vec<_> = icons.map(|((key, glyph), name)| Choice { icon: Some(*glyph), ..Choice::new(key, say(name)) }).collect();
            view! {
                <TextArea label=say(text::DESCRIPTION) value=self.description limit=LONGEST_DESCRIPTION />
                <RadioChips label=say(text::ICON) choices value=move || self.icon.get() on_change=move |icon| self.icon.set(icon) />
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
                {failure(self.saving)}
                <div class="row">
                    <Button label=say(text::SAVE) appearance=Appearance::Primary busy=self.saving.busy() on_click=move || self.submit() />
                    <Button label=say(CANCEL) disabled=self.saving.busy() on_click=move || self.close() />
                </div>
            </div>
        }
    }
}
