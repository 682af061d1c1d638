use std::future::ready;

use kudos_core::departments::{Origin, Plan, Separator, from_directory, read_pasted};
use kudos_core::editing::Revision;
use kudos_core::keys::Role;
use kudos_core::ledger::{Filter, Rankings};
use kudos_core::news;
use kudos_core::period::Period;
use kudos_core::programme::{Boards, EntryKeys, Language, OptOuts, Team};
use kudos_core::recent::newest_in;
use kudos_core::store::{Store, StoreError, StoreResult};
use kudos_core::view::View;
use kudos_core::visibility::Visibility;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::headcounts;
use kudos_m365::admin::usage::{delete_unused, note_retired};
use kudos_m365::lists::{DEPARTMENTS, KUDOS};
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{Doubts, choices, employees, ids, run, writes};
use crate::support::{World, now};
use crate::visit::{Shelf, Visit, count_in_sql};

async fn catalogue(world: &World) -> Catalogue {
    Catalogue::load(&world.site("owner")).await.unwrap()
}

async fn save(world: &World, revision: Revision) {
    catalogue(world).await.save(&world.site("owner"), &revision, &Doubts::default()).await.unwrap();
}

async fn paste(world: &World, catalogue: &mut Catalogue, text: &str) -> StoreResult<()> {
    let lines = read_pasted(text, Separator::of(text), &[]);
    match Plan::of(&lines, Origin::Pasted, &[], &catalogue.programme).revision() {
        Some(revision) => catalogue.save(&world.site("owner"), &revision, &Doubts::default()).await,
        None => Ok(()),
    }
}

fn long_list() -> String {
    (1..=140).map(|number| format!("Unit {number}\tRegion {}\t{number}\n", number % 2)).collect()
}

fn merge(from: &str, into: &str) -> Revision {
    Revision::Merge { from: from.into(), into: into.into() }
}

fn keys(values: &[&str], teams: &[&str]) -> EntryKeys {
    let [values, teams] =
        [values, teams].map(|keys| keys.iter().map(|key| (*key).into()).collect());
    EntryKeys { values, teams }
}

#[tokio::test]
async fn a_long_list_takes_two_requests_and_is_stored_once_whatever_fails() {
    const PEOPLE: &str = "SELECT count(*) * 100000 + sum(Headcount) FROM KudosWallDepartments WHERE Division LIKE 'Region _'";
    let strike = |kind, url: &str, in_batch| {
        Some(Fault { url: Some(url.into()), in_batch, times: Some(1), ..Fault::new(kind) })
    };
    for fault in [
        None,
        strike(FaultKind::LostReply, "$batch", false),
        strike(FaultKind::ServerError, "/items", true),
    ] {
        let world = World::new(Seed::Company).await;
        let (mut own, mut stale) = (catalogue(&world).await, catalogue(&world).await);
        world.tenant.clear_requests();
        fault.iter().for_each(|fault| world.tenant.add_fault(fault.clone()));
        let first = paste(&world, &mut own, &long_list()).await;
        assert_eq!(first.is_ok(), fault.is_none(), "{first:?}");
        if fault.is_none() {
            assert_eq!(writes(&world).iter().filter(|url| url.ends_with("$batch")).count(), 2);
        }
        paste(&world, &mut own, &long_list()).await.unwrap();
        paste(&world, &mut stale, &long_list()).await.unwrap();
        let sql = format!("SELECT CAST(({PEOPLE}) AS INTEGER)");
        assert_eq!(world.number(&sql), 140 * 100_000 + (1..=140).sum::<i64>());

        world.tenant.clear_requests();
        paste(&world, &mut own, &long_list()).await.unwrap();
        assert!(writes(&world).is_empty());
        assert_eq!(world.store("staff").programme().await.unwrap(), own.programme);
    }
}

#[tokio::test]
async fn the_directory_gives_each_department_s_people_as_an_estimate() {
    let world = World::new(Seed::Company).await;
    paste(&world, &mut catalogue(&world).await, "Legal\t500").await.unwrap();
    let lines = from_directory(headcounts::read(&world.site("owner")).await.unwrap());
    let plan =
        async || Plan::of(&lines, Origin::Directory, &[], &catalogue(&world).await.programme);
    save(&world, plan().await.revision().unwrap()).await;

    let programme = world.store("staff").programme().await.unwrap();
    let counted =
        |key| programme.team(key).map(|team| (team.headcount.map(i64::from), team.is_estimate));
    let in_sales = world.number("SELECT count(*) FROM people WHERE department = 'Sales'");
    assert_eq!(
        [counted("sales"), counted("legal")],
        [Some((Some(in_sales), true)), Some((Some(500), false))]
    );
    assert_eq!(plan().await.revision(), None);
    let under_odata_4 = world.site("owner").get("search/query?querytext='*'").await;
    assert!(matches!(under_odata_4, Err(StoreError::Failed(failure)) if failure.status == 500));
}

