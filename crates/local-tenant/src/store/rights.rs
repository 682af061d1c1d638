//! Permission levels, who holds them where, and what that lets a person do.

use rusqlite::{Connection, params};

use super::all;
use super::people::Person;
use super::sites::{Principal, Site};
use crate::error::Result;

/// SharePoint's 64 permission bits.
#[derive(Clone, Copy, PartialEq)]
pub struct Rights(pub i64);

impl Rights {
    pub const VIEW_ITEMS: Self = Self(0x1);
    pub const ADD_ITEMS: Self = Self(0x2);
    pub const EDIT_ITEMS: Self = Self(0x4);
    pub const DELETE_ITEMS: Self = Self(0x8);
    const OVERRIDE_LIST_BEHAVIOURS: Self = Self(0x100);
    pub const MANAGE_LISTS: Self = Self(0x800);
    pub const MANAGE_PERMISSIONS: Self = Self(0x200_0000);
    pub const BROWSE_USERS: Self = Self(0x800_0000);
    /// Open and Use Remote Interfaces, without which no REST call works.
    pub const USE_REST: Self = Self(0x20_0001_0000);
    pub const ENUMERATE_PERMISSIONS: Self = Self(1 << 62);
    pub const READ: Self = Self::from_halves(176, 138_612_833);

    pub const fn from_halves(high: u32, low: u32) -> Self {
        Self(((high as i64) << 32) | low as i64)
    }

    pub fn halves(self) -> (u32, u32) {
        ((self.0 >> 32) as u32, self.0 as u32)
    }

    pub fn include(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0
    }

    /// Whether a list's "only their own items" settings leave this person alone.
    pub fn bypass_item_security(self) -> bool {
        self.include(Self::MANAGE_LISTS) || self.include(Self::OVERRIDE_LIST_BEHAVIOURS)
    }
}

pub const LIMITED_ACCESS: i64 = 1_073_741_825;
pub const READ: i64 = 1_073_741_826;
pub const FULL_CONTROL: i64 = 1_073_741_829;
pub const EDIT: i64 = 1_073_741_830;
const FIRST_CUSTOM_ROLE: i64 = 1_073_741_924;

/// A permission level.
#[derive(Clone)]
pub struct Role {
    pub id: i64,
    pub name: String,
    pub description: String,
    /// SharePoint's `RoleTypeKind`; 0 for a level that someone made.
    pub kind: i64,
    pub order: i64,
    pub rights: Rights,
}

impl Role {
    pub fn built_in() -> impl Iterator<Item = Self> {
        [
            (FULL_CONTROL, "Full Control", 5, 1, Rights(i64::MAX)),
            (1_073_741_828, "Design", 4, 32, Rights::from_halves(432, 1_012_866_047)),
            (EDIT, "Edit", 6, 48, Rights::from_halves(432, 1_011_030_767)),
            (1_073_741_827, "Contribute", 3, 64, Rights::from_halves(432, 1_011_028_719)),
            (READ, "Read", 2, 128, Rights::READ),
            (LIMITED_ACCESS, "Limited Access", 1, 160, Rights::from_halves(48, 134_287_360)),
        ]
        .into_iter()
        .map(|(id, name, kind, order, rights)| Self {
            id,
            name: name.to_owned(),
            description: String::new(),
            kind,
            order,
            rights,
        })
    }

    /// A nameless level with no rights and the site's next free id.
    pub fn custom(db: &Connection, site: Site) -> Result<Self> {
        let id =
            Self::all(db, site)?.iter().map(|role| role.id + 1).fold(FIRST_CUSTOM_ROLE, i64::max);
        Ok(Self {
            id,
            name: String::new(),
            description: String::new(),
            kind: 0,
            order: i32::MAX.into(),
            rights: Rights(0),
        })
    }

    pub fn all(db: &Connection, site: Site) -> Result<Vec<Self>> {
        all(
            db,
            "SELECT * FROM role_definitions WHERE site = ? ORDER BY position, id",
            [site.path],
            |row| {
                Ok(Self {
                    id: row.get("id")?,
                    name: row.get("name")?,
                    description: row.get("description")?,
                    kind: row.get("kind")?,
                    order: row.get("position")?,
                    rights: Rights(row.get("rights")?),
                })
            },
        )
    }

