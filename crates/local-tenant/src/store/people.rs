//! The directory: people, the security groups that they belong to, and who signs in.

use rusqlite::{Connection, Params, Row, params};
use serde::Serialize;

use super::{all, literal, words};
use crate::error::{Error, Result};

pub const DOMAIN: &str = "fernhill.example";
/// What SharePoint puts before a user principal name to make a login.
pub const PERSON_CLAIM: &str = "i:0#.f|membership|";
/// The tenant's id in Entra ID, which also ends the claim of "Everyone except external users".
pub const TENANT_ID: &str = "7c1f6a52-3d0e-4b8a-9f41-5e2a8c90d6b3";

/// The object id of a security group that holds everyone but guests.
pub const ALL_STAFF_GROUP: &str = "0b9d3c1e-6f27-4a55-8c03-a41f7e52d980";
/// The object id of a security group that holds the Client Services department.
pub const CLIENT_SERVICES_GROUP: &str = "5e84a7f0-12cb-4d69-b7e8-3f60c9a1d245";

/// Each role, and what it may do. The roster starts with these people, in this order.
const ROLES: [(&str, &str); 5] = [
    ("staff", "Ordinary staff"),
    ("colleague", "Ordinary staff, in Client Services"),
    ("owner", "Site owner, with Full Control"),
    ("member", "Site member, with Edit"),
    ("guest", "Guest, with no access"),
];

/// Someone to sign in as: send `Authorization: Bearer` with their `role` or their `login`.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// `staff`, `colleague`, `owner`, `member` or `guest`.
    pub role: &'static str,
    pub name: String,
    /// The user principal name.
    pub login: String,
    pub email: String,
    /// Their id in Graph.
    pub object_id: String,
    pub description: &'static str,
}

pub fn accounts(db: &Connection) -> Result<Vec<Account>> {
    let account = |(role, description)| {
        let Person { name, upn, mail, object_id, .. } = Person::named(db, role)?;
        Ok(Account { role, name, login: upn, email: mail, object_id, description })
    };
    ROLES.into_iter().map(account).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Staff,
    Guest,
    /// Gone from the directory, and still named on the sites that they used.
    Leaver,
}

impl Standing {
    pub fn parse(text: &str) -> Self {
        [Self::Guest, Self::Leaver]
            .into_iter()
            .find(|known| known.as_str() == text)
            .unwrap_or(Self::Staff)
    }

    fn as_str(self) -> &'static str {
        match self {
            Self::Staff => "staff",
            Self::Guest => "guest",
            Self::Leaver => "leaver",
        }
    }
}

#[derive(Clone)]
pub struct Person {
    pub id: i64,
    pub object_id: String,
    pub upn: String,
    pub name: String,
    pub mail: String,
    pub alias: Option<String>,
    pub department: Option<String>,
    pub job_title: Option<String>,
    pub standing: Standing,
    pub has_photo: bool,
}

impl Person {
    pub fn insert(&self, db: &Connection) -> Result<()> {
        db.prepare_cached("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(
            params![
                self.id,
                self.object_id,
                self.upn,
                self.name,
                self.mail,
                self.alias,
                self.department,
                self.job_title,
                self.standing.as_str(),
                self.has_photo,
                words::index(&self.name),
            ],
        )?;
        Ok(())
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            object_id: row.get(1)?,
            upn: row.get(2)?,
            name: row.get(3)?,
            mail: row.get(4)?,
            alias: row.get(5)?,
            department: row.get(6)?,
            job_title: row.get(7)?,
            standing: Standing::parse(&row.get::<_, String>(8)?),
            has_photo: row.get(9)?,
        })
    }

    /// By role or user principal name, leavers included.
    pub fn named(db: &Connection, name: &str) -> Result<Self> {
        let id = ROLES.iter().zip(1..).find(|((role, _), _)| *role == name).map_or(0, |(_, id)| id);
        let mut found =
            all(db, "SELECT * FROM people WHERE id = ? OR upn = ?", params![id, name], Self::read)?;
        found.pop().ok_or_else(|| Error::NoPerson(name.to_owned()))
    }

    /// Whom a bearer token names.
    pub fn signed_in(db: &Connection, token: Option<&str>) -> Result<Option<Self>> {
        match Self::named(db, token.unwrap_or_default()) {
            Ok(person) => Ok(Some(person).filter(|person| person.standing != Standing::Leaver)),
            Err(Error::NoPerson(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The people in the directory who meet a SQL condition, by name.
    pub fn listed(
        db: &Connection,
        condition: &str,
        params: impl Params,
        limit: usize,
    ) -> Result<Vec<Self>> {
        let sql = format!(
            "SELECT * FROM people WHERE standing != 'leaver' AND ({condition}) ORDER BY name, id LIMIT {limit}"
        );
        all(db, &sql, params, Self::read)
    }

    /// The claim by which SharePoint knows them.
    pub fn login(&self) -> String {
        format!("{PERSON_CLAIM}{}", self.upn.to_lowercase())
    }

    pub fn groups(&self) -> impl Iterator<Item = SecurityGroup> {
        SecurityGroup::ALL.into_iter().filter(|group| group.holds(self))
    }
}

/// A SQL condition: each typed word starts a word of the name.
pub fn name_matches(typed: &str) -> String {
    let tests: Vec<_> = words::prefixes(typed)
        .iter()
        .map(|prefix| format!("instr(words, {})", literal(prefix)))
        .collect();
    if tests.is_empty() { "FALSE".to_owned() } else { format!("({})", tests.join(" AND ")) }
}

/// A SQL condition: the address in `column` starts with what was typed.
pub fn address_matches(column: &str, typed: &str) -> String {
    format!("instr(lower({column}), {}) = 1", literal(&words::fold(typed)))
}

/// A group in the directory, or one of SharePoint's claims that acts like one.
#[derive(Clone, Copy, PartialEq)]
pub enum SecurityGroup {
    Everyone,
    EveryoneExceptExternal,
    AllStaff,
    ClientServices,
}

impl SecurityGroup {
    pub const ALL: [Self; 4] =
        [Self::Everyone, Self::EveryoneExceptExternal, Self::AllStaff, Self::ClientServices];

    pub fn name(self) -> &'static str {
        match self {
            Self::Everyone => "Everyone",
            Self::EveryoneExceptExternal => "Everyone except external users",
            Self::AllStaff => "All Staff",
            Self::ClientServices => "Client Services Team",
        }
    }

    pub fn object_id(self) -> Option<&'static str> {
        match self {
            Self::Everyone | Self::EveryoneExceptExternal => None,
            Self::AllStaff => Some(ALL_STAFF_GROUP),
            Self::ClientServices => Some(CLIENT_SERVICES_GROUP),
        }
    }

    pub fn login(self) -> String {
        match self.object_id() {
            Some(id) => format!("c:0t.c|tenant|{id}"),
            None if self == Self::Everyone => "c:0(.s|true".to_owned(),
            None => format!("c:0-.f|rolemanager|spo-grid-all-users/{TENANT_ID}"),
        }
    }

    fn holds(self, person: &Person) -> bool {
        match self {
            Self::Everyone => true,
            Self::EveryoneExceptExternal | Self::AllStaff => person.standing == Standing::Staff,
            Self::ClientServices => person.department.as_deref() == Some("Client Services"),
        }
    }
}
