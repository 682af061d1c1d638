//! A choice among many, which a few letters narrow. Focus stays in the input, which names the
//! highlighted option.

use copilot_host::{Host, plural};
use fluent_controls::{Choice, Icon, icons, is_composing, live, prefill, use_field_styles};
use kudos_core::order::in_order_of;
use kudos_core::type_ahead::rank;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use leptos::wasm_bindgen::JsCast;
use leptos::web_sys::{Element, HtmlElement, HtmlInputElement};
use phrasebook::common::CHOICES;
use ui_kit::{effect, maybe, stylesheet, use_styles, view};

/// Up to this many fit a phone's screen, and the browser's own select serves them better.
pub const LONGEST_PLAIN_LIST: usize = 20;
const PAGE: usize = 7;

#[derive(Clone, Copy)]
struct State {
    choices: StoredValue<Vec<Choice>>,
    /// The place of the chosen one.
    chosen: Memo<Option<usize>>,
    text: RwSignal<String>,
    /// The text is the user's, and no choice's label.
    is_typed: RwSignal<bool>,
    /// The places of the choices on offer. `None` while closed.
    offered: RwSignal<Option<Vec<usize>>>,
    /// A place among the choices.
    highlighted: RwSignal<Option<usize>>,
    on_change: Callback<String>,
}

/// A choice's description stands beside it, and finds it too.
#[component]
pub fn TypeAhead(
    #[prop(into)] label: String,
    choices: Vec<Choice>,
    /// The key of the chosen one.
    #[prop(into)]
    value: TextProp,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    use_field_styles();
    use_styles(stylesheet!("type_ahead.css"));
    let choices = StoredValue::new(choices);
    let chosen = Memo::new(move |_| {
        let key = value.get();
        choices.read_value().iter().position(|choice| *choice.key == *key)
    });
    let state = State {
        choices,
        chosen,
        text: RwSignal::default(),
        is_typed: RwSignal::default(),
        offered: RwSignal::default(),
        highlighted: RwSignal::default(),
        on_change,
    };
    effect(move || {
        if !state.is_typed.get() {
            let label = chosen.get().map(|place| choices.read_value()[place].label.clone());
            state.text.set(label.unwrap_or_default());
        }
    });

    let (id, list_label) = (StoredValue::new(Host::current().unique_id()), label.clone());
    let part_id = move |part: &dyn std::fmt::Display| format!("{}-{part}", id.read_value());
    let options = move || state.offered.get().filter(|places| !places.is_empty());
    let list = move |places: Vec<usize>| {
        let options: Vec<_> =
            places.into_iter().map(|place| state.option(place, part_id(&place))).collect();
        view! {
            <ul role="listbox" tabindex="-1" id=part_id(&"list") aria-label=list_label.clone() on:mousedown=|event| event.prevent_default() use:follow_highlight=state>
                {options}
            </ul>
        }
    };
    let status = TextProp::from(move || {
        let found = state.offered.read().as_ref().map(Vec::len).filter(|_| state.is_typed.get());
        found.map(|count| plural(CHOICES, count, &[])).unwrap_or_default()
    });
    let finds_nothing = move || state.offered.read().as_ref().is_some_and(Vec::is_empty);
    view! {
        <div class="field type-ahead">
            <label for=id.get_value()>{label}</label>
            <div class="input">
                <input
                    id=id.get_value()
                    role="combobox"
                    dir="auto"
                    autocomplete="off"
                    spellcheck="false"
                    aria-autocomplete="list"
                    disabled=move || disabled.get().then_some("")
                    aria-expanded=move || if options().is_some() { "true" } else { "false" }
                    aria-controls=move || options().map(|_| part_id(&"list"))
                    aria-activedescendant=move || state.highlighted.get().map(|place| part_id(&place))
                    on:input=move |event| state.type_in(event_target_value(&event))
                    on:keydown=move |event| state.press(&event)
                    on:click=move |event| state.click(&event_target(&event))
                    on:blur=move |_| state.close()
                    use:prefill=state.text
                />
                <Icon glyph=icons::CHEVRON_DOWN />
            </div>
            {maybe(options, list)}
            <p role="status" class=move || if finds_nothing() { "nothing muted" } else { "visually-hidden" }>{live(status)}</p>
        </div>
    }
}

