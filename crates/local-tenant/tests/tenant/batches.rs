use local_tenant::{Fault, FaultKind};
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, ITEMS, column, send};

/// Sends one change set, as the owner. A part is its method, its path and its body.
async fn batch(fixture: &Fixture, parts: &[(&str, String, Value)]) -> Answer {
    labelled_batch(fixture, parts, |place| format!("Content-ID: {place}\r\n")).await
}

/// `label` gives a further header for the part at each place.
async fn labelled_batch(
    fixture: &Fixture,
    parts: &[(&str, String, Value)],
    label: fn(usize) -> String,
) -> Answer {
    let api = format!("{}/sites/kudos/_api", fixture.server.origin());
    let part = |(place, (method, path, body)): (usize, &(&str, String, Value))| {
        let label = label(place);
        format!(
            "--set\r\n{label}Content-Type: application/http\r\n\r\n{method} {api}/{path} HTTP/1.1\r\n\
             Accept: application/json\r\nContent-Type: application/json\r\nIf-Match: *\r\n\r\n{body}\r\n"
        )
    };
    let parts: String = parts.iter().enumerate().map(part).collect();
    let body = format!(
        "--all\r\nContent-Type: multipart/mixed; boundary=set\r\n\r\n{parts}--set--\r\n--all--\r\n"
    );
    let request = fixture.user("owner").write("POST", "$batch").await;
    send(request.header("Content-Type", "multipart/mixed; boundary=all").body(body)).await
}

fn statuses(answer: &Answer) -> Vec<&str> {
    answer.expect(200);
    answer.text.lines().filter_map(|line| line.strip_prefix("HTTP/1.1 ")?.get(..3)).collect()
}

fn adding(key: &str) -> (&'static str, String, Value) {
    ("POST", ITEMS.to_owned(), json!({ "SendKey": key }))
}

#[tokio::test]
async fn a_change_set_merges_patches_and_recycles() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let [first, second, third] = [staff.add("a").await, staff.add("b").await, staff.add("c").await];
    let parts = [
        ("MERGE", first, json!({ "Title": "Merged" })),
        ("PATCH", second, json!({ "Title": "Patched" })),
        ("POST", format!("{third}/recycle()"), json!({})),
        ("MERGE", third, json!({ "Title": "Gone" })),
    ];
    assert_eq!(statuses(&batch(&fixture, &parts).await), ["204", "204", "200", "404"]);
    let titles = "SELECT Title FROM KudosWall WHERE length(SendKey) = 1 ORDER BY Id";
    assert_eq!(column::<String>(&fixture.tenant, titles), ["Merged", "Patched"]);
}

#[tokio::test]
async fn a_fault_can_strike_single_parts() {
    let fixture = Fixture::company().await;
    let once = |kind| Fault { in_batch: true, times: Some(1), ..Fault::new(kind) };
    fixture.tenant.add_fault(Fault { skip: 1, ..once(FaultKind::ServerError) });
    fixture.tenant.add_fault(Fault { body: Some("\"d\"".to_owned()), ..once(FaultKind::Throttle) });
    fixture.user("staff").add("z").await;

    let answer = batch(&fixture, &["a", "b", "c", "d"].map(adding)).await;
    assert_eq!(statuses(&answer), ["201", "500", "201", "429"]);
    assert!(answer.text.contains("RETRY-AFTER: 1"));
    let keys = "SELECT SendKey FROM KudosWall WHERE length(SendKey) = 1 ORDER BY Id";
    assert_eq!(column::<String>(&fixture.tenant, keys), ["z", "a", "c"]);
    let logged = fixture.tenant.requests().pop().unwrap();
    assert_eq!((logged.fault, logged.bytes), (Some(FaultKind::ServerError), answer.text.len()));

    fixture.switch_on(FaultKind::NoLists);
    assert_eq!(statuses(&batch(&fixture, &[adding("e")]).await), ["404"]);
}

#[tokio::test]
async fn a_batch_holds_a_mebibyte() {
    let fixture = Fixture::company().await;
    let long = ("POST", ITEMS.to_owned(), json!({ "Message": "x".repeat(60_000) }));
    batch(&fixture, &vec![long.clone(); 18]).await.expect_error(400, "1048576 bytes");
    assert_eq!(statuses(&batch(&fixture, &vec![long; 17]).await), ["201"; 17]);
}

#[tokio::test]
async fn in_odata_4_each_part_of_a_change_set_needs_its_own_id() {
    let (fixture, parts) = (Fixture::company().await, ["a", "b"].map(adding));
    for label in [|_| String::new(), |_| "Content-ID: 1\r\n".to_owned()] {
        labelled_batch(&fixture, &parts, label).await.expect_error(400, "Content-ID");
    }
    assert_eq!(statuses(&batch(&fixture, &parts).await), ["201"; 2]);
}
