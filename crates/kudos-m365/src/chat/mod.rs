//! One-on-one Teams chats, through Graph's `Chat.Create` and `ChatMessage.Send`.

mod message;

use async_trait::async_trait;
use kudos_core::chat::{ChatMessage, Chats};
use kudos_core::directory::Person;
use kudos_core::login::is_guest_login;
use kudos_core::store::StoreResult;
use serde::Serialize;
use serde_json::Value;

use crate::http::{Client, DEADLINE, MOST_TRIES, Request, Response, Service, encode, json_body};
use crate::refusal::refusal;

pub struct TeamsChats {
    client: Client,
    /// With its version.
    graph_url: String,
    own_sign_in_name: String,
}

impl TeamsChats {
    pub fn new(client: Client, graph_url: &str, own_sign_in_name: &str) -> Self {
        let graph_url = format!("{}/v1.0", graph_url.trim_end_matches('/'));
        Self { client, graph_url, own_sign_in_name: own_sign_in_name.to_owned() }
    }

    /// Whether a token's scopes, parted by spaces, allow both calls.
    pub fn are_allowed_by(scopes: &str) -> bool {
        let has =
            |wanted| scopes.split([' ']).any(|scope| [wanted, "Chat.ReadWrite"].contains(&scope));
        has("Chat.Create") && has("ChatMessage.Send")
    }

    fn request(&self, path: &str, body: String) -> Request {
        Request {
            service: Service::Graph,
            url: format!("{}/{path}", self.graph_url),
            headers: vec![("Content-Type", "application/json".into())],
            body: Some(body),
        }
    }

    fn member(&self, sign_in_name: &str, is_guest: bool) -> Member {
        // Graph's examples leave the `@` as it is. A guest's `#` would end the address.
        let parts: Vec<_> =
            sign_in_name.split(['@']).map(|part| encode(&part.replace('\'', "''"))).collect();
        Member {
            kind: "#microsoft.graph.aadUserConversationMember",
            roles: [if is_guest { "guest" } else { "owner" }],
            user: format!("{}/users('{}')", self.graph_url, parts.join("@")),
        }
    }

    /// The id of what was made.
    fn created(&self, response: &Response) -> StoreResult<String> {
        let body = self.client.parse(&response.body);
        match (response.status, &body["id"]) {
            (200..300, Value::String(id)) => Ok(id.clone()),
            (status, _) => Err(refusal(status, &body)),
        }
    }
}

#[async_trait(?Send)]
impl Chats for TeamsChats {
    async fn open(&self, person: &Person) -> StoreResult<String> {
        let own = &self.own_sign_in_name;
        let members = [
            self.member(own, is_guest_login(&own.to_ascii_lowercase())),
            self.member(person.sign_in_name(), person.is_guest),
        ];
        let body = json_body(&NewChat { chat_type: "oneOnOne", members });
        self.created(&self.client.send(&self.request("chats", body)).await?)
    }

    /// [`Client::send`] would repeat it after a 503, which can follow a post that was made. Only a
    /// 429 says that nothing was.
    async fn post(
        &self,
        chat: &str,
        message: &ChatMessage,
        is_wanted: &dyn Fn() -> bool,
    ) -> StoreResult<bool> {
        let request =
            self.request(&format!("chats/{}/messages", encode(chat)), message::body(message));
        let mut tries = 0;
        while is_wanted() {
            let response = self.client.within(DEADLINE, self.client.0.send(&request)).await?;
            if response.status != 429 {
                return self.created(&response).map(|_| true);
            }
            tries += 1;
            self.client.wait_for_turn(tries, MOST_TRIES, response.retry_after).await?;
        }
        Ok(false)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NewChat {
    chat_type: &'static str,
    members: [Member; 2],
}

#[derive(Serialize)]
struct Member {
    #[serde(rename = "@odata.type")]
    kind: &'static str,
    roles: [&'static str; 1],
    #[serde(rename = "user@odata.bind")]
    user: String,
}
