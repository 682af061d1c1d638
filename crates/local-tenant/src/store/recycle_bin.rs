//! Deleting a row so that it can come back.

use rusqlite::{Connection, params};

use super::change_log::{self, ChangeKind};
use super::lists::List;
use super::{Named, guid, identifier, literal, rows};
use crate::error::{Error, Result};

/// Deletes a row, and returns the id of its entry in the recycle bin.
pub fn recycle(db: &Connection, list: &List, id: i64, user: i64) -> Result<String> {
    let cells = each_column(list, |column| format!("{}, {}", literal(column), identifier(column)));
    let sql = format!(
        "REPLACE INTO recycle_bin (id, list, item, deleted_by, list_id, cells)
        SELECT ?, ?, Id, ?, ?, json_object({cells}) FROM {} WHERE Id = ?",
        list.table()
    );
    let entry = guid(Named::RecycledItem, (list.id << 32) | id);
    db.execute(&sql, params![entry, list.settings.title, user, list.id, id])?;
    rows::delete(db, list, id)?;
    Ok(entry)
}

/// Puts a row back as it was. A column that has been added since is empty.
pub fn restore(db: &Connection, list: &List, id: i64) -> Result<()> {
    const ENTRY: &str = "FROM recycle_bin WHERE list_id = ? AND item = ?";
    let sql = format!(
        "INSERT INTO {} ({}) SELECT {} {ENTRY}",
        list.table(),
        each_column(list, identifier),
        each_column(list, |column| format!("cells ->> {}", literal(column)))
    );
    if db.execute(&sql, [list.id, id])? == 0 {
        return Err(Error::NotRecycled { list: list.settings.title.clone(), id });
    }
    db.execute(&format!("DELETE {ENTRY}"), [list.id, id])?;
    change_log::record(db, list, id, ChangeKind::Restore)
}

/// A piece of SQL for each column of the list's table, with commas between.
fn each_column(list: &List, sql: impl Fn(&str) -> String) -> String {
    let fields = list.fields.iter().map(|field| sql(&field.column()));
    fields.chain([sql("owshiddenversion")]).collect::<Vec<_>>().join(", ")
}
