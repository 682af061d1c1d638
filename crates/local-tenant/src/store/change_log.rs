//! The record of changes to items, in one run of numbers for the whole tenant.

use rusqlite::Connection;

use super::all;
use super::lists::List;
use crate::error::Result;

/// SharePoint's `ChangeType`.
#[derive(Clone, Copy)]
pub enum ChangeKind {
    Add = 1,
    Update = 2,
    Delete = 3,
    Restore = 7,
    SystemUpdate = 15,
}

/// A place in the log.
#[derive(Clone, Copy)]
pub struct Mark {
    pub number: i64,
    /// In Unix milliseconds.
    pub time: i64,
}

pub struct Change {
    pub mark: Mark,
    pub item: i64,
    pub kind: i64,
}

/// Which of a list's changes to read.
pub struct Selection {
    pub kinds: Vec<ChangeKind>,
    pub after: i64,
    pub up_to: i64,
    pub limit: i64,
}

pub fn record(db: &Connection, list: &List, item: i64, kind: ChangeKind) -> Result<()> {
    db.prepare_cached("INSERT INTO change_log (list, item, kind) VALUES (?, ?, ?)")?.execute([
        list.id,
        item,
        kind as i64,
    ])?;
    // Graph's delta queries need only the latest change to each item.
    db.prepare_cached("REPLACE INTO item_changes (list, item) VALUES (?, ?)")?
        .execute([list.id, item])?;
    Ok(())
}

/// The number at which this tenant's log began.
pub fn origin(db: &Connection) -> Result<i64> {
    Ok(db.query_row("SELECT min(number) FROM change_log", [], |row| row.get(0))?)
}

pub fn latest(db: &Connection) -> Result<Mark> {
    let sql = "SELECT number, time FROM change_log ORDER BY number DESC LIMIT 1";
    Ok(db.query_row(sql, [], |row| Ok(Mark { number: row.get(0)?, time: row.get(1)? }))?)
}

/// The number of the last change before `time`, or 0.
pub fn last_before(db: &Connection, time: i64) -> Result<i64> {
    let sql = "SELECT ifnull(max(number), 0) FROM change_log WHERE time < ?";
    Ok(db.query_row(sql, [time], |row| row.get(0))?)
}

/// Oldest first.
pub fn read(db: &Connection, list: &List, selection: &Selection) -> Result<Vec<Change>> {
    let kinds: Vec<_> = selection.kinds.iter().map(|kind| (*kind as i64).to_string()).collect();
    let sql = format!(
        "SELECT number, time, item, kind FROM change_log
        WHERE list = ? AND number > ? AND number <= ? AND kind IN ({}) ORDER BY number LIMIT ?",
        kinds.join(", ")
    );
    all(db, &sql, [list.id, selection.after, selection.up_to, selection.limit], |row| {
        let (number, time, item, kind) = row.try_into()?;
        Ok(Change { mark: Mark { number, time }, item, kind })
    })
}

/// Forgets every change. The marker goes in first, so that no number is ever used twice.
pub fn expire(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "INSERT INTO change_log (list, item, kind) VALUES (0, 0, 0);
        DELETE FROM change_log WHERE list != 0",
    )?)
}
