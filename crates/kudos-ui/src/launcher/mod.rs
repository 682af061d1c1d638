//! The inline card when nobody is to be thanked: the newest kudos, and the ways in.

use copilot_host::now;
use copilot_host::say;
use fluent_controls::Skeleton;
use kudos_core::briefing;
use kudos_core::calendar::Timestamp;
use kudos_core::kudos::Card;
use kudos_core::newest::newest_cards;
use kudos_core::news::leading_with;
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{Task, effect, maybe, stylesheet, use_styles, view, when};

use crate::kudos_view::{kudos_view, nothing_here};
use crate::news::{follow_news, news_line};
use crate::trouble::{ConnectionNotices, Trouble};
use crate::{App, top_row};

const CARDS_SHOWN: usize = 3;

#[component]
pub fn Launcher(app: App) -> impl IntoView {
    use_styles(stylesheet!("launcher.css"));
    let session = app.session;
    let cards = RwSignal::new(None::<Vec<Card>>);
    let (error, loading) = (RwSignal::new(None), Task::default());
    let load = move || {
        cards.set(None);
        error.set(None);
        let Some(store) = session.overview() else { return loading.cancel() };
        loading.run(async move {
            match newest_cards(&*store, CARDS_SHOWN).await {
                Ok(newest) => cards.set(Some(newest)),
                Err(failure) => error.set(Some(failure)),
            }
        });
    };
    effect(load);

    let news = follow_news(app, || true);
    // News that change nothing must not brief the model again.
    let content = Memo::new(move |_| {
        let new = news.get().map(|news| news.cards).unwrap_or_default();
        let (mut newest, programme) = (cards.get()?, session.programme()?);
        newest.retain(|card| programme.keeps(card.first().created, Timestamp(now())));
        Some((leading_with(new, newest, CARDS_SHOWN), programme))
    });
    let content = move || content.get();
    // Only the model's briefing depends on who may be named, so the user doesn't wait for that.
    let briefing = Task::default();
    effect(move || {
        session.on_screen.set(String::new());
        let Some((cards, programme)) = content() else { return briefing.cancel() };
        briefing.run(async move {
            let mut named = Vec::new();
            for person in cards.iter().flat_map(Card::people) {
                named.push(person.id);
            }
            let visibility = session.read_visibility(Some(&named)).await;
            session.on_screen.set(briefing::launcher(&cards, &visibility, &programme));
        });
    });
    on_cleanup(move || session.on_screen.set(String::new()));

    let is_loading =
        move || content().is_none() && error.get().is_none() && session.trouble.get().is_none();
    view! {
        <section class="sheet stack">
            {top_row(app, view! { <h2 class="heading">{say(text::NEWEST)}</h2> })}
            {when(move || app.composer.state().has_unsent_words(), || view! { <span class="caption muted">{say(text::UNSENT_DRAFT)}</span> })}
            <ConnectionNotices app />
            {crate::compose::offers(app)}
            {when(move || session.programme().is_some(), move || view! { <Trouble title=text::COULD_NOT_LOAD error on_retry=load /> })}
            {when(is_loading, || view! { <Skeleton avatar=true lines=3 /> })}
            {maybe(move || news.get().filter(|_| content().is_some()), move |news| {
                // Those that don't fit here stay new until the wall has shown them.
                let settles = news.count <= CARDS_SHOWN || !session.host.offers_fullscreen();
                news_line(app, news, settles)
            })}
            {maybe(content, move |(cards, programme)| {
                let list: Vec<_> = cards.iter().map(|card| kudos_view(app, &programme, card)).collect();
                if list.is_empty() { nothing_here(text::NO_KUDOS_YET, text::BE_FIRST) } else { view! { <div class="newest">{list}</div> } }
            })}
        </section>
    }
}
