//! The views of `kudos_core::compose`.

mod composer;
mod confirmation;
mod form;
mod improve;
mod offers;
mod picker;
mod problem;
mod recipients;
mod search;
mod view;

pub(crate) use composer::element_id;
pub use composer::{Composer, RowChange};
pub(crate) use offers::offers;
pub use view::ComposeView;
