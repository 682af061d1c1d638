//! Each row of a table as a kudos or a response, or else why it is neither.

use std::rc::Rc;

use kudos_core::calendar::Timestamp;
use kudos_core::directory::NameQuery;
use kudos_core::export::FORMULA_STARTS;
use kudos_core::programme::Programme;
use kudos_core::zone::Zone;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::columns::Columns;
use crate::dates::{self, Order};
use crate::digest;
use crate::headings::{Field, Sort};
use crate::labels::Labels;
use crate::names::Named;
use crate::pause::now_and_then;
use crate::refusals::{Cause, Refusal};
use crate::table::{Flaw, Table};

/// In bytes. The wall shows the start of a long message, and an export gives all of it.
const LONGEST_MESSAGE: usize = 20_000;

/// What reading a row depends on, besides its cells.
pub struct Setting<'a> {
    pub order: Order,
    pub zone: &'a Zone,
    pub now: Timestamp,

    pub programme: &'a Programme,
}

pub struct Entries {
    pub table: Rc<Table>,
    pub columns: Columns,
    /// Each once.
    pub people: Vec<Named>,
    pub values: Labels,
    pub teams: Labels,
    /// Oldest first.
    pub(crate) all: Vec<Entry>,
    pub(crate) refusals: Vec<Refusal>,
    places: FxHashMap<String, usize>,
}

/// People and labels are their places in [`Entries`].
pub(crate) struct Entry {
    pub row: usize,
    pub sort: Sort,
    pub created: Timestamp,
    pub giver: usize,
    /// Empty but for a kudos to people.
    pub recipients: Vec<usize>,
    pub value: Option<usize>,
    pub team: Option<usize>,
    pub giver_team: Option<usize>,
    /// A digest of its minute and its words.
    pub saying: u64,
    pub id: Option<u64>,
    pub parent: Option<u64>,
}

impl Entries {
    pub async fn read(
        table: Rc<Table>,
        columns: Columns,
        setting: &Setting<'_>,
        pause: &impl AsyncFn(),
    ) -> Self {
        let mut entries = Self {
            all: Vec::with_capacity(table.rows()),
            table,
            columns,
            people: Vec::new(),
            values: Labels::default(),
            teams: Labels::default(),
            refusals: Vec::new(),
            places: FxHashMap::default(),
        };
        // With the file's own, which the site will have when the import is run again.
        let mut teams = FxHashSet::from_iter(setting.programme.teams.iter().map(|it| &*it.label));
        let table = Rc::clone(&entries.table);
        for field in [Field::Team, Field::GiverTeam] {
            teams.extend((0..table.rows()).map(|row| entries.columns.cell(&table, row, field)));
        }
        let teams = teams.into_iter().map(digest::compact).collect();
        for row in 0..entries.table.rows() {
            now_and_then(row, pause).await;
            match entries.entry(row, setting, &teams) {
                Ok(entry) => entries.all.push(entry),
                Err(cause) => entries.refusals.push(Refusal { row, cause }),
            }
        }
        entries.all.sort_unstable_by_key(|entry| (entry.created, entry.id, entry.row));
        entries
    }

