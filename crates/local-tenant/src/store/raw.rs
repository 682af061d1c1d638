//! Rows that a test or a seed puts straight into a list on the data site.

use rusqlite::Connection;
use rusqlite::types::Value as Cell;
use serde_json::Value;

use super::fields::{Field, Kind};
use super::lists::List;
use super::people::Person;
use super::recycle_bin;
use super::rows::{self, Cells};
use super::sites::KUDOS_SITE;
use crate::error::{Error, Result};

pub fn list(db: &Connection, title: &str) -> Result<List> {
    List::by_title(db, KUDOS_SITE, title)?.ok_or_else(|| Error::NoList(title.to_owned()))
}

pub fn list_holding(db: &Connection, title: &str, id: i64) -> Result<List> {
    let list = list(db, title)?;
    rows::stamp(db, &list, id)?
        .map(|_| list)
        .ok_or_else(|| Error::NoItem { list: title.to_owned(), id })
}

pub fn plant(db: &Connection, list: &List, row: &Value) -> Result<i64> {
    rows::insert(db, list, site_user(db, "owner")?, cells(db, list, row)?)
}

pub fn recycle(db: &Connection, list: &List, id: i64) -> Result<()> {
    recycle_bin::recycle(db, list, id, site_user(db, "owner")?).map(drop)
}

pub fn cells(db: &Connection, list: &List, row: &Value) -> Result<Cells> {
    let named_cell = |(name, value): (&String, &Value)| {
        let unknown =
            || Error::NoColumn { list: list.settings.title.clone(), column: name.clone() };
        let field = list.field(name).or_else(|| list.field_of_column(name)).ok_or_else(unknown)?;
        Ok((field.column(), cell(db, field, value)?))
    };
    row.as_object().ok_or_else(|| Error::BadRow(row.clone()))?.iter().map(named_cell).collect()
}

fn cell(db: &Connection, field: &Field, value: &Value) -> Result<Cell> {
    let bad = || Error::BadRow(value.clone());
    Ok(match (value, field.kind) {
        (Value::Null, _) => Cell::Null,
        (Value::Bool(flag), _) => (*flag).into(),
        (Value::Number(number), _) => {
            number.as_i64().map_or_else(|| number.as_f64().into(), Cell::from)
        }
        (Value::String(name), Kind::User) => site_user(db, name)?.into(),
        (Value::String(time), Kind::DateTime) => {
            rows::date(time.parse().map_err(|_| bad())?).into()
        }
        (Value::String(text), _) => rows::text(text),
        (Value::Array(_) | Value::Object(_), _) => return Err(bad()),
    })
}

fn site_user(db: &Connection, name: &str) -> Result<i64> {
    Ok(KUDOS_SITE.ensure_person(db, &Person::named(db, name)?)?.id)
}
