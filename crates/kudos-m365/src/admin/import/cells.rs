//! What an imported row holds, when it is made and when it is filled.

use kudos_core::keys::CardKey;
use kudos_import::{Content, Plan, Planned};
use kudos_schema::kudos::{
    GIVER_EMAIL, GIVER_KEY, GIVER_NAME, GIVER_TEAM_KEY, GROUP_KEY, IMPORT_KEY, KIND, MESSAGE,
    RECIPIENT, RECIPIENT_EMAIL, RECIPIENT_KEY, RECIPIENT_NAME, RECIPIENT_TEAM_KEY, SEND_KEY,
    TEAM_KEY, VALUE_KEY,
};
use kudos_schema::responses::CARD_KEY;
use kudos_schema::{CREATED, Column, IMPORTING, List, REPLY, THANKS, TO_A_NAME, TO_A_TEAM};
use serde_json::{Value, json};

use super::parties::Party;
use crate::admin::form::{self, FormValue};

/// It names nobody, so the wall passes it over, and a rule or a flow on new rows has nobody to tell.
pub fn half_made(import: &str, send_key: Option<&str>) -> Value {
    json!({ KIND.name: IMPORTING, IMPORT_KEY.name: import, SEND_KEY.name: send_key })
}

/// Every column but the `SendKey`. Anybody may have made the half-made row, so what we don't fill
/// is emptied.
pub fn filled(
    (plan, row): (&Plan, &Planned),
    (list, import): (&List, &str),
    card: &CardKey,
    [giver, other]: [Party; 2],
) -> Vec<FormValue> {
    let mut cells = vec![(IMPORT_KEY, import.to_owned())];
    if giver.login.is_none() {
        cells.extend(in_text(giver, [GIVER_NAME, GIVER_EMAIL]));
    }
    if row.content != Content::Thanks {
        cells.push((MESSAGE, plan.entries.message(row.row)));
    }
    let [value, team, giver_team] = plan.filing(row).map(str::to_owned);
    match (row.content, other.login) {
        (Content::Thanks, _) => cells.push((KIND, THANKS.into())),
        (Content::Reply, _) => cells.push((KIND, REPLY.into())),
        (Content::ToTeam, _) => {
            cells.extend([(KIND, TO_A_TEAM.into()), (RECIPIENT_TEAM_KEY, team.clone())]);
        }
        (Content::ToPerson(_), Some(login)) => cells.push((RECIPIENT, form::person(login))),
        (Content::ToPerson(_), None) => {
            cells.push((KIND, format!("{TO_A_NAME}{}", other.number)));
            cells.extend(in_text(other, [RECIPIENT_NAME, RECIPIENT_EMAIL]));
        }
    }
    if let Content::ToPerson(_) = row.content {
        cells.push((RECIPIENT_KEY, other.number.to_string()));
    }
    // Each list takes those that it has.
    cells.extend([(GROUP_KEY, card.to_string()), (CARD_KEY, card.to_string())]);
    cells.extend([(GIVER_KEY, giver.number.to_string()), (VALUE_KEY, value)]);
    cells.extend([(TEAM_KEY, team), (GIVER_TEAM_KEY, giver_team)]);

    let names = list.columns.iter().map(|column| column.name);
    let cell =
        |name| cells.iter().find(|(column, _)| column.name == name).map(|cell| cell.1.clone());
    names
        .filter(|name| ![SEND_KEY.name, CREATED.name].contains(name))
        .map(|name| (name, cell(name).unwrap_or_default()))
        .collect()
}

fn in_text(party: Party, [name, email]: [Column; 2]) -> [(Column, String); 2] {
    [(name, party.person.name.clone()), (email, party.person.email.clone())]
}
