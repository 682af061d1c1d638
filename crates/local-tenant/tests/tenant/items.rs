use serde_json::json;

use crate::support::{Fixture, ITEMS, column, count, send};

#[tokio::test]
async fn an_item_comes_back_as_written_with_its_people() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let (message, alan) = ("Re: \"50%\" & <b>it's</b>\n🎉", fixture.user("colleague").id().await);
    let added =
        staff.post(ITEMS, json!({ "RecipientId": alan, "Message": message, "TeamKey": "" })).await;
    assert_eq!(added.expect(201)["AuthorId"], staff.id().await);

    let query = "$select=Message,TeamKey,Author/Title,Author/Department,Recipient/EMail&$expand=Author,Recipient";
    let item = staff.get(&format!("{ITEMS}({})?{query}", added.json["Id"])).await.json;
    assert_eq!(item["Message"], message);
    assert_eq!(item.get("TeamKey"), Some(&json!(null)));
    assert_eq!(item["Author"]["Title"], "Maya Lindqvist");
    assert_eq!(item["Author"]["Department"], "Engineering");
    assert_eq!(item["Recipient"]["EMail"], "alan.partridge@fernhill.example");
    assert_eq!(item.get("Created"), None);
}

#[tokio::test]
async fn an_empty_person_is_left_out_and_a_leaver_keeps_their_name() {
    let fixture = Fixture::company().await;
    let row =
        json!({ "Author": "victor.lang@fernhill.example", "Created": "2020-01-01T00:30:00+01:00" });
    let id = fixture.tenant.plant("KudosWall", &[row]).unwrap()[0];
    let query = "$select=Created,Author/Title,Recipient/Title&$expand=Author,Recipient";
    let item = fixture.user("staff").get(&format!("{ITEMS}({id})?{query}")).await.json;
    assert_eq!(item["Author"]["Title"], "Victor Lang");
    assert_eq!(item["Created"], "2019-12-31T23:30:00Z");
    assert_eq!(item.get("Recipient"), None);
}

#[tokio::test]
async fn pages_cover_every_item_once_in_each_order() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    assert_eq!(
        staff.get(&format!("{ITEMS}?$skip=7")).await.column("Id"),
        column::<i64>(&fixture.tenant, "SELECT Id FROM KudosWall ORDER BY Id LIMIT 100")
    );
    for order in ["Id", "Id desc", "Created desc", "TeamKey", "RecipientId desc", "Title"] {
        let expected: Vec<i64> =
            column(&fixture.tenant, &format!("SELECT Id FROM KudosWall ORDER BY {order}, Id"));
        assert_eq!(
            staff.scan(&format!("{ITEMS}?$select=Id&$top=25&$orderby={order}")).await,
            expected,
            "{order}"
        );
    }
}

#[tokio::test]
async fn changes_between_pages_neither_double_nor_hide_items() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let ids: Vec<i64> = column(&fixture.tenant, "SELECT Id FROM KudosWall ORDER BY Id DESC");
    let first = staff.get(&format!("{ITEMS}?$top=10&$orderby=Id desc")).await;
    fixture.tenant.remove("KudosWall", ids[9]).unwrap();
    staff.add("new").await;
    assert_eq!(staff.scan(first.json["@odata.nextLink"].as_str().unwrap()).await, ids[10..]);
}

#[tokio::test]
async fn filters_ignore_case_and_keep_text_literal() {
    let fixture = Fixture::company().await;
    let rows = ["a.1.x", "A.12.x", "a_1.x", "o'k"]
        .map(|key| json!({ "SendKey": key, "Created": "2001-01-01T00:00:00Z" }));
    let ids = fixture.tenant.plant("KudosWall", &rows).unwrap();
    for (filter, expected) in [
        ("startswith(SendKey,'a.1')", &ids[..2]),
        ("startswith(SendKey,'a.1.')", &ids[..1]),
        ("startswith(SendKey,'a_')", &ids[2..3]),
        ("SendKey eq 'O''K' or SendKey eq 'a_1.x'", &ids[2..]),
        ("substringof('12.X',SendKey) and GroupKey eq null", &ids[1..2]),
        ("(Created lt datetime'2002-01-01T00:00:00Z') and SendKey ne 'o''k'", &ids[..3]),
    ] {
        assert_eq!(
            fixture.user("staff").scan(&format!("{ITEMS}?$filter={filter}")).await,
            expected,
            "{filter}"
        );
    }
}

