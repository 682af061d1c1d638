//! Tokens for Graph: unsigned JWTs that name a user and the scopes that an admin has approved.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::store::people::TENANT_ID;

const DIRECTORY_SCOPES: &str = "User.Read User.ReadBasic.All";
const CHAT_SCOPES: &str = "Chat.Create ChatMessage.Send";

pub fn issue(user: &str, may_chat: bool) -> String {
    let scopes = if may_chat {
        format!("{CHAT_SCOPES} {DIRECTORY_SCOPES}")
    } else {
        DIRECTORY_SCOPES.into()
    };
    let header = json!({ "typ": "JWT", "alg": "none" });
    let claims = json!({ "aud": "https://graph.microsoft.com", "tid": TENANT_ID, "upn": user, "scp": scopes });
    let [header, claims] = [header, claims].map(|part| URL_SAFE_NO_PAD.encode(part.to_string()));
    format!("{header}.{claims}.")
}

/// Whom the token was issued to, if it is one of these.
pub fn user(token: &str) -> Option<String> {
    let claims = URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?;
    Some(serde_json::from_slice::<Value>(&claims).ok()?["upn"].as_str()?.to_owned())
}
