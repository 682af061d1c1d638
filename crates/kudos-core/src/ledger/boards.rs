//! Totals and rankings.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::entries::Ledger;
use super::filter::Filter;
use crate::keys::{Fingerprint, Role, RowId, UserId};
use crate::programme::Team;
use crate::store::Credit;
use crate::visibility::{Ranked, Visibility};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub total: usize,
    pub rankings: Rankings,
}

/// What [`Visibility`] allows to be shown, to the user and to the model alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rankings {
    People {
        recognised: Board<Named>,
        givers: Board<Named>,
    },
    /// By team key.
    Teams(Board<String>),
    Off,
    /// Boards should name people, but it isn't known who has opted out.
    Withheld,
}

/// A person on a board, with a row of theirs. The row has their name even after they have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    pub user: UserId,
    pub row: RowId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<Who> {
    pub standings: Vec<Standing<Who>>,
    /// How many more share the last rank shown.
    pub also_tied: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<Who> {
    /// Ties share a rank, and the next rank skips as many.
    pub rank: usize,
    pub count: usize,
    pub who: Who,
}

impl Ledger {
    /// The figures for `filter`, with boards of at most `size`. `None` until they are exact.
    pub fn tally(
        &self,
        filter: &Filter,
        visibility: &Visibility,
        teams: &[Team],
        size: usize,
    ) -> Option<Tally> {
        let mut total = 0;
        let counted = self.counted(filter)?.inspect(|_| total += 1);
        let rows: Vec<_> = counted.filter(|row| row.on_boards).map(|row| &row.credit).collect();
        let rankings = match visibility.ranked(filter.person.map(|(_, user)| user)) {
            Ranked::Nobody => Rankings::Off,
            Ranked::Unknown => Rankings::Withheld,
            Ranked::PeopleExcept(hidden) => {
                let board = |role| {
                    let who = |row: &Credit| row.party(role).filter(|user| !hidden.contains(user));
                    rank(&rows, who, |user, row| Named { user, row: row.id }, size)
                };
                Rankings::People { recognised: board(Role::Recipient), givers: board(Role::Giver) }
            }
            Ranked::Teams => {
                let known: FxHashMap<_, _> =
                    teams.iter().map(|team| (Fingerprint::of(&team.key), &team.key)).collect();
                let team = |row: &Credit| Some(row.team).filter(|team| known.contains_key(team));
                Rankings::Teams(rank(&rows, team, |team, _| known[&team].clone(), size))
            }
        };
        Some(Tally { total, rankings })
    }
}

/// `rows` are newest first.
fn rank<Key: Copy + Eq + Hash, Who>(
    rows: &[&Credit],
    competitor: impl Fn(&Credit) -> Option<Key>,
    describe: impl Fn(Key, &Credit) -> Who,
    size: usize,
) -> Board<Who> {
    let mut counts = FxHashMap::default();
    for &row in rows {
        if let Some(key) = competitor(row) {
            counts.entry(key).or_insert((0, key, row)).0 += 1;
        }
    }
    let mut ranked: Vec<_> = counts.into_values().collect();
    // Among equals, the latest to be credited comes first, so that nobody is always the one cut off.
    let order = |(count, _, latest): &(usize, Key, &Credit)| Reverse((*count, latest.recency()));
    let size = size.min(ranked.len());
    if size < ranked.len() {
        ranked.select_nth_unstable_by_key(size, order);
    }
    let (shown, rest) = ranked.split_at_mut(size);
    shown.sort_unstable_by_key(order);

    let standings = shown.iter().map(|&(count, key, latest)| Standing {
        rank: 1 + shown.partition_point(|(other, ..)| *other > count),
        count,
        who: describe(key, latest),
    });
    let lowest = shown.last().map(|(count, ..)| *count);
    Board {
        standings: standings.collect(),
        also_tied: rest.iter().filter(|(count, ..)| Some(*count) == lowest).count(),
    }
}
