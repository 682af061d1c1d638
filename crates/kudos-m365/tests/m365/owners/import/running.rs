//! Each row once, whatever happens on the way.

use futures::future::{AbortHandle, Abortable, join};
use kudos_core::news;
use kudos_core::store::StoreError;
use kudos_import::Cause;
use kudos_m365::admin::import::{ImportError, State, undo};
use kudos_m365::admin::strays;
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::support::*;
use crate::owners::{Doubts, check, writes};
use crate::support::{World, now};

fn assert_each_day_once(world: &World, days: i64) {
    let right = "SELECT count(DISTINCT Message) FROM KudosWall WHERE GroupKey LIKE AuthorId || '-%'
        AND unixepoch(Created) = 1577966400 + substr(Message, 5) * 86400";
    assert_eq!((world.number(right), rows(world)), (days, days));
}

#[tokio::test]
async fn a_preview_writes_nothing_and_a_run_keeps_givers_and_dates() {
    let world = new_wall().await;
    world.tenant.clear_requests();
    let plan = preview(&world.site("owner"), &table(HISTORY).await).await.unwrap();
    assert_eq!((plan.counts().kudos, plan.counts().thanks, plan.counts().replies), (5, 3, 1));
    assert!(writes(&world).iter().all(|url| url.contains("PeoplePicker")));
    assert!(world.tenant.requests().iter().all(|request| !request.url.contains("ensureuser")));

    assert_eq!(import(&world, HISTORY).await, 9);
    assert_eq!(wall(&world).await, HISTORY_ON_THE_WALL);
    assert_eq!(check(&world).await, []);
    assert!(strays::find(&world.site("owner"), &|_| ()).await.unwrap().is_empty());
    assert_eq!((import(&world, HISTORY).await, rows(&world), log(&world).await.len()), (0, 9, 1));
}

#[tokio::test]
async fn an_overlapping_file_adds_the_rest_and_each_import_is_undone_by_itself() {
    let world = World::new(Seed::Company).await;
    let (before, site) = (rows(&world), world.site("owner"));
    assert_eq!(
        (import(&world, &many(0..120)).await, import(&world, &many(100..130)).await),
        (120, 10)
    );
    let first = log(&world).await.pop().unwrap();
    let claimant = json!({ "Author": "staff", "Recipient": "owner", "ImportKey": first.key });
    world.tenant.plant(lists::KUDOS, &[claimant]).unwrap();

    assert_eq!(undo(&site, first, &|_| (), &Doubts::default()).await, Ok(120));
    assert_eq!(rows(&world), before + 10 + 1);
    assert_eq!(world.number("SELECT count(*) FROM KudosWall WHERE Message LIKE 'Day 12_'"), 10);
    let states: Vec<_> = log(&world).await.iter().map(|import| import.details.state).collect();
    assert_eq!(states, [State::Finished, State::Undone]);
    assert_eq!(import(&world, &many(0..130)).await, 120);
}

#[tokio::test]
async fn after_a_closed_tab_the_same_import_goes_on() {
    let (world, file) = (new_wall().await, many(0..230));
    let (site, (stop, registration)) = (world.site("owner"), AbortHandle::new_pair());
    let plan = preview(&site, &table(&file).await).await.unwrap();
    let closing = |done| {
        if done > 100 {
            stop.abort()
        }
    };
    assert!(Abortable::new(carry_out(&site, &plan, &closing), registration).await.is_err());

    // The second stop leaves rows half-made, which the wall neither shows nor complains of.
    let fails =
        Fault { body: Some("ValidateUpdateListItem".into()), ..Fault::new(FaultKind::ServerError) };
    world.tenant.add_fault(fails);
    assert!(import_table(&world, &table(&file).await).await.is_err());
    world.tenant.clear_faults();
    assert!(world.number("SELECT count(*) FROM KudosWall WHERE Kind = 'importing'") > 0);
    assert_eq!(wall(&world).await.len(), 101);

    assert_eq!(import(&world, &file).await, 129);
    assert_each_day_once(&world, 230);
    let log = log(&world).await;
    assert_eq!((log.len(), log[0].details.state, log[0].details.rows), (1, State::Finished, 230));
}

#[tokio::test]
async fn lost_replies_throttling_and_a_site_s_own_time_zone_change_nothing() {
    let world = new_wall().await;
    for step in ["/items HTTP", "ValidateUpdateListItem"] {
        let lost = Fault {
            body: Some(step.into()),
            skip: 2,
            times: Some(1),
            ..Fault::new(FaultKind::LostReply)
        };
        world.tenant.add_fault(lost);
    }
    let throttled = Fault {
        in_batch: true,
        every: Some(40),
        retry_after: Some(7),
        ..Fault::new(FaultKind::Throttle)
    };
    world.tenant.add_fault(throttled);
    world.switch_on(&[FaultKind::FormsInSiteZone, FaultKind::DateOffsets]);
    assert_eq!(import(&world, &many(0..120)).await, 120);
    assert_each_day_once(&world, 120);
    let lost =
        world.tenant.requests().into_iter().filter(|it| it.fault == Some(FaultKind::LostReply));
    assert_eq!(lost.count(), 2);
    assert!(world.waits.borrow().iter().any(|wait| wait.as_secs() == 7));
}

