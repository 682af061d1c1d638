//! What a site starts with.

use super::rights::{EDIT, FULL_CONTROL, READ, Role};
use super::scopes::Scope;
use super::sites::{MEMBERS, OWNERS, Principal, SHAREPOINT_GROUP, Site, VISITORS};
use crate::error::Result;
use rusqlite::Connection;

impl Site<'_> {
    /// Makes the site, with the built-in levels and its three groups, which are empty.
    pub fn create(self, db: &Connection, language: u32) -> Result<()> {
        self.register(db, language)?;
        Role::built_in().try_for_each(|role| role.save(db, self))?;
        let groups = [
            (OWNERS, "Owners", FULL_CONTROL),
            (VISITORS, "Visitors", READ),
            (MEMBERS, "Members", EDIT),
        ];
        for (id, name, role) in groups {
            let title = format!("{} {name}", self.title);
            let (login, email) = (title.clone(), String::new());
            self.insert(db, &Principal { id, login, title, email, kind: SHAREPOINT_GROUP })?;
            Scope::of_site(self).grant(db, id, role)?;
        }
        Ok(())
    }
}
