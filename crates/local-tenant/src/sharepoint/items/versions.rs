//! An item's versions.

use serde_json::{Value, json};

use super::{dates, scope, visible};
use crate::exchange::Outcome;
use crate::sharepoint::call::Call;
use crate::sharepoint::people;
use crate::sharepoint::properties::Properties;
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;
use crate::store::rights::Rights;
use crate::store::versions::{self, Snapshot};

/// SharePoint leaves room for this many minor versions between two major ones.
const MAJOR_STEP: usize = 512;

/// Newest first.
pub fn versions(call: &Call, list: &List, id: i64) -> Outcome<Vec<Properties>> {
    visible(call, list, id)?;
    call.require(scope(call, list, id)?, Rights::VIEW_VERSIONS)?;
    let history = versions::history(call.db, list, id)?;
    let shown = if list.settings.enable_versioning { history.len() } else { 1 };
    let describe = |(index, snapshot): (usize, &Snapshot)| {
        let number = index + 1;
        let mut version = Properties::new();
        for field in &list.fields {
            let stored = snapshot.get(&field.name).unwrap_or(&Value::Null);
            version.insert(field.name.clone(), value(call, field, stored)?);
        }
        version.insert("VersionId".to_owned(), (number * MAJOR_STEP).into());
        version.insert("VersionLabel".to_owned(), format!("{number}.0").into());
        version.insert("IsCurrentVersion".to_owned(), (number == history.len()).into());
        Ok(version)
    };
    history.iter().enumerate().rev().take(shown).map(describe).collect()
}

fn value(call: &Call, field: &Field, stored: &Value) -> Outcome<Value> {
    Ok(match (field.kind, stored.as_i64(), stored.as_str()) {
        (Kind::User, Some(id), _) => {
            let lookup = |user| json!({ "LookupId": id, "LookupValue": people::title(call, &user), "Email": user.email });
            call.site.principal(call.db, id)?.map(lookup).into()
        }
        (Kind::DateTime, _, Some(date)) => {
            let sql = format!("SELECT {}", dates::as_sent(call, "?"));
            call.db.query_row(&sql, [date], |row| row.get::<_, Option<String>>(0))?.into()
        }
        _ => stored.clone(),
    })
}
