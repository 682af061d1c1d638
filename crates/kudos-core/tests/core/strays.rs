use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::strays::{Cause, Census, Group, Place, Row, Strays};

use crate::support::programme;

fn card(draft: &str) -> CardKey {
    CardKey::new(UserId(1), draft)
}

fn kudos<'a>(draft: &str, value: &'a str, team: &'a str) -> Row<'a> {
    Row::Kudos { card: Some(card(draft)), recipient: Some(UserId(7)), value, team }
}

fn to_team<'a>(draft: &str, team: &'a str) -> Row<'a> {
    Row::Kudos { card: Some(card(draft)), recipient: None, value: "", team }
}

fn old_thanks(draft: &str, recipient: u32) -> Row<'static> {
    Row::Format1Thanks { card: card(draft), recipient: UserId(recipient) }
}

/// Each row with its author. The `Id`s count from 1.
fn census<'a>(rows: impl IntoIterator<Item = (u32, Row<'a>)>) -> Strays {
    let programme = programme();
    let mut census = Census::new(&programme);
    for (id, (author, row)) in (1..).zip(rows) {
        census.add(RowId(id), Some(UserId(author)), row);
    }
    census.finish()
}

fn causes(strays: &Strays) -> Vec<(u32, Cause)> {
    let piles = [Group::Unused, Group::LeftBehind, Group::Unlabelled, Group::Doubled]
        .map(|of| strays.piles(of));
    let rows = piles.iter().flatten().flat_map(|(_, pile)| &pile.rows);
    let mut causes: Vec<_> =
        rows.flat_map(|((cause, _), ids)| ids.iter().map(|id| (id.0, *cause))).collect();
    causes.sort();
    causes
}

#[test]
fn each_row_is_a_stray_for_one_cause_or_none() {
    let rows = [
        (2, Row::Thanks { card: card("here") }, None),
        (2, Row::Thanks { card: card("here") }, Some(Cause::RepeatedThanks)),
        (3, Row::Thanks { card: card("here") }, None),
        (1, Row::Thanks { card: card("here") }, Some(Cause::RepeatedThanks)),
        (2, Row::Thanks { card: card("gone") }, Some(Cause::CardGone)),
        (2, Row::UnknownResponse, Some(Cause::UnknownResponse)),
        (4, old_thanks("here", 7), None),
        (4, old_thanks("here", 8), None),
        (5, Row::HalfMade { card: card("here") }, None),
        (5, Row::HalfMade { card: card("plain") }, Some(Cause::UnknownResponse)),
        (4, old_thanks("here", 7), Some(Cause::RepeatedThanks)),
        (4, old_thanks("gone", 7), Some(Cause::CardGone)),
        (1, kudos("here", "teamwork", ""), None),
        (1, kudos("plain", "", ""), None),
        (1, kudos("odd", "teamwork", "Finance are useless"), Some(Cause::UnknownKey)),
        (1, kudos("odder", "spite", "Finance are useless"), Some(Cause::UnknownKey)),
        (2, Row::Thanks { card: card("odd") }, None),
        (1, Row::Incomplete, Some(Cause::Incomplete)),
        // The row that hides them must stay, though it is their second.
        (2, Row::Preference { hides: false }, None),
        (2, Row::Preference { hides: true }, None),
        (2, Row::Preference { hides: true }, Some(Cause::RepeatedPreference)),
        (3, Row::Preference { hides: true }, None),
    ];
    let expected: Vec<_> = (1..).zip(&rows).filter_map(|(id, row)| Some((id, row.2?))).collect();
    let strays = census(rows.map(|(author, row, _)| (author, row)));
    assert_eq!(causes(&strays), expected);
    assert_eq!(strays.piles(Group::Unlabelled)[0].1.keys, ["Finance are useless", "spite"]);
}

#[test]
fn format_1_thanks_beyond_the_most_recipients_are_repeats() {
    let thanks = (100..122).map(|recipient| (2, old_thanks("here", recipient)));
    let strays = census(thanks.chain([(1, kudos("here", "", ""))]));
    assert_eq!(causes(&strays), [(21, Cause::RepeatedThanks), (22, Cause::RepeatedThanks)]);
}

#[test]
fn only_a_few_keys_are_kept_and_they_are_cut() {
    let long = "é".repeat(255);
    let strays = census([&*long, "b", "c", "d"].map(|team| (1, to_team("x", team))));
    let (_, pile) = strays.piles(Group::Unlabelled)[0];
    assert_eq!(pile.keys, [&format!("{}…", "é".repeat(40)), "b", "c"]);
    assert_eq!(pile.count(), 4);
}

#[test]
fn a_chosen_row_is_taken_only_while_it_is_a_stray_of_that_group() {
    let before = census([2, 2, 2, 3, 3, 3, 3].map(|author| (author, Row::Incomplete)));
    let authors: Vec<_> = before.piles(Group::Unused).iter().map(|pile| pile.0).collect();
    assert_eq!(authors, [Some(UserId(3)), Some(UserId(2))]);
    let chosen = before.select(Group::Unused, |author| author == Some(UserId(2)));

    let mended = [kudos("a", "", ""), kudos("b", "spite", "")];
    let mut now =
        census(mended.into_iter().chain([Row::Incomplete, Row::Incomplete]).map(|row| (2, row)));
    assert_eq!(now.take(Group::Unused, &chosen), [(Place::Kudos, RowId(3))].into());
    assert_eq!(causes(&now), [(2, Cause::UnknownKey), (4, Cause::Incomplete)]);
}

#[test]
fn replies_hidings_and_kudos_to_teams_are_strays_only_as_repeats_orphans_or_forgeries() {
    let reply = |draft, words| Row::Reply { card: card(draft), words };
    let hiding = |card| Row::Hiding { card, opts_out: false };
    let team = programme().teams[0].key.clone();
    let rows = [
        (1, Row::Kudos { card: None, recipient: Some(UserId(7)), value: "", team: "" }, None),
        (7, hiding("1"), None),
        (2, reply("here", "Well done"), None),
        (2, reply("here", "And again"), None),
        (3, reply("here", "Well done"), None),
        (2, reply("here", "Well done"), Some(Cause::RepeatedReply)),
        (2, reply("team", "Well done"), None),
        (2, reply("gone", "Well done"), Some(Cause::CardGone)),
        (7, hiding("1-here"), None),
        (7, hiding("1-here"), Some(Cause::RepeatedPreference)),
        (7, hiding("1-gone"), Some(Cause::CardGone)),
        (8, hiding("1-here"), Some(Cause::NotTheirsToHide)),
        (9, Row::Hiding { card: "1-gone", opts_out: true }, None),
        (1, kudos("here", "", &team), None),
        (1, to_team("here", &team), None),
        (1, kudos("here", "", ""), Some(Cause::RepeatedKudos)),
        (1, to_team("team", &team), None),
        (1, to_team("team", &team), Some(Cause::RepeatedKudos)),
        (1, to_team("team", "nobody's"), Some(Cause::UnknownKey)),
    ];
    let expected: Vec<_> = (1..).zip(&rows).filter_map(|(id, row)| Some((id, row.2?))).collect();
    assert_eq!(causes(&census(rows.map(|(author, row, _)| (author, row)))), expected);
}
