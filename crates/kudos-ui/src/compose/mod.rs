//! The views of `kudos_core::compose`.

mod candidate;
mod composer;
mod confirmation;
mod finder;
mod form;
mod improve;
mod offers;
mod picker;
mod private;
mod problem;
mod recipients;
mod services;
mod teams;
mod told;
mod view;

pub use candidate::summary as candidate_summary;
pub use composer::{Composer, RowChange};
pub(crate) use offers::offers;
pub use view::ComposeView;
