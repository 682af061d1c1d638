//! Finding replies: one that is reported, and those on some cards.

use std::collections::HashSet;

use kudos_core::calendar::Timestamp;
use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::{CardKey, RowId};
use kudos_core::store::StoreResult;
use kudos_schema::responses::{self, CARD_KEY, KIND, MESSAGE};
use kudos_schema::{CREATED, ID, REPLY};

use super::lookup::{by_cards, or_none_yet};
use crate::by_ids::by_ids;
use crate::imported::{RESPONSE_NAMES, responding_member};
use crate::rows;
use crate::site::Site;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportedReply {
    pub id: RowId,
    pub created: Option<Timestamp>,
    pub author_name: String,
    /// Cut as the wall cuts it.
    pub message: String,
    pub card: Option<CardKey>,
}

/// `None` where the row is gone, or is no reply.
pub(super) async fn read(site: &Site, id: RowId) -> StoreResult<Option<ReportedReply>> {
    let select = format!(
        "$select={ID},{CREATED},{KIND},{CARD_KEY},{MESSAGE}{},Author/Id,Author/Title&$expand=Author",
        site.if_imported(RESPONSE_NAMES)
    );
    let mut found = None;
    by_ids(site, responses::NAME, &select, &[id], &mut |id, item| {
        found = (item[KIND.name] == REPLY).then(|| ReportedReply {
            id,
            created: rows::created(&item),
            author_name: responding_member(site, &item).map(|by| by.name).unwrap_or_default(),
            message: rows::cut_text(&item[MESSAGE.name], LONGEST_MESSAGE),
            card: item[CARD_KEY.name].as_str().and_then(CardKey::parse),
        });
    })
    .await?;
    Ok(found)
}

/// Each with its card.
pub(super) async fn on_cards(
    site: &Site,
    cards: &HashSet<CardKey>,
) -> StoreResult<Vec<(RowId, CardKey)>> {
    let (select, mut found) = (format!("$select={ID},{KIND},{CARD_KEY}"), Vec::new());
    let mut keep = |id, card, item: serde_json::Value| {
        found.extend((item[KIND.name] == REPLY).then_some((id, card)));
    };
    let search = by_cards(site, responses::NAME, &select, CARD_KEY, cards, &mut keep);
    or_none_yet(site, responses::LIST.since, search).await?;
    Ok(found)
}
