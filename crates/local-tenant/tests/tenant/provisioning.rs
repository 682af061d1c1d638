use local_tenant::Seed;
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, User};

const LIST: &str = "web/lists/getbytitle('Notes')";

async fn create_list(owner: User<'_>) -> Answer {
    owner.post("web/lists", json!({ "Title": "Notes", "BaseTemplate": 100 })).await
}

async fn add_field(owner: User<'_>, xml: &str, options: u8) -> Answer {
    let body = json!({ "parameters": { "SchemaXml": xml, "Options": options } });
    owner.post(&format!("{LIST}/fields/CreateFieldAsXml"), body).await
}

#[tokio::test]
async fn a_list_is_created_once_and_shows_some_settings_only_on_request() {
    let fixture = Fixture::new(Seed::Empty).await;
    let owner = fixture.user("owner");
    assert_eq!(owner.get("web/lists").await.column("Title"), Vec::<Value>::new());
    let id = create_list(owner).await.expect(201)["Id"].as_str().unwrap().to_owned();
    create_list(owner).await.expect_error(500, "already exists");
    owner.merge(LIST, json!({ "NoCrawl": true, "WriteSecurity": 2 })).await.expect(204);
    owner.merge(LIST, json!({ "WriteSecurity": 3 })).await.expect(400);

    let list = owner.get(&format!("web/lists(guid'{id}')")).await.json;
    assert_eq!((&list["NoCrawl"], list.get("WriteSecurity")), (&json!(true), None));
    assert_eq!(
        owner
            .get("web/lists?$filter=Title eq 'notes'&$select=WriteSecurity")
            .await
            .column("WriteSecurity"),
        [2]
    );
    owner.delete(LIST).await.expect(200);
    owner.get(LIST).await.expect(404);
}

