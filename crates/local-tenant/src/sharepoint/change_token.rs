//! A list's change token: `1;3;<list>;<.NET ticks>;<number>`.

use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::refusals;
use crate::exchange::Outcome;
use crate::store::change_log::{self, Mark};
use crate::store::lists::List;

const LIST_SCOPE: &str = "3";
const TICKS_PER_MILLISECOND: i64 = 10_000;
/// From the year 1, where .NET's ticks start, to 1970.
const MILLISECONDS_BEFORE_UNIX: i64 = 62_135_596_800_000;
/// The number in a token that a client has made from a time.
const NO_NUMBER: i64 = -1;

pub fn describe(call: &Call, list: &List, mark: Mark) -> Value {
    let ticks = (mark.time + MILLISECONDS_BEFORE_UNIX) * TICKS_PER_MILLISECOND;
    let text = format!("1;{LIST_SCOPE};{};{ticks};{}", list.guid(), mark.number);
    let mut token = json!({ "StringValue": text });
    if call.format == Format::Verbose {
        token["__metadata"] = json!({ "type": "SP.ChangeToken" });
    }
    token
}

/// The number of the last change that a client's token covers.
pub fn position(call: &Call, list: &List, text: &str) -> Outcome<i64> {
    let ["1", scope, owner, ticks, number] = text.split(';').collect::<Vec<_>>()[..] else {
        return Err(refusals::bad_change_token());
    };
    let (Ok(ticks @ 0..), Ok(number)) = (ticks.parse::<i64>(), number.parse::<i64>()) else {
        return Err(refusals::bad_change_token());
    };
    if scope != LIST_SCOPE || !owner.eq_ignore_ascii_case(&list.guid()) {
        return Err(refusals::foreign_change_token());
    }
    if number == NO_NUMBER {
        let time = ticks / TICKS_PER_MILLISECOND - MILLISECONDS_BEFORE_UNIX;
        Ok(change_log::last_before(call.db, time)?)
    } else if number < change_log::origin(call.db)? {
        Err(refusals::change_token_of_earlier_log())
    } else if number > change_log::latest(call.db)?.number {
        Err(refusals::bad_change_token())
    } else {
        Ok(number)
    }
}
