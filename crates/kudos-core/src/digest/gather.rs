//! Reading what a digest says. It leaves the wall, so nothing is taken from an earlier reading.

use std::cell::RefCell;

use futures::future::try_join;
use phrasebook::{Phrase, wall};

use crate::calendar::Day;
use crate::keys::RowId;
use crate::kudos::{Card, Member};
use crate::ledger::{Board, Chart, Feed, Filter, Ledger, Named, Rankings, Source, Standing, scan};
use crate::programme::Programme;
use crate::store::{Archive, Query, StoreError, StoreResult};
use crate::view::View;
use crate::visibility::Visibility;
use crate::zone::Zone;

const BOARD_SIZE: usize = 5;
const CARDS_QUOTED: usize = 3;
/// Some of them may name a person who has opted out.
const CARDS_READ: usize = 12;

#[derive(Clone, Debug)]
pub struct Digest {
    pub(super) view: View,
    pub(super) today: Day,
    pub(super) kept_from: Option<Day>,
    pub(super) zone: Zone,
    pub(super) programme: Programme,
    pub(super) total: usize,
    pub(super) boards: Vec<(Phrase, Board<String>)>,
    /// Newest first.
    pub(super) cards: Vec<Card>,
}

impl Digest {
    /// Of the period, team and value of `view`. It fails where it can't learn who has opted out.
    pub async fn read(
        source: Source<'_>,
        zone: Zone,
        view: &View,
        today: Day,
    ) -> StoreResult<Self> {
        let archive = source.archive;
        let Programme { teams, settings, .. } = archive.programme().await?;
        let ledger = Ledger::new(zone.clone()).with_chart(Chart::of(&teams));
        let ledger = RefCell::new(ledger.kept_since(settings.policy.kept_since(source.now)));
        let (team, value) = (view.team.clone(), view.value.clone());
        let filter = Filter { team, value, ..Filter::on(view.period.days(today)) };
        scan(source, &ledger, &filter.need(), &|| ()).await?;
        let ledger = ledger.into_inner();

        let (programme, opt_outs) = try_join(archive.programme(), archive.opt_outs(None)).await?;
        let visibility = Visibility::new(programme.settings.boards, Some(opt_outs));
        let tally = ledger.tally(&filter, &visibility, &programme.teams, BOARD_SIZE);
        let tally = tally.ok_or(StoreError::Garbled)?;
        let feed = ledger.feed(&filter, CARDS_READ);
        let (boards, mut cards) =
            try_join(boards(archive, tally.rankings, &programme), cards(archive, feed)).await?;
        cards.retain(|card| visibility.may_single_out(card));
        cards.truncate(CARDS_QUOTED);
        Ok(Self {
            view: view.clone(),
            today,
            kept_from: ledger.kept_from(filter.days),
            zone,
            programme,
            total: tally.total,
            boards,
            cards,
        })
    }
}

async fn cards(archive: &dyn Archive, feed: Feed) -> StoreResult<Vec<Card>> {
    let ids: Vec<RowId> = feed.cards.into_iter().flat_map(|card| card.rows).collect();
    let rows = archive.find(Query::Ids(&ids)).await?.rows;
    Ok(Card::group(ids.iter().filter_map(|id| rows.iter().find(|row| row.id == *id)).cloned()))
}

async fn boards(
    archive: &dyn Archive,
    rankings: Rankings,
    programme: &Programme,
) -> StoreResult<Vec<(Phrase, Board<String>)>> {
    let mut boards = match rankings {
        Rankings::Off | Rankings::Withheld => Vec::new(),
        Rankings::Teams(teams) => {
            vec![(wall::TOP_TEAMS, named(&teams, |key| Some(programme.team_label(key).into()))?)]
        }
        Rankings::People { recognised, givers } => {
            let standings = recognised.standings.iter().chain(&givers.standings);
            let ids: Vec<_> = standings.map(|standing| standing.who.row).collect();
            let rows = archive.find(Query::Ids(&ids)).await?.rows;
            let name = |who: &Named| {
                let mut people =
                    rows.iter().flat_map(|row| row.recipient.iter().chain([&row.giver]));
                people.find(|person| person.id == who.user).map(described)
            };
            vec![
                (wall::MOST_RECOGNISED, named(&recognised, name)?),
                (wall::TOP_GIVERS, named(&givers, name)?),
            ]
        }
    };
    boards.retain(|(_, board)| !board.standings.is_empty());
    Ok(boards)
}

/// A name is missing only if its row has gone since it was counted, and then the figures are wrong.
fn named<Who>(
    board: &Board<Who>,
    name: impl Fn(&Who) -> Option<String>,
) -> StoreResult<Board<String>> {
    let standing = |Standing { rank, count, who }: &Standing<Who>| {
        Some(Standing { rank: *rank, count: *count, who: name(who)? })
    };
    let standings = board.standings.iter().map(standing).collect::<Option<_>>();
    Ok(Board { standings: standings.ok_or(StoreError::Conflict)?, also_tied: board.also_tied })
}

fn described(Member { name, department, .. }: &Member) -> String {
    if department.is_empty() { name.clone() } else { format!("{name} ({department})") }
}
