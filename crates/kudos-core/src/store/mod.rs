//! Where kudos are kept.

mod error;
mod rows;
mod traits;

pub use error::{Failure, StoreError, StoreResult};
pub use rows::{
    Block, Bookmark, Change, Changes, Credit, Cursor, Hiding, LARGEST_BLOCK, NewKudos, Page, Party,
    Query, Recent, Report, Searchable, Walk,
};
pub use traits::{Archive, Overview, Store};
