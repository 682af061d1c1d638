//! What only owners do. The lists' rights refuse all of its writes to anybody else.

pub mod address;
pub mod announce;
pub mod batch;
pub mod blueprint;
pub mod catalogue;
mod confirmed;
mod error;
mod flaws;
mod list_survey;
pub mod new_site;
pub mod ownership;
pub mod personal;
mod reach;
pub mod records;
mod recovery;
pub mod reports;
pub mod rights;
pub mod setup;
pub mod staff;
pub mod survey;
pub mod upgrade;

pub use error::SetupError;
pub use flaws::Flaw;
pub use reach::Obstacle;
