//! What only owners do. The lists' rights refuse all of its writes to anybody else.

pub mod address;
pub mod announce;
pub mod batch;
pub mod blueprint;
mod case;
pub mod catalogue;
mod confirmed;
mod dossier;
mod error;
mod filings;
mod flaws;
mod list_survey;
mod lookup;
pub mod new_site;
pub mod ownership;
mod person_search;
pub mod personal;
pub mod purge;
mod reach;
mod received_cards;
pub mod records;
mod recovery;
pub mod removal;
mod replies;
pub mod reports;
pub mod rights;
pub mod setup;
pub mod staff;
pub mod strays;
pub mod survey;
pub mod upgrade;

pub use error::SetupError;
pub use flaws::Flaw;
pub use reach::Obstacle;
