//! Views and their links, periods, and how words are laid out.

use kudos_core::calendar::Day;
use kudos_core::keys::{Role, UserId};
use kudos_core::ledger::Among;
use kudos_core::link;
use kudos_core::message::{Message, Piece};
use kudos_core::period::{Days, Period};
use kudos_core::text::folded;
use kudos_core::view::{Tabs, View, Viewer, Whose};
use proptest::prelude::*;

use crate::support::{credit, ledger_of, programme, seeded, zone};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

#[test]
fn each_period_covers_its_days_across_a_new_year() {
    for (key, first, last) in [
        ("this-week", "2027-01-04", "2027-01-10"),
        ("Last week", "2026-12-28", "2027-01-03"),
        ("last-quarter", "2026-10-01", "2026-12-31"),
        ("last-year", "2026-01-01", "2026-12-31"),
        ("2024-02-29..2024-02-29", "2024-02-29", "2024-02-29"),
    ] {
        for today in ["2027-01-04", "2027-01-10"] {
            assert_eq!(
                Some(Period::named(key).unwrap().days(day(today))),
                Days::parse(first, last),
                "{key}"
            );
        }
    }
    assert_eq!(["2027-02-01..2027-01-01", "2020-01-01..9999-12-31"].map(Period::named), [None; 2]);
}

#[test]
fn a_period_with_nothing_yet_gives_way_to_what_came_before() {
    let ledger = ledger_of(
        zone("UTC"),
        [credit(1, "2026-12-20T09:00:00Z", 1, 2), credit(2, "2024-03-01T09:00:00Z", 1, 3)],
    );
    let shown = |view: View, viewer| {
        let viewer = Viewer { id: UserId(viewer), team: None };
        view.shown(day("2027-01-04"), Some(&viewer), &ledger).unwrap().0
    };
    let everyone = |period| View { period, ..View::of(Whose::Everyone) };
    assert_eq!(shown(everyone(Period::ThisMonth), 2), Period::LastMonth);
    assert_eq!(
        shown(everyone(Period::ThisWeek), 2),
        Period::ThisWeek,
        "the week before is empty too"
    );
    assert_eq!(shown(everyone(Period::LastWeek), 2), Period::LastWeek, "it is over");
    let mine = [2, 3, 4].map(|viewer| shown(View::of(Whose::Mine), viewer));
    assert_eq!(mine, [Period::LastYear, Period::AllTime, Period::ThisYear]);
}

#[test]
fn no_link_shows_what_a_colleague_has_hidden() {
    let (ledger, viewer) = (ledger_of(zone("UTC"), []), Viewer { id: UserId(1), team: None });
    let among = |view: View| view.shown(day("2027-01-04"), Some(&viewer), &ledger).unwrap().1.among;
    assert_eq!(among(View::from_query(&View::hidden().query())), Among::Hidden);
    for query in ["", "&kudosPerson=2", "&kudosPerson=me&kudosPart=given"] {
        assert_eq!(among(View::from_query(&format!("kudosOnly=hidden{query}"))), Among::Shown);
    }
    assert_eq!(among(View { role: Role::Giver, ..View::hidden() }), Among::Shown);
}

#[test]
fn a_colleague_s_filters_stay_out_of_both_tabs() {
    let mut tabs = Tabs::default();
    let finance = View { team: Some("finance".into()), ..View::of(Whose::Everyone) };
    tabs.show(finance.clone());
    tabs.show(View { period: Period::LastYear, ..finance.behind_figure(Role::Giver, UserId(2)) });
    assert_eq!((tabs.last_tab(), tabs.tab(true)), (finance, View::of(Whose::Mine)));
}

#[test]
fn a_link_keeps_the_page_s_own_parameters_and_names_what_is_unknown() {
    let page = "https://a.example/Home.aspx?env=x&kudos=1-a&kudosTeam=old&kudosMock=1#part";
    assert_eq!(link::on_page(page, ""), "https://a.example/Home.aspx?env=x&kudosMock=1");
    assert_eq!(link::on_page("/Home.aspx?kudos=1", "kudosPerson=2"), "/Home.aspx?kudosPerson=2");
    let mut view = View::from_query(link::query_of(page));
    assert_eq!((view.take_unknown(&programme())[0].name(), view.team), ("old", None));
}

fn shown(pieces: &[Piece]) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Link(address) => format!("[{address}]"),
    };
    pieces.iter().map(piece).collect()
}

#[test]
fn only_an_https_address_that_is_what_it_seems_is_a_link() {
    let linked = |text| shown(&Message::of(text).whole);
    assert_eq!(
        linked("See (https://a.example/x?y=1&z=é)."),
        "See ([https://a.example/x?y=1&z=é])."
    );
    for text in [
        "http://a.example www.a.example javascript://a.example/%0aalert(1) <a href=x>",
        "https://bank.example@evil.example/",
        "https://bаnk.example/ has a Cyrillic letter",
        "https://a.example/\u{202e}fdp.exe",
    ] {
        assert_eq!(linked(text), text);
    }
}

#[test]
fn long_words_are_folded_and_blank_lines_take_no_room() {
    let gaps = Message::of(&format!("Hi{}there", "\n".repeat(490)));
    assert_eq!((shown(&gaps.whole), gaps.opening), ("Hi\n\nthere".into(), None));
    let opening = |text: &str| shown(&Message::of(text).opening.unwrap());
    assert_eq!(opening(&"a\u{2028}".repeat(250)), "a\na\na\na…");
    assert!(opening(&"word ".repeat(90)).ends_with(" word…"));
    assert!(!opening(&format!("https://a.example/{}", "x".repeat(400))).contains('['));
}

#[test]
fn folding_drops_case_and_accents_and_keeps_other_scripts() {
    assert_eq!(
        folded("Łukasz MÜLLER, Straße, e\u{301}, İş, Ærø, Иван 山田"),
        "lukasz muller, strasse, e, is, aero, иван 山田"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_view_comes_back_from_its_link(
        person in prop::option::of(1..u32::MAX),
        is_given: bool,
        period in prop::sample::select(Period::NAMED.map(|(_, period)| period).to_vec()),
        team in prop::option::of(".{1,20}"),
        words in "[a&=#?+%é ]{0,20}",
    ) {
        let whose = person.map_or(Whose::Everyone, |id| Whose::Person(UserId(id)));
        let role = if is_given && person.is_some() { Role::Giver } else { Role::Recipient };
        let view = View { role, period, team, words, ..View::of(whose) };
        let link = link::on_page("https://a.example/Home.aspx?env=x", &view.query());
        prop_assert_eq!(View::from_query(link::query_of(&link)), view);
    }

    #[test]
    fn what_is_shown_at_first_is_short_and_is_how_the_message_begins(text in "([a山🎉 \n\r]|https://a.example/b){0,500}") {
        let Message { whole, opening } = Message::of(&text);
        let plain = |pieces: &[Piece]| shown(pieces).replace(['[', ']'], "");
        let first = plain(opening.as_ref().unwrap_or(&whole));
        prop_assert!(first.lines().count() <= 6 && first.chars().count() <= 280);
        prop_assert!(plain(&whole).starts_with(first.trim_end_matches('…')));
    }
}
