//! Messages that a card sends to Copilot as the user's next turn, and the state of sending one.

mod outbox;
mod turn;

pub use outbox::{Attempt, HostAnswer, Outbox, SendState};
pub use turn::Turn;
