//! Who can see what on one wall. The card and the model say the same.

use phrasebook::{Phrase, about as text};

use crate::programme::{Boards, Settings};
use crate::visibility::Pages;

/// Besides who the readers are, and the retention period.
pub fn rules(settings: &Settings) -> Vec<Phrase> {
    let boards = match settings.boards {
        Boards::Named => text::RANKS_PEOPLE,
        Boards::TeamsOnly => text::RANKS_TEAMS,
        Boards::Off => text::RANKS_NOBODY,
    };
    let pages = match Pages::under(settings) {
        Pages::Everyones => text::PAGES_OPEN,
        Pages::UnlessOptedOut => text::PAGES_OPEN_UNLESS_CLOSED,
        Pages::Nobodys => text::PAGES_CLOSED,
    };
    let my_team = if settings.policy.offers_my_team { text::MY_TEAM_ON } else { text::MY_TEAM_OFF };
    let mut rules = vec![
        boards,
        pages,
        my_team,
        text::TAKING_BACK,
        text::PRIVATE,
        text::MODEL,
        text::LIST_IS_READABLE,
    ];
    rules.extend(settings.policy.retention.is_none().then_some(text::KEPT_FOR_EVER));
    rules
}
