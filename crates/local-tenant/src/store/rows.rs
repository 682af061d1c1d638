//! Writing a list's rows, and logging each change.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::types::Value as Cell;
use rusqlite::{Connection, params_from_iter};

use super::change_log::{self, ChangeKind};
use super::lists::List;
use super::{all, identifier, scopes, versions};
use crate::error::Result;

/// Values by column name.
pub type Cells = BTreeMap<String, Cell>;

pub struct Stamp {
    pub author: Option<i64>,
    pub version: i64,
}

/// SharePoint keeps whole seconds.
pub fn date(time: Timestamp) -> String {
    time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// SharePoint stores empty text as null.
pub fn text(text: &str) -> Cell {
    if text.is_empty() { Cell::Null } else { text.to_owned().into() }
}

pub fn stamp(db: &Connection, list: &List, id: i64) -> Result<Option<Stamp>> {
    let sql = format!("SELECT AuthorId, owshiddenversion FROM {} WHERE Id = ?", list.table());
    Ok(all(db, &sql, [id], |row| Ok(Stamp { author: row.get(0)?, version: row.get(1)? }))?.pop())
}

/// Adds a row, by `author` and dated now unless `cells` says otherwise.
pub fn insert(db: &Connection, list: &List, author: i64, mut cells: Cells) -> Result<i64> {
    let created =
        cells.entry("Created".into()).or_insert_with(|| date(Timestamp::now()).into()).clone();
    let author = cells.entry("AuthorId".into()).or_insert(author.into()).clone();
    cells.entry("Modified".into()).or_insert(created);
    cells.entry("EditorId".into()).or_insert(author);
    let columns: Vec<_> = cells.keys().map(|column| identifier(column)).collect();
    let sql = format!(
        "INSERT INTO {} ({}) VALUES ({})",
        list.table(),
        columns.join(", "),
        vec!["?"; cells.len()].join(", ")
    );
    let id = db.prepare_cached(&sql)?.insert(params_from_iter(cells.values()))?;
    change_log::record(db, list, id, ChangeKind::Add)?;
    Ok(id)
}

pub fn update(db: &Connection, list: &List, id: i64, mut cells: Cells) -> Result<()> {
    versions::keep(db, list, id)?;
    cells.entry("Modified".into()).or_insert_with(|| date(Timestamp::now()).into());
    overwrite(db, list, id, &cells, 1)?;
    change_log::record(db, list, id, ChangeKind::Update)
}

/// Changes a row and leaves its version and `Modified` alone.
pub fn system_update(db: &Connection, list: &List, id: i64, cells: &Cells) -> Result<()> {
    overwrite(db, list, id, cells, 0)?;
    change_log::record(db, list, id, ChangeKind::SystemUpdate)
}

fn overwrite(db: &Connection, list: &List, id: i64, cells: &Cells, version_step: u8) -> Result<()> {
    let changes: String =
        cells.keys().map(|column| format!("{} = ?, ", identifier(column))).collect();
    let sql = format!(
        "UPDATE {} SET {changes}owshiddenversion = owshiddenversion + {version_step} WHERE Id = {id}",
        list.table()
    );
    db.execute(&sql, params_from_iter(cells.values()))?;
    Ok(())
}

pub fn delete(db: &Connection, list: &List, id: i64) -> Result<()> {
    db.execute(&format!("DELETE FROM {} WHERE Id = ?", list.table()), [id])?;
    scopes::attach_items(db, list, Some(id))?;
    versions::forget(db, list, Some(id))?;
    change_log::record(db, list, id, ChangeKind::Delete)
}
