use kudos_core::programme::Boards;
use kudos_core::store::{Store, StoreError};
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::staff::{Staff, find_groups};
use kudos_m365::admin::survey::{Finding, Flaw, Survey};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{add_kudos, check, choices, run, writes};
use crate::support::World;

fn store_settings(world: &World, stored: &str) {
    let row = world.number("SELECT Id FROM KudosWallSettings WHERE Title = 'settings'");
    world.tenant.amend(lists::SETTINGS, row, &json!({ "Settings": stored })).unwrap();
}

#[tokio::test]
async fn a_sound_wall_passes_and_is_left_alone() {
    let world = World::new(Seed::Company).await;
    assert_eq!(check(&world).await, []);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(writes(&world), [""; 0]);
}

#[tokio::test]
async fn drift_is_reported_and_repaired_with_rows_and_settings_kept() {
    let world = World::new(Seed::Company).await;
    let (site, before) = (world.site("owner"), world.store("staff").programme().await);
    let [kudos, reports, preferences] =
        [lists::KUDOS, lists::REPORTS, lists::PREFERENCES].map(lists::path);
    let level = "web/roledefinitions/getbyname('Kudos%20Wall%20Contributor')".to_owned();
    for (path, change) in [
        (level, json!({ "BasePermissions": { "High": 176, "Low": 138_612_847 } })),
        (kudos.clone(), json!({ "NoCrawl": false })),
        (format!("{kudos}/fields/getbytitle('SendKey')"), json!({ "EnforceUniqueValues": false })),
        (reports, json!({ "ReadSecurity": 1 })),
    ] {
        site.merge(&path, "*", &change).await.unwrap();
    }
    let members_edit = "roleassignments/addroleassignment(principalid=5,roledefid=1073741830)";
    for path in [format!("{kudos}/{members_edit}"), format!("{preferences}/resetroleinheritance")] {
        site.post(&path, &json!({})).await.unwrap();
    }

    let findings = check(&world).await;
    let as_expected = matches!(&findings[..], [
        Finding::Level,
        Finding::List(lists::KUDOS, Flaw::Excess(grant)),
        Finding::List(lists::KUDOS, Flaw::Searchable),
        Finding::List(lists::KUDOS, Flaw::ColumnOptions(column)),
        Finding::List(lists::PREFERENCES, Flaw::Inherits),
        Finding::List(lists::REPORTS, Flaw::ItemSecurity),
    ] if grant.to.name == "Kudos Members" && grant.level.name == "Edit" && column.name == "SendKey");
    assert!(as_expected, "{findings:#?}");

    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    assert_eq!(world.store("staff").programme().await, before);
    assert_eq!(world.number("SELECT count(*) FROM KudosWall"), 150);
}

#[tokio::test]
async fn a_column_of_another_type_is_reported_and_not_replaced() {
    let world = World::new(Seed::Empty).await;
    world.fail(FaultKind::ServerError, "POST", "CreateFieldAsXml", 1);
    run(&world, &choices(Staff::Employees)).await.unwrap_err();
    let fields = format!("{}/fields", lists::path(lists::KUDOS));
    world
        .site("owner")
        .post(&fields, &json!({ "Title": "Recipient", "FieldTypeKind": 2 }))
        .await
        .unwrap();

    let findings = run(&world, &choices(Staff::Employees)).await.unwrap();
    assert!(
        matches!(&findings[..], [Finding::List(lists::KUDOS, Flaw::ColumnType(column))] if column.name == "Recipient"),
        "{findings:?}"
    );
}

#[tokio::test]
async fn damaged_settings_keep_what_can_be_read_and_never_turn_the_boards_on() {
    let world = World::new(Seed::Company).await;
    let repair = Choices { staff: None, ..choices(Staff::Employees) };
    for (stored, boards, first_value) in [
        ("not JSON", Boards::Off, "teamwork"),
        (
            r#"{"format":1,"boards":"teams","values":[7,{"key":"care","label":"Care"}]}"#,
            Boards::TeamsOnly,
            "care",
        ),
    ] {
        store_settings(&world, stored);
        assert_eq!(check(&world).await, [Finding::Settings]);
        assert_eq!(run(&world, &repair).await, Ok(vec![]));
        let settings = world.store("staff").programme().await.unwrap().settings;
        assert_eq!((settings.boards, &*settings.values[0].key), (boards, first_value));
        assert_eq!(
            (&*settings.time_zone, &*settings.audience),
            ("Europe/Paris", "Everyone except external users")
        );
        assert_eq!(
            world.number(&format!(
                "SELECT count(*) FROM KudosWallSettings WHERE Settings = '{stored}'"
            )),
            1
        );
    }

    store_settings(&world, r#"{"format":1,"timeZone":"Asia/Tokyo"}"#);
    let survey = Survey::take(&world.site("owner")).await.unwrap();
    assert_eq!((survey.settings(), survey.time_zone()), (None, Some("Asia/Tokyo".into())));

    world
        .tenant
        .remove(
            lists::SETTINGS,
            world.number("SELECT Id FROM KudosWallSettings WHERE Title = 'settings'"),
        )
        .unwrap();
    world
        .tenant
        .remove(lists::DEPARTMENTS, world.number("SELECT min(Id) FROM KudosWallDepartments"))
        .unwrap();
    assert_eq!(run(&world, &repair).await, Ok(vec![]));
    let programme = world.store("staff").programme().await.unwrap();
    assert_eq!((programme.settings.boards, programme.teams.len()), (Boards::Off, 8));
}

#[tokio::test]
async fn a_newer_format_is_never_touched() {
    let world = World::new(Seed::Company).await;
    store_settings(&world, r#"{"format":2}"#);
    assert_eq!(
        run(&world, &choices(Staff::SiteMembers)).await,
        Err(StoreError::NewerFormat.into())
    );
    assert_eq!(writes(&world), [""; 0]);
}

#[tokio::test]
async fn the_staff_can_be_changed_even_through_a_failure() {
    let world = World::new(Seed::Company).await;
    let group =
        async |name| Staff::Group(find_groups(&world.site("owner"), name).await.unwrap().remove(0));
    for (staff, audience, admitted, refused) in [
        (group("Client Services").await, "Client Services Team", "colleague", "staff"),
        (Staff::SiteMembers, "Kudos Members", "member", "colleague"),
        (group("Kudos Visitors").await, "Kudos Visitors", "staff", "guest"),
    ] {
        let change = Choices { time_zone: None, staff: Some(staff) };
        let (url, fault) = (Some("addroleassignment".into()), Fault::new(FaultKind::LostReply));
        world.tenant.add_fault(Fault { url, skip: 2, times: Some(1), ..fault });
        run(&world, &change).await.unwrap_err();
        assert_ne!(check(&world).await, []);

        assert_eq!(run(&world, &change).await, Ok(vec![]));
        let settings = world.store(admitted).programme().await.unwrap().settings;
        assert_eq!((&*settings.audience, &*settings.time_zone), (audience, "Europe/London"));
        add_kudos(&world.site(admitted)).await.unwrap();
        assert_eq!(add_kudos(&world.site(refused)).await, Err(StoreError::NoAccess));
    }
}
