//! Which columns of the kudos list are asked for.

use kudos_schema::kudos::{KIND, SEND_KEY};

use crate::imported::KUDOS_NAMES;
use crate::layout::Layout;

/// What counting needs. Each further column costs every period about 15 bytes a kudos.
pub fn for_counting(layout: Layout) -> String {
    format!("{NARROW}{}", kind_column(layout))
}

/// The same, for a site that is taken to be upgraded.
pub fn for_counting_in_current_layout() -> String {
    format!("{NARROW},{KIND}")
}

/// What a card shows.
pub fn for_cards(layout: Layout) -> String {
    let (kind, names) = (kind_column(layout), if layout.imports > 0 { KUDOS_NAMES } else { "" });
    format!("$select=Id,Created,Message,ValueKey,TeamKey,GroupKey{kind}{names},{PEOPLE}")
}

/// The same at about twice the bytes, for a few rows of a site whose layout isn't known yet.
pub fn for_cards_in_any_layout() -> String {
    format!("$select=*,{SEND_KEY},{PEOPLE}")
}

const NARROW: &str = "$select=Id,Created,AuthorId,RecipientId,ValueKey,TeamKey,GroupKey";
const PEOPLE: &str = "Author/Id,Author/Title,Author/EMail,Author/Name,Author/Department,\
    Recipient/Id,Recipient/Title,Recipient/EMail,Recipient/Name,Recipient/Department\
    &$expand=Author,Recipient";

fn kind_column(layout: Layout) -> &'static str {
    if layout.has(KIND.since) { ",Kind" } else { "" }
}
