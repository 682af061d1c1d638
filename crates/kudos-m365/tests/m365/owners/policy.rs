//! What a works council has agreed: the answers at set-up, retention, and the purge.

use kudos_core::calendar::Timestamp;
use kudos_core::editing::Revision;
use kudos_core::ledger::Ledger;
use kudos_core::period::Period;
use kudos_core::policy::{Policy, Retention};
use kudos_core::programme::Boards;
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::purge::{self, Expired};
use local_tenant::{FaultKind, Seed};

use super::*;
use crate::support::{now, zone};
use crate::visit::{Shelf, Visit};

async fn keep_for(world: &World, months: Option<u64>) -> Timestamp {
    let site = world.site("owner");
    let mut catalogue = Catalogue::load(&site).await.unwrap();
    let mut settings = catalogue.programme.settings.clone();
    settings.policy.retention = months.and_then(Retention::of_months);
    catalogue.save(&site, &Revision::Settings(settings), &Doubts::default()).await.unwrap();
    catalogue.programme.settings.policy.kept_since(now())
}

async fn purge(world: &World, previewed: Timestamp) -> StoreResult<Expired> {
    purge::purge(&world.site("owner"), previewed, now(), &|_| (), &Doubts::default()).await
}

/// A card of that age, with a reply, a hiding and a report from today.
async fn plant_with_responses(world: &World, recipients: &[&str], days_old: i64) {
    let (key, rows) = plant_card(world, "colleague", recipients).await;
    let sql = "UPDATE KudosWall SET Created = ?1 WHERE GroupKey = ?2";
    world
        .tenant
        .sql(|db| db.execute(sql, [now().days_earlier(days_old).iso(), key.clone()]))
        .unwrap();
    let reply = json!({ "Author": "owner", "Kind": "reply", "CardKey": key, "Message": "Yes" });
    world.tenant.plant(lists::RESPONSES, &[reply]).unwrap();
    let hiding = json!({ "Author": recipients[0], "HiddenCard": key, "HideFromBoards": false });
    world.tenant.plant(lists::PREFERENCES, &[hiding]).unwrap();
    plant_report(world, "staff", rows[0]);
}

fn sizes(world: &World) -> [i64; 4] {
    [lists::KUDOS, lists::RESPONSES, lists::PREFERENCES, lists::REPORTS]
        .map(|list| world.number(&format!("SELECT count(*) FROM {list}")))
}

#[tokio::test]
async fn a_new_wall_takes_the_owners_answers_and_is_not_made_without_them() {
    let world = World::new(Seed::Empty).await;
    let unanswered = Choices { answers: None, ..choices(employees()) };
    assert_eq!(run(&world, &unanswered).await, Err(SetupError::Unanswered));
    assert_eq!(writes(&world), [""; 0]);

    let answers = Answers { ranks_people: false, opens_pages: false, offers_my_team: true };
    run(&world, &Choices { answers: Some(answers), ..unanswered }).await.unwrap();
    let agreed =
        (Boards::TeamsOnly, Policy { opens_pages: false, offers_my_team: true, retention: None });
    // A later run, with other answers, changes none of them.
    run(&world, &choices(employees())).await.unwrap();
    let stored = settings(&world, "staff").await;
    assert_eq!((stored.boards, stored.policy), agreed);
}

#[test]
fn settings_that_were_never_asked_keep_what_they_had_and_nonsense_is_not_guessed_at() {
    let read = |more: &str| {
        let stored =
            format!(r#"{{"format":1,"timeZone":"UTC","boards":"named","values":[]{more}}}"#);
        kudos_m365::settings::read(&stored).ok().map(|settings| settings.policy)
    };
    assert_eq!(
        read(""),
        Some(Policy { opens_pages: true, offers_my_team: false, retention: None })
    );
    for nonsense in
        [r#","colleaguePages":"no""#, r#","retentionMonths":"12""#, r#","retentionMonths":1"#]
    {
        assert_eq!(read(nonsense), None, "{nonsense}");
    }
}

#[tokio::test]
async fn nothing_older_is_counted_though_the_browser_has_kept_it() {
    let (world, shelf) = (World::new(Seed::Company).await, Shelf::default());
    let mut totals = Vec::new();
    for months in [None, Some(6), None] {
        let kept_since = keep_for(&world, months).await;
        let visit = Visit::begin(&world, &shelf, now()).await;
        visit.ledger.replace(Ledger::new(zone("Europe/London")).kept_since(kept_since));
        let filter = visit.filter(Period::AllTime);
        totals.push(visit.look_at(&filter).await);

        crate::visit::count_in_sql(&world);
        if months.is_some() {
            let old = format!("Created < '{}'", kept_since.iso());
            let oldest = ids(&world, &format!("SELECT Id FROM counted WHERE {old}"))[0];
            let query = kudos_core::store::Query::Ids(&[kudos_core::keys::RowId(oldest)]);
            let row = visit.store.find(query).await.unwrap().rows.remove(0);
            assert_eq!(
                visit.ledger.borrow().cards(&[kudos_core::store::Credit::from(&row).card()]),
                []
            );
            world
                .tenant
                .sql(|db| db.execute(&format!("DELETE FROM counted WHERE {old}"), []))
                .unwrap();
        }
        assert_eq!(visit.feed(&filter), crate::visit::feed_in_sql(&world, &filter));
        assert_eq!(totals.last(), Some(&crate::visit::ids_in_sql(&world, &filter).len()));
    }
    assert!(0 < totals[1] && totals[1] < totals[0] && totals[0] == totals[2], "{totals:?}");
}

#[tokio::test]
async fn a_purge_removes_what_it_previewed_with_all_that_hangs_on_it() {
    let world = World::new(Seed::Empty).await;
    run(&world, &choices(employees())).await.unwrap();
    plant_with_responses(&world, &["staff", "member"], 500).await;
    plant_with_responses(&world, &["member"], 300).await;
    let opt_out =
        json!({ "Author": "staff", "HideFromBoards": true, "Created": "2020-01-01T00:00:00Z" });
    world.tenant.plant(lists::PREFERENCES, &[opt_out]).unwrap();
    let (site, kept_since) = (world.site("owner"), keep_for(&world, Some(12)).await);

    assert_eq!(purge::is_due(&site, kept_since).await, Ok(true));
    let preview = purge::find(&site, kept_since, &|_| ()).await.unwrap();
    assert_eq!((preview.kudos.len(), preview.rows(), sizes(&world)), (2, 5, [3, 2, 3, 2]));

    // Another owner lengthens the period, and then shortens it. Neither adds to what goes.
    keep_for(&world, Some(24)).await;
    assert_eq!(purge(&world, kept_since).await.unwrap().rows(), 0);
    keep_for(&world, Some(6)).await;
    world.fail(FaultKind::LostReply, "POST", "recycle", 2);
    assert_eq!(purge(&world, kept_since).await, Ok(preview));
    assert_eq!(sizes(&world), [1, 1, 2, 1]);
    assert_eq!(purge::is_due(&site, kept_since).await, Ok(false));
}
