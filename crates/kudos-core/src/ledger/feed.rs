//! Which cards a filter shows. Their text and names are fetched afterwards, by `Id`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::{CardId, Filter, Ledger};
use crate::keys::{RowId, UserId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feed {
    /// Newest first.
    pub cards: Vec<FeedCard>,
    /// The ledger already holds further cards.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeedCard {
    pub id: CardId,
    /// Newest first.
    pub originals: Vec<RowId>,
    /// Each added thanks that counts, and who added it.
    pub thanks: Vec<(RowId, UserId)>,
}

impl FeedCard {
    /// How many people have added their thanks.
    pub fn thankers(&self) -> usize {
        self.thanks.iter().map(|(_, by)| by).collect::<FxHashSet<_>>().len()
    }

    pub fn thanks_by(&self, user: UserId) -> Vec<RowId> {
        self.thanks.iter().filter(|(_, by)| *by == user).map(|(row, _)| *row).collect()
    }
}

impl Ledger {
    /// The newest `limit` cards, of those read so far, that have a row matching `filter`.
    pub fn feed(&self, filter: &Filter, limit: usize) -> Feed {
        let matches = self.matcher(filter);
        let mut feed = Feed::default();
        let mut places = FxHashMap::default();
        // A thanks is newer than its original, so it is always met first.
        let mut thanked = FxHashSet::default();
        for entry in &self.entries {
            if entry.is_added_thanks {
                if !entry.is_repeat && matches(entry) {
                    thanked.insert(entry.credit_on_card());
                }
            } else if (matches(entry) || thanked.contains(&entry.credit_on_card()))
                && !places.contains_key(&entry.card)
            {
                if feed.cards.len() == limit {
                    feed.more = true;
                    break;
                }
                places.insert(entry.card, feed.cards.len());
                let id = self.cards.get(entry.card).clone();
                feed.cards.push(FeedCard { id, originals: Vec::new(), thanks: Vec::new() });
            }
        }

        let shown =
            self.entries.iter().filter_map(|entry| Some((*places.get(&entry.card)?, entry)));
        let (thanks, originals): (Vec<_>, Vec<_>) =
            shown.partition(|(_, entry)| entry.is_added_thanks);
        let mut credited = FxHashSet::default();
        for (place, original) in originals {
            credited.insert(original.credit_on_card());
            feed.cards[place].originals.push(original.id);
        }
        for (place, entry) in thanks {
            if !entry.is_repeat && credited.contains(&entry.credit_on_card()) {
                feed.cards[place].thanks.push((entry.id, entry.giver));
            }
        }
        feed
    }
}
