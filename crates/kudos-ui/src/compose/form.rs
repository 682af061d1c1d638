//! The compose card before it is sent.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, say};
use fluent_controls::{
    Appearance, Button, Checkbox, Choice, Glyph, Icon, MessageBar, RadioChips, Skeleton, TextArea,
    Tone, icons, live,
};
use kudos_core::arguments::Unknown;
use kudos_core::compose::{Compose, Edit, Event, Place, Stage};
use kudos_core::draft::{LONGEST_MESSAGE, MOST_RECIPIENTS};
use kudos_core::kudos::Kudos;
use kudos_core::programme::{Programme, Settings};
use leptos::prelude::*;
use phrasebook::common::MESSAGE;
use phrasebook::compose as text;
use ui_kit::{keyed, maybe, view, when};

use super::composer::{Composer, element_id};
use super::improve::{ImproveButton, ImprovePanel};
use super::problem::{notice, problem_notice};
use super::recipients::Recipients;
use crate::kudos_view::value_icon;
use crate::naming::{addressees, isolate, names};
use crate::trouble::explain_unknown;

#[component]
pub fn Form(composer: Composer) -> impl IntoView {
    let is_locked = Signal::derive(move || !composer.state().is_editable());
    let is_private = Signal::derive(move || composer.state().draft.is_private);
    let programme = move || composer.state().known.programme.clone();
    view! {
        {notice(Tone::Warning, move || unused_arguments(&composer.state()))}
        <Recipients composer is_locked />
        <TextArea
            id=element_id(Place::Message)
            label=say(MESSAGE)
            placeholder=say(text::MESSAGE_HINT)
            value=composer.message
            limit=LONGEST_MESSAGE
            read_only=is_locked
        />
        // Above the values, so that it stays in place when it hides them.
        <Checkbox label=say(text::PRIVATE) checked=is_private disabled=is_locked on_change=move |is_private| composer.edit(Edit::Private(is_private)) />
        {when(move || programme().is_none() && composer.session.trouble.get().is_none(), || view! { <Skeleton /> })}
        {maybe(
            move || programme().filter(|_| !is_private.get()),
            move |programme| values(composer, &programme, is_locked),
        )}
        {readers(composer, is_private)}
        {keyed(
            move || composer.state().stage == Stage::Superseded,
            move |is_superseded| if is_superseded { take_back(composer) } else { actions(composer) },
        )}
    }
}

