//! Kudos in SharePoint lists.

mod archive;
mod change_log;
mod credits;
mod list_store;
mod thanks;

pub use list_store::ListStore;
