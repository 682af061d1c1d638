//! Reading the settings and earlier kudos while the user is at the draft, so that Send has only to
//! write.

use super::messages::{Call, Moment, Request};
use super::state::{Compose, Look};
use crate::calendar::Timestamp;
use crate::kudos::Kudos;

/// Send takes a look that is no older than this for one of its own.
const GOOD_FOR_MILLIS: i64 = 60_000;
const RENEWED_AFTER_MILLIS: i64 = GOOD_FOR_MILLIS / 2;

impl Moment {
    fn is_soon_after(self, then: Timestamp, millis: i64) -> bool {
        then > self.last_write && (self.now.0 - millis..=self.now.0).contains(&then.0)
    }
}

impl Compose {
    /// Whether to report that the user is at the card, with [`Event::Attention`](super::Event).
    pub fn wants_look(&self, moment: Moment) -> bool {
        let last = self.known.looked_at.unwrap_or(self.known.situation.opened_at);
        self.can_send()
            && self.reminder_call().is_some()
            && moment.last_write < moment.now
            && !moment.is_soon_after(last, RENEWED_AFTER_MILLIS)
    }

    pub(super) fn look_ahead(&mut self, moment: Moment) -> Vec<Request> {
        self.known.looked_at = Some(moment.now);
        vec![Request::Call(Call::LookAhead(self.draft.clone()))]
    }

    /// The reminders for new addressees complete a look, with the settings as they were last read.
    pub(super) fn take_reminders(&mut self, earlier: Vec<Kudos>) {
        let (since, programme) = match self.known.look.take() {
            Some(look) => (look.since, look.programme),
            None => (self.known.situation.opened_at, None),
        };
        self.known.reminders.clone_from(&earlier);
        self.known.look = Some(Look { since, at: self.draft.addressees(), programme, earlier });
    }

    /// Each look serves one click. After an attempt, the list has more to say than any look.
    pub(super) fn use_look(&mut self, moment: Moment) -> Option<Look> {
        self.known.look.take().filter(|look| {
            moment.is_soon_after(look.since, GOOD_FOR_MILLIS)
                && look.at == self.draft.addressees()
                && !self.draft.attempted
        })
    }
}
