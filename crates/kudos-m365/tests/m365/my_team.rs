//! My team, held to SQLite's count.

use kudos_core::briefing;
use kudos_core::calendar::Day;
use kudos_core::compose::Edit;
use kudos_core::demo::{Demo, viewer_profile};
use kudos_core::draft::Draft;
use kudos_core::keys::UserId;
use kudos_core::ledger::{self, Source};
use kudos_core::my_team::{Reports, Roster, readdress};
use kudos_core::period::{Days, Period};
use kudos_core::programme::Boards;
use kudos_core::store::{Overview, StoreResult};
use kudos_core::view::{Tabs, View, Whose};
use kudos_core::visibility::Visibility;
use kudos_m365::{lists, profile};
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use crate::support::{World, now};
use crate::visit::{Shelf, Visit, count_in_sql};

async fn look_up(world: &World, names: &[String]) -> StoreResult<Reports> {
    Reports::look_up(names, &world.store("staff"), &world.directory()).await
}

async fn olivia_s_reports(world: &World) -> Reports {
    look_up(world, &profile::direct_reports(&world.site("owner")).await.unwrap()).await.unwrap()
}

async fn roster(
    world: &World,
    reports: &Reports,
    view: &View,
    boards: Boards,
) -> (Roster, Visibility) {
    let shelf = Shelf::default();
    let visit = Visit::begin(world, &shelf, now()).await;
    let today = visit.ledger.borrow().zone().day(visit.now);
    let visibility = Visibility::new(boards, visit.store.opt_outs(None).await.ok());
    let source = Source { archive: &visit.store, cache: &shelf, now: visit.now };
    ledger::scan(source, &visit.ledger, &Roster::need(reports, view, today), &|| {}).await.unwrap();
    let roster = Roster::of(reports, view, today, &visit.ledger.borrow(), &visibility);
    (roster.unwrap(), visibility)
}

fn all_time() -> View {
    View { period: Period::AllTime, ..View::of(Whose::Reports) }
}

#[tokio::test]
async fn each_report_s_kudos_equal_sql_s_in_a_small_team_and_a_large_one() {
    let world = World::new(Seed::Large { kudos: 900, people: 200 }).await;
    let hide_half = "INSERT INTO KudosWallPreferences (Created, Modified, AuthorId, EditorId, HideFromBoards, HiddenCard)
        SELECT Created, Created, RecipientId, RecipientId, 0, GroupKey FROM KudosWall WHERE Id % 2";
    world.tenant.sql(|db| db.execute(hide_half, [])).unwrap();
    count_in_sql(&world);
    let names: Vec<String> = world
        .tenant
        .sql(|db| {
            db.prepare("SELECT upn FROM people WHERE id > 170")?
                .query_map([], |row| row.get(0))?
                .collect::<Result<_, _>>()
        })
        .unwrap();
    let today = crate::support::zone("Europe/London").day(now());
    let days = Days { first: Day(today.0 - 300), last: Day(today.0 - 9) };
    let view = View { period: Period::Between(days), value: Some("teamwork".into()), ..all_time() };

    let mut seen = Vec::new();
    for reports in [olivia_s_reports(&world).await, look_up(&world, &names).await.unwrap()] {
        for line in roster(&world, &reports, &view, Boards::Named).await.0.lines {
            let theirs = format!(
                "SELECT count(*) FROM counted WHERE RecipientId = {}",
                line.report.member.id
            );
            let (first, last, today) = (days.first.iso(), days.last.iso(), today.iso());
            let total = world.number(&format!(
                "{theirs} AND ValueKey = 'teamwork' AND Day BETWEEN '{first}' AND '{last}'"
            ));
            let lately = world.number(&format!("{theirs} AND Day > date('{today}', '-60 days')"));
            let received = line.received.unwrap();
            assert_eq!(
                (received.total, received.has_nothing_lately),
                (Some(total as usize), lately == 0)
            );
            seen.push((total > 0, lately > 0));
        }
    }
    assert_eq!(seen.len(), 11 + 30);
    assert!(seen.contains(&(true, true)) && seen.contains(&(false, false)), "{seen:?}");
}

