//! The roster, and as many more people as a large company needs.

use crate::error::{Error, Result};
use crate::store::people::{DOMAIN, Person, Standing};
use crate::store::{Named, guid, words};

/// The roster starts with this many people whom tests name. Nobody else shares their names.
pub const NAMED_IN_TESTS: usize = 19;
const FEWEST_PEOPLE: u32 = 10;

pub fn roster() -> Vec<Person> {
    let lines = include_str!("roster.txt").lines().filter(|line| !line.starts_with('#'));
    lines.zip(1..).map(|(line, id)| parse(id, line)).collect()
}

fn parse(id: i64, line: &str) -> Person {
    let mut cells = line.split('|').map(str::trim);
    let [name, mailbox, department, job_title, remarks] =
        std::array::from_fn(|_| cells.next().unwrap_or_default());
    let address = |key| {
        remarks
            .split(' ')
            .find_map(|remark| remark.strip_prefix(key))
            .map(|mailbox| format!("{mailbox}@{DOMAIN}"))
    };
    let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let standing = Standing::parse(remarks);
    let (mail, upn) = match standing {
        Standing::Guest => (
            format!("{mailbox}@partner.example"),
            Some(format!("{mailbox}_partner.example#EXT#@{DOMAIN}")),
        ),
        _ => (format!("{mailbox}@{DOMAIN}"), address("upn=")),
    };
    Person {
        id,
        object_id: guid(Named::Person, id),
        upn: upn.unwrap_or_else(|| mail.clone()),
        name: name.to_owned(),
        mail,
        alias: address("alias="),
        department: filled(department),
        job_title: filled(job_title),
        standing,
        has_photo: remarks.contains("photo"),
    }
}

/// The roster, cut short or extended with new pairings of its given names and surnames.
pub fn company_of(size: u32) -> Result<Vec<Person>> {
    if size < FEWEST_PEOPLE {
        return Err(Error::TooFewPeople { asked: size, minimum: FEWEST_PEOPLE });
    }
    let mut people = roster();
    let models: Vec<_> =
        people[NAMED_IN_TESTS..].iter().filter(|person| person.name.is_ascii()).cloned().collect();
    people.truncate(size as usize);
    let mut random = fastrand::Rng::with_seed(1);
    for id in people.len() as i64 + 1..=size.into() {
        let [first, second, peer] = std::array::from_fn(|_| &models[random.usize(..models.len())]);
        let (given_name, surname) = (
            first.name.split(' ').next().unwrap_or_default(),
            second.name.rsplit(' ').next().unwrap_or_default(),
        );
        let mail = words::fold(&format!("{given_name}.{surname}{id}@{DOMAIN}"));
        let name = format!("{given_name} {surname}");
        people.push(Person {
            id,
            object_id: guid(Named::Person, id),
            upn: mail.clone(),
            name,
            mail,
            ..peer.clone()
        });
    }
    Ok(people)
}
