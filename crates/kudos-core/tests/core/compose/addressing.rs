//! Whom the names in the arguments and in the picker turn out to be.

use futures::executor::block_on;
use kudos_core::addressing::{Candidate, Fit, Profile, find, split_names};
use kudos_core::arguments::ToolArguments;
use kudos_core::compose::{Edit, Event};
use kudos_core::programme::Team;

use super::tab::{Tab, thanking};

fn offered(tab: &Tab, typed: &str) -> (Fit, Vec<String>) {
    let found = block_on(find(typed, tab)).unwrap();
    let name = |candidate: &Candidate| match candidate {
        Candidate::Person(person) => person.name.clone(),
        Candidate::Team(team) => format!("team {}", team.label),
        Candidate::Listed(names) | Candidate::Reports(names) => format!("{} names", names.len()),
    };
    (found.fit, found.shown().iter().map(name).collect())
}

fn just(fit: Fit, names: &[&str]) -> (Fit, Vec<String>) {
    (fit, names.iter().map(|name| (*name).into()).collect())
}

#[test]
fn a_list_is_split_and_a_surname_first_is_not() {
    let both: &[&str] = &["a@x.com", "b@x.com"];
    for (typed, names) in [
        ("Ana; Bo; Cy", &["Ana", "Bo", "Cy"][..]),
        ("Ana, Bo, Cy", &["Ana", "Bo", "Cy"]),
        ("Ana Ferreira;", &["Ana Ferreira"]),
        ("Costa, Ana", &["Costa, Ana"]),
        ("Costa, Ana; Smith, John", &["Costa, Ana", "Smith, John"]),
        ("Smith, John, Jr.", &["Smith, John, Jr."]),
        ("@Ana Costa", &["@Ana Costa"]),
        ("a@x.com b@x.com", both),
        ("a@x.com,b@x.com, a@x.com", both),
        ("Costa, Ana <a@x.com>; Bo Nielsen <b@x.com>;", both),
        ("\"van Dijk, Zoë Maria\" <a@x.com>, Tan, Mei Ling <b@x.com>", both),
        ("Ana Costa <a@x.com> Bo Nielsen (b@x.com)", both),
        ("Ana Costa, b@x.com, Cy", &["Ana Costa", "b@x.com", "Cy"]),
        (" ; ", &[]),
    ] {
        assert_eq!(split_names(typed), names, "{typed}");
    }
}

#[test]
fn a_list_in_the_arguments_or_the_picker_adds_everyone() {
    let everyone = ["Ana Costa", "Bo Nielsen", "Cy Whitlock"];
    let tab = Tab::showing(thanking(&["Costa, Ana; Bo; Cy;"]));
    assert_eq!(tab.addressees(), everyone);

    tab.ask(ToolArguments::default());
    let found = block_on(find("Ana; Bo; John; Cy", &*tab)).unwrap();
    tab.act(Event::Edit(Edit::Add(found.certain().unwrap().clone())));
    assert_eq!(tab.addressees(), everyone);
    assert_eq!(tab.card().draft.unresolved, ["John"]);
}

#[test]
fn pasted_names_past_the_limit_are_named() {
    let tab = Tab::showing(thanking(&["Alan"]));
    let names = (1..=21).map(|number| format!("p{number}@x.com")).collect();
    tab.act(Event::Edit(Edit::Add(Candidate::Listed(names))));
    assert_eq!(tab.card().known.left_out, ["p20@x.com", "p21@x.com"]);
}

