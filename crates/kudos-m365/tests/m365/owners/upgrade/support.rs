use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use futures::future::LocalBoxFuture;
use kudos_core::draft::Draft;
use kudos_core::keys::CardKey;
use kudos_core::newest::newest_cards;
use kudos_core::respond::add_thanks;
use kudos_core::send::send;
use kudos_core::store::{Archive, Store, StoreResult};
use kudos_core::thanks::thankers;
use kudos_m365::admin::SetupError;
use kudos_m365::admin::upgrade::{Outcome, Standing, upgrade};
use kudos_m365::http::{Client, Request, Response, Transport};
use kudos_m365::layout::Layout;
use kudos_m365::lists;
use kudos_m365::site::Site;
use local_tenant::{Fault, FaultKind, Tenant};
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use crate::owners::{Doubts, check};
use crate::support::World;

/// Maya's card for three, to which Alan has added his thanks in the rows 6 to 8.
pub const CARD: &str = "9-kb9d6g4vk130blvk";
pub const ALAN_S_THANKS: &str = "10 thanks 9-kb9d6g4vk130blvk 2026-12-31T21:28:18Z";
pub const ALL_MOVED: Result<Outcome, SetupError> = Ok(Outcome { thanks_left: 0 });
pub const OLD_THANKS: &str = "KudosWall WHERE GroupKey NOT LIKE AuthorId || '-%'";
pub const WRONG_KEYS: &str = "KudosWall WHERE GiverKey IS NOT CAST(AuthorId AS TEXT) \
    OR RecipientKey IS NOT CAST(RecipientId AS TEXT)";

/// The site that the first release made.
pub async fn released_site() -> World {
    let dump = include_str!("../../../../../local-tenant/tests/fixtures/format-1.sql");
    World::serving(Tenant::from_dump(dump).unwrap()).await
}

/// The same with the lists and columns in place, and no row moved or keyed.
pub async fn site_with_lists() -> World {
    static DUMP: OnceCell<String> = OnceCell::const_new();
    let make = async || {
        let world = released_site().await;
        world.fail(FaultKind::Forbidden, "POST", "$batch", 1);
        run_upgrade(&world).await.unwrap_err();
        dump(&world)
    };
    World::serving(Tenant::from_dump(DUMP.get_or_init(make).await).unwrap()).await
}

