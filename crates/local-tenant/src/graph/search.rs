//! `$search` on users: quoted `"property:text"` clauses, joined by `AND` and `OR`.

use axum::http::StatusCode;

use super::call::Call;
use super::replies::{bad_request, denied};
use crate::exchange::{Outcome, Refusal};
use crate::store::people::{address_matches, name_matches};

pub fn is_advanced(call: &Call) -> bool {
    call.request.header("consistencylevel") == Some("eventual")
        && call.option("count") == Some("true")
}

/// The request's search as a SQL condition on people.
pub fn condition(call: &Call) -> Outcome<String> {
    let Some(search) = call.option("search") else {
        return Ok("TRUE".to_owned());
    };
    if !is_advanced(call) {
        let message = "$search needs the header 'ConsistencyLevel: eventual' and $count=true.";
        return Err(Refusal::new(StatusCode::BAD_REQUEST, "Request_UnsupportedQuery", message));
    }
    // A known issue of Graph's, and its documented remedy.
    if search.contains('&') && call.request.header("prefer") != Some("legacySearch=false") {
        return Err(bad_request(
            "Unrecognized query argument. To search for '&', send 'Prefer: legacySearch=false'.",
        ));
    }
    let syntax = || bad_request(format!("Syntax error in the search '{search}'."));
    let (mut sql, mut rest) = (String::new(), search.trim());
    loop {
        let (clause, after) = quoted(rest).ok_or_else(syntax)?;
        let (property, text) = clause
            .split_once(':')
            .filter(|(_, text)| !text.trim().is_empty())
            .ok_or_else(syntax)?;
        sql += &matches(property, text.trim())?;
        if after.is_empty() {
            return Ok(sql);
        }
        let joiner = [" OR ", " AND "]
            .into_iter()
            .find(|joiner| after.starts_with(joiner))
            .ok_or_else(syntax)?;
        sql += joiner;
        rest = after[joiner.len()..].trim_start();
    }
}

/// The unescaped text of the clause that `source` starts with, and what follows it.
fn quoted(source: &str) -> Option<(String, &str)> {
    let mut chars = source.strip_prefix('"')?.chars();
    let mut text = String::new();
    loop {
        match chars.next()? {
            '"' => return Some((text, chars.as_str())),
            '\\' => text.push(chars.next().filter(|escaped| matches!(escaped, '"' | '\\'))?),
            other => text.push(other),
        }
    }
}

fn matches(property: &str, text: &str) -> Outcome<String> {
    match property {
        "displayName" => Ok(name_matches(text)),
        "mail" => Ok(address_matches("mail", text)),
        "userPrincipalName" => Ok(address_matches("upn", text)),
        "department" | "jobTitle" | "proxyAddresses" => Err(denied()),
        _ => Err(Refusal::not_implemented(format!("$search on the property '{property}'"))),
    }
}
