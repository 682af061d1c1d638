use kudos_core::programme::Boards;
use kudos_core::store::{Store, StoreError};
use kudos_m365::admin::Flaw;
use kudos_m365::admin::setup::Choices;
use kudos_m365::admin::staff::{Staff, find_groups};
use kudos_m365::admin::survey::{Depth, Finding, Survey};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{add_kudos, check, choices, employees, run, settings, writes};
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
        [lists::KUDOS, lists::REPORTS, lists::PREFERENCES].map(lists::by_title);
    let level = "web/roledefinitions/getbyname('Kudos%20Wall%20Contributor')".to_owned();
    for (path, change) in [
        (level, json!({ "BasePermissions": { "High": 176, "Low": 138_612_847 } })),
        (kudos.clone(), json!({ "NoCrawl": false })),
        (format!("{kudos}/fields/getbytitle('SendKey')"), json!({ "EnforceUniqueValues": false })),
        (reports.clone(), json!({ "ReadSecurity": 1 })),
        (
            format!("{reports}/fields/getbytitle('Reason')"),
            json!({ "@odata.type": "#SP.FieldMultiLineText", "RichText": true }),
        ),
    ] {
        site.merge(&path, "*", &change).await.unwrap();
    }
    let members_edit = "roleassignments/addroleassignment(principalid=5,roledefid=1073741830)";
    for path in [format!("{kudos}/{members_edit}"), format!("{preferences}/resetroleinheritance")] {
        site.post(&path, &json!({})).await.unwrap();
    }

    let findings = check(&world).await;
    let as_expected = matches!(&findings[..], [
        Finding::Level("Kudos Wall Contributor"),
        Finding::List(lists::KUDOS, Flaw::Excess(grant)),
        Finding::List(lists::KUDOS, Flaw::Searchable),
        Finding::List(lists::KUDOS, Flaw::ColumnOptions(column)),
        Finding::List(lists::PREFERENCES, Flaw::Inherits),
        Finding::List(lists::REPORTS, Flaw::ItemSecurity),
        Finding::List(lists::REPORTS, Flaw::ColumnOptions(_)),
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
    run(&world, &choices(employees())).await.unwrap_err();
    let fields = format!("{}/fields", lists::by_title(lists::KUDOS));
    world
        .site("owner")
        .post(&fields, &json!({ "Title": "Recipient", "FieldTypeKind": 2 }))
        .await
        .unwrap();

    let findings = run(&world, &choices(employees())).await.unwrap();
    assert!(
        matches!(&findings[..], [Finding::List(lists::KUDOS, Flaw::ColumnType(column))] if column.name == "Recipient"),
        "{findings:?}"
    );
}

async fn keep_no_versions(world: &World) {
    let (list, off) = (lists::by_title(lists::SETTINGS), json!({ "EnableVersioning": false }));
    world.site("owner").merge(&list, "*", &off).await.unwrap();
}

#[tokio::test]
async fn the_last_good_settings_come_back_from_their_text_or_from_a_version() {
    let world = World::new(Seed::Company).await;
    let mut good = settings(&world, "staff").await;
    (good.time_zone, good.boards) = ("Asia/Tokyo".into(), Boards::TeamsOnly);
    good.values[1].label = r#"A {"boards":"named"} b"#.into();
    let text = kudos_m365::settings::write(&good, 2, "");
    store_settings(&world, &text);
    for (damaged, has_versions) in
        [("", true), (&text[..text.len() / 2], true), (&text[..text.len() - 1], false)]
    {
        if !has_versions {
            keep_no_versions(&world).await;
        }
        store_settings(&world, damaged);
        assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
        assert_eq!(settings(&world, "staff").await, good, "{damaged}");
    }
}

#[tokio::test]
async fn damaged_settings_with_no_versions_keep_what_can_be_read_and_never_turn_the_boards_on() {
    let world = World::new(Seed::Company).await;
    let repair = Choices { staff: None, ..choices(employees()) };
    for (stored, boards, first_value) in [
        ("not JSON", Boards::Off, "teamwork"),
        (
            r#"{"format":1,"boards":"teams","values":[7,{"key":"care","label":"Care"}]}"#,
            Boards::TeamsOnly,
            "care",
        ),
    ] {
        keep_no_versions(&world).await;
        store_settings(&world, stored);
        assert_eq!(
            check(&world).await,
            [Finding::Settings, Finding::List(lists::SETTINGS, Flaw::NoVersions)]
        );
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
    let survey = Survey::take(&world.site("owner"), Depth::Lists).await.unwrap();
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
    store_settings(&world, r#"{"format":3}"#);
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
        let change = Choices { staff: Some(staff), ..Choices::default() };
        let (url, fault) = (Some("addroleassignment".into()), Fault::new(FaultKind::ServerError));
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

/// Maya is not in Client Services, so whenever she can read, senders must be told of everyone.
#[tokio::test]
async fn wherever_a_change_of_staff_stops_senders_are_told_of_every_reader() {
    const EVERYONE: &str = "Everyone except external users";
    for is_widening in [false, true] {
        for skip in 0.. {
            let world = World::new(Seed::Company).await;
            let few = Staff::Group(
                find_groups(&world.site("owner"), "Client Services").await.unwrap().remove(0),
            );
            let mut change = Choices { staff: Some(few), ..Choices::default() };
            if is_widening {
                run(&world, &change).await.unwrap();
                change.staff = Some(employees());
            }
            world.tenant.add_fault(Fault {
                method: Some("POST".into()),
                skip,
                ..Fault::new(FaultKind::ServerError)
            });
            let outcome = run(&world, &change).await;
            world.tenant.clear_faults();

            let maya_reads =
                async || world.site("staff").items(lists::KUDOS, "$select=SendKey").await.is_ok();
            let (told, could_read) = (settings(&world, "owner").await, maya_reads().await);
            assert!(
                !could_read || told.audience == EVERYONE || told.other_readers == [EVERYONE],
                "{skip}: {told:?}"
            );
            if outcome.is_ok() {
                assert_eq!(
                    (could_read, told.other_readers.len(), skip > 10),
                    (is_widening, 0, true)
                );
                break;
            }
            assert_eq!(check(&world).await.is_empty(), told.other_readers.is_empty(), "{skip}");
            _ = run(&world, &Choices::default()).await;
            assert!(
                is_widening || could_read || !maya_reads().await,
                "{skip}: a repair let her back in"
            );
        }
    }
}

#[tokio::test]
async fn a_send_key_that_is_required_is_made_optional_again() {
    let world = World::new(Seed::Company).await;
    let field = format!("{}/fields/getbytitle('SendKey')", lists::by_title(lists::KUDOS));
    world.site("owner").merge(&field, "*", &json!({ "Required": true })).await.unwrap();
    let flaw = Flaw::ColumnOptions(&kudos_schema::kudos::SEND_KEY);
    assert_eq!(check(&world).await, [Finding::List(lists::KUDOS, flaw)]);
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
    add_kudos(&world.site("staff")).await.unwrap();
}
