//! The words and names of rows, for a search.

use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::RowId;
use kudos_core::store::{Searchable, StoreResult};
use kudos_schema::AUTHOR;
use kudos_schema::kudos::{MESSAGE, NAME, RECIPIENT, TEAM_KEY};
use serde_json::Value;

use crate::by_ids::by_ids;
use crate::rows::{cut_text, text};
use crate::site::Site;

/// `ids` are kudos, so one with no recipient is to a team.
pub async fn read(site: &Site, ids: &[RowId]) -> StoreResult<Vec<Searchable>> {
    let select = format!(
        "$select=Id,{MESSAGE},{TEAM_KEY},Author/Title,Recipient/Title&$expand=Author,Recipient"
    );
    let mut rows = Vec::new();
    let mut keep = |id, item: Value| {
        let [giver, recipient] =
            [AUTHOR, RECIPIENT].map(|person| text(&item[person.name]["Title"]));
        let team = recipient.is_empty().then(|| text(&item[TEAM_KEY.name]));
        let message = cut_text(&item[MESSAGE.name], LONGEST_MESSAGE);
        rows.push(Searchable { id, message, names: [giver, recipient].join(" "), team });
    };
    by_ids(site, NAME, &select, ids, &mut keep).await?;
    Ok(rows)
}
