//! What every view is built from: markup, redrawing, effects, tasks and styles.
//!
//! Each piece is Leptos's idea in a form that is compiled once rather than for each use. Nothing
//! here knows of Copilot or of kudos.

mod effect;
#[doc(hidden)]
pub mod markup;
mod redraw;
mod replacing;
mod styles;
mod task;

pub use effect::effect;
pub use redraw::{keyed, maybe, when};
#[doc(hidden)]
pub use styles::minify;
pub use styles::{provide_style_root, use_styles};
pub use task::Task;
/// Leptos's `view!`, in the same syntax, with far less wasm for each element. Importing it hides the prelude's.
///
/// It gives an `AnyView` whose elements exist at once. Signals inside it update it in place, but when a
/// closure returns a new view, that replaces the old one where Leptos would patch it.
///
/// Tags, attributes and events are checked against Leptos's lists. Text needs quotes.
pub use view_macro::view;
