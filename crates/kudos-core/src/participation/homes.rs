//! Which department each person counts in. It is one for a whole period, for giving and receiving.

use rustc_hash::FxHashMap;

use crate::keys::{Fingerprint, RowId, UserId};
use crate::ledger::{Filter, Ledger};
use crate::period::Days;
use crate::programme::Programme;

/// What is stored about the giver of a row. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct GiverRecord {
    /// The key of their team when they gave it.
    pub team: String,
    /// Their department, as the site last heard it.
    pub department: String,
}

pub type GiverRecords = FxHashMap<RowId, GiverRecord>;

/// Each person's place in [`Programme::teams`].
pub(super) type Homes = FxHashMap<UserId, usize>;

/// What a period's narrow rows say of its people.
pub(super) struct Clues {
    /// By the last kudos that they received under a team.
    filed: Homes,
    /// The last kudos of each giver who received none such.
    others: FxHashMap<UserId, RowId>,
}

impl Clues {
    /// `None` until `days` are exact.
    pub fn of(ledger: &Ledger, programme: &Programme, days: Days) -> Option<Self> {
        let keys = programme.teams.iter().map(|team| Fingerprint::of(&team.key));
        let places: FxHashMap<_, _> = keys.zip(0..).collect();
        let (mut filed, mut others) = (Homes::default(), FxHashMap::default());
        for credit in ledger.counted(&Filter::on(days))?.map(|row| row.credit) {
            others.entry(credit.giver).or_insert(credit.id);
            if let Some((recipient, place)) = credit.recipient.zip(places.get(&credit.team)) {
                filed.entry(recipient).or_insert(*place);
            }
        }
        others.retain(|giver, _| !filed.contains_key(giver));
        Some(Self { filed, others })
    }

    pub fn rows_to_look_up(self) -> impl Iterator<Item = (RowId, UserId)> {
        self.others.into_iter().map(|(giver, row)| (row, giver))
    }

    /// `None` until `records` has all those rows.
    pub fn homes(self, programme: &Programme, records: &GiverRecords) -> Option<Homes> {
        let place_of = |record: &GiverRecord| {
            let team = programme
                .team(&record.team)
                .or_else(|| programme.team_of_department(&record.department))?;
            programme.teams.iter().position(|other| other.key == team.key)
        };
        // Matching a name among hundreds is slow, and thousands of people share a few.
        let (mut homes, mut places) = (self.filed, FxHashMap::default());
        for (giver, row) in self.others {
            let record = records.get(&row)?;
            homes.extend(
                places
                    .entry(record)
                    .or_insert_with(|| place_of(record))
                    .map(|place| (giver, place)),
            );
        }
        Some(homes)
    }
}
