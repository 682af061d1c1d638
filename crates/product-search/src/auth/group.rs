//! Asks Graph whether a user is in the group that may search.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;
use uuid::Uuid;

use super::Refusal;
use crate::graph::{Graph, GraphError};

/// Teams sends a query for each key press, so an answer is kept for a while.
const MEMBER_FOR: Duration = Duration::from_secs(5 * 60);
const OUTSIDER_FOR: Duration = Duration::from_secs(30);
/// Teams waits five seconds for the whole reply.
const TIMEOUT: Duration = Duration::from_secs(4);

pub struct Group {
    id: Uuid,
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

impl Group {
    pub fn new(id: Uuid, graph: Arc<Graph>) -> Self {
        Self { id, graph, memory: Mutex::default() }
    }

    pub async fn admit(&self, user: Option<&str>) -> Result<(), Refusal> {
        let user = user.and_then(|id| Uuid::try_parse(id).ok()).ok_or(Refusal::NoUser)?;
        let is_member = match self.recall(user).await? {
            Some(is_member) => is_member,
            None => self.ask(user).await?,
        };
        if is_member { Ok(()) } else { Err(Refusal::NotMember) }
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
        let path = ["users", &user.to_string(), "checkMemberGroups"];
        let body = json!({ "groupIds": [self.id] });
        let reply =
            tokio::time::timeout(TIMEOUT, self.graph.post::<Memberships>(&path, &body)).await;

        let mut memory = self.memory.lock().await;
        let now = Instant::now();
        let is_member = match reply {
            Ok(Ok(groups)) => groups.value.contains(&self.id),
            Ok(Err(error)) if error.status() == Some(reqwest::StatusCode::NOT_FOUND) => false,
            Ok(Err(error)) => {
                if let GraphError::Throttled(wait) = error {
                    memory.throttled_until = Some(now + wait);
                }
                tracing::error!("Could not check a group membership: {error}");
                return Err(Refusal::MembershipUnknown);
            }
            Err(_) => {
                tracing::error!("Graph took too long to check a group membership");
                return Err(Refusal::MembershipUnknown);
            }
        };
        memory.answers.retain(|_, answer| now < answer.expires);
        let expires = now + if is_member { MEMBER_FOR } else { OUTSIDER_FOR };
        memory.answers.insert(user, Answer { is_member, expires });
        Ok(is_member)
    }
}
