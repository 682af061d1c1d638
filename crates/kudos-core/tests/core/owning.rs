//! Editing the programme, insights and the export.

use kudos_core::calendar::Day;
use kudos_core::editing::{
    self, Item, ItemEdit, Objection, Revision, SettingsEdit, checked_team, with_value,
};
use kudos_core::export::{Kind, Record, Spreadsheet, Wording};
use kudos_core::insights::{Insights, Step};
use kudos_core::keys::{Fingerprint, RowId, UserId};
use kudos_core::kudos::Member;
use kudos_core::ledger::{Filter, Ledger};
use kudos_core::period::Days;
use kudos_core::policy::{Policy, Retention};
use kudos_core::programme::{Boards, CompanyValue, Programme, Settings, Team};
use kudos_core::store::Credit;
use proptest::prelude::*;

use crate::support::{at, credit, ledger_of, programme, seeded, zone};

fn starting() -> Settings {
    Settings::starting("UTC", "Staff")
}

fn new_value(label: &str) -> CompanyValue {
    CompanyValue { label: label.into(), ..CompanyValue::default() }
}

#[test]
fn a_renamed_value_keeps_its_key_from_a_newcomer() {
    let renamed = CompanyValue { label: " One \n team ".into(), ..starting().values.remove(0) };
    let settings = with_value(&starting(), &renamed).unwrap();
    let settings = with_value(&settings, &new_value("Teamwork")).unwrap();
    let names = |place: usize| (&*settings.values[place].key, &*settings.values[place].label);
    assert_eq!([names(0), names(4)], [("teamwork", "One team"), ("teamwork-2", "Teamwork")]);
}

#[test]
fn labels_that_spell_no_key_or_the_same_key_get_their_own() {
    let mut programme = Programme { teams: Vec::new(), ..programme() };
    for label in ["C++", "C#", "!!!", "???", "営業"] {
        let team = checked_team(&programme, &Team { key: String::new(), ..Team::new(label) });
        programme.teams.push(team.unwrap());
    }
    let keys: Vec<_> = programme.teams.iter().map(|team| &*team.key).collect();
    assert_eq!(keys, ["c", "c-2", "item", "item-2", "営業"]);
}

#[test]
fn bad_values_are_refused_by_cause() {
    let refusal = |value| with_value(&starting(), &value).err();
    for blank in [" \t", "\u{200b}", "\u{feff} \u{2060}"] {
        assert_eq!(refusal(new_value(blank)), Some(Objection::Blank), "{blank:?}");
    }
    assert_eq!(refusal(new_value("Inno\u{200b}vation \u{200b}")), Some(Objection::Taken));
    assert_eq!(refusal(new_value("INNOVATION")), Some(Objection::Taken));
    assert_eq!(refusal(new_value(&"🎉".repeat(editing::LONGEST_LABEL))), None);
    assert_eq!(
        refusal(new_value(&"x".repeat(editing::LONGEST_LABEL + 1))),
        Some(Objection::LongLabel)
    );
    let description = "x".repeat(editing::LONGEST_DESCRIPTION + 1);
    assert_eq!(
        refusal(CompanyValue { description, ..new_value("Care") }),
        Some(Objection::LongDescription)
    );
}

#[test]
fn values_stay_within_their_limits() {
    let mut settings = starting();
    let retired = |value: &CompanyValue| CompanyValue { retired: true, ..value.clone() };
    for value in &starting().values {
        settings = with_value(&settings, &retired(value)).unwrap();
    }
    for number in 0..editing::MOST_CURRENT_VALUES {
        settings = with_value(&settings, &new_value(&number.to_string())).unwrap();
    }
    assert_eq!(with_value(&settings, &new_value("More")), Err(Objection::TooManyCurrent));
    assert_eq!(with_value(&settings, &starting().values[1]), Err(Objection::TooManyCurrent));

    for number in settings.values.len()..editing::MOST_VALUES {
        settings = with_value(&settings, &retired(&new_value(&format!("Old {number}")))).unwrap();
    }
    assert_eq!(
        with_value(&settings, &new_value("More")),
        Err(Objection::TooMany(editing::MOST_VALUES))
    );
}

fn revised(programme: &Programme, revision: &Revision) -> Programme {
    let mut programme = programme.clone();
    match revision.clone() {
        Revision::Settings(settings) => programme.settings = settings,
        Revision::Team(team) => programme.teams[0] = team,
        other => panic!("one item's edit gave {other:?}"),
    }
    programme
}

