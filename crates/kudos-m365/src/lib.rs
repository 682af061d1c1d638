//! SharePoint and Microsoft Graph behind the traits of `kudos-core`.
//!
//! Everything goes through [`http::Transport`], so the same code runs in the browser and, in the
//! tests, against the local tenant.

pub mod admin;
pub mod batch;
mod by_ids;
mod chat;
pub mod checkup;
mod columns;
mod directory;
mod filters;
pub mod http;
mod imported;
pub mod layout;
pub mod lists;
pub mod locator;
mod long_lists;
pub mod profile;
mod refusal;
mod roll;
mod rows;
pub mod settings;
pub mod site;
mod store;
mod voucher;

pub use chat::TeamsChats;
pub use directory::M365Directory;
pub use roll::GraphRoll;
pub use store::ListStore;
