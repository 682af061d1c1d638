//! 100,000 kudos among 20,000 people, against a count that SQLite makes by itself.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use kudos_core::keys::UserId;
use kudos_core::ledger::{self, BLOCK_SIZE, Board, Filter, Ledger, Named, Rankings};
use kudos_core::period::Period;
use kudos_core::programme::{Boards, OptOuts};
use kudos_core::store::Store;
use kudos_core::visibility::Visibility;
use local_tenant::Seed;
use serde_json::json;

use crate::support::{World, now, zone};

/// The counting rules, with London's summer time worked out from the law that sets it.
const COUNTED: &str = "
    CREATE TEMP TABLE dated AS
    SELECT *, date(Created, CASE
        WHEN Created >= date(substr(Created, 1, 4) || '-03-25', 'weekday 0') || 'T01'
         AND Created < date(substr(Created, 1, 4) || '-10-25', 'weekday 0') || 'T01'
        THEN '+1 hour' ELSE '+0 hours' END) AS Day,
      GroupKey LIKE AuthorId || '-%' AS IsOriginal
    FROM KudosWall;
    CREATE INDEX temp.by_card ON dated (GroupKey);
    CREATE TEMP TABLE counted AS
    SELECT Id, Day, AuthorId, RecipientId, TeamKey, ValueKey, AuthorId != RecipientId
       AND row_number() OVER (PARTITION BY AuthorId, RecipientId, Day ORDER BY Created, Id) = 1 AS OnBoards
    FROM dated AS row
    WHERE EXISTS (SELECT 1 FROM dated WHERE IsOriginal AND GroupKey = row.GroupKey AND RecipientId = row.RecipientId)
      AND (IsOriginal OR NOT EXISTS (SELECT 1 FROM dated
        WHERE GroupKey = row.GroupKey AND RecipientId = row.RecipientId AND AuthorId = row.AuthorId AND Id < row.Id));
    CREATE INDEX temp.by_team ON counted (TeamKey, Day);
    CREATE INDEX temp.by_day ON counted (Day);";

fn in_period(period: Period, today: &str) -> String {
    let month = format!("date('{today}', 'start of month')");
    let quarter = format!("date({month}, '-' || ((strftime('%m', {month}) - 1) % 3) || ' months')");
    match period {
        Period::ThisMonth => format!("Day >= {month}"),
        Period::LastMonth => format!("Day >= date({month}, '-1 month') AND Day < {month}"),
        Period::ThisQuarter => format!("Day >= {quarter}"),
        Period::ThisYear => format!("Day >= date({month}, 'start of year')"),
        Period::AllTime => "true".into(),
    }
}

fn pairs(world: &World, sql: &str) -> BTreeMap<u32, u32> {
    world.tenant.sql(|db| {
        db.prepare(sql)
            .unwrap()
            .query_map([], |row| row.try_into())
            .unwrap()
            .map(Result::unwrap)
            .collect()
    })
}

fn assert_board(board: &Board<Named>, counts: &BTreeMap<u32, u32>, context: &str) {
    let count_of = |standing: &ledger::Standing<Named>| counts[&standing.who.user.0];
    assert_eq!(board.standings.len(), counts.len().min(10), "{context}");
    for standing in &board.standings {
        let ahead = counts.values().filter(|count| **count > count_of(standing)).count();
        assert_eq!(
            (standing.count, standing.rank),
            (count_of(standing) as usize, ahead + 1),
            "{context}"
        );
    }
    let lowest = board.standings.last().map_or(0, count_of);
    let at_least_lowest = counts.values().filter(|count| **count >= lowest).count();
    assert_eq!(board.standings.len() + board.also_tied, at_least_lowest, "{context}");
}

