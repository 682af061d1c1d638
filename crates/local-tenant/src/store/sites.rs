//! Site collections, and the users and groups that each one knows.

use rusqlite::{Connection, ToSql, params};

use super::all;
use super::people::{Person, SecurityGroup};
use crate::error::Result;

/// The server-relative address of the site that holds the Kudos Wall lists.
pub const DATA_SITE: &str = "/sites/kudos";

#[derive(Clone, Copy, PartialEq)]
pub struct Site<'a> {
    pub number: i64,
    /// Empty for the root site.
    pub path: &'a str,
    pub title: &'a str,
}

pub const ROOT_SITE: Site = Site { number: 1, path: "", title: "Fernhill" };
pub const KUDOS_SITE: Site = Site { number: 2, path: DATA_SITE, title: "Kudos" };
/// Closed to ordinary staff.
pub const PRIVATE_SITE: Site = Site { number: 3, path: "/sites/people", title: "People Team" };
pub const CATALOG_SITE: Site = Site { number: 4, path: "/sites/appcatalog", title: "Apps" };

/// The LCID of the sites that a tenant starts with.
pub const ENGLISH: u32 = 1033;

pub const OWNERS: i64 = 3;
pub const VISITORS: i64 = 4;
pub const MEMBERS: i64 = 5;

/// The values of SharePoint's `PrincipalType`.
pub const USER: i64 = 1;
pub const SECURITY_GROUP: i64 = 4;
pub const SHAREPOINT_GROUP: i64 = 8;

/// A user or a group, as one site knows it.
#[derive(Clone)]
pub struct Principal {
    pub id: i64,
    pub login: String,
    pub title: String,
    pub email: String,
    pub kind: i64,
}

/// A site as it is read from the database.
pub struct StoredSite {
    number: i64,
    path: String,
    title: String,
}

impl StoredSite {
    pub fn all(db: &Connection) -> Result<Vec<Self>> {
        all(db, "SELECT number, path, title FROM site_collections", [], |row| {
            Ok(Self { number: row.get(0)?, path: row.get(1)?, title: row.get(2)? })
        })
    }

    pub fn at(db: &Connection, path: &str) -> Result<Option<Self>> {
        Ok(Self::all(db)?.into_iter().find(|site| site.path.eq_ignore_ascii_case(path)))
    }

    pub fn next_number(db: &Connection) -> Result<i64> {
        Ok(db.query_row("SELECT max(number) + 1 FROM site_collections", [], |row| row.get(0))?)
    }

    pub fn site(&self) -> Site<'_> {
        Site { number: self.number, path: &self.path, title: &self.title }
    }
}

impl<'a> Site<'a> {
    pub fn register(self, db: &Connection, language: u32) -> Result<()> {
        let values = params![self.number, self.path, self.title, language];
        db.execute("INSERT INTO site_collections VALUES (?, ?, ?, ?)", values)?;
        Ok(())
    }

    pub fn language(self, db: &Connection) -> Result<u32> {
        let sql = "SELECT language FROM site_collections WHERE number = ?";
        Ok(db.query_row(sql, [self.number], |row| row.get(0))?)
    }

    pub fn relative_url(self) -> &'a str {
        if self.path.is_empty() { "/" } else { self.path }
    }

    /// The principals that meet a SQL condition, in which `?1` is the site and `?2` is `value`.
    pub fn principals(
        self,
        db: &Connection,
        condition: &str,
        value: impl ToSql,
    ) -> Result<Vec<Principal>> {
        let sql = format!(
            "SELECT id, login, title, email, kind FROM site_users WHERE site = ?1 AND ({condition}) ORDER BY id"
        );
        all(db, &sql, params![self.path, value], |row| {
            Ok(Principal {
                id: row.get(0)?,
                login: row.get(1)?,
                title: row.get(2)?,
                email: row.get(3)?,
                kind: row.get(4)?,
            })
        })
    }

    pub fn principal(self, db: &Connection, id: i64) -> Result<Option<Principal>> {
        Ok(self.principals(db, "id = ?2", id)?.pop())
    }

    pub fn ensure_person(self, db: &Connection, person: &Person) -> Result<Principal> {
        self.ensure(db, person.login(), &person.name, &person.mail, USER)
    }

    pub fn ensure_security_group(self, db: &Connection, group: SecurityGroup) -> Result<Principal> {
        self.ensure(db, group.login(), group.name(), "", SECURITY_GROUP)
    }

    fn ensure(
        self,
        db: &Connection,
        login: String,
        title: &str,
        email: &str,
        kind: i64,
    ) -> Result<Principal> {
        if let Some(known) = self.principals(db, "login = ?2", &login)?.pop() {
            return Ok(known);
        }
        let next = "SELECT ifnull(max(id), 0) + 1 FROM site_users WHERE site = ?";
        let id = db.prepare_cached(next)?.query_row([self.path], |row| row.get(0))?;
        let principal =
            Principal { id, login, title: title.to_owned(), email: email.to_owned(), kind };
        self.insert(db, &principal)?;
        Ok(principal)
    }

    pub(super) fn insert(self, db: &Connection, principal: &Principal) -> Result<()> {
        let Principal { id, login, title, email, kind } = principal;
        db.prepare_cached("INSERT INTO site_users VALUES (?, ?, ?, ?, ?, ?)")?
            .execute(params![self.path, id, login, title, email, kind])?;
        Ok(())
    }

    pub fn add_to_group(self, db: &Connection, group: i64, member: i64) -> Result<()> {
        db.execute(
            "INSERT OR IGNORE INTO group_members VALUES (?, ?, ?)",
            params![self.path, group, member],
        )?;
        Ok(())
    }

    pub fn group_members(self, db: &Connection, group: i64) -> Result<Vec<Principal>> {
        self.principals(
            db,
            "id IN (SELECT member FROM group_members WHERE site = ?1 AND group_id = ?2)",
            group,
        )
    }

    pub fn groups_of(self, db: &Connection, member: i64) -> Result<Vec<Principal>> {
        self.principals(
            db,
            "id IN (SELECT group_id FROM group_members WHERE site = ?1 AND member = ?2)",
            member,
        )
    }
}