    pub fn message(&self, row: usize) -> String {
        let cell = self.columns.cell(&self.table, row, Field::Message);
        if self.columns.named_zone(&self.table).is_none() {
            return cell.to_owned();
        }
        // Our export puts a space before a line that could start a formula, as a list's lines do.
        let lines = cell.split('\n').map(|line| {
            line.strip_prefix(' ').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(line)
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// `teams` has the compact name of each that there is.
    fn entry(
        &mut self,
        row: usize,
        setting: &Setting,
        teams: &FxHashSet<String>,
    ) -> Result<Entry, Cause> {
        let table = Rc::clone(&self.table);
        match table.flaw(row) {
            Some(Flaw::TooManyCells) => return Err(Cause::TooManyCells),
            Some(Flaw::OpenQuote) => return Err(Cause::OpenQuote),
            None => {}
        }
        let columns = &self.columns;
        let cell = |field| columns.cell(&table, row, field);
        let (id, parent) = (reference(cell(Field::Id)), reference(cell(Field::Parent)));
        let (to, to_email) = (cell(Field::Recipient), cell(Field::RecipientEmail));
        let sort = match cell(Field::Sort) {
            "" if parent.is_some() && parent != id => Sort::Reply,
            "" if to_email.is_empty() && !to.is_empty() && teams.contains(&digest::compact(to)) => {
                Sort::TeamKudos
            }
            "" => Sort::Kudos,
            named => Sort::named(named).ok_or_else(|| Cause::NotAKudos(named.into()))?,
        };
        let created = created(&[cell(Field::Date), cell(Field::Time)].join(" "), setting)?;
        let giver =
            Named::one(cell(Field::Giver), cell(Field::GiverEmail)).ok_or(Cause::NoGiver)?;
        let (recipients, team) = match sort {
            Sort::Kudos => {
                (Named::several(to, to_email).ok_or(Cause::Unpaired)?, cell(Field::Team))
            }
            Sort::TeamKudos => (Vec::new(), if to.is_empty() { cell(Field::Team) } else { to }),
            Sort::Thanks | Sort::Reply => (Vec::new(), ""),
        };
        let is_kudos = matches!(sort, Sort::Kudos | Sort::TeamKudos);
        if is_kudos && recipients.is_empty() && (sort == Sort::Kudos || team.is_empty()) {
            return Err(Cause::NoRecipient);
        }
        let message = cell(Field::Message);
        let is_long = |text: &String| text.encode_utf16().count() > NameQuery::LONGEST;
        let has_long_text = |one: &Named| is_long(&one.name) || is_long(&one.email);
        if message.len() > LONGEST_MESSAGE || recipients.iter().chain([&giver]).any(has_long_text) {
            return Err(Cause::TooLong);
        }
        let [value, giver_team] =
            [Field::Value, Field::GiverTeam].map(|field| if is_kudos { cell(field) } else { "" });
        Ok(Entry {
            row,
            sort: if sort == Sort::Reply && message.is_empty() { Sort::Thanks } else { sort },
            created,
            saying: digest::of_saying(created, message),
            giver: self.place_of(giver),
            recipients: recipients.into_iter().map(|named| self.place_of(named)).collect(),
            value: self.values.note(value),
            team: self.teams.note(team),
            giver_team: self.teams.note(giver_team),
            id,
            parent,
        })
    }

    fn place_of(&mut self, named: Named) -> usize {
        let place = *self.places.entry(named.key()).or_insert(self.people.len());
        match self.people.get_mut(place) {
            Some(known) if known.name.is_empty() => known.name = named.name,
            Some(_) => {}
            None => self.people.push(named),
        }
        place
    }
}

fn created(
    cell: &str,
    Setting { order, zone, now, programme }: &Setting,
) -> Result<Timestamp, Cause> {
    match dates::instant(cell, *order, zone) {
        None => Err(Cause::BadDate(cell.trim().into())),
        // By the day, since today's date with no time stands for noon.
        Some(created) if zone.day(created) > zone.day(*now) => Err(Cause::Future),
        Some(created) if !programme.keeps(created, *now) => Err(Cause::TooOld),
        Some(created) => Ok(created),
    }
}

/// The first of a list of ids. A number stays itself, since it orders the rows of one minute.
fn reference(cell: &str) -> Option<u64> {
    // Our export labels them, after any keys that it has no name for.
    let ids = cell.lines().find_map(|line| line.strip_prefix("ID: ")).unwrap_or(cell);
    let first = ids.split(", ").next().filter(|first| !first.is_empty())?;
    Some(first.parse().unwrap_or_else(|_| digest::of_text(first)))
}
