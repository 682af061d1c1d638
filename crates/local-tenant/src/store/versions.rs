//! The earlier states of a row, in a list that keeps versions.

use rusqlite::{Connection, params};
use serde_json::{Map, Value};

use super::lists::List;
use super::{all, literal};
use crate::error::Result;

/// A row's values, by the names of their fields.
pub type Snapshot = Map<String, Value>;

/// Keeps a row as it is now, before a change.
pub fn keep(db: &Connection, list: &List, id: i64) -> Result<()> {
    if list.settings.enable_versioning {
        let sql = "INSERT INTO item_versions
            SELECT ?1, ?2, count(*) + 1, ?3 FROM item_versions WHERE list = ?1 AND item = ?2";
        db.execute(sql, params![list.id, id, current(db, list, id)?])?;
    }
    Ok(())
}

/// Every kept state of a row, oldest first, and then its current one.
pub fn history(db: &Connection, list: &List, id: i64) -> Result<Vec<Snapshot>> {
    let sql = "SELECT fields FROM item_versions WHERE list = ? AND item = ? ORDER BY number";
    let mut states: Vec<String> = all(db, sql, [list.id, id], |row| row.get(0))?;
    states.push(current(db, list, id)?);
    states.iter().map(|state| Ok(serde_json::from_str(state)?)).collect()
}

/// Forgets the versions of one row, or of them all.
pub fn forget(db: &Connection, list: &List, id: Option<i64>) -> Result<()> {
    let sql = "DELETE FROM item_versions WHERE list = ? AND item = ifnull(?, item)";
    db.execute(sql, params![list.id, id])?;
    Ok(())
}

fn current(db: &Connection, list: &List, id: i64) -> Result<String> {
    let members: Vec<_> = list
        .fields
        .iter()
        .map(|field| format!("{}, {}", literal(&field.name), field.json_sql()))
        .collect();
    let sql = format!(
        "SELECT json_object({}) FROM {} item WHERE Id = ?",
        members.join(", "),
        list.table()
    );
    Ok(db.query_row(&sql, [id], |row| row.get(0))?)
}