#[test]
fn a_second_owner_s_retry_saves_only_the_fields_that_they_changed() {
    fn check<T: Item + std::fmt::Debug>(ours: fn(T) -> T, theirs: fn(T) -> T) {
        let start = programme();
        let opened = T::all(&start)[0].clone();
        let edit =
            |change: fn(T) -> T| ItemEdit { opened: opened.clone(), typed: change(opened.clone()) };
        let first = edit(theirs).revision(&start).unwrap();
        let changed = revised(&start, &first);

        assert!(!edit(ours).revision(&start).unwrap().is_in(&start, &changed));
        assert_eq!(edit(ours).revision(&changed), Err(Objection::ChangedMeanwhile));
        let both = revised(&changed, &edit(ours).rebased(&changed).revision(&changed).unwrap());
        assert_eq!(T::all(&both)[0], ours(theirs(opened.clone())));
        assert!(first.is_in(&start, &both));
    }
    check::<CompanyValue>(
        |it| CompanyValue { retired: true, ..it },
        |it| CompanyValue { label: "New".into(), ..it },
    );
    check::<CompanyValue>(
        |mut it| {
            it.translations[0].label = "Miteinander".into();
            it
        },
        |mut it| {
            it.translations[1].label = "Unidos".into();
            it
        },
    );
    check::<Team>(|it| Team { retired: true, ..it }, |it| Team { label: "New".into(), ..it });
    check::<Team>(
        |it| Team { headcount: Some(7), ..it },
        |it| Team { division: "North".into(), ..it },
    );
}

#[test]
fn a_choice_that_was_put_back_undoes_no_other_owner_s() {
    let mut edit = SettingsEdit {
        opens_pages: Some(true),
        offers_my_team: Some(false),
        retention: Some(None),
        boards: Some(starting().boards),
        time_zone: Some("Asia/Tokyo".into()),
        tells_in_teams: Some(false),
        page: Some(String::new()),
        links_open_teams: Some(false),
        teams_app: Some(String::new()),
    };
    edit.keep_changes(&starting());
    let theirs = Settings {
        boards: Boards::Off,
        policy: Policy {
            opens_pages: false,
            offers_my_team: true,
            retention: Retention::of_months(12),
        },
        tells_in_teams: true,
        page: "/wall".into(),
        links_open_teams: true,
        teams_app: "theirs".into(),
        ..starting()
    };
    assert_eq!(edit.over(&theirs), Settings { time_zone: "Asia/Tokyo".into(), ..theirs });
}

