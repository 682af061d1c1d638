//! What reports are about, in words, for a reader who can't look up an `Id`.

use std::collections::{HashMap, HashSet};

use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::RowId;
use kudos_core::kudos::Kudos;
use kudos_core::moderation::Filing;
use kudos_core::store::StoreResult;
use kudos_schema::{CREATED, ID, kudos, responses};
use serde_json::Value;

use super::filings;
use super::lookup::by_cards;
use crate::by_ids::by_ids;
use crate::imported::{RESPONSE_NAMES, responding_member};
use crate::site::Site;
use crate::{columns, rows};

type Cells = Vec<(&'static str, String)>;

/// Further cells for each of these reports. What is no longer stored has none.
pub(super) async fn describe(site: &Site, reports: &[RowId]) -> StoreResult<HashMap<RowId, Cells>> {
    if reports.is_empty() {
        return Ok(HashMap::new());
    }
    let (wanted, mut filings): (HashSet<_>, _) =
        (reports.iter().collect(), filings::all(site).await?);
    filings.retain(|filing| wanted.contains(&filing.id));
    let (kudos, replies) =
        (reported_kudos(site, &filings).await?, reported_replies(site, &filings).await?);
    let cells = |filing: &Filing| {
        let kudos = kudos.get(&filing.id).map(|kudos| ("Kudos", in_words(kudos)));
        let reply = filing.reply.and_then(|id| Some(("Reply", replies.get(&id)?.clone())));
        (filing.id, kudos.into_iter().chain(reply).collect())
    };
    Ok(filings.iter().map(cells).collect())
}

/// By report: the row that it names, or else one that is left of its card.
async fn reported_kudos(site: &Site, filings: &[Filing]) -> StoreResult<HashMap<RowId, Kudos>> {
    let select = columns::for_cards_in_any_layout();
    let read = |item: Value| rows::page(site, &[item]).rows.pop();
    let (mut by_row, mut by_card) = (HashMap::new(), HashMap::new());
    let named: Vec<_> = filings.iter().filter_map(|filing| filing.kudos).collect();
    by_ids(site, kudos::NAME, &select, &named, &mut |id, item| {
        by_row.extend(read(item).map(|row| (id, row)))
    })
    .await?;

    let row_of = |filing: &Filing| by_row.get(&filing.kudos?);
    let lost = filings.iter().filter(|filing| row_of(filing).is_none());
    let cards = lost.filter_map(|filing| filing.card.clone()).collect();
    let mut keep = |_, card, item| by_card.extend(read(item).map(|row| (card, row)));
    by_cards(site, kudos::NAME, &select, kudos::GROUP_KEY, &cards, &mut keep).await?;

    let subject = |filing: &Filing| {
        let row = row_of(filing).or_else(|| by_card.get(filing.card.as_ref()?))?;
        Some((filing.id, row.clone()))
    };
    Ok(filings.iter().filter_map(subject).collect())
}

async fn reported_replies(site: &Site, filings: &[Filing]) -> StoreResult<HashMap<RowId, String>> {
    let ids: Vec<_> = filings.iter().filter_map(|filing| filing.reply).collect();
    let select = format!(
        "$select={ID},{CREATED},{}{},Author/Id,Author/Title&$expand=Author",
        responses::MESSAGE,
        site.if_imported(RESPONSE_NAMES)
    );
    let mut replies = HashMap::new();
    by_ids(site, responses::NAME, &select, &ids, &mut |id, item| {
        let words = rows::cut_text(&item[responses::MESSAGE.name], LONGEST_MESSAGE);
        replies.insert(
            id,
            format!(
                "{}: {}",
                responding_member(site, &item).map(|by| by.name).unwrap_or_default(),
                on_one_line(&words)
            ),
        );
    })
    .await?;
    Ok(replies)
}

/// `2026-03-05T09:30:00Z, Ana Costa → Bo Nielsen: Thank you`, which needs no translation.
fn in_words(kudos: &Kudos) -> String {
    let to = kudos.recipient.as_ref().map_or(&kudos.team, |person| &person.name);
    format!("{}, {} → {to}: {}", kudos.created.iso(), kudos.giver.name, on_one_line(&kudos.message))
}

/// Each cell is a line, and no words may pass for another cell.
fn on_one_line(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
