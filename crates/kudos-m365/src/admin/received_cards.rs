//! What an erasure means for the cards that the person received.

use std::collections::{BTreeMap, HashMap, HashSet};

use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::StoreResult;
use kudos_schema::{AUTHOR, kudos};
use serde_json::Value;

use super::lookup::by_cards;
use crate::columns;
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// What the kudos list holds under the keys of some cards.
pub(super) struct CardRows(HashMap<CardKey, Rows>);

#[derive(Default)]
struct Rows {
    /// The giver's own, each with its recipient, unless that is a team.
    own: BTreeMap<RowId, Option<UserId>>,
    /// As stored format 1 keeps them.
    thanks: BTreeMap<RowId, Thanks>,
}

struct Thanks {
    by: Option<UserId>,
    recipient: Option<UserId>,
    has_words: bool,
}

impl CardRows {
    pub async fn read(site: &Site, cards: &HashSet<CardKey>) -> StoreResult<Self> {
        let mut found = HashMap::<_, Rows>::new();
        let mut sort = |id, card, item: Value| {
            let rows = found.entry(card).or_default();
            let [by, recipient] =
                [AUTHOR, kudos::RECIPIENT].map(|column| rows::user_id(&item[column.to_string()]));
            match rows::kind(site, &item) {
                RowKind::Kudos(credit) => _ = rows.own.insert(id, credit.recipient),
                RowKind::AddedThanks(_) => {
                    let has_words = !rows::text(&item[kudos::MESSAGE.name]).is_empty();
                    rows.thanks.insert(id, Thanks { by, recipient, has_words });
                }
                RowKind::Broken => {}
            }
        };
        let select =
            format!("{},{}", columns::for_counting(Layout::read(site).await?), kudos::MESSAGE);
        by_cards(site, kudos::NAME, &select, kudos::GROUP_KEY, cards, &mut sort).await?;
        Ok(Self(found))
    }

    pub fn own(&self, card: &CardKey) -> impl Iterator<Item = RowId> + use<'_> {
        self.0.get(card).into_iter().flat_map(|rows| rows.own.keys().copied())
    }

    pub fn thanks(&self, card: &CardKey) -> impl Iterator<Item = RowId> + use<'_> {
        self.0.get(card).into_iter().flat_map(|rows| rows.thanks.keys().copied())
    }

    /// Before the upgrade, the app stores a thanks as one row that names one of the recipients. Gives
    /// each such row that would go with `person` although its card stays, and whom to name instead.
    pub fn thanks_to_keep(&self, person: UserId) -> Vec<(RowId, UserId)> {
        let mut kept = Vec::new();
        for (_, rows) in self.0.iter().filter(|(card, _)| card.giver() != person) {
            let to_others = rows.thanks.values().filter(|thanks| thanks.recipient != Some(person));
            let mut safe: HashSet<_> = to_others.map(|thanks| thanks.by).collect();
            for (id, thanks) in &rows.thanks {
                // Words may be about the person.
                if thanks.by != Some(person) && !thanks.has_words && safe.insert(thanks.by) {
                    let is_other =
                        |other: &&UserId| **other != person && Some(**other) != thanks.by;
                    kept.extend(
                        rows.own.values().flatten().find(is_other).map(|other| (*id, *other)),
                    );
                }
            }
        }
        kept.sort_unstable_by_key(|(id, _)| *id);
        kept
    }
}
