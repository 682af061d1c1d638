//! What the cards with one set of arguments keep in the tab's storage.
//!
//! Several of them may be open at once, even on the same draft. So every change moves a card's work
//! to a new slot, and a card only ever replaces the version that it has seen.

use serde::{Deserialize, Serialize};

use super::state::{Compose, Stage};
use crate::text::is_blank;

/// The oldest makes way, so that offers never crowd the card.
const MOST_SLOTS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    /// Newest first.
    pub(super) unfinished: Vec<Compose>,
    /// The id of the last draft that was sent, or empty.
    pub(super) last_sent: String,
    /// The user's last word on a draft with these arguments was that it is private.
    pub(super) is_private: bool,
    /// The login of each person to whom private thanks may have been posted, once for each time.
    pub(super) thanked_privately: Vec<String>,
    slots_given: u32,
}

impl Shelf {
    pub(super) fn get(&self, slot: u32) -> Option<&Compose> {
        self.unfinished.iter().find(|kept| kept.slot == slot)
    }

    pub(super) fn clear(&mut self, slot: u32) {
        self.unfinished.retain(|kept| kept.slot != slot);
    }

    /// One post is known to have failed.
    pub(super) fn forget_private(&mut self, login: &str) {
        if let Some(place) = self.thanked_privately.iter().rposition(|other| other == login) {
            self.thanked_privately.remove(place);
        }
    }

    pub(super) fn keep(&mut self, compose: &mut Compose) {
        self.clear(std::mem::take(&mut compose.slot));
        let draft = &compose.draft;
        let is_unfinished = match compose.stage {
            Stage::Sent => {
                self.last_sent.clone_from(&draft.id);
                // The list holds an earlier attempt's words, and not these.
                !draft.is_begun
            }
            Stage::Superseded => false,
            Stage::Private if !compose.is_incomplete() => {
                // Another card may have kept its own copy of the words.
                let words = &compose.known.delivered_words;
                self.unfinished.retain(|kept| kept.draft.message.trim() != words);
                false
            }
            Stage::Editing => {
                compose.is_touched && (draft.is_addressed() || !is_blank(&draft.message))
            }
            _ => true,
        };
        if is_unfinished {
            self.slots_given += 1;
            compose.slot = self.slots_given;
            self.unfinished.insert(0, compose.clone());
            self.unfinished.truncate(MOST_SLOTS);
        }
    }
}
