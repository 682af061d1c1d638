//! Search over a Products & Services list, for Teams and Microsoft 365 Copilot.
//!
//! A [`source`] yields [`Product`]s, which become an immutable [`Catalogue`]. A [`Server`] answers
//! from the newest catalogue on two fronts, a message extension and an MCP tool, and [`package`]
//! writes the app package for each.

mod auth;
mod front;
mod graph;
mod http;
pub mod package;
mod page;
mod plan;
mod product;
mod query;
mod search;
mod server;
pub mod settings;
mod shelf;
pub mod source;

pub use page::{Found, Outcome, Page};
pub use product::Product;
pub use query::{Parameter, Query, QueryTooLong};
pub use search::{Catalogue, Language, SearchError, Wording};
pub use server::{Server, StartError};
