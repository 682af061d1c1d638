use serde::{Deserialize, Serialize};

/// How far one message has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SendState {
    #[default]
    Ready,
    Sending,
    /// The host accepted the message. That says nothing of what Copilot makes of it.
    Sent,
    /// The message is certainly not in the chat.
    Rejected,
    /// The message may be in the chat. A late answer can still settle that.
    Unconfirmed,
}

impl SendState {
    /// Whether a click would send.
    pub fn can_send(self) -> bool {
        matches!(self, Self::Ready | Self::Rejected | Self::Unconfirmed)
    }
}

/// What is learnt about one attempt. `Unknown` can be followed by another answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostAnswer {
    Accepted,
    Rejected,
    /// The call threw, perhaps after posting, or its deadline has passed.
    Unknown,
}

/// Ties an answer to its attempt, since it can arrive after the user has tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt(u32);

/// The attempts to send one message, and what they add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outbox {
    state: SendState,
    latest: u32,
    /// The attempts that the host has not rejected.
    unrejected: Vec<u32>,
}

impl Outbox {
    /// For a message that may have been sent from elsewhere, so that no answer will come.
    pub fn unconfirmed() -> Self {
        Self { state: SendState::Unconfirmed, latest: 0, unrejected: vec![0] }
    }

    pub fn state(&self) -> SendState {
        self.state
    }

    /// Call the host only if this gives an attempt; then a double click sends once.
    #[must_use]
    pub fn begin(&mut self) -> Option<Attempt> {
        self.state.can_send().then(|| {
            self.state = SendState::Sending;
            self.latest += 1;
            self.unrejected.push(self.latest);
            Attempt(self.latest)
        })
    }

    pub fn answer(&mut self, Attempt(number): Attempt, answer: HostAnswer) {
        if self.state == SendState::Sent || !self.unrejected.contains(&number) {
            return;
        }
        if answer == HostAnswer::Rejected {
            self.unrejected.retain(|other| *other != number);
        }
        self.state = match answer {
            HostAnswer::Accepted => SendState::Sent,
            _ if self.state == SendState::Sending && number != self.latest => SendState::Sending,
            _ if self.unrejected.is_empty() => SendState::Rejected,
            _ => SendState::Unconfirmed,
        };
    }

    /// Makes ready for another message, unless one is on its way. Answers about the last are then ignored.
    pub fn reset(&mut self) {
        if self.state != SendState::Sending {
            self.state = SendState::Ready;
            self.unrejected.clear();
        }
    }
}
