//! Moving any number of rows to the recycle bin.

use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use kudos_core::write::{Watcher, write};
use kudos_schema::{Access, ID, List};
use serde_json::json;

use super::confirmed::write_batch;
use super::ownership::require_every_row;
use crate::batch::{MOST_PARTS, Part};
use crate::by_ids::by_ids;

use crate::site::Site;

/// Up to here a batch would save little.
const MOST_SINGLY: usize = 5;

/// How far a search or a removal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// How many rows have been read.
    Reading(usize),
    /// What percentage of a search is done.
    Searching(usize),
    Removing {
        done: usize,
        of: usize,
    },
    /// The same for rows that are changed, and stay.
    Changing {
        done: usize,
        of: usize,
    },
}

/// Rows of one list.
pub(super) type Step = (&'static List, Vec<RowId>);

/// Finishes each step before the next begins. Rows that are gone already do no harm, so after a
/// failure it can be run again.
pub(super) async fn recycle_in_order(
    site: &Site,
    steps: &[Step],
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let (mut done, of) = (0, steps.iter().map(|(_, ids)| ids.len()).sum());
    for (list, ids) in steps {
        for some in ids.chunks(if ids.len() > MOST_SINGLY { MOST_PARTS } else { 1 }) {
            progress(Progress::Removing { done, of });
            recycle(site, list, some, watcher).await?;
            done += some.len();
        }
    }
    Ok(())
}

async fn recycle(
    site: &Site,
    list: &List,
    ids: &[RowId],
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let read_back = async || are_gone(site, list, ids).await;
    if let [id] = ids {
        return write(site.recycle(list.name, *id), read_back, watcher).await;
    }
    let mut parts = Vec::new();
    for id in ids {
        parts.push(Part::post(
            format!("{}/recycle", site.item_path(list.name, *id).await?),
            &json!({}),
        ));
    }
    write_batch(site, &parts, read_back, watcher).await
}

async fn are_gone(site: &Site, list: &List, ids: &[RowId]) -> StoreResult<Option<()>> {
    let (select, mut is_any_left) = (format!("$select={},{ID}", list.telltale), false);
    by_ids(site, list.name, &select, ids, &mut |_, _| is_any_left = true).await?;
    if !is_any_left && list.access == Access::OwnOnly {
        require_every_row(site, list.name).await?;
    }
    Ok((!is_any_left).then_some(()))
}
