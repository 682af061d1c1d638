use serde_json::{Value, json};

use crate::support::{Answer, Fixture, ITEMS, KUDOS, User, column, count};

const ALAN: &str = r#"[{"Key":"i:0#.f|membership|alan.partridge@fernhill.example"}]"#;
const LEAVER: &str = r#"[{"Key":"i:0#.f|membership|victor.lang@fernhill.example"}]"#;
const OLD: &str = "2019-07-01 09:30:00";

fn form(values: &[(&str, &str)], mut options: Value) -> Value {
    options["formValues"] = values
        .iter()
        .map(|(name, value)| json!({ "FieldName": name, "FieldValue": value }))
        .collect();
    options
}

async fn add(user: User<'_>, values: &[(&str, &str)]) -> Answer {
    let folder = json!({ "FolderPath": { "DecodedUrl": "/sites/kudos/Lists/KudosWall" }, "UnderlyingObjectType": 0 });
    let options = json!({ "listItemCreateInfo": folder, "bNewDocumentUpdate": true });
    user.post(&format!("{KUDOS}/AddValidateUpdateItemUsingPath"), form(values, options)).await
}

async fn update(user: User<'_>, item: &str, values: &[(&str, &str)], options: Value) -> Answer {
    user.post(&format!("{item}/ValidateUpdateListItem"), form(values, options)).await
}

fn refused_fields(answer: &Answer) -> Vec<Value> {
    let fields = answer.column("FieldName").into_iter().zip(answer.column("HasException"));
    fields.filter(|(_, is_refused)| *is_refused == true).map(|(name, _)| name).collect()
}

/// The item's author, and whether it is dated 2019.
async fn origin(user: User<'_>, item: &str) -> (Value, bool) {
    let mut row =
        user.get(&format!("{item}?$select=Created,Author/Title&$expand=Author")).await.json;
    (row["Author"]["Title"].take(), row["Created"].as_str().unwrap().starts_with("2019"))
}

#[tokio::test]
async fn only_an_owners_quiet_update_sets_the_author_and_the_date() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let history = [("Created", OLD), ("Author", ALAN), ("Editor", ALAN)];
    let added =
        add(owner, &[&history[..], &[("Recipient", ALAN), ("Message", "Thanks")]].concat()).await;
    assert!(refused_fields(&added).is_empty());
    assert_eq!(added.column("FieldName").last().unwrap(), "Id");
    let item = format!("{ITEMS}({})", added.column("FieldValue").last().unwrap().as_str().unwrap());
    let stored =
        owner.get(&format!("{item}?$select=Message,Recipient/Title&$expand=Recipient")).await.json;
    assert_eq!([&stored["Message"], &stored["Recipient"]["Title"]], ["Thanks", "Alan Partridge"]);
    assert_eq!(origin(owner, &item).await, (json!("Olivia Hartley"), false));

    for (values, is_quiet, author, is_redated) in [
        (&history[..], false, "Olivia Hartley", false),
        (&history[..2], true, "Olivia Hartley", true),
        (&history[..], true, "Alan Partridge", true),
    ] {
        let answer = update(owner, &item, values, json!({ "bNewDocumentUpdate": is_quiet })).await;
        assert!(refused_fields(&answer).is_empty());
        assert_eq!(origin(owner, &item).await, (json!(author), is_redated));
    }
    owner.merge(&item, json!({ "GiverKey": "7" })).await.expect(204);
    assert_eq!(origin(owner, &item).await, (json!("Alan Partridge"), true));
    let logged = "SELECT kind FROM change_log ORDER BY number DESC LIMIT 5";
    assert_eq!(column::<i64>(&fixture.tenant, logged), [2, 15, 15, 2, 1]);
}

