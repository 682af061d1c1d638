//! Telling an imported row from one that only claims to be.
//!
//! Staff can write any column of their own rows, but can't backdate one. Each import notes, in a
//! row that only owners can write, when it began and how far each list went then. A later row with
//! an earlier date is therefore an owner's work, and only there does a name in text count.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use serde_json::Value;

/// The `Title` of the row of the settings list that holds the vouchers. Every card reads that list
/// anyway.
pub const VOUCHERS_ROW: &str = "imports";

/// A list that an import writes to, as its place in a voucher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Kudos,
    Responses,
}

/// Stored as `[highest kudos, highest response, "time"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voucher {
    pub above: [RowId; 2],
    pub before: Timestamp,
    /// The same as it is stored, so that a card needs no code to spell a date.
    pub before_in_text: String,
}

impl Voucher {
    pub fn read(stored: &Value) -> Option<Self> {
        let above = |place: usize| Some(RowId(stored[place].as_u64()?.try_into().ok()?));
        let before_in_text = stored[2].as_str()?.to_owned();
        let before = Timestamp::parse(&before_in_text)?;
        Some(Self { above: [above(0)?, above(1)?], before, before_in_text })
    }

    pub fn covers(&self, list: Among, id: RowId, created: Timestamp) -> bool {
        id > self.above[list as usize] && created < self.before
    }
}
