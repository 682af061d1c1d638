use local_tenant::{FaultKind, Seed};
use serde_json::json;

use crate::support::{Fixture, ITEMS, KUDOS, column};

const THROTTLED: &str = "SPQueryThrottledException";

async fn index_created(fixture: &Fixture, user: &str, is_indexed: bool) -> u16 {
    let field = format!("{KUDOS}/fields/getbyinternalnameortitle('Created')");
    fixture.user(user).merge(&field, json!({ "Indexed": is_indexed })).await.status
}

#[tokio::test]
async fn pages_are_whole_among_equal_and_missing_dates_in_any_id_order() {
    let fixture = Fixture::company().await;
    let dates = ["2019-03-01T00:00:00Z", "2999-01-01T09:05:07Z", "2019-02-28T23:59:59Z"];
    let rows: Vec<_> = (0..80).map(|row| json!({ "Created": dates.get(row % 4) })).collect();
    fixture.tenant.plant("KudosWall", &rows).unwrap();
    for is_indexed in [false, true] {
        assert_eq!(index_created(&fixture, "owner", is_indexed).await, 204);
        for order in ["Created desc", "Created"] {
            let sql = format!("SELECT Id FROM KudosWall ORDER BY {order}, Id");
            let query = format!("{ITEMS}?$select=Id&$top=7&$orderby={order}");
            let found = fixture.user("staff").scan(&query).await;
            assert_eq!(found, column::<i64>(&fixture.tenant, &sql), "{order}");
        }
    }
}

#[tokio::test]
async fn a_next_link_encodes_the_date_twice() {
    let fixture = Fixture::company().await;
    let staff = fixture.user("staff");
    let row = json!({ "Created": "2999-10-14T16:22:33Z" });
    let id = fixture.tenant.plant("KudosWall", &[row]).unwrap()[0];
    let page = staff.get(&format!("{ITEMS}?$top=1&$orderby=Created desc")).await;
    let link = page.expect(200)["@odata.nextLink"].as_str().unwrap();
    let token = format!("Paged%3DTRUE%26p_Created%3D29991014%252016%253a22%253a33%26p_ID%3D{id}&");
    assert!(link.contains(&token), "{link}");
    staff.get(&link.replace("29991014", "2999-10-14")).await.expect(400);
}

#[tokio::test]
async fn a_large_list_is_sorted_by_date_only_with_a_finished_index() {
    let fixture = Fixture::new(Seed::Format1 { kudos: 5000, people: 60 }).await;
    let staff = fixture.user("staff");
    let sorted = format!("{ITEMS}?$select=Id&$top=2000&$orderby=Created desc");
    let filtered = |year| format!("{ITEMS}?$filter=Created ge datetime'{year}-01-01T00:00:00Z'");
    fixture.switch_on(FaultKind::IndexBuilding);
    staff.get(&sorted).await.expect(200);
    fixture.tenant.plant("KudosWall", &[json!({ "Created": "2019-01-01T00:00:00Z" })]).unwrap();

    assert_eq!(index_created(&fixture, "staff", true).await, 403);
    assert_eq!(index_created(&fixture, "owner", true).await, 204);
    let field = staff.get(&format!("{KUDOS}/fields/getbytitle('Created')")).await;
    assert_eq!(field.expect(200)["Indexed"], true);
    staff.get(&sorted).await.expect_error(500, THROTTLED);
    staff.get(&filtered(2999)).await.expect_error(500, THROTTLED);
    staff.get(&format!("{ITEMS}?$filter=SendKey eq 'a'")).await.expect(200);

    fixture.tenant.clear_faults();
    let sql = "SELECT Id FROM KudosWall ORDER BY Created DESC, Id";
    assert_eq!(staff.scan(&sorted).await, column::<i64>(&fixture.tenant, sql));
    staff.get(&filtered(2999)).await.expect(200);
    staff.get(&filtered(2000)).await.expect_error(500, THROTTLED);

    assert_eq!(index_created(&fixture, "owner", false).await, 204);
    staff.get(&sorted).await.expect_error(500, THROTTLED);
}
