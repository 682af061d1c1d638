//! Participation, held to a count that SQLite makes by itself.

use std::collections::HashMap;

use kudos_core::calendar::Day;
use kudos_core::ledger::{self, Filter, Source};
use kudos_core::participation::{Line, Participation, Study};
use kudos_core::period::Days;
use kudos_core::send::send;
use kudos_core::store::Store;
use kudos_m365::admin::givers;
use local_tenant::Seed;

use super::Doubts;
use crate::support::{World, now};
use crate::visit::{Shelf, Visit, count_in_sql};

/// Headcounts and divisions, and rows that make a person's department hard to tell.
const AWKWARD: &str = "
    UPDATE KudosWallDepartments SET
        Headcount = (SELECT count(*) FROM people WHERE department = Title AND Title != 'Marketing'),
        Division = CASE WHEN TeamKey IN ('finance', 'legal', 'people') THEN 'Support' END;
    UPDATE KudosWallDepartments SET Headcount = NULL WHERE TeamKey = 'marketing';
    UPDATE KudosWallDepartments SET Headcount = 3, IsEstimate = 1 WHERE TeamKey = 'legal';
    UPDATE KudosWall SET TeamKey = CASE Id % 3 WHEN 0 THEN 'sales' WHEN 1 THEN 'made-up' END WHERE Id % 5 = 0;
    UPDATE KudosWall SET GiverTeamKey = CASE Id % 2 WHEN 0 THEN 'product' ELSE 'made-up' END WHERE Id % 7 < 2;
    UPDATE people SET department = 'Elsewhere' WHERE id % 4 = 0;
    INSERT INTO KudosWallPreferences (Created, Modified, AuthorId, EditorId, HideFromBoards, HiddenCard)
        SELECT Created, Created, RecipientId, RecipientId, 0, GroupKey FROM KudosWall WHERE Id % 11 = 0;";

/// The name of each person's department in the period, and the kudos that are looked at.
const PLACED: &str = "
    WITH period AS (SELECT * FROM counted WHERE Day BETWEEN ?1 AND ?2),
    last_given AS (SELECT AuthorId, GiverTeamKey, row_number() OVER (PARTITION BY AuthorId ORDER BY Created DESC, Id DESC) n
        FROM KudosWall WHERE Id IN (SELECT Id FROM period)),
    who AS (SELECT DISTINCT ROLE AS id FROM period
        WHERE ROLE IS NOT NULL AND Day BETWEEN ?3 AND ?4 AND (?5 IS NULL OR ValueKey = ?5))
    SELECT coalesce(
        (SELECT Title FROM period JOIN KudosWallDepartments USING (TeamKey) WHERE RecipientId = who.id
            ORDER BY period.Created DESC, period.Id DESC LIMIT 1),
        (SELECT Title FROM last_given JOIN KudosWallDepartments ON TeamKey = GiverTeamKey WHERE last_given.AuthorId = who.id AND n = 1),
        (SELECT d.Title FROM site_users u JOIN people p ON u.login = 'i:0#.f|membership|' || lower(p.upn)
            JOIN KudosWallDepartments d ON d.Title = p.department
            WHERE u.id = who.id AND u.site = (SELECT site FROM site_users GROUP BY site ORDER BY count(*) DESC)
                AND who.id IN (SELECT AuthorId FROM period)),
        '') AS home, count(*) FROM who GROUP BY home";

/// How many of each department gave, and received, during `part` of `period`.
fn in_sql(
    world: &World,
    period: Days,
    part: Days,
    value: Option<&str>,
) -> [HashMap<String, usize>; 2] {
    let [first, last, from, to] = [period.first, period.last, part.first, part.last].map(Day::iso);
    ["AuthorId", "RecipientId"].map(|role| {
        let counted = world.tenant.sql(|db| {
            let mut query = db.prepare(&PLACED.replace("ROLE", role))?;
            let rows = query.query_map((&first, &last, &from, &to, value), |row| {
                Ok((row.get(0)?, row.get::<_, u32>(1)? as usize))
            })?;
            rows.collect::<Result<_, _>>()
        });
        counted.unwrap()
    })
}

fn sum(counts: &[HashMap<String, usize>; 2], line: &Line) -> [usize; 2] {
    counts
        .each_ref()
        .map(|counts| line.departments.iter().filter_map(|name| counts.get(name)).sum())
}

