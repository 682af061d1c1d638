//! Names as they stand in a sentence.

use kudos_core::kudos::Card;
use kudos_core::programme::Programme;

/// Keeps a name or an address and the sentence around it from reordering each other.
pub fn isolate(name: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    let may_clash = copilot_host::intl::language().is_right_to_left() && !name.is_empty();
    if may_clash || name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

/// "Ana, Bo and Cy"
pub fn names(names: &mut dyn Iterator<Item = &String>) -> String {
    // `collect` would link about a kilobyte more.
    let mut isolated = Vec::new();
    for name in names {
        isolated.push(isolate(name));
    }
    copilot_host::intl::list(&isolated.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The people and teams that a card thanks.
pub(crate) fn addressees(card: &Card, programme: &Programme) -> String {
    let mut all = Vec::new();
    for row in card.rows() {
        all.push(row.addressee(programme).to_owned());
    }
    names(&mut all.iter())
}
