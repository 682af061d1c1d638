//! The export that an import can rebuild a wall from.

use std::collections::{HashMap, HashSet};

use kudos_core::calendar::Timestamp;
use kudos_core::export::Record;
use kudos_core::keys::{CardKey, Fingerprint, RowId};
use kudos_core::store::{Hiding, Overview, StoreResult};
use kudos_schema::responses::{CARD_KEY, KIND};
use kudos_schema::{ID, REPLY, THANKS, kudos, responses};
use serde_json::Value;

use crate::admin::lookup::{each_page, or_none_yet};
use crate::admin::records::read_whole;
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;
use crate::{ListStore, columns};

/// Hands over every kudos that the wall shows, and then the responses to those. The one other cell
/// of each has the `Id` of its card's first row.
pub async fn export_everything(
    site: &Site,
    kept_since: Timestamp,
    take: &mut dyn FnMut(&[Record]),
) -> StoreResult<()> {
    let hidings: HashSet<_> =
        ListStore::new(site.clone()).hidings(None).await?.into_iter().collect();
    let (mut first_rows, mut kudos_cards) = (HashMap::new(), HashMap::new());
    let mut take_kudos = |items: Vec<Value>| {
        for (id, item) in items.iter().filter_map(|item| Some((rows::row_id(item)?, item))) {
            let card = Fingerprint::of_card(rows::card(item).as_ref(), id);
            match rows::kind(site, item) {
                RowKind::Kudos(credit)
                    if credit.created >= kept_since
                        && Hiding::of(&credit).is_none_or(|hiding| !hidings.contains(&hiding)) =>
                {
                    first_rows.entry(card).or_insert(id);
                }
                RowKind::AddedThanks(_) => {}
                _ => continue,
            }
            kudos_cards.insert(id, card);
        }
    };
    let select = columns::for_counting(Layout::read(site).await?);
    each_page(site, kudos::NAME, &select, &mut take_kudos).await?;

    let mut response_cards = HashMap::new();
    let mut take_responses = |items: Vec<Value>| {
        for item in
            items.iter().filter(|item| item[KIND.name] == THANKS || item[KIND.name] == REPLY)
        {
            let card = item[CARD_KEY.name].as_str().filter(|key| CardKey::parse(key).is_some());
            response_cards.extend(rows::row_id(item).zip(card.map(Fingerprint::of)));
        }
    };
    let select = format!("$select={ID},{KIND},{CARD_KEY}");
    let read = each_page(site, responses::NAME, &select, &mut take_responses);
    or_none_yet(site, responses::LIST.since, read).await?;

    for (list, mut cards) in [(&kudos::LIST, kudos_cards), (&responses::LIST, response_cards)] {
        cards.retain(|_, card| first_rows.contains_key(card));
        let ids: Vec<RowId> = cards.keys().copied().collect();
        read_whole(site, list, &ids, &mut |mut records| {
            for record in &mut records {
                record.other_cells = vec![("ID", first_rows[&cards[&record.id]].to_string())];
            }
            take(&records);
        })
        .await?;
    }
    Ok(())
}
