//! Taking a whole import off the wall.

use kudos_core::store::StoreResult;
use kudos_core::write::Watcher;
use kudos_schema::kudos::{IMPORT_KEY, KIND};
use kudos_schema::{CREATED, ID};
use serde_json::Value;

use super::log::{Import, State};
use super::writing::list_of;
use crate::admin::lookup::search_or_read_all;
use crate::admin::removal::{Progress, Step, recycle_in_order};
use crate::batch::patiently;
use crate::filters::has_text;
use crate::rows;
use crate::site::Site;
use crate::voucher::Among;

/// Moves its rows to the recycle bin, and gives how many they were. A row that only claims its key
/// stays. After a failure, call it again.
pub async fn undo(
    site: &Site,
    mut import: Import,
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<usize> {
    progress(Progress::Searching(0));
    import.details.state = State::PartlyUndone;
    import.save(site, watcher).await?;
    let (voucher, mut steps) = (import.voucher()?, Vec::<Step>::new());
    for among in [Among::Responses, Among::Kudos] {
        let list = list_of(among);
        let select = format!("$select={ID},{CREATED},{KIND},{IMPORT_KEY},{}", list.telltale);
        let is_its = |item: &Value| {
            let stamp = rows::row_id(item).zip(rows::created(item));
            let is_covered = stamp.is_some_and(|(id, created)| voucher.covers(among, id, created));
            item[IMPORT_KEY.name] == import.key && (is_covered || rows::is_half_made(item))
        };
        let condition = [has_text(IMPORT_KEY, &import.key)];
        let find = async || {
            let search = site.any_of(list.name, &select, &condition);
            search_or_read_all(site, list.name, &select, search, &is_its).await
        };
        steps.push((list, patiently(site, find).await?.iter().filter_map(rows::row_id).collect()));
    }
    recycle_in_order(site, &steps, progress, watcher).await?;
    import.details.state = State::Undone;
    import.save(site, watcher).await?;
    Ok(steps.iter().map(|(_, rows)| rows.len()).sum())
}
