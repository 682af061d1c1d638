//! The demo's people. All are invented.

use crate::addressing::Profile;
use crate::directory::Person;

pub const DEPARTMENTS: [&str; 6] =
    ["Client Services", "Design", "Engineering", "Finance", "Operations", "People"];

/// Name, mailbox, title and an index into [`DEPARTMENTS`].
const ROSTER: [(&str, &str, &str, usize); 18] = [
    ("Robin Ashdown", "robin.ashdown", "Programme Manager", 4),
    ("Priya Raman", "priya.raman", "Principal Engineer", 2),
    ("Siobhán O'Donnell", "siobhan.odonnell", "Head of People", 5),
    ("Jürgen Müller", "juergen.mueller", "Financial Controller", 3),
    ("Ana Costa", "ana.costa", "Product Designer", 1),
    ("Kwame Mensah", "kwame.mensah", "Support Lead", 0),
    ("Alan Partridge", "alan.partridge", "Account Director", 0),
    ("Mei Tanaka", "mei.tanaka", "Data Engineer", 2),
    ("John Smith", "john.smith", "Payroll Specialist", 3),
    ("Fatima Haddad", "fatima.haddad", "Client Partner", 0),
    ("Bo Nielsen", "bo.nielsen", "Site Reliability Engineer", 2),
    ("Lucía Ortega", "lucia.ortega", "Content Designer", 1),
    ("John Smith", "john.smith2", "Security Engineer", 2),
    ("Cy Whitlock", "cy.whitlock", "Facilities Manager", 4),
    ("Noor Verhoeven", "noor.verhoeven", "Recruiter", 5),
    ("John Smith", "john.smith3", "Logistics Planner", 4),
    ("Elif Demir", "elif.demir", "Finance Analyst", 3),
    ("Marcus Webb", "marcus.webb", "Solutions Consultant", 0),
];

pub fn people() -> Vec<Person> {
    let person = |&(name, mailbox, title, department): &(&str, &str, &str, usize)| {
        let email = format!("{mailbox}@demo.example");
        Person {
            login: format!("i:0#.f|membership|{email}"),
            name: name.into(),
            email,
            title: title.into(),
            department: DEPARTMENTS[department].into(),
            ..Person::default()
        }
    };
    ROSTER.iter().map(person).collect()
}

/// Of the first person, who stands for the user.
pub fn viewer_profile() -> Profile {
    Profile {
        department: DEPARTMENTS[ROSTER[0].3].into(),
        manager: "fatima.haddad@demo.example".into(),
        reports: vec!["cy.whitlock@demo.example".into(), "john.smith3@demo.example".into()],
    }
}
