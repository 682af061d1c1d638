//! The people whom imports have written as text, because they have no account.

use std::collections::BTreeMap;

use kudos_core::kudos::Member;
use kudos_core::store::StoreResult;
use kudos_schema::{AUTHOR, CREATED, ID, kudos, responses};
use serde_json::Value;

use super::lookup::each_page;
use crate::imported::{KUDOS_NAMES, RESPONSE_NAMES, responder};
use crate::layout::Layout;
use crate::rows::{self, GIVER_COLUMNS, RECIPIENT_COLUMNS, RowKind};
use crate::site::Site;

/// Only their rows name them, so on a site that has had an import this reads both lists through.
pub async fn all(site: &Site) -> StoreResult<Vec<Member>> {
    if Layout::read(site).await?.imports == 0 {
        return Ok(Vec::new());
    }
    let kudos_columns = format!(
        ",{},{},{},{}{KUDOS_NAMES}",
        kudos::RECIPIENT,
        kudos::GROUP_KEY,
        kudos::KIND,
        kudos::TEAM_KEY
    );
    let response_columns = format!(",{}{RESPONSE_NAMES}", responses::CARD_KEY);
    let mut people = BTreeMap::new();
    for (list, columns) in [(kudos::NAME, kudos_columns), (responses::NAME, response_columns)] {
        let mut take = |items: Vec<Value>| {
            let named = items.iter().flat_map(|item| on_row(site, list, item));
            people.extend(named.map(|person| (person.id, person)));
        };
        let select = format!("$select={ID},{CREATED},{AUTHOR}{columns}");
        each_page(site, list, &select, &mut take).await?;
    }
    Ok(people.into_values().collect())
}

/// Those on one row of `list`, whose people are not expanded.
pub fn on_row(site: &Site, list: &str, item: &Value) -> Vec<Member> {
    let (giver, recipient) = match (list, rows::kind(site, item)) {
        (responses::NAME, _) => (responder(site, item), None),
        (_, RowKind::Kudos(credit)) => (Some(credit.giver), credit.recipient),
        _ => (None, None),
    };
    let giver = giver.filter(|_| giver != rows::author(item));
    let recipient = recipient.filter(|_| item[kudos::RECIPIENT.to_string()].is_null());
    let people = [(giver, GIVER_COLUMNS), (recipient, RECIPIENT_COLUMNS)];
    people.into_iter().filter_map(|(id, columns)| rows::named(item, id?, columns)).collect()
}