/// Making the lists takes far longer than the tests that start from them, so it is done once.
fn dump(world: &World) -> String {
    let mut sql = vec!["PRAGMA foreign_keys = OFF".to_owned()];
    for pragma in ["application_id", "user_version"] {
        sql.push(format!("PRAGMA {pragma} = {}", world.number(&format!("PRAGMA {pragma}"))));
    }
    let schema = |kind| {
        texts(
            world,
            &format!("SELECT sql FROM sqlite_schema WHERE {kind} AND name NOT LIKE 'sqlite%'"),
        )
    };
    sql.extend(schema("type = 'table'"));
    for table in texts(
        world,
        "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name LIKE 'sqlite%' DESC",
    ) {
        let cells = texts(
            world,
            &format!(r#"SELECT 'quote("' || name || '")' FROM pragma_table_info('{table}')"#),
        );
        let row =
            format!("'INSERT INTO {table} VALUES (' || concat_ws(',', {}) || ')'", cells.join(","));
        sql.extend(texts(world, &format!("SELECT {row} FROM {table}")));
    }
    sql.extend(schema("type != 'table'"));
    sql.join(";\n")
}

pub async fn run_upgrade(world: &World) -> Result<Outcome, SetupError> {
    upgrade_at(&world.site("owner")).await
}

pub async fn upgrade_at(site: &Site) -> Result<Outcome, SetupError> {
    upgrade(site, &|_| (), &Doubts::default()).await
}

pub async fn layout(world: &World) -> Layout {
    Layout::read(&world.site("owner")).await.unwrap()
}

pub async fn standing(world: &World) -> Standing {
    Standing::read(&world.site("owner"), layout(world).await.format).await.unwrap()
}

pub fn count(world: &World, from: &str) -> i64 {
    world.number(&format!("SELECT count(*) FROM {from}"))
}

pub fn texts(world: &World, sql: &str) -> Vec<String> {
    world
        .tenant
        .sql(|db| db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>())
        .unwrap()
}

/// Every row of the list, the half-made ones too.
pub fn responses(world: &World) -> Vec<String> {
    texts(
        world,
        "SELECT concat_ws(' ', AuthorId, Kind, CardKey, Created, Title) FROM KudosWallResponses ORDER BY 1",
    )
}

pub fn stored_settings(world: &World) -> Value {
    let stored = texts(world, "SELECT Settings FROM KudosWallSettings WHERE Title = 'settings'");
    serde_json::from_str(&stored[0]).unwrap()
}

pub fn store_settings(world: &World, stored: &str) {
    let row = world.number("SELECT Id FROM KudosWallSettings WHERE Title = 'settings'");
    world.tenant.amend(lists::SETTINGS, row, &json!({ "Settings": stored })).unwrap();
}

/// Who a colleague sees under [`CARD`].
pub async fn names_on_card(world: &World) -> Vec<String> {
    let card = CardKey::parse(CARD).unwrap();
    let mut names = thankers(&world.store("staff").thanks(&[card], None).await.unwrap());
    names.sort();
    names
}

pub async fn send_kudos(world: &World, id: &str) {
    let store = world.store("colleague");
    let mut draft = Draft { id: id.into(), message: "Meanwhile".into(), ..Draft::default() };
    draft.add(world.search("Ana Ferreira").await.unwrap().people.remove(0).into());
    send(&store, &store.programme().await.unwrap(), &draft, &Doubts::default()).await.unwrap();
}

/// While [`CARD`] is among the newest.
pub async fn join_in(world: &World, user: &str) {
    let store = world.store(user);
    let cards = newest_cards(&store, 10).await.unwrap();
    let card = cards.iter().find(|card| card.first().card == CardKey::parse(CARD)).unwrap();
    add_thanks(&store, card, &Doubts::default()).await.1.unwrap();
}

pub async fn assert_finished(world: &World) {
    assert_eq!((standing(world).await, check(world).await), (Standing::Current, vec![]));
    assert_eq!(count(world, WRONG_KEYS), 0);
    let mark = i64::from(layout(world).await.keyed_through.0);
    assert_eq!(count(world, &format!("KudosWall WHERE Id > {mark}")), 0);
    let twins =
        "list_definitions, json_each(definition, '$.fields') WHERE value ->> 'name' LIKE '%0'";
    assert_eq!(count(world, twins), 0, "a column was created twice");
}

/// Strikes every part of a batch that has this in its address.
pub fn in_batch(kind: FaultKind, url: &str) -> Fault {
    Fault { in_batch: true, url: Some(url.into()), ..Fault::new(kind) }
}

/// Gets each write's number, counted from 0, the write, and the way to send it.
pub type OnWrite = dyn Fn(usize, Request, Client) -> LocalBoxFuture<'static, StoreResult<Response>>;

/// The data site as the owner has it, with every write in the hands of `on_write`.
pub fn tapped(world: &World, on_write: Box<OnWrite>) -> Site {
    let tap = Tap { inner: world.client("owner"), writes: Cell::new(0), on_write };
    Site::new(Client(Rc::new(tap)), world.site("owner").url())
}

struct Tap {
    inner: Client,
    writes: Cell<usize>,
    on_write: Box<OnWrite>,
}

#[async_trait(?Send)]
impl Transport for Tap {
    async fn send(&self, request: &Request) -> StoreResult<Response> {
        if request.body.is_none() {
            return self.inner.0.send(request).await;
        }
        let number = self.writes.replace(self.writes.get() + 1);
        (self.on_write)(number, request.clone(), self.inner.clone()).await
    }

    async fn back_off(&self, wait: Duration) {
        self.inner.0.back_off(wait).await;
    }

    async fn sleep(&self, wait: Duration) {
        self.inner.0.sleep(wait).await;
    }
}
