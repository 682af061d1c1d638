//! `GetChanges` on a list.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::properties::overlay;
use super::{change_token, refusals};
use crate::exchange::Outcome;
use crate::store::change_log::{self, Change, ChangeKind, Selection};
use crate::store::lists::List;
use crate::store::rights::Rights;
use crate::store::{Named, guid, rows};

const DEFAULT_LIMIT: i64 = 1000;
const HIGHEST_LIMIT: i64 = 2000;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Query {
    item: bool,
    add: bool,
    update: bool,
    delete_object: bool,
    restore: bool,
    system_update: bool,
    fetch_limit: Value,
    change_token_start: Option<Token>,
    change_token_end: Option<Token>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase", deny_unknown_fields)]
struct Token {
    string_value: String,
}

/// The changes that the request's body asks for, even those to items that the caller cannot read.
pub fn find(call: &Call, list: &List) -> Outcome<Vec<Value>> {
    call.require(list.scope(call.site), Rights::VIEW_ITEMS)?;
    let Some(Value::Object(sent)) = call.parameters()?.remove("query") else {
        return Err(refusals::bad_request("The parameter 'query' must be an SP.ChangeQuery."));
    };
    let query = overlay(&Query::default(), sent, "SP.ChangeQuery")?;
    let position = |token: &Option<Token>, otherwise| match token {
        Some(token) => change_token::position(call, list, &token.string_value),
        None => Ok(otherwise),
    };
    let selection = Selection {
        kinds: query.kinds(),
        after: position(&query.change_token_start, 0)?,
        up_to: position(&query.change_token_end, i64::MAX)?,
        limit: query.limit(call.format)?,
    };
    let changes = change_log::read(call.db, list, &selection)?;
    changes.iter().map(|change| describe(call, list, change)).collect()
}

impl Query {
    fn kinds(&self) -> Vec<ChangeKind> {
        let flags = [
            (self.add, ChangeKind::Add),
            (self.update, ChangeKind::Update),
            (self.delete_object, ChangeKind::Delete),
            (self.restore, ChangeKind::Restore),
            (self.system_update, ChangeKind::SystemUpdate),
        ];
        flags.into_iter().filter(|(is_on, _)| self.item && *is_on).map(|(_, kind)| kind).collect()
    }

    fn limit(&self, format: Format) -> Outcome<i64> {
        let limit = match (&self.fetch_limit, format) {
            (Value::Null, _) => Some(DEFAULT_LIMIT),
            (number, Format::V4 { .. }) => number.as_i64(),
            (text, _) => text.as_str().and_then(|text| text.parse().ok()),
        };
        limit.filter(|limit| *limit > 0).map(|limit| limit.min(HIGHEST_LIMIT)).ok_or_else(|| {
            refusals::bad_request(
                "FetchLimit must be a positive 'Edm.Int64': a string in OData 3, a number in OData 4.",
            )
        })
    }
}

fn describe(call: &Call, list: &List, change: &Change) -> Outcome<Value> {
    let time = Timestamp::from_millisecond(change.mark.time).map_err(crate::Error::from)?;
    Ok(json!({
        "ChangeToken": change_token::describe(call, list, change.mark),
        "ChangeType": change.kind,
        "ItemId": change.item,
        "Time": rows::date(time),
        "ListId": list.guid(),
        "SiteId": guid(Named::Site, call.site.number),
        "WebId": guid(Named::Web, call.site.number),
    }))
}
