use kudos_core::keys::RowId;
use kudos_m365::admin::records;
use kudos_m365::lists;
use local_tenant::{FaultKind, Seed};
use serde_json::json;

use super::ids;
use crate::support::World;

/// The `Id`s that are handed over, and the most that came at once.
async fn read(world: &World, wanted: &[u32]) -> (Vec<u32>, usize) {
    let (wanted, mut read, mut most): (Vec<_>, _, _) =
        (wanted.iter().copied().map(RowId).collect(), Vec::new(), 0);
    records::read(&world.site("owner"), &wanted, &mut |records| {
        most = most.max(records.len());
        read.extend(records.iter().map(|record| record.id.0));
    })
    .await
    .unwrap();
    (read, most)
}

#[tokio::test]
async fn any_set_of_rows_comes_whole_and_by_date_whatever_sharepoint_refuses() {
    let world = World::new(Seed::Large { kudos: 6000, people: 100 }).await;
    let redate = "UPDATE KudosWall SET Created = '2019-01-' || (10 + Id % 19) || 'T08:00:00Z' WHERE Id % 3 = 0";
    world.tenant.sql(|db| db.execute(redate, [])).unwrap();
    let check = async |condition: &str| {
        let by = |order| {
            ids(&world, &format!("SELECT Id FROM KudosWall WHERE {condition} ORDER BY {order}"))
        };
        world.tenant.clear_requests();
        let (read, most) = read(&world, &by("Id")).await;
        assert_eq!(read, by("Created DESC, Id DESC"), "{condition}");
        assert!(most <= 5000);
        world.tenant.requests()
    };
    let few = "Id BETWEEN 1 AND 90 OR Id BETWEEN 5000 AND 5100 OR Id % 700 = 0";
    check("Id % 50 != 0").await;
    check("ValueKey = 'teamwork'").await;
    let requests = check(few).await;
    assert_eq!(requests.len(), 4);
    assert!(requests.iter().map(|request| request.bytes).sum::<usize>() < 200 * 1000);
    for refusal in [FaultKind::NoOr, FaultKind::NoIdRanges] {
        world.switch_on(&[refusal]);
        assert!(check(few).await.len() < 25);
    }
}

#[tokio::test]
async fn only_kudos_are_handed_over_and_each_once() {
    let world = World::new(Seed::Format1 { kudos: 300, people: 60 }).await;
    world.tenant.plant(lists::KUDOS, &[json!({ "Message": "To nobody" })]).unwrap();
    let kudos = "SELECT Id FROM KudosWall WHERE GroupKey LIKE AuthorId || '-%' ORDER BY Created DESC, Id DESC";
    let (expected, wanted): (_, Vec<_>) = (ids(&world, kudos), (1..2000).chain(1..9).collect());
    assert!(expected.len() < 300, "the seed has added thanks among the kudos");
    assert_eq!(read(&world, &wanted).await.0, expected);
}
