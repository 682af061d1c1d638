use local_tenant::rusqlite::Connection;
use local_tenant::{Error, Seed, Tenant};
use serde_json::json;

use crate::support::{column, count};

const LARGE: Seed = Seed::Large { kudos: 3000, people: 400 };
const THIS_MONTH: &str =
    "KudosWall WHERE Created >= strftime('%FT%TZ', 'now', 'start of month', '-1 hour')";
const FORMAT_1: Seed = Seed::Format1 { kudos: 3000, people: 400 };
const ADDED_THANKS: &str = "KudosWallResponses r WHERE Kind = 'thanks' AND SendKey IS NULL";
const CARD: &str = "SELECT 1 FROM KudosWall k WHERE k.GroupKey = r.CardKey";

fn site_user(name: &str) -> String {
    format!("(SELECT id FROM site_users WHERE site = '/sites/kudos' AND title = '{name}')")
}

fn setting(tenant: &Tenant, row: &str, key: &str) -> Vec<i64> {
    column(
        tenant,
        &format!("SELECT Settings ->> '{key}' FROM KudosWallSettings WHERE Title = '{row}'"),
    )
}

#[test]
fn the_format_1_seed_has_the_lists_that_the_first_release_made() {
    let tenant = Tenant::in_memory(FORMAT_1).unwrap();
    let released = Tenant::from_dump(include_str!("../fixtures/format-1.sql")).unwrap();
    let columns = "SELECT concat_ws(' ', definition ->> 'url_name', value ->> 'name', value ->> 'kind',
            value ->> '$.settings.Indexed', value ->> '$.settings.EnforceUniqueValues', value ->> '$.settings.Required')
        FROM list_definitions, json_each(definition, '$.fields')
        WHERE definition ->> 'url_name' GLOB 'KudosWall*' ORDER BY 1";
    assert_eq!(column::<String>(&tenant, columns), column::<String>(&released, columns));
    assert_eq!(setting(&tenant, "settings", "format"), [1]);
    assert_eq!([count(&tenant, "KudosWallSettings"), count(&tenant, "KudosWall")], [1, 3000]);

    let added_thanks = "KudosWall WHERE GroupKey NOT GLOB AuthorId || '-*'";
    let well_formed =
        "Message IS NULL AND SendKey = AuthorId || '.' || RecipientId || '.' || GroupKey";
    assert!(count(&tenant, added_thanks) > 300);
    assert_eq!(
        count(&tenant, &format!("{added_thanks} AND {well_formed}")),
        count(&tenant, added_thanks)
    );
}

#[test]
fn the_company_has_what_a_demonstration_needs() {
    let tenant = Tenant::in_memory(Seed::Company).unwrap();
    let [maya, alan, leaver] = ["Maya Lindqvist", "Alan Partridge", "Victor Lang"].map(site_user);
    for (rows, at_least) in [
        (THIS_MONTH.to_owned(), 24),
        ("(SELECT DISTINCT strftime('%Y-%m', Created, '+1 hour') FROM KudosWall)".to_owned(), 14),
        ("(SELECT 1 FROM KudosWall WHERE Message IS NOT NULL GROUP BY GroupKey HAVING count(*) > 1)".to_owned(), 5),
        (ADDED_THANKS.to_owned(), 8),
        (format!("KudosWall WHERE AuthorId = {maya}"), 3),
        (format!("KudosWall WHERE RecipientId = {maya}"), 3),
        (format!("KudosWall WHERE RecipientId = {alan}"), 3),
        (format!("KudosWall WHERE RecipientId = {leaver}"), 1),
    ] {
        assert!(count(&tenant, &rows) >= at_least, "{rows}: {}", count(&tenant, &rows));
    }
    assert_eq!(
        count(&tenant, &format!("KudosWall WHERE AuthorId = {maya} AND RecipientId = {alan}")),
        0
    );
    assert_eq!(count(&tenant, "KudosWall WHERE AuthorId = RecipientId"), 0);
}

