//! Microsoft Graph: the directory and chats for signed-in users, and lists for an application.

mod call;
mod chats;
mod lists;
mod replies;
mod search;
mod users;

use axum::http::StatusCode;
use rusqlite::Connection;

use self::call::Call;
use self::replies::{bad_request, denied, error, ok};
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply, Request};
use crate::store::people::Person;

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
        ["chats"] if call.request.method == "POST" => return chats::create(call),
        ["chats", chat, "messages"] if call.request.method == "POST" => {
            return chats::post(call, chat);
        }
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
