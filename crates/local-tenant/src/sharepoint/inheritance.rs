//! How a list or an item stops and starts inheriting its permissions.

use super::call::Call;
use super::path::Segment;
use super::refusals;
use crate::exchange::Outcome;
use crate::store::rights::{FULL_CONTROL, Rights};
use crate::store::scopes::{self, Securable};

/// A list with more items than this can no longer stop or start inheriting.
const INHERITANCE_LIMIT: i64 = 100_000;

/// Does nothing to what has already stopped. Without a copy, only the caller keeps access.
pub fn stop(call: &Call, mut securable: Securable, function: &Segment) -> Outcome<()> {
    let copies: bool = function.argument(0, "copyroleassignments")?;
    let clears_items = function.optional_argument(1, "clearsubscopes")?.unwrap_or(false);
    if !needs_change(call, &securable, false)? {
        return Ok(());
    }
    let (db, site) = (call.db, call.site);
    let inherited = securable.scope(db, site)?;
    securable.detach(db)?;
    if let Securable::List(list) = &securable
        && clears_items
    {
        scopes::attach_items(db, list, None)?;
    }
    if copies {
        securable.scope(db, site)?.copy_from(db, inherited)?;
    } else {
        securable.grant(db, site, call.user, FULL_CONTROL)?;
    }
    Ok(())
}

pub fn resume(call: &Call, mut securable: Securable) -> Outcome<()> {
    if needs_change(call, &securable, true)? {
        securable.attach(call.db)?;
    }
    Ok(())
}

fn needs_change(call: &Call, securable: &Securable, should_inherit: bool) -> Outcome<bool> {
    call.require(securable.scope(call.db, call.site)?, Rights::MANAGE_PERMISSIONS)?;
    if securable.inherits(call.db)? == should_inherit {
        return Ok(false);
    }
    match securable {
        Securable::List(list) if list.item_count(call.db)? > INHERITANCE_LIMIT => {
            Err(refusals::over_threshold())
        }
        _ => Ok(true),
    }
}
