use local_tenant::Error;
use serde_json::json;

use crate::support::{Fixture, ITEMS, KUDOS, column, count};

#[tokio::test]
async fn a_row_comes_back_as_it_was_though_the_columns_have_changed() {
    let fixture = Fixture::company().await;
    let (tenant, owner) = (&fixture.tenant, fixture.user("owner"));
    let id: i64 = column(tenant, "SELECT min(Id) FROM KudosWall")[0];
    tenant.amend("KudosWall", id, &json!({ "Message": "{\"a\": 1}", "ValueKey": "007" })).unwrap();
    let read = format!("{ITEMS}({id})?$select=Id,Created,Modified,AuthorId,Message,ValueKey");
    let before = owner.get(&read).await;

    owner.call(&format!("{ITEMS}({id})/recycle")).await.expect(200);
    owner.delete(&format!("{KUDOS}/fields/getbytitle('TeamKey')")).await.expect(200);
    let column = json!({ "Title": "Extra", "FieldTypeKind": 2 });
    owner.post(&format!("{KUDOS}/fields"), column).await.expect(201);
    tenant.restore("KudosWall", id).unwrap();

    let after = owner.get(&read).await;
    assert_eq!(after.expect(200), before.expect(200));
    assert_eq!(after.headers["etag"], "\"2\"");
    assert_eq!(count(tenant, "recycle_bin"), 0);
}

#[tokio::test]
async fn a_row_whose_key_was_taken_stays_in_the_bin_and_a_deleted_one_is_gone() {
    let tenant = Fixture::company().await.tenant;
    let plant = || tenant.plant("KudosWall", &[json!({ "SendKey": "k" })]).unwrap()[0];
    let first = plant();
    tenant.recycle("KudosWall", first).unwrap();
    let second = plant();
    assert!(tenant.restore("KudosWall", first).unwrap_err().to_string().contains("SendKey"));

    tenant.remove("KudosWall", second).unwrap();
    assert!(matches!(tenant.restore("KudosWall", second), Err(Error::NotRecycled { .. })));
    assert!(matches!(tenant.restore("KudosWallReports", first), Err(Error::NotRecycled { .. })));
    tenant.restore("KudosWall", first).unwrap();
}
