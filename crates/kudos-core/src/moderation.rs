//! The order in which owners see reports. No number of one person's reports buries another's.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::keys::{CardKey, RowId, UserId};

/// From this many open reports on, an owner is offered to dismiss them all at once.
const MANY_REPORTS: usize = 10;
/// How many reports a case shows, and how many of them may be one person's.
const MOST_SHOWN: usize = 50;
const MOST_SHOWN_OF_ONE: usize = 3;

/// A report without its words, small enough to hold any number of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filing {
    pub id: RowId,
    pub reporter: Option<UserId>,
    /// `None` where the report names no row.
    pub kudos: Option<RowId>,
    /// The row's card, on the reporter's word. Stored format 1 has none.
    pub card: Option<CardKey>,
    /// The row of the responses that is reported, where it isn't the kudos itself.
    pub reply: Option<RowId>,
}

/// Everybody's oldest report, then everybody's second, and so on.
pub fn take_turns(filings: &[Filing]) -> Vec<Filing> {
    let mut filings = filings.to_vec();
    filings.sort_unstable_by_key(|filing| filing.id);
    take_turns_in_order(filings)
}

/// Everybody's first of `filings`, then everybody's second, and so on.
pub fn take_turns_in_order(mut filings: Vec<Filing>) -> Vec<Filing> {
    let (mut so_far, mut turns) = (FxHashMap::<_, usize>::default(), FxHashMap::default());
    for filing in &filings {
        let count = so_far.entry(filing.reporter).or_default();
        *count += 1;
        turns.insert(filing.id, *count);
    }
    filings.sort_by_key(|filing| turns[&filing.id]);
    filings
}

/// How many kudos and replies `filings` are about, going by their own word.
pub fn subjects(filings: &[Filing]) -> usize {
    let subject = |filing: &Filing| match (filing.reply, &filing.card) {
        (None, None) => (None, None, filing.kudos),
        (None, card) => (None, card.clone(), None),
        (reply, _) => (reply, None, None),
    };
    group(filings, subject).len()
}

/// Those of one case's reports whose words are shown.
pub fn shown_reports(filings: &[Filing]) -> Vec<Filing> {
    let by_reporter = group(&take_turns(filings), |filing| filing.reporter);
    let few_each = by_reporter.iter().flat_map(|theirs| theirs.iter().take(MOST_SHOWN_OF_ONE));
    take_turns(&few_each.cloned().collect::<Vec<_>>()).into_iter().take(MOST_SHOWN).collect()
}

/// The reports about each row or reply, in the order in which the rows first appear. Those that name
/// different cards stay apart, so that one with a false key can't decide what the others are about.
pub fn by_row(filings: &[Filing]) -> Vec<Vec<Filing>> {
    group(filings, |filing| (filing.kudos, filing.card.clone(), filing.reply))
}

/// The reports of each person who has made many, the most first.
pub fn by_frequent_reporter(filings: &[Filing]) -> Vec<Vec<Filing>> {
    let mut groups = group(filings, |filing| filing.reporter);
    groups.retain(|group| group.len() >= MANY_REPORTS && group[0].reporter.is_some());
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

fn group<Key: Eq + std::hash::Hash>(
    filings: &[Filing],
    key: fn(&Filing) -> Key,
) -> Vec<Vec<Filing>> {
    let (mut groups, mut places) = (Vec::<Vec<_>>::new(), FxHashMap::default());
    for filing in filings {
        let place = *places.entry(key(filing)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.push(filing.clone()),
            None => groups.push(vec![filing.clone()]),
        }
    }
    groups
}
