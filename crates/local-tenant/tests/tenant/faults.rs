use std::time::Duration;

use local_tenant::{Fault, FaultKind};
use reqwest::Method;
use serde_json::json;

use crate::support::{Fixture, ITEMS, count, send};

#[tokio::test]
async fn a_fault_strikes_both_services_as_often_as_asked() {
    let fixture = Fixture::company().await;
    for (kind, status) in
        [(FaultKind::Throttle, 429), (FaultKind::Forbidden, 403), (FaultKind::ServerError, 500)]
    {
        fixture.tenant.add_fault(Fault {
            times: Some(2),
            retry_after: Some(7),
            ..Fault::new(kind)
        });
        for answer in [
            fixture.user("staff").post(ITEMS, json!({})).await,
            fixture.graph("staff", "/v1.0/me").await,
        ] {
            answer.expect(status);
            assert_eq!(
                answer.headers.get("retry-after").is_some_and(|seconds| seconds == "7"),
                status == 429
            );
        }
        fixture.graph("staff", "/v1.0/me").await.expect(200);
    }
    assert_eq!(count(&fixture.tenant, "KudosWall"), 150);
}

#[tokio::test]
async fn a_fault_can_be_narrowed_to_one_request() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture.tenant.add_fault(Fault {
        method: Some("post".into()),
        url: Some("'kudoswall')/items".into()),
        body: Some("wanted".into()),
        skip: 1,
        times: Some(1),
        ..Fault::new(FaultKind::ServerError)
    });
    staff
        .post("web/lists/getbytitle('KudosWallReports')/items", json!({ "Title": "wanted" }))
        .await
        .expect(201);
    for (title, status) in
        [("other", 201), ("wanted", 201), ("other", 201), ("wanted", 500), ("wanted", 201)]
    {
        staff.post(ITEMS, json!({ "Title": title })).await.expect(status);
    }
}

#[tokio::test]
async fn a_lost_reply_leaves_the_write_in_place() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture.tenant.add_fault(Fault::new(FaultKind::LostReply));
    staff
        .post("web/ensureuser", json!({ "logonName": "bo.nilsen@fernhill.example" }))
        .await
        .expect(200);
    let response =
        staff.write("POST", ITEMS).await.json(&json!({ "SendKey": "lost" })).send().await.unwrap();
    assert_eq!(response.status(), 504);
    assert!(response.text().await.is_err());
    assert_eq!(staff.scan(&format!("{ITEMS}?$filter=SendKey eq 'lost'")).await.len(), 1);
}

#[tokio::test]
async fn latency_holds_back_only_the_answers_that_it_matches() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture.tenant.add_fault(Fault {
        url: Some("/items".into()),
        milliseconds: Some(3_600_000),
        ..Fault::new(FaultKind::Latency)
    });
    let others = async {
        while fixture.tenant.requests().is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        staff.get("web").await
    };
    tokio::select! {
        _ = staff.get(ITEMS) => panic!("the answer was not held back"),
        other = others => assert_eq!(other.status, 200),
    }
}

#[tokio::test]
async fn missing_consent_and_missing_lists_each_spare_the_rest() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let token = || send(fixture.request(Method::GET, "/_tenant/token").bearer_auth("staff"));
    fixture.tenant.add_fault(Fault::new(FaultKind::NoGraphConsent));
    fixture.graph("staff", "/v1.0/me").await.expect(403);
    token().await.expect_error(400, "AADSTS65001");
    staff.get(ITEMS).await.expect(200);

    fixture.tenant.clear_faults();
    fixture.tenant.add_fault(Fault::new(FaultKind::NoLists));
    staff.get(ITEMS).await.expect_error(404, "List 'KudosWall' does not exist");
    staff.get("web/currentuser").await.expect(200);
    let token = token().await.json["token"].take();
    let me = fixture.graph(token.as_str().unwrap(), "/v1.0/me").await;
    assert_eq!(me.expect(200)["displayName"], "Maya Lindqvist");
}

#[tokio::test]
async fn the_throttle_page_takes_the_place_of_sharepoints_work() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    for (kind, status) in [(FaultKind::ThrottlePage, 200), (FaultKind::ThrottlePage406, 406)] {
        fixture.tenant.clear_faults();
        fixture.switch_on(kind);
        for request in
            [staff.request(Method::GET, ITEMS), staff.write("POST", ITEMS).await.json(&json!({}))]
        {
            let response = request.send().await.unwrap();
            assert_eq!(response.status(), status);
            assert_eq!(response.url().path(), "/_layouts/15/Throttle.htm");
            assert!(response.text().await.unwrap().starts_with("<!DOCTYPE html>"));
        }
        assert_eq!(fixture.graph("staff", "/v1.0/me").await.json["givenName"], "Maya");
    }
    assert_eq!(count(&fixture.tenant, "KudosWall"), 150);
}

#[tokio::test]
async fn every_counts_requests_and_spares_a_repeat() {
    let fixture = Fixture::company().await;
    fixture.tenant.add_fault(Fault { every: Some(2), ..Fault::new(FaultKind::Throttle) });
    for (role, path, status) in [
        ("staff", "web", 200),
        ("staff", "site", 429),
        ("staff", "site", 200),
        ("staff", "site", 200),
        ("staff", "web", 200),
        ("owner", "site", 429),
    ] {
        fixture.user(role).get(path).await.expect(status);
    }
    let never = json!({ "kind": "throttle", "every": 0 });
    send(fixture.request(Method::POST, "/_tenant/faults").json(&never))
        .await
        .expect_error(422, "every");
}

#[tokio::test]
async fn an_expired_digest_fails_the_first_try_of_each_write() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture.tenant.add_fault(Fault { every: Some(1), ..Fault::new(FaultKind::ExpiredDigest) });
    staff.get(ITEMS).await.expect(200);
    for key in ["a", "b"] {
        let refused = staff.post(ITEMS, json!({ "SendKey": key })).await;
        refused.expect_error(403, "-2130575252, Microsoft.SharePoint.SPException");
        staff.add(key).await;
    }
}

#[tokio::test]
async fn a_write_with_no_reply_is_done() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture
        .tenant
        .add_fault(Fault { method: Some("POST".into()), ..Fault::new(FaultKind::NoReply) });
    let stored = format!("{ITEMS}?$filter=SendKey eq 'silent'");
    let read_back = async {
        while staff.scan(&stored).await.is_empty() {}
        staff.get("web").await
    };
    tokio::select! {
        _ = staff.post(ITEMS, json!({ "SendKey": "silent" })) => panic!("an answer came"),
        later = read_back => assert_eq!(later.status, 200),
    }
}

#[tokio::test]
async fn standing_conditions_hold_together_and_leave_room_for_a_failure() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    fixture.switch_on(FaultKind::DateOffsets);
    fixture.tenant.add_fault(Fault { times: Some(1), ..Fault::new(FaultKind::ServerError) });
    fixture.switch_on(FaultKind::TokenHangs);
    fixture.switch_on(FaultKind::ClosedRoot);
    staff.get(ITEMS).await.expect(500);
    assert!(staff.get(ITEMS).await.column("Created")[0].as_str().unwrap().ends_with("-08:00"));
    let token = send(fixture.request(Method::GET, "/_tenant/token").bearer_auth("staff")).await;
    assert_eq!(token.json, json!({ "hangs": true }));

    fixture.switch_on(FaultKind::NoLists);
    staff.get("web/GetList('/sites/kudos/Lists/KudosWall')").await.expect(404);
    staff.on("").get(ITEMS).await.expect(403);
}
