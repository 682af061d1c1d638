use local_tenant::Seed;
use serde_json::json;

use crate::support::{Fixture, ITEMS, column, count};

const PROFILES: &str = "SP.UserProfiles.PeopleManager";

fn login(mailbox: &str) -> String {
    format!("i:0#.f|membership|{mailbox}@fernhill.example")
}

fn profile_of(login: &str) -> String {
    format!("{PROFILES}/GetPropertiesFor(accountName=@v)?@v='{}'", login.replace('#', "%23"))
}

#[tokio::test]
async fn a_profile_places_its_person_in_the_management_tree() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let select = "$select=ExtendedManagers,ExtendedReports,DirectReports";
    let mine = staff.get(&format!("{PROFILES}/GetMyProperties?{select}")).await;
    assert_eq!(
        mine.expect(200)["ExtendedManagers"],
        json!(["meiling.tan", "tomas.herrera"].map(login))
    );
    assert_eq!(mine.json["ExtendedReports"], json!([login("maya.lindqvist")]));
    assert_eq!((&mine.json["DirectReports"], mine.json.get("Peers")), (&json!([]), None));

    let marcus = staff.get(&profile_of(&login("marcus.reid"))).await.json;
    assert_eq!(
        marcus["Peers"],
        json!(["freya.macleod", "leila.farahani", "wendy.achterberg"].map(login))
    );
    let manager =
        json!({ "Key": "Manager", "Value": login("olivia.hartley"), "ValueType": "Edm.String" });
    assert!(marcus["UserProfileProperties"].as_array().unwrap().contains(&manager));
    let naomi = staff.get(&profile_of(&login("naomi.adeyemi"))).await.json;
    assert_eq!(naomi["DirectReports"][0], login("victor.lang"));

    for unknown in [login("victor.lang"), login("nobody"), "marcus.reid@fernhill.example".into()] {
        assert_eq!(staff.get(&profile_of(&unknown)).await.expect(200)["@odata.null"], true);
    }
}

#[test]
fn a_large_company_is_one_tree_of_small_teams() {
    let tenant = local_tenant::Tenant::in_memory(Seed::Large { kudos: 10, people: 2000 }).unwrap();
    // All but the chief and the guest.
    assert_eq!(count(&tenant, "reporting_lines"), 1998);
    let sizes = column::<i64>(&tenant, "SELECT count(*) FROM reporting_lines GROUP BY manager");
    assert_eq!(sizes.into_iter().max(), Some(12 + 8));
}

#[tokio::test]
async fn a_person_column_expands_to_a_job_and_can_be_tested_for_null() {
    let fixture = Fixture::company().await;
    let rows = [json!({ "SendKey": "x1", "Recipient": "colleague" }), json!({ "SendKey": "x2" })];
    let ids = fixture.tenant.plant("KudosWall", &rows).unwrap();
    let staff = fixture.user("staff");
    let select = "$select=Recipient/Id,Recipient/JobTitle,Recipient/Department&$expand=Recipient";
    let query = format!("{ITEMS}?{select}&$filter=Id ge {} and RecipientId ne null", ids[0]);
    let [alan] = &staff.get(&query).await.column("Recipient")[..] else { panic!("not one row") };
    assert_eq!(
        [&alan["JobTitle"], &alan["Department"]],
        ["Client Engagement Lead", "Client Services"]
    );
    let user = staff.get(&format!("web/getuserbyid({})", alan["Id"])).await;
    assert_eq!(user.expect(200)["LoginName"], login("alan.partridge"));
    staff.get(&format!("{ITEMS}?$filter=Id in (1,2)")).await.expect(400);
}

#[tokio::test]
async fn graph_finds_up_to_15_sign_in_names_at_once_and_omits_leavers() {
    let fixture = Fixture::company().await;
    let among = async |count: usize| {
        let names = ["victor.lang", "KMurray"].into_iter().chain(["nobody"; 20]).take(count);
        let names: Vec<_> = names.map(|name| format!("'{name}@fernhill.example'")).collect();
        let path = format!("/v1.0/users?$filter=userPrincipalName in ({})", names.join(","));
        fixture.graph("staff", &path).await
    };
    assert_eq!(among(15).await.column("displayName"), ["Katherine Doyle"]);
    among(16).await.expect_error(400, "Max allowed: 15");
    fixture
        .graph("staff", "/v1.0/users?$filter=mail ne null")
        .await
        .expect_error(400, "UnsupportedQuery");
}
