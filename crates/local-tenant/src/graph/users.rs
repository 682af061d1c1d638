//! `/users` and `/me`, and what `User.ReadBasic.All` withholds from them.

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::replies::{bad_request, denied, ok};
use super::search;
use crate::exchange::{Outcome, Refusal, Reply};
use crate::odata::{self, Filter, Operator};
use crate::store::people::{Person, Standing};

const PHOTO_SIZES: [u16; 9] = [48, 64, 96, 120, 240, 360, 432, 504, 648];
/// In one `in`, or joined by `or`, unless the query is an advanced one.
const MOST_ALTERNATIVES: usize = 15;
const BASIC: [&str; 6] = ["id", "displayName", "givenName", "surname", "mail", "userPrincipalName"];
/// With the basic ones, what comes without `$select`.
const ALSO_BY_DEFAULT: [&str; 4] =
    ["jobTitle", "mobilePhone", "officeLocation", "preferredLanguage"];

pub fn find(call: &Call, key: &str) -> Outcome<Person> {
    let missing = || {
        Refusal::new(
            StatusCode::NOT_FOUND,
            "Request_ResourceNotFound",
            format!("Resource '{key}' does not exist."),
        )
    };
    Person::listed(call.db, "object_id = ?1 OR upn = ?1", [key], 1)?.pop().ok_or_else(missing)
}

pub fn list(call: &Call) -> Outcome<Reply> {
    if call.user.as_ref().is_some_and(|user| user.standing == Standing::Guest) {
        return Err(denied());
    }
    if call.option("skip").is_some() {
        return Err(bad_request("'$skip' is not supported by the service."));
    }
    if call.option("orderby").is_some_and(|order| order != "displayName") {
        return Err(Refusal::not_implemented("any $orderby on users but displayName"));
    }
    let (top, skipped) = (call.top(100, 999)?, call.skip_token()? as usize);
    let mut people = Person::listed(call.db, &search::condition(call)?, [], u32::MAX as usize)?;
    if let Some(filter) = filter(call)? {
        people.retain(|person| filter.accepts(&profile(person)));
    }
    let users = people.iter().skip(skipped).take(top).map(|person| select(call, person));
    let mut page = json!({ "value": users.collect::<Outcome<Value>>()? });
    if search::is_advanced(call) {
        page["@odata.count"] = people.len().into();
    }
    if skipped + top < people.len() {
        page["@odata.nextLink"] =
            call.request.link(Some(("$skiptoken", &(skipped + top).to_string()))).into();
    }
    Ok(ok(&page))
}

fn filter(call: &Call) -> Outcome<Option<Filter>> {
    let Some(source) = call.option("filter") else {
        return Ok(None);
    };
    let filter =
        Filter::parse_for_graph(source).ok_or_else(|| bad_request("Invalid filter clause."))?;
    let unsupported = |message: String| {
        Refusal::new(StatusCode::BAD_REQUEST, "Request_UnsupportedQuery", message)
    };
    let (is_advanced, clauses) = (search::is_advanced(call), filter.alternatives());
    if clauses > MOST_ALTERNATIVES && !is_advanced {
        return Err(unsupported(format!(
            "Too many child clauses specified in search filter expression containing 'OR' operators: {clauses}. Max allowed: {MOST_ALTERNATIVES}."
        )));
    }
    for condition in filter.conditions() {
        match condition.operator {
            Operator::Ne if !is_advanced => {
                return Err(unsupported(
                    "Filter operator 'NotEqualsMatch' is not supported.".to_owned(),
                ));
            }
            Operator::Eq | Operator::Ne | Operator::StartsWith => {}
            _ => {
                return Err(Refusal::not_implemented(
                    "any filter on users but eq, ne, in and startswith",
                ));
            }
        }
        if !BASIC.contains(&condition.field.as_str()) && call.user.is_some() {
            return Err(denied());
        }
    }
    Ok(Some(filter))
}

/// A property that the caller's scope withholds is null, not an error.
pub fn select(call: &Call, person: &Person) -> Outcome<Value> {
    let mut names = odata::names(call.option("select"));
    if names.is_empty() {
        names = [&BASIC[..], &ALSO_BY_DEFAULT].concat();
    }
    let (profile, sees_all) = (profile(person), is_self_or_app(call, person));
    let property = |name: &str| {
        let value = profile
            .get(name)
            .ok_or_else(|| Refusal::not_implemented(format!("the property '{name}' of a user")))?;
        Ok((
            name.to_owned(),
            if sees_all || BASIC.contains(&name) { value.clone() } else { Value::Null },
        ))
    };
    names.into_iter().map(property).collect()
}

fn is_self_or_app(call: &Call, person: &Person) -> bool {
    call.user.as_ref().is_none_or(|user| user.id == person.id)
}

fn profile(person: &Person) -> Value {
    let mut names = person.name.split(" (").next().unwrap_or_default().split(' ');
    let addresses = [
        Some(format!("SMTP:{}", person.mail)),
        person.alias.as_ref().map(|alias| format!("smtp:{alias}")),
    ];
    json!({
        "id": person.object_id,
        "displayName": person.name,
        "givenName": names.next(),
        "surname": names.next_back(),
        "mail": person.mail,
        "userPrincipalName": person.upn,
        "department": person.department,
        "jobTitle": person.job_title,
        "accountEnabled": true,
        "userType": if person.standing == Standing::Guest { "Guest" } else { "Member" },
        "proxyAddresses": addresses.into_iter().flatten().collect::<Value>(),
        "mobilePhone": null,
        "officeLocation": null,
        "preferredLanguage": null,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Groups {
    group_ids: Vec<String>,
}

pub fn check_member_groups(call: &Call, person: &Person) -> Outcome<Reply> {
    if !is_self_or_app(call, person) {
        return Err(denied());
    }
    let Groups { mut group_ids } =
        serde_json::from_str(&call.request.body).map_err(|error| bad_request(error.to_string()))?;
    if group_ids.len() > 20 {
        return Err(bad_request("groupIds holds at most 20 ids."));
    }
    group_ids.retain(|id| {
        person
            .groups()
            .filter_map(|group| group.object_id())
            .any(|own| own.eq_ignore_ascii_case(id))
    });
    Ok(ok(&json!({ "value": group_ids })))
}

pub fn photo(person: &Person, size: &str) -> Outcome<Reply> {
    match PHOTO_SIZES.into_iter().find(|side| size == format!("{side}x{side}")) {
        Some(side) if person.has_photo => crate::photo::of(person, side),
        _ => Err(Refusal::new(StatusCode::NOT_FOUND, "ImageNotFound", "The photo wasn't found.")),
    }
}
