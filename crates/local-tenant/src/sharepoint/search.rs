//! `search/query`, as far as it counts people by department.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::refusals;
use crate::exchange::{Outcome, Refusal, Reply};
use crate::store::all;
use crate::store::people::Standing;

const PEOPLE: &str = "b09a7990-05ea-4af9-81ef-edfab16c4e31";
/// How many entries a refiner has where the query doesn't say.
const USUAL_ENTRIES: u32 = 100;

/// Every profile counts, a leaver's too.
pub fn query(call: &Call) -> Outcome<Reply> {
    if matches!(call.format, Format::V4 { .. }) {
        let code = "-1, Microsoft.SharePoint.Client.UnknownError";
        return Err(Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, code, "Unknown Error"));
    }
    if call.person.standing == Standing::Guest {
        return Err(refusals::access_denied());
    }
    let text = |name| call.request.parameter(name)?.strip_prefix('\'')?.strip_suffix('\'');
    let is_for_people = text("sourceid").is_some_and(|id| id.eq_ignore_ascii_case(PEOPLE));
    let is_for_everyone = is_for_people && text("querytext") == Some("*");
    let Some(most) = text("refiners").and_then(most_entries).filter(|_| is_for_everyone) else {
        return Err(Refusal::not_implemented("a search other than all people, by Department"));
    };

    let sql = "SELECT department, count(*) FROM people WHERE department IS NOT NULL
        GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?";
    let entries = all(call.db, sql, [most], |row| {
        let (name, count): (String, u32) = (row.get(0)?, row.get(1)?);
        Ok(
            json!({ "RefinementName": name, "RefinementValue": name, "RefinementCount": count.to_string() }),
        )
    })?;
    let is_verbose = call.format == Format::Verbose;
    let collection = |members: Vec<Value>| {
        if is_verbose { json!({ "results": members }) } else { members.into() }
    };
    let refinements = (!entries.is_empty()).then(|| {
        let refiner = json!({ "Name": "Department", "Entries": collection(entries) });
        json!({ "Refiners": collection(vec![refiner]) })
    });
    let result = json!({ "PrimaryQueryResult": { "RefinementResults": refinements } });
    let body = if is_verbose { json!({ "d": { "query": result } }) } else { result };
    Ok(call.format.reply(StatusCode::OK, body.to_string()))
}

/// Of `Department` or `Department(filter=500/0/*)`.
fn most_entries(refiner: &str) -> Option<u32> {
    match refiner.to_lowercase().strip_prefix("department")? {
        "" => Some(USUAL_ENTRIES),
        options => options.strip_prefix("(filter=")?.strip_suffix("/0/*)")?.parse().ok(),
    }
}
