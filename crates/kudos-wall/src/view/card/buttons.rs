//! The row of buttons at a card's foot.

use copilot_host::{Phrase, say};
use fluent_controls::{Appearance, Button, Glyph, announce, focus, icons};
use kudos_core::keys::CardKey;
use kudos_core::kudos::{Card, Member};
use kudos_core::leavers::has_only_leavers;
use kudos_core::ledger::Among;
use kudos_core::respond;
use kudos_core::thanks::open_to_thanks;
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view};

use super::actions::{CardActions, set_hidden};
use crate::model::Panel;
use crate::view::copying::Copying;

pub fn buttons(actions: CardActions, card: &Card, viewer: &Member, copying: Copying) -> AnyView {
    let (wall, row) = (actions.wall, card.first());
    let is_upgraded = wall.programme().is_some_and(|programme| programme.is_upgraded);
    let thanks = open_to_thanks(card, viewer.id)
        .map(|(key, _)| thanks(actions, card, key.clone(), viewer.clone()));
    let reply = (is_upgraded && row.card.is_some()).then(|| {
        view! { <Button id=actions.id("reply") label=say(text::REPLY) icon=icons::ARROW_REPLY small=true appearance=Appearance::Subtle on_click=move || actions.open(Panel::Reply) /> }
    });
    let link = wall.app.session.link_to(card).map(|link| {
        icon_button(actions.id("link"), text::COPY_LINK, icons::LINK, move || {
            copying.copy(link.clone())
        })
    });
    let hiding = (is_upgraded && card.rows().iter().any(|row| row.is_to(viewer.id)))
        .then(|| hiding(actions));
    let (label, icon, panel) = match row.giver.id == viewer.id {
        true => (text::WITHDRAW, icons::DELETE, Panel::Withdraw),
        false => (text::REPORT, icons::FLAG, Panel::Report(None)),
    };
    let opener = icon_button(actions.id("opener"), label, icon, move || actions.open(panel));
    view! {
        <div class="row actions">
            {thanks}
            {reply}
            <div class="row rare">{link} {hiding} {opener}</div>
        </div>
    }
}

pub fn icon_button(
    id: String,
    label: Phrase,
    icon: Glyph,
    on_click: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    view! { <Button id label=say(label) icon icon_only=true small=true appearance=Appearance::Subtle on_click /> }
}

fn hiding(actions: CardActions) -> AnyView {
    keyed(
        move || actions.wall.view().among == Among::Hidden,
        move |is_hidden| {
            let (label, icon) = if is_hidden {
                (text::SHOW_AGAIN, icons::EYE)
            } else {
                (text::HIDE, icons::EYE_OFF)
            };
            let toggle =
                move || _ = actions.card().map(|card| set_hidden(actions.wall, card, !is_hidden));
            view! { <Button label=say(label) icon icon_only=!is_hidden small=true appearance=Appearance::Subtle busy=actions.writer.busy() on_click=toggle /> }
        },
    )
}

fn thanks(actions: CardActions, card: &Card, key: CardKey, viewer: Member) -> AnyView {
    let (wall, user) = (actions.wall, viewer.id);
    let (card, key, viewer) =
        (StoredValue::new(card.clone()), StoredValue::new(key), StoredValue::new(viewer));
    let have_left = move |card: &Card| {
        has_only_leavers(card, user, |person| wall.app.leavers.read().contains(&person))
    };
    let has_thanked = move || wall.thanks.has_joined(&key.read_value(), user);
    let toggle = move || {
        let Some(archive) = wall.archive() else { return };
        let (card, key, viewer, has_thanked) =
            (card.get_value(), key.get_value(), viewer.get_value(), has_thanked());
        let (id, opener) = (actions.id("thanks"), actions.id("opener"));
        actions.write(async move {
            let own = if has_thanked {
                respond::remove_thanks(&*archive, &key, &actions.writer).await?;
                Some(Vec::new())
            } else {
                wall.people
                    .find_one_who_stays(
                        card.recipients().filter(|person| person.id != user),
                        &viewer,
                    )
                    .await;
                if have_left(&card) {
                    announce(actions.host, say(text::NO_THANKS_TO_LEAVER));
                    focus(actions.host, &opener);
                    return Ok(());
                }
                actions.take_in(respond::add_thanks(&*archive, &card, &actions.writer).await)?
            };
            if let Some(own) = own {
                wall.thanks.note_own(key, user, own);
                focus(actions.host, &id);
            }
            Ok(())
        });
    };
    let state = move || {
        Some(has_thanked()).filter(|has_thanked| *has_thanked || !have_left(&card.read_value()))
    };
    maybe(state, move |has_thanked| {
        let (label, icon) = if has_thanked {
            (text::TAKE_BACK_THANKS, icons::HEART_FILLED)
        } else {
            (text::ADD_THANKS, icons::HEART)
        };
        view! { <Button id=actions.id("thanks") label=say(label) icon small=true appearance=Appearance::Subtle busy=actions.writer.busy() on_click=toggle /> }
    })
}