    pub fn save(&self, db: &Connection, site: Site) -> Result<()> {
        let values = params![
            site.path,
            self.id,
            self.name,
            self.description,
            self.kind,
            self.order,
            self.rights.0
        ];
        db.execute("REPLACE INTO role_definitions VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        Ok(())
    }
}

/// Something with permissions of its own: a site, or a list that has stopped inheriting.
#[derive(Clone, Copy)]
pub struct Scope {
    pub site: Site,
    /// 0 for the site itself.
    pub list: i64,
}

impl Scope {
    pub fn of_site(site: Site) -> Self {
        Self { site, list: 0 }
    }

    /// What `person` may do here: in their own name, through security groups, and through the
    /// SharePoint groups that hold either.
    pub fn rights(self, db: &Connection, person: &Person) -> Result<Rights> {
        let logins: Vec<_> =
            person.groups().map(|group| group.login()).chain([person.login()]).collect();
        // CROSS JOIN makes SQLite look each login up, where it would scan the site's users.
        let sql = "WITH own AS (SELECT u.id FROM json_each(?3) CROSS JOIN site_users u ON site = ?1 AND login = value)
            SELECT rights FROM role_assignments a JOIN role_definitions d ON d.site = a.site AND d.id = a.role
            WHERE a.site = ?1 AND list = ?2 AND (principal IN own
                OR principal IN (SELECT group_id FROM group_members WHERE site = ?1 AND member IN own))";
        let values = params![self.site.path, self.list, serde_json::to_string(&logins)?];
        Ok(Rights(
            all(db, sql, values, |row| row.get::<_, i64>(0))?
                .into_iter()
                .fold(0, |sum, bits| sum | bits),
        ))
    }

    pub fn assignees(self, db: &Connection) -> Result<Vec<Principal>> {
        self.site.principals(
            db,
            "id IN (SELECT principal FROM role_assignments WHERE site = ?1 AND list = ?2)",
            self.list,
        )
    }

    pub fn roles_of(self, db: &Connection, principal: i64) -> Result<Vec<Role>> {
        let sql = "SELECT role FROM role_assignments WHERE site = ? AND list = ? AND principal = ?";
        let held: Vec<i64> =
            all(db, sql, params![self.site.path, self.list, principal], |row| row.get(0))?;
        Ok(Role::all(db, self.site)?.into_iter().filter(|role| held.contains(&role.id)).collect())
    }

    /// A grant on a list also gives Limited Access to its site, so that the list can be reached.
    pub fn grant(self, db: &Connection, principal: i64, role: i64) -> Result<()> {
        let values = params![self.site.path, self.list, principal, role];
        db.execute("INSERT OR IGNORE INTO role_assignments VALUES (?, ?, ?, ?)", values)?;
        let site = Self::of_site(self.site);
        if site.roles_of(db, principal)?.is_empty() {
            site.grant(db, principal, LIMITED_ACCESS)
        } else {
            Ok(())
        }
    }

    /// Takes away one role, or all of them.
    pub fn revoke(self, db: &Connection, principal: i64, role: Option<i64>) -> Result<()> {
        let sql = "DELETE FROM role_assignments WHERE site = ? AND list = ? AND principal = ? AND role = ifnull(?, role)";
        db.execute(sql, params![self.site.path, self.list, principal, role])?;
        Ok(())
    }

    pub fn copy_from_site(self, db: &Connection) -> Result<()> {
        let sql = "INSERT INTO role_assignments SELECT site, ?2, principal, role FROM role_assignments WHERE site = ?1 AND list = 0";
        db.execute(sql, params![self.site.path, self.list])?;
        Ok(())
    }

    pub fn clear(self, db: &Connection) -> Result<()> {
        db.execute(
            "DELETE FROM role_assignments WHERE site = ? AND list = ?",
            params![self.site.path, self.list],
        )?;
        Ok(())
    }
}
