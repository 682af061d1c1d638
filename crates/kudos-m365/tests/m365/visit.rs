//! A visit to the wall, and a count of the same that SQLite makes by itself.

use std::cell::RefCell;
use std::collections::BTreeMap;

use async_trait::async_trait;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::Role;
use kudos_core::ledger::{self, Board, Cache, Filter, Ledger, Rankings, Source};
use kudos_core::period::{Days, Period};
use kudos_core::programme::{Boards, OptOuts, Programme};
use kudos_core::store::{Store, StoreResult};
use kudos_core::visibility::Visibility;
use kudos_m365::ListStore;

use crate::support::{World, zone};

/// The counting rules, with London's summer time worked out from the law that sets it.
const COUNTED: &str = "
    DROP TABLE IF EXISTS temp.counted;
    CREATE TEMP TABLE counted AS
        SELECT *, AuthorId IS NOT RecipientId
        AND row_number() OVER (PARTITION BY AuthorId, coalesce(RecipientId, 'team ' || TeamKey), Day ORDER BY Created, Id) = 1 AS OnBoards
        FROM (SELECT Id, Created, AuthorId, RecipientId, TeamKey, ValueKey, coalesce(GroupKey, Id) AS Card,
                date(Created, CASE
                    WHEN Created >= date(substr(Created, 1, 4) || '-03-25', 'weekday 0') || 'T01'
                     AND Created < date(substr(Created, 1, 4) || '-10-25', 'weekday 0') || 'T01'
                    THEN '+1 hour' ELSE '+0 hours' END) AS Day
            FROM KudosWall k
        WHERE (GroupKey IS NULL OR GroupKey LIKE AuthorId || '-%') AND ADDRESSED);";
const IN_FORMAT_1: &str = "RecipientId IS NOT NULL";
const IN_FORMAT_2: &str = "(RecipientId IS NOT NULL OR (Kind = 'team' AND TeamKey != ''))
    AND NOT EXISTS (SELECT 1 FROM KudosWallPreferences p
        WHERE p.AuthorId = k.RecipientId AND HiddenCard = coalesce(GroupKey, CAST(k.Id AS TEXT)))";

/// The browser's storage.
#[derive(Default)]
pub struct Shelf {
    pub bytes: RefCell<Option<Vec<u8>>>,
    pub is_denied: bool,
}

#[async_trait(?Send)]
impl Cache for Shelf {
    async fn load(&self) -> Option<Vec<u8>> {
        self.bytes.borrow().clone()
    }

    async fn save(&self, bytes: &dyn Fn() -> Vec<u8>) {
        self.bytes.replace((!self.is_denied).then(bytes));
    }
}

pub struct Visit<'a> {
    pub store: ListStore,
    pub programme: Programme,
    pub ledger: RefCell<Ledger>,
    pub now: Timestamp,
    shelf: &'a Shelf,
}

impl<'a> Visit<'a> {
    pub async fn begin(world: &World, shelf: &'a Shelf, now: Timestamp) -> Self {
        let store = world.store("staff");
        let programme = store.programme().await.unwrap();
        let chart = ledger::Chart::of(&programme.teams);
        let ledger = Ledger::new(zone(&programme.settings.time_zone)).with_chart(chart).into();
        Self { store, programme, ledger, now, shelf }
    }

    pub fn filter(&self, period: Period) -> Filter {
        let days = period.days(self.ledger.borrow().zone().day(self.now));
        Filter::on(days)
    }

    pub async fn scan(&self, filter: &Filter, changed: &dyn Fn()) {
        self.try_scan(filter, changed).await.unwrap();
    }

    pub async fn try_scan(&self, filter: &Filter, changed: &dyn Fn()) -> StoreResult<()> {
        let source = Source { archive: &self.store, cache: self.shelf, now: self.now };
        ledger::scan(source, &self.ledger, &filter.need(), changed).await
    }
    /// Gives the total.
    pub async fn look_at(&self, filter: &Filter) -> usize {
        self.scan(filter, &|| {}).await;
        self.ledger.borrow().counted(filter).unwrap().count()
    }

    /// The first row of each card of the feed.
    pub fn feed(&self, filter: &Filter) -> Vec<u32> {
        self.ledger
            .borrow()
            .feed(filter, usize::MAX)
            .cards
            .iter()
            .map(|card| card.rows[0].0)
            .collect()
    }

