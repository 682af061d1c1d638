use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use kudos_core::kudos::Card;
use kudos_core::period::Period;
use kudos_core::store::{Archive, Query, Store};
use kudos_core::thanks::thankers;
use kudos_import::dates::Order;
use kudos_import::{Choices, Columns, Entries, Plan, Setting, Table, read_file};
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::import::{self, Import, ImportError, Outcome, Request};
use kudos_m365::site::Site;
use local_tenant::Seed;

use crate::owners::{Doubts, choices, employees, run};
use crate::support::{World, now, zone};
use crate::visit::{Shelf, Visit};

/// Ida and Otto have no account, and Victor no longer has one.
pub const HISTORY: &str = "Date,Type,From,To,Value,Team,Message,ID,In reply to
2021-03-01T09:00:00Z,Kudos,Ida Gone <ida@old.example>,Maya Lindqvist; Otto Past,Grit,Legal,First,1,
2021-07-02T09:00:00Z,Kudos,alan.partridge@fernhill.example,Ida Gone,Teamwork,,Second,2,
2021-07-03T09:00:00Z,Kudos to a team,Victor Lang,Night shift,,,Third,3,
2021-07-04T09:00:00Z,Kudos,Olivia Hartley,kate.doyle@fernhill.example,,,Fourth,4,
2021-07-05T09:00:00Z,Added thanks,Ida Gone,,,,,1,4
2021-07-06T09:00:00Z,Added thanks,Otto Past,,,,,2,4
2021-07-07T09:00:00Z,Reply,Otto Past,,,,Hear hear,3,1
2021-07-08T09:00:00Z,Added thanks,Alan Partridge,,,,,4,1
";
pub const HISTORY_ON_THE_WALL: [&str; 4] = [
    "2021-07-04T09:00 Olivia Hartley > Katherine Doyle/ [] Fourth +Ida Gone,Otto Past",
    "2021-07-03T09:00 Victor Lang > Night shift/Night shift [] Third +",
    "2021-07-02T09:00 Alan Partridge > Ida Gone/ [Teamwork] Second +",
    "2021-03-01T09:00 Ida Gone > Maya Lindqvist/Legal,Otto Past/Legal [Grit] First +Alan Partridge | Otto Past: Hear hear",
];

/// Set up in Paris, with no kudos.
pub async fn new_wall() -> World {
    let world = World::new(Seed::Empty).await;
    run(&world, &choices(employees())).await.unwrap();
    world
}

/// From Alan to Maya, a day apart from 2 January 2020.
pub fn many(numbers: std::ops::Range<i64>) -> String {
    let row =
        |day| format!("{},Alan Partridge,Maya Lindqvist,Day {day}\n", 1_577_966_400 + day * 86_400);
    format!("Date,From,To,Message\n{}", numbers.map(row).collect::<String>())
}

pub async fn table(file: &str) -> Rc<Table> {
    Rc::new(read_file(file.as_bytes(), &async || ()).await.unwrap())
}

pub async fn preview(site: &Site, table: &Rc<Table>) -> Result<Plan, ImportError> {
    let (programme, pause) = (&Catalogue::load(site).await?.programme, &async || ());
    let columns = Columns::guess(table);
    let zone = &zone(columns.named_zone(table).unwrap_or(&programme.settings.time_zone));
    let setting = Setting { order: Order::DayFirst, zone, now: now(), programme };
    let entries = Rc::new(Entries::read(Rc::clone(table), columns, &setting, pause).await);
    let compose = |text: &str| text.replace("u\u{308}", "ü");
    let (people, holdings) =
        import::survey(site, (&entries.people, programme), compose, &|_| ()).await?;
    Ok(Plan::make((entries, people.into()), (programme, &Choices::default()), &holdings, pause)
        .await)
}

pub async fn carry_out(
    site: &Site,
    plan: &Plan,
    counted: &dyn Fn(usize),
) -> Result<Outcome, ImportError> {
    static KEYS: AtomicU32 = AtomicU32::new(0);
    let key = &format!("key{}", KEYS.fetch_add(1, Ordering::Relaxed));
    let request = Request { plan, choices: &Choices::default(), title: "kudos.csv", key };
    import::run(site, request, counted, &Doubts::default()).await
}

/// As the page does it, in a new tab.
pub async fn import_table(world: &World, table: &Rc<Table>) -> Result<Outcome, ImportError> {
    let site = &world.site("owner");
    let (plan, mut catalogue) = (preview(site, table).await?, Catalogue::load(site).await?);
    import::make_labels(site, &mut catalogue, &plan, &Doubts::default()).await?;
    carry_out(site, &preview(site, table).await?, &|_| ()).await
}

/// Gives how many rows it wrote.
pub async fn import(world: &World, file: &str) -> usize {
    let outcome = import_table(world, &table(file).await).await.unwrap();
    assert_eq!(outcome.rejected, []);
    outcome.written
}

pub async fn log(world: &World) -> Vec<Import> {
    import::imports(&world.site("owner"), &Doubts::default()).await.unwrap()
}

pub fn rows(world: &World) -> i64 {
    world.number(
        "SELECT (SELECT count(*) FROM KudosWall) + (SELECT count(*) FROM KudosWallResponses)",
    )
}

/// Every card as staff see it, newest first, and to the minute.
pub async fn wall(world: &World) -> Vec<String> {
    let shelf = Shelf::default();
    let visit = Visit::begin(world, &shelf, now()).await;
    let (filter, store, programme) =
        (visit.filter(Period::AllTime), &visit.store, &visit.programme);
    visit.look_at(&filter).await;
    let feed = visit.ledger.borrow().feed(&filter, usize::MAX).cards;
    let ids: Vec<_> = feed.iter().flat_map(|card| card.rows.clone()).collect();
    let cards = Card::group(store.find(Query::Ids(&ids)).await.unwrap().rows);
    let keys: Vec<_> = cards.iter().filter_map(|card| card.first().card.clone()).collect();
    let thanks = store.thanks(&keys, None).await.unwrap();
    let replies = store.replies(&keys, None).await.unwrap().rows;
    let describe = |card: &Card| {
        let (first, is_on_it) = (card.first(), |key| Some(key) == card.first().card.as_ref());
        let to = card
            .rows()
            .iter()
            .map(|row| format!("{}/{}", row.addressee(programme), programme.team_label(&row.team)));
        let thanks: Vec<_> = thanks.iter().filter(|one| is_on_it(&one.card)).cloned().collect();
        let mut thankers = thankers(&thanks);
        thankers.sort();
        let replies = replies.iter().filter(|one| is_on_it(&one.card));
        format!(
            "{} {} > {} [{}] {} +{}{}",
            &first.created.iso()[..16],
            first.giver.name,
            to.collect::<Vec<_>>().join(","),
            programme.value_label(&first.value),
            first.message,
            thankers.join(","),
            replies.map(|one| format!(" | {}: {}", one.by.name, one.message)).collect::<String>()
        )
    };
    feed.iter()
        .map(|shown| describe(cards.iter().find(|card| card.id() == shown.id).unwrap()))
        .collect()
}