#[test]
fn a_near_miss_is_offered_and_never_chosen() {
    let tab = Tab::showing(thanking(&["Alan Partrige"]));
    assert_eq!((tab.addressees().len(), tab.card().known.lookups.len()), (0, 1));
    for (typed, name) in [
        ("Alan Partrige", "Alan Partridge"),
        ("Partrige", "Alan Partridge"),
        ("Aaln Partridge", "Alan Partridge"),
        ("alan.partrige@demo.example", "Alan Partridge"),
        ("Mueller", "Jürgen Müller"),
        ("John Engineering", "John Smith"),
        ("Finanse", "team Finance"),
    ] {
        assert_eq!(offered(&tab, typed), just(Fit::Near, &[name]), "{typed}");
    }
    assert_eq!(offered(&tab, "Zebulon Quark"), just(Fit::Open, &[]));
}

#[test]
fn a_team_is_known_by_the_wording_of_each_language() {
    let tab = Tab::showing(ToolArguments::default());
    for typed in [
        "Finance",
        "the Finance team",
        "The whole FINANCE department",
        "das Finance-Team",
        "dem Financeteam",
        "l’équipe Finance",
        "el equipo de Finance",
    ] {
        let (fit, names) = offered(&tab, typed);
        assert_eq!((fit, &*names[0]), (Fit::Certain, "team Finance"), "{typed}");
    }
    assert_eq!(offered(&tab, "Fin"), just(Fit::Open, &["team Finance"]));
}

#[test]
fn a_name_that_is_a_team_and_a_person_is_asked_about() {
    let tab = Tab::showing(ToolArguments::default());
    tab.network.programme.borrow_mut().teams.extend(["Noor", "Analytics"].map(Team::new));
    assert_eq!(offered(&tab, "Noor"), just(Fit::Open, &["team Noor", "Noor Verhoeven"]));
    assert_eq!(offered(&tab, "the Noor team"), just(Fit::Certain, &["team Noor"]));
    assert_eq!(offered(&tab, "Ana"), just(Fit::Certain, &["Ana Costa", "team Analytics"]));

    tab.ask(ToolArguments { team: Some("Noor".into()), ..thanking(&[]) });
    assert_eq!(tab.addressees(), ["Noor"]);
}

#[test]
fn no_team_is_offered_once_retired_or_before_the_upgrade() {
    let tab = Tab::showing(ToolArguments::default());
    tab.network.programme.borrow_mut().teams[3].retired = true;
    for typed in ["Finance", "Fin", "Finanse"] {
        assert_eq!(offered(&tab, typed), just(Fit::Open, &[]), "{typed}");
    }
    tab.network.programme.borrow_mut().is_upgraded = false;
    assert_eq!(offered(&tab, "the Design team"), just(Fit::AwaitsUpgrade, &[]));
    assert_eq!(offered(&tab, "Desing"), just(Fit::Open, &[]));
    assert_eq!(offered(&tab, "my team"), just(Fit::Open, &["2 names"]));
}

#[test]
fn my_manager_and_my_team_follow_the_profile() {
    let tab = Tab::showing(thanking(&["my team"]));
    for typed in ["My manager", "meiner Chefin", "ma responsable", "mi jefa"] {
        assert_eq!(offered(&tab, typed), just(Fit::Certain, &["Fatima Haddad"]), "{typed}");
    }
    assert_eq!(offered(&tab, "my team"), just(Fit::Open, &["team Operations", "2 names"]));
    let reports = tab.card().known.lookups[0].1.clone().unwrap().shown()[1].clone();
    tab.act(Event::Edit(Edit::Identify("my team".into(), Some(reports))));
    assert_eq!(tab.addressees(), ["Cy Whitlock", "John Smith"]);

    tab.profile.borrow_mut().reports.clear();
    for typed in ["my team", "meinem Team", "mon équipe", "mi equipo"] {
        assert_eq!(offered(&tab, typed), just(Fit::Certain, &["team Operations"]), "{typed}");
    }
    tab.profile.replace(Profile { manager: "left@demo.example".into(), ..Profile::default() });
    assert_eq!(offered(&tab, "my manager"), just(Fit::NoManagerInProfile, &[]));
    assert_eq!(offered(&tab, "my team"), just(Fit::NoTeamInProfile, &[]));
}
