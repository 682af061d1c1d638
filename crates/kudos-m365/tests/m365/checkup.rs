use kudos_core::newest::newest_cards;
use kudos_core::store::StoreError;
use kudos_m365::checkup::{Checkup, Skip, Surroundings, Trial, Verdict};
use kudos_m365::lists;
use kudos_m365::locator::SITE_PROPERTY;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use crate::owners::Doubts;
use crate::support::World;

async fn run(world: &World, user: &str) -> Checkup {
    run_with(world, user, Some("Chat.Create ChatMessage.Send")).await
}

async fn run_with(world: &World, user: &str, scopes: Option<&'static str>) -> Checkup {
    let surroundings = Surroundings {
        graph_scopes: Box::new(move || Box::pin(async move { Ok(scopes.map(str::to_owned)) })),
        graph_url: world.root_site(user).url().into(),
        locator: world.locator(user),
        runs_wasm: true,
        has_storage: true,
        run_id: format!("run{}", world.tenant.requests().len()),
    };
    Checkup::run(&surroundings, &|_| (), &Doubts::default()).await
}

fn failed(checkup: &Checkup) -> Vec<Trial> {
    Trial::ALL
        .into_iter()
        .filter(|trial| matches!(checkup.verdict(*trial), Verdict::Failed(_)))
        .collect()
}

#[tokio::test]
async fn a_sound_tenant_passes_every_trial_and_keeps_no_row() {
    let world = World::new(Seed::Large { kudos: 5100, people: 100 }).await;
    let checkup = run(&world, "staff").await;
    assert_eq!(
        Trial::ALL.map(|trial| checkup.verdict(trial)),
        [&Verdict::Passed; Trial::ALL.len()]
    );
    let as_owner = run(&world, "owner").await;
    assert_eq!(
        (failed(&as_owner), as_owner.verdict(Trial::EditRefused)),
        (vec![], &Verdict::Skipped(Skip::Owner))
    );
    assert_eq!(world.number("SELECT count(*) FROM KudosWall"), 5100);
}

#[tokio::test]
async fn rights_and_columns_that_protect_nothing_fail_their_trials() {
    let world = World::new(Seed::Company).await;
    let (site, kudos) = (world.site("owner"), lists::by_title(lists::KUDOS));
    let visitors_full_control = "addroleassignment(principalid=4,roledefid=1073741829)";
    site.post(&format!("{kudos}/roleassignments/{visitors_full_control}"), &json!({}))
        .await
        .unwrap();
    let key = format!("{kudos}/fields/getbytitle('SendKey')");
    site.merge(&key, "*", &json!({ "EnforceUniqueValues": false })).await.unwrap();
    world.switch_on(&[FaultKind::NoGraphConsent]);
    assert_eq!(
        failed(&run(&world, "staff").await),
        [Trial::Graph, Trial::DuplicateRefused, Trial::ForgeryRefused, Trial::EditRefused]
    );
    assert_eq!(world.number("SELECT count(*) FROM KudosWall"), 150);
}

#[tokio::test]
async fn rows_that_a_run_leaves_show_nowhere_and_the_next_run_clears_them() {
    let world = World::new(Seed::Company).await;
    let before = newest_cards(&world.store("colleague"), 3).await.unwrap();
    world.fail(FaultKind::ServerError, "POST", "/recycle", 1);
    let checkup = run(&world, "staff").await;
    assert_eq!(failed(&checkup), [Trial::Withdraw]);
    assert!(
        checkup.report().ends_with(
            "Withdraw: FAILED (HTTP 500 -2146232832, Microsoft.SharePoint.SPException)\n"
        )
    );
    assert_eq!(
        world.number(
            "SELECT count(*) FROM KudosWall WHERE SendKey LIKE 'check.%' AND Message IS NULL"
        ),
        3
    );
    assert_eq!(newest_cards(&world.store("colleague"), 3).await.unwrap(), before);

    assert_eq!(failed(&run(&world, "staff").await), []);
    assert_eq!(world.number("SELECT count(*) FROM KudosWall"), 150);
}

#[tokio::test]
async fn a_lost_reply_fails_no_trial() {
    let world = World::new(Seed::Company).await;
    world.fail(FaultKind::LostReply, "POST", "/recycle", 1);
    world.fail(FaultKind::LostReply, "POST", "/items", 1);
    assert_eq!(failed(&run(&world, "staff").await), []);
    assert_eq!(world.number("SELECT count(*) FROM KudosWall"), 150);
}

#[tokio::test]
async fn either_directory_is_optional_only_while_the_other_works() {
    let world = World::new(Seed::Company).await;
    let optional = async || {
        let checkup = run(&world, "staff").await;
        failed(&checkup).into_iter().map(|trial| checkup.is_optional(trial)).collect::<Vec<_>>()
    };
    world.fail(FaultKind::Forbidden, "POST", "PeoplePicker", 9);
    assert_eq!(optional().await, [true]);
    world.switch_on(&[FaultKind::NoGraphConsent]);
    assert_eq!(optional().await, [false, false]);
}

#[tokio::test]
async fn what_depends_on_a_failure_is_not_tried() {
    let world = World::new(Seed::Company).await;
    let shut_out = run(&world, "guest").await;
    assert_eq!(shut_out.verdict(Trial::ReadSettings), &Verdict::Failed(Some(StoreError::NoAccess)));
    world.tenant.set_property(SITE_PROPERTY, None).unwrap();
    let lost = run(&world, "staff").await;
    assert_eq!(
        (failed(&lost), lost.verdict(Trial::Add)),
        (vec![Trial::FindSite], &Verdict::Skipped(Skip::EarlierFailure))
    );
}

#[tokio::test]
async fn what_only_makes_the_wall_quicker_is_tried_and_is_optional() {
    let world = World::new(Seed::Large { kudos: 5100, people: 100 }).await;
    world.switch_on(&[FaultKind::IndexBuilding, FaultKind::NoIdRanges]);
    world.fail(FaultKind::Forbidden, "POST", "GetChanges", 9);
    let checkup = run(&world, "staff").await;
    assert_eq!(failed(&checkup), [Trial::DateOrder, Trial::Sifting, Trial::ChangeLog]);
    assert!(failed(&checkup).into_iter().all(|trial| checkup.is_optional(trial)));
}

#[tokio::test]
async fn chat_needs_both_scopes_or_a_wider_one() {
    let world = World::new(Seed::Company).await;
    for (scopes, verdict) in [
        (Some("User.Read Chat.ReadWrite"), Verdict::Passed),
        (Some("Chat.Create User.Read"), Verdict::Failed(None)),
        (Some("ChatMessage.Send Chat.Read"), Verdict::Failed(None)),
        (None, Verdict::Skipped(Skip::OpaqueToken)),
    ] {
        let checkup = run_with(&world, "staff", scopes).await;
        assert_eq!(checkup.verdict(Trial::ChatScopes), &verdict, "{scopes:?}");
    }
}