#[tokio::test]
async fn a_merge_and_its_undoing_move_every_figure_though_the_browser_has_counted() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let total = async |team: &str| {
        let visit = Visit::begin(&world, &shelf, now()).await;
        visit.look_at(&Filter { team: Some(team.into()), ..visit.filter(Period::AllTime) }).await
            as i64
    };
    count_in_sql(&world);
    let in_sql = |teams: &str| {
        world.number(&format!("SELECT count(*) FROM counted WHERE TeamKey IN ({teams})"))
    };
    paste(&world, &mut catalogue(&world).await, "Sales\tCommercial\nMarketing\tCommercial")
        .await
        .unwrap();
    assert_eq!(total("division:commercial").await, in_sql("'sales', 'marketing'"));

    world.tenant.clear_requests();
    world.fail(FaultKind::LostReply, "POST", "/items", 1);
    save(&world, merge("legal", "sales")).await;
    assert!(writes(&world).iter().all(|url| url.contains(DEPARTMENTS)));
    for key in ["sales", "legal"] {
        assert_eq!(total(key).await, in_sql("'sales', 'legal'"));
    }
    assert_eq!(total("division:commercial").await, in_sql("'sales', 'marketing', 'legal'"));

    let visit = Visit::begin(&world, &shelf, now()).await;
    let filter = visit.filter(Period::AllTime);
    visit.look_at(&filter).await;
    let visibility = Visibility::new(Boards::TeamsOnly, Some(OptOuts::default()));
    let tally = visit.ledger.borrow().tally(&filter, &visibility, &visit.programme.teams, 20);
    let Rankings::Teams(board) = tally.unwrap().rankings else { panic!("teams are ranked") };
    let on_board =
        |key: &str| board.standings.iter().find(|it| it.who == key).map(|it| it.count as i64);
    let both = world
        .number("SELECT count(*) FROM counted WHERE OnBoards AND TeamKey IN ('sales', 'legal')");
    assert_eq!([on_board("sales"), on_board("legal")], [Some(both), None]);

    save(&world, Revision::Separate("legal".into())).await;
    assert_eq!(
        [total("sales").await, total("legal").await],
        [in_sql("'sales'"), in_sql("'legal'")]
    );
}

#[tokio::test]
async fn what_a_merged_team_was_given_is_new_and_own_for_its_heir_s_people() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let row = json!({ "Author": "owner", "Kind": "team", "TeamKey": "legal", "RecipientTeamKey": "legal" });
    let id = world.tenant.plant(KUDOS, &[row]).unwrap()[0] as u32;
    save(&world, merge("legal", "engineering")).await;

    let visit = Visit::begin(&world, &shelf, now()).await;
    let person = Some((Role::Recipient, visit.store.viewer().await.unwrap().id));
    let mine =
        Filter { person, own_team: Some("engineering".into()), ..visit.filter(Period::AllTime) };
    visit.look_at(&mine).await;
    assert!(visit.feed(&mine).contains(&id));
    let team = ready(Ok(visit.programme.keys_under("engineering")));
    let news = news::read(&visit.store, team, None, now()).await.unwrap();
    assert!(news.rows.iter().any(|row| row.0 == id));
}

#[tokio::test]
async fn a_strip_for_a_division_shows_the_newest_of_all_its_teams() {
    let world = World::new(Seed::Company).await;
    paste(&world, &mut catalogue(&world).await, &long_list()).await.unwrap();
    save(&world, merge("unit-2", "unit-1")).await;
    let row = |(team, days_ago)| json!({ "Author": "owner", "Recipient": "staff", "TeamKey": team, "Created": now().days_earlier(days_ago).iso() });
    let rows = [("unit-99", 2), ("unit-2", 3), ("unit-4", 1), ("unit-11", 4), ("unit-75", 5)];
    world.tenant.plant(KUDOS, &rows.map(row)).unwrap();

    let store = world.store("staff");
    let (programme, view) =
        (store.programme().await.unwrap(), View::from_query("kudosTeam=division:region 1"));
    let cards = newest_in(&store, &programme, &view, 3, now()).await.unwrap();
    assert_eq!(
        Vec::from_iter(cards.iter().map(|card| &card.first().team)),
        ["unit-99", "unit-2", "unit-11"]
    );
}

