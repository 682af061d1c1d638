//! The words and names of rows, for a search.

use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::RowId;
use kudos_core::store::{Searchable, StoreResult};
use kudos_schema::kudos::{MESSAGE, NAME, TEAM_KEY};
use serde_json::Value;

use crate::by_ids::by_ids;
use crate::rows::{GIVER_COLUMNS, RECIPIENT_COLUMNS, cut_text, is_imported, text};
use crate::site::Site;
use crate::voucher::Among;

/// `ids` are kudos, so one with no recipient is to a team.
pub async fn read(site: &Site, ids: &[RowId]) -> StoreResult<Vec<Searchable>> {
    let select = format!(
        "$select=Id,{MESSAGE},{TEAM_KEY}{},Author/Title,Recipient/Title&$expand=Author,Recipient",
        site.if_imported(",Created,GiverName,RecipientName")
    );
    let mut rows = Vec::new();
    let mut keep = |id, item: Value| {
        let [giver, recipient] = [GIVER_COLUMNS, RECIPIENT_COLUMNS].map(|[person, name, _]| {
            let is_named = item[name].is_string() && is_imported(site, Among::Kudos, &item);
            text(if is_named { &item[name] } else { &item[person]["Title"] })
        });
        let team = recipient.is_empty().then(|| text(&item[TEAM_KEY.name]));
        let message = cut_text(&item[MESSAGE.name], LONGEST_MESSAGE);
        rows.push(Searchable { id, message, names: [giver, recipient].join(" "), team });
    };
    by_ids(site, NAME, &select, ids, &mut keep).await?;
    Ok(rows)
}
