//! Messages that a card sends to Copilot as the user's next turn, and the state of sending one.

mod send_state;
mod turn;

pub use send_state::{Outcome, SendState};
pub use turn::Turn;