#[tokio::test]
async fn bad_queries_are_refused() {
    let fixture = Fixture::company().await;
    for (query, words) in [
        ("$select=Giver", "'Giver' does not exist"),
        ("$select=message", "'message' does not exist"),
        ("$select=Author/Title", "$expand"),
        ("$expand=Author", "$select"),
        ("$select=Author/Email&$expand=Author", "'Author/Email' is not valid"),
        ("$filter=Giver eq 1", "'Giver' does not exist"),
        ("$filter=Message eq 'x'", "'Note'"),
        ("$filter=endswith(SendKey,'x')", "not valid"),
        ("$filter=Id add 1 eq 2", "not valid"),
        ("$filter=SendKey eq 'o'k'", "not valid"),
        ("$filter=SendKey eq 1", "cannot be compared"),
        ("$top=-1", "not valid"),
        ("$skiptoken=7", "not valid"),
        (&format!("$filter=SendKey eq '{}'", "x".repeat(1500)), "length of the URL"),
    ] {
        fixture.user("staff").get(&format!("{ITEMS}?{query}")).await.expect_error(400, words);
    }
}

#[tokio::test]
async fn bad_values_write_nothing() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    for (body, status, words) in [
        (json!({ "Giver": 1 }), 400, "'Giver' does not exist"),
        (json!({ "Recipient": 7 }), 400, "'Recipient' does not exist"),
        (json!({ "RecipientId": "7" }), 400, "Cannot convert"),
        (json!({ "ValueKey": 7 }), 400, "Cannot convert"),
        (json!({ "RecipientId": 9999 }), 500, "could not be found"),
        (json!({ "ValueKey": "🎉".repeat(128) }), 500, "-2130575336"),
        (json!({ "__metadata": { "type": "SP.Data.KudosWallListItem" } }), 400, "__metadata"),
    ] {
        staff.post(ITEMS, body).await.expect_error(status, words);
    }
    assert_eq!(count(&fixture.tenant, "KudosWall"), 150);
    staff.post(ITEMS, json!({ "ValueKey": "é".repeat(255) })).await.expect(201);
}

#[tokio::test]
async fn of_two_simultaneous_creates_with_one_key_one_lands() {
    let fixture = Fixture::company().await;
    let add = |key| fixture.user("staff").post(ITEMS, json!({ "SendKey": key }));
    let mut answers: [_; 2] = tokio::join!(add("1.2.x"), add("1.2.X")).into();
    answers.sort_by_key(|answer| answer.status);
    answers[0].expect(201);
    answers[1]
        .expect_error(500, "-2130575169, Microsoft.SharePoint.SPDuplicateValuesFoundException");
}

#[tokio::test]
async fn a_stale_etag_is_refused() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let item = owner.add("a").await;
    for (etag, status) in [("\"1\"", 204), ("\"1\"", 412), ("*", 204)] {
        send(
            owner
                .write("MERGE", &item)
                .await
                .header("If-Match", etag)
                .json(&json!({ "Title": "b" })),
        )
        .await
        .expect(status);
    }
    send(owner.write("DELETE", &item).await.header("If-Match", "\"2\"")).await.expect(412);
    assert_eq!(owner.get(&item).await.json["@odata.etag"], "\"3\"");
}

#[tokio::test]
async fn a_recycled_item_frees_its_key_but_not_its_id() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let item = staff.add("a").await;
    let recycled = staff.call(&format!("{item}/recycle()")).await;
    assert_eq!(
        recycled.expect(200)["value"],
        column::<String>(&fixture.tenant, "SELECT id FROM recycle_bin")[0]
    );
    staff.get(&item).await.expect_error(404, "-2130575338");
    assert_ne!(staff.add("a").await, item);
}

#[tokio::test]
async fn a_batch_can_partly_fail() {
    let fixture = Fixture::company().await;
    let url = format!("{}/sites/kudos/_api/{ITEMS}", fixture.server.origin());
    let part = |(id, key): (usize, &&str)| {
        format!(
            "--set\r\nContent-ID: {id}\r\nContent-Type: application/http\r\n\r\nPOST {url} HTTP/1.1\r\nAccept: application/json\r\nContent-Type: application/json\r\n\r\n{}\r\n",
            json!({ "SendKey": key })
        )
    };
    let send_batch = async |keys: &[&str]| {
        let parts: String = keys.iter().enumerate().map(part).collect();
        let body = format!(
            "--all\r\nContent-Type: multipart/mixed; boundary=\"set\"\r\n\r\n{parts}--set--\r\n--all--\r\n"
        );
        send(
            fixture
                .user("staff")
                .write("POST", "$batch")
                .await
                .header("Content-Type", "multipart/mixed; boundary=all")
                .body(body),
        )
        .await
    };
    let answer = send_batch(&["a", "a", "b"]).await;
    let statuses: Vec<_> =
        answer.text.lines().filter_map(|line| line.strip_prefix("HTTP/1.1 ")?.get(..3)).collect();
    assert_eq!((answer.status, statuses), (200, vec!["201", "500", "201"]));
    send_batch(&["c"; 101]).await.expect_error(400, "at most 100");
    assert_eq!(count(&fixture.tenant, "KudosWall"), 152);
}
