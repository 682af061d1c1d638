//! Totals and rankings.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::entries::{Entry, Filter, Ledger, Role};
use crate::keys::{RowId, UserId};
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
    pub fn tally(&self, filter: &Filter, visibility: &Visibility, size: usize) -> Option<Tally> {
        let mut rows: Vec<&Entry> = self.totalled(filter)?.collect();
        let total = rows.len();
        rows.retain(|entry| entry.on_boards);
        let rankings = match visibility.ranked(filter.person.map(|(_, user)| user)) {
            Ranked::Nobody => Rankings::Off,
            Ranked::Unknown => Rankings::Withheld,
            Ranked::PeopleExcept(hidden) => {
                let board = |role| {
                    let who = |entry: &Entry| {
                        Some(entry.party(role)).filter(|user| !hidden.contains(user))
                    };
                    let name = |entry: &Entry| Named { user: entry.party(role), row: entry.id };
                    rank(&rows, |entry| who(entry).map(|user| user.0), name, size)
                };
                Rankings::People { recognised: board(Role::Recipient), givers: board(Role::Giver) }
            }
            Ranked::Teams => {
                let no_team = self.keys.find(&String::new());
                let team = |entry: &Entry| Some(entry.team).filter(|team| Some(*team) != no_team);
                Rankings::Teams(rank(&rows, team, |entry| self.keys.get(entry.team).clone(), size))
            }
        };
        Some(Tally { total, rankings })
    }
}

fn rank<Who>(
    entries: &[&Entry],
    competitor: impl Fn(&Entry) -> Option<u32>,
    describe: impl Fn(&Entry) -> Who,
    size: usize,
) -> Board<Who> {
    let mut counts = FxHashMap::default();
    for &entry in entries {
        if let Some(competitor) = competitor(entry) {
            counts.entry(competitor).or_insert((0, entry)).0 += 1;
        }
    }
    let mut ranked: Vec<(usize, &Entry)> = counts.into_values().collect();
    // Among equals, the latest to be credited comes first, so that nobody is always the one cut off.
    let order = |(count, latest): &(usize, &Entry)| Reverse((*count, latest.id));
    let size = size.min(ranked.len());
    if size < ranked.len() {
        ranked.select_nth_unstable_by_key(size, order);
    }
    let (shown, rest) = ranked.split_at_mut(size);
    shown.sort_unstable_by_key(order);

    let standings = shown.iter().map(|&(count, latest)| Standing {
        rank: 1 + shown.partition_point(|(other, _)| *other > count),
        count,
        who: describe(latest),
    });
    let lowest = shown.last().map(|(count, _)| *count);
    Board {
        standings: standings.collect(),
        also_tied: rest.iter().filter(|(count, _)| Some(*count) == lowest).count(),
    }
}
