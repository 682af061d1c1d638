//! The upgrade of a site's lists, above the owners' pages.

mod panel;
mod words;

pub use panel::offer;
pub use words::time_left;
