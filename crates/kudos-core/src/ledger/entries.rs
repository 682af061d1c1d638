//! The ledger's rows, and the rules that decide which of them count.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::filter::{Among, Filter, Need};
use super::reach::Reach;
use super::route::Route;
use crate::calendar::{Day, Span, Timestamp};
use crate::keys::{Fingerprint, RowId};
use crate::period::Days;
use crate::store::{Block, Bookmark, Credit, Hiding};
use crate::zone::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub rows_read: usize,
    /// `None` where the end is not in sight.
    pub percent: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    /// Its team is today's, where the row's own has been merged into another.
    pub credit: Credit,
    pub day: Day,
    pub(super) on_boards: bool,
    pub(super) is_hidden: bool,
}

impl Counted {
    pub(super) fn new(credit: Credit, zone: &Zone) -> Self {
        Self { credit, day: zone.day(credit.created), on_boards: false, is_hidden: false }
    }
}

/// What a browser keeps between visits: numbers, and SharePoint's own tokens.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Stock {
    /// Newest first, each `Id` once. They are kept after the rest, without what can be worked out.
    #[serde(skip)]
    pub(super) entries: Vec<Counted>,
    pub(super) unreadable: Vec<RowId>,
    pub(super) reach: Reach,
    /// The stamp of the merges under which the entries were filed.
    pub(super) merges: u64,
    /// Every change up to here is taken in, and when the first row was read.
    pub(super) bookmark: Option<(Bookmark, Timestamp)>,
}

pub struct Ledger {
    pub(super) zone: Zone,
    chart: Chart,
    /// Older rows are held, since the owners may lengthen the retention period, but never given.
    kept_since: Timestamp,
    pub(super) stock: Stock,
    pub(super) route: Route,
    pub(super) progress: Progress,
    /// This visit has asked what has changed.
    pub(super) has_caught_up: bool,
    /// `None` until they are read. Each visit reads them afresh.
    hidings: Option<FxHashSet<Hiding>>,
    pub(super) is_saved: bool,
    /// Has the `Id` of each entry.
    ids: FixedBitSet,
    /// Found gone during this visit. A read that was under way must not bring them back.
    gone: Vec<RowId>,
}

impl Ledger {
    pub fn new(zone: Zone) -> Self {
        Self {
            zone,
            chart: Chart::default(),
            kept_since: Timestamp::MIN,
            stock: Stock::default(),
            route: Route::default(),
            progress: Progress::default(),
            has_caught_up: false,
            hidings: None,
            is_saved: true,
            ids: FixedBitSet::new(),
            gone: Vec::new(),
        }
    }

    /// For a new ledger. Without it, merged teams count apart and no division is known.
    pub fn with_chart(mut self, chart: Chart) -> Self {
        self.stock.merges = chart.stamp();
        Self { chart, ..self }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// What is left to read of `span`.
    pub(super) fn missing(&self, span: Span, need: &Need) -> Option<Span> {
        self.stock.reach.missing(span, &self.chart.with_absorbed(&need.parties))
    }

    /// Whether any row that has been read has this key as its team or its value.
    pub fn has_met(&self, key: &str, part: fn(&Credit) -> Fingerprint) -> bool {
        let key = Fingerprint::of(key);
        self.stock.entries.iter().any(|entry| part(&entry.credit) == key)
    }

    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    pub fn kept_since(self, kept_since: Timestamp) -> Self {
        Self { kept_since, ..self }
    }

    /// The instants of `days` that are within the retention period. There may be none.
    pub fn span(&self, days: Days) -> Span {
        let Span { start, end } = self.zone.span(days);
        Span { start: start.max(self.kept_since), end: end.max(self.kept_since) }
    }

    /// The start of the retention period, where that has taken some of `days`.
    pub fn kept_from(&self, days: Days) -> Option<Day> {
        (self.zone.span(days).start < self.kept_since).then(|| self.kept_since.utc_day())
    }

    /// Newest first.
    pub(super) fn kept(&self) -> &[Counted] {
        let entries = &self.stock.entries;
        &entries[..entries.partition_point(|entry| entry.credit.created >= self.kept_since)]
    }

    /// Until this holds, nothing may be shown or counted.
    pub fn is_current(&self) -> bool {
        self.has_caught_up && self.hidings.is_some()
    }

    /// Whether every row that `need` asks for has been read.
    pub fn is_exact(&self, need: &Need) -> bool {
        self.is_current() && self.missing(self.span(need.days), need).is_none()
    }

    /// Whether the list is known to hold no kudos at all.
    pub fn is_empty(&self) -> bool {
        let has_no_rows =
            self.stock.bookmark.as_ref().is_some_and(|(bookmark, _)| bookmark.rows == 0);
        self.kept().is_empty() && (has_no_rows || self.is_exact(&Filter::on(Days::ALL).need()))
    }

    /// Of the scan under way.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Rows met so far that can't be counted, because they lack a date, a giver or a recipient.
    pub fn unreadable(&self) -> &[RowId] {
        &self.stock.unreadable
    }

    /// Takes in rows that the viewer has written or seen, and forgets rows that no longer exist.
    pub fn amend(&mut self, added: impl IntoIterator<Item = Credit>, gone: &[RowId]) {
        self.gone.extend(gone);
        self.forget(gone.iter().copied());
        self.absorb(Block { credits: added.into_iter().collect(), ..Block::default() });
    }

    pub fn set_hidings(&mut self, hidings: Vec<Hiding>) {
        let hidings = Some(hidings.into_iter().collect());
        if self.hidings != hidings {
            self.hidings = hidings;
            self.apply_rules();
        }
    }

    /// Takes in that the viewer has hidden a kudos, or shown it again.
    pub fn note_hiding(&mut self, hiding: Hiding, is_hidden: bool) {
        if let Some(hidings) = &mut self.hidings {
            _ = if is_hidden { hidings.insert(hiding) } else { hidings.remove(&hiding) };
            self.apply_rules();
        }
    }

    /// The rows behind the total for `filter`, newest first. `None` until all of them are read.
    pub fn counted(&self, filter: &Filter) -> Option<impl Iterator<Item = &Counted> + use<'_>> {
        self.is_exact(&filter.need()).then(|| self.matching(self.span(filter.days), filter))
    }

