//! Reading the reports.

use std::cmp::Reverse;

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId};
use kudos_core::moderation::{Filing, take_turns_in_order};
use kudos_core::respond::LONGEST_REASON;
use kudos_core::store::StoreResult;
use kudos_schema::reports::{self, CARD_KEY, DISMISSED, KUDOS_ID, REASON, RESPONSE_ID};
use kudos_schema::{AUTHOR, CREATED, ID};
use serde_json::Value;

use super::lookup::each_page;
use super::ownership::require_every_row;
use crate::by_ids::by_ids;
use crate::layout::Layout;
use crate::rows;
use crate::site::Site;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub id: RowId,
    pub created: Option<Timestamp>,
    pub reporter_name: String,
    /// Cut to the length that the app allows.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pile {
    #[default]
    Open,
    /// Kept, so that they can be brought back. Stored format 1 keeps none.
    Dismissed,
}

/// Every report, open or dismissed.
pub(super) async fn all(site: &Site) -> StoreResult<Vec<Filing>> {
    Ok(read(site).await?.into_iter().map(|(filing, ..)| filing).collect())
}

/// The reporters take turns: with their oldest open report, or the one that was dismissed last.
pub(super) async fn of_pile(site: &Site, pile: Pile) -> StoreResult<Vec<Filing>> {
    let mut found = read(site).await?;
    found.retain(|(_, its_pile, _)| *its_pile == pile);
    match pile {
        Pile::Open => found.sort_unstable_by_key(|(filing, ..)| filing.id),
        Pile::Dismissed => {
            found.sort_unstable_by_key(|(filing, _, changed)| Reverse((*changed, filing.id)))
        }
    }
    Ok(take_turns_in_order(found.into_iter().map(|(filing, ..)| filing).collect()))
}

/// Each with when it was last changed. Refused to anybody whom SharePoint would quietly show only
/// their own.
async fn read(site: &Site) -> StoreResult<Vec<(Filing, Pile, Option<Timestamp>)>> {
    require_every_row(site, reports::NAME).await?;
    let (mut select, mut found) = (format!("$select={ID},{KUDOS_ID},{AUTHOR}"), Vec::new());
    if Layout::read(site).await?.has(CARD_KEY.since) {
        select = format!("{select},{CARD_KEY},{RESPONSE_ID},{DISMISSED},Modified");
    }
    let entry = |item: &Value| {
        Some((filing(item)?, pile(item), item["Modified"].as_str().and_then(Timestamp::parse)))
    };
    each_page(site, reports::NAME, &select, &mut |items| {
        found.extend(items.iter().filter_map(entry))
    })
    .await?;
    Ok(found)
}

pub(super) fn pile(item: &Value) -> Pile {
    if item[DISMISSED.name] == true { Pile::Dismissed } else { Pile::Open }
}

/// Those of `filings` that still exist, with their words, oldest first.
pub(super) async fn in_full(site: &Site, filings: &[Filing]) -> StoreResult<Vec<Report>> {
    let select = format!("$select={ID},{CREATED},{REASON},Author/Title&$expand=Author");
    let (ids, mut found): (Vec<_>, _) =
        (filings.iter().map(|filing| filing.id).collect(), Vec::new());
    by_ids(site, reports::NAME, &select, &ids, &mut |id, item| {
        found.push(Report {
            id,
            created: rows::created(&item),
            reporter_name: rows::text(&item[AUTHOR.name]["Title"]),
            reason: rows::cut_text(&item[REASON.name], LONGEST_REASON),
        });
    })
    .await?;
    found.sort_unstable_by_key(|report| report.id);
    Ok(found)
}

fn filing(item: &Value) -> Option<Filing> {
    Some(Filing {
        id: rows::row_id(item)?,
        reporter: rows::user_id(&item[AUTHOR.to_string()]),
        kudos: row_number(&item[KUDOS_ID.name]),
        reply: row_number(&item[RESPONSE_ID.name]),
        card: item[CARD_KEY.name].as_str().and_then(CardKey::parse),
    })
}

/// A number column holds any double.
fn row_number(cell: &Value) -> Option<RowId> {
    let is_id = |id: &f64| id.fract() == 0.0 && (1.0..=i32::MAX.into()).contains(id);
    cell.as_f64().filter(is_id).map(|id| RowId(id as u32))
}
