//! Added thanks as format 1 stored them: among the kudos, once for each recipient.

use std::collections::{HashMap, HashSet};

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::{LARGEST_BLOCK, StoreResult};
use kudos_schema::kudos::{GROUP_KEY, MESSAGE, RECIPIENT};
use kudos_schema::{AUTHOR, CREATED};

use super::walk::Reader;
use crate::lists;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// One person's thanks on one card.
#[derive(Clone, Debug)]
pub struct OldThanks {
    pub card: CardKey,
    pub by: UserId,
    pub login: String,
    /// That of the earliest row.
    pub created: Timestamp,
    pub rows: Vec<RowId>,
}

#[derive(Default)]
pub struct Found {
    /// In the order of the list.
    pub thanks: Vec<OldThanks>,
    /// How many rows of any kind are above the mark.
    pub unkeyed_rows: usize,
}

/// Reads the whole list, telling `counted` how many rows it has been through.
pub async fn find(site: &Site, mark: RowId, counted: &dyn Fn(usize)) -> StoreResult<Found> {
    let author = AUTHOR.name;
    let columns = format!(
        "{CREATED},{AUTHOR},{RECIPIENT},{GROUP_KEY},{MESSAGE},{author}/Name&$expand={author}"
    );
    let reader = Reader { site, list: lists::KUDOS, columns, needs_etags: false };
    let (mut walk, mut seen) = (reader.above(RowId(0)), 0);
    let (mut found, mut places) = (Found::default(), HashMap::new());
    while let Some(some) = walk.next().await? {
        seen += some.len();
        for (id, item) in some {
            found.unkeyed_rows += usize::from(id > mark);
            // The app's added thanks have no words. A row that has is a kudos whose giver has been
            // changed in SharePoint, and moving it would lose them.
            if let RowKind::AddedThanks(card) = rows::kind(site, &item)
                && rows::text(&item[MESSAGE.name]).is_empty()
                && let Some(by) = rows::user_id(&item[AUTHOR.to_string()])
                && let Some(created) = rows::created(&item)
            {
                let place = *places.entry((card.clone(), by)).or_insert_with(|| {
                    let login = rows::text(&item[author]["Name"]);
                    found.thanks.push(OldThanks { card, by, login, created, rows: Vec::new() });
                    found.thanks.len() - 1
                });
                let thanks = &mut found.thanks[place];
                thanks.created = thanks.created.min(created);
                thanks.rows.push(id);
            }
        }
        counted(seen);
    }
    Ok(found)
}

/// Those of `ids` that are still in the list, among some of their neighbours.
pub async fn still_there(site: &Site, mut ids: Vec<RowId>) -> StoreResult<HashSet<RowId>> {
    let columns = GROUP_KEY.to_string();
    let reader = Reader { site, list: lists::KUDOS, columns, needs_etags: false };
    ids.sort_unstable();
    let (mut present, mut rest) = (HashSet::new(), &ids[..]);
    while let Some(&first) = rest.first() {
        let (near, others) =
            rest.split_at(rest.partition_point(|id| id.0 - first.0 < LARGEST_BLOCK as u32));
        let rows = reader.between(first, near[near.len() - 1]).await?;
        present.extend(rows.into_iter().map(|(id, _)| id));
        rest = others;
    }
    Ok(present)
}