    /// The rows of `span` that meet the rest of `filter`, newest first.
    pub(super) fn matching(
        &self,
        span: Span,
        filter: &Filter,
    ) -> impl Iterator<Item = &Counted> + use<'_> {
        let teams = filter.team.as_deref().map(|key| self.chart.teams_in(key));
        let value = filter.value.as_deref().map(Fingerprint::of);
        let own_team = filter.own_team.as_deref().map(|key| self.chart.heir(Fingerprint::of(key)));
        let (person, among, entries) = (filter.person, filter.among, &self.stock.entries);
        let newest = entries.partition_point(|entry| entry.credit.created >= span.end);
        let within =
            entries[newest..].iter().take_while(move |entry| entry.credit.created >= span.start);
        within.filter(move |Counted { credit, on_boards, is_hidden, .. }| {
            let is_to_own_team = credit.recipient.is_none() && own_team == Some(credit.team);
            let is_theirs = |(role, user)| {
                credit.party(role) == Some(user) || (is_to_own_team && credit.giver != user)
            };
            let is_among = match among {
                Among::Shown => !is_hidden,
                Among::OnBoards => *on_boards,
                Among::Hidden => *is_hidden,
            };
            is_among
                && teams.as_ref().is_none_or(|teams| teams.contains(&credit.team))
                && value.is_none_or(|value| value == credit.value)
                && person.is_none_or(is_theirs)
        })
    }

    /// Takes over what an earlier visit kept, with the rows that have `changed` as they are now.
    pub(super) fn restock(&mut self, stock: Stock, changed: &[RowId], mut now: Block) {
        self.ids.clear();
        for entry in &stock.entries {
            self.ids.grow_and_insert(entry.credit.id.0 as usize);
        }
        now.credits.extend(self.stock.entries.iter().map(|entry| entry.credit));
        self.stock = stock;
        self.forget([changed, &self.gone].concat().into_iter());
        self.absorb(now);
    }

    /// Growing by doubling would leave a long list's entries twice the room that they need.
    pub(super) fn make_room_for(&mut self, rows: usize) {
        self.stock.entries.reserve_exact(rows.saturating_sub(self.stock.entries.len()));
    }

    /// A row that is here already gives way to its newer reading.
    pub(super) fn absorb(&mut self, mut block: Block) {
        let read = block.credits.iter().map(|credit| credit.id);
        self.forget(read.chain(block.unreadable.iter().copied()));
        block.credits.retain(|credit| {
            let place = credit.id.0 as usize;
            self.ids.grow(place + 1);
            !self.gone.contains(&credit.id) && !self.ids.put(place)
        });

        let Stock { entries, unreadable, .. } = &mut self.stock;
        unreadable.extend(block.unreadable);
        let counted = |credit| Counted::new(self.chart.refile(credit), &self.zone);
        merge(entries, block.credits.into_iter().map(counted).collect());
        self.apply_rules();
    }

    fn forget(&mut self, rows: impl Iterator<Item = RowId>) {
        let Stock { entries, unreadable, .. } = &mut self.stock;
        let rows: FxHashSet<_> = rows.collect();
        unreadable.retain(|id| !rows.contains(id));
        // Most blocks repeat nothing, and then a million entries are left alone.
        let places = rows.iter().map(|id| id.0 as usize);
        let held: Vec<_> = places.filter(|place| self.ids.contains(*place)).collect();
        if !held.is_empty() {
            held.into_iter().for_each(|place| self.ids.remove(place));
            entries.retain(|entry| self.ids.contains(entry.credit.id.0 as usize));
        }
    }

    /// Decides, before any filter, which rows are hidden, and which of the rest count on the boards:
    /// a giver's first of the day to somebody else, or to a team.
    fn apply_rules(&mut self) {
        let Some(hidings) = &self.hidings else { return };
        let mut pairs = FxHashSet::default();
        for day in self.stock.entries.chunk_by_mut(|one, other| one.day == other.day) {
            pairs.clear();
            for Counted { credit, on_boards, is_hidden, .. } in day.iter_mut().rev() {
                *is_hidden = Hiding::of(credit).is_some_and(|hiding| hidings.contains(&hiding));
                let addressee = credit.recipient.ok_or(credit.team);
                *on_boards = !*is_hidden
                    && credit.created >= self.kept_since
                    && addressee != Ok(credit.giver)
                    && pairs.insert((credit.giver, addressee));
            }
        }
    }
}

/// Puts `new` among `entries`, newest first. Sorting a million again for ten would be felt.
fn merge(entries: &mut Vec<Counted>, mut new: Vec<Counted>) {
    new.sort_unstable_by_key(|entry| Reverse(entry.credit.recency()));
    let mut unmoved = entries.len();
    entries.extend_from_slice(&new);
    for (newer_ones, entry) in new.into_iter().enumerate().rev() {
        let place =
            entries[..unmoved].partition_point(|old| old.credit.recency() > entry.credit.recency());
        entries.copy_within(place..unmoved, place + newer_ones + 1);
        entries[place + newer_ones] = entry;
        unmoved = place;
    }
}
