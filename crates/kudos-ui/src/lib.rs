//! What the Kudos Wall modules share: the connection, the compose card, the launcher and the card
//! that shows one kudos.

mod app;
pub mod artwork;
mod buttons;
pub mod compose;
mod count_cache;
mod handover;
mod inline;
pub mod kudos_view;
mod portrait;

pub mod labels;
mod launcher;
pub mod naming;
mod period_filter;
mod photos;
mod scanner;
mod session;
mod transport;
pub mod trouble;
mod writer;
mod zone;

pub use app::{App, VIEW_HEADING_ID, use_app_styles};
pub use buttons::{GiveButton, OpenWallButton};
pub use count_cache::forget_counts;
pub use handover::{Colleague, Handover, modules};
pub use inline::InlineView;
pub use period_filter::PeriodFilter;
pub use portrait::portrait;
pub use scanner::Scanner;
pub use session::{Session, Source};
pub use transport::{BusyNotice, Connection};
pub use writer::Writer;
pub use zone::zone_named;
