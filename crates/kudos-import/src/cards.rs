//! Which of a file's kudos share a card, and the card's key.
//!
//! A key follows from what was said and when, so every run of a file writes the same keys, and the
//! list itself refuses a second copy.

use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::keys::{CardKey, UserId};
use rustc_hash::FxHashMap;

use crate::digest;
use crate::entries::Entry;

pub struct Card {
    /// Their place among the people.
    pub giver: usize,
    draft: u64,
    /// That of a row which the site has already.
    pub on_site: Option<CardKey>,
    /// Whether any of its rows is to be written.
    pub is_coming: bool,
    addressees: Vec<u64>,
}

#[derive(Default)]
pub struct Cards {
    pub all: Vec<Card>,
    /// By giver and draft.
    by_draft: FxHashMap<(usize, u64), usize>,
    /// By giver and the id that a file gives the card.
    by_parent: FxHashMap<(usize, u64), usize>,
}

impl Card {
    /// Only a card that was imported can take a row in another's name.
    pub fn key_for_kudos(&self, giver: UserId) -> CardKey {
        let own = || CardKey::new(giver, &format!("{}{:016x}", CardKey::IMPORTED, self.draft));
        self.on_site
            .clone()
            .filter(|key| key.is_imported() && key.giver() == giver)
            .unwrap_or_else(own)
    }

    fn has_room_for(&self, addressee: u64) -> bool {
        self.addressees.len() < MOST_RECIPIENTS && !self.addressees.contains(&addressee)
    }
}

impl Cards {
    /// The card that the file names, or else one with the same giver, minute and words.
    pub fn place(&mut self, entry: &Entry, giver: usize, addressee: u64) -> usize {
        let named = entry.parent.and_then(|parent| self.by_parent.get(&(giver, parent)).copied());
        let mut place = named.filter(|place| self.all[*place].has_room_for(addressee));
        let mut draft = entry.saying;
        let place = loop {
            match (place, self.by_draft.get(&(giver, draft))) {
                (Some(place), _) => break place,
                (None, Some(&alike)) => {
                    let joins = entry.parent.is_none() && self.all[alike].has_room_for(addressee);
                    place = joins.then_some(alike);
                    draft = digest::of_numbers(&[draft]);
                }
                (None, None) => {
                    self.by_draft.insert((giver, draft), self.all.len());
                    let addressees = Vec::with_capacity(1);
                    self.all.push(Card {
                        giver,
                        draft,
                        on_site: None,
                        is_coming: false,
                        addressees,
                    });
                    break self.all.len() - 1;
                }
            }
        };
        self.by_parent.extend(entry.parent.map(|parent| ((giver, parent), place)));
        self.all[place].addressees.push(addressee);
        place
    }
}
