//! The value and the team that are stored are those that the user saw.

use kudos_core::addressing::Candidate;
use kudos_core::arguments::ToolArguments;
use kudos_core::compose::{Edit, Event, Problem};
use kudos_core::programme::Programme;

use super::tab::{Tab, thanking};

fn filing(tab: &Tab) -> (String, String) {
    let row = tab.network.rows().remove(0);
    (row.value, row.team)
}

#[test]
fn a_draft_that_names_no_value_has_none() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.send();
    assert_eq!(filing(&tab), (String::new(), "client-services".into()));
}

#[test]
fn a_named_team_tells_namesakes_apart_and_files_no_other() {
    let tab = Tab::showing(ToolArguments {
        team: Some("engineering".into()),
        ..thanking(&["John Smith"])
    });
    let johns = tab.card().known.lookups[0].1.clone().unwrap().shown().to_vec();
    let department = |john: &Candidate| match john {
        Candidate::Person(john) => john.department.clone(),
        other => panic!("{other:?}"),
    };
    let departments: Vec<_> = johns.iter().map(department).collect();
    assert_eq!(departments, ["Engineering", "Operations", "Finance"]);
    tab.act(Event::Edit(Edit::Identify("John Smith".into(), Some(johns[2].clone()))));
    tab.send();
    assert_eq!(filing(&tab).1, "finance");
}

#[test]
fn a_renamed_team_no_longer_takes_its_old_department() {
    let tab = Tab::showing(thanking(&["Alan"]));
    tab.network.programme.borrow_mut().teams[0].label = "Warehouse".into();
    tab.ask(thanking(&["Alan"]));
    tab.send();
    assert_eq!(filing(&tab).1, "");
}

#[test]
fn what_was_retired_meanwhile_is_shown_to_be_gone_and_is_not_stored() {
    let retire_value: fn(&mut Programme) = |programme| programme.settings.values[0].retired = true;
    let retire_team: fn(&mut Programme) = |programme| programme.teams[0].retired = true;
    for (retire, value, team) in
        [(retire_value, "", "client-services"), (retire_team, "teamwork", "")]
    {
        let tab =
            Tab::showing(ToolArguments { value: Some("Teamwork".into()), ..thanking(&["Alan"]) });
        retire(&mut tab.network.programme.borrow_mut());
        tab.send();
        assert_eq!(tab.card().known.problem, Some(Problem::SettingsChanged));
        assert_eq!(tab.network.rows(), []);
        tab.send();
        assert_eq!(filing(&tab), (value.into(), team.into()));
    }
}
