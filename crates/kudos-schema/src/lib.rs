//! What Kudos Wall stores in SharePoint: every list, and every column of each.
//!
//! Set-up, the check, the upgrade, reads, exports, erasure and the local tenant's seed all follow
//! this. `docs/data.md` says what the cells mean.

mod lists;
mod model;

pub use lists::*;
pub use model::{AUTHOR, Access, CREATED, Column, ID, Kind, List};

/// The version of everything that we store. A list or a column says which version brought it.
pub const FORMAT: u64 = 2;
