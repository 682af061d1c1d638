//! Creating a one-on-one chat, and posting in it.

use axum::http::StatusCode;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::call::Call;
use super::replies::{bad_request, ok};
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply};
use crate::store::chats::{Chat, Post, elements};
use crate::store::people::{Person, Standing, TENANT_ID};
use crate::store::rows;

const MEMBER_TYPE: &str = "#microsoft.graph.aadUserConversationMember";
const ADAPTIVE_CARD: &str = "application/vnd.microsoft.card.adaptive";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewChat {
    chat_type: String,
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    #[serde(rename = "@odata.type")]
    kind: String,
    roles: Vec<String>,
    #[serde(rename = "user@odata.bind")]
    user: String,
}

pub fn create(call: &Call) -> Outcome<Reply> {
    let caller = caller(call, "Chat.Create")?;
    let NewChat { chat_type, members } = body(call)?;
    if chat_type != "oneOnOne" {
        return Err(Refusal::not_implemented("any chat but oneOnOne"));
    }
    let [first, second] = &members[..] else {
        return Err(bad_request("Creation of 'OneOnOne' chat requires 2 members."));
    };
    let (first, second) = (person(call, first)?, person(call, second)?);
    if first.id == second.id {
        return Err(bad_request("Duplicate chat members is specified in the request body."));
    }
    if ![first.id, second.id].contains(&caller.id) {
        return Err(bad_request(
            "The caller must be one of the members specified in request body.",
        ));
    }
    let Chat { id, created: time, .. } = Chat::between(call.db, [&first, &second])?;
    Ok(created(&json!({
        "id": id,
        "topic": null,
        "chatType": chat_type,
        "createdDateTime": time,
        "tenantId": TENANT_ID,
    })))
}

fn person(call: &Call, member: &Member) -> Outcome<Person> {
    if member.kind != MEMBER_TYPE {
        return Err(bad_request(format!("A member's @odata.type must be {MEMBER_TYPE}.")));
    }
    let key = bound_user(&member.user, &call.request.origin)
        .ok_or_else(|| bad_request(format!("'{}' is not the address of a user.", member.user)))?;
    let found = Person::listed(call.db, "object_id = ?1 OR upn = ?1", [&key], 1)?.pop();
    let person = found.ok_or_else(|| {
        not_found(format!("Failed to find users with user principal name '{key}'."))
    })?;
    let role = if person.standing == Standing::Guest { "guest" } else { "owner" };
    if member.roles != [role] {
        return Err(bad_request(format!("The member '{key}' must have the role '{role}'.")));
    }
    Ok(person)
}

/// The key in `…/users('KEY')` or `…/users/KEY`.
fn bound_user(address: &str, origin: &str) -> Option<String> {
    let path =
        address.strip_prefix("https://graph.microsoft.com").or(address.strip_prefix(origin))?;
    let path = percent_encoding::percent_decode_str(path).decode_utf8().ok()?;
    let key = path.strip_prefix("/v1.0/users")?;
    if let Some(key) = key.strip_prefix('/') {
        return Some(key.to_owned());
    }
    let quoted = key.strip_prefix("('")?.strip_suffix("')")?;
    (!quoted.replace("''", "").contains('\'')).then(|| quoted.replace("''", "'"))
}

#[derive(Deserialize)]
struct NewMessage {
    body: Body,
    #[serde(default)]
    attachments: Vec<Attachment>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    content_type: Option<String>,
    content: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Attachment {
    id: String,
    content_type: String,
    content: String,
}

pub fn post(call: &Call, chat: &str) -> Outcome<Reply> {
    let sender = caller(call, "ChatMessage.Send")?;
    let chat = Chat::find(call.db, chat)?.ok_or_else(|| not_found("The chat was not found."))?;
    if !chat.members.contains(&sender.id) {
        return Err(forbidden("The sender is not a member of the chat."));
    }
    let NewMessage { body: Body { content_type, content }, attachments } = body(call)?;
    let content_type = content_type.as_deref().unwrap_or("text");
    if !["text", "html"].contains(&content_type) {
        return Err(bad_request("The body's contentType must be text or html."));
    }
    if content.trim().is_empty() {
        return Err(bad_request("Missing body content."));
    }
    check_markers(if content_type == "html" { &content } else { "" }, &attachments)?;
    let cards = attachments.iter().map(card).collect::<Outcome<_>>()?;
    let now = Timestamp::now();
    let id = chat.post(call.db, sender, &Post { content_type, content: &content, cards }, now)?;
    Ok(created(&json!({
        "id": id.to_string(),
        "chatId": chat.id,
        "messageType": "message",
        "createdDateTime": rows::date(now),
        "from": { "user": { "id": sender.object_id, "displayName": sender.name } },
        "body": { "contentType": content_type, "content": content },
    })))
}

/// Each attachment needs its tag in the body, and each tag its attachment.
fn check_markers(html: &str, attachments: &[Attachment]) -> Outcome<()> {
    let tags = html.split("<attachment id=").skip(1);
    let marked: Vec<_> = tags.filter_map(|tag| tag.split(['"', '\'']).nth(1)).collect();
    if let Some(Attachment { id, .. }) = attachments.iter().find(|it| !marked.contains(&&*it.id)) {
        return Err(bad_request(format!(
            "Body does not contain marker for attachment with Id '{id}'."
        )));
    }
    match marked.iter().find(|id| attachments.iter().all(|attachment| attachment.id != **id)) {
        Some(id) => Err(bad_request(format!("No attachment has the marker's Id '{id}'."))),
        None => Ok(()),
    }
}

fn card(Attachment { id, content_type, content }: &Attachment) -> Outcome<Value> {
    if content_type != ADAPTIVE_CARD {
        return Err(Refusal::not_implemented("any attachment but an Adaptive Card"));
    }
    let card = content.parse::<Value>().ok();
    let card = card.filter(|card| card["type"] == "AdaptiveCard" && card["version"].is_string());
    let card = card.ok_or_else(|| {
        bad_request(format!("Failed to process content in attachment with Id '{id}'."))
    })?;
    let needs_an_app = |kind: &str| kind.starts_with("Action.") && kind != "Action.OpenUrl";
    if elements(&card).iter().filter_map(|element| element["type"].as_str()).any(needs_an_app) {
        return Err(bad_request("A card may have no action but Action.OpenUrl."));
    }
    Ok(card)
}

fn caller<'a>(call: &'a Call, scope: &str) -> Outcome<&'a Person> {
    let consented = call.user.as_ref().filter(|_| call.fault != Some(FaultKind::NoChatConsent));
    consented.ok_or_else(|| {
        forbidden(format!("Missing scope permissions on the request. API requires '{scope}'."))
    })
}

fn body<T: DeserializeOwned>(call: &Call) -> Outcome<T> {
    if !call.request.header("content-type").is_some_and(|kind| kind.starts_with("application/json"))
    {
        return Err(bad_request("Content-Type must be application/json."));
    }
    serde_json::from_str(&call.request.body).map_err(|error| bad_request(error.to_string()))
}

fn created(body: &Value) -> Reply {
    Reply { status: StatusCode::CREATED, ..ok(body) }
}

fn forbidden(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::FORBIDDEN, "Forbidden", message)
}

fn not_found(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "NotFound", message)
}
