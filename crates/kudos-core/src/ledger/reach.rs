//! Which parts of the list have been read in full.

use serde::{Deserialize, Serialize};

use crate::calendar::{Span, Timestamp};
use crate::keys::{Fingerprint, Role};
use crate::store::Party;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Reach {
    /// No two touch.
    spans: Vec<Span>,
    parties: Vec<Fingerprint>,
}

impl Reach {
    /// What is left to read of `span`, from its start to the newest instant that is unread.
    pub(super) fn missing(&self, span: Span, parties: &[Party]) -> Option<Span> {
        let has_parties = !parties.is_empty() && parties.iter().all(|party| self.has_party(party));
        let end = self.read_back_to(span.end);
        (!has_parties && span.start < end).then_some(Span { start: span.start, end })
    }

    /// How far back from `end` nothing is unread.
    pub(super) fn read_back_to(&self, end: Timestamp) -> Timestamp {
        let around = self.spans.iter().find(|span| span.start < end && end <= span.end);
        around.map_or(end, |span| span.start)
    }

    pub(super) fn add_span(&mut self, mut new: Span) {
        self.spans.retain(|old| {
            let touches = old.start <= new.end && new.start <= old.end;
            if touches {
                new = Span { start: new.start.min(old.start), end: new.end.max(old.end) };
            }
            !touches
        });
        self.spans.push(new);
    }

    pub(super) fn has_party(&self, party: &Party) -> bool {
        self.parties.contains(&fingerprint(party))
    }

    pub(super) fn add_party(&mut self, party: &Party) {
        self.parties.push(fingerprint(party));
    }
}

/// A browser keeps no text.
fn fingerprint(party: &Party) -> Fingerprint {
    Fingerprint::of(&match party {
        Party::Person(Role::Giver, user) => format!("from {user}"),
        Party::Person(Role::Recipient, user) => format!("to {user}"),
        Party::Team(key) => format!("team {key}"),
    })
}
