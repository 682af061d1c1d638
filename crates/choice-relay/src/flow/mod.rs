//! What a card does next, and what a new frame makes of the cards before it.

mod lookalikes;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use lookalikes::Lookalikes;
pub use state::Flow;
