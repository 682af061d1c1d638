use local_tenant::FaultKind;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Fixture, ITEMS, KUDOS, send};

const SETTINGS: &str = "web/lists/getbytitle('KudosWallSettings')/items(1)";

#[tokio::test]
async fn a_list_keeps_its_address_and_a_namesake_gets_another() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let id = owner.get(KUDOS).await.json["Id"].take();
    for title in ["First", "Second"] {
        owner.merge(KUDOS, json!({ "Title": title })).await.expect(204);
        owner
            .post("web/lists", json!({ "Title": "KudosWall", "BaseTemplate": 100 }))
            .await
            .expect(201);
    }
    let lists = owner.get("web/lists?$expand=RootFolder&$select=Title,RootFolder/Name").await;
    let names: Vec<_> =
        lists.column("RootFolder").iter().map(|folder| folder["Name"].clone()).collect();
    assert_eq!(
        [&names[0], &names[names.len() - 2], &names[names.len() - 1]],
        ["KudosWall", "KudosWall1", "KudosWall2"]
    );
    for path in [
        "web/GetList('/sites/kudos/Lists/KudosWall')".to_owned(),
        format!("web/lists(guid'{}')", id.as_str().unwrap()),
    ] {
        assert_eq!(owner.get(&path).await.expect(200)["Title"], "First");
    }
    let missing = owner.get("web/GetList('/sites/kudos/Lists/First')/items").await;
    missing.expect_error(404, "-2147024894, System.IO.FileNotFoundException");
}

#[tokio::test]
async fn a_lists_etag_follows_only_its_columns() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let first = owner.get(KUDOS).await;
    assert_eq!(first.headers["cache-control"], "private, max-age=0");
    let again =
        || send(owner.request(Method::GET, KUDOS).header("If-None-Match", &first.headers["etag"]));
    owner.merge(KUDOS, json!({ "WriteSecurity": 1 })).await.expect(204);
    owner.call(&format!("{KUDOS}/resetroleinheritance")).await.expect(200);
    again().await.expect(304);
    let column = json!({ "Title": "Extra", "FieldTypeKind": 2 });
    owner.post(&format!("{KUDOS}/fields"), column).await.expect(201);
    again().await.expect(200);
}

#[tokio::test]
async fn changing_rich_text_needs_the_columns_own_type() {
    let fixture = Fixture::company().await;
    let (owner, field) = (fixture.user("owner"), format!("{KUDOS}/fields/getbytitle('Message')"));
    owner.merge(&field, json!({ "RichText": true })).await.expect_error(400, "'RichText'");
    let typed = |name| json!({ "@odata.type": name, "RichText": true });
    owner.merge(&field, typed("#SP.Field")).await.expect(400);
    owner.merge(&field, typed("#SP.FieldMultiLineText")).await.expect(204);
    assert_eq!(owner.get(&field).await.json["RichText"], true);

    let verbose = json!({ "__metadata": { "type": "SP.FieldMultiLineText" }, "RichText": false });
    let request = owner.write_in_odata_3(&field).await.header("X-HTTP-Method", "MERGE");
    send(request.header("Content-Type", "application/json;odata=verbose").json(&verbose))
        .await
        .expect(204);
}

#[tokio::test]
async fn recycling_a_row_that_is_gone_or_hidden_is_a_bad_request() {
    const REPORTS: &str = "web/lists/getbytitle('KudosWallReports')/items";
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let gone = staff.add("a").await;
    staff.delete(&gone).await.expect(200);
    fixture.user("colleague").post(REPORTS, json!({})).await.expect(201);
    for item in [gone, format!("{REPORTS}(1)")] {
        let answer = staff.call(&format!("{item}/recycle")).await;
        answer.expect_error(400, "-2147024809, System.ArgumentException");
        staff.get(&item).await.expect(404);
    }
}

#[tokio::test]
async fn versions_come_newest_first_where_a_list_keeps_them() {
    let fixture = Fixture::company().await;
    let [owner, staff] = ["owner", "staff"].map(|role| fixture.user(role));
    let original = staff.get(SETTINGS).await.json["Settings"].take();
    owner.merge(SETTINGS, json!({ "Settings": "second" })).await.expect(204);
    fixture.tenant.amend("KudosWallSettings", 1, &json!({ "Settings": "third" })).unwrap();
    let versions = staff.get(&format!("{SETTINGS}/versions")).await;
    assert_eq!(versions.column("Settings"), [json!("third"), json!("second"), original]);
    assert_eq!(versions.column("VersionId"), [1536, 1024, 512]);
    assert_eq!(versions.column("IsCurrentVersion"), [true, false, false]);
    assert_eq!(versions.column("Editor")[1]["LookupValue"], "Olivia Hartley");
    let labels = staff.get(&format!("{SETTINGS}/versions?$select=VersionLabel&$top=2")).await;
    assert_eq!(labels.column("VersionLabel"), ["3.0", "2.0"]);
    assert_eq!(labels.column("Settings"), [Value::Null, Value::Null]);

    let kudos = staff.add("a").await;
    owner.merge(&kudos, json!({ "Message": "changed" })).await.expect(204);
    assert_eq!(staff.get(&format!("{kudos}/versions")).await.column("Message"), ["changed"]);
    staff.delete(&kudos).await.expect(200);
    staff.get(&format!("{kudos}/versions")).await.expect(404);
}

#[tokio::test]
async fn dates_can_come_with_an_offset() {
    let fixture = Fixture::company().await;
    let id =
        fixture.tenant.plant("KudosWall", &[json!({ "Created": "2026-01-01T03:30:00Z" })]).unwrap()
            [0];
    fixture.switch_on(FaultKind::DateOffsets);
    for path in [format!("{ITEMS}?$filter=Id eq {id}"), format!("{ITEMS}({id})/versions")] {
        assert_eq!(
            fixture.user("staff").get(&path).await.column("Created"),
            ["2025-12-31T19:30:00-08:00"]
        );
    }
}
