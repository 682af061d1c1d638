//! Finding and removing stray rows. `kudos_core::strays` has the rule.

use std::collections::{HashMap, HashSet};

use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::{Store, StoreResult};
use kudos_core::strays::{Census, Group, Place, Row, Selection, Strays};
use kudos_core::text::is_blank;
use kudos_core::write::Watcher;
use kudos_schema::{
    AUTHOR, CREATED, Column, ID, List, REPLY, THANKS, kudos, preferences, responses,
};
use serde_json::Value;

use super::former_people;
use super::lookup::{each_page, or_none_yet};
use super::removal::{Progress, recycle_in_order};
use crate::ListStore;
use crate::by_ids::by_ids;
use crate::imported::{RESPONSE_NAMES, responder};
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// A list, the columns that the rule needs of it, and how a row is read from them.
type Source = (Place, &'static [Column], for<'a> fn(&Site, &'a Value) -> Row<'a>);

/// The kudos come last, so that no row is ever read without the card that it names.
const SOURCES: [Source; 3] = [
    (Place::Responses, &[responses::KIND, responses::CARD_KEY, responses::MESSAGE], response),
    (Place::Preferences, &[preferences::HIDE_FROM_BOARDS, preferences::HIDDEN_CARD], preference),
    (
        Place::Kudos,
        &[
            CREATED,
            kudos::RECIPIENT,
            kudos::GROUP_KEY,
            kudos::VALUE_KEY,
            kudos::TEAM_KEY,
            kudos::KIND,
        ],
        kudos_row,
    ),
];

pub fn list_of(place: Place) -> &'static List {
    match place {
        Place::Kudos => &kudos::LIST,
        Place::Responses => &responses::LIST,
        Place::Preferences => &preferences::LIST,
    }
}

/// Reads a few columns of every row.
pub async fn find(site: &Site, progress: &dyn Fn(Progress)) -> StoreResult<Strays> {
    progress(Progress::Reading(0));
    let programme = ListStore::new(site.clone()).programme().await?;
    let (mut census, mut rows_read, author) = (Census::new(&programme), 0, AUTHOR.to_string());
    let (layout, mut like_thanks) = (Layout::read(site).await?, Vec::new());
    for (place, columns, read) in SOURCES {
        let columns = columns.iter().filter(|column| layout.has(column.since));
        let columns: Vec<_> = columns.map(Column::to_string).collect();
        let (list, mut select) =
            (list_of(place), format!("$select={ID},{author},{}", columns.join(",")));
        if place == Place::Responses && layout.imports > 0 {
            select += &format!(",{CREATED}{RESPONSE_NAMES}");
        }
        let mut take = |items: Vec<Value>| {
            for (id, item) in items.iter().filter_map(|item| Some((rows::row_id(item)?, item))) {
                let by = match place {
                    Place::Responses => responder(site, item),
                    _ => rows::giver(site, item, rows::card(item).as_ref()),
                };
                match (by, read(site, item)) {
                    (by, Row::Format1Thanks { card, recipient }) => {
                        like_thanks.push((id, by, Row::Format1Thanks { card, recipient }));
                    }
                    (by, row) => census.add(id, by, row),
                }
            }
            rows_read += items.len();
            progress(Progress::Reading(rows_read));
        };
        or_none_yet(site, list.since, each_page(site, list.name, &select, &mut take)).await?;
    }
    let worded = with_words(site, &like_thanks.iter().map(|row| row.0).collect::<Vec<_>>()).await?;
    for (id, by, row) in like_thanks {
        census.add(id, by, if worded.contains(&id) { Row::OtherGiver } else { row });
    }
    Ok(census.finish())
}

/// Messages are most of the list, so only these kudos' are read.
async fn with_words(site: &Site, ids: &[RowId]) -> StoreResult<HashSet<RowId>> {
    let (select, mut worded) = (format!("$select={ID},{}", kudos::MESSAGE), HashSet::new());
    by_ids(site, kudos::NAME, &select, ids, &mut |id, item| {
        worded.extend((!rows::text(&item[kudos::MESSAGE.name]).is_empty()).then_some(id));
    })
    .await?;
    Ok(worded)
}

/// Reads the lists again, and recycles those of `chosen` that are still strays of `group`. Gives
/// how many they were, and the strays that are left. After a failure, call it again.
pub async fn remove(
    site: &Site,
    group: Group,
    chosen: &Selection,
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<(usize, Strays)> {
    let mut strays = find(site, progress).await?;
    let doomed = strays.take(group, chosen);
    let steps = SOURCES.map(|(place, ..)| {
        (list_of(place), doomed.iter().filter(|row| row.0 == place).map(|row| row.1).collect())
    });
    recycle_in_order(site, &steps, progress, watcher).await?;
    Ok((doomed.len(), strays))
}

/// The name of everybody whom the site has known.
pub async fn names(site: &Site) -> StoreResult<HashMap<UserId, String>> {
    let users = site.collection("web/siteusers?$select=Id,Title").await?;
    let named = |user: &Value| Some((rows::user_id(&user["Id"])?, rows::text(&user["Title"])));
    let former = former_people::all(site).await?.into_iter().map(|person| (person.id, person.name));
    Ok(former.chain(users.iter().filter_map(named)).collect())
}

fn kudos_row<'a>(site: &Site, item: &'a Value) -> Row<'a> {
    let text = |column: Column| item[column.name].as_str().unwrap_or_default();
    match rows::kind(site, item) {
        RowKind::Kudos(credit) => Row::Kudos {
            card: rows::card(item),
            recipient: credit.recipient,
            value: text(kudos::VALUE_KEY),
            team: text(kudos::TEAM_KEY),
        },
        RowKind::AddedThanks(card) => rows::user_id(&item[kudos::RECIPIENT.to_string()])
            .map_or(Row::Incomplete, |recipient| Row::Format1Thanks { card, recipient }),
        RowKind::Broken => Row::Incomplete,
    }
}

fn response<'a>(_: &Site, item: &'a Value) -> Row<'a> {
    let card = item[responses::CARD_KEY.name].as_str().and_then(CardKey::parse);
    let card = card.filter(|_| !item[AUTHOR.to_string()].is_null());
    let words = item[responses::MESSAGE.name].as_str().unwrap_or_default();
    match (card, item[responses::KIND.name].as_str()) {
        (Some(card), Some(THANKS)) => Row::Thanks { card },
        (Some(card), Some(REPLY)) if !is_blank(words) => Row::Reply { card, words },
        (Some(card), None) => Row::HalfMade { card },
        _ => Row::UnknownResponse,
    }
}

fn preference<'a>(_: &Site, item: &'a Value) -> Row<'a> {
    // An empty cell hides too.
    let hides = item[preferences::HIDE_FROM_BOARDS.name] != false;
    match item[preferences::HIDDEN_CARD.name].as_str() {
        Some(card) => Row::Hiding { card, opts_out: hides },
        None => Row::Preference { hides },
    }
}
