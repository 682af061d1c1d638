use kudos_core::export::Kind;
use kudos_core::keys::RowId;
use kudos_core::store::Store;
use kudos_m365::admin::personal::{erase, export};
use kudos_m365::admin::records;
use kudos_m365::admin::reports::{Case, Decision, Queue, Reported};
use kudos_m365::lists;
use local_tenant::{Fault, FaultKind, Seed};
use serde_json::json;

use super::{Doubts, ids, plant_card, plant_report};
use crate::support::World;

/// Alan's card for Marcus and Olivia, with a reply by Maya and one by Marcus, and Maya's thanks.
struct Talk {
    world: World,
    key: String,
    rows: Vec<i64>,
    responses: Vec<u32>,
}

impl Talk {
    async fn new() -> Self {
        let world = World::new(Seed::Company).await;
        let (key, rows) = plant_card(&world, "colleague", &["member", "owner"]).await;
        let reply = |author, words| json!({ "Author": author, "Kind": "reply", "CardKey": key, "Message": words });
        let thanks = json!({ "Author": "staff", "Kind": "thanks", "CardKey": key });
        let responses = [reply("staff", "At last"), reply("member", "Thank you"), thanks];
        let responses = world.tenant.plant(lists::RESPONSES, &responses).unwrap();
        Self { world, key, rows, responses: responses.into_iter().map(|id| id as u32).collect() }
    }

    fn report(&self, reporter: &str, response: usize, row: i64) {
        let report = json!({ "Author": reporter, "KudosId": row, "CardKey": self.key, "ResponseId": self.responses[response] });
        self.world.tenant.plant(lists::REPORTS, &[report]).unwrap();
    }

    async fn queue(&self) -> Queue {
        Queue::load(&self.world.site("owner")).await.unwrap()
    }

    async fn remove_first(&self) -> bool {
        let (site, doubts) = (self.world.site("owner"), Doubts::default());
        self.queue().await.close(&site, 0, Decision::Remove, &|_| (), &doubts).await.is_ok()
    }

    /// How many of the card's rows are left, and which responses.
    fn left(&self) -> (usize, Vec<u32>) {
        let left = |from: &str| {
            ids(&self.world, &format!("SELECT Id FROM {from} = '{}' ORDER BY Id", self.key))
        };
        (left("KudosWall WHERE GroupKey").len(), left("KudosWallResponses WHERE CardKey"))
    }
}

fn words(case: &Case) -> (Option<&str>, &str, usize) {
    let Reported::Card(card) = &case.reported else { panic!("{case:?}") };
    (case.reply.as_ref().map(|reply| &*reply.message), &card.first().message, case.report_count())
}

#[tokio::test]
async fn each_reported_reply_is_a_case_of_its_own_and_goes_alone() {
    let talk = Talk::new().await;
    // The first names a kudos that the reply is not on.
    talk.report("member", 0, 1);
    plant_report(&talk.world, "staff", talk.rows[0]);
    talk.report("colleague", 1, talk.rows[0]);
    talk.report("owner", 0, talk.rows[1]);
    let hidden = json!({ "Author": "member", "HideFromBoards": false, "HiddenCard": talk.key });
    talk.world.tenant.plant(lists::PREFERENCES, &[hidden]).unwrap();

    let mut stale = talk.queue().await;
    assert_eq!(
        stale.cases.iter().map(words).collect::<Vec<_>>(),
        [(Some("At last"), "Rude", 2), (None, "Rude", 1), (Some("Thank you"), "Rude", 1)]
    );
    talk.world.switch_on(&[FaultKind::LostReply]);
    assert!(talk.remove_first().await);
    assert_eq!(talk.left(), (2, talk.responses[1..].to_vec()));
    assert_eq!(talk.queue().await.open_cases(), 2);

    let site = talk.world.site("owner");
    stale.close(&site, 0, Decision::Dismiss, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(stale.cases[0].reply, None);
}

#[tokio::test]
async fn a_report_that_names_no_reply_removes_nothing() {
    let talk = Talk::new().await;
    talk.report("member", 2, talk.rows[0]);
    assert!(!talk.queue().await.cases[0].can_remove());
    assert!(talk.remove_first().await);
    assert_eq!(talk.left(), (2, talk.responses.clone()));
}

#[tokio::test]
async fn removing_a_card_takes_its_replies_wherever_it_stops() {
    for skip in 0..5 {
        let talk = Talk::new().await;
        plant_report(&talk.world, "staff", talk.rows[0]);
        let (url, fault) = (Some("/recycle".into()), Fault::new(FaultKind::ServerError));
        talk.world.tenant.add_fault(Fault { url, skip, times: Some(1), ..fault });
        assert!(!talk.remove_first().await);
        assert!(talk.remove_first().await);
        assert_eq!(talk.left(), (0, vec![talk.responses[2]]), "stopped at {skip}");
    }
}

#[tokio::test]
async fn a_person_s_replies_hidings_and_marks_are_exported_and_erased() {
    let talk = Talk::new().await;
    let (world, site) = (&talk.world, talk.world.site("owner"));
    talk.report("colleague", 0, talk.rows[0]);
    talk.report("colleague", 1, talk.rows[0]);
    let hidden = json!({ "Author": "member", "HideFromBoards": false, "HiddenCard": talk.key });
    world.tenant.plant(lists::PREFERENCES, &[hidden]).unwrap();
    world
        .tenant
        .plant("KudosWallMarks", &[json!({ "Author": "member", "MarkKey": "seen" })])
        .unwrap();

    let (marcus, mut found) = (world.store("member").viewer().await.unwrap().id, Vec::new());
    export(&site, marcus, &mut |records| found.extend_from_slice(records)).await.unwrap();
    let of = |kind| found.iter().filter(move |record| record.kind == kind);
    assert!(of(Kind::Reply).any(|reply| reply.text == "Thank you"));
    assert!(of(Kind::Reply).all(|reply| reply.text != "At last"));
    let others = [Kind::Report, Kind::HiddenKudos, Kind::Row("KudosWallMarks")];
    assert_eq!(others.map(|kind| of(kind).count()), [1; 3]);

    erase(&site, marcus, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!(talk.left(), (1, vec![talk.responses[0], talk.responses[2]]));
    let rows = |list| world.number(&format!("SELECT count(*) FROM {list}"));
    assert_eq!([lists::PREFERENCES, "KudosWallMarks"].map(rows), [0, 0]);
    assert_eq!(
        talk.queue().await.cases.iter().map(words).collect::<Vec<_>>(),
        [(Some("At last"), "Rude", 1)]
    );

    // With its last recipient the card goes, and all that was said on it.
    let olivia = world.store("owner").viewer().await.unwrap().id;
    erase(&site, olivia, &|_| (), &Doubts::default()).await.unwrap();
    assert_eq!((talk.left(), rows(lists::REPORTS)), ((0, Vec::new()), 0));
}

#[tokio::test]
async fn the_replies_on_exported_kudos_come_once_and_name_their_rows() {
    let talk = Talk::new().await;
    let (rows, mut found) = (talk.rows.iter().map(|id| RowId(*id as u32)), Vec::new());
    records::read_replies(&talk.world.site("owner"), &rows.collect::<Vec<_>>(), &mut |records| {
        found.extend(records.iter().map(|reply| (reply.text.clone(), reply.other_cells.clone())));
    })
    .await
    .unwrap();
    let on = vec![("ID", format!("{}, {}", talk.rows[0], talk.rows[1]))];
    assert_eq!(found, [("Thank you".to_owned(), on.clone()), ("At last".to_owned(), on)]);
}
