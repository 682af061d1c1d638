//! Deletes a list, with what other tables hold about it.

use super::lists::List;
use super::scopes::{self};
use super::versions;
use crate::error::Result;
use rusqlite::Connection;

impl List {
    pub fn delete(&self, db: &Connection) -> Result<()> {
        scopes::attach_items(db, self, None)?;
        versions::forget(db, self, None)?;
        db.execute("DELETE FROM list_definitions WHERE id = ?", [self.id])?;
        Ok(db.execute_batch(&format!("DROP TABLE {}", self.table()))?)
    }
}
