//! Every row read so far, in a few dozen bytes each, and the rules for counting them.
//!
//! SharePoint refuses to filter or group more than 5,000 rows, so [`scan`] reads narrow rows in
//! unfiltered blocks and all filtering happens here.

mod boards;
mod entries;
mod feed;
mod reach;
mod scan;

pub use boards::{Board, Named, Rankings, Standing, Tally};
pub use entries::{CardId, Counted, Filter, Ledger, Role};
pub use feed::{Feed, FeedCard};
pub use reach::BLOCK_SIZE;
pub use scan::{Progress, scan};