impl State {
    fn open(self) {
        self.offered.set(Some((0..self.choices.read_value().len()).collect()));
        self.highlighted.set(self.chosen.get_untracked().or(Some(0)));
    }

    /// What was typed and not picked gives way to the choice that stands.
    fn close(self) {
        self.offered.set(None);
        self.highlighted.set(None);
        self.is_typed.set(false);
    }

    fn click(self, input: &HtmlInputElement) {
        if self.offered.read_untracked().is_none() {
            input.select();
            self.open();
        } else if !self.is_typed.get_untracked() {
            self.close();
        }
    }

    fn type_in(self, typed: String) {
        let choices = self.choices.read_value();
        let ranked = choices.iter().enumerate().filter_map(|(place, choice)| {
            Some((rank(&typed, &choice.label, &choice.description)?, place))
        });
        let places: Vec<_> =
            in_order_of(ranked, |(rank, _)| *rank).iter().map(|(_, place)| *place).collect();
        self.highlighted.set(places.first().copied());
        self.offered.set(Some(places));
        self.is_typed.set(true);
        self.text.set(typed);
    }

    fn press(self, event: &KeyboardEvent) {
        if is_composing(event) {
            return;
        }
        let (key, offered) = (event.key(), self.offered.get_untracked());
        let highlighted = self.highlighted.get_untracked();
        let step = |places: &[usize], by: isize| {
            let at = places.iter().position(|place| Some(*place) == highlighted).unwrap_or(0);
            self.highlighted
                .set(places.get(at.saturating_add_signed(by)).or(places.last()).copied());
        };
        match (key.as_str(), offered) {
            ("ArrowDown" | "ArrowUp", None) => self.open(),
            ("ArrowDown", Some(places)) => step(&places, 1),
            ("ArrowUp", Some(places)) => step(&places, -1),
            ("PageDown", Some(places)) => step(&places, PAGE as isize),
            ("PageUp", Some(places)) => step(&places, -(PAGE as isize)),
            // A SharePoint page may have a form around the component, so Enter is always taken.
            ("Enter", _) => highlighted.into_iter().for_each(|place| self.pick(place)),
            ("Tab", Some(_)) => return highlighted.into_iter().for_each(|place| self.pick(place)),
            ("Escape", Some(_)) => {
                event.stop_propagation();
                self.close();
            }
            // The next word replaces the label of the choice that stands.
            (letter, _) if letter.chars().count() == 1 && !self.is_typed.get_untracked() => {
                return event_target::<HtmlInputElement>(event).select();
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn pick(self, place: usize) {
        self.close();
        if self.chosen.get_untracked() != Some(place) {
            let key = self.choices.read_value()[place].key.clone();
            self.on_change.run(key);
        }
    }

    fn option(self, place: usize, id: String) -> AnyView {
        let Choice { label, description, .. } = self.choices.read_value()[place].clone();
        let is_highlighted =
            move || if self.highlighted.get() == Some(place) { "true" } else { "false" };
        view! {
            <li role="option" id=id aria-selected=is_highlighted on:click=move |_| self.pick(place)>
                <bdi>{label}</bdi>
                " "
                <bdi class="caption muted">{description}</bdi>
            </li>
        }
    }
}

/// A directive that scrolls the list, and never the page, to its highlighted option.
fn follow_highlight(list: Element, state: State) {
    effect(move || {
        let (highlighted, offered) = (state.highlighted.get(), state.offered.get_untracked());
        let at = offered.unwrap_or_default().iter().position(|place| Some(*place) == highlighted);
        let option =
            at.and_then(|at| list.query_selector(&format!("li:nth-child({})", at + 1)).ok()?);
        if let Some(option) = option.map(JsCast::unchecked_into::<HtmlElement>) {
            let lowest = option.offset_top() + option.offset_height() - list.client_height();
            list.set_scroll_top(list.scroll_top().min(option.offset_top()).max(lowest));
        }
    });
}
