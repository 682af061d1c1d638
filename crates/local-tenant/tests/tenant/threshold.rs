use local_tenant::{FaultKind, Seed};
use serde_json::json;

use crate::support::{Fixture, ITEMS, KUDOS, column};

const THROTTLED: &str = "-2147024860, Microsoft.SharePoint.SPQueryThrottledException";

#[tokio::test]
async fn the_threshold_starts_at_the_5001st_item() {
    let fixture = Fixture::new(Seed::Large { kudos: 5000, people: 60 }).await;
    let (staff, unindexed) = (fixture.user("staff"), format!("{ITEMS}?$filter=ValueKey eq 'none'"));
    staff.get(&unindexed).await.expect(200);
    staff.add("one more").await;
    staff.get(&unindexed).await.expect_error(500, THROTTLED);
}

#[tokio::test]
async fn a_large_list_answers_only_narrow_indexed_queries() {
    let fixture = Fixture::new(Seed::Large { kudos: 5200, people: 60 }).await;
    let staff = fixture.user("staff");
    fixture
        .user("owner")
        .merge(&format!("{KUDOS}/fields/getbytitle('Recipient')"), json!({ "Indexed": true }))
        .await
        .expect(204);
    for query in [
        "$filter=Id eq 1 or Id eq 2",
        "$filter=Id gt 0 and Id lt 900",
        "$filter=SendKey eq 'a' or GroupKey eq 'b'",
        "$filter=startswith(SendKey,'12.') and ValueKey eq 'teamwork'",
        "$orderby=GroupKey",
        "$orderby=Created desc",
        "$filter=Created gt datetime'2999-01-01T00:00:00Z'",
        "$filter=GiverKey eq '12'",
    ] {
        staff.get(&format!("{ITEMS}?{query}")).await.expect(200);
    }
    for query in [
        "$filter=Id gt 0&$top=1",
        "$filter=ValueKey eq 'teamwork' and SendKey eq 'a'",
        "$filter=SendKey eq 'a' or ValueKey eq 'none'",
        "$filter=substringof('zz',SendKey)",
        "$filter=Modified gt datetime'2999-01-01T00:00:00Z'",
        "$filter=AuthorId eq 1",
        "$filter=RecipientId eq 1",
        "$orderby=Modified desc",
        "$top=5001",
    ] {
        staff.get(&format!("{ITEMS}?{query}")).await.expect_error(500, THROTTLED);
    }
    let all: Vec<i64> = column(&fixture.tenant, "SELECT Id FROM KudosWall ORDER BY Id DESC");
    assert_eq!(staff.scan(&format!("{ITEMS}?$select=Id&$orderby=Id desc&$top=5000")).await, all);
}

#[tokio::test]
async fn or_can_be_refused_from_the_5001st_item() {
    let fixture = Fixture::new(Seed::Large { kudos: 5000, people: 60 }).await;
    fixture.switch_on(FaultKind::NoOr);
    let staff = fixture.user("staff");
    let either = format!("{ITEMS}?$filter=SendKey eq 'a' and (GroupKey eq 'a' or GroupKey eq 'b')");
    staff.get(&either).await.expect(200);
    staff.add("one more").await;
    staff.get(&either).await.expect_error(500, THROTTLED);
    staff.get(&format!("{ITEMS}?$filter=GroupKey eq 'a or b'")).await.expect(200);
}
