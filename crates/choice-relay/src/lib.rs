//! Choice Relay: Copilot offers options, the user picks one, and the pick returns to the conversation.

#![cfg(any(test, target_arch = "wasm32"))]

#[cfg(target_arch = "wasm32")]
mod cards;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod cases;
mod flow;
mod tools;
mod turns;
