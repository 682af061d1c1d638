//! What a card passes on to itself, in another wasm module or another frame, so that the user
//! notices no change.

use copilot_host::storage::TAB;
use copilot_host::{Host, json, now};
use kudos_core::compose::Compose;
use kudos_core::keys::{RowId, UserId};
use serde::{Deserialize, Serialize};

/// The modules that can take each other's place.
pub mod modules {
    pub const WALL: &str = "kudos-wall";
    pub const ADMIN: &str = "kudos-admin";
}

/// A frame that starts later than this after another has gone is not its replacement.
const LONGEST_REPLACEMENT_MS: f64 = 15_000.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Handover {
    /// The fingerprint of the tool arguments that the rest belongs to.
    pub arguments: String,
    pub compose: Option<Compose>,
    pub composing: bool,
    /// The owners' module is to open on "Check this tenant".
    pub checks_tenant: bool,
    pub colleague: Option<UserId>,
    pub seen_before: Option<RowId>,
    /// The wall's own state, which only the wall reads.
    pub wall: String,
    pub was_fullscreen: bool,
    pub written_at: f64,
}

impl Handover {
    /// From the module that was mounted before this one.
    pub fn received(host: Host) -> Self {
        host.handover().and_then(|text| json::read(&text)).unwrap_or_default()
    }

    /// From the frame that this one replaces, as Copilot may do on the way into fullscreen or out.
    /// A new card starts inline, so what an inline frame has left for another is not taken.
    pub(crate) fn left_under(key: &str, is_fullscreen: bool) -> Option<Self> {
        let left: Self = json::read(&TAB.take(key)?)?;
        let is_recent = now() as f64 - left.written_at < LONGEST_REPLACEMENT_MS;
        (is_recent && (is_fullscreen || left.was_fullscreen)).then_some(left)
    }
}