#[test]
fn every_seed_has_its_size_and_keeps_the_lists_format() {
    let sized = |kudos, people| (Seed::Large { kudos, people }, kudos, people);
    for (seed, kudos, people) in
        [(Seed::Company, 150, 60), sized(3000, 400), sized(500, 10), sized(1, 11), sized(0, 61)]
    {
        let tenant = Tenant::in_memory(seed).unwrap();
        assert_eq!(
            [count(&tenant, "KudosWall"), count(&tenant, "people")],
            [kudos, people].map(i64::from)
        );
        for broken in [
            "(SELECT Created, lag(Created) OVER (ORDER BY Id) previous FROM KudosWall) WHERE Created < previous",
            "KudosWall WHERE Created > strftime('%FT%TZ', 'now')",
            "KudosWall WHERE Message IS NULL OR GroupKey NOT LIKE AuthorId || '-________________'",
            "KudosWall WHERE SendKey != AuthorId || '.' || RecipientId || '.' || substr(GroupKey, -16)",
            "KudosWall WHERE GiverKey IS NOT AuthorId || '' OR RecipientKey IS NOT RecipientId || ''",
            "KudosWallResponses WHERE CardKey GLOB AuthorId || '-*'",
            "(SELECT 1 FROM KudosWallResponses GROUP BY CardKey, AuthorId HAVING count(*) > 1)",
            "KudosWall WHERE RecipientId NOT IN (SELECT id FROM site_users WHERE site = '/sites/kudos')",
            "KudosWall WHERE TeamKey NOT IN (SELECT TeamKey FROM KudosWallDepartments)",
        ] {
            assert_eq!(count(&tenant, broken), 0, "{seed:?}: {broken}");
        }
        assert_eq!(setting(&tenant, "settings", "format"), [2]);
        let top_id: Vec<i64> = column(&tenant, "SELECT ifnull(max(Id), 0) FROM KudosWall");
        assert_eq!(setting(&tenant, "keys", "keyedThrough"), top_id);
    }
}

#[test]
fn a_large_seed_is_repeatable_skewed_and_awkward() {
    let [tenant, twin] = [LARGE; 2].map(|seed| Tenant::in_memory(seed).unwrap());
    let keys = "SELECT Id || ' ' || SendKey FROM KudosWall ORDER BY Id";
    assert_eq!(column::<String>(&tenant, keys), column::<String>(&twin, keys));
    let top_tenth: i64 = column::<i64>(
        &tenant,
        "SELECT count(*) FROM KudosWall GROUP BY RecipientId ORDER BY 1 DESC LIMIT 40",
    )
    .iter()
    .sum();
    assert!(top_tenth > 750, "{top_tenth}");
    for rows in [
        "KudosWall WHERE Id + 1 NOT IN (SELECT Id FROM KudosWall)",
        "KudosWall WHERE AuthorId = RecipientId",
        "(SELECT 1 FROM KudosWall WHERE Message IS NOT NULL GROUP BY AuthorId, RecipientId, date(Created) HAVING count(*) > 1)",
        &format!("{ADDED_THANKS} AND NOT EXISTS ({CARD})"),
        &format!(
            "{ADDED_THANKS} AND EXISTS ({CARD} AND substr(k.Created, 1, 7) < substr(r.Created, 1, 7))"
        ),
    ] {
        assert!(count(&tenant, rows) >= 10, "{rows}");
    }
}

#[test]
fn a_file_outlives_a_restart_and_is_seeded_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tenant.db");
    let too_small = Tenant::open(&path, Seed::Large { kudos: 1, people: 2 });
    assert!(matches!(too_small, Err(Error::TooFewPeople { .. })));
    Tenant::open(&path, Seed::Company).unwrap().plant("KudosWall", &[json!({})]).unwrap();
    assert_eq!(count(&Tenant::open(&path, LARGE).unwrap(), "KudosWall"), 151);
}

#[test]
fn another_programs_database_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.db");
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE precious (a)").unwrap();
    let before = std::fs::read(&path).unwrap();
    assert!(matches!(Tenant::open(&path, Seed::Company), Err(Error::ForeignFile)));
    assert_eq!(std::fs::read(&path).unwrap(), before);
}
