//! Kudos in SharePoint lists.

mod adding;
mod archive;
mod change_log;
mod credits;
mod hidings;
mod list_store;
mod marks;
mod overview;
mod recent;
mod replies;
mod reports;
mod searchable;
mod thanks;

pub use list_store::ListStore;