#[test]
fn a_save_of_the_notices_counts_as_stored_only_once_it_is_there() {
    let with = |tells_in_teams, page: &str| {
        let mut programme = crate::support::programme();
        (programme.settings.tells_in_teams, programme.settings.page) =
            (tells_in_teams, page.into());
        programme
    };
    let is_stored = |wanted: kudos_core::programme::Programme, latest| {
        Revision::Settings(wanted.settings).is_in(&with(false, ""), &latest)
    };
    assert!(is_stored(with(true, ""), with(true, "/theirs")));
    assert!(!is_stored(with(true, ""), with(false, "/theirs")));
    assert!(!is_stored(with(false, "/ours"), with(false, "/theirs")));
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn filter(days: Days) -> Filter {
    Filter::on(days)
}

/// Each row is its time, giver, recipient and team.
fn ledger(rows: &[(&str, u32, u32, &str)]) -> Ledger {
    let credits = rows.iter().zip(1..).map(|(&(created, giver, recipient, team), id)| Credit {
        team: Fingerprint::of(team),
        ..credit(id, created, giver, recipient)
    });
    ledger_of(zone("Australia/Sydney"), credits)
}

#[test]
fn insights_wait_for_exact_figures() {
    assert_eq!(Insights::of(&Ledger::new(zone("UTC")), &filter(Days::ALL), &programme()), None);
}

#[test]
fn insights_count_people_once_and_weeks_from_monday_in_the_wall_s_zone() {
    let ledger = ledger(&[
        ("2026-09-30T13:59:00Z", 9, 9, "legal"),
        ("2026-09-30T14:00:00Z", 1, 2, "finance"),
        ("2026-10-04T12:59:00Z", 1, 3, ""),
        ("2026-10-04T13:00:00Z", 2, 4, "finance"),
    ]);
    let quarter = Days { first: day("2026-10-01"), last: day("2026-12-31") };
    let insights = Insights::of(&ledger, &filter(quarter), &programme()).unwrap();

    assert_eq!((insights.total, insights.givers, insights.recipients), (3, 2, 3));
    assert_eq!(insights.by_team, [("finance".into(), 2), (String::new(), 1)]);
    assert_eq!((insights.step, insights.over_time.len()), (Step::Week, 14));
    let week = |first, last, count| (Days { first: day(first), last: day(last) }, count);
    assert_eq!(
        insights.over_time[..2],
        [week("2026-10-01", "2026-10-04", 2), week("2026-10-05", "2026-10-11", 1)]
    );
    assert_eq!(insights.over_time[13], week("2026-12-28", "2026-12-31", 0));
}

#[test]
fn all_time_is_charted_from_the_first_kudos_to_the_last() {
    let ledger = ledger(&[("2019-06-01T00:00:00Z", 1, 2, ""), ("2026-02-01T00:00:00Z", 1, 2, "")]);
    let insights = Insights::of(&ledger, &filter(Days::ALL), &programme()).unwrap();
    let counts: Vec<_> = insights.over_time.iter().map(|(_, count)| *count).collect();
    assert_eq!((insights.step, counts), (Step::Year, vec![1, 0, 0, 0, 0, 0, 0, 1]));
    assert_eq!(
        Insights::of(&self::ledger(&[]), &filter(Days::ALL), &programme()).unwrap().over_time,
        []
    );
}

fn exported(separator: u8, name: &str, text: &str) -> String {
    let headings = std::array::from_fn(|place| format!("H{place}"));
    let wording = Wording { separator, headings, other_cells: None, kind: |_| "Kudos" };
    let mut sheet = Spreadsheet::new(wording, programme(), zone("Australia/Sydney"));
    sheet.add(&Record {
        id: RowId(7),
        kind: Kind::Kudos,
        created: Some(at("2026-12-31T23:30:00Z")),
        from: Some(Member {
            department: String::new(),
            id: UserId(1),
            name: name.into(),
            email: "a@b.example".into(),
            login: String::new(),
        }),
        to: None,
        value: "extra-mile".into(),
        team: "finance".into(),
        text: text.into(),
        other_cells: Vec::new(),
    });
    String::from_utf8(sheet.into_bytes()).unwrap()
}

#[test]
fn the_export_has_a_byte_order_mark_crlf_labels_and_local_times() {
    let file = exported(b';', "Zoë", "Said \"hi\", twice;\nthen 🎉");
    let row =
        r#""2027-01-01 10:30";"Kudos";"Zoë";"a@b.example";"";"";"Going the extra mile";"Finance";"#;
    assert!(file.starts_with("\u{feff}\"H0\";\"H1\";"), "{file}");
    assert!(
        file.ends_with(&format!("\"H9\"\r\n{row}\"Said \"\"hi\"\", twice;\nthen 🎉\";\"7\"\r\n")),
        "{file}"
    );
}

#[test]
fn a_formula_becomes_text_and_keeps_its_words() {
    for (text, cell) in [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("a;=1\n-b", "a; =1\n -b"),
        ("a,=b - c", "a,=b - c"),
    ] {
        assert!(exported(b',', "Ana", text).contains(&format!(",\"{cell}\",")), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_cell_starts_a_formula_whichever_separator_the_reader_expects(
        name in "[=+@a,;\" -]{0,5}",
        text in "[=+@＝a,;\"\t\r\n -]{0,12}",
    ) {
        for written in *b",;" {
            let file = exported(written, &name, &text);
            for expected in *b",;\t" {
                let mut reader = csv::ReaderBuilder::new().delimiter(expected).flexible(true).from_reader(file.as_bytes());
                for row in reader.records() {
                    let row = row.unwrap();
                    prop_assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@', '＝'])), "{row:?}");
                }
            }
        }
    }
}

#[test]
fn an_unknown_key_is_no_label_and_only_a_file_of_all_cells_has_it() {
    let row = |other_cells: Option<&str>| {
        let (headings, other_cells) = (Default::default(), other_cells.map(str::to_owned));
        let wording = Wording { separator: b',', headings, other_cells, kind: |_| "" };
        let mut sheet = Spreadsheet::new(wording, programme(), zone("UTC"));
        sheet.add(&Record {
            id: RowId(7),
            kind: Kind::Kudos,
            created: None,
            from: None,
            to: None,
            value: "teamwork".into(),
            team: "Finance are useless".into(),
            text: "Hi".into(),
            other_cells: vec![("Title", "Typed in".into())],
        });
        String::from_utf8(sheet.into_bytes()).unwrap().split("\r\n").nth(1).unwrap().to_owned()
    };
    let usual = r#""","","","","","","Teamwork","","Hi","7""#;
    assert_eq!(row(None), usual);
    assert_eq!(
        row(Some("Rest")),
        format!("{usual},\"TeamKey: Finance are useless\nTitle: Typed in\"")
    );
}
