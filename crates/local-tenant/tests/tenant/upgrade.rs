use local_tenant::rusqlite::Connection;
use local_tenant::rusqlite::types::Value as Cell;
use local_tenant::{Seed, Tenant};
use serde_json::json;

use crate::support::{Fixture, ITEMS, KUDOS, column};

const FORMAT_1: &str = include_str!("../fixtures/format-1.sql");
const SCHEMA: &str = "SELECT sql FROM sqlite_schema WHERE type = 'table' AND name LIKE '%\\_%' ESCAPE '\\' AND name NOT GLOB 'list_[0-9]*' ORDER BY name";

fn rows(db: &Connection, sql: &str) -> Vec<Vec<Cell>> {
    let mut statement = db.prepare(sql).unwrap();
    let width = statement.column_count();
    let found = statement.query_map([], |row| (0..width).map(|index| row.get(index)).collect());
    found.unwrap().map(Result::unwrap).collect()
}

#[tokio::test]
async fn a_file_of_format_1_opens_whole_and_gains_what_is_new() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tenant.sqlite");
    Connection::open(&path).unwrap().execute_batch(FORMAT_1).unwrap();
    drop(Tenant::open(&path, Seed::Empty).unwrap());
    let fixture = Fixture::serving(Tenant::open(&path, Seed::Empty).unwrap()).await;

    let old = Connection::open_in_memory().unwrap();
    old.execute_batch(FORMAT_1).unwrap();
    for table in rows(&old, "SELECT name FROM sqlite_schema WHERE type = 'table'").concat() {
        let Cell::Text(table) = table else { panic!("a table has no name") };
        let statement = old.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = statement.column_names().collect::<Vec<_>>().join(", ");
        // The one thing that changes: the second list at an address moves.
        let kept = if table == "list_definitions" { "id <= 6" } else { "TRUE" };
        let query = format!("SELECT {columns} FROM {table} WHERE {kept}");
        let now = fixture.tenant.sql(|db| rows(db, &query));
        assert!(rows(&old, &query).iter().all(|row| now.contains(row)), "{table}");
    }
    let fresh = Tenant::in_memory(Seed::Empty).unwrap();
    assert_eq!(column::<String>(&fixture.tenant, SCHEMA), column::<String>(&fresh, SCHEMA));

    let [staff, owner] = ["staff", "owner"].map(|role| fixture.user(role));
    assert_eq!(staff.scan(ITEMS).await.len(), 8);
    let item = staff.add("new").await;
    let query = json!({ "query": { "Item": true, "Add": true } });
    assert_eq!(staff.post(&format!("{KUDOS}/GetChanges"), query).await.column("ItemId"), [9]);
    staff.merge(&item, json!({ "Message": "x" })).await.expect(403);
    owner.call(&format!("{item}/breakroleinheritance(false)")).await.expect(200);
    staff.get(&item).await.expect(404);
    staff.on("/sites/appcatalog").get("web").await.expect(200);
    for (name, title) in [("Ideas", "Old ideas"), ("Ideas1", "Ideas")] {
        let list = owner.get(&format!("web/GetList('/sites/kudos/Lists/{name}')")).await;
        assert_eq!(list.expect(200)["Title"], title);
    }
}

#[test]
fn a_file_of_format_2_takes_only_the_later_steps() {
    let format_2 = format!(
        "{FORMAT_1}{}
        PRAGMA application_id = 0x4B575402;
        INSERT INTO recycle_bin VALUES ('entry', 'KudosWall', 99, 7);",
        include_str!("../../src/store/schema/2.sql")
    );
    let (upgraded, fresh) = (Tenant::from_dump(&format_2), Tenant::in_memory(Seed::Empty));
    let (upgraded, fresh) = (upgraded.unwrap(), fresh.unwrap());
    assert_eq!(column::<String>(&upgraded, SCHEMA), column::<String>(&fresh, SCHEMA));
    assert_eq!(column::<i64>(&upgraded, "SELECT item FROM recycle_bin"), [99]);
    // The older bin kept no values.
    assert!(upgraded.restore("KudosWall", 99).unwrap_err().to_string().contains("cannot restore"));
}

#[tokio::test]
async fn a_file_of_format_3_gains_managers_and_keeps_chats_from_then_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tenant.sqlite");
    let old = Tenant::open(&path, Seed::Company).unwrap();
    let lines = "SELECT * FROM reporting_lines";
    let (kudos, drawn) = old.sql(|db| (rows(db, "SELECT * FROM KudosWall"), rows(db, lines)));
    let undo = "DROP TABLE reporting_lines; DROP TABLE teams_chats; DROP TABLE chat_messages;
        PRAGMA application_id = 0x4B575403";
    old.sql(|db| db.execute_batch(undo)).unwrap();
    drop(old);

    let fixture = Fixture::serving(Tenant::open(&path, Seed::Empty).unwrap()).await;
    assert_eq!(fixture.tenant.sql(|db| rows(db, "SELECT * FROM KudosWall")), kudos);
    assert_eq!(fixture.tenant.sql(|db| rows(db, lines)), drawn);
    let messages = crate::chats::messages_to_alan(&fixture).await;
    fixture
        .graph_post("staff", &messages, json!({ "body": { "content": "Hi" } }))
        .await
        .expect(201);
    assert_eq!(Tenant::open(&path, Seed::Empty).unwrap().chat_messages().unwrap()[0].content, "Hi");
}