#[tokio::test]
async fn headcounts_add_up_in_a_merge_until_one_is_given_for_the_whole() {
    let world = World::new(Seed::Company).await;
    let people = async |key| {
        catalogue(&world).await.programme.team(key).map(|it| (it.headcount, it.is_estimate))
    };
    paste(&world, &mut catalogue(&world).await, "Sales\t30\nLegal\t8").await.unwrap();
    save(&world, merge("legal", "sales")).await;
    let mut stale = catalogue(&world).await;
    paste(&world, &mut catalogue(&world).await, "Sales\tNorth").await.unwrap();
    assert_eq!(paste(&world, &mut stale, "Sales\t35").await, Err(StoreError::Conflict));
    assert_eq!(people("sales").await, Some((Some(38), false)));
    paste(&world, &mut catalogue(&world).await, "Sales\t35").await.unwrap();
    assert_eq!(people("sales").await, Some((Some(35), false)));
    save(&world, Revision::Separate("legal".into())).await;
    assert_eq!(people("legal").await, Some((None, false)));
}

#[tokio::test]
async fn only_what_no_row_of_a_long_list_names_is_deleted() {
    let world = World::new(Seed::Large { kudos: 6000, people: 100 }).await;
    paste(
        &world,
        &mut catalogue(&world).await,
        &format!("Old\nHeir\nGiver\nA\nB\n{}", long_list()),
    )
    .await
    .unwrap();
    let first = ids(&world, "SELECT min(Id) FROM KudosWall")[0].into();
    world
        .tenant
        .amend(KUDOS, first, &json!({ "TeamKey": "old", "GiverTeamKey": "giver" }))
        .unwrap();
    world
        .tenant
        .sql(|db| {
            db.execute_batch("UPDATE KudosWall SET ValueKey = NULL WHERE ValueKey = 'innovation'")
        })
        .unwrap();
    let (site, mut stale) = (world.site("owner"), catalogue(&world).await);
    save(&world, merge("old", "heir")).await;
    save(&world, merge("a", "b")).await;

    let wanted = keys(&["teamwork", "innovation"], &["heir", "giver", "b", "sales"]);
    let deleted = delete_unused(&site, &mut stale, &wanted, &Doubts::default()).await;
    assert_eq!(deleted, Ok(keys(&["innovation"], &["b"])));
    let all = EntryKeys {
        values: Vec::new(),
        teams: stale.programme.teams.iter().map(|it| it.key.clone()).collect(),
    };
    let deleted = delete_unused(&site, &mut stale, &all, &Doubts::default()).await.unwrap();
    assert_eq!(deleted.teams.len(), 140);
    let left = world.store("staff").programme().await.unwrap();
    assert_eq!((left.teams.len(), left.team("a"), left.value("innovation")), (11, None, None));

    // A list that can't be read proves nothing.
    save(&world, Revision::Team(Team::new("Spare"))).await;
    world.fail(FaultKind::ServerError, "GET", "TeamKey eq", 9);
    assert!(
        delete_unused(&site, &mut stale, &keys(&[], &["spare"]), &Doubts::default()).await.is_err()
    );
    assert!(catalogue(&world).await.programme.team("spare").is_some());
}

#[tokio::test]
async fn staff_learn_which_retired_entries_were_never_used() {
    let world = World::new(Seed::Company).await;
    let noted = async || {
        let programme = catalogue(&world).await.programme;
        note_retired(&world.site("owner"), &programme, &Doubts::default()).await.unwrap();
        world.store("staff").programme().await.unwrap().never_used
    };
    assert_eq!((noted().await, writes(&world)), (keys(&[], &[]), vec![]));
    let retired = |label| Team { retired: true, ..Team::new(label) };
    save(&world, Revision::Teams(["Typo", "Sales", "Spare"].map(retired).into())).await;
    assert_eq!(noted().await, keys(&[], &["spare", "typo"]));

    world.tenant.clear_requests();
    noted().await;
    assert!(
        world
            .tenant
            .requests()
            .iter()
            .all(|it| it.method == "GET" && !it.url.contains("'KudosWall'"))
    );
    save(&world, merge("legal", "spare")).await;
    save(&world, Revision::Team(Team::new("Typo"))).await;
    assert_eq!(noted().await, keys(&[], &[]));
}

#[tokio::test]
async fn a_german_owner_s_wall_starts_in_german_and_reads_in_each_viewer_s_language() {
    let world = World::new(Seed::Empty).await;
    world.language.set(Language::German);
    assert_eq!(run(&world, &choices(employees())).await, Ok(vec![]));
    world.language.set(Language::Spanish);
    let programme = world.store("staff").programme().await.unwrap();
    let names = [
        &programme.settings.values[0].label,
        programme.value_label("teamwork"),
        programme.team_label("finance"),
    ];
    assert_eq!(names, ["Teamarbeit", "Trabajo en equipo", "Finanzen"]);
}
