//! The cards that lead the feed whatever their date: the one that a link names, and what is new.

use kudos_core::keys::CardId;
use kudos_core::kudos::Card;
use kudos_core::link::card_named;
use kudos_core::news::News;
use kudos_core::view::{View, Whose};
use kudos_ui::news::follow_news;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::wall::{Size, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    Card(CardId),
    /// It has been withdrawn, removed or hidden, and the reader isn't told which.
    Gone,
}

#[derive(Clone, Copy)]
pub struct Pinned {
    pub linked: Memo<Option<Linked>>,
    /// `None` in a view that doesn't lead with them.
    pub news: Memo<Option<News>>,
    pub cards: Memo<Vec<CardId>>,
}

impl Pinned {
    pub fn new(wall: Wall, size: Size) -> Self {
        let found = follow_link(wall);
        let is_shown = move |card: CardId| {
            wall.scanner.with_ledger(|ledger| {
                ledger.is_current().then(|| !ledger.cards(&[card]).is_empty())
            })?
        };
        let linked = Memo::new(move |_| match found.get()? {
            Linked::Card(card) if is_shown(card)? => Some(Linked::Card(card)),
            _ => Some(Linked::Gone),
        });

        // By then the viewer and their department are known, and aren't asked for a second time.
        let knows_team = Memo::new(move |_| wall.own_team.read().is_some());
        let is_due = move || wall.archive().is_some() && knows_team.get();
        let all_news = (size == Size::Full).then(|| follow_news(wall.app, is_due));
        effect(move || {
            for card in all_news.and_then(|news| news.get()).into_iter().flat_map(|news| news.cards)
            {
                // Their text is fetched with the feed's, which finds their other recipients too.
                wall.scanner.amend(card.rows(), &[]);
            }
        });
        let news = Memo::new(move |_| {
            let view = wall.view();
            let leads =
                [Whose::Everyone, Whose::Mine].into_iter().any(|whose| view == View::of(whose));
            let news = all_news?.get().filter(|_| leads)?;
            wall.scanner.with_ledger(|ledger| {
                let shown = ledger.cards(&news.cards.iter().map(Card::id).collect::<Vec<_>>());
                news.only(|card| {
                    shown
                        .iter()
                        .flat_map(|shown| &shown.rows)
                        .any(|row| card.row_ids().contains(row))
                })
            })?
        });

        let cards = Memo::new(move |_| {
            let mut cards = match linked.get() {
                Some(Linked::Card(card)) => vec![card],
                _ => Vec::new(),
            };
            let new = news.get().into_iter().flat_map(|news| news.cards).map(|card| card.id());
            cards.extend(new.filter(|card| !cards.contains(card)).collect::<Vec<_>>());
            cards
        });
        Self { linked, news, cards }
    }
}

fn follow_link(wall: Wall) -> ReadSignal<Option<Linked>> {
    let (found, finding) = (RwSignal::new(None), Task::default());
    let name = Memo::new(move |_| wall.selection.linked.get());
    effect(move || {
        wall.scanner.retried.track();
        found.set(None);
        let Some((archive, name)) = wall.archive().zip(name.get()) else { return finding.cancel() };
        finding.run(async move {
            match card_named(&*archive, &name).await {
                Ok(card) => {
                    wall.amend(card.as_ref().map_or(&[], Card::rows), &[]);
                    found.set(Some(card.map_or(Linked::Gone, |card| Linked::Card(card.id()))));
                }
                Err(error) => wall.scanner.trouble.set(Some(error)),
            }
        });
    });
    found.read_only()
}
