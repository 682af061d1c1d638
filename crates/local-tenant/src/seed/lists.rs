//! The Kudos Wall lists as set-up leaves them, in either stored format.

use kudos_schema::{self as schema, Access, departments, settings};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::sites::STAFF;
use crate::error::Result;
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, Settings};
use crate::store::properties::{self, Property};
use crate::store::raw;
use crate::store::rights::{FULL_CONTROL, READ, Rights, Role};
use crate::store::sites::{DATA_SITE, KUDOS_SITE, OWNERS};

/// The description by which set-up knows what it has made.
const MARK: &str = "Created by Kudos Wall.";

const DEPARTMENTS: [&str; 9] = [
    "Client Services",
    "Engineering",
    "Finance",
    "Legal",
    "Marketing",
    "Operations",
    "People",
    "Product",
    "Sales",
];

/// Each company value's key, label, icon and description.
pub const VALUES: [[&str; 4]; 4] = [
    ["teamwork", "Teamwork", "people", "Helping others do their best work."],
    ["client-impact", "Client impact", "target", "Making a real difference for a client."],
    ["innovation", "Innovation", "lightbulb", "Finding a better way."],
    ["extra-mile", "Going the extra mile", "rocket", "Doing more than anyone asked."],
];

pub fn team_key(department: &str) -> String {
    department.to_lowercase().replace(' ', "-")
}

pub fn set_up(db: &Connection, format: u64) -> Result<()> {
    let contributor = Role {
        name: "Kudos Wall Contributor".to_owned(),
        rights: Rights(Rights::READ.0 | Rights::ADD_ITEMS.0 | Rights::DELETE_ITEMS.0),
        ..Role::custom(db, KUDOS_SITE)?
    };
    contributor.save(db, KUDOS_SITE)?;
    for list in schema::LISTS.into_iter().filter(|list| list.since <= format) {
        let staff_role = if list.access == Access::Read { READ } else { contributor.id };
        create_list(db, list, format, staff_role)?;
    }

    let teams = raw::list(db, departments::NAME)?;
    for name in DEPARTMENTS {
        let row = json!({ "Title": name, departments::TEAM_KEY.name: team_key(name), departments::RETIRED.name: false });
        raw::plant(db, &teams, &row)?;
    }
    let values = VALUES.map(|[key, label, icon, description]| json!({ "key": key, "label": label, "icon": icon, "description": description, "retired": false }));
    let mut settings = json!({ "format": format, "timeZone": "Europe/London", "boards": "named", "audience": STAFF.name(), "values": values });
    if format > 1 {
        // A path outlives a change of port.
        settings["page"] = format!("{DATA_SITE}/SitePages/Home.aspx").into();
    }
    add_settings_row(db, "settings", &settings)?;

    properties::set(db, "KudosWallSiteUrl", Some(Property::new(DATA_SITE)))
}

/// Records that an owner has checked the keys of every kudos up to this `Id`.
pub fn vouch_for_keys(db: &Connection, through: i64) -> Result<()> {
    add_settings_row(db, "keys", &json!({ "keyedThrough": through }))
}

fn add_settings_row(db: &Connection, title: &str, content: &Value) -> Result<()> {
    let row = json!({ settings::TITLE.name: title, settings::SETTINGS.name: content.to_string() });
    raw::plant(db, &raw::list(db, settings::NAME)?, &row).map(drop)
}

fn create_list(db: &Connection, wanted: &schema::List, format: u64, staff_role: i64) -> Result<()> {
    let [read_security, write_security] = wanted.access.item_security();
    let settings = Settings {
        description: MARK.to_owned(),
        no_crawl: true,
        read_security,
        write_security,
        enable_versioning: wanted.name == settings::NAME,
        ..Settings::titled(wanted.name)
    };
    let mut list = List::create(db, KUDOS_SITE, settings)?;
    list.has_unique_rights = true;
    for column in wanted.columns.iter().filter(|column| column.since <= format) {
        let mut field = list.field(column.name).cloned().unwrap_or_else(|| {
            let mut field = Field::new(column.name, kind(column.kind));
            field.settings.description = if format > 1 { MARK } else { "" }.to_owned();
            field
        });
        // Set-up makes a title optional, unless rows are known by it.
        field.settings.required &= column.is_unique;
        field.settings.indexed = column.is_indexed;
        field.settings.enforce_unique_values = column.is_unique;
        list.put_field(db, field)?;
    }
    let scope = list.scope(KUDOS_SITE);
    scope.grant(db, OWNERS, FULL_CONTROL)?;
    scope.grant(db, KUDOS_SITE.ensure_security_group(db, STAFF)?.id, staff_role)
}

fn kind(kind: schema::Kind) -> Kind {
    match kind {
        schema::Kind::Counter => Kind::Counter,
        schema::Kind::Text => Kind::Text,
        schema::Kind::LongText => Kind::Note,
        schema::Kind::Number => Kind::Number,
        schema::Kind::Flag => Kind::Boolean,
        schema::Kind::Date => Kind::DateTime,
        schema::Kind::Person => Kind::User,
    }
}