#[tokio::test]
async fn a_column_is_named_by_its_hint_and_never_replaces_another() {
    let fixture = Fixture::new(Seed::Empty).await;
    let owner = fixture.user("owner");
    create_list(owner).await;
    let xml = r#"<Field Type="Text" Name="SendKey" DisplayName="Send key"/>"#;
    for (options, name) in [(0, "Send_x0020_key"), (8, "SendKey"), (8, "SendKey0")] {
        assert_eq!(add_field(owner, xml, options).await.expect(200)["InternalName"], name);
    }
    owner.delete(&format!("{LIST}/fields/getbyinternalnameortitle('SendKey0')")).await.expect(200);
    owner
        .get(&format!("{LIST}/fields/getbyinternalnameortitle('SendKey0')"))
        .await
        .expect_error(400, "does not exist");
    add_field(owner, "<Field Type=", 8).await.expect(400);
    add_field(owner, r#"<Field Type="Calculated" Name="A"/>"#, 8)
        .await
        .expect_error(501, "Calculated");
}

#[tokio::test]
async fn columns_keep_their_rules() {
    let fixture = Fixture::new(Seed::Empty).await;
    let (owner, items) = (fixture.user("owner"), format!("{LIST}/items"));
    let title = format!("{LIST}/fields/getbytitle('Title')");
    create_list(owner).await;
    add_field(owner, r#"<Field Type="Note" Name="A" Indexed="TRUE"/>"#, 8)
        .await
        .expect_error(500, "cannot be indexed");
    add_field(owner, r#"<Field Type="Note" Name="Rich" RichText="TRUE"/>"#, 8).await.expect(200);
    add_field(owner, r#"<Field Type="Boolean" Name="Done"><Default>0</Default></Field>"#, 8)
        .await
        .expect(200);

    owner.post(&items, json!({})).await.expect_error(400, "required field 'Title'");
    let added = owner.post(&items, json!({ "Title": "a", "Rich": "Re: x" })).await;
    assert_eq!(added.expect(201)["Done"], false);
    assert!(added.text.contains("Re&#58; x"), "{}", added.text);

    owner.post(&items, json!({ "Title": "A" })).await.expect(201);
    owner
        .merge(&title, json!({ "EnforceUniqueValues": true }))
        .await
        .expect_error(500, "must be indexed");
    owner
        .merge(&title, json!({ "Indexed": true, "EnforceUniqueValues": true }))
        .await
        .expect_error(500, "duplicate");
    owner.merge(&title, json!({ "Required": false })).await.expect(204);
    owner.post(&items, json!({})).await.expect(201);
}

#[tokio::test]
async fn a_list_has_at_most_twenty_indexes() {
    let fixture = Fixture::new(Seed::Empty).await;
    let owner = fixture.user("owner");
    create_list(owner).await;
    for number in 1..=21 {
        let added = owner
            .post(
                &format!("{LIST}/fields"),
                json!({ "Title": "Key", "FieldTypeKind": 2, "Indexed": true }),
            )
            .await;
        added.expect(if number <= 20 { 201 } else { 500 });
    }
}

#[tokio::test]
async fn a_grant_on_a_list_opens_it_to_that_group_alone() {
    let fixture = Fixture::new(Seed::Empty).await;
    let [owner, staff, colleague] =
        ["owner", "staff", "colleague"].map(|role| fixture.user(role).on("/sites/people"));
    create_list(owner).await;
    owner.get("web/roledefinitions/getbyname('Adder')").await.expect_error(500, "cannot be found");
    let level =
        json!({ "Name": "Adder", "BasePermissions": { "High": "176", "Low": "138612835" } });
    let role = owner.post("web/roledefinitions", level.clone()).await.expect(201)["Id"].clone();
    owner.post("web/roledefinitions", level).await.expect_error(500, "already in use");
    let group = owner
        .post("web/ensureuser", json!({ "logonName": "Client Services Team" }))
        .await
        .expect(200)["Id"]
        .clone();

    let binding = format!("roleassignment(principalid={group},roledefid={role})");
    let grant = format!("{LIST}/roleassignments/add{binding}");
    owner.call(&grant).await.expect_error(500, "inherits permissions");
    owner
        .call(&format!(
            "{LIST}/breakroleinheritance(copyRoleAssignments=false,clearSubscopes=true)"
        ))
        .await
        .expect(200);
    owner.call(&grant).await.expect(200);
    assert_eq!(owner.get(&format!("{LIST}/HasUniqueRoleAssignments")).await.json["value"], true);

    let assignments =
        owner.get(&format!("{LIST}/roleassignments?$expand=Member,RoleDefinitionBindings")).await;
    let describe = |(member, roles): (Value, Value)| json!([member["Title"], roles[0]["Name"]]);
    let held: Value = assignments
        .column("Member")
        .into_iter()
        .zip(assignments.column("RoleDefinitionBindings"))
        .map(describe)
        .collect();
    assert_eq!(
        held,
        json!([["Olivia Hartley", "Full Control"], ["Client Services Team", "Adder"]])
    );

    let items = format!("{LIST}/items");
    colleague.post(&items, json!({ "Title": "a" })).await.expect(201);
    staff.get(&items).await.expect(403);
    owner.call(&format!("{LIST}/roleassignments/remove{binding}")).await.expect(200);
    colleague.get(&items).await.expect(403);
}

#[tokio::test]
async fn copying_permissions_keeps_the_sites_groups() {
    let fixture = Fixture::new(Seed::Empty).await;
    let owner = fixture.user("owner");
    create_list(owner).await;
    owner.call(&format!("{LIST}/breakroleinheritance(true,false)")).await.expect(200);
    let groups = owner.get("web/sitegroups").await;
    assert_eq!(groups.column("Title"), ["Kudos Owners", "Kudos Visitors", "Kudos Members"]);
    assert_eq!(
        owner.get(&format!("{LIST}/roleassignments")).await.column("PrincipalId"),
        groups.column("Id")
    );
    assert_eq!(
        fixture.user("staff").get("web/associatedownergroup/users").await.column("Title"),
        ["Olivia Hartley"]
    );
}
