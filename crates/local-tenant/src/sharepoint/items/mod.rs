//! List items.

mod dates;
mod form;
mod form_value;
mod projection;
mod query;
mod read;
mod threshold;
mod versions;
mod write;

pub use form::{add_by_form, change_by_form};
pub use read::{one, page};
pub use versions::versions;
pub use write::{add, change, delete, recycle};

use super::call::Call;
use super::refusals;
use crate::exchange::Outcome;
use crate::store::lists::{List, OWN_ITEMS};
use crate::store::rights::Rights;
use crate::store::rows::{self, Stamp};
use crate::store::scopes::{Scope, Securable};

/// A SQL condition for the items that the caller may read.
fn readable(call: &Call, list: &List) -> Outcome<String> {
    let under = |rights: Rights| {
        if !rights.include(Rights::VIEW_ITEMS) {
            "FALSE".to_owned()
        } else if list.settings.read_security == OWN_ITEMS && !rights.bypass_item_security() {
            format!("item.AuthorId IS {}", call.user)
        } else {
            "TRUE".to_owned()
        }
    };
    let inherited = under(call.rights(list.scope(call.site))?);
    let exceptions: String = call
        .item_rights(list)?
        .into_iter()
        .map(|(id, rights)| format!("WHEN {id} THEN {} ", under(rights)))
        .collect();
    Ok(if exceptions.is_empty() {
        inherited
    } else {
        format!("CASE item.Id {exceptions}ELSE {inherited} END")
    })
}

/// An item that the caller may not read seems not to exist.
fn find(call: &Call, list: &List, id: i64) -> Outcome<Option<Stamp>> {
    let sql =
        format!("SELECT 1 FROM {} item WHERE Id = ? AND {}", list.table(), readable(call, list)?);
    let is_readable = call.db.prepare(&sql)?.exists([id])?;
    Ok(rows::stamp(call.db, list, id)?.filter(|_| is_readable))
}

fn visible(call: &Call, list: &List, id: i64) -> Outcome<Stamp> {
    find(call, list, id)?.ok_or_else(refusals::no_item)
}

pub fn securable(call: &Call, list: &List, id: i64) -> Outcome<Securable> {
    visible(call, list, id)?;
    Ok(Securable::Item(list.clone(), id))
}

/// Where the permissions of an item come from.
fn scope<'a>(call: &Call<'a>, list: &List, id: i64) -> Outcome<Scope<'a>> {
    Ok(Securable::Item(list.clone(), id).scope(call.db, call.site)?)
}

fn etag(version: i64) -> String {
    format!("\"{version}\"")
}
