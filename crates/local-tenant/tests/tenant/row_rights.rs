use serde_json::{Value, json};

use crate::support::{Fixture, ITEMS, KUDOS, User, count};

const CONTRIBUTE: i64 = 1_073_741_827;

async fn assign(owner: User<'_>, item: &str, function: &str, principal: &Value) {
    let function =
        format!("{function}roleassignment(principalid={principal},roledefid={CONTRIBUTE})");
    owner.call(&format!("{item}/roleassignments/{function}")).await.expect(200);
}

async fn is_unique(owner: User<'_>, item: &str) -> Value {
    owner.get(&format!("{item}?$select=HasUniqueRoleAssignments")).await.json["HasUniqueRoleAssignments"].take()
}

#[tokio::test]
async fn a_rows_own_rights_govern_reading_and_writing_it() {
    let fixture = Fixture::company().await;
    let [owner, staff] = ["owner", "staff"].map(|role| fixture.user(role));
    let item = staff.add("a").await;
    let stop =
        format!("{item}/breakroleinheritance(copyRoleAssignments=false,clearSubscopes=true)");
    staff.call(&stop).await.expect(403);
    assert_eq!(is_unique(owner, &item).await, false);
    owner.call(&stop).await.expect(200);
    let flags = owner
        .get(&format!("{ITEMS}?$select=HasUniqueRoleAssignments&$orderby=Id desc&$top=2"))
        .await;
    assert_eq!(flags.column("HasUniqueRoleAssignments"), [true, false]);
    assert_eq!((staff.scan(ITEMS).await.len(), owner.scan(ITEMS).await.len()), (150, 151));
    staff.delete(&item).await.expect(404);

    assign(owner, &item, "add", &staff.id().await).await;
    staff.merge(&item, json!({ "Message": "edited" })).await.expect(204);
    let holders =
        owner.get(&format!("{item}/roleassignments?$expand=Member,RoleDefinitionBindings")).await;
    let mut held =
        holders.column("Member").into_iter().zip(holders.column("RoleDefinitionBindings"));
    assert!(
        held.any(
            |(who, levels)| who["Title"] == "Maya Lindqvist" && levels[0]["Name"] == "Contribute"
        )
    );
    assign(owner, &item, "remove", &staff.id().await).await;
    staff.get(&item).await.expect(404);

    owner.call(&format!("{item}/resetroleinheritance")).await.expect(200);
    staff.merge(&item, json!({ "Message": "again" })).await.expect(403);
}

#[tokio::test]
async fn a_shared_row_is_all_that_an_outsider_sees() {
    let fixture = Fixture::company().await;
    let [owner, staff, guest] = ["owner", "staff", "guest"].map(|role| fixture.user(role));
    let item = staff.add("a").await;
    let name = json!({ "logonName": "grace.whitfield@partner.example" });
    let id = owner.post("web/ensureuser", name).await.json["Id"].take();
    owner.call(&format!("{item}/breakroleinheritance(true)")).await.expect(200);
    assign(owner, &item, "add", &id).await;
    assert_eq!(guest.get(ITEMS).await.column("SendKey"), ["a"]);
    guest.post(ITEMS, json!({})).await.expect(403);
    let on_list = format!("{KUDOS}/roleassignments/getbyprincipalid({id})/roledefinitionbindings");
    assert_eq!(owner.get(&on_list).await.column("Name"), ["Limited Access"]);

    staff.delete(&item).await.expect(200);
    guest.get(ITEMS).await.expect(403);
    assert_eq!(count(&fixture.tenant, "role_assignments WHERE item != 0"), 0);
}

#[tokio::test]
async fn a_list_that_stops_inheriting_clears_its_rows_if_asked() {
    let fixture = Fixture::company().await;
    let owner = fixture.user("owner");
    let item = owner.add("a").await;
    owner.call(&format!("{item}/breakroleinheritance(true)")).await.expect(200);
    for (inherits, clears, stays) in [(false, true, true), (true, false, true), (true, true, false)]
    {
        if inherits {
            owner.call(&format!("{KUDOS}/resetroleinheritance")).await.expect(200);
        }
        owner.call(&format!("{KUDOS}/breakroleinheritance(true,{clears})")).await.expect(200);
        assert_eq!(is_unique(owner, &item).await, stays);
    }
}
