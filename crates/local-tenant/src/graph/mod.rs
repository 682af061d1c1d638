//! Microsoft Graph: the directory for signed-in users, and lists for an application.

mod lists;
mod search;
mod users;

use axum::http::StatusCode;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply, Request};
use crate::store::people::Person;

struct Call<'a> {
    db: &'a Connection,
    request: &'a Request,
    /// A user, with `User.Read` and `User.ReadBasic.All`; or else an application that may read all.
    user: Option<Person>,
    fault: Option<FaultKind>,
}

pub fn answer(db: &Connection, request: &Request, fault: Option<FaultKind>) -> Reply {
    admit(db, request, fault)
        .and_then(|call| route(&call))
        .unwrap_or_else(|refusal| error(&refusal))
}

fn admit<'a>(
    db: &'a Connection,
    request: &'a Request,
    fault: Option<FaultKind>,
) -> Outcome<Call<'a>> {
    let user = Person::signed_in(db, request.bearer())?;
    if user.is_none() && request.bearer() != Some("app") {
        return Err(Refusal::new(
            StatusCode::UNAUTHORIZED,
            "InvalidAuthenticationToken",
            "The access token is empty or names nobody.",
        ));
    }
    match fault {
        Some(FaultKind::Throttle) => Err(Refusal::new(
            StatusCode::TOO_MANY_REQUESTS,
            "TooManyRequests",
            "Too many requests.",
        )),
        Some(FaultKind::Forbidden | FaultKind::NoGraphConsent) => Err(denied()),
        Some(FaultKind::ServerError) => Err(Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "generalException",
            "General exception while processing.",
        )),
        _ => Ok(Call { db, request, user, fault }),
    }
}

fn route(call: &Call) -> Outcome<Reply> {
    let path = call.request.path.trim_start_matches("/v1.0/");
    if let Some(rest) = path.strip_prefix("sites/") {
        return lists::route(call, rest);
    }
    let segments: Vec<_> = path.split('/').collect();
    let (person, rest) = match &segments[..] {
        ["users"] if call.request.method == "GET" => return users::list(call),
        ["users", key, rest @ ..] => (users::find(call, key)?, rest),
        ["me", rest @ ..] => (
            call.user
                .clone()
                .ok_or_else(|| bad_request("/me is only valid with a delegated token."))?,
            rest,
        ),
        _ => return Err(Refusal::unknown_endpoint(call.request)),
    };
    match (call.request.method.as_str(), rest) {
        ("GET", []) => Ok(ok(&users::select(call, &person)?)),
        ("GET", ["photo", "$value"]) => users::photo(&person, "96x96"),
        ("GET", ["photos", size, "$value"]) => users::photo(&person, size),
        ("POST", ["checkMemberGroups"]) => users::check_member_groups(call, &person),
        _ => Err(Refusal::unknown_endpoint(call.request)),
    }
}

impl Call<'_> {
    /// A query option, whose `$` Graph lets a client leave out.
    fn option(&self, name: &str) -> Option<&str> {
        self.request.parameter(&format!("${name}")).or_else(|| self.request.parameter(name))
    }

    fn top(&self, default: usize, limit: usize) -> Outcome<usize> {
        let top = self.option("top").map_or(Some(default), |top| top.parse().ok());
        top.filter(|top| (1..=limit).contains(top))
            .ok_or_else(|| bad_request(format!("$top must be between 1 and {limit}.")))
    }

    /// The number in a `$skiptoken` that an earlier page handed out; 0 on the first page.
    fn skip_token(&self) -> Outcome<u32> {
        self.option("skiptoken")
            .map_or(Ok(0), str::parse)
            .map_err(|_| bad_request("The skip token is not valid."))
    }
}

fn ok(body: &Value) -> Reply {
    Reply::new(StatusCode::OK, "application/json", body.to_string())
}

fn error(refusal: &Refusal) -> Reply {
    Reply {
        status: refusal.status,
        ..ok(&json!({ "error": { "code": refusal.code, "message": refusal.message } }))
    }
}

fn bad_request(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, "BadRequest", message)
}

fn denied() -> Refusal {
    Refusal::new(
        StatusCode::FORBIDDEN,
        "Authorization_RequestDenied",
        "Insufficient privileges to complete the operation.",
    )
}
