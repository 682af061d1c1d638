//! What the Kudos Wall modules share: the connection, the compose card, the launcher and the card
//! that shows one kudos.

mod app;
pub mod card;
pub mod compose;
mod handover;
mod job;
pub mod labels;
mod launcher;
mod photos;
pub mod redraw;
mod session;
pub mod text;
mod transport;
pub mod trouble;
mod zone;

pub use app::{App, GiveButton, InlineCard, OpenWallButton, VIEW_HEADING_ID, use_app_styles};
pub use handover::{Handover, Subject, modules};
pub use job::Job;
pub use photos::portrait;
pub use session::{Session, Source};
pub use transport::{BusyNotice, Connection};
pub use zone::zone_named;
