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

#[tokio::test]
async fn a_window_of_ids_takes_any_further_condition() {
    let fixture = Fixture::new(Seed::Large { kudos: 6000, people: 60 }).await;
    fixture
        .tenant
        .sql(|db| db.execute("UPDATE KudosWall SET GiverKey = NULL WHERE Id % 7 = 0", []))
        .unwrap();
    let since =
        column::<String>(&fixture.tenant, "SELECT Created FROM KudosWall WHERE Id > 2000 LIMIT 1")
            .remove(0);
    for (filter, sql) in [
        ("(AuthorId eq 12 or RecipientId eq 12)", "12 IN (AuthorId, RecipientId)"),
        ("(GiverKey eq null or RecipientKey eq null)", "Id % 7 = 0"),
        ("RecipientId ne 12", "RecipientId != 12"),
        (&format!("Created ge datetime'{since}'"), &format!("Created >= '{since}'")),
        (
            "AuthorId eq 12 or Id gt 6000 and Id le 6100",
            "AuthorId = 12 OR Id BETWEEN 6001 AND 6100",
        ),
    ] {
        let query =
            format!("{ITEMS}?$select=Id&$top=700&$filter=Id gt 100 and Id le 5100 and {filter}");
        let sql =
            format!("SELECT Id FROM KudosWall WHERE Id BETWEEN 101 AND 5100 AND {sql} ORDER BY Id");
        let wanted: Vec<i64> = column(&fixture.tenant, &sql);
        assert!(!wanted.is_empty(), "{filter}");
        assert_eq!(fixture.user("staff").scan(&query).await, wanted, "{filter}");
    }
}

#[tokio::test]
async fn ranges_of_ids_can_be_refused_from_the_5001st_item() {
    let fixture = Fixture::new(Seed::Large { kudos: 5000, people: 60 }).await;
    fixture.switch_on(FaultKind::NoIdRanges);
    let staff = fixture.user("staff");
    let query = |filter| format!("{ITEMS}?$filter={filter}");
    let ranges = [
        "Id gt 0 and Id le 9",
        "Id ge 1 and ID lt 9 and AuthorId eq 1",
        "Id eq 20 or (Id gt 0 and Id le 9)",
    ];
    staff.get(&query(ranges[0])).await.expect(200);
    staff.add("one more").await;
    for filter in ranges {
        staff.get(&query(filter)).await.expect_error(500, THROTTLED);
    }
    for filter in ["Id le 9", "Id eq 1 or Id eq 2", "Id lt 9 or Id gt 999999"] {
        staff.get(&query(filter)).await.expect(200);
    }
}