#[tokio::test]
async fn nobody_is_counted_gathered_or_named_against_their_wish_or_the_owners() {
    let world = World::new(Seed::Company).await;
    world
        .tenant
        .sql(|db| db.execute("UPDATE KudosWall SET Created = '2020-01-01T12:00:00Z'", []))
        .unwrap();
    world
        .tenant
        .plant(lists::PREFERENCES, &[json!({ "Author": "member", "HideFromBoards": true })])
        .unwrap();
    let reports = olivia_s_reports(&world).await;
    let names: Vec<_> = reports.people.iter().map(|report| report.member.name.clone()).collect();
    assert!(names.is_sorted() && names.contains(&"Marcus Reid".into()), "{names:?}");

    for boards in [Boards::Named, Boards::TeamsOnly, Boards::Off] {
        let (roster, visibility) = roster(&world, &reports, &all_time(), boards).await;
        let told = briefing::my_team(&roster, &visibility);
        for (line, name) in roster.lines.iter().zip(&names) {
            let may_be_counted = name != "Marcus Reid" && boards == Boards::Named;
            assert_eq!(line.received.is_some(), name != "Marcus Reid");
            assert_eq!(line.received.as_ref().and_then(|it| it.total).is_some(), may_be_counted);
            assert_eq!(told.contains(name), may_be_counted);
        }
        assert_eq!(roster.overlooked().count(), 3);
    }

    world.fail(FaultKind::ServerError, "GET", "HideFromBoards ne", 1);
    let (unchecked, _) = roster(&world, &reports, &all_time(), Boards::Named).await;
    assert!(unchecked.lines.iter().all(|line| line.received.is_none()));
}

#[tokio::test]
async fn leavers_are_left_out_but_nobody_whose_look_up_fails() {
    let world = World::new(Seed::Company).await;
    let names = ["victor.lang", "never.met", "Alan.Partridge", "maya.lindqvist"]
        .map(|mailbox| format!("{mailbox}@fernhill.example"));
    let reports = look_up(&world, &names).await.unwrap();
    let [alan] = &reports.people[..] else { panic!("{reports:?}") };
    assert_eq!((&*alan.member.name, reports.leavers), ("Alan Partridge", 2));

    world.fail(FaultKind::ServerError, "POST", "ensureuser", u32::MAX);
    look_up(&world, &names).await.unwrap_err();
    assert_eq!(profile::direct_reports(&world.site("staff")).await, Ok(Vec::new()));
}

#[tokio::test]
async fn thanking_a_second_report_replaces_the_first_unless_there_are_words() {
    let reports = olivia_s_reports(&World::new(Seed::Company).await).await.people;
    let mut draft = Draft::default();
    draft.add(reports[0].person.clone().unwrap().into());
    assert!(matches!(readdress(&draft, &reports[1])[..], [Edit::Remove { .. }, Edit::Add(_)]));
    draft.message = "Well done".into();
    assert!(matches!(readdress(&draft, &reports[1])[..], [Edit::Add(_)]));
}

#[tokio::test]
async fn the_demo_s_user_has_a_team() {
    let demo = Demo::new("UTC", now);
    let reports = Reports::look_up(&viewer_profile().reports, &demo, &demo).await.unwrap();
    let names: Vec<_> = reports.people.iter().map(|report| &*report.member.name).collect();
    assert_eq!(names, ["Cy Whitlock", "John Smith"]);
}

#[test]
fn its_link_keeps_only_the_filters_that_apply_and_the_other_tabs_stay() {
    let view = View::from_query(
        "kudosPerson=my-team&kudosPeriod=all-time&kudosPart=given&kudosTeam=legal&kudosSearch=x&kudosValue=teamwork",
    );
    assert_eq!(view.query(), "kudosPerson=my-team&kudosPeriod=all-time&kudosValue=teamwork");
    let mut tabs = Tabs::default();
    tabs.show(view);
    tabs.show(View::of(Whose::Person(UserId(7))));
    assert_eq!(tabs.last_tab(), View::of(Whose::Everyone));
}
