//! Lists of departments, merges, divisions, and values' names and order.

use kudos_core::arguments::Unknown;
use kudos_core::departments::{
    Browse, Cause, Order, Origin, Outcome, Plan, Separator, from_directory, read_headcount,
    read_pasted,
};
use kudos_core::editing::{
    MOST_TEAMS, Objection, Revision, checked_team, may_separate, with_value, with_value_moved,
    without_values,
};
use kudos_core::keys::Fingerprint;
use kudos_core::offered;
use kudos_core::placement::Subject;
use kudos_core::programme::{CompanyValue, EntryKeys, Language, Programme, Settings, Team};
use kudos_core::starting;
use kudos_core::store::Credit;
use kudos_core::team::{TeamRow, standing};
use kudos_core::type_ahead::rank;
use kudos_core::view::View;
use proptest::prelude::*;

use crate::support::{credit, ledger_of, programme, seeded, zone};

fn team(label: &str, division: &str, headcount: Option<u32>) -> Team {
    Team { division: division.into(), headcount, ..Team::new(label) }
}

/// Each with the key of the team that it was merged into.
fn company(teams: impl IntoIterator<Item = (Team, &'static str)>) -> Programme {
    let rows = teams.into_iter().map(|(team, into)| TeamRow { team, merged_into: into.into() });
    Programme { teams: standing(&rows.collect::<Vec<_>>()), ..programme() }
}

fn merged_company() -> Programme {
    company([
        (team("Sales", "Commercial", Some(30)), ""),
        (team("Presales", "Technology", Some(8)), "sales"),
        (team("Marketing", "Commercial", Some(12)), ""),
        (team("Legal", "Legal", None), ""),
    ])
}

fn pasted(text: &str, programme: &Programme) -> Plan {
    Plan::of(&read_pasted(text, Separator::of(text), &[]), Origin::Pasted, &[], programme)
}

fn stored(plan: &Plan) -> Vec<Team> {
    match plan.revision() {
        Some(Revision::Teams(teams)) => teams,
        _ => Vec::new(),
    }
}

fn left_out(plan: &Plan) -> Vec<(usize, Cause)> {
    let cause = |step: &kudos_core::departments::Step| match &step.outcome {
        Outcome::LeftOut(cause) => Some((step.line, cause.clone())),
        _ => None,
    };
    plan.steps.iter().filter_map(cause).collect()
}

#[test]
fn a_list_gives_the_same_departments_however_it_was_saved() {
    let clean = [
        team("Sales", "Commercial", Some(1200)),
        team("Research, Development", "Commercial", Some(45)),
        team("Legal", "", Some(7)),
    ];
    for text in [
        "Sales\tCommercial\t1200\nResearch, Development\tCommercial\t45\nLegal\t\t7",
        "\u{feff}Department,Division,Headcount\r\nSales,Commercial,\"1,200\"\r\n\"Research, Development\",Commercial,45\r\nLegal,,7\r\n",
        "Sales, Commercial, 1,200\n \"Research, Development\", COMMERCIAL, 45\nLegal, 7",
        "sep=;\nAbteilung;Bereich;Mitarbeiter\nSales;Commercial;1.200\nResearch, Development;commercial;45,0\nLegal;-;7\nSumme;;1.252",
        "Fernhill Ltd\t\t\n\t\t\nSales\tCommercial\t1\u{202f}200\nResearch, Development\tCommercial\t45\nLegal\tn/a\t7",
        "Departments\nas of 1 May\n\nHEADCOUNT (FTE)\tManager\tDivision\tDept.\n1 200\tAna\tCommercial\tSales\n\n45\tBo\tCommercial\tResearch, Development\n7\tCy\t\tLegal",
        "\t1\tSales\tCommercial\t1'200\n\t2\tResearch, Development\tCommercial\t45\n\t3\tLegal\t\t7\n\t4\tSALES \tcommercial\t1200",
        "```csv\nSales,Commercial,1200\n\"Research,\tDevelopment\",Commercial,45\nLegal,,7\n```",
        "| Org | Division | People |\n|---|---|---|\n| Sales | Commercial | 1200 |\n| Research, Development | Commercial | 45 |\n| Legal | | 7 |",
    ] {
        let plan = pasted(text, &company([]));
        assert_eq!(stored(&plan), clean, "{text}");
        assert!(left_out(&plan).iter().all(|(_, cause)| !cause.is_fault()), "{text}");
    }
}

#[test]
fn plain_names_stay_whole_and_none_is_taken_for_a_heading() {
    let names =
        |text| Vec::from_iter(stored(&pasted(text, &company([]))).into_iter().map(|it| it.label));
    let three = ["Field teams", "Service", "Health, Safety"];
    for text in [
        "Field teams\nService\nHealth, Safety",
        "Department\n\nField teams\n\nService\nHealth, Safety\nfield  TEAMS\n",
        "Our departments:\n- Field teams\n2. Service\n• Health, Safety",
        "Field teams; Service; Health, Safety",
    ] {
        assert_eq!(names(text), three, "{text}");
    }
    assert_eq!(names("Recruiting, People\nPayroll, Staff"), ["Recruiting", "Payroll"]);
    assert_eq!(
        names("Legal\nSales\tCommercial\nMarketing\tCommercial"),
        ["Legal", "Sales", "Marketing"]
    );
    assert_eq!(names("\"Sales\nLegal\n4711"), ["\"Sales", "Legal", "4711"]);
    assert_eq!(names("C++\nC#"), ["C++", "C#"]);
    assert_eq!(
        names("1. Level Support\n2. Level Support"),
        ["1. Level Support", "2. Level Support"]
    );
    assert_eq!(names("Sales\n1. Level Support"), ["Sales", "1. Level Support"]);
}

#[test]
fn subtotals_are_left_out_and_an_owner_can_overrule_any_such_guess() {
    let text = "Service\nRewards\nTotal Rewards\nRewards Total\nTotal Quality";
    let plan = |kept| {
        Plan::of(&read_pasted(text, Separator::None, kept), Origin::Pasted, &[], &company([]))
    };
    assert_eq!(left_out(&plan(&[])), [(1, Cause::Heading), (3, Cause::Total), (4, Cause::Total)]);
    assert_eq!(left_out(&plan(&[1, 3])), [(4, Cause::Total)]);
}

#[test]
fn no_cell_is_dropped_in_silence() {
    for text in ["Legal,7\nSales,12,5", "Legal;7\nSales;North;Ana;12", "Department\nHealth, Safety"]
    {
        assert_eq!(
            left_out(&pasted(text, &company([]))).pop(),
            Some((2, Cause::ExtraCells)),
            "{text}"
        );
    }
}

#[test]
fn a_line_that_can_t_be_taken_is_named_with_its_cause_and_spoils_no_other() {
    let long = "x".repeat(65);
    let text = format!(
        "Team;Division;Headcount\nSales;North;10\n\n\nLegal;;12.5\n;North;3\nsales;South;10\n{long};;1\nIT;{long};1\nHR;;many\nSales;;10"
    );
    let plan = pasted(&text, &company([]));
    assert_eq!(stored(&plan), [team("Sales", "North", Some(10))]);
    assert_eq!(
        left_out(&plan),
        [
            (1, Cause::Heading),
            (5, Cause::BadHeadcount("12.5".into())),
            (6, Cause::NoName),
            (7, Cause::Contradicts(2)),
            (8, Cause::Refused(Objection::LongLabel)),
            (9, Cause::Refused(Objection::LongDivision)),
            (10, Cause::BadHeadcount("many".into())),
            (11, Cause::Repeats(2)),
        ]
    );
    let lines = read_pasted(&text, Separator::Semicolon, &[]);
    let without_first = Plan::of(&lines, Origin::Pasted, &[2], &company([]));
    assert_eq!(stored(&without_first), [team("sales", "South", Some(10))]);

    for text in ["Team,Headcount\nSales,1.2E+03", "Legal\nSales,1.2E+03"] {
        assert_eq!(
            left_out(&pasted(text, &company([]))).pop(),
            Some((2, Cause::BadHeadcount("1.2E+03".into())))
        );
    }
    let many: String = (0..=MOST_TEAMS).map(|number| format!("Unit {number}\n")).collect();
    let too_many = (MOST_TEAMS + 1, Cause::Refused(Objection::TooMany(MOST_TEAMS)));
    assert_eq!(left_out(&pasted(&many, &company([]))), [too_many]);
    let old_site = Programme { is_upgraded: false, ..company([]) };
    assert_eq!(
        left_out(&pasted("Sales\nLegal\t4", &old_site)),
        [(2, Cause::Refused(Objection::NeedsUpgrade))]
    );
}

#[test]
fn a_headcount_is_a_whole_number_in_any_region_s_spelling() {
    for text in ["1200", "1,200", "1.200", "1 200", "1\u{a0}200", "1’200", "1,200.00", "1.200,0"]
    {
        assert_eq!(read_headcount(text), Some(1200), "{text}");
    }
    for text in ["", "12.5", "1,20", "0.500", "-3", "+3", "10-20", "1e3", "12 34", "1000001"] {
        assert_eq!(read_headcount(text), None, "{text}");
    }
}

#[test]
fn a_list_changes_only_what_it_says_and_brings_back_no_merged_department() {
    let programme = merged_company();
    let plan = pasted("MARKETING\t\t15\nlegal\nPresales\t\t9", &programme);
    assert_eq!(stored(&plan), [team("Marketing", "Commercial", Some(15))]);
    assert_eq!(left_out(&plan), [(3, Cause::MergedInto("Sales".into()))]);
    assert_eq!(pasted("Presales\t8\nSales\t30", &programme).revision(), None);
    assert_eq!(stored(&pasted("Presales\t9\nSales\t30", &programme))[0].headcount, Some(39));
    for text in ["Presales\t9\nSales", "Presales\nSales\t31"] {
        let plan = pasted(text, &programme);
        assert_eq!(
            (plan.revision(), left_out(&plan)),
            (None, vec![(1, Cause::PartlyCounted("Sales".into()))])
        );
    }
}

#[test]
fn the_directory_s_estimates_replace_no_owner_s_number() {
    let found = [("marketing", 99), ("Legal", 4), ("IT", 20), ("it ", 2)];
    let lines = from_directory(found.map(|(name, people)| (name.into(), people)).into());
    let estimate = |team| Team { is_estimate: true, ..team };
    assert_eq!(
        stored(&Plan::of(&lines, Origin::Directory, &[], &merged_company())),
        [estimate(team("IT", "", Some(22))), estimate(team("Legal", "Legal", Some(4)))]
    );

    let partly_known = company([(team("Legal", "", Some(30)), ""), (Team::new("Old"), "legal")]);
    let plan = Plan::of(&lines, Origin::Directory, &[], &partly_known);
    assert!(stored(&plan).iter().all(|team| team.key != "legal"));
}

proptest! {
    #![proptest_config(seeded(512))]
    #[test]
    fn any_text_changes_nothing_the_second_time(text in "([a-cA-C é\"]{0,3}[\t,;]?[0-9]{0,4}[\t,;]?[xX]?\n){0,8}") {
        let first = stored(&pasted(&text, &company([])));
        let after = company(first.into_iter().map(|team| (team, "")));
        prop_assert_eq!(pasted(&text, &after).revision(), None);
    }
}

#[test]
fn a_merged_team_is_its_heir_by_key_by_name_and_in_links() {
    let programme = merged_company();
    let sales = programme.team("sales").unwrap();
    assert_eq!((programme.teams.len(), sales.headcount, sales.is_estimate), (3, Some(38), false));
    for found in [programme.team("presales"), programme.team_of_department("PreSales")] {
        assert_eq!(found, Some(sales));
    }
    let mut view = View::from_query("kudosTeam=presales");
    assert_eq!((view.take_unknown(&programme), view.team), (vec![], Some("sales".into())));

    let named =
        |team: &Team| checked_team(&programme, &Team { label: "Presales".into(), ..team.clone() });
    assert_eq!(named(&Team::default()), Err(Objection::Taken));
    assert_eq!(named(&Team::new("Presales")), Err(Objection::ChangedMeanwhile));
    let renamed = named(sales).unwrap();
    assert_eq!(may_separate(&renamed, &sales.absorbed[0]), Err(Objection::Taken));
    assert_eq!(may_separate(sales, &sales.absorbed[0]), Ok(()));
}

#[test]
fn merges_follow_a_chain_and_come_to_nothing_in_a_circle_or_with_no_heir() {
    let plain = |label| team(label, "", None);
    let programme = company([
        (team("A", "", Some(5)), "b"),
        (plain("B"), "c"),
        (plain("C"), ""),
        (plain("D"), "e"),
        (plain("E"), "d"),
        (plain("F"), "deleted"),
    ]);
    assert_eq!(
        ["a", "b", "d", "e", "f"].map(|key| programme.team_label(key)),
        ["C", "C", "D", "E", "F"]
    );
    assert_eq!((programme.teams[0].headcount, programme.teams[0].is_estimate), (Some(5), true));
}

#[test]
fn a_division_stands_wherever_a_team_can() {
    let programme = merged_company();
    let home = |name: &str| {
        Subject { team: Some(name.into()), value: None }.view(&programme).map(|it| it.team.unwrap())
    };
    for name in
        ["commercial", "the Commercial division", "Commercial (Bereich)", "division:commercial"]
    {
        assert_eq!(home(name), Ok("division:commercial".into()), "{name}");
    }
    assert_eq!(
        [home("Legal"), home("Legal (division)")],
        [Ok("legal".into()), Ok("division:legal".into())]
    );
    assert_eq!(programme.keys_under("division:commercial"), ["marketing", "sales", "presales"]);
    // A sender can write a division's key on a row.
    assert_eq!(
        [programme.unit_label("division:legal"), programme.team_label("division:legal")],
        ["Legal", ""]
    );

    let mut gone = View::from_query("kudosTeam=division%3Atechnology");
    assert_eq!(
        (gone.take_unknown(&programme), gone.team),
        (vec![Unknown::Team("technology".into())], None)
    );
}

#[test]
fn departments_are_found_by_a_few_letters_and_sorted() {
    let ranks = ["Équipe Paris", "Grande équipe", "Coéquipiers", "Lyon"]
        .map(|name| rank("EQUIP", name, ""));
    assert_eq!(ranks, [Some(0), Some(1), Some(2), None]);
    assert_eq!(rank("par equ", "Équipe Paris", ""), Some(1));

    let sorted = ["École", "finance", "Store 9", "Store 10", "Store A"];
    let teams = company(sorted.map(|name| (Team::new(name), "")).into_iter().rev()).teams;
    assert_eq!(Vec::from_iter(teams.iter().map(|team| &team.label)), sorted);

    let shown = |words: &str, division: Option<&str>, order| {
        let browse = Browse { words: words.into(), division: division.map(Into::into), order };
        let mut teams = merged_company().teams;
        teams.insert(0, team("Audit", "", Some(20)));
        teams.retain(|team| browse.has(team));
        browse.sort(&mut teams);
        Vec::from_iter(teams.into_iter().map(|team| team.key)).join(" ")
    };
    assert_eq!(shown("", None, Order::Headcount), "sales audit marketing legal");
    assert_eq!(shown("", None, Order::Division), "marketing sales legal audit");
    assert_eq!(shown("presal", Some("division:commercial"), Order::Name), "sales");
    assert_eq!(shown("", Some(""), Order::Name), "audit");
}

#[test]
fn a_value_is_named_in_the_viewer_s_language_or_else_by_its_main_name() {
    let mut programme = programme();
    programme.settings.values = starting::values(Language::German);
    programme.settings.values[0].translations.retain(|words| words.tag != "fr");
    let seen = [Language::German, Language::English, Language::French].map(|language| {
        Programme { language, ..programme.clone() }.value_label("teamwork").to_owned()
    });
    assert_eq!(seen, ["Teamarbeit", "Teamwork", "Teamarbeit"]);
    assert_eq!(programme.value_named("trabajo en equipo").unwrap().key, "teamwork");

    let lookalike = CompanyValue { label: "Innovación".into(), ..CompanyValue::default() };
    assert_eq!(with_value(&programme.settings, &lookalike), Err(Objection::Taken));
    for language in Language::ALL {
        assert_eq!(starting::departments(language).len(), 9);
    }
}

#[test]
fn values_keep_their_colours_when_one_moves_or_goes_and_only_then_is_that_stored() {
    let before = programme();
    let looks = |settings: &Settings| -> Vec<_> {
        let values = settings.values.iter().enumerate();
        values.map(|(place, value)| (value.key.clone(), value.colour_at(place))).collect()
    };
    let old = looks(&before.settings);
    let moved = with_value_moved(&before.settings, "innovation", true);
    let fewer = without_values(&before.settings, &["teamwork".into()]);
    assert_eq!(looks(&moved), [0, 2, 1, 3].map(|place| old[place].clone()));
    assert_eq!(looks(&fewer), old[1..]);

    let coloured = Programme { settings: without_values(&before.settings, &[]), ..before };
    for settings in [moved, fewer] {
        let revision = Revision::Settings(settings.clone());
        assert!(!revision.is_in(&coloured, &coloured));
        assert!(revision.is_in(&coloured, &Programme { settings, ..coloured.clone() }));
    }
}

#[test]
fn a_retired_entry_that_was_never_used_is_offered_again_once_a_kudos_has_it() {
    let mut programme = programme();
    programme.teams.iter_mut().for_each(|team| team.retired = true);
    programme.teams.push(Team { retired: true, ..Team::new("Typo") });
    programme.settings.values[0].retired = true;
    programme.never_used =
        EntryKeys { teams: vec!["typo".into(), "finance".into()], values: vec!["teamwork".into()] };
    let [team, value] = ["finance", "teamwork"].map(Fingerprint::of);
    let ledger =
        ledger_of(zone("UTC"), [Credit { team, value, ..credit(1, "2026-01-05T10:00:00Z", 1, 2) }]);
    let counts = |ledger| {
        (offered::teams(&programme, ledger).len(), offered::values(&programme, ledger).len())
    };
    let all = programme.teams.len();
    assert_eq!(counts(None), (all - 2, 3));
    assert_eq!(counts(Some(&ledger)), (all - 1, 4));
}
