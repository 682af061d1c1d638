//! List items.

mod projection;
mod query;
mod read;
mod threshold;
mod write;

pub use read::{one, page};
pub use write::{add, change, delete, recycle};

use super::{Call, refusals};
use crate::exchange::Outcome;
use crate::store::lists::{List, OWN_ITEMS};
use crate::store::rights::Rights;
use crate::store::rows::{self, Stamp};

fn sees_only_own(call: &Call, list: &List) -> Outcome<bool> {
    let rights = call.require(list.scope(call.site), Rights::VIEW_ITEMS)?;
    Ok(list.settings.read_security == OWN_ITEMS && !rights.bypass_item_security())
}

/// An item that the caller may not read seems not to exist.
fn visible(call: &Call, list: &List, id: i64) -> Outcome<Stamp> {
    let only_own = sees_only_own(call, list)?;
    let stamp = rows::stamp(call.db, list, id)?;
    stamp.filter(|stamp| !only_own || stamp.author == Some(call.user)).ok_or_else(refusals::no_item)
}

fn etag(version: i64) -> String {
    format!("\"{version}\"")
}
