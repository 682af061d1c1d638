use futures::executor::block_on;
use kudos_core::directory::{Directory, MOST_CANDIDATES, Matches, NameQuery, Person};
use kudos_core::keys::{CardKey, UserId};

use crate::support::demo;

fn person(email: &str) -> Person {
    Person { login: format!("i:0#.f|membership|{email}"), email: email.into(), ..Person::default() }
}

#[test]
fn typed_names_are_tidied() {
    let name = |text: &str| Some(NameQuery::Name(text.into()));
    let address = |text: &str| Some(NameQuery::Address(text.into()));
    assert_eq!(NameQuery::parse("  Smith,John "), name("John Smith"));
    assert_eq!(NameQuery::parse("O’Donnell"), name("O'Donnell"));
    assert_eq!(NameQuery::parse("@Ana\u{a0}Costa"), name("Ana Costa"));
    assert_eq!(NameQuery::parse("Ana.Costa@Contoso.com"), address("ana.costa@contoso.com"));
    assert_eq!(NameQuery::parse("Costa, Ana <ana@contoso.com>;"), address("ana@contoso.com"));
    assert_eq!(NameQuery::parse(" , "), None);
    assert_eq!(NameQuery::parse(&"x".repeat(NameQuery::LONGEST + 1)), None);
}

#[test]
fn two_addresses_are_not_taken_for_the_first() {
    assert!(matches!(
        NameQuery::parse("ana@contoso.com, bo@contoso.com"),
        Some(NameQuery::Name(_))
    ));
}

#[test]
fn only_a_lone_match_is_unique() {
    let search = |typed| block_on(demo().search(&NameQuery::parse(typed).unwrap())).unwrap();
    assert_eq!(search("Muller").unique().unwrap().name, "Jürgen Müller");
    assert_eq!(search("O’Donnell").unique().unwrap().name, "Siobhán O'Donnell");
    assert_eq!((search("Smith, John").people.len(), search("John Smith").unique()), (3, None));
}

#[test]
fn a_whole_address_rules_out_longer_ones() {
    let query = NameQuery::parse("ANA@contoso.com").unwrap();
    let matches = Matches::new(
        &query,
        [person("ana@contoso.com.au"), person("ana@contoso.com"), person("ana@contoso.com")],
        MOST_CANDIDATES,
    );
    assert_eq!(matches.unique(), Some(&person("ana@contoso.com")));
}

#[test]
fn further_matches_are_admitted() {
    let query = NameQuery::parse("a").unwrap();
    let some = |count| {
        Matches::new(
            &query,
            (0..count).map(|n| person(&format!("a{n}@contoso.com"))),
            MOST_CANDIDATES,
        )
    };
    assert!(!some(MOST_CANDIDATES).more);
    assert!(some(MOST_CANDIDATES + 1).more);
}

#[test]
fn only_our_own_card_keys_parse() {
    assert_eq!(CardKey::parse("12-abc9"), Some(CardKey::new(UserId(12), "abc9")));
    for foreign in ["", "12", "12-", "012-abc", "+12-abc", "x-abc", "12-ABC", "12-a'b", "1-2-3"] {
        assert_eq!(CardKey::parse(foreign), None, "{foreign}");
    }
}
