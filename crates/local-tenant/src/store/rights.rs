//! Permission levels, and what each lets a person do.

use rusqlite::{Connection, Row, params};

use super::all;
use super::sites::Site;
use crate::error::Result;

/// SharePoint's 64 permission bits.
#[derive(Clone, Copy, PartialEq)]
pub struct Rights(pub i64);

impl Rights {
    pub const VIEW_ITEMS: Self = Self(0x1);
    pub const ADD_ITEMS: Self = Self(0x2);
    pub const EDIT_ITEMS: Self = Self(0x4);
    pub const DELETE_ITEMS: Self = Self(0x8);
    pub const VIEW_VERSIONS: Self = Self(0x40);
    const OVERRIDE_LIST_BEHAVIOURS: Self = Self(0x100);
    pub const MANAGE_LISTS: Self = Self(0x800);
    pub const MANAGE_PERMISSIONS: Self = Self(0x200_0000);
    pub const BROWSE_USERS: Self = Self(0x800_0000);
    pub const USE_REMOTE_INTERFACES: Self = Self(0x20_0000_0000);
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
        let sql = "SELECT * FROM role_definitions WHERE site = ? ORDER BY position, id";
        all(db, sql, [site.path], Self::read)
    }

    pub fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            description: row.get("description")?,
            kind: row.get("kind")?,
            order: row.get("position")?,
            rights: Rights(row.get("rights")?),
        })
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
