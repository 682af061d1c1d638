//! What follows from the ledger and the selection: the feed, the figures, and their text and names.

use kudos_core::keys::RowId;
use kudos_core::ledger::{Feed, Rankings, Tally};
use kudos_core::programme::Boards;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::{Wall, Whose};

/// How the wall is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// As the answer to a question, inline.
    Compact,
    Full,
}

impl Size {
    fn page(self) -> usize {
        match self {
            Self::Compact => 3,
            Self::Full => 10,
        }
    }

    fn board(self) -> usize {
        match self {
            Self::Compact => 5,
            Self::Full => 10,
        }
    }
}

/// What the wall shows for the current selection.
#[derive(Clone, Copy)]
pub struct Results {
    pub feed: Memo<Feed>,
    /// `None` until the figures are exact.
    pub tally: Memo<Option<Tally>>,
}

impl Wall {
    /// Reactive. One colleague's count is as good as a place on a board, so it obeys the same rules.
    pub fn may_show_total(self) -> bool {
        let Whose::Colleague(colleague) = self.whose() else { return true };
        self.programme().is_some_and(|programme| programme.settings.boards == Boards::Named)
            && matches!(self.opt_outs.get(), Some(Ok(hidden)) if hidden.iter().all(|user| user.0 != colleague.id))
    }

    /// Works out the feed and the figures, and fetches their text and names, while the caller lives.
    pub fn results(self, size: Size) -> Results {
        let feed = Memo::new(move |_| {
            let limit = self.pages.get() * size.page();
            self.filter()
                .and_then(|filter| self.with_ledger(|ledger| ledger.feed(&filter, limit)))
                .unwrap_or_default()
        });
        let tally = Memo::new(move |_| {
            let (filter, opt_outs) = (self.filter()?, self.opt_outs.get()?);
            let boards = if filter.person.is_some() {
                Boards::Off
            } else {
                self.programme()?.settings.boards
            };
            self.with_ledger(|ledger| {
                ledger.tally(&filter, boards, opt_outs.as_ref().ok(), size.board())
            })?
        });
        self.fetch_details(move || {
            feed.get().cards.into_iter().flat_map(|card| card.originals).collect()
        });
        self.fetch_details(move || match tally.get().map(|tally| tally.rankings) {
            Some(Rankings::People { recognised, givers }) => {
                let named = recognised
                    .standings
                    .into_iter()
                    .chain(givers.standings)
                    .map(|standing| standing.who);
                named
                    .filter(|who| self.details.member(who.user).is_none())
                    .map(|who| who.row)
                    .collect()
            }
            _ => Vec::new(),
        });
        Results { feed, tally }
    }

    fn fetch_details(self, wanted: impl Fn() -> Vec<RowId> + Send + Sync + 'static) {
        let (missing, fetching) =
            (Memo::new(move |_| self.details.lacking(wanted())), Task::default());
        effect(move || {
            self.retried.track();
            let (Some(archive), ids) = (self.archive(), missing.get()) else {
                return fetching.cancel();
            };
            if ids.is_empty() {
                return fetching.cancel();
            }
            fetching.run(async move {
                match self.details.fetch(&*archive, &ids).await {
                    Ok(gone) if gone.is_empty() => {}
                    Ok(gone) => self.remove(&gone),
                    Err(error) => self.trouble.set(Some(error)),
                }
            });
        });
    }
}