#[tokio::test]
async fn two_owners_at_once_store_each_row_once() {
    let (world, table) = (new_wall().await, table(&many(0..120)).await);
    let (one, other) = (world.site("owner"), world.site("owner"));
    let plans = (preview(&one, &table).await.unwrap(), preview(&other, &table).await.unwrap());
    let outcomes =
        join(carry_out(&one, &plans.0, &|_| ()), carry_out(&other, &plans.1, &|_| ())).await;
    assert!(outcomes.0.is_ok() && outcomes.1.is_ok(), "{outcomes:?}");
    assert_each_day_once(&world, 120);
}

#[tokio::test]
async fn a_site_that_won_t_keep_dates_gets_no_rows_and_an_old_one_is_told_to_upgrade() {
    let (world, table) = (new_wall().await, table(&many(0..50)).await);
    world.switch_on(&[FaultKind::FormsDropDates]);
    assert_eq!((import_table(&world, &table).await, rows(&world)), (Err(ImportError::NotKept), 0));

    let world = World::new(Seed::Format1 { kudos: 10, people: 60 }).await;
    assert_eq!(import_table(&world, &table).await, Err(ImportError::NotUpgraded));
}

#[tokio::test]
async fn staff_can_t_import() {
    let world = new_wall().await;
    let plan = preview(&world.site("owner"), &table(HISTORY).await).await.unwrap();
    let outcome = carry_out(&world.site("staff"), &plan, &|_| ()).await;
    assert_eq!((outcome, rows(&world)), (Err(StoreError::NoAccess.into()), 0));
}

#[tokio::test]
async fn a_value_that_the_form_refuses_with_200_is_reported_and_spoils_no_other_row() {
    let world = new_wall().await;
    let site = world.site("owner");
    let field =
        format!("{}/fields/getbyinternalnameortitle('ValueKey')", lists::by_title(lists::KUDOS));
    site.merge(&field, "*", &json!({ "Required": true })).await.unwrap();

    let file = "Date,From,To,Value,Message\n2020-01-01,Alan Partridge,Maya Lindqvist,Teamwork,a\n\
        2020-01-02,Alan Partridge,Maya Lindqvist,,b";
    site.merge(&field, "*", &json!({ "DefaultValue": "x" })).await.unwrap();
    let outcome = import_table(&world, &table(file).await).await.unwrap();
    let cause = Cause::Rejected("You must specify a value for this required field.".into());
    assert_eq!(
        (outcome.written, outcome.rejected[0].row, &outcome.rejected[0].cause),
        (1, 1, &cause)
    );
    assert_eq!((rows(&world), log(&world).await[0].details.rows), (1, 1));
}

#[tokio::test]
async fn a_key_that_staff_have_taken_and_an_account_that_goes_meanwhile_stop_nothing() {
    let (world, table) = (new_wall().await, table(&many(0..3)).await);
    import_table(&world, &table).await.unwrap();
    let key: String = world
        .tenant
        .sql(|db| db.query_row("SELECT max(SendKey) FROM KudosWall", [], |row| row.get(0)))
        .unwrap();
    let site = world.site("owner");
    undo(&site, log(&world).await.remove(0), &|_| (), &Doubts::default()).await.unwrap();
    world.site("member").add_item(lists::KUDOS, &json!({ "SendKey": key })).await.unwrap();

    let plan = preview(&site, &table).await.unwrap();
    let leaves = "UPDATE people SET standing = 'leaver' WHERE upn LIKE 'alan.partridge@%'";
    assert_eq!(world.tenant.sql(|db| db.execute(leaves, [])).unwrap(), 1);
    assert_eq!(carry_out(&site, &plan, &|_| ()).await.unwrap().written, 3);
    let wall = wall(&world).await;
    assert_eq!(wall.iter().filter(|card| card.contains("Alan Partridge > Maya")).count(), 3);
    assert_eq!(import(&world, &many(0..3)).await, 0);
}

#[tokio::test]
async fn nothing_imported_is_new_and_no_row_is_created_with_anybody_to_tell() {
    let world = new_wall().await;
    world.tenant.clear_requests();
    let today = now().utc_day().iso();
    import(
        &world,
        &format!("Date,From,To,Message\n{today} 00:00Z,Alan Partridge,Maya Lindqvist,Today"),
    )
    .await;
    let mut adds = world.tenant.requests();
    adds.retain(|request| request.body.contains("/items HTTP"));
    assert!(
        adds.len() == 1 && !adds[0].body.contains("Recipient") && !adds[0].body.contains("Today")
    );

    let count = async || {
        news::read(&world.store("staff"), async { Ok(Vec::new()) }, None, now())
            .await
            .unwrap()
            .count
    };
    assert_eq!(count().await, 0);
    let claimant = json!({ "Author": "colleague", "Recipient": "staff", "ImportKey": log(&world).await[0].key });
    world.tenant.plant(lists::KUDOS, &[claimant]).unwrap();
    assert_eq!(count().await, 1);
}
