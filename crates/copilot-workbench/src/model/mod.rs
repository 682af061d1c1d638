//! A language model in Copilot's place: any server with OpenAI's chat completions.

mod client;
pub mod prompt;
mod reply;

pub use client::Model;
pub use prompt::{Dialogue, Turn};
pub use reply::{Reply, excerpt};
