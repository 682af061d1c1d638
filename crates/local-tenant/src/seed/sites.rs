//! The sites with their groups, and the Kudos Wall lists as set-up leaves them.

use rusqlite::Connection;
use serde_json::json;

use crate::error::Result;
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, OWN_ITEMS, Settings};
use crate::store::people::{Person, SecurityGroup};
use crate::store::properties::{self, Property};
use crate::store::raw;
use crate::store::rights::{FULL_CONTROL, READ, Rights, Role};
use crate::store::sites::{
    CATALOG_SITE, DATA_SITE, ENGLISH, KUDOS_SITE, MEMBERS, OWNERS, PRIVATE_SITE, ROOT_SITE, Site,
    VISITORS,
};

const STAFF: SecurityGroup = SecurityGroup::EveryoneExceptExternal;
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

pub fn create_sites(db: &Connection) -> Result<()> {
    [ROOT_SITE, KUDOS_SITE, PRIVATE_SITE, CATALOG_SITE]
        .into_iter()
        .try_for_each(|site| create_site(db, site))
}

pub fn create_site(db: &Connection, site: Site) -> Result<()> {
    site.create(db, ENGLISH)?;
    if site != PRIVATE_SITE {
        site.add_to_group(db, VISITORS, site.ensure_security_group(db, STAFF)?.id)?;
    }
    let people = [
        (site == ROOT_SITE).then_some((VISITORS, "guest")),
        Some((OWNERS, "owner")),
        (site != CATALOG_SITE).then_some((MEMBERS, "member")),
    ];
    for (group, role) in people.into_iter().flatten() {
        site.add_to_group(db, group, site.ensure_person(db, &Person::named(db, role)?)?.id)?;
    }
    Ok(())
}

pub fn set_up_kudos_wall(db: &Connection) -> Result<()> {
    let contributor = Role {
        name: "Kudos Wall Contributor".to_owned(),
        rights: Rights(Rights::READ.0 | Rights::ADD_ITEMS.0 | Rights::DELETE_ITEMS.0),
        ..Role::custom(db, KUDOS_SITE)?
    };
    contributor.save(db, KUDOS_SITE)?;
    let text = |name| Field::new(name, Kind::Text);
    let note = |name| Field::new(name, Kind::Note);
    let flag = |name| Field::new(name, Kind::Boolean);

    let kudos = [
        text("Title"),
        Field::new("Recipient", Kind::User),
        note("Message"),
        text("ValueKey"),
        text("TeamKey"),
        indexed("GroupKey"),
        unique("SendKey"),
    ];
    create_list(db, "KudosWall", &kudos, contributor.id, (1, OWN_ITEMS))?;
    create_list(
        db,
        "KudosWallPreferences",
        &[text("Title"), flag("HideFromBoards")],
        contributor.id,
        (1, OWN_ITEMS),
    )?;
    let reports = [text("Title"), Field::new("KudosId", Kind::Number), note("Reason")];
    create_list(db, "KudosWallReports", &reports, contributor.id, (OWN_ITEMS, OWN_ITEMS))?;

    let departments = create_list(
        db,
        "KudosWallDepartments",
        &[unique("TeamKey"), flag("Retired")],
        READ,
        (1, 1),
    )?;
    for name in DEPARTMENTS {
        raw::plant(
            db,
            &departments,
            &json!({ "Title": name, "TeamKey": team_key(name), "Retired": false }),
        )?;
    }
    let values = VALUES.map(|[key, label, icon, description]| json!({ "key": key, "label": label, "icon": icon, "description": description, "retired": false }));
    let settings = json!({ "format": 1, "timeZone": "Europe/London", "boards": "named", "audience": STAFF.name(), "values": values });
    let mut list =
        create_list(db, "KudosWallSettings", &[unique("Title"), note("Settings")], READ, (1, 1))?;
    list.settings.enable_versioning = true;
    list.save(db)?;
    raw::plant(db, &list, &json!({ "Title": "settings", "Settings": settings.to_string() }))?;

    properties::set(db, "KudosWallSiteUrl", Some(Property::new(DATA_SITE)))
}

fn create_list(
    db: &Connection,
    title: &str,
    fields: &[Field],
    staff_role: i64,
    (read_security, write_security): (u8, u8),
) -> Result<List> {
    let description = "Created by Kudos Wall.".to_owned();
    let settings = Settings {
        description,
        no_crawl: true,
        read_security,
        write_security,
        ..Settings::titled(title)
    };
    let mut list = List::create(db, KUDOS_SITE, settings)?;
    list.has_unique_rights = true;
    fields.iter().try_for_each(|field| list.put_field(db, field.clone()))?;
    let scope = list.scope(KUDOS_SITE);
    scope.grant(db, OWNERS, FULL_CONTROL)?;
    scope.grant(db, KUDOS_SITE.ensure_security_group(db, STAFF)?.id, staff_role)?;
    Ok(list)
}

fn indexed(name: &str) -> Field {
    let mut field = Field::new(name, Kind::Text);
    field.settings.indexed = true;
    field
}

fn unique(name: &str) -> Field {
    let mut field = indexed(name);
    field.settings.enforce_unique_values = true;
    field
}
