//! What follows from the ledger and the selection: the feed, the figures, their text and names,
//! and what the model is told of them.

use copilot_host::Surface;
use kudos_core::briefing::{self, MOST_CARDS, MOST_OWN_CARDS, WallView};
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::kudos::{Card, Member};
use kudos_core::ledger::{Feed, FeedCard, Filter, Named, Rankings, Tally};
use kudos_core::my_team::Reports;
use kudos_core::store::{Archive, StoreError};
use kudos_core::view::Whose;
use kudos_core::visibility::Visibility;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::details::Shown;
use super::pinned::Pinned;
use super::wall::{Size, Wall};

const ON_A_PHONES_SCREEN: usize = 2;

/// What the wall shows for the current selection.
#[derive(Clone, Copy)]
pub struct Results {
    pub pinned: Pinned,
    /// The pinned cards, and then the rest.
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
        // Twelve cards fill two, three or four columns.
        let (page_size, board_size) = match size {
            Size::Compact => (3, 5),
            Size::Full => (12, 10),
        };
        let pinned = Pinned::new(wall, size);
        let feed = Memo::new(move |_| feed(wall, pinned, wall.pages.get() * page_size));
        let cards = Memo::new(move |_| {
            let shown = feed.get().cards.into_iter().map(|card| wall.details.card(&card.rows));
            shown.collect::<Vec<_>>()
        });
        let total = Memo::new(move |_| {
            scanner.filtered(|ledger, filter| Some(ledger.counted(filter)?.count()))
        });
        let told = Memo::new(move |_| told(wall, feed));
        let told_cards = Memo::new(move |_| {
            told.read().cards.iter().map(|card| wall.details.card(&card.rows)).collect::<Vec<_>>()
        });
        let people = Memo::new(move |_| people_at_stake(wall, &told_cards.read()));
        let visibility = wall.visibility.fresh_for(people, move || {
            _ = (scanner.filter.read(), total.get(), session.programme(), wall.search.terms.read());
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
        let briefing = Memo::new(move |_| match wall.whose() {
            Whose::Reports => wall.team.briefing.get(),
            _ => brief(
                wall,
                &visibility.get()?,
                &figures.get()?.tally,
                &told_cards.read(),
                told.read().in_all,
            ),
        });

        fetch_details(wall, move || {
            // A phone is slow to draw a whole page, and shows only its top.
            let awaits_top = session.host.is_touch()
                && cards.read().iter().take(ON_A_PHONES_SCREEN).any(|card| *card == Shown::Loading);
            let wanted = feed.get().cards.into_iter().take(if awaits_top {
                ON_A_PHONES_SCREEN
            } else {
                usize::MAX
            });
            wanted.flat_map(|card| card.rows).collect()
        });
        fetch_details(wall, move || {
            let unnamed = on_boards(figures)
                .into_iter()
                .filter(|who| wall.details.member(who.user).is_none());
            unnamed.map(|who| who.row).collect()
        });
        // After the feed's own, which the user is waiting for.
        fetch_details(wall, move || {
            let is_due = told.read().in_all.is_some() && !cards.read().contains(&Shown::Loading);
            told.get().cards.into_iter().filter(|_| is_due).flat_map(|card| card.rows).collect()
        });
        let keys = Memo::new(move |_| {
            loaded(&cards.read()).filter_map(|card| card.first().card.clone()).collect()
        });
        let (thanks, replies) = (wall.thanks, wall.replies);
        fetch_responses(
            wall,
            thanks.trouble,
            move || thanks.lacking(keys.get()),
            async move |archive, cards| thanks.fetch(archive, cards).await,
        );
        fetch_responses(
            wall,
            replies.trouble,
            move || replies.lacking(keys.get()),
            async move |archive, cards| replies.fetch(archive, cards).await,
        );
        wall.people.watch(wall.viewer, move || {
            let mut people: Vec<Member> =
                loaded(&cards.read()).flat_map(Card::people).cloned().collect();
            people.extend(
                on_boards(figures).into_iter().filter_map(|who| wall.details.member(who.user)),
            );
            people
        });

        // While new figures are on their way, the old ones would describe a view that has gone.
        effect(move || {
            let asking =
                wall.selection.question.read().as_ref().map(|_| briefing::asking().to_owned());
            session.on_screen.set(asking.or_else(|| briefing.get()).unwrap_or_default());
        });
        on_cleanup(move || session.on_screen.set(String::new()));
        Self { pinned, feed, total, visibility, figures, briefing, retold }
    }
}

fn feed(wall: Wall, pinned: Pinned, limit: usize) -> Feed {
    let (pinned, is_found) = (pinned.cards.get(), wall.search.finder());
    let feed = wall.scanner.filtered(|ledger, filter| {
        let leading = ledger.cards(&pinned);
        let room = limit.saturating_sub(leading.len());
        let rest = ledger
            .feed_where(filter, room, &|row| is_found(row.id) && !pinned.contains(&row.card()));
        Some(Feed { cards: [leading, rest.cards].concat(), ..rest })
    });
    feed.unwrap_or_default()
}

/// The cards that the model may be told of.
#[derive(Clone, Default, PartialEq, Eq)]
struct Told {
    cards: Vec<FeedCard>,
    /// How many the view has, where they are the user's own.
    in_all: Option<usize>,
}

/// A self-review needs the user's whole period, and anything else only the top of the feed.
fn told(wall: Wall, feed: Memo<Feed>) -> Told {
    if wall.whose() != Whose::Mine || wall.app.session.host.surface() != Surface::Copilot {
        return Told {
            cards: feed.get().cards.into_iter().take(MOST_CARDS).collect(),
            in_all: None,
        };
    }
    let is_found = wall.search.finder();
    let all = wall.scanner.filtered(|ledger, filter| {
        Some(ledger.feed_where(filter, usize::MAX, &|row| is_found(row.id)))
    });
    let mut cards = all.unwrap_or_default().cards;
    let in_all = Some(cards.len());
    cards.truncate(MOST_OWN_CARDS);
    Told { cards, in_all }
}

fn loaded(cards: &[Shown]) -> impl Iterator<Item = &Card> {
    cards.iter().filter_map(|shown| match shown {
        Shown::Card(card) => Some(card),
        _ => None,
    })
}

fn on_boards(figures: Memo<Option<Figures>>) -> Vec<Named> {
    let Some(Rankings::People { recognised, givers }) =
        figures.get().map(|figures| figures.tally.rankings)
    else {
        return Vec::new();
    };
    recognised.standings.into_iter().chain(givers.standings).map(|standing| standing.who).collect()
}

/// Boards could name anybody. One person's view names only them and those on its cards.
fn people_at_stake(wall: Wall, cards: &[Shown]) -> Option<Vec<UserId>> {
    let mut people = Vec::from_iter(wall.viewer.get().map(|viewer| viewer.id));
    match wall.whose() {
        Whose::Everyone => return None,
        Whose::Mine => {}
        Whose::Person(colleague) => people.push(colleague),
        Whose::Reports => people.extend(wall.team.reports.read().iter().flat_map(Reports::ids)),
    }
    for person in loaded(cards).flat_map(Card::people) {
        if !people.contains(&person.id) {
            people.push(person.id);
        }
    }
    Some(people)
}

fn brief(
    wall: Wall,
    visibility: &Visibility,
    tally: &Tally,
    cards: &[Shown],
    own_in_all: Option<usize>,
) -> Option<String> {
    if cards.contains(&Shown::Loading) || wall.search.is_unfinished() {
        return None;
    }
    // A card that leads whatever its date would pass for one of the period's.
    let (span, zone) = wall
        .scanner
        .filtered(|ledger, filter| Some((ledger.span(filter.days), ledger.zone().clone())))?;
    let of_period =
        loaded(cards).filter(|card| (span.start..span.end).contains(&card.first().created));
    let view = WallView {
        shown: &wall.shown_view(),
        empty_period: wall.empty_period(),
        kept_from: wall.kept_from(),
        unknown: &wall.selection.unknown.get(),
        scope: &wall.scope()?,
        tally,
        cards: &of_period.cloned().collect::<Vec<_>>(),
        own: own_in_all.map(|in_all| (in_all, &zone)),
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

fn fetch_responses(
    wall: Wall,
    trouble: RwSignal<Option<StoreError>>,
    missing: impl Fn() -> Vec<CardKey> + Send + Sync + 'static,
    fetch: impl AsyncFn(&dyn Archive, Vec<CardKey>) + Copy + 'static,
) {
    let (missing, fetching) = (Memo::new(move |_| missing()), Task::default());
    effect(move || match (wall.archive(), missing.get(), trouble.get()) {
        (Some(archive), cards, None) if !cards.is_empty() => {
            fetching.run(async move { fetch(&*archive, cards).await })
        }
        _ => fetching.cancel(),
    });
}
