//! Who has added their thanks to a card.

use copilot_host::{intl, plural, say};
use fluent_controls::{Disclosure, Icon, Skeleton, icons};
use kudos_core::keys::CardKey;
use kudos_ui::naming::{isolate, names};
use kudos_ui::trouble::Trouble;
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{Task, keyed, view, when};

use crate::model::Wall;

/// More are folded away.
const MOST_IN_A_LINE: usize = 3;

pub fn thankers(wall: Wall, card: CardKey) -> AnyView {
    let card = StoredValue::new(card);
    let viewer = move || wall.viewer.get().map(|viewer| viewer.id);
    let people = Memo::new(move |_| wall.thanks.names(&card.read_value(), viewer()));
    let has_more = Memo::new(move |_| wall.thanks.has_more(&card.read_value()));
    let line = move || summary(&people.read(), has_more.get());

    let (error, loading) = (RwSignal::new(None), Task::default());
    let load = move || {
        let Some(archive) = wall.archive().filter(|_| has_more.get()) else { return };
        error.set(None);
        loading.run(async move {
            error.set(wall.thanks.fetch_all(&*archive, card.get_value()).await.err())
        });
    };
    // Once folded it stays so, or it would close under the user as its names arrive.
    let is_folded = Memo::new(move |was| {
        was == Some(&true) || has_more.get() || people.read().len() > MOST_IN_A_LINE
    });
    let content = move |is_folded| match is_folded {
        true => view! {
            <Disclosure label=TextProp::from(line) on_open=load>
                {keyed(move || people.get(), |people| view! { <p class="caption muted">{names(&mut people.iter())}</p> })}
                {when(move || loading.is_running(), || view! { <Skeleton lines=1 /> })}
                <Trouble title=text::NO_THANKERS error on_retry=load />
            </Disclosure>
        },
        false => keyed(line, |line| view! { <p class="caption muted">{line}</p> }),
    };
    when(
        move || has_more.get() || !people.read().is_empty(),
        move || view! { <div class="thankers"><Icon glyph=icons::HEART_FILLED />{keyed(move || is_folded.get(), content)}</div> },
    )
}

/// "Ana, Bo and 12 others joined in"
fn summary(people: &[String], has_more: bool) -> String {
    let who = match people {
        [first, second, rest @ ..] if people.len() > MOST_IN_A_LINE => {
            let others = match has_more {
                true => say(text::UNCOUNTED_OTHERS).into(),
                false => plural(text::OTHERS, rest.len(), &[]),
            };
            intl::list(&[&isolate(first), &isolate(second), &others])
        }
        _ if has_more => return say(text::WHO_JOINED).into(),
        _ => names(&mut people.iter()),
    };
    plural(text::JOINED, people.len(), &[("names", &who)])
}