fn unused_arguments(Compose { draft, known, .. }: &Compose) -> Option<String> {
    let mut sentences = Vec::new();
    if !known.left_out.is_empty() {
        let (limit, names) = (intl::number(MOST_RECIPIENTS), names(&mut known.left_out.iter()));
        sentences.push(fill(text::LEFT_OUT, &[("limit", &limit), ("names", &names)]));
    }
    if let Some(programme) = known.programme.as_ref().filter(|_| !draft.is_private) {
        let value = draft.unknown_value(programme).cloned().map(Unknown::Value);
        let team = draft.unknown_team(programme).cloned().map(Unknown::Team);
        sentences.extend([value, team].iter().flatten().map(explain_unknown));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn values(composer: Composer, programme: &Programme, is_locked: Signal<bool>) -> Option<AnyView> {
    let current = programme.settings.values.iter().filter(|value| !value.retired);
    let mut choices: Vec<_> = current
        .map(|value| Choice {
            icon: Some(value_icon(&value.icon)),
            description: value.description_in(programme.language).into(),
            ..Choice::new(&value.key, value.label_in(programme.language))
        })
        .collect();
    let chosen = move || {
        let Compose { draft, known, .. } = &*composer.state();
        match known.programme.as_ref().map_or("", |programme| draft.value_key(programme)) {
            // "None" is ticked only where the user has said so.
            "" if draft.value.as_deref() == Some("") => NO_VALUE.to_owned(),
            key => key.to_owned(),
        }
    };
    let choose = move |key: String| {
        composer.edit(Edit::Value(if key == NO_VALUE { String::new() } else { key }))
    };
    // A chip's tooltip is no use without a mouse.
    let meaning = move || {
        let Compose { draft, known, .. } = &*composer.state();
        let meaning = known
            .programme
            .as_ref()
            .and_then(|it| Some(it.value(draft.value_key(it))?.description_in(it.language)));
        meaning.unwrap_or_default().to_owned()
    };
    (!choices.is_empty()).then(|| {
        choices.push(Choice::new(NO_VALUE, say(text::NO_VALUE)));
        view! {
            <div class="stack choices">
                <RadioChips label=say(text::VALUE) choices value=chosen on_change=choose disabled=is_locked />
                <p class="meaning muted" dir="auto" role="status">{live(TextProp::from(meaning))}</p>
            </div>
        }
    })
}

/// Who will see the words.
fn readers(composer: Composer, is_private: Signal<bool>) -> AnyView {
    let on_wall = move || {
        let settings =
            &composer.state().known.programme.clone().filter(|_| !is_private.get())?.settings;
        Some(if composer.session.is_demo {
            say(text::AUDIENCE_DEMO).to_owned()
        } else {
            audience(settings)
        })
    };
    let notice = move || {
        let state = composer.state();
        let names = names(&mut state.to_be_told().map(|person| &person.name));
        (!names.is_empty()).then(|| fill(text::WILL_TELL, &[("names", &names)]))
    };
    let in_chat = move || {
        let phrase = if composer.state().leaves_posting_to_user() {
            text::PRIVATE_BY_LINK
        } else {
            text::PRIVATE_BY_POST
        };
        is_private.get().then(|| say(phrase).to_owned())
    };
    view! {
        <div class="stack readers">
            {note(icons::EYE, Box::new(on_wall))}
            {note(icons::CHAT, Box::new(notice))}
            {note(icons::LOCK_CLOSED, Box::new(in_chat))}
        </div>
    }
}

fn note(glyph: Glyph, text: Box<dyn Fn() -> Option<String>>) -> AnyView {
    maybe(text, move |text| view! { <p class="note caption muted"><Icon glyph />{text}</p> })
}

/// No value's key has a space in it.
const NO_VALUE: &str = "no value";

fn audience(Settings { audience, other_readers, .. }: &Settings) -> String {
    if other_readers.is_empty() {
        return fill(text::AUDIENCE, &[("audience", &isolate(audience))]);
    }
    fill(
        text::WIDER_AUDIENCE,
        &[("readers", &names(&mut std::iter::once(audience).chain(other_readers)))],
    )
}

fn actions(composer: Composer) -> AnyView {
    let is_panel_open = RwSignal::new(false);
    let label = move || {
        let state = composer.state();
        say(match state.draft.is_private {
            true if state.leaves_posting_to_user() => text::CONTINUE_IN_TEAMS,
            true => text::SEND_PRIVATELY,
            false if state.known.reminders.is_empty() => text::SEND,
            false => text::SEND_AGAIN,
        })
    };
    let cannot_send = move || !composer.state().can_send() && !composer.state().is_writing();
    view! {
        {maybe(move || reminder(&composer.state()), |text| view! { <MessageBar id=element_id(Place::Reminder) tone=Tone::Warning text /> })}
        {notice(Tone::Info, move || composer.state().known.has_left_notice.then(|| say(text::NOTICE_STAYED).to_owned()))}
        {problem_notice(composer)}
        <div class="row sending">
            <Button
                label
                icon=icons::SEND
                appearance=Appearance::Primary
                disabled=Signal::derive(cannot_send)
                busy=Signal::derive(move || composer.state().is_writing())
                on_click=move || composer.send()
            />
            <ImproveButton composer is_panel_open />
        </div>
        {when(move || is_panel_open.get(), move || view! { <ImprovePanel composer /> })}
    }
}

fn reminder(state: &Compose) -> Option<String> {
    let (known, programme) = (&state.known, state.known.programme.as_ref()?);
    let sentence = |kudos: &Kudos| {
        let date = intl::date(kudos.created.0, DateStyle::Day, None);
        let (name, message) = (isolate(kudos.addressee(programme)), isolate(&kudos.message));
        fill(text::THANKED_LATELY, &[("name", &name), ("date", &date), ("message", &message)])
    };
    let mut sentences: Vec<_> = known.reminders.iter().map(sentence).collect();
    if let Some(card) = &known.sent_earlier
        && known.reminders.iter().all(|kudos| kudos.card != card.first().card)
    {
        let names = addressees(card, programme);
        sentences.insert(0, fill(text::SENT_FROM_THIS_CARD, &[("names", &names)]));
    }
    if state.thanked_privately().next().is_some() {
        let names = names(&mut state.thanked_privately().map(|person| &person.name));
        sentences.push(fill(text::THANKED_PRIVATELY, &[("names", &names)]));
    }
    (!sentences.is_empty()).then(|| sentences.join("\n"))
}

fn take_back(composer: Composer) -> AnyView {
    view! {
        <MessageBar id=element_id(Place::Superseded) title=say(text::SUPERSEDED_TITLE) text=say(text::SUPERSEDED)>
            <Button label=say(text::TAKE_BACK) icon=icons::ARROW_UNDO small=true on_click=move || composer.dispatch(Event::TakeBack) />
        </MessageBar>
    }
}
