//! Asking Graph, for many people at once, who still has an account.

use async_trait::async_trait;
use kudos_core::kudos::Member;
use kudos_core::leavers::Roll;
use kudos_core::store::StoreResult;

use crate::http::{Client, DEADLINE, Request, Service, odata_text};
use crate::refusal::refusal;

/// Graph's limit for `in`.
const MOST_AT_ONCE: usize = 15;

pub struct GraphRoll {
    pub client: Client,
    pub graph_url: String,
}

#[async_trait(?Send)]
impl Roll for GraphRoll {
    async fn absent(&self, people: &[Member]) -> StoreResult<Vec<Member>> {
        // An import may have brought nothing but a name.
        let (mut absent, people): (Vec<_>, Vec<_>) =
            people.iter().cloned().partition(|member| member.login.is_empty());
        for some in people.chunks(MOST_AT_ONCE) {
            let names: Vec<_> =
                some.iter().map(|member| odata_text(member.sign_in_name())).collect();
            let url = format!(
                "{}/v1.0/users?$select=userPrincipalName&$filter=userPrincipalName%20in%20({})",
                self.graph_url,
                names.join(",")
            );
            let request = Request { service: Service::Graph, url, headers: Vec::new(), body: None };
            // Nobody is waiting for this, so it doesn't press a busy service.
            let response = self.client.send_with(1, DEADLINE, &request).await?;
            let body = self.client.parse(&response.body);
            let users = body["value"].as_array().ok_or_else(|| refusal(response.status, &body))?;
            let is_absent = |member: &&Member| {
                let mut listed = users.iter().filter_map(|user| user["userPrincipalName"].as_str());
                !listed.any(|name| name.eq_ignore_ascii_case(member.sign_in_name()))
            };
            absent.extend(some.iter().filter(is_absent).cloned());
        }
        Ok(absent)
    }
}
