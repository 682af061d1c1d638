//! Brings a tenant file of an older format up to date, keeping all that it holds.

use rusqlite::Connection;

use super::sites;
use crate::error::Result;
use crate::store;
use crate::store::lists::List;
use crate::store::sites::{CATALOG_SITE, ENGLISH, KUDOS_SITE, PRIVATE_SITE, ROOT_SITE, Site};

pub fn upgrade(db: &Connection, format: usize) -> Result<()> {
    store::atomically(db, || {
        store::upgrade_schema(db, format)?;
        if format < 4 {
            store::reporting::draw_lines(db)?;
        }
        if format == 1 { register_sites(db) } else { Ok(()) }
    })
}

/// Format 1 had three fixed sites, and no app catalog.
fn register_sites(db: &Connection) -> Result<()> {
    for site in [ROOT_SITE, KUDOS_SITE, PRIVATE_SITE] {
        site.register(db, ENGLISH)?;
        part_shared_addresses(db, site)?;
    }
    sites::create_site(db, CATALOG_SITE)
}

/// Format 1 let a new list take the address of one that had been retitled. The older one keeps it.
fn part_shared_addresses(db: &Connection, site: Site) -> Result<()> {
    let lists = List::all(db, site)?;
    for (index, list) in lists.iter().enumerate() {
        if lists[..index].iter().any(|older| older.is_at(&list.url_name)) {
            let mut moved = list.clone();
            moved.url_name = List::free_url_name(db, site, &list.url_name)?;
            moved.save(db)?;
        }
    }
    Ok(())
}