#[tokio::test]
async fn every_mix_of_filters_agrees_with_sql() {
    let world = World::new(Seed::Large { kudos: 100_000, people: 20_000 }).await;
    world.tenant.sql(|db| db.execute_batch(COUNTED)).unwrap();
    assert!(
        world.number("SELECT count(*) FROM counted") < 100_000,
        "some thanks have lost their card"
    );
    assert!(
        world.number("SELECT count(*) FROM counted WHERE NOT OnBoards AND AuthorId != RecipientId")
            > 0
    );

    let store = world.store("staff");
    let programme = store.programme().await.unwrap();
    let zone = zone(&programme.settings.time_zone);
    let (today, ledger) = (zone.day(now()), RefCell::new(Ledger::new(zone)));
    let or_all =
        |keys: Vec<&String>| keys.into_iter().cloned().map(Some).chain([None]).collect::<Vec<_>>();
    let teams = or_all(programme.teams.iter().map(|team| &team.key).collect());
    let values = or_all(programme.settings.values.iter().map(|value| &value.key).collect());
    let blocks_read = || {
        world.tenant.requests().iter().filter(|request| request.url.contains("AuthorId")).count()
    };

    for period in Period::ALL {
        let (days, in_period) = (period.days(today), in_period(period, &today.iso()));
        ledger::scan(&store, &ledger, days, &|| {}).await.unwrap();
        if period == Period::ThisMonth {
            let share =
                world.number(&format!("SELECT count(*) FROM dated WHERE {in_period}")) as usize;
            assert!(
                blocks_read() <= share.div_ceil(BLOCK_SIZE) + 2,
                "{} blocks for {share} rows",
                blocks_read()
            );
        }
        for (team, value) in
            teams.iter().flat_map(|team| values.iter().map(move |value| (team, value)))
        {
            let equals = |column, key: &Option<String>| {
                key.as_ref().map_or("true".into(), |key| format!("{column} = '{key}'"))
            };
            let rows = format!(
                "FROM counted WHERE {in_period} AND {} AND {}",
                equals("TeamKey", team),
                equals("ValueKey", value)
            );
            let filter = Filter { days, team: team.clone(), value: value.clone(), person: None };
            let tally = ledger
                .borrow()
                .tally(&filter, &Visibility::new(Boards::Named, Some(OptOuts::default())), 10)
                .unwrap();
            let Rankings::People { recognised, givers } = tally.rankings else {
                panic!("boards are named")
            };

            let expected = pairs(&world, &format!("SELECT Id, 0 {rows}"));
            assert_eq!(tally.total, expected.len(), "{rows}");
            for (board, who) in [(recognised, "RecipientId"), (givers, "AuthorId")] {
                assert_board(
                    &board,
                    &pairs(
                        &world,
                        &format!("SELECT {who}, count(*) {rows} AND OnBoards GROUP BY 1"),
                    ),
                    &rows,
                );
            }

            let is_expected = |id: &u32| expected.contains_key(id);
            let mut shown = BTreeSet::new();
            for card in ledger.borrow().feed(&filter, usize::MAX).cards {
                let ids = card
                    .originals
                    .iter()
                    .chain(card.thanks.iter().map(|(id, _)| id))
                    .map(|id| id.0);
                let matching: Vec<_> = ids.filter(is_expected).collect();
                assert!(
                    !matching.is_empty() && matching.into_iter().all(|id| shown.insert(id)),
                    "{rows}"
                );
            }
            assert_eq!(shown.len(), expected.len(), "{rows}");
        }
    }
    assert_eq!(blocks_read(), 21, "each row was read once");
}

#[tokio::test]
async fn thanks_on_an_old_card_count_however_many_it_has() {
    for older_thanks in [0, 5100] {
        let world = World::new(Seed::Company).await;
        let store = world.store("staff");
        let giver = store.viewer().await.unwrap().id;
        let [first, second] =
            ["ana.ferreira", "bo.nilsen"].map(|name| format!("{name}@fernhill.example"));
        let (first, second) =
            (store.member(&first).await.unwrap().id, store.member(&second).await.unwrap().id);
        let row = |author: &str, recipient: UserId| json!({ "Author": author, "RecipientId": recipient.0, "GroupKey": format!("{giver}-old"), "TeamKey": "lone", "Created": "2020-01-01T12:00:00Z" });
        let mut rows = vec![row("staff", first), row("staff", second)];
        rows[0]["SendKey"] = format!("{giver}.{first}.old").into();
        rows.extend(vec![row("member", second); older_thanks]);
        rows.extend(vec![
            json!({ "Author": "owner", "Recipient": "member", "Created": "2020-06-01T12:00:00Z" });
            5300
        ]);
        rows.push(json!({ "Author": "owner", "RecipientId": first.0, "GroupKey": format!("{giver}-old"), "TeamKey": "lone" }));
        world.tenant.plant("KudosWall", &rows).unwrap();

        let zone = zone("UTC");
        let days = Period::ThisYear.days(zone.day(now()));
        let ledger = RefCell::new(Ledger::new(zone));
        ledger::scan(&store, &ledger, days, &|| {}).await.unwrap();
        let filter = Filter { days, team: Some("lone".into()), value: None, person: None };
        assert_eq!(ledger.borrow().counted(&filter).unwrap().count(), 1);
        let recipients_shown = ledger.borrow().feed(&filter, 10).cards[0].originals.len();
        assert_eq!(recipients_shown, if older_thanks == 0 { 2 } else { 1 });
    }
}
