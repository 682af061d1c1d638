//! Tenant properties.

use rusqlite::{Connection, params};
use serde::Deserialize;

use super::all;
use crate::error::Result;

#[derive(Deserialize)]
pub struct Property {
    pub value: String,
    pub description: Option<String>,
    pub comments: Option<String>,
}

impl Property {
    pub fn new(value: &str) -> Self {
        Self { value: value.to_owned(), description: None, comments: None }
    }
}

pub fn get(db: &Connection, key: &str) -> Result<Option<Property>> {
    let sql = "SELECT value, description, comment FROM tenant_properties WHERE key = ?";
    let mut found = all(db, sql, [key], |row| {
        Ok(Property { value: row.get(0)?, description: row.get(1)?, comments: row.get(2)? })
    })?;
    Ok(found.pop())
}

/// `None` removes it.
pub fn set(db: &Connection, key: &str, property: Option<Property>) -> Result<()> {
    match property {
        Some(Property { value, description, comments }) => db.execute(
            "REPLACE INTO tenant_properties VALUES (?, ?, ?, ?)",
            params![key, value, description, comments],
        )?,
        None => db.execute("DELETE FROM tenant_properties WHERE key = ?", [key])?,
    };
    Ok(())
}
