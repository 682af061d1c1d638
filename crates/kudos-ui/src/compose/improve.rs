//! Asking Copilot for better words.

use copilot_host::{Phrase, SendState, Surface, Turn, fill, intl, say};
use fluent_controls::{Appearance, Button, TextInput, focus, icons};
use kudos_core::draft::{Draft, DraftProblem};
use kudos_core::programme::Programme;
use leptos::prelude::*;
use ui_kit::{view, when};

use super::composer::carry_team;
use super::sending::describe;
use super::{Composer, text};
use crate::trouble::FollowUpTrouble;

const PANEL_ID: &str = "improve";
const LONGEST_WISH: usize = 400;

/// Each button, and what it asks the model for.
const WISHES: [(Phrase, &str); 3] = [
    (text::SHORTER, "Make it shorter."),
    (text::WARMER, "Make it warmer."),
    (
        text::MORE_SPECIFIC,
        "Make it more specific, using only what I have said in this conversation.",
    ),
];

#[component]
pub fn ImproveButton(composer: Composer, improving: RwSignal<bool>) -> impl IntoView {
    let host = composer.session.host;
    let toggle = move || {
        improving.update(|open| *open = !*open);
        focus(host, PANEL_ID);
    };
    when(
        move || {
            host.surface() == Surface::Copilot
                && (composer.is_writing() || !composer.parts.get().attempted)
        },
        move || {
            view! {
                <Button label=say(text::IMPROVE) icon=icons::SPARKLE appearance=Appearance::Subtle disabled=Signal::derive(move || !composer.can_improve()) on_click=toggle />
            }
        },
    )
}

#[component]
pub fn ImprovePanel(composer: Composer) -> impl IntoView {
    let own_words = RwSignal::new(String::new());
    let disabled = Signal::derive(move || {
        !composer.can_improve() || composer.follow_up.state() == SendState::Sending
    });
    let is_too_long = move || own_words.get().chars().count() > LONGEST_WISH;
    let cannot_ask = Signal::derive(move || {
        disabled.get() || is_too_long() || own_words.get().trim().is_empty()
    });
    let ask = move || {
        if !cannot_ask.get() {
            composer.improve(own_words.get().trim());
        }
    };
    let problem = move || match is_too_long() {
        true => fill(text::TOO_LONG, &[("limit", &intl::number(LONGEST_WISH))]),
        false => String::new(),
    };
    let wishes = WISHES.map(|(label, wish)| {
        view! { <Button label=say(label) small=true disabled on_click=move || composer.improve(wish) /> }
    });
    view! {
        <div class="panel stack" role="group" aria-label=say(text::IMPROVE) id=PANEL_ID tabindex="-1">
            <div class="row">{Vec::from(wishes)}</div>
            <div class="row wish">
                <TextInput label=say(text::OWN_WORDS) hide_label=true placeholder=say(text::OWN_WORDS) value=own_words problem on_enter=ask />
                <Button label=say(text::ASK_COPILOT) disabled=cannot_ask on_click=ask />
            </div>
            <FollowUpTrouble follow_up=composer.follow_up />
        </div>
    }
}

impl Composer {
    /// Once a send has begun, rows may exist, and "this draft was not sent" could be untrue.
    fn can_improve(self) -> bool {
        self.session.programme().is_some()
            && !self.resolving.is_running()
            && !self.is_writing()
            && !self.parts.with(|draft| draft.attempted)
    }

    fn improve(self, wish: &str) {
        let (Some(programme), draft) = (self.session.programme(), self.draft()) else { return };
        // Without a recipient, the next tool call would open the launcher.
        if draft.recipients.is_empty() && draft.unresolved.is_empty() {
            return self.problem.set(describe(&DraftProblem::NoRecipient));
        }
        let team = shared_team(&draft, &programme);
        if team.is_none() {
            for recipient in &draft.recipients {
                carry_team(&recipient.person, recipient.team_key(&programme));
            }
        }
        self.follow_up.send(&request(&draft, &programme, team, wish));
    }
}

fn shared_team<'a>(draft: &'a Draft, programme: &'a Programme) -> Option<&'a str> {
    let mut teams = draft.recipients.iter().map(|recipient| recipient.team_key(programme));
    teams.next().filter(|first| {
        !first.is_empty() && draft.unresolved.is_empty() && teams.all(|team| team == *first)
    })
}

fn request(draft: &Draft, programme: &Programme, team: Option<&str>, wish: &str) -> String {
    let addresses = draft.recipients.iter().map(|recipient| recipient.person.address());
    let people: Vec<_> = addresses.chain(draft.unresolved.iter().map(String::as_str)).collect();
    let mut turn = Turn::new("Improve my kudos").quote("To", &people.join("\n"));
    if !draft.value.is_empty() {
        turn = turn.quote("Value", programme.value_label(&draft.value));
    }
    if let Some(team) = team {
        turn = turn.quote("Team", programme.team_label(team));
    }
    turn.quote("Draft", &draft.message)
        .quote("Please", wish)
        .finish("Show a new kudos card with the same people, value and team, and the improved message. I have not sent it.")
}
