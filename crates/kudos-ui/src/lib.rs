//! What the Kudos Wall modules share: the connection, the compose card, the launcher and the card
//! that shows one kudos.

mod app;
pub mod compose;
mod handover;
pub mod kudos_view;

pub mod labels;
mod launcher;
mod photos;

mod session;
pub mod text;
mod transport;
pub mod trouble;
mod writer;
mod zone;

pub use app::{App, GiveButton, InlineView, OpenWallButton, VIEW_HEADING_ID, use_app_styles};
pub use handover::{Colleague, Handover, modules};
pub use photos::portrait;
pub use session::{Session, Source};
pub use transport::{BusyNotice, Connection};
pub use writer::Writer;
pub use zone::zone_named;
