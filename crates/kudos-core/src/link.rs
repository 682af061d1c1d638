//! The addresses of a kudos and of a view.

use crate::kudos::Kudos;

/// The parameter of the wall's page that names a card.
pub const CARD: &str = "kudos";

/// `page` with `query` in place of any that an earlier view left there. Other parameters stay.
pub fn on_page(page: &str, query: &str) -> String {
    let address = page.split('#').next().unwrap_or_default();
    let (path, earlier) = address.split_once('?').unwrap_or((address, ""));
    let is_kept = |pair: &&str| !pair.starts_with(CARD) || pair.starts_with("kudosMock=");
    let mut link = path.to_owned();
    for pair in earlier.split('&').filter(is_kept).chain([query]).filter(|pair| !pair.is_empty()) {
        link.push(if link.len() == path.len() { '?' } else { '&' });
        link.push_str(pair);
    }
    link
}

/// A card's name has only digits, letters and a hyphen, so it needs no encoding.
pub fn to_card(page: &str, row: &Kudos) -> String {
    on_page(page, &format!("{CARD}={}", row.card_name()))
}
