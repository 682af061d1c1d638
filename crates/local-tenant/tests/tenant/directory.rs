use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Fixture, PICKER, send};

async fn search(fixture: &Fixture, user: &str, search: &str, prefer: &str) -> Answer {
    let search: String = form_urlencoded::byte_serialize(search.as_bytes()).collect();
    let request =
        fixture.request(Method::GET, &format!("/v1.0/users?$count=true&$search={search}"));
    send(request.bearer_auth(user).header("ConsistencyLevel", "eventual").header("Prefer", prefer))
        .await
}

#[tokio::test]
async fn both_directories_match_the_starts_of_words() {
    let fixture = Fixture::company().await;
    for (typed, expected) in [
        ("partr ALAN", &["Alan Partridge"][..]),
        ("artridge", &[]),
        ("smith", &["John Smith"; 3]),
        ("Smith, John", &[]),
        ("muller", &["Jürgen Müller"]),
        ("MÜLLER", &["Jürgen Müller"]),
        ("Mu\u{308}ller", &[]),
        ("siobhan o'don", &["Siobhán O'Donnell"]),
        ("O’Donnell", &[]),
        ("Ana", &["Ana Ferreira"]),
        ("Bo", &["Bo Nilsen"]),
        ("Cy", &["Cy Okafor"]),
        ("\"Rob\"", &["Roberto \"Rob\" Castellano"]),
        ("(R&D)", &["Sam Whitlock (R&D)"]),
        ("(80%", &["Dana Kowalczyk (80% FTE)"]),
        ("%", &[]),
        ("حداد", &["ليلى حداد"]),
        ("佐藤", &["佐藤 由紀"]),
        ("Katherine.Doyle@Fernhill", &["Katherine Doyle"]),
        ("Victor", &[]),
    ] {
        let picked: Vec<_> = fixture
            .user("staff")
            .pick(typed, 1)
            .await
            .iter()
            .map(|entity| entity["DisplayText"].clone())
            .collect();
        assert_eq!(picked, expected, "the picker, for {typed}");
        let clauses = format!("\"displayName:{0}\" OR \"mail:{0}\"", typed.replace('"', "\\\""));
        assert_eq!(
            search(&fixture, "staff", &clauses, "legacySearch=false").await.column("displayName"),
            expected,
            "Graph, for {typed}"
        );
    }
}

#[tokio::test]
async fn the_picker_gives_departments_marks_guests_and_finds_groups() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let alan = staff.pick("alan", 1).await.remove(0);
    assert_eq!(alan["Key"], "i:0#.f|membership|alan.partridge@fernhill.example");
    assert_eq!(alan["EntityData"]["Department"], "Client Services");
    let guest = staff.pick("grace", 1).await.remove(0);
    assert_eq!(
        guest["Key"],
        "i:0#.f|membership|grace.whitfield_partner.example#ext#@fernhill.example"
    );
    assert_eq!(guest["EntityData"]["PrincipalType"], "GUEST_USER");
    assert_eq!(staff.pick("m", 1).await.len(), 5);
    assert_eq!(staff.pick("everyone ex", 1).await.len(), 0);
    assert_eq!(
        staff.pick("everyone ex", 5).await[0]["DisplayText"],
        "Everyone except external users"
    );
}

#[tokio::test]
async fn ensureuser_gives_one_number_for_each_person_on_each_site() {
    let fixture = Fixture::company().await;
    let ensure = |site, name| {
        fixture.user("staff").on(site).post("web/ensureuser", json!({ "logonName": name }))
    };
    let id = fixture.user("kmurray@fernhill.example").id().await;
    for name in [
        "i:0#.f|membership|kmurray@fernhill.example",
        "Katherine.Doyle@fernhill.example",
        "kate.doyle@fernhill.example",
    ] {
        assert_eq!(ensure("/sites/kudos", name).await.expect(200)["Id"], id, "{name}");
    }
    assert_ne!(ensure("", "kmurray@fernhill.example").await.expect(200)["Id"], id);
    ensure("", "i:0#.f|membership|katherine.doyle@fernhill.example")
        .await
        .expect_error(500, "could not be found");
    ensure("", "victor.lang@fernhill.example").await.expect_error(500, "could not be found");
}

#[tokio::test]
async fn site_users_and_groups_are_looked_up_apart() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let leaver = staff.get("web/siteusers/getbyemail('Victor.Lang@fernhill.example')").await;
    let by_id = staff.get(&format!("web/siteusers/getbyid({})", leaver.expect(200)["Id"])).await;
    assert_eq!(by_id.expect(200)["Title"], "Victor Lang");
    assert_eq!(staff.get("web/sitegroups/getbyname('Kudos Owners')").await.expect(200)["Id"], 3);
    staff.get("web/siteusers/getbyid(3)").await.expect(404);
}

#[tokio::test]
async fn guests_cannot_search() {
    let fixture = Fixture::company().await;
    assert_eq!(fixture.user("guest").on("").pick("alan", 1).await.len(), 0);
    search(&fixture, "guest", "\"displayName:alan\"", "")
        .await
        .expect_error(403, "Authorization_RequestDenied");
}

#[tokio::test]
async fn graph_refuses_a_malformed_search() {
    let fixture = Fixture::company().await;
    for clauses in [
        "alan",
        "\"alan\"",
        "\"displayName:\"",
        "\"displayName:a\"b\"",
        "\"mail:a\" or \"mail:b\"",
        "\"mail:a\\b\"",
        "\"displayName:R&D\"",
    ] {
        assert_eq!(search(&fixture, "staff", clauses, "").await.status, 400, "{clauses}");
    }
    fixture
        .graph("staff", "/v1.0/users?$count=true&$search=\"mail:a\"")
        .await
        .expect_error(400, "ConsistencyLevel");
    for query in ["$top=1000", "$skip=1"] {
        fixture.graph("staff", &format!("/v1.0/users?{query}")).await.expect(400);
    }
}

#[tokio::test]
async fn the_basic_scope_withholds_all_but_ones_own_department() {
    let fixture = Fixture::company().await;
    let select = "?$select=displayName,department,userType";
    let alan = fixture
        .graph("staff", &format!("/v1.0/users/alan.partridge@fernhill.example{select}"))
        .await;
    assert_eq!(
        alan.json,
        json!({ "displayName": "Alan Partridge", "department": null, "userType": null })
    );
    assert_eq!(
        fixture.graph("colleague", &format!("/v1.0/me{select}")).await.json["department"],
        "Client Services"
    );
    fixture.graph("staff", "/v1.0/users?$filter=accountEnabled eq true").await.expect(403);
    let filtered = fixture.graph("staff", "/v1.0/users?$filter=startswith(surname,'o''d')").await;
    assert_eq!(filtered.column("givenName"), ["Siobhán"]);
}

#[tokio::test]
async fn some_people_have_a_photo() {
    let fixture = Fixture::company().await;
    let photo = async |mailbox| {
        fixture
            .graph("staff", &format!("/v1.0/users/{mailbox}@fernhill.example/photos/48x48/$value"))
            .await
    };
    assert!(photo("alan.partridge").await.text.contains("PNG\r\n"));
    photo("bo.nilsen").await.expect_error(404, "ImageNotFound");
    photo("victor.lang").await.expect_error(404, "Request_ResourceNotFound");
}

#[tokio::test]
async fn the_picker_finds_nobody_under_odata_4() {
    let fixture = Fixture::company().await;
    let query = json!({ "queryParams": { "QueryString": "alan", "MaximumEntitySuggestions": 5 } });
    assert_eq!(fixture.user("staff").post(PICKER, query).await.expect(200)["value"], "[]");
}
