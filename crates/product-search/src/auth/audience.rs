//! Asks Graph whether a user is in the audience: a group, or the tenant's own members.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;
use uuid::Uuid;

use super::Refusal;
use crate::graph::{Graph, GraphError};
use crate::settings::Audience;

/// Teams sends a query for each key press, so an answer is kept for a while.
const MEMBER_FOR: Duration = Duration::from_secs(5 * 60);
const OUTSIDER_FOR: Duration = Duration::from_secs(30);
/// Teams waits five seconds for the whole reply.
const TIMEOUT: Duration = Duration::from_secs(4);

pub struct Members {
    audience: Audience,
    graph: Arc<Graph>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    answers: HashMap<Uuid, Answer>,
    throttled_until: Option<Instant>,
}

struct Answer {
    is_member: bool,
    expires: Instant,
}

#[derive(Deserialize)]
struct Memberships {
    value: Vec<Uuid>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct User {
    user_type: Option<String>,
    user_principal_name: String,
}

#[derive(Debug, thiserror::Error)]
enum CheckError {
    #[error(transparent)]
    Graph(#[from] GraphError),
    #[error(
        "Graph did not say whether the user is a guest. Grant the server User.Read.All; if it has that, set the user's type in Entra."
    )]
    NoUserType,
    #[error("Graph took too long")]
    Timeout,
}

impl Members {
    pub fn new(audience: Audience, graph: Arc<Graph>) -> Self {
        Self { audience, graph, memory: Mutex::default() }
    }

    pub async fn admit(&self, user: Option<&str>) -> Result<(), Refusal> {
        // Someone who joins a meeting anonymously has the host's tenant id, but no account.
        let user = user.and_then(|id| Uuid::try_parse(id).ok()).ok_or(Refusal::NoUser)?;
        let is_member = match self.recall(user).await? {
            Some(is_member) => is_member,
            None => self.ask(user).await?,
        };
        match self.audience {
            _ if is_member => Ok(()),
            Audience::Group(_) => Err(Refusal::NotMember),
            Audience::Everyone => Err(Refusal::Outsider),
        }
    }

    async fn recall(&self, user: Uuid) -> Result<Option<bool>, Refusal> {
        let memory = self.memory.lock().await;
        let now = Instant::now();
        match memory.answers.get(&user) {
            Some(answer) if now < answer.expires => Ok(Some(answer.is_member)),
            _ if memory.throttled_until.is_some_and(|end| now < end) => {
                Err(Refusal::MembershipUnknown)
            }
            _ => Ok(None),
        }
    }

    async fn ask(&self, user: Uuid) -> Result<bool, Refusal> {
        let reply = tokio::time::timeout(TIMEOUT, self.check(user)).await;

        let mut memory = self.memory.lock().await;
        let now = Instant::now();
        let is_member = match reply.unwrap_or(Err(CheckError::Timeout)) {
            Ok(is_member) => is_member,
            // Someone from another organisation is not in the directory at all.
            Err(CheckError::Graph(error)) if error.status() == Some(StatusCode::NOT_FOUND) => false,
            Err(error) => {
                if let CheckError::Graph(GraphError::Throttled(wait)) = error {
                    memory.throttled_until = Some(now + wait);
                }
                tracing::error!("Could not check whether a caller may search: {error}");
                return Err(Refusal::MembershipUnknown);
            }
        };
        memory.answers.retain(|_, answer| now < answer.expires);
        let expires = now + if is_member { MEMBER_FOR } else { OUTSIDER_FOR };
        memory.answers.insert(user, Answer { is_member, expires });
        Ok(is_member)
    }

    async fn check(&self, user: Uuid) -> Result<bool, CheckError> {
        let user = user.to_string();
        if let Audience::Group(id) = self.audience {
            let path = ["users", &user, "checkMemberGroups"];
            let groups: Memberships = self.graph.post(&path, &json!({ "groupIds": [id] })).await?;
            return Ok(groups.value.contains(&id));
        }
        let user: User = self.graph.select(&["users", &user], "userType,userPrincipalName").await?;
        // Someone invited from another organisation has this mark, even with the type Member.
        if user.user_principal_name.to_ascii_uppercase().contains("#EXT#") {
            return Ok(false);
        }
        Ok(user.user_type.ok_or(CheckError::NoUserType)?.eq_ignore_ascii_case("Member"))
    }
}
