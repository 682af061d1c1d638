//! Moderation goes on, however many rows somebody writes.

use kudos_core::kudos::Card;
use kudos_m365::admin::reports::{Case, Decision, Pile, QUEUE_LENGTH, Queue, Reported};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::{Value, json};

use super::{Doubts, ids, plant_card, plant_report, writes};
use crate::support::World;

fn card(case: &Case) -> &Card {
    assert_eq!(case.problem, None);
    let Reported::Card(card) = &case.reported else { panic!("{:?}", case.reported) };
    card
}

fn count(world: &World, from: &str) -> i64 {
    world.number(&format!("SELECT count(*) FROM {from}"))
}

/// Removes the one case that there is, and gives it as it was shown.
async fn remove_the_case(world: &World) -> Case {
    let site = world.site("owner");
    let mut queue = Queue::load(&site).await.unwrap();
    assert_eq!(queue.open_cases(), 1);
    world.tenant.clear_requests();
    queue.close(&site, 0, Decision::Remove, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(count(world, lists::REPORTS), 0);
    queue.cases.remove(0)
}

#[tokio::test]
async fn a_card_for_20_with_250_colleagues_format_1_thanks_is_shown_and_removed() {
    let world = World::new(Seed::Format1 { kudos: 3000, people: 400 }).await;
    let people = ids(&world, "SELECT DISTINCT AuthorId FROM KudosWall LIMIT 271");
    let (giver, recipients, thankers) = (people[0], &people[1..21], &people[21..]);
    assert_eq!(thankers.len(), 250);
    let key = format!("{giver}-popular");
    let row = |author, recipient| json!({ "AuthorId": author, "RecipientId": recipient, "GroupKey": key });
    let authors = [&[giver], thankers].concat();
    let rows: Vec<Value> = authors
        .iter()
        .flat_map(|author| recipients.iter().map(move |to| row(author, to)))
        .collect();
    plant_report(&world, "staff", world.tenant.plant(lists::KUDOS, &rows).unwrap()[0]);

    let case = remove_the_case(&world).await;
    assert_eq!((card(&case).rows().len(), case.further_rows), (20, 0));
    assert_eq!(
        count(&world, &format!("KudosWall WHERE GroupKey = '{key}' AND AuthorId = {giver}")),
        0
    );
    assert_eq!(count(&world, lists::KUDOS), 8000);
    assert_eq!(writes(&world).len(), 3, "a batch, the reported row and the report");
}

#[tokio::test]
async fn neither_responses_nor_a_third_person_s_rows_hold_up_a_removal() {
    let world = World::new(Seed::Company).await;
    let (key, own) = plant_card(&world, "colleague", &["member", "owner"]).await;
    let response = json!({ "Author": "staff", "Kind": "thanks", "CardKey": key });
    world.tenant.plant(lists::RESPONSES, &vec![response; 5001]).unwrap();
    let row =
        json!({ "Author": "staff", "Recipient": "member", "GroupKey": key, "Message": "Mine" });
    world.tenant.plant(lists::KUDOS, &vec![row; 5001]).unwrap();

    for refusals in [&[][..], &[FaultKind::NoOr, FaultKind::NoIdRanges]] {
        world.switch_on(refusals);
        plant_report(&world, "member", own[1]);
        let case = remove_the_case(&world).await;
        assert_eq!((card(&case).rows().len(), &*card(&case).first().message), (2, "Rude"));
        assert_eq!((count(&world, lists::KUDOS), writes(&world).len()), (5151, 3));
        // The responses are there for the card, should it be restored.
        assert_eq!(count(&world, &format!("KudosWallResponses WHERE CardKey = '{key}'")), 5001);
        own.iter().for_each(|row| world.tenant.restore(lists::KUDOS, *row).unwrap());
    }
}

#[tokio::test]
async fn a_card_of_5001_rows_by_its_giver_is_one_short_case() {
    let world = World::new(Seed::Company).await;
    let (_, rows) = plant_card(&world, "colleague", &["member"; 5001]).await;
    world.tenant.amend(lists::KUDOS, rows[4000], &json!({ "Message": "Ruder" })).unwrap();
    rows[4000..4030].iter().for_each(|row| plant_report(&world, "staff", *row));

    let case = remove_the_case(&world).await;
    let shown = card(&case).rows();
    assert_eq!((shown.len(), &*shown[20].message, case.further_rows), (21, "Ruder", 4980));
    assert_eq!((case.reports.len(), case.report_count()), (3, 30));
    assert_eq!(count(&world, lists::KUDOS), 150);
    assert!(writes(&world).len() < 60);
}

#[tokio::test]
async fn one_person_s_5001_reports_bury_nobody_s_and_go_in_one_step() {
    let world = World::new(Seed::Company).await;
    let (_, reported) = plant_card(&world, "member", &["owner"]).await;
    // Twenty about one card, and the rest each about another row, of which most don't exist.
    let rows = [reported[0]; 20].into_iter().chain(1..=150).chain(10_000..).take(5001);
    let flood: Vec<_> = rows.map(|row| json!({ "Author": "colleague", "KudosId": row })).collect();
    world.tenant.plant(lists::REPORTS, &flood).unwrap();
    plant_report(&world, "staff", reported[0]);
    plant_report(&world, "member", 999_999);

    let site = world.site("owner");
    let queue = Queue::load(&site).await.unwrap();
    assert!(world.tenant.requests().len() < 5 * QUEUE_LENGTH, "only what is shown is looked up");
    let has = |place: usize, name: &str| {
        queue.cases[place].reports.iter().any(|report| report.reporter_name == name)
    };
    assert!(has(0, "Maya Lindqvist") && has(1, "Marcus Reid"));
    assert_eq!(queue.cases.len(), QUEUE_LENGTH);

    let [alan] = &queue.frequent_reporters[..] else {
        panic!("{:?}", queue.frequent_reporters.len())
    };
    assert_eq!((&*alan.name, alan.reports.len()), ("Alan Partridge", 5001));
    let fault =
        Fault { in_batch: true, skip: 150, times: Some(1), ..Fault::new(FaultKind::ServerError) };
    world.tenant.add_fault(fault);
    alan.put_all_on(&site, Pile::Dismissed, &|_| (), &Doubts::default()).await.unwrap_err();
    alan.put_all_on(&site, Pile::Dismissed, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(
        ids(&world, "SELECT Id FROM KudosWallReports WHERE Dismissed IS NOT 1 ORDER BY Id"),
        [5002, 5003]
    );
    assert_eq!(count(&world, lists::KUDOS), 151);
}
