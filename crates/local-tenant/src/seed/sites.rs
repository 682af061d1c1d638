//! The sites with their groups, and the Kudos Wall lists as set-up leaves them.

use rusqlite::Connection;
use serde_json::json;

use crate::error::Result;
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, OWN_ITEMS, Settings};
use crate::store::people::{Person, SecurityGroup};
use crate::store::raw;
use crate::store::rights::{EDIT, FULL_CONTROL, READ, Rights, Role, Scope};
use crate::store::sites::{
    self, DATA_SITE, KUDOS_SITE, MEMBERS, OWNERS, PRIVATE_SITE, Principal, ROOT_SITE,
    SHAREPOINT_GROUP, SITES, VISITORS,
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
    for site in SITES {
        Role::built_in().try_for_each(|role| role.save(db, site))?;
        for (id, name, role) in [
            (OWNERS, "Owners", FULL_CONTROL),
            (VISITORS, "Visitors", READ),
            (MEMBERS, "Members", EDIT),
        ] {
            let title = format!("{} {name}", site.title);
            site.insert(
                db,
                &Principal {
                    id,
                    login: title.clone(),
                    title,
                    email: String::new(),
                    kind: SHAREPOINT_GROUP,
                },
            )?;
            Scope::of_site(site).grant(db, id, role)?;
        }
        if site != PRIVATE_SITE {
            site.add_to_group(db, VISITORS, site.ensure_security_group(db, STAFF)?.id)?;
        }
        let guest = (site == ROOT_SITE).then_some((VISITORS, "guest"));
        for (group, role) in guest.into_iter().chain([(OWNERS, "owner"), (MEMBERS, "member")]) {
            site.add_to_group(db, group, site.ensure_person(db, &Person::named(db, role)?)?.id)?;
        }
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
    let list =
        create_list(db, "KudosWallSettings", &[unique("Title"), note("Settings")], READ, (1, 1))?;
    raw::plant(db, &list, &json!({ "Title": "settings", "Settings": settings.to_string() }))?;

    sites::set_property(db, "KudosWallSiteUrl", Some(DATA_SITE))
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
