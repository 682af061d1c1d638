//! The addresses of a kudos and of a view.

use crate::keys::{CardKey, RowId};
use crate::kudos::{Card, Kudos};
use crate::programme::Settings;
use crate::store::{Query, Store, StoreResult};

/// The parameter of the wall's page that names a card.
pub const CARD: &str = "kudos";

/// The id in the Teams app's manifest, and that of its personal tab.
pub const TEAMS_APP: &str = "ce52a645-ab2b-46aa-b8cc-31717c97762f";
const TEAMS_TAB: &str = "wall";

/// Where links lead: to the wall's page, or to the Teams app with that page to fall back on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    page: Option<String>,
    teams_app: Option<String>,
}

impl Links {
    /// Whoever is in Teams has the app, so their links lead there whatever the owners have set.
    pub fn new(settings: &Settings, page: Option<String>, is_in_teams: bool) -> Self {
        let app = if is_app_id(&settings.teams_app) { &settings.teams_app } else { TEAMS_APP };
        Self { page, teams_app: (is_in_teams || settings.links_open_teams).then(|| app.to_owned()) }
    }

    /// A card's name has only digits, letters and a hyphen, so it needs no encoding.
    pub fn to_card(&self, row: &Kudos) -> Option<String> {
        self.to_view(&format!("{CARD}={}", row.card_name()))
    }

    /// `query` is percent-encoded, so it can stand in a JSON string as it is.
    pub fn to_view(&self, query: &str) -> Option<String> {
        let on_page = self.page.as_ref().map(|page| on_page(page, query));
        let Some(app) = &self.teams_app else { return on_page };
        let mut link = format!("https://teams.microsoft.com/l/entity/{app}/{TEAMS_TAB}");
        let context = (!query.is_empty()).then(|| format!(r#"{{"subEntityId":"{query}"}}"#));
        let mut separator = '?';
        for (name, value) in [("webUrl=", on_page), ("context=", context)] {
            let Some(value) = value else { continue };
            link.push(std::mem::replace(&mut separator, '&'));
            link.push_str(name);
            // Only a form writes a space as a plus.
            let pieces = form_urlencoded::byte_serialize(value.as_bytes());
            link.extend(pieces.map(|piece| if piece == "+" { "%20" } else { piece }));
        }
        Some(link)
    }
}

/// Whether `text` is a GUID, as the id of a Teams app is.
pub fn is_app_id(text: &str) -> bool {
    let fits = |(place, byte): (usize, u8)| match place {
        8 | 13 | 18 | 23 => byte == b'-',
        _ => byte.is_ascii_hexdigit(),
    };
    text.len() == 36 && text.bytes().enumerate().all(fits)
}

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

/// The name of the card that `query` leads to.
pub fn card_in(query: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    pairs.find(|(name, _)| name == CARD).map(|(_, card)| card.into_owned())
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
