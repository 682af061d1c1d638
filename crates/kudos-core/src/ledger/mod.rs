//! Every row read so far, in a few dozen bytes each, and the rules for counting them.
//!
//! SharePoint can't count or group a long list. So [`scan`] reads the narrow rows of a period or a
//! person, all figures are made here, and the browser keeps the rows for the next visit.

mod boards;
mod catch_up;
mod chart;
mod entries;
mod feed;
mod filter;
mod packing;
mod reach;
mod route;
mod scan;

pub use boards::{Board, Named, Rankings, Standing, Tally};
pub use catch_up::{Cache, Opening, Source};
pub use chart::Chart;
pub use entries::{Counted, Ledger, Progress};
pub use feed::{Feed, FeedCard};
pub use filter::{Among, Filter, Need};
pub use scan::{open, scan};

pub use crate::keys::{CardId, Role};
