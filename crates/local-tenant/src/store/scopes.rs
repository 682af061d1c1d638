//! Who holds which permission level where, and how lists and items inherit that.

use rusqlite::{Connection, params};

use super::all;
use super::lists::List;
use super::people::Person;
use super::rights::{LIMITED_ACCESS, Role};
use super::sites::{Principal, Site};
use crate::error::Result;

/// A set of role assignments: a site's, or those of a list or an item that has stopped inheriting.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub site: Site<'a>,
    /// 0 for the site itself.
    pub list: i64,
    /// 0 for a site or a list.
    pub item: i64,
}

impl<'a> Scope<'a> {
    pub fn of_site(site: Site<'a>) -> Self {
        Self { site, list: 0, item: 0 }
    }

    /// The levels that `person` holds here, each with the principal through which they hold it:
    /// they themselves, a security group, or a SharePoint group that holds either.
    pub fn roles_held(self, db: &Connection, person: &Person) -> Result<Vec<(i64, Role)>> {
        let logins: Vec<_> =
            person.groups().map(|group| group.login()).chain([person.login()]).collect();
        // CROSS JOIN makes SQLite look each login up, where it would scan the site's users.
        let sql = "WITH own AS (SELECT u.id FROM json_each(?4) CROSS JOIN site_users u ON site = ?1 AND login = value)
            SELECT principal, d.* FROM role_assignments a JOIN role_definitions d ON d.site = a.site AND d.id = a.role
            WHERE a.site = ?1 AND list = ?2 AND item = ?3 AND (principal IN own
                OR principal IN (SELECT group_id FROM group_members WHERE site = ?1 AND member IN own))";
        let values = params![self.site.path, self.list, self.item, serde_json::to_string(&logins)?];
        all(db, sql, values, |row| Ok((row.get("principal")?, Role::read(row)?)))
    }

    pub fn assignees(self, db: &Connection) -> Result<Vec<Principal>> {
        let condition = format!(
            "id IN (SELECT principal FROM role_assignments WHERE site = ?1 AND list = ?2 AND item = {})",
            self.item
        );
        self.site.principals(db, &condition, self.list)
    }

    pub fn roles_of(self, db: &Connection, principal: i64) -> Result<Vec<Role>> {
        let sql = "SELECT role FROM role_assignments WHERE site = ? AND list = ? AND item = ? AND principal = ?";
        let values = params![self.site.path, self.list, self.item, principal];
        let held: Vec<i64> = all(db, sql, values, |row| row.get(0))?;
        Ok(Role::all(db, self.site)?.into_iter().filter(|role| held.contains(&role.id)).collect())
    }

    /// A grant below a site also gives Limited Access to it, so that the list can be reached.
    pub fn grant(self, db: &Connection, principal: i64, role: i64) -> Result<()> {
        let values = params![self.site.path, self.list, self.item, principal, role];
        db.execute("INSERT OR IGNORE INTO role_assignments VALUES (?, ?, ?, ?, ?)", values)?;
        Self::of_site(self.site).let_through(db, principal)
    }

    fn let_through(self, db: &Connection, principal: i64) -> Result<()> {
        if self.roles_of(db, principal)?.is_empty() {
            self.grant(db, principal, LIMITED_ACCESS)?;
        }
        Ok(())
    }

    /// Takes away one role, or all of them.
    pub fn revoke(self, db: &Connection, principal: i64, role: Option<i64>) -> Result<()> {
        let sql = "DELETE FROM role_assignments
            WHERE site = ? AND list = ? AND item = ? AND principal = ? AND role = ifnull(?, role)";
        db.execute(sql, params![self.site.path, self.list, self.item, principal, role])?;
        Ok(())
    }

    pub fn copy_from(self, db: &Connection, parent: Self) -> Result<()> {
        let sql = "INSERT INTO role_assignments SELECT site, ?, ?, principal, role
            FROM role_assignments WHERE site = ? AND list = ? AND item = ?";
        db.execute(sql, params![self.list, self.item, self.site.path, parent.list, parent.item])?;
        Ok(())
    }
}

impl List {
    /// Where its permissions come from.
    pub fn scope<'a>(&self, site: Site<'a>) -> Scope<'a> {
        Scope { site, list: if self.has_unique_rights { self.id } else { 0 }, item: 0 }
    }
}

/// Something that has role assignments, its own or its parent's.
#[derive(Clone)]
pub enum Securable {
    Site,
    List(List),
    Item(List, i64),
}

impl Securable {
    pub fn inherits(&self, db: &Connection) -> Result<bool> {
        Ok(match self {
            Self::Site => false,
            Self::List(list) => !list.has_unique_rights,
            Self::Item(list, id) => !db
                .prepare_cached("SELECT 1 FROM item_scopes WHERE list = ? AND item = ?")?
                .exists([list.id, *id])?,
        })
    }

    /// Where its permissions come from.
    pub fn scope<'a>(&self, db: &Connection, site: Site<'a>) -> Result<Scope<'a>> {
        Ok(match self {
            Self::Site => Scope::of_site(site),
            Self::Item(list, id) if !self.inherits(db)? => Scope { site, list: list.id, item: *id },
            Self::List(list) | Self::Item(list, _) => list.scope(site),
        })
    }

    /// A grant on an item also gives Limited Access to its list.
    pub fn grant(&self, db: &Connection, site: Site, principal: i64, role: i64) -> Result<()> {
        self.scope(db, site)?.grant(db, principal, role)?;
        match self {
            Self::Item(list, _) => list.scope(site).let_through(db, principal),
            _ => Ok(()),
        }
    }

    /// Gives it role assignments of its own, and none yet.
    pub fn detach(&mut self, db: &Connection) -> Result<()> {
        match self {
            Self::Site => {}
            Self::List(list) => {
                list.has_unique_rights = true;
                list.save(db)?;
            }
            Self::Item(list, id) => {
                db.execute("INSERT INTO item_scopes VALUES (?, ?)", [list.id, *id])?;
            }
        }
        Ok(())
    }

    /// Drops its own role assignments. Those of a list's items stay.
    pub fn attach(&mut self, db: &Connection) -> Result<()> {
        match self {
            Self::Site => Ok(()),
            Self::List(list) => {
                db.execute("DELETE FROM role_assignments WHERE list = ? AND item = 0", [list.id])?;
                list.has_unique_rights = false;
                list.save(db)
            }
            Self::Item(list, id) => attach_items(db, list, Some(*id)),
        }
    }
}

/// The items of a list that have stopped inheriting.
pub fn detached_items(db: &Connection, list: &List) -> Result<Vec<i64>> {
    all(db, "SELECT item FROM item_scopes WHERE list = ?", [list.id], |row| row.get(0))
}

/// Makes one item inherit again, or all of them.
pub fn attach_items(db: &Connection, list: &List, id: Option<i64>) -> Result<()> {
    for table in ["role_assignments", "item_scopes"] {
        let sql =
            format!("DELETE FROM {table} WHERE list = ? AND item != 0 AND item = ifnull(?, item)");
        db.execute(&sql, params![list.id, id])?;
    }
    Ok(())
}
