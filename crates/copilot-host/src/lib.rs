//! The host's contract in Rust types. No other crate knows the host's JavaScript shapes.
//!
//! A wasm module exports one function, which the shim calls:
//!
//! ```ignore
//! #[wasm_bindgen]
//! pub fn mount(root: HtmlElement, link: Link) -> Mounted {
//!     copilot_host::mount(root, link, &[fluent_controls::BASE_STYLES], App)
//! }
//! ```
//!
//! Components then reach the host through [`Host::current`]. Any field of the host may be missing,
//! so every accessor has an answer for that.

mod address;
mod arguments;
mod bridge;
pub mod cache;
mod clipboard;
mod follow_up;
mod frame;
mod host;
mod http;
pub mod intl;
mod js;
pub mod json;
mod link;

mod model_context;
mod mount;
mod page;
pub mod parts;
pub mod storage;
mod tell_model;
mod touch;
mod watched;

mod system;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use arguments::Arguments;
pub use clipboard::{PendingCopy, pasted_text};
pub use copilot_turns::{SendState, Turn};
pub use follow_up::FollowUp;
pub use host::{DisplayMode, Host, Surface, Theme};
pub use http::{HttpError, HttpRequest, HttpResponse, Image};
pub use intl::{fill, plural, say};
pub use link::Link;
pub use model_context::MODEL_CONTEXT_LIMIT;
pub use mount::{Mounted, mount};
pub use page::User;
pub use phrasebook::{Phrase, Plural};

pub use system::{now, random_id};
