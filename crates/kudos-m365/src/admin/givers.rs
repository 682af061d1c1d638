//! The departments of givers, which the narrow rows don't have.

use std::collections::HashMap;

use kudos_core::keys::{RowId, UserId};
use kudos_core::participation::{GiverRecord, GiverRecords};
use kudos_core::store::StoreResult;
use kudos_schema::kudos::{self, GIVER_TEAM_KEY, GROUP_KEY};
use kudos_schema::{AUTHOR, ID};

use crate::by_ids::by_ids;
use crate::layout::Layout;
use crate::rows;
use crate::site::Site;

/// A record for each of these rows, which are given with their givers. That of a row that is gone is empty.
pub async fn records(site: &Site, wanted: &[(RowId, UserId)]) -> StoreResult<GiverRecords> {
    let mut select = format!("$expand=Author&$select={ID},{GROUP_KEY},Author/Id,Author/Department");
    if Layout::read(site).await?.has(GIVER_TEAM_KEY.since) {
        select = format!("{select},{GIVER_TEAM_KEY}");
    }
    let givers: HashMap<_, _> = wanted.iter().copied().collect();
    let ids: Vec<_> = givers.keys().copied().collect();
    let mut records: GiverRecords = ids.iter().map(|id| (*id, GiverRecord::default())).collect();
    by_ids(site, kudos::NAME, &select, &ids, &mut |id, item| {
        // An imported row's author may be the owner who imported it.
        let author = &item[AUTHOR.name];
        let is_giver = rows::user_id(&author["Id"]) == Some(givers[&id]);
        let department = if is_giver { rows::text(&author["Department"]) } else { String::new() };
        records
            .insert(id, GiverRecord { team: rows::text(&item[GIVER_TEAM_KEY.name]), department });
    })
    .await?;
    Ok(records)
}