async fn participation(world: &World, filter: &Filter, today: Day) -> Participation {
    let shelf = Shelf::default();
    let visit = Visit::begin(world, &shelf, now()).await;
    let study = |read: &mut dyn FnMut(Study)| {
        read(Study { ledger: &visit.ledger.borrow(), programme: &visit.programme, filter, today })
    };
    let (mut need, mut rows, mut figures) = (None, None, None);
    study(&mut |study| need = Some(study.need()));
    let source = Source { archive: &visit.store, cache: &shelf, now: visit.now };
    ledger::scan(source, &visit.ledger, &need.unwrap(), &|| {}).await.unwrap();
    study(&mut |study| rows = study.rows_to_look_up());
    let records = givers::records(&world.site("owner"), &rows.unwrap()).await.unwrap();
    study(&mut |study| figures = study.participation(&records));
    figures.unwrap()
}

#[tokio::test]
async fn every_figure_equals_sql_s() {
    let world = World::new(Seed::Large { kudos: 1500, people: 300 }).await;
    world.tenant.sql(|db| db.execute_batch(AWKWARD)).unwrap();
    count_in_sql(&world);
    let today = Day(now().utc_day().0 - 40);
    let (days, before) = (
        Days { first: Day(today.0 - 99), last: today },
        Days { first: Day(today.0 - 199), last: Day(today.0 - 100) },
    );

    for (team, value) in [
        (None, None),
        (None, Some("teamwork")),
        (Some("legal"), None),
        (Some("division:support"), None),
    ] {
        let filter =
            Filter { team: team.map(Into::into), value: value.map(Into::into), ..Filter::on(days) };
        let Participation { figures, unplaced } = participation(&world, &filter, today).await;
        let (figures, now, earlier) = (
            figures.unwrap(),
            in_sql(&world, days, days, value),
            in_sql(&world, before, before, value),
        );
        assert_eq!((figures.before, figures.is_widened), (Some(before), team == Some("legal")));
        assert_eq!(unplaced, now.each_ref().map(|counts| counts.get("").copied().unwrap_or(0)));
        assert!(value.is_some() || unplaced[0] > 0, "the seed has givers of no department");

        let lines = figures
            .sections
            .iter()
            .flat_map(|section| section.groups.iter().chain([&section.total]));
        for line in lines.chain([&figures.overall]) {
            let names = line.departments.join("', '");
            let staff = world.number(&format!(
                "SELECT CAST(iif(count(Headcount) = count(*), total(Headcount), 0) AS INT) FROM KudosWallDepartments WHERE Title IN ('{names}')"
            ));
            assert_eq!(line.counts.map(|count| count.people), sum(&now, line), "{names}");
            assert_eq!(
                line.counts.map(|count| count.people_before),
                sum(&earlier, line).map(Some),
                "{names}"
            );
            assert_eq!(
                line.counts[0].staff,
                Some(staff as usize).filter(|staff| *staff > 0),
                "{names}"
            );
            assert_eq!(line.is_estimate, names.contains("Legal"));
        }
        assert_eq!(
            figures.overall.departments.len(),
            match team {
                None => 8,
                Some("legal") => 2,
                _ => 3,
            }
        );
        assert!(figures.trend.len() >= 15);
        for (part, people) in &figures.trend {
            assert_eq!(*people, sum(&in_sql(&world, days, *part, value), &figures.overall));
        }
    }
}

#[tokio::test]
async fn a_kudos_names_its_giver_s_team_only_where_the_list_can_hold_it() {
    for (seed, team) in [(Seed::Company, "legal"), (Seed::Format1 { kudos: 100, people: 60 }, "")] {
        let world = World::new(seed).await;
        let store = world.store("staff");
        store.set_viewers_team("legal");
        let mut draft = kudos_core::draft::Draft {
            id: "first".into(),
            message: "Thanks".into(),
            ..Default::default()
        };
        draft.add(world.search("Alan Partridge").await.unwrap().people.remove(0).into());
        let sent =
            send(&store, &store.programme().await.unwrap(), &draft, &Doubts::default()).await;
        let row = sent.unwrap().card.unwrap().first().clone();

        let record = async |giver| {
            givers::records(&world.site("owner"), &[(row.id, giver)]).await.unwrap()[&row.id]
                .clone()
        };
        let (own, imported) =
            (record(row.giver.id).await, record(row.recipient.clone().unwrap().id).await);
        assert_eq!([&*own.team, &own.department, &imported.department], [team, "Engineering", ""]);
    }
}
