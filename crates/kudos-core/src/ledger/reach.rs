//! Which parts of the list have been read in full.

use serde::{Deserialize, Serialize};

use crate::calendar::{Span, Timestamp};
use crate::keys::{Role, UserId};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Reach {
    /// No two touch.
    spans: Vec<Span>,
    people: Vec<(Role, UserId)>,
}

impl Reach {
    /// What is left to read of `span`, from its start to the newest instant that is unread.
    pub(super) fn missing(&self, span: Span, person: Option<(Role, UserId)>) -> Option<Span> {
        let has_person = person.is_some_and(|person| self.people.contains(&person));
        let end = self.read_back_to(span.end);
        (!has_person && span.start < end).then_some(Span { start: span.start, end })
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

    pub(super) fn add_person(&mut self, person: (Role, UserId)) {
        self.people.push(person);
    }
}
