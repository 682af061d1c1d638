//! The viewer's own reports.

use kudos_core::keys::{CardKey, RowId};
use kudos_core::store::{Report, Store, StoreResult};
use kudos_schema::AUTHOR;
use kudos_schema::reports::{CARD_KEY, DISMISSED, KUDOS_ID, NAME, REASON, RESPONSE_ID};
use serde_json::{Value, json};

use super::list_store::ListStore;
use crate::filters::compare;
use crate::rows;

pub async fn add(store: &ListStore, report: &Report, card: Option<&CardKey>) -> StoreResult<()> {
    let mut fields = json!({ KUDOS_ID.name: report.kudos, REASON.name: report.reason });
    if let Some(card) = card
        && store.layout().await?.has(CARD_KEY.since)
    {
        fields[CARD_KEY.name] = card.to_string().into();
    }
    if let Some(reply) = report.reply {
        fields[RESPONSE_ID.name] = reply.0.into();
    }
    store.site().add_item(NAME, &fields).await.map(drop)
}

pub async fn own(store: &ListStore) -> StoreResult<Vec<Report>> {
    // Staff are given only their own rows, but an owner would get everyone's.
    let own = compare(AUTHOR, "eq", &store.viewer().await?.id);
    let row = |cell: &Value| Some(RowId(cell.as_f64()? as u32));
    let report = |item: &Value| {
        let (reply, reason) = (row(&item[RESPONSE_ID.name]), rows::text(&item[REASON.name]));
        Some(Report { kudos: row(&item[KUDOS_ID.name])?, reply, reason })
    };
    // `*` gives whichever columns the site has so far.
    let items = store.site().any_of(NAME, &format!("$select=*,{KUDOS_ID}"), &[own]).await?;
    Ok(items.iter().filter(|item| item[DISMISSED.name] != true).filter_map(report).collect())
}
