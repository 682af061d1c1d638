//! Prints what an import would make of a file, on a new wall in London with an empty directory.
//!
//! `cargo run -p kudos-import --example read -- FILE`

use std::error::Error;
use std::rc::Rc;

use jiff::tz::TimeZone;
use kudos_core::calendar::Timestamp;
use kudos_core::programme::{Programme, Settings};
use kudos_core::zone::Zone;
use kudos_import::dates::Evidence;
use kudos_import::people::Roster;
use kudos_import::{Choices, Columns, Content, Entries, Holdings, Plan, Setting, read_file};

const ZONE: &str = "Europe/London";

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file")?;
    futures::executor::block_on(print(&std::fs::read(path)?))
}

async fn print(bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    let (pause, now) = (&async || (), Timestamp(jiff::Timestamp::now().as_millisecond()));
    let table = Rc::new(read_file(bytes, pause).await.map_err(|problem| problem.to_string())?);
    let columns = Columns::guess(&table);
    if let Some(field) = columns.lacking().first() {
        return Err(format!("the owner would be asked for the column of {field:?}").into());
    }
    let order = match columns.date_order(&table, pause).await {
        Evidence::Settled(order) => order,
        Evidence::Open(date) => return Err(format!("the owner would be asked about {date}").into()),
    };
    let rules = TimeZone::get(ZONE)?;
    let offset = |at: Timestamp| {
        Some(rules.to_offset(jiff::Timestamp::from_millisecond(at.0).ok()?).seconds())
    };
    let zone = &Zone::probe(now, &offset).ok_or("no time zone")?;
    let programme = &Programme {
        settings: Settings::starting(ZONE, ""),
        teams: Vec::new(),
        language: Default::default(),
        never_used: Default::default(),
        is_upgraded: true,
    };
    let setting = Setting { order, zone, now, programme };
    let entries = Rc::new(Entries::read(table, columns, &setting, pause).await);
    let people =
        Roster::default().identify(&entries.people, &vec![Vec::new(); entries.people.len()]);
    let (choices, holdings) = (Choices::default(), Holdings::default());
    let plan = Plan::make((entries, people.into()), (programme, &choices), &holdings, pause).await;

    let who = |place: usize| format!("{} <{}>", plan.people[place].name, plan.people[place].email);
    for row in plan.kudos.iter().chain(&plan.responses) {
        let what = match row.content {
            Content::ToPerson(recipient) => who(recipient),
            other => format!("{other:?}"),
        };
        let (value, message) = (plan.filing(row)[0], plan.entries.message(row.row));
        println!("{} | {} | {what} | {value} | {message:?}", row.created.iso(), who(row.giver));
    }
    for refusal in &plan.refusals {
        println!("line {}: {:?}", plan.entries.table.line(refusal.row), refusal.cause);
    }
    Ok(())
}
