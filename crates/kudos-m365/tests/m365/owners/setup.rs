use kudos_core::programme::Settings;
use kudos_core::store::{Store, StoreError};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::setup::set_up;

use kudos_m365::{ListStore, lists};
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{add_kudos, check, choices, employees, run, writes};
use crate::owners::Doubts;
use crate::support::World;

async fn list_id(world: &World, list: &str) -> String {
    world.site("owner").get(&lists::by_title(list)).await.unwrap()["Id"].as_str().unwrap().into()
}

/// A wall that is exactly what one clean run leaves.
async fn assert_finished(world: &World) {
    assert_eq!(check(world).await, []);
    let programme = world.store("staff").programme().await.unwrap();
    assert_eq!(
        programme.settings,
        Settings::starting("Europe/Paris", "Everyone except external users")
    );
    assert_eq!(programme.teams.len(), 9);
    let twins = "SELECT count(*) FROM list_definitions, json_each(definition, '$.fields') WHERE value ->> 'name' LIKE '%0'";
    assert_eq!(world.number(twins), 0, "a column was created twice");
}

#[tokio::test]
async fn an_empty_site_gets_lists_whose_rights_hold() {
    let world = World::new(Seed::Empty).await;
    assert_eq!(run(&world, &choices(employees())).await, Ok(vec![]));
    assert!(
        writes(&world)
            .last()
            .unwrap()
            .ends_with(&format!("{}')/items", list_id(&world, lists::SETTINGS).await))
    );
    assert_finished(&world).await;

    let (staff, refused) = (world.site("staff"), Some(StoreError::NoAccess));
    let row = format!(
        "{}/items({})",
        lists::by_title(lists::KUDOS),
        add_kudos(&staff).await.unwrap()["Id"]
    );
    for user in ["staff", "member"] {
        let site = world.site(user);
        assert_eq!(site.merge(&row, "*", &json!({ "Message": "Edited" })).await.err(), refused);
        assert_eq!(
            site.add_item(lists::DEPARTMENTS, &json!({ "Title": "Mine" })).await.err(),
            refused
        );
    }
    assert_eq!(
        world.site("member").post(&format!("{row}/recycle"), &json!({})).await.err(),
        refused
    );
    assert_eq!(world.store("guest").programme().await.err(), refused);

    staff.add_item(lists::REPORTS, &json!({ "KudosId": 1 })).await.unwrap();
    for (user, reports) in [("staff", 1), ("colleague", 0), ("member", 0), ("owner", 1)] {
        assert_eq!(
            world.site(user).all_items(lists::REPORTS, "$select=Id").await.unwrap().len(),
            reports,
            "{user}"
        );
    }
    let keyed = json!({ "SendKey": "1.2.x" });
    staff.add_item(lists::KUDOS, &keyed).await.unwrap();
    assert_eq!(staff.add_item(lists::KUDOS, &keyed).await.err(), Some(StoreError::Duplicate));
}

/// Each run gets one write further, so every write fails once and every state is resumed from.
#[tokio::test]
async fn it_resumes_after_each_write_is_refused() {
    let clean = World::new(Seed::Empty).await;
    run(&clean, &choices(employees())).await.unwrap();
    let (world, mut failures) = (World::new(Seed::Empty).await, 0);
    loop {
        world.tenant.clear_faults();
        // This spares the `ensureuser` with which each run starts, and one write.
        let fault = Fault::new(FaultKind::ServerError);
        world.tenant.add_fault(Fault { method: Some("POST".into()), skip: 2, ..fault });
        if run(&world, &choices(employees())).await.is_ok() {
            break;
        }
        failures += 1;
        assert_eq!(world.store("owner").programme().await, Err(StoreError::NotSetUp), "{failures}");
        assert!(failures <= writes(&clean).len(), "no progress");
    }
    assert_eq!(failures + 1, writes(&clean).len());
    assert_finished(&world).await;
}