#[tokio::test]
async fn anyone_elses_author_and_date_are_silently_ignored() {
    let fixture = Fixture::company().await;
    let (staff, member) = (fixture.user("staff"), fixture.user("member"));
    let history = [("Created", OLD), ("Author", ALAN), ("Editor", ALAN)];
    let quietly = || json!({ "bNewDocumentUpdate": true });
    let item = format!("{ITEMS}({})", add(staff, &history).await.column("ItemId")[0]);
    assert_eq!(origin(staff, &item).await, (json!("Maya Lindqvist"), false));
    update(staff, &item, &history, quietly()).await.expect(403);

    fixture.tenant.create_list("Ideas", &[]).unwrap();
    fixture.tenant.plant("Ideas", &[json!({ "Author": "member" })]).unwrap();
    let idea = "web/lists/getbytitle('Ideas')/items(1)";
    assert!(refused_fields(&update(member, idea, &history, quietly()).await).is_empty());
    assert_eq!(origin(member, idea).await, (json!("Marcus Reid"), false));
}

#[tokio::test]
async fn dates_are_in_the_sites_zone_unless_they_are_said_to_be_in_utc() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let item = owner.add("dated").await;
    for (sent, in_utc, stored) in [
        (OLD, false, Some("2019-07-01T16:30:00Z")),
        ("2019-01-01 20:00:00", false, Some("2019-01-02T04:00:00Z")),
        (OLD, true, Some("2019-07-01T09:30:00Z")),
        ("2019-07-02T09:30:00Z", true, Some("2019-07-02T09:30:00Z")),
        ("2019-07-02T09:30:00Z", false, None),
        ("2019-02-30 09:30:00", false, None),
        ("1899-12-31 09:30:00", true, None),
    ] {
        let options = json!({ "bNewDocumentUpdate": true, "datesInUTC": in_utc });
        let refused = refused_fields(&update(owner, &item, &[("Created", sent)], options).await);
        assert_eq!(refused.is_empty(), stored.is_some(), "{sent}");
        if let Some(stored) = stored {
            assert_eq!(owner.get(&item).await.json["Created"], stored);
        }
    }
}

#[tokio::test]
async fn a_bad_value_answers_200_and_stores_nothing() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    owner.add("taken").await;
    let item = owner.add("mine").await;
    for bad in [
        ("Recipient", LEAVER),
        ("Author", LEAVER),
        ("Recipient", "alan.partridge@fernhill.example"),
        ("SendKey", "TAKEN"),
        ("ValueKey", &"x".repeat(256)),
    ] {
        let values = [("Message", "Lost"), bad];
        let added = add(owner, &values).await;
        assert_eq!(refused_fields(&added), [bad.0]);
        assert_eq!(added.column("ErrorCode"), [0, -2_146_232_832, 0]);
        assert_eq!(added.column("FieldValue")[2], "0");
        assert_eq!(refused_fields(&update(owner, &item, &values, json!({})).await), [bad.0]);
    }
    assert_eq!(count(&fixture.tenant, "KudosWall WHERE Message = 'Lost'"), 0);
    assert!(
        refused_fields(&update(owner, &item, &[("SendKey", "mine")], json!({})).await).is_empty()
    );
    add(owner, &[("RecipientId", "7")]).await.expect_error(400, "'RecipientId' does not exist");
}

#[tokio::test]
async fn a_new_item_needs_its_required_values_and_the_lists_own_folder() {
    let fixture = Fixture::company().await;
    let add_team = async |folder: &str, values: &[(&str, &str)]| {
        let options = json!({ "listItemCreateInfo": { "FolderPath": { "DecodedUrl": folder } } });
        let path = "web/lists/getbytitle('KudosWallDepartments')/AddValidateUpdateItemUsingPath";
        fixture.user("owner").post(path, form(values, options)).await
    };
    let folder = format!("{}/sites/kudos/Lists/KudosWallDepartments", fixture.server.origin());
    let bad = add_team(&folder, &[("Retired", "maybe"), ("Headcount", "many")]).await;
    assert_eq!(refused_fields(&bad), ["Retired", "Headcount", "Title"]);
    let good = [("Title", "Post room"), ("Retired", "1"), ("Headcount", "12")];
    add_team("/sites/kudos/Lists/Other", &good).await.expect(404);
    add_team(&folder, &good).await.expect(200);
    assert_eq!(
        count(&fixture.tenant, "KudosWallDepartments WHERE Retired = 1 AND Headcount = 12"),
        1
    );
}
