//! A value as a list's form sends it: always text, read by the column's type.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rusqlite::types::Value as Cell;
use serde::Deserialize;

use super::write::text_cell;
use crate::error::Result;
use crate::sharepoint::call::Call;
use crate::store::fields::{Field, Kind};
use crate::store::people::{PERSON_CLAIM, Person};
use crate::store::rows;

/// Every site keeps SharePoint's default, Pacific Time. Its rule needs no time zone database.
const SITE_ZONE: &str = "PST8PDT,M3.2.0,M11.1.0";

/// The cell, or what the form would show beside the field.
pub type Verdict = std::result::Result<Cell, &'static str>;

pub const REQUIRED: &str = "You must specify a value for this required field.";

pub fn read(call: &Call, field: &Field, text: &str, dates_in_utc: bool) -> Result<Verdict> {
    if text.is_empty() {
        return Ok(if field.settings.required { Err(REQUIRED) } else { Ok(Cell::Null) });
    }
    Ok(match field.kind {
        Kind::Text | Kind::Note => text_cell(field, text).map_err(|_| "This value is too long."),
        Kind::Number | Kind::Counter => {
            let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
            number.map(Cell::from).ok_or("Only numbers can go here.")
        }
        Kind::Boolean => match text.to_lowercase().as_str() {
            "1" | "true" => Ok(true.into()),
            "0" | "false" => Ok(false.into()),
            _ => Err("Only yes or no can go here."),
        },
        Kind::DateTime => date(text, dates_in_utc)?
            .map(|time| rows::date(time).into())
            .ok_or("You must specify a valid date within the range of 1/1/1900 and 12/31/8900."),
        Kind::User => {
            person(call, text)?.map(Cell::from).ok_or("The specified user could not be found.")
        }
    })
}

fn date(text: &str, is_utc: bool) -> Result<Option<Timestamp>> {
    let zone = if is_utc { TimeZone::UTC } else { TimeZone::posix(SITE_ZONE)? };
    let time = match DateTime::strptime("%Y-%m-%d %H:%M:%S", text) {
        Ok(on_the_clock) => zone.to_timestamp(on_the_clock).ok(),
        Err(_) => text.parse().ok().filter(|_| is_utc),
    };
    Ok(time.filter(|time| (1900..=8900).contains(&zone.to_datetime(*time).year())))
}

/// Looks in the directory, so a leaver fails even where the site still knows them.
fn person(call: &Call, text: &str) -> Result<Option<i64>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Picked {
        key: String,
    }

    let picked = serde_json::from_str::<[Picked; 1]>(text).ok();
    let Some(upn) = picked.as_ref().and_then(|[one]| one.key.strip_prefix(PERSON_CLAIM)) else {
        return Ok(None);
    };
    let found = Person::listed(call.db, "upn = ?1", [upn], 1)?.pop();
    found.map(|person| Ok(call.site.ensure_person(call.db, &person)?.id)).transpose()
}
