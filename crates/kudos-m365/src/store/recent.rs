//! The newest narrow rows of a team or a value. Neither key has an index, so the date or the `Id`
//! must narrow the search first.

use kudos_core::calendar::{Span, Timestamp};
use kudos_core::store::{Block, Credit, LARGEST_BLOCK, Page, Recent, StoreError, StoreResult};
use kudos_schema::ID;
use kudos_schema::kudos::{TEAM_KEY, VALUE_KEY};

use super::list_store::ListStore;
use crate::columns;
use crate::filters::{compare, has_text, within};
use crate::lists::KUDOS;
use crate::long_lists::AND;
use crate::rows::add_credits;

pub async fn read(store: &ListStore, recent: Recent<'_>, size: usize) -> StoreResult<Page<Credit>> {
    let (site, columns) = (store.site(), columns::for_counting(store.layout().await?));
    let keys = [(TEAM_KEY, recent.team), (VALUE_KEY, recent.value)];
    let keys: Vec<_> =
        keys.into_iter().filter_map(|(column, key)| Some(has_text(column, key?))).collect();
    let newest = async |order: &str, indexed: Option<String>| {
        let filter =
            indexed.map(|first| format!("&$filter={}", [&[first], &*keys].concat().join(AND)));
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
    add_credits(&mut block, &items);
    let Block { credits: mut rows, unreadable, .. } = block;
    let is_recent = |credit: &Credit| credit.created >= recent.since;
    let has_more = next.is_some() && rows.last().is_none_or(is_recent);
    rows.retain(is_recent);
    Ok(Page { rows, unreadable, has_more })
}
