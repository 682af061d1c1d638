/// How far one message has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SendState {
    #[default]
    Ready,
    Sending,
    /// The host accepted the message. That says nothing of what Copilot makes of it.
    Sent,
    /// The host answered with `isError`.
    Rejected,
    /// The call threw, or the host has no bridge.
    Failed,
}

/// The host's answer to a send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Rejected,
    Failed,
}

impl SendState {
    /// Whether a click would send: at first, and again after a rejection or a failure.
    pub fn can_send(self) -> bool {
        matches!(self, Self::Ready | Self::Rejected | Self::Failed)
    }

    /// Starts a send. Call the host only if this returns true; then a double click sends once.
    #[must_use]
    pub fn begin(&mut self) -> bool {
        let allowed = self.can_send();
        if allowed {
            *self = Self::Sending;
        }
        allowed
    }

    pub fn finish(&mut self, outcome: Outcome) {
        if *self == Self::Sending {
            *self = match outcome {
                Outcome::Accepted => Self::Sent,
                Outcome::Rejected => Self::Rejected,
                Outcome::Failed => Self::Failed,
            };
        }
    }

    /// Makes ready for another message, unless one is still on its way.
    pub fn reset(&mut self) {
        if *self != Self::Sending {
            *self = Self::Ready;
        }
    }
}
