//! How far a scan has got, and which block it needs next.

use crate::calendar::Day;
use crate::keys::RowId;
use crate::period::Days;
use crate::store::Cursor;

/// The most rows that SharePoint gives at once.
pub const BLOCK_SIZE: usize = 5000;
/// Small, so that the feed's first page doesn't wait for a full block.
const OPENING_SIZE: usize = 200;

/// How far back the ledger has read.
#[derive(Default)]
pub(super) struct Reach {
    pub(super) position: Position,
    /// The newest day in the last full block that had rows.
    pub(super) frontier: Option<Day>,
    /// Figures are exact from this day on.
    pub(super) exact_from: Option<Day>,
    /// The first and the latest `Id` that a block brought.
    pub(super) span: Option<(RowId, RowId)>,
}

#[derive(Clone, Default)]
pub(super) enum Position {
    #[default]
    Top,
    Before(Cursor),
    End,
}

impl Reach {
    pub(super) fn is_at_end(&self) -> bool {
        matches!(self.position, Position::End)
    }

    /// `Created` follows `Id` only roughly, so one old row isn't a reason to stop. A whole block is.
    pub(super) fn next_block(&self, days: Days) -> Option<(Option<Cursor>, usize)> {
        match &self.position {
            Position::Top => Some((None, OPENING_SIZE)),
            Position::Before(_) if self.frontier.is_some_and(|newest| newest < days.first) => None,
            Position::Before(cursor) => Some((Some(cursor.clone()), BLOCK_SIZE)),
            Position::End => None,
        }
    }
}
