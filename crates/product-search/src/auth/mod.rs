//! Decides who may search: the Bot Framework's callers on one front, Entra's users on the other.

mod audience;
mod keys;
mod refusal;
mod rs256;
mod token;

use std::sync::Arc;

use axum::http::HeaderMap;
use reqwest::Client;
use serde::Deserialize;
use tokio::task::JoinSet;
use uuid::Uuid;

use self::audience::Members;
use self::keys::{Key, KeyRing};
pub use self::refusal::Refusal;
use self::token::TokenCheck;
use crate::graph::Graph;
use crate::http::under;
use crate::settings::{Audience, Services};

const BOT_ISSUER: &str = "https://api.botframework.com";
/// Only a user's access token has scopes, so this also keeps out ID tokens and apps' own tokens.
const USER_SCOPE: &str = "access_as_user";

/// Whose tokens to accept, and on which channels.
pub struct Trust {
    pub audience: Audience,
    pub tenant_id: Uuid,
    pub app_id: Uuid,
    pub app_id_uri: Option<String>,
    pub channels: Vec<String>,
    pub unendorsed_channels: Vec<String>,
    pub services: Services,
}

pub struct Guard {
    trust: Trust,
    bot_tokens: TokenCheck,
    user_tokens: TokenCheck,
    members: Members,
}

/// A verified Bot Framework token. It vouches for the channel, and says nothing of the user.
pub struct BotToken {
    service_url: Option<String>,
    key: Arc<Key>,
}

/// Where an activity says that it comes from.
pub struct Sender<'a> {
    pub service_url: Option<&'a str>,
    pub channel: &'a str,
    /// Every tenant id that the activity names.
    pub tenants: Vec<&'a str>,
}

#[derive(Deserialize)]
struct BotClaims {
    /// Microsoft's documentation has `serviceUrl`; its tokens have this.
    serviceurl: Option<String>,
}

#[derive(Deserialize)]
struct UserClaims {
    tid: Option<String>,
    oid: Option<String>,
    scp: Option<String>,
}

impl Guard {
    /// Starts the tasks that keep both issuers' keys current.
    pub fn start(
        trust: Trust,
        graph: Arc<Graph>,
        client: &Client,
        tasks: &mut JoinSet<()>,
    ) -> Self {
        let mut keys_at = |metadata_url| {
            let keys = KeyRing::new(client.clone(), metadata_url);
            tasks.spawn(Arc::clone(&keys).keep_current());
            keys
        };
        let app = trust.app_id.to_string();
        let bot_keys = keys_at(trust.services.bot_metadata_url.clone());
        let bot_tokens =
            TokenCheck::new(bot_keys, &[BOT_ISSUER.to_owned()], std::slice::from_ref(&app));

        let issuer = under(&trust.services.login_url, [&trust.tenant_id.to_string(), "v2.0"]);
        let user_keys = keys_at(under(&issuer, [".well-known", "openid-configuration"]));
        // The app's registration decides whether Entra issues it version 2 or version 1 tokens.
        let issuers = [issuer.into(), format!("https://sts.windows.net/{}/", trust.tenant_id)];
        let mut audiences = vec![format!("api://{app}"), app];
        audiences.extend(trust.app_id_uri.clone());
        let user_tokens = TokenCheck::new(user_keys, &issuers, &audiences);
        Self { members: Members::new(trust.audience, graph), trust, bot_tokens, user_tokens }
    }

    pub async fn bot_token(&self, headers: &HeaderMap) -> Result<BotToken, Refusal> {
        let (claims, key) = self.bot_tokens.verify::<BotClaims>(headers).await?;
        Ok(BotToken { service_url: claims.serviceurl, key })
    }

    pub fn admit_sender(&self, token: &BotToken, sender: &Sender) -> Result<(), Refusal> {
        let plain = |url: &str| url.strip_suffix('/').unwrap_or(url).to_ascii_lowercase();
        match (token.service_url.as_deref(), sender.service_url) {
            (Some(signed), Some(stated)) if plain(signed) == plain(stated) => {}
            _ => return Err(Refusal::ServiceUrl),
        }
        // On a channel such as Direct Line, the client writes its own tenant and user ids.
        let is_in = |channels: &[String]| channels.iter().any(|channel| channel == sender.channel);
        let channel = || sender.channel.chars().take(40).collect();
        if !is_in(&self.trust.channels) {
            return Err(Refusal::Channel(channel()));
        }
        if !is_in(&token.key.endorsements) && !is_in(&self.trust.unendorsed_channels) {
            return Err(Refusal::Endorsement(channel()));
        }
        if sender.tenants.is_empty() || !sender.tenants.iter().all(|id| self.is_our_tenant(id)) {
            return Err(Refusal::Tenant);
        }
        Ok(())
    }

    /// For a request that carries the user's own token.
    pub async fn admit_user(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let (claims, _) = self.user_tokens.verify::<UserClaims>(headers).await?;
        if !claims.tid.is_some_and(|id| self.is_our_tenant(&id)) {
            return Err(Refusal::Tenant);
        }
        if !claims.scp.unwrap_or_default().split(' ').any(|scope| scope == USER_SCOPE) {
            return Err(Refusal::Scope(USER_SCOPE));
        }
        self.admit_to_audience(claims.oid.as_deref()).await
    }

    pub async fn admit_to_audience(&self, user: Option<&str>) -> Result<(), Refusal> {
        self.members.admit(user).await
    }

    fn is_our_tenant(&self, id: &str) -> bool {
        Uuid::try_parse(id).is_ok_and(|id| id == self.trust.tenant_id)
    }
}
