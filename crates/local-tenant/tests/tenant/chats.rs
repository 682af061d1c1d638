use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use local_tenant::{Fault, FaultKind};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, send};

const MAYA: &str = "maya.lindqvist@fernhill.example";
const ALAN: &str = "alan.partridge@fernhill.example";

async fn chat(fixture: &Fixture, caller: &str, members: &[&str]) -> Answer {
    let member = |key| {
        json!({
            "@odata.type": "#microsoft.graph.aadUserConversationMember",
            "roles": ["owner"],
            "user@odata.bind": format!("https://graph.microsoft.com/v1.0/users('{key}')"),
        })
    };
    let members: Value = members.iter().map(member).collect();
    fixture
        .graph_post(caller, "/v1.0/chats", json!({ "chatType": "oneOnOne", "members": members }))
        .await
}

pub async fn messages_to_alan(fixture: &Fixture) -> String {
    let made = chat(fixture, "staff", &[MAYA, ALAN]).await;
    format!("/v1.0/chats/{}/messages", made.expect(201)["id"].as_str().unwrap())
}

fn card(action: &str) -> Value {
    json!({
        "type": "AdaptiveCard",
        "version": "1.4",
        "body": [
            { "type": "TextBlock", "text": "Kudos" },
            { "type": "RichTextBlock", "inlines": [{ "type": "TextRun", "text": "Thank you" }] },
        ],
        "actions": [{ "type": action, "url": "https://fernhill.example/?kudos=1" }],
    })
}

fn message(marker: &str, content: impl Into<Value>) -> Value {
    json!({
        "body": { "contentType": "html", "content": format!("<attachment id=\"{marker}\"></attachment>") },
        "attachments": [{ "id": "a", "contentType": "application/vnd.microsoft.card.adaptive", "content": content.into() }],
    })
}

#[tokio::test]
async fn two_people_have_one_chat_which_only_they_can_make() {
    let fixture = Fixture::company().await;
    let first = chat(&fixture, "staff", &[MAYA, ALAN]).await;
    let alan = &fixture.tenant.accounts().unwrap()[1].object_id;
    assert_eq!(chat(&fixture, "colleague", &[alan, MAYA]).await.expect(201), first.expect(201));

    chat(&fixture, "owner", &[MAYA, ALAN]).await.expect_error(400, "caller must be one");
    chat(&fixture, "staff", &[MAYA]).await.expect_error(400, "requires 2 members");
    chat(&fixture, "staff", &[MAYA, MAYA]).await.expect_error(400, "Duplicate");
    let guest = "grace.whitfield_partner.example#EXT#@fernhill.example";
    chat(&fixture, "staff", &[MAYA, guest]).await.expect_error(400, "role 'guest'");
    // Nobody, a leaver, and a mail address that is not a sign-in name.
    for mailbox in ["nobody", "victor.lang", "katherine.doyle"] {
        chat(&fixture, "staff", &[MAYA, &format!("{mailbox}@fernhill.example")]).await.expect(404);
    }
}

#[tokio::test]
async fn only_a_member_s_well_formed_message_is_delivered() {
    let fixture = Fixture::company().await;
    let path = messages_to_alan(&fixture).await;
    let good = card("Action.OpenUrl");
    let mut as_text = message("a", good.to_string());
    as_text["body"]["contentType"] = "text".into();
    for (body, reason) in [
        (message("a", good.clone()), "expected a string"),
        (message("b", good.to_string()), "does not contain marker"),
        (as_text, "does not contain marker"),
        (message("a", "{"), "Failed to process"),
        (message("a", card("Action.Submit").to_string()), "no action but"),
        (json!({ "body": { "content": " " } }), "Missing body"),
    ] {
        fixture.graph_post("staff", &path, body).await.expect_error(400, reason);
    }
    let body = message("a", good.to_string());
    fixture.graph_post("owner", &path, body.clone()).await.expect(403);
    fixture.graph_post("staff", "/v1.0/chats/19:x/messages", body.clone()).await.expect(404);
    fixture.graph_post("colleague", &path, body).await.expect(201);

    let listed = send(fixture.request(Method::GET, "/_tenant/chat-messages")).await.json;
    let [only] = &listed.as_array().unwrap()[..] else { panic!("{listed}") };
    assert_eq!([&only["from"], &only["to"], &only["toName"]], [ALAN, MAYA, "Maya Lindqvist"]);
    assert_eq!(only["texts"], json!(["Kudos", "Thank you"]));
    assert_eq!(only["links"], json!(["https://fernhill.example/?kudos=1"]));
}

#[tokio::test]
async fn a_retry_posts_twice_after_a_lost_reply_and_once_after_throttling() {
    let fixture = Fixture::company().await;
    let path = messages_to_alan(&fixture).await;
    for (kind, status, total) in [(FaultKind::Throttle, 429, 1), (FaultKind::LostReply, 504, 3)] {
        fixture.tenant.add_fault(Fault { times: Some(1), ..Fault::new(kind) });
        let body = json!({ "body": { "content": "Hello" } });
        let first = fixture.request(Method::POST, &path).bearer_auth("staff").json(&body);
        assert_eq!(first.send().await.unwrap().status(), status);
        fixture.graph_post("staff", &path, body).await.expect(201);
        assert_eq!(fixture.tenant.chat_messages().unwrap().len(), total);
    }
}

#[tokio::test]
async fn without_consent_only_the_chat_calls_fail_and_the_token_says_so() {
    let fixture = Fixture::company().await;
    let scopes = async || {
        let issued = send(fixture.request(Method::GET, "/_tenant/token").bearer_auth(MAYA)).await;
        let claims = issued.json["token"].as_str().unwrap().split('.').nth(1).unwrap();
        serde_json::from_slice::<Value>(&URL_SAFE_NO_PAD.decode(claims).unwrap()).unwrap()["scp"]
            .take()
    };
    let path = messages_to_alan(&fixture).await;
    assert_eq!(scopes().await, "Chat.Create ChatMessage.Send User.Read User.ReadBasic.All");
    fixture.switch_on(FaultKind::NoChatConsent);
    assert_eq!(scopes().await, "User.Read User.ReadBasic.All");
    chat(&fixture, "staff", &[MAYA, ALAN]).await.expect_error(403, "Chat.Create");
    let body = json!({ "body": { "content": "Hello" } });
    fixture.graph_post("staff", &path, body).await.expect_error(403, "ChatMessage.Send");
    fixture.graph("staff", "/v1.0/me").await.expect(200);
}
