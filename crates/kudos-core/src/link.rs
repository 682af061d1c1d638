//! The addresses of a kudos and of a view.

use crate::keys::{CardKey, RowId};
use crate::kudos::{Card, Kudos};
use crate::store::{Query, Store, StoreResult};

/// The parameter of the wall's page that names a card.
pub const CARD: &str = "kudos";

/// `page` with `query` in place of any that an earlier view left there. Other parameters stay.
pub fn on_page(page: &str, query: &str) -> String {
    let (path, earlier) = (page.split(['?', '#']).next().unwrap_or_default(), query_of(page));
    let is_kept = |pair: &&str| !pair.starts_with(CARD) || pair.starts_with("kudosMock=");
    let mut link = path.to_owned();
    for pair in earlier.split('&').filter(is_kept).chain([query]).filter(|pair| !pair.is_empty()) {
        link.push(if link.len() == path.len() { '?' } else { '&' });
        link.push_str(pair);
    }
    link
}

pub fn query_of(page: &str) -> &str {
    page.split('#').next().and_then(|address| address.split_once('?')).unwrap_or_default().1
}

/// A card's name has only digits, letters and a hyphen, so it needs no encoding.
pub fn to_card(page: &str, row: &Kudos) -> String {
    on_page(page, &format!("{CARD}={}", row.card_name()))
}

/// The card with this name as the list holds it now, hidden rows included.
pub async fn card_named(store: &dyn Store, name: &str) -> StoreResult<Option<Card>> {
    let page = match (CardKey::parse(name), name.parse()) {
        (Some(key), _) => store.find(Query::Cards(&[key])).await?,
        // SharePoint's numbers are signed, and it refuses one that is too large.
        (None, Ok(id @ 1..=i32::MAX)) => {
            store.find(Query::Ids(&[RowId(id.unsigned_abs())])).await?
        }
        _ => return Ok(None),
    };
    Ok(Card::group(page.rows).pop())
}
