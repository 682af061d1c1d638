//! Fernhill, the fictional company that a new tenant starts with.

mod insert;
mod kudos;
mod lists;
mod people;
mod sites;
mod upgrade;

use kudos_schema::FORMAT;
use rusqlite::Connection;
use serde::Deserialize;

pub(crate) use self::upgrade::upgrade;
use crate::error::Result;
use crate::store;

/// What a new tenant holds. The same seed always gives the same people and kudos, dated back from now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "seed", rename_all = "camelCase")]
pub enum Seed {
    /// Sixty people, with Kudos Wall set up and 150 kudos over 14 months.
    Company,
    /// Exactly this many rows of kudos and people, with the rows that the counting rules are about:
    /// same-day repeats, kudos to oneself, and added thanks whose card is gone or older.
    Large { kudos: u32, people: u32 },
    /// The same in stored format 1, not yet upgraded. Its added thanks are among the `kudos` rows.
    Format1 { kudos: u32, people: u32 },
    /// The company's people, with no lists and no tenant property.
    Empty,
}

impl Seed {
    pub(crate) fn replace_contents(self, db: &Connection) -> Result<()> {
        let people = match self {
            Self::Company | Self::Empty => people::roster(),
            Self::Large { people, .. } | Self::Format1 { people, .. } => {
                people::company_of(people)?
            }
        };
        store::atomically(db, || {
            store::reset(db)?;
            people.iter().try_for_each(|person| person.insert(db))?;
            store::reporting::draw_lines(db)?;
            sites::create_sites(db)?;
            let (rows, mix, format) = match self {
                Self::Empty => return Ok(()),
                Self::Company => (150, kudos::Mix::Tidy, FORMAT),
                Self::Large { kudos, .. } => (kudos, kudos::Mix::Awkward, FORMAT),
                Self::Format1 { kudos, .. } => (kudos, kudos::Mix::Awkward, 1),
            };
            lists::set_up(db, format)?;
            let last_id = kudos::write(db, &people, rows, mix, format)?;
            if format == 1 { Ok(()) } else { lists::vouch_for_keys(db, last_id) }
        })
    }
}
