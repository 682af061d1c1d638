//! Rights that have been changed in SharePoint since set-up.

use kudos_core::keys::RowId;
use kudos_core::store::{Store, StoreError};
use kudos_m365::admin::ownership::{join_owners, require_control};
use kudos_m365::admin::reports::Queue;
use kudos_m365::admin::setup::{self, Choices, set_up};
use kudos_m365::admin::survey::{Depth, Finding, Survey};
use kudos_m365::admin::{Flaw, Obstacle, SetupError};
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::{add_kudos, call, check, choices, employees, ids, plant_report, run, settings};
use crate::owners::Doubts;
use crate::support::World;

const FULL_CONTROL: u32 = 1_073_741_829;
const READ: u32 = 1_073_741_826;
const LIMITED_ACCESS: u32 = 1_073_741_825;

async fn assign(world: &World, verb: &str, path: &str, principal: u32, level: u32) {
    call(
        world,
        &format!(
            "{path}/roleassignments/{verb}roleassignment(principalid={principal},roledefid={level})"
        ),
    )
    .await;
}

#[tokio::test]
async fn a_new_owner_is_told_what_they_lack_and_a_former_one_is_put_out() {
    let world = World::new(Seed::Company).await;
    plant_report(&world, "colleague", 1);
    let (site, maya) = (world.site("staff"), world.store("staff").viewer().await.unwrap().id.0);
    assign(&world, "add", "web", maya, FULL_CONTROL).await;
    assert_eq!(
        require_control(&site).await,
        Err(SetupError::NotOnLists(vec!["Olivia Hartley".into()]))
    );
    assert_eq!(Queue::load(&site).await, Err(StoreError::NoAccess));
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(Queue::load(&site).await.unwrap().cases.len(), 1);

    assign(&world, "remove", "web", maya, FULL_CONTROL).await;
    assert_eq!(
        setup::check(&world.site("owner"), Depth::Lists, &Doubts::default())
            .await
            .unwrap()
            .findings()
            .len(),
        kudos_schema::LISTS.len()
    );
    assert_eq!(settings(&world, "colleague").await.other_readers, ["Maya Lindqvist"]);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(Queue::load(&site).await, Err(StoreError::NoAccess));
    assert_eq!(settings(&world, "colleague").await.other_readers, [""; 0]);

    assign(&world, "add", "web", maya, FULL_CONTROL).await;
    assert_eq!(join_owners(&site, &Doubts::default()).await, Ok(()));
    assert_eq!(Queue::load(&site).await.unwrap().cases.len(), 1);
}

#[tokio::test]
async fn staff_are_let_through_a_site_that_shuts_them_out_and_see_nothing_else() {
    for obstacle in [Obstacle::Lockdown, Obstacle::NoRightsOnSite] {
        let world = World::new(Seed::Empty).await;
        let [owner, staff] =
            ["owner", "staff"].map(|user| world.root_site(user).sibling("/sites/people"));
        owner.post("web/lists", &json!({ "BaseTemplate": 100, "Title": "Pay" })).await.unwrap();
        let survey =
            set_up(&owner, &choices(employees()), &|| (), &Doubts::default()).await.unwrap();
        if obstacle == Obstacle::Lockdown {
            world.switch_on(&[FaultKind::Lockdown]);
        } else {
            let arguments =
                format!("principalid={},roledefid={LIMITED_ACCESS}", survey.staff().unwrap().id);
            owner
                .post(&format!("web/roleassignments/removeroleassignment({arguments})"), &json!({}))
                .await
                .unwrap();
        }
        assert_eq!(add_kudos(&staff).await, Err(StoreError::NoAccess));
        let findings = Survey::take(&owner, Depth::Lists).await.unwrap().findings();
        assert_eq!(findings, [Finding::StaffShutOut(obstacle)]);

        assert_eq!(
            set_up(&owner, &Choices::default(), &|| (), &Doubts::default())
                .await
                .unwrap()
                .findings(),
            []
        );
        add_kudos(&staff).await.unwrap();
        assert_eq!(staff.all_items("Pay", "$select=Id").await, Err(StoreError::NoAccess));
    }
}

#[tokio::test]
async fn lockdown_is_no_problem_for_staff_who_are_visitors() {
    let world = World::new(Seed::Company).await;
    world.switch_on(&[FaultKind::Lockdown]);
    assert_eq!(check(&world).await, []);
}

#[tokio::test]
async fn an_edited_read_level_is_replaced_on_our_lists_and_left_on_the_site() {
    let world = World::new(Seed::Company).await;
    let (read, can_add) =
        (format!("web/roledefinitions({READ})"), json!({ "High": 176, "Low": 138_612_835 }));
    world.site("owner").merge(&read, "*", &json!({ "BasePermissions": can_add })).await.unwrap();
    let add_team = async || {
        world.site("staff").add_item(lists::DEPARTMENTS, &json!({ "Title": "Mine" })).await
    };
    add_team().await.unwrap();
    assert_eq!(check(&world).await, [Finding::ReadLevel]);

    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(add_team().await, Err(StoreError::NoAccess));
    world.store("staff").programme().await.unwrap();
    assert_eq!(world.site("owner").get(&read).await.unwrap()["BasePermissions"], can_add);
}

#[tokio::test]
async fn rights_on_single_rows_are_found_and_a_hidden_row_stays_hidden() {
    let world = World::new(Seed::Company).await;
    let [shared, hidden] = ids(&world, "SELECT Id FROM KudosWall ORDER BY Id LIMIT 2")[..] else {
        panic!()
    };
    let alan = world.store("colleague").viewer().await.unwrap().id.0;
    for (row, copies) in [(shared, true), (hidden, false)] {
        let row = format!("{}/items({row})", lists::by_title(lists::KUDOS));
        call(
            &world,
            &format!(
                "{row}/breakroleinheritance(copyRoleAssignments={copies},clearSubscopes=true)"
            ),
        )
        .await;
        assign(&world, "add", &row, alan, FULL_CONTROL).await;
    }
    let findings = check(&world).await;
    let as_expected = matches!(&findings[..], [
        Finding::List(lists::KUDOS, Flaw::RowApart(apart)),
        Finding::List(lists::KUDOS, Flaw::RowHidden(..)),
    ] if apart.0 == shared);
    assert!(as_expected, "{findings:?}");

    let left = Finding::List(lists::KUDOS, Flaw::RowHidden(RowId(hidden)));
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![left]));
    assert_eq!(
        world.site("staff").all_items(lists::KUDOS, "$select=SendKey").await.unwrap().len(),
        149
    );
    assert_eq!(
        world.site("owner").all_items(lists::KUDOS, "$select=SendKey").await.unwrap().len(),
        150
    );
}
