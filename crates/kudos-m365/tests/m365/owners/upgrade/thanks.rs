//! Moving added thanks to the list of responses.

use std::rc::Rc;

use futures::FutureExt;
use kudos_core::keys::CardKey;
use kudos_core::respond::remove_thanks;
use kudos_core::store::{Archive, Store, StoreError};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::upgrade::{Outcome, Standing};
use kudos_m365::http::Request;
use kudos_m365::lists;
use kudos_m365::site::Site;
use local_tenant::{Fault, FaultKind};
use serde_json::json;

use super::support::*;
use crate::owners::Doubts;
use crate::support::World;

/// Add, stamp, show, settle and recycle.
const BATCHES_OF_A_MOVE: usize = 5;

fn plant_thanks(world: &World, author: &str, card: &str, created: &str) -> i64 {
    let row =
        json!({ "Author": author, "Recipient": "staff", "GroupKey": card, "Created": created });
    world.tenant.plant(lists::KUDOS, &[row]).unwrap()[0]
}

/// A tenant whose forms heed less than they are sent.
fn with_forms_altered(world: &World, from: &'static str, to: &'static str) -> Site {
    tapped(
        world,
        Box::new(move |_, request, client| {
            let request =
                Request { body: request.body.map(|body| body.replace(from, to)), ..request };
            async move { client.0.send(&request).await }.boxed_local()
        }),
    )
}

#[tokio::test]
async fn each_person_gets_one_row_of_their_earliest_date_even_on_a_card_that_is_gone() {
    let world = released_site().await;
    plant_thanks(&world, "colleague", CARD, "2026-03-29T01:30:00Z");
    plant_thanks(&world, "owner", "9-withdrawn", "2025-07-01T23:59:59Z");
    world.switch_on(&[FaultKind::DateOffsets]);
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_eq!(
        responses(&world),
        [
            &format!("10 thanks {CARD} 2026-03-29T01:30:00Z"),
            "7 thanks 9-withdrawn 2025-07-01T23:59:59Z"
        ]
    );
    world.tenant.restore(lists::KUDOS, 6).expect("the old rows are in the recycle bin");
}

#[tokio::test]
async fn a_leaver_s_thanks_and_a_kudos_whose_giver_was_changed_stay_and_the_upgrade_ends() {
    let world = released_site().await;
    plant_thanks(&world, "victor.lang@fernhill.example", CARD, "2026-12-01T00:00:00Z");
    world.tenant.amend(lists::KUDOS, 1, &json!({ "Author": "member" })).unwrap();
    assert_eq!(run_upgrade(&world).await, Ok(Outcome { thanks_left: 1 }));
    assert_finished(&world).await;
    assert_eq!((responses(&world), count(&world, OLD_THANKS)), (vec![ALAN_S_THANKS.into()], 2));
    assert_eq!(names_on_card(&world).await, ["Alan Partridge", "Victor Lang"]);
}

