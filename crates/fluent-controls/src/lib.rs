//! The Fluent 2 controls that the apps share.
//!
//! Pass [`BASE_STYLES`] to `copilot_host::mount`. Each control brings its own CSS when first shown,
//! in a cascade layer, so an app's own rules always win. `base/base.css` lists the shared classes.
//!
//! `node crates/fluent-controls/generate.js` writes `base/tokens.css` and `icon/icons.rs`.

mod attention;
mod avatar;
mod base;
mod button;
mod checkbox;
mod choice;
mod disclosure;
mod field;
mod icon;
mod message_bar;
mod progress;
mod radio;
#[cfg(test)]
mod tests;

pub use attention::{announce, focus, on_sight};
pub use avatar::Avatar;
pub use base::{BASE_STYLES, TEAMS_STYLES, live};
pub use button::{Appearance, Button};
pub use checkbox::Checkbox;
pub use choice::{Choice, Choices};
pub use disclosure::Disclosure;
pub use field::{Select, TextArea, TextInput, is_composing, prefill, use_field_styles};
pub use icon::{Glyph, Icon, icons};
pub use message_bar::{MessageBar, Tone};
pub use progress::{Skeleton, Spinner};
pub use radio::{RadioCards, RadioChips};
