//! Making each kudos' keys agree with its people or its team, and saying how far they do.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::kudos::{
    GIVER_KEY, KIND, RECIPIENT, RECIPIENT_KEY, RECIPIENT_TEAM_KEY, TEAM_KEY,
};
use kudos_schema::{AUTHOR, Column};
use serde_json::{Map, Value};

use super::keys_row;
use super::patience::{MOST_TRIES, Patience};
use super::walk::{Reader, Row};
use crate::admin::SetupError;
use crate::batch::{MOST_PARTS, Part, patiently};
use crate::site::Site;
use crate::{lists, rows, settings};

/// The keys, and what they must agree with.
pub(crate) const COLUMNS: [Column; 7] =
    [GIVER_KEY, RECIPIENT_KEY, RECIPIENT_TEAM_KEY, AUTHOR, RECIPIENT, KIND, TEAM_KEY];
/// The settings list keeps versions, so the mark moves only once in so many batches.
const BATCHES_PER_MARK: usize = 10;
/// With this many the fault is not in the rows, and trying the others is of no use.
const MOST_REFUSED: usize = 20;

/// Keys the rows that have come since an owner last looked. The app writes right keys, so this
/// mostly just moves the mark. It leaves the long work of an unfinished upgrade to that.
pub async fn catch_up(site: &Site, watcher: &dyn Watcher) -> Result<(), SetupError> {
    let keys = keys_row::read(site).await?;
    if keys.is_upgrading {
        return Ok(());
    }
    // The settings say which rows an import vouches for.
    patiently(site, async || settings::rows(site).await).await?;
    key_above(site, keys.keyed_through, &|_| (), watcher).await
}

/// The rows that the mark vouches for although their keys are wrong, as after an edit by hand.
pub(crate) async fn wrongly_trusted(site: &Site) -> StoreResult<Vec<RowId>> {
    let mark = keys_row::read(site).await?.keyed_through;
    let (reader, mut wrong, mut reached) = (reader(site), Vec::new(), RowId(0));
    let mut walk = reader.above(reached);
    while reached < mark
        && let Some(rows) = walk.next().await?
    {
        reached = rows.last().map_or(mark, |row| row.0);
        let rows = rows.into_iter().filter(|row| row.0 <= mark && is_wrong(site, row));
        wrong.extend(rows.map(|(id, _)| id));
    }
    Ok(wrong)
}

/// Keys every row above `after`, telling `counted` how many it has been through. The mark follows,
/// but stops short of the first row that SharePoint refuses.
pub(crate) async fn key_above(
    site: &Site,
    after: RowId,
    counted: &dyn Fn(usize),
    watcher: &dyn Watcher,
) -> Result<(), SetupError> {
    let reader = reader(site);
    let mut walk = reader.above(after);
    let (mut sound_through, mut seen, mut batches) = (after, 0, 0);
    let mut refused: Vec<(RowId, StoreError)> = Vec::new();
    'walk: while let Some(rows) = walk.next().await? {
        for some in rows.chunks(MOST_PARTS) {
            let wrong: Vec<_> = some.iter().filter(|row| is_wrong(site, row)).cloned().collect();
            batches += usize::from(!wrong.is_empty());
            refused.extend(correct(&reader, wrong, watcher).await?);
            let is_sound = |id: &RowId| refused.iter().all(|(first, _)| id < first);
            sound_through = some.iter().map(|row| row.0).rfind(is_sound).unwrap_or(sound_through);
            seen += some.len();
            counted(seen);
            if refused.len() >= MOST_REFUSED {
                break 'walk;
            }
            if batches == BATCHES_PER_MARK {
                batches = 0;
                keys_row::advance(site, sound_through, watcher).await?;
            }
        }
    }
    if sound_through > after {
        keys_row::advance(site, sound_through, watcher).await?;
    }
    let Some((_, cause)) = refused.first().cloned() else { return Ok(()) };
    Err(SetupError::RowsRefused(lists::KUDOS, refused.iter().map(|(id, _)| *id).collect(), cause))
}

/// Gives the rows that SharePoint keeps refusing, each with its reason.
async fn correct(
    reader: &Reader<'_>,
    mut wrong: Vec<Row>,
    watcher: &dyn Watcher,
) -> StoreResult<Vec<(RowId, StoreError)>> {
    let (site, mut patience, mut tries) = (reader.site, Patience::default(), 0);
    while let (Some(&(first, _)), Some(&(last, _))) = (wrong.first(), wrong.last()) {
        let mut parts = Vec::new();
        for (id, item) in &wrong {
            parts.push(Part::merge(
                site.item_path(lists::KUDOS, *id).await?,
                "*",
                &keys_of(site, item),
            ));
        }
        let mut refused = Vec::new();
        if let Some(outcomes) = patience.send(site, parts, watcher).await? {
            let outcomes = wrong.iter().zip(outcomes);
            refused.extend(outcomes.filter_map(|((id, _), outcome)| Some((*id, outcome.err()?))));
            if refused.is_empty() {
                break;
            }
            tries += 1;
        }
        // A row that has been deleted, or keyed after all, drops out here.
        wrong = reader.between(first, last).await?;
        wrong.retain(|row| is_wrong(site, row));
        if tries == MOST_TRIES {
            refused.retain(|(id, _)| wrong.iter().any(|row| row.0 == *id));
            return Ok(refused);
        }
    }
    Ok(Vec::new())
}

fn reader(site: &Site) -> Reader<'_> {
    let columns =
        COLUMNS.map(|column| column.to_string()).join(",") + site.if_imported(",Created,GroupKey");
    Reader { site, list: lists::KUDOS, columns, needs_etags: false }
}

/// An import writes the keys of its rows as it fills them, and must not be overtaken.
fn is_wrong(site: &Site, (_, item): &Row) -> bool {
    let differs = |(column, key): &(Column, String)| rows::text(&item[column.name]) != *key;
    let awaits_import = rows::is_half_made(item) && rows::recipient(site, item).is_none();
    !awaits_import && right_keys(site, item).iter().any(differs)
}

fn keys_of(site: &Site, item: &Value) -> Value {
    let keys = right_keys(site, item)
        .into_iter()
        .map(|(column, key)| (column.name.to_owned(), key.into()));
    keys.collect::<Map<_, _>>().into()
}

/// A key is empty where the row names no such person or team.
fn right_keys(site: &Site, item: &Value) -> [(Column, String); 3] {
    let people = [rows::giver(site, item, rows::card(item).as_ref()), rows::recipient(site, item)];
    let [giver, recipient] = people.map(|person| person.map(|id| id.to_string()));
    let team = rows::is_to_a_team(item).then(|| rows::text(&item[TEAM_KEY.name]));
    [(GIVER_KEY, giver), (RECIPIENT_KEY, recipient), (RECIPIENT_TEAM_KEY, team)]
        .map(|(column, key)| (column, key.unwrap_or_default()))
}