#[tokio::test]
async fn where_the_author_isn_t_kept_the_thanks_stay_and_never_become_the_owner_s() {
    let world = site_with_lists().await;
    for card in 0..250 {
        plant_thanks(&world, "colleague", &format!("9-card{card}"), "2026-12-01T00:00:00Z");
    }
    let site =
        with_forms_altered(&world, r#""bNewDocumentUpdate":true"#, r#""bNewDocumentUpdate":false"#);
    world.tenant.clear_requests();
    assert_eq!(upgrade_at(&site).await, Ok(Outcome { thanks_left: 251 }));
    assert_finished(&world).await;
    assert_eq!((count(&world, "KudosWallResponses"), count(&world, OLD_THANKS)), (0, 253));
    let sent =
        |part: &str| world.tenant.requests().iter().filter(|it| it.body.contains(part)).count();
    assert_eq!((sent("AddValidateUpdate"), sent(r#""Kind":"thanks""#)), (1, 0));
}

#[tokio::test]
async fn a_site_that_reads_dates_in_its_own_zone_gets_the_right_one() {
    let world = site_with_lists().await;
    let site = with_forms_altered(&world, r#""datesInUTC":true"#, r#""datesInUTC":false"#);
    assert_eq!(upgrade_at(&site).await, ALL_MOVED);
    assert_eq!(responses(&world), [ALAN_S_THANKS]);
}

#[tokio::test]
async fn a_move_that_is_refused_at_any_step_leaves_the_thanks_on_their_card_and_nothing_half_made()
{
    for (refused, rows) in [("AddValidate", 0), ("ValidateUpdateListItem", 0), ("/recycle", 1)] {
        let world = site_with_lists().await;
        world.tenant.add_fault(in_batch(FaultKind::Forbidden, refused));
        assert_eq!(run_upgrade(&world).await, Ok(Outcome { thanks_left: 1 }), "{refused}");
        assert_eq!(responses(&world), vec![ALAN_S_THANKS; rows]);
        assert_eq!(names_on_card(&world).await, ["Alan Partridge"]);
    }
}

#[tokio::test]
async fn keys_that_staff_have_taken_stop_nothing_and_put_no_words_in_another_s_mouth() {
    let world = site_with_lists().await;
    let key = |number| format!("MOVED.10.{CARD}.{number}");
    for row in [
        json!({ "SendKey": key(0), "Kind": "thanks", "CardKey": CARD }),
        json!({ "SendKey": key(1), "Kind": "reply", "CardKey": CARD }),
        json!({ "SendKey": key(2), "Message": "Rude", "GiverName": "Rude", "CardKey": "9-other" }),
    ] {
        world.site("member").add_item(lists::RESPONSES, &row).await.unwrap();
    }
    let alan_s_words =
        "KudosWallResponses WHERE AuthorId = 10 AND coalesce(Message, GiverName) NOTNULL";
    // The first run stops just after the row has got Alan's name.
    world.tenant.add_fault(Fault {
        url: Some("$batch".into()),
        skip: 1,
        times: Some(1),
        ..Fault::new(FaultKind::Forbidden)
    });
    run_upgrade(&world).await.unwrap_err();
    assert_eq!(
        (count(&world, "KudosWallResponses WHERE AuthorId = 10"), count(&world, alan_s_words)),
        (1, 0)
    );

    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_eq!(names_on_card(&world).await, ["Alan Partridge", "Marcus Reid"]);
    assert_eq!(responses(&world)[0], ALAN_S_THANKS);
    assert_eq!(
        (count(&world, "KudosWallResponses WHERE AuthorId = 8"), count(&world, alan_s_words)),
        (2, 0)
    );
}

#[tokio::test]
async fn thanks_that_are_taken_back_at_any_moment_of_the_move_do_not_return() {
    for (moment, stops) in
        (0..=BATCHES_OF_A_MOVE).flat_map(|moment| [(moment, false), (moment, true)])
    {
        let world = site_with_lists().await;
        let alan = Rc::new(world.store("colleague"));
        let site = tapped(
            &world,
            Box::new(move |number, request, client| {
                let alan = Rc::clone(&alan);
                async move {
                    if number == moment {
                        remove_thanks(&*alan, &CardKey::parse(CARD).unwrap(), &Doubts::default())
                            .await
                            .unwrap();
                    }
                    if stops && number > moment {
                        return Err(StoreError::NoAccess);
                    }
                    client.0.send(&request).await
                }
                .boxed_local()
            }),
        );
        assert_eq!(upgrade_at(&site).await.is_err(), stops);
        assert_eq!(run_upgrade(&world).await, ALL_MOVED);
        assert_eq!((responses(&world), count(&world, OLD_THANKS)), (vec![], 0), "{moment} {stops}");
    }
}

#[tokio::test]
async fn thanks_that_are_moved_while_they_are_being_taken_back_do_not_return() {
    let world = site_with_lists().await;
    world.tenant.amend(lists::KUDOS, 6, &json!({ "Author": "owner" })).unwrap();
    let other = world.site("owner");
    let site = tapped(
        &world,
        Box::new(move |_, request, client| {
            let other = other.clone();
            async move {
                upgrade_at(&other).await.unwrap();
                client.0.send(&request).await
            }
            .boxed_local()
        }),
    );
    let store = kudos_m365::ListStore::new(site);
    remove_thanks(&store, &CardKey::parse(CARD).unwrap(), &Doubts::default()).await.unwrap();
    assert_eq!(responses(&world), [ALAN_S_THANKS]);
}

#[tokio::test]
async fn a_wall_that_was_opened_before_the_upgrade_still_finds_the_thanks() {
    let world = released_site().await;
    let (open_wall, card) = (world.store("colleague"), CardKey::parse(CARD).unwrap());
    open_wall.programme().await.unwrap();
    assert_eq!(run_upgrade(&world).await, ALL_MOVED);
    assert_eq!(open_wall.thanks(std::slice::from_ref(&card), None).await.unwrap().len(), 1);
    remove_thanks(&open_wall, &card, &Doubts::default()).await.unwrap();
    assert_eq!(responses(&world), [""; 0]);
}

#[tokio::test]
async fn a_server_error_in_the_move_stops_no_keying_and_if_it_lasts_the_thanks_stay() {
    for (in_batch, lasts) in [(true, true), (true, false), (false, true)] {
        let world = site_with_lists().await;
        for card in 0..20 {
            plant_thanks(&world, "colleague", &format!("9-card{card}"), "2026-12-01T00:00:00Z");
        }
        let body = Some("formValues".into());
        world.tenant.add_fault(Fault { in_batch, body, ..Fault::new(FaultKind::ServerError) });
        let failure = run_upgrade(&world).await;
        assert!(matches!(failure, Err(SetupError::Store(StoreError::Failed(_)))), "{failure:?}");
        assert_eq!((count(&world, WRONG_KEYS), standing(&world).await), (0, Standing::Unfinished));

        if !lasts {
            world.tenant.clear_faults();
        }
        let thanks_left = if lasts { 21 } else { 0 };
        assert_eq!(run_upgrade(&world).await, Ok(Outcome { thanks_left }));
        assert_finished(&world).await;
        assert_eq!(names_on_card(&world).await, ["Alan Partridge"]);
    }
}
