//! What the Kudos Wall modules share: the connection, the compose card, the launcher and the card
//! that shows one kudos.

// `#[lazy]` names this crate, here as elsewhere.
extern crate self as kudos_ui;

pub mod about;
mod album;
mod app;
pub mod artwork;
mod buttons;
mod choice_among;
pub mod compose;
mod count_cache;
mod entry_filters;
mod handover;
mod inline;
pub mod kudos_view;
mod portrait;

pub mod labels;
mod launcher;
pub mod naming;
pub mod news;
pub mod parts;
mod period_filter;
mod photos;
mod scanner;
mod session;
mod transport;
pub mod trouble;
mod type_ahead;
mod writer;
mod zone;

pub use album::Album;
pub use app::{App, VIEW_HEADING_ID, use_app_styles};
pub use buttons::{GiveButton, top_row};
pub use choice_among::choice_among;
pub use count_cache::{CountCache, forget_counts};
pub use entry_filters::EntryFilters;
pub use handover::{Handover, modules};
pub use inline::InlineView;
/// `#[lazy(name)]` moves a function, and all that only it uses, to the part `name`.
///
/// - A view, or a `#[component]` below this attribute, shows a skeleton until the part is loaded,
///   and offers to try again if that fails.
/// - An `async fn` that gives `T` then gives `Result<T, parts::NotLoaded>`.
///
/// It can't be generic or take `self`. Only a release build is split.
pub use lazy_macro::lazy;
pub use period_filter::PeriodFilter;
pub use portrait::portrait;
pub use scanner::Scanner;
pub use session::{Session, Source};
pub use transport::{BusyNotice, Connection, parse_replies_in_wasm};
pub use writer::Writer;
pub use zone::zone_named;
