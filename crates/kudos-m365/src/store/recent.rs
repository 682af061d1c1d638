//! The newest narrow rows of a team or a value. Neither key has an index, so the date or the `Id`
//! must narrow the search first.

use std::cmp::Reverse;

use kudos_core::calendar::{Span, Timestamp};
use kudos_core::store::{Block, Credit, LARGEST_BLOCK, Page, Recent, StoreError, StoreResult};
use kudos_schema::ID;
use kudos_schema::kudos::{TEAM_KEY, VALUE_KEY};

use super::list_store::ListStore;
use crate::columns;
use crate::filters::{compare, has_text, within};
use crate::lists::KUDOS;
use crate::long_lists::{AND, OR, how_many_fit};
use crate::rows::add_credits;

pub async fn read(store: &ListStore, recent: Recent<'_>, size: usize) -> StoreResult<Page<Credit>> {
    let value: Vec<_> = recent.value.map(|key| has_text(VALUE_KEY, key)).into_iter().collect();
    if recent.teams.is_empty() {
        return read_where(store, &value, recent, size).await;
    }
    // A division can have more teams than one address holds.
    let teams: Vec<_> = recent.teams.iter().map(|key| has_text(TEAM_KEY, key)).collect();
    let mut all = Page::default();
    for some in teams.chunks(how_many_fit(&teams)) {
        let keys = [&[format!("({})", some.join(OR))], &*value].concat();
        let page = read_where(store, &keys, recent, size).await?;
        all.rows.extend(page.rows);
        all.unreadable.extend(page.unreadable);
        all.has_more |= page.has_more;
    }
    all.rows.sort_unstable_by_key(|credit| Reverse(credit.recency()));
    all.has_more |= all.rows.len() > size;
    all.rows.truncate(size);
    Ok(all)
}

/// The newest rows that meet all the conditions on their `keys`.
async fn read_where(
    store: &ListStore,
    keys: &[String],
    recent: Recent<'_>,
    size: usize,
) -> StoreResult<Page<Credit>> {
    let (site, columns) = (store.site(), columns::for_counting(store.layout().await?));
    let newest = async |order: &str, indexed: Option<String>| {
        let filter =
            indexed.map(|first| format!("&$filter={}", [&[first], keys].concat().join(AND)));
        let filter = filter.unwrap_or_default();
        site.bare_items(KUDOS, &format!("{columns}{filter}&$orderby={order}%20desc&$top={size}"))
            .await
    };
    // With no key, date order needs no filter, and is served in a list of any length.
    let dates =
        (!keys.is_empty()).then(|| within(Span { start: recent.since, end: Timestamp::MAX }));
    let (items, next) = match newest("Created", dates).await {
        Err(StoreError::OverThreshold) => {
            let floor = site.highest_id(KUDOS).await?.saturating_sub(LARGEST_BLOCK as u32);
            newest("Id", (!keys.is_empty()).then(|| compare(ID, "gt", &floor))).await?
        }
        outcome => outcome?,
    };
    let mut block = Block::default();
    add_credits(site, &mut block, &items);
    let Block { credits: mut rows, unreadable, .. } = block;
    let is_recent = |credit: &Credit| credit.created >= recent.since;
    let has_more = next.is_some() && rows.last().is_none_or(is_recent);
    rows.retain(is_recent);
    Ok(Page { rows, unreadable, has_more })
}
