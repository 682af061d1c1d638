//! The tenant's state in SQLite. Nothing here knows HTTP or checks a caller's rights.

pub mod change_log;
pub mod chats;
pub mod fields;
mod list_removal;
pub mod lists;
mod new_site;
pub mod people;
pub mod properties;
pub mod raw;
pub mod recycle_bin;
pub mod reporting;
pub mod rights;
pub mod rows;
pub mod scopes;
pub mod sites;
pub mod versions;
pub mod words;

use rusqlite::{Connection, Params, Row};

use crate::error::{Error, Result};

/// "KWT". With the format added it marks a file as ours, so that no other is ever overwritten.
const APPLICATION_ID: i32 = 0x4B57_5400;
/// Each step leads to the format of its number.
const SCHEMA_STEPS: [&str; 4] = [
    include_str!("schema/1.sql"),
    include_str!("schema/2.sql"),
    include_str!("schema/3.sql"),
    include_str!("schema/4.sql"),
];
const FORMAT: usize = SCHEMA_STEPS.len();

pub enum Contents {
    Nothing,
    OlderFormat(usize),
    Tenant,
}

pub fn prepare(db: &Connection) -> Result<Contents> {
    let id: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let contents = match usize::try_from(id ^ APPLICATION_ID) {
        Ok(FORMAT) => Contents::Tenant,
        Ok(format @ 1..FORMAT) => Contents::OlderFormat(format),
        _ if tables(db)?.is_empty() => Contents::Nothing,
        _ => return Err(Error::ForeignFile),
    };
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -200000",
    )?;
    Ok(contents)
}

/// Drops every table and creates the schema afresh.
pub fn reset(db: &Connection) -> Result<()> {
    for table in tables(db)? {
        db.execute_batch(&format!("DROP TABLE {}", identifier(&table)))?;
    }
    upgrade_schema(db, 0)
}

/// Takes the tables from `format` to the current one.
pub fn upgrade_schema(db: &Connection, format: usize) -> Result<()> {
    SCHEMA_STEPS[format..].iter().try_for_each(|step| db.execute_batch(step))?;
    Ok(db.pragma_update(None, "application_id", APPLICATION_ID + FORMAT as i32)?)
}

fn tables(db: &Connection) -> Result<Vec<String>> {
    all(
        db,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
        [],
        |row| row.get(0),
    )
}

/// Keeps what `work` wrote only if it succeeds.
pub fn atomically<T, E: From<rusqlite::Error>>(
    db: &Connection,
    work: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let transaction = db.unchecked_transaction()?;
    let value = work()?;
    transaction.commit()?;
    Ok(value)
}

pub fn all<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

pub fn identifier(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

pub fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// What a GUID identifies.
#[derive(Clone, Copy)]
pub enum Named {
    Person = 1,
    Site,
    Web,
    List,
    Field,
    RecycledItem,
}

/// A GUID that looks random and is the same on every run.
pub fn guid(named: Named, number: i64) -> String {
    let mut random = fastrand::Rng::with_seed(((named as u64) << 56) ^ number.cast_unsigned());
    let hex = format!("{:032x}", random.u128(..));
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
