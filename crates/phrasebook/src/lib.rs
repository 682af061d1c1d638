//! Interface text, generated from the Fluent files in `locales/`.
//!
//! The message `compose-send` is the constant `compose::SEND`. So a wasm module holds only the
//! phrases that it shows, and no parser. A faulty translation fails the build.
//! Native code has every language. A wasm module has English, and can [`learn`] one more.
//!
//! ```
//! use phrasebook::{Language, common};
//!
//! assert_eq!(common::TRY_AGAIN.text(Language::German), "Erneut versuchen");
//! ```

mod language;
mod phrase;
mod translation;

pub use phrase::{Phrase, Plural, fill};
pub use translation::learn;

include!(concat!(env!("OUT_DIR"), "/book.rs"));
