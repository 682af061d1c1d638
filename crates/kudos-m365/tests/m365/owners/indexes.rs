//! Lists on which SharePoint refuses an index, or takes long to build it.

use futures::FutureExt;
use kudos_core::store::{Failure, StoreError};
use kudos_m365::admin::Flaw;
use kudos_m365::admin::setup::{Choices, set_up};
use kudos_m365::admin::staff::Staff;
use kudos_m365::admin::survey::Finding;
use kudos_m365::lists;
use kudos_m365::site::Site;
use kudos_schema::kudos;

use super::upgrade::support::*;
use super::{Doubts, add_kudos, check, run};
use crate::support::World;

/// The kudos get no new index, whether it is asked for by itself or with a new column.
async fn without_indexes(world: &World, answer: StoreError) -> Site {
    let list = world.site("owner").get(&lists::by_title(lists::KUDOS)).await.unwrap();
    let id = list["Id"].as_str().unwrap().to_owned();
    tapped(
        world,
        Box::new(move |_, request, client| {
            let asks_for_index = request.body.as_ref().is_some_and(|body| body.contains("Indexed"));
            let refusal = (asks_for_index && request.url.contains(&id)).then(|| answer.clone());
            async move {
                match refusal {
                    Some(refusal) => Err(refusal),
                    None => client.0.send(&request).await,
                }
            }
            .boxed_local()
        }),
    )
}

#[tokio::test]
async fn the_upgrade_and_a_change_of_staff_end_without_them_and_a_later_repair_adds_them() {
    let world = released_site().await;
    let added = kudos::LIST.columns.iter().filter(|column| column.since > 1 && column.is_indexed);
    let missing: Vec<_> =
        added.map(|column| Finding::List(lists::KUDOS, Flaw::NoIndex(column))).collect();
    assert_eq!(
        upgrade_at(&without_indexes(&world, StoreError::OverThreshold).await).await,
        ALL_MOVED
    );
    assert_eq!((&check(&world).await, count(&world, WRONG_KEYS)), (&missing, 0));

    let failed = Failure { status: 500, code: String::new(), reason: String::new() };
    let members = Choices { staff: Some(Staff::SiteMembers), ..Choices::default() };
    for answer in [StoreError::OverThreshold, StoreError::Unreachable, StoreError::Failed(failed)] {
        let site = without_indexes(&world, answer).await;
        let survey = set_up(&site, &members, &|| (), &Doubts::default()).await.unwrap();
        assert_eq!(survey.findings(), missing);
        add_kudos(&world.site("member")).await.unwrap();
    }
    assert_eq!(run(&world, &Choices::default()).await, Ok(vec![]));
}
