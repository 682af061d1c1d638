//! The sites with their groups.

use rusqlite::Connection;

use crate::error::Result;
use crate::store::people::{Person, SecurityGroup};
use crate::store::sites::{
    CATALOG_SITE, ENGLISH, KUDOS_SITE, MEMBERS, OWNERS, PRIVATE_SITE, ROOT_SITE, Site, VISITORS,
};

pub const STAFF: SecurityGroup = SecurityGroup::EveryoneExceptExternal;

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
