//! Reading rows in full, for an export.

use std::cmp::Reverse;
use std::collections::HashMap;

use kudos_core::export::{Kind, Record};
use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use kudos_schema::Kind::Person;
use kudos_schema::{
    AUTHOR, CREATED, Column, ID, List, REPLY, THANKS, kudos, preferences, reports, responses,
};
use serde_json::Value;

use super::replies;
use crate::by_ids::by_ids;
use crate::columns;
use crate::imported::responder;
use crate::layout::Layout;
use crate::rows::{self, GIVER_COLUMNS, RECIPIENT_COLUMNS, RowKind};
use crate::site::Site;

/// How many whole rows are held at a time.
const PAGE_SIZE: usize = 5000;

/// The columns that have a place of their own in a [`Record`], in any list that has them.
const PLACED: [Column; 6] =
    [CREATED, kudos::RECIPIENT, kudos::MESSAGE, kudos::VALUE_KEY, kudos::TEAM_KEY, reports::REASON];

/// Hands over, a page at a time and the latest date first, those of `ids` that are still kudos.
pub async fn read(site: &Site, ids: &[RowId], take: &mut dyn FnMut(&[Record])) -> StoreResult<()> {
    let columns = columns::for_cards(Layout::read(site).await?);
    read_by_date(site, &kudos::LIST, &columns, ids, &mut |mut records| {
        records.retain(|record| matches!(record.kind, Kind::Kudos | Kind::TeamKudos));
        take(&records);
    })
    .await
}

/// The same for the replies on the cards of `ids`. The one other cell of each names those rows.
pub async fn read_replies(
    site: &Site,
    ids: &[RowId],
    take: &mut dyn FnMut(&[Record]),
) -> StoreResult<()> {
    let (select, mut cards) =
        (format!("$select={ID},{}", kudos::GROUP_KEY), HashMap::<_, Vec<_>>::new());
    by_ids(site, kudos::NAME, &select, ids, &mut |id, item| {
        if let Some(card) = rows::card(&item) {
            cards.entry(card).or_default().push(id);
        }
    })
    .await?;
    cards.values_mut().for_each(|rows| rows.sort_unstable());
    let replies = replies::on_cards(site, &cards.keys().cloned().collect()).await?;
    let card_of: HashMap<_, _> = replies.into_iter().collect();
    let replies: Vec<_> = card_of.keys().copied().collect();
    read_whole(site, &responses::LIST, &replies, &mut |mut records| {
        for reply in &mut records {
            let rows: Vec<_> = cards[&card_of[&reply.id]].iter().map(RowId::to_string).collect();
            reply.other_cells = vec![("ID", rows.join(", "))];
        }
        take(&records);
    })
    .await
}

/// The same for rows of any list and kind, with every cell that they have.
pub(super) async fn read_whole(
    site: &Site,
    list: &'static List,
    ids: &[RowId],
    take: &mut dyn FnMut(Vec<Record>),
) -> StoreResult<()> {
    let people = || [AUTHOR].iter().chain(list.columns).filter(|column| column.kind == Person);
    let parts = people().flat_map(|person| {
        ["Id", "Title", "EMail", "Name"].map(|part| format!("{}/{part}", person.name))
    });
    // `*` gives whichever columns the site has so far.
    let select = format!(
        "$select=*,{},{}&$expand={}",
        list.telltale,
        parts.collect::<Vec<_>>().join(","),
        people().map(|person| person.name).collect::<Vec<_>>().join(",")
    );
    read_by_date(site, list, &select, ids, take).await
}

async fn read_by_date(
    site: &Site,
    list: &'static List,
    select: &str,
    ids: &[RowId],
    take: &mut dyn FnMut(Vec<Record>),
) -> StoreResult<()> {
    for page in in_pages_by_date(site, list, ids).await?.chunks(PAGE_SIZE) {
        let mut records = Vec::new();
        by_ids(site, list.name, select, page, &mut |id, item| {
            records.push(record(site, list, id, &item))
        })
        .await?;
        records.sort_unstable_by_key(|record| Reverse((record.created, record.id)));
        take(records);
    }
    Ok(())
}

/// An `Id` says nothing of a date, so the dates decide which page each row is on.
async fn in_pages_by_date(site: &Site, list: &List, ids: &[RowId]) -> StoreResult<Vec<RowId>> {
    if ids.len() <= PAGE_SIZE {
        return Ok(ids.to_vec());
    }
    let (select, mut dated) = (format!("$select={ID},{CREATED},{}", list.telltale), Vec::new());
    by_ids(site, list.name, &select, ids, &mut |id, item| dated.push((rows::created(&item), id)))
        .await?;
    dated.sort_unstable();
    Ok(dated.into_iter().rev().map(|(_, id)| id).collect())
}

/// A row that the wall can't read is still somebody's data, so any cell may be empty.
fn record(site: &Site, list: &List, id: RowId, item: &Value) -> Record {
    let from = match list.name {
        responses::NAME => responder(site, item),
        _ => rows::giver(site, item, rows::card(item).as_ref()),
    };
    let from = from.and_then(|giver| rows::named(item, giver, GIVER_COLUMNS));
    let to = rows::recipient(site, item).and_then(|to| rows::named(item, to, RECIPIENT_COLUMNS));
    let words = if list.name == reports::NAME { reports::REASON } else { kudos::MESSAGE };
    let is_placed = |column: &Column| PLACED.iter().any(|placed| placed.name == column.name);
    let others = list.columns.iter().filter(|column| !is_placed(column));
    Record {
        id,
        kind: kind(site, list, item),
        created: rows::created(item),
        from,
        to,
        value: rows::text(&item[kudos::VALUE_KEY.name]),
        team: rows::text(&item[kudos::TEAM_KEY.name]),
        text: rows::text(&item[words.name]),
        other_cells: others
            .filter_map(|column| Some((column.name, cell(&item[column.name])?)))
            .collect(),
    }
}

fn kind(site: &Site, list: &List, item: &Value) -> Kind {
    match list.name {
        kudos::NAME => match rows::kind(site, item) {
            RowKind::Kudos(credit) if credit.recipient.is_none() => Kind::TeamKudos,
            RowKind::Kudos(_) => Kind::Kudos,
            RowKind::AddedThanks(_) => Kind::AddedThanks,
            RowKind::Broken => Kind::Row(list.name),
        },
        responses::NAME if item[responses::KIND.name] == THANKS => Kind::AddedThanks,
        responses::NAME if item[responses::KIND.name] == REPLY => Kind::Reply,
        preferences::NAME if item[preferences::HIDDEN_CARD.name].is_string() => Kind::HiddenKudos,
        preferences::NAME => Kind::Preference,
        reports::NAME => Kind::Report,
        other => Kind::Row(other),
    }
}

fn cell(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        // A number column gives even a whole number as `7.0`.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        other => Some(other.to_string()),
    }
}
