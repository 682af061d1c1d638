use std::rc::Rc;

use futures::executor::block_on;
use jiff::tz::TimeZone;
use kudos_core::calendar::Timestamp;
use kudos_core::directory;
use kudos_core::programme::{Programme, Settings, Team};
use kudos_core::zone::Zone;
use kudos_import::dates::Evidence;
use kudos_import::people::{Roster, candidates};
use kudos_import::{
    Cause, Choices, Columns, Content, Entries, FileProblem, Holdings, Plan, Setting, Table,
    read_file,
};

pub fn at(iso: &str) -> Timestamp {
    Timestamp::parse(iso).unwrap()
}

pub fn now() -> Timestamp {
    at("2026-06-15T08:00:00Z")
}

pub fn berlin() -> Zone {
    let rules = TimeZone::get("Europe/Berlin").unwrap();
    let offset = |at: Timestamp| {
        Some(rules.to_offset(jiff::Timestamp::from_millisecond(at.0).ok()?).seconds())
    };
    Zone::probe(now(), &offset).unwrap()
}

pub fn table(bytes: impl AsRef<[u8]>) -> Result<Table, FileProblem> {
    block_on(read_file(bytes.as_ref(), &async || ()))
}

pub fn order(table: &Table) -> Evidence {
    block_on(Columns::guess(table).date_order(table, &async || ()))
}

/// A wall in Berlin, whose directory has Ana Costa, Bo Li and two called John Smith.
pub struct Wall {
    pub programme: Programme,
    pub choices: Choices,
    pub holdings: Holdings,
    pub roster: Roster,
}

impl Default for Wall {
    fn default() -> Self {
        let programme = Programme {
            settings: Settings::starting("Europe/Berlin", ""),
            teams: vec![Team::new("Legal"), Team::new("Sales")],
            language: Default::default(),
            never_used: Default::default(),
            is_upgraded: true,
        };
        let (choices, holdings, roster) = Default::default();
        Self { programme, choices, holdings, roster }
    }
}

impl Wall {
    pub fn plan(&mut self, file: impl AsRef<[u8]>) -> Plan {
        let (table, pause) = (Rc::new(table(file).unwrap()), &async || ());
        let Evidence::Settled(order) = order(&table) else { panic!("the owner would be asked") };
        let setting = Setting { order, zone: &berlin(), now: now(), programme: &self.programme };
        let columns = Columns::guess(&table);
        assert_eq!(columns.lacking(), [], "{:?}", table.headings);
        let entries = Rc::new(block_on(Entries::read(table, columns, &setting, pause)));
        let found: Vec<_> =
            entries.people.iter().map(|named| candidates(named, directory())).collect();
        let people = self.roster.identify(&entries.people, &found).into();
        block_on(Plan::make(
            (entries, people),
            (&self.programme, &self.choices),
            &self.holdings,
            pause,
        ))
    }
}

fn directory() -> Vec<directory::Person> {
    let people =
        [("Ana Costa", "ana"), ("Bo Li", "bo"), ("John Smith", "js1"), ("John Smith", "js2")];
    let person = |(name, mailbox): (&str, &str)| directory::Person {
        login: format!("i:0#.f|membership|{mailbox}@x.example"),
        name: name.into(),
        email: format!("{mailbox}@x.example"),
        department: "Legal".into(),
        ..Default::default()
    };
    people.map(person).into()
}

/// Each row that would be written, as `date giver > recipient [value/team] message`.
pub fn rows(plan: &Plan) -> Vec<String> {
    let all = plan.kudos.iter().chain(&plan.responses);
    all.map(|row| {
        let to = match row.content {
            Content::ToPerson(person) => plan.people[person].name.clone(),
            other => format!("{other:?}"),
        };
        let ([value, team, _], giver) = (plan.filing(row), &plan.people[row.giver].name);
        format!(
            "{} {giver} > {to} [{value}/{team}] {}",
            row.created.iso(),
            plan.entries.message(row.row)
        )
    })
    .collect()
}

pub fn refusals(plan: &Plan) -> Vec<(usize, Cause)> {
    let table = &plan.entries.table;
    plan.refusals.iter().map(|refusal| (table.line(refusal.row), refusal.cause.clone())).collect()
}
