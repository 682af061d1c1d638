//! Writing the rows of a kudos.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{RowId, UserId};
use kudos_core::store::{NewKudos, StoreError, StoreResult};
use kudos_schema::TO_A_TEAM;
use serde::Serialize;
use serde_json::Value;

use crate::batch::{self, Part};
use crate::lists::KUDOS;
use crate::rows;
use crate::site::Site;

pub type Added = StoreResult<(RowId, Timestamp)>;

/// What an upgraded site stores of the giver.
pub struct GiverKeys {
    pub id: UserId,
    /// Empty where it isn't known.
    pub team: String,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Fields<'a> {
    group_key: String,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipient_id: Option<UserId>,
    #[serde(skip_serializing_if = "str::is_empty")]
    send_key: &'a str,
    team_key: &'a str,
    value_key: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    giver_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    giver_team_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipient_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipient_team_key: Option<&'a str>,
}

pub async fn one(site: &Site, row: &NewKudos<'_>, giver: Option<GiverKeys>) -> Added {
    added(site.add_item(KUDOS, &fields(row, giver.as_ref())).await)
}

pub async fn together(
    site: &Site,
    rows: &[NewKudos<'_>],
    giver: Option<GiverKeys>,
) -> StoreResult<Vec<Added>> {
    // A batch can't look for the list, as a single write does.
    let Some(list) = site.known_path(KUDOS) else { return Ok(Vec::new()) };
    let part = |row| Part::post(format!("{list}/items"), &fields(row, giver.as_ref()));
    let parts: Vec<_> = rows.iter().map(part).collect();
    Ok(batch::send_once(site, &parts).await?.into_iter().map(added).collect())
}

fn added(answer: StoreResult<Value>) -> Added {
    let item = answer?;
    rows::row_id(&item).zip(rows::created(&item)).ok_or(StoreError::Garbled)
}

fn fields<'a>(row: &'a NewKudos<'_>, giver: Option<&GiverKeys>) -> Fields<'a> {
    let recipient = row.recipient.map(|person| person.id);
    Fields {
        group_key: row.card.to_string(),
        message: row.message,
        recipient_id: recipient,
        send_key: &row.send_key,
        team_key: row.team,
        value_key: row.value,
        giver_key: giver.map(|giver| giver.id.to_string()),
        giver_team_key: giver.map(|giver| giver.team.clone()).filter(|key| !key.is_empty()),
        recipient_key: giver.and(recipient).map(|person| person.to_string()),
        kind: recipient.is_none().then_some(TO_A_TEAM),
        recipient_team_key: recipient.is_none().then_some(row.team),
    }
}
