//! How settings and departments are stored.

use kudos_core::programme::{Boards, CompanyValue, Settings, Team, slug};
use kudos_core::store::{StoreError, StoreResult};
use serde_json::{Value, json};

use crate::rows::text;

/// The version of everything that we store: the lists, their columns and the settings.
pub const FORMAT: u64 = 1;
/// The `Title` of the one row that holds the settings.
pub const ROW_TITLE: &str = "settings";

const BOARDS: [(&str, Boards); 3] =
    [("named", Boards::Named), ("teams", Boards::TeamsOnly), ("off", Boards::Off)];

/// Nothing is guessed: a default could name people where the owners had turned boards off.
pub fn read(stored: &str) -> StoreResult<Settings> {
    let settings: Value = serde_json::from_str(stored).unwrap_or_default();
    match settings["format"].as_u64() {
        Some(FORMAT) => read_current(&settings).ok_or(StoreError::DamagedSettings),
        Some(format) if format > FORMAT => Err(StoreError::NewerFormat),
        _ => Err(StoreError::DamagedSettings),
    }
}

pub fn write(settings: &Settings) -> String {
    let values = settings.values.iter().map(|value| {
        json!({
            "key": value.key,
            "label": value.label,
            "icon": value.icon,
            "description": value.description,
            "retired": value.retired,
        })
    });
    json!({
        "format": FORMAT,
        "timeZone": settings.time_zone,
        "boards": BOARDS.iter().find(|(_, boards)| *boards == settings.boards).map(|(name, _)| name),
        "audience": settings.audience,
        "values": values.collect::<Vec<_>>(),
    })
    .to_string()
}

/// An item of the departments list. One typed into the list by hand may have only a title.
pub fn team(item: &Value) -> Option<Team> {
    let label = item["Title"].as_str()?;
    Some(Team {
        key: item["TeamKey"].as_str().map_or_else(|| slug(label), str::to_owned),
        label: label.to_owned(),
        retired: item["Retired"] == true,
    })
}

fn read_current(settings: &Value) -> Option<Settings> {
    let value = |value: &Value| {
        Some(CompanyValue {
            key: value["key"].as_str()?.to_owned(),
            label: value["label"].as_str()?.to_owned(),
            icon: text(&value["icon"]),
            description: text(&value["description"]),
            retired: value["retired"] == true,
        })
    };
    Some(Settings {
        time_zone: settings["timeZone"].as_str()?.to_owned(),
        boards: BOARDS.into_iter().find(|(name, _)| settings["boards"] == *name)?.1,
        audience: text(&settings["audience"]),
        values: settings["values"].as_array()?.iter().map(value).collect::<Option<_>>()?,
    })
}