    /// Holds the total, its rows in their order, the feed and the boards to [`count_in_sql`].
    pub fn assert_exact(&self, world: &World, filter: &Filter, context: &str) {
        let (ledger, rows) = (self.ledger.borrow(), rows_in_sql(filter));
        let context = format!("{context}: {rows}");
        let ids: Vec<_> = ledger.counted(filter).unwrap().map(|row| row.credit.id.0).collect();
        assert!(ids == ids_in_sql(world, filter), "{context}");
        assert!(self.feed(filter) == feed_in_sql(world, filter), "{context}");
        if filter.person.is_some() {
            return;
        }
        let tally = |boards| {
            let visibility = Visibility::new(boards, Some(OptOuts::default()));
            ledger.tally(filter, &visibility, &self.programme.teams, 10).unwrap()
        };
        let (Rankings::People { recognised, givers }, Rankings::Teams(teams)) =
            (tally(Boards::Named).rankings, tally(Boards::TeamsOnly).rankings)
        else {
            panic!("both are ranked")
        };
        let counts = |who: &str, only: &str| -> BTreeMap<String, u32> {
            let sql = format!(
                "SELECT CAST({who} AS TEXT), count(*) {rows} AND OnBoards {only} GROUP BY 1"
            );
            pairs(world, &sql).into_iter().collect()
        };
        assert_board(
            &recognised,
            |who| who.user.to_string(),
            &counts("RecipientId", "AND RecipientId IS NOT NULL"),
            &context,
        );
        assert_board(&givers, |who| who.user.to_string(), &counts("AuthorId", ""), &context);
        let known = "AND TeamKey IN (SELECT TeamKey FROM KudosWallDepartments)";
        assert_board(&teams, String::clone, &counts("TeamKey", known), &context);
    }
}

/// Counts the list as it is now. Call it again after any change.
pub fn count_in_sql(world: &World) {
    let has_kinds = world
        .number("SELECT count(*) FROM pragma_table_info('KudosWall') WHERE name = 'Kind'")
        == 1;
    let counted = COUNTED.replace("ADDRESSED", if has_kinds { IN_FORMAT_2 } else { IN_FORMAT_1 });
    world.tenant.sql(|db| db.execute_batch(&counted)).unwrap();
}

/// Newest first.
pub fn ids_in_sql(world: &World, filter: &Filter) -> Vec<u32> {
    dated_rows(world, filter).into_iter().map(|(_, id)| id).collect()
}

pub fn feed_in_sql(world: &World, filter: &Filter) -> Vec<u32> {
    let mut met = std::collections::HashSet::new();
    let rows = dated_rows(world, filter).into_iter();
    rows.filter_map(|(card, id)| met.insert(card).then_some(id)).collect()
}

fn dated_rows(world: &World, filter: &Filter) -> Vec<(String, u32)> {
    let rows = rows_in_sql(filter);
    pairs(world, &format!("SELECT CAST(Card AS TEXT), Id {rows} ORDER BY Created DESC, Id DESC"))
}

fn rows_in_sql(filter: &Filter) -> String {
    let Filter { days, team, value, person, .. } = filter;
    let conditions = [
        (*days != Days::ALL)
            .then(|| format!("Day BETWEEN '{}' AND '{}'", days.first.iso(), days.last.iso())),
        team.as_ref().map(|key| format!("TeamKey = '{key}'")),
        value.as_ref().map(|key| format!("ValueKey = '{key}'")),
        person.map(|(role, user)| match role {
            Role::Giver => format!("AuthorId = {user}"),
            Role::Recipient => format!("RecipientId = {user}"),
        }),
    ];
    format!(
        "FROM counted WHERE {}",
        conditions.map(|one| one.unwrap_or("true".into())).join(" AND ")
    )
}

fn pairs(world: &World, sql: &str) -> Vec<(String, u32)> {
    world.tenant.sql(|db| {
        db.prepare(sql)
            .unwrap()
            .query_map([], |row| row.try_into())
            .unwrap()
            .map(Result::unwrap)
            .collect()
    })
}

fn assert_board<Who>(
    board: &Board<Who>,
    name: fn(&Who) -> String,
    counts: &BTreeMap<String, u32>,
    context: &str,
) {
    assert_eq!(board.standings.len(), counts.len().min(10), "{context}");
    let mut lowest = 0;
    for standing in &board.standings {
        lowest = counts[&name(&standing.who)];
        let ahead = counts.values().filter(|count| **count > lowest).count();
        assert_eq!((standing.count, standing.rank), (lowest as usize, ahead + 1), "{context}");
    }
    let at_least_lowest = counts.values().filter(|count| **count >= lowest).count();
    assert_eq!(board.standings.len() + board.also_tied, at_least_lowest, "{context}");
}
