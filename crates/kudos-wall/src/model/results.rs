//! What follows from the ledger and the selection: the feed, the figures, their text and names,
//! and what the model is told of them.

use kudos_core::briefing::{self, MOST_CARDS, WallView};
use kudos_core::keys::{RowId, UserId};
use kudos_core::ledger::{Feed, FeedCard, Filter, Rankings, Tally};
use kudos_core::visibility::Visibility;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::details::Shown;
use super::selection::Whose;
use super::wall::{Size, Wall};

/// What the wall shows for the current selection.
#[derive(Clone, Copy)]
pub struct Results {
    pub feed: Memo<Feed>,
    /// `None` until it is exact.
    pub total: Memo<Option<usize>>,
    /// `None` while it is being read again.
    pub visibility: Memo<Option<Visibility>>,
    /// `None` until the figures are exact, and it is known who may be named.
    pub figures: Memo<Option<Figures>>,
    /// `None` until everything on screen has loaded.
    pub briefing: Memo<Option<String>>,
    /// Notify this before the model is given the same view again.
    pub retold: Trigger,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Figures {
    filter: Filter,
    pub tally: Tally,
    pub may_count: bool,
}

impl Results {
    /// Keeps the results up to date, and the model briefed, while the calling view lives.
    pub fn new(wall: Wall, size: Size) -> Self {
        let (scanner, session, retold) = (wall.scanner, wall.app.session, Trigger::new());
        let (page_size, board_size) = match size {
            Size::Compact => (3, 5),
            Size::Full => (10, 10),
        };
        let feed = Memo::new(move |_| {
            let limit = wall.pages.get() * page_size;
            scanner.filtered(|ledger, filter| Some(ledger.feed(filter, limit))).unwrap_or_default()
        });
        let total = Memo::new(move |_| {
            scanner.filtered(|ledger, filter| Some(ledger.counted(filter)?.count()))
        });
        let people = Memo::new(move |_| people_at_stake(wall, &feed.read()));
        let visibility = wall.visibility.fresh_for(people, move || {
            _ = (scanner.filter.read(), total.get(), session.programme());
            wall.pages.track();
            session.last_action.track();
            retold.track();
        });
        let figures = Memo::new(move |last: Option<&Option<Figures>>| {
            let (filter, _) = (scanner.filter.get()?, total.get()?);
            let Some(visibility) = visibility.get() else {
                // What is on screen already can stay meanwhile. Nothing new is drawn.
                return last?.clone().filter(|last| last.filter == filter);
            };
            let teams = &session.programme()?.teams;
            let tally = scanner
                .filtered(|ledger, filter| ledger.tally(filter, &visibility, teams, board_size))?;
            Some(Figures { filter, tally, may_count: visibility.may_count(&wall.scope()?) })
        });
        let briefing =
            Memo::new(move |_| brief(wall, &visibility.get()?, &figures.get()?.tally, &feed.get()));

        fetch_details(wall, move || {
            feed.get().cards.into_iter().flat_map(|card| card.rows).collect()
        });
        fetch_details(wall, move || match figures.get().map(|figures| figures.tally.rankings) {
            Some(Rankings::People { recognised, givers }) => {
                let standings = recognised.standings.into_iter().chain(givers.standings);
                let named = standings.map(|standing| standing.who);
                named
                    .filter(|who| wall.details.member(who.user).is_none())
                    .map(|who| who.row)
                    .collect()
            }
            _ => Vec::new(),
        });
        fetch_thanks(wall, feed);
        // While new figures are on their way, the old ones would describe a view that has gone.
        effect(move || session.on_screen.set(briefing.get().unwrap_or_default()));
        on_cleanup(move || session.on_screen.set(String::new()));
        Self { feed, total, visibility, figures, briefing, retold }
    }
}

/// Boards could name anybody. One person's view names only them and those on its cards.
fn people_at_stake(wall: Wall, feed: &Feed) -> Option<Vec<UserId>> {
    let mut people = Vec::from_iter(wall.viewer.get().map(|viewer| viewer.id));
    match wall.whose() {
        Whose::Everyone => return None,
        Whose::Mine => {}
        Whose::Colleague(colleague) => people.push(UserId(colleague.id)),
    }
    for card in feed.cards.iter().take(MOST_CARDS) {
        if let Shown::Card(card) = wall.details.card(&card.rows) {
            people.extend(
                card.people()
                    .map(|person| person.id)
                    .filter(|user| !people.contains(user))
                    .collect::<Vec<_>>(),
            );
        }
    }
    Some(people)
}

fn brief(wall: Wall, visibility: &Visibility, tally: &Tally, feed: &Feed) -> Option<String> {
    let mut cards = Vec::new();
    for card in feed.cards.iter().take(MOST_CARDS) {
        match wall.details.card(&card.rows) {
            Shown::Card(card) => cards.push(card),
            Shown::Unreadable => {}
            Shown::Loading => return None,
        }
    }
    let view = WallView {
        question: &wall.selection.chosen(),
        scope: &wall.scope()?,
        tally,
        cards: &cards,
        name_of: &|user| Some(wall.details.member(user)?.name),
    };
    briefing::wall(&view, visibility, &*wall.programme()?)
}

fn fetch_details(wall: Wall, wanted: impl Fn() -> Vec<RowId> + Send + Sync + 'static) {
    let (missing, fetching) = (Memo::new(move |_| wall.details.lacking(wanted())), Task::default());
    effect(move || {
        wall.scanner.retried.track();
        let (Some(archive), ids) = (wall.archive(), missing.get()) else {
            return fetching.cancel();
        };
        if ids.is_empty() {
            return fetching.cancel();
        }
        fetching.run(async move {
            if let Err(error) = wall.fetch(&*archive, &ids).await {
                wall.scanner.trouble.set(Some(error));
            }
        });
    });
}

fn fetch_thanks(wall: Wall, feed: Memo<Feed>) {
    let key = move |card: &FeedCard| match wall.details.card(&card.rows) {
        Shown::Card(card) => card.first().card.clone(),
        _ => None,
    };
    let missing =
        Memo::new(move |_| wall.thanks.lacking(feed.get().cards.iter().filter_map(key).collect()));
    let fetching = Task::default();
    effect(move || match (wall.archive(), missing.get(), wall.thanks.trouble.get()) {
        (Some(archive), cards, None) if !cards.is_empty() => {
            fetching.run(async move { wall.thanks.fetch(&*archive, cards).await });
        }
        _ => fetching.cancel(),
    });
}
