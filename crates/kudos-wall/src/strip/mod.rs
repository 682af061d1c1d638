//! The newest few kudos, for a home page. It counts nothing, and leaves the page's address alone.

use std::sync::Arc;

use copilot_host::{Host, now, say};
use fluent_controls::{Icon, MessageBar, Skeleton, Tone, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::kudos::Card;
use kudos_core::programme::Programme;
use kudos_core::recent::newest_in;
use kudos_ui::compose::ComposeView;
use kudos_ui::kudos_view::{Setting, kudos_in, nothing_here};
use kudos_ui::trouble::{ConnectionNotices, Trouble};
use kudos_ui::{App, GiveButton};
use leptos::prelude::*;
use phrasebook::common as text;
use phrasebook::screen::NOTHING_RECENT;
use ui_kit::{Task, effect, maybe, stylesheet, use_styles, view, when};

use crate::subject::{explain_unknown, heading};
use crate::view::{DemoBanner, keep_send_in_sight};

/// With its gap. `strip.css` drops the cards that no longer fit when the page narrows.
const NARROWEST_CARD: i32 = 280;
const MOST_CARDS: i32 = 4;

pub fn strip(app: App) -> AnyView {
    use_styles(stylesheet!("strip.css"));
    let session = app.session;
    keep_send_in_sight(session.host);
    let asked = Memo::new(move |_| Some(session.subject().view(&*session.programme()?)));
    let (cards, error, loading) =
        (RwSignal::new(None::<Vec<Card>>), RwSignal::new(None), Task::default());
    let load = move || {
        error.set(None);
        let (Some(archive), Some(Ok(view)), Some(programme)) =
            (session.archive(), asked.get(), session.programme())
        else {
            cards.set(None);
            return loading.cancel();
        };
        loading.run(async move {
            let read =
                newest_in(&*archive, &programme, &view, room(session.host), Timestamp(now())).await;
            cards.set(read.map_err(|failure| error.set(Some(failure))).ok());
        });
    };
    effect(load);
    app.composer.observe(move |_| untrack(load));

    let title = move || match asked.get().zip(session.programme()) {
        Some((Ok(view), programme)) => heading(say(text::NEWEST), &view, &programme),
        _ => say(text::NEWEST).to_owned(),
    };
    let wall_link = move || {
        session.links()?.to_view(&asked.get()?.map(|view| view.query()).unwrap_or_default())
    };
    let unknown = move || asked.get()?.err();
    let is_loading = move || {
        cards.read().is_none()
            && error.read().is_none()
            && session.trouble.read().is_none()
            && unknown().is_none()
    };
    let list = move |(mut cards, programme): (Vec<Card>, Arc<Programme>)| {
        cards.retain(|card| programme.keeps(card.first().created, Timestamp(now())));
        let list: Vec<_> =
            cards.iter().map(|card| kudos_in(Setting::Strip, app, &programme, card)).collect();
        match list.is_empty() {
            true => nothing_here(NOTHING_RECENT, text::BE_FIRST),
            false => view! { <div class="side-by-side">{list}</div> },
        }
    };
    view! {
        <section class="strip stack">
            {when(move || session.is_demo, move || view! { <DemoBanner app /> })}
            <div class="row spread">
                <div class="masthead">
                    <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                    <h2 class="subtitle">{title}</h2>
                </div>
                <div class="row">
                    <GiveButton app />
                    {maybe(wall_link, move |page| wall_link_to(session.host, page))}
                </div>
            </div>
            <ConnectionNotices app />
            {maybe(unknown, |unknown| view! { <MessageBar tone=Tone::Warning text=explain_unknown(&unknown) /> })}
            {when(move || app.composing.get(), move || view! { <ComposeView app can_close=true nested=true /> })}
            <Trouble title=text::COULD_NOT_LOAD error on_retry=load />
            {when(is_loading, || view! { <div class="sheet"><Skeleton avatar=true lines=5 /></div> })}
            {maybe(move || cards.get().zip(session.programme()), list)}
        </section>
    }
}

fn wall_link_to(host: Host, address: String) -> AnyView {
    let href = address.clone();
    // A tab in Teams may not leave its page.
    let open = move |event: leptos::ev::MouseEvent| {
        if host.is_in_teams() {
            event.prevent_default();
            let address = address.clone();
            host.task().run(async move { _ = host.open_link(&address).await });
        }
    };
    view! { <a class="button subtle" href=href on:click=open>{say(text::OPEN_WALL)}</a> }
}

/// Cards that would not be seen are not read, and nor are their photos.
fn room(host: Host) -> usize {
    let width = host.root().map(|root| root.client_width()).filter(|width| *width > 0);
    width.map_or(MOST_CARDS, |width| (width / NARROWEST_CARD).clamp(1, MOST_CARDS)) as usize
}