#[tokio::test]
async fn one_run_finishes_and_repeats_nothing_although_every_reply_is_lost() {
    let (clean, world) = (World::new(Seed::Empty).await, World::new(Seed::Empty).await);
    run(&clean, &choices(employees())).await.unwrap();
    world.switch_on(&[FaultKind::LostReply]);
    assert_eq!(run(&world, &choices(employees())).await, Ok(vec![]));
    assert_eq!(writes(&world).len(), writes(&clean).len());
    assert_finished(&world).await;
}

/// Each run gets one read further, until one has none left to fail.
#[tokio::test]
async fn it_stops_at_each_failed_read_and_resumes() {
    let world = World::new(Seed::Empty).await;
    for skip in 0.. {
        world.tenant.clear_requests();
        let fault = Fault::new(FaultKind::ServerError);
        world.tenant.add_fault(Fault { method: Some("GET".into()), skip, times: Some(1), ..fault });
        match run(&world, &choices(employees())).await {
            Ok(_) if world.tenant.requests().iter().all(|request| request.fault.is_none()) => break,
            // Only the read that follows the last write is tried again.
            Ok(_) => assert!(
                writes(&world).last().is_some_and(|url| url.ends_with("/items")),
                "read {skip}"
            ),
            Err(error) => assert!(
                matches!(error, SetupError::Store(StoreError::Failed(_))),
                "read {skip}: {error:?}"
            ),
        }
    }
    world.tenant.clear_faults();
    assert_finished(&world).await;
}

#[tokio::test]
async fn a_list_stops_inheriting_first_and_admits_staff_last() {
    let world = World::new(Seed::Empty).await;
    run(&world, &choices(employees())).await.unwrap();
    let writes = writes(&world);
    let kudos = list_id(&world, lists::KUDOS).await;
    let to_kudos: Vec<_> = writes.iter().filter(|url| url.contains(&kudos)).collect();
    assert!(to_kudos[0].contains("breakroleinheritance(copyRoleAssignments=true"));
    let staff = world.number("SELECT id FROM site_users WHERE site = '/sites/kudos' AND kind = 4");
    // Only indexes come later.
    let last = to_kudos.iter().rposition(|url| !url.contains("getbyinternalnameortitle")).unwrap();
    assert!(to_kudos[last].contains(&format!("addroleassignment(principalid={staff},")));
}

#[tokio::test]
async fn somebody_else_s_list_stops_it_before_any_write() {
    let world = World::new(Seed::Empty).await;
    world.tenant.create_list(lists::REPORTS, &["Notes"]).unwrap();
    assert_eq!(
        run(&world, &choices(employees())).await,
        Err(SetupError::ForeignList(lists::REPORTS))
    );
    assert_eq!(writes(&world), [""; 0]);
}

#[tokio::test]
async fn others_are_told_whom_to_ask_and_change_nothing() {
    let world = World::new(Seed::Empty).await;
    for user in ["staff", "member"] {
        let refusal = set_up(&world.site(user), &choices(employees()), &|| (), &Doubts::default())
            .await
            .err();
        assert_eq!(refusal, Some(SetupError::NotOwner(vec!["Olivia Hartley".into()])));
    }
    assert_eq!(writes(&world), [""; 0]);
}

#[tokio::test]
async fn a_closed_site_opens_its_lists_to_staff_and_nothing_else() {
    let world = World::new(Seed::Empty).await;
    let site = |user| world.root_site(user).sibling("/sites/people");
    let survey =
        set_up(&site("owner"), &choices(employees()), &|| (), &Doubts::default()).await.unwrap();
    assert_eq!(survey.findings(), []);
    site("owner").post("web/lists", &json!({ "BaseTemplate": 100, "Title": "Pay" })).await.unwrap();

    add_kudos(&site("staff")).await.unwrap();
    assert_eq!(site("staff").all_items("Pay", "$select=Id").await, Err(StoreError::NoAccess));
    assert_eq!(ListStore::new(site("guest")).programme().await, Err(StoreError::NoAccess));
}
