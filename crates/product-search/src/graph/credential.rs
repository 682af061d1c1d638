//! The server's own token for Graph.

use std::time::{Duration, Instant};

use reqwest::{Client, RequestBuilder, StatusCode};
use serde::Deserialize;
use tokio::sync::Mutex;
use url::Url;

use crate::http::TransportError;

/// Entra's tokens last an hour or more, but a managed identity may hand out one that is nearly
/// spent. Asking often is cheap, and needs no trust in either clock.
const REUSE_FOR: Duration = Duration::from_secs(4 * 60);

/// Not `Debug`, so that it cannot reach a log.
pub enum Credential {
    ClientSecret {
        token_url: Url,
        client_id: String,
        secret: String,
    },
    /// As Azure Functions, App Service and Container Apps offer it.
    ManagedIdentity {
        endpoint: Url,
        header: String,
        client_id: Option<String>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    #[error("could not get a token for Graph: {0}")]
    Transport(#[from] TransportError),
    #[error(
        "the request for a Graph token was refused with {status}{codes}. Check the tenant id, the app id and its secret, or the managed identity."
    )]
    Refused { status: StatusCode, codes: String },
}

pub struct Tokens {
    credential: Credential,
    resource: String,
    cached: Mutex<Option<(String, Instant)>>,
}

#[derive(Deserialize)]
struct Granted {
    access_token: String,
}

/// Only the numbers are read: the text of a refusal may quote the request.
#[derive(Default, Deserialize)]
struct Refusal {
    error_codes: Vec<u64>,
}

impl Tokens {
    pub fn new(credential: Credential, resource: &Url) -> Self {
        let resource = resource.origin().ascii_serialization();
        Self { credential, resource, cached: Mutex::new(None) }
    }

    pub async fn current(&self, client: &Client) -> Result<String, TokenError> {
        let mut cached = self.cached.lock().await;
        if let Some((token, since)) = &*cached
            && since.elapsed() < REUSE_FOR
        {
            return Ok(token.clone());
        }
        let response = self.request(client).send().await.map_err(TransportError::from)?;
        let status = response.status();
        if !status.is_success() {
            let refusal: Refusal = response.json().await.unwrap_or_default();
            let codes = refusal.error_codes.iter().map(|code| format!(", AADSTS{code}")).collect();
            return Err(TokenError::Refused { status, codes });
        }
        let granted: Granted = response.json().await.map_err(TransportError::from)?;
        *cached = Some((granted.access_token.clone(), Instant::now()));
        Ok(granted.access_token)
    }

    pub async fn forget(&self) {
        *self.cached.lock().await = None;
    }

    fn request(&self, client: &Client) -> RequestBuilder {
        match &self.credential {
            Credential::ClientSecret { token_url, client_id, secret } => {
                client.post(token_url.clone()).form(&[
                    ("grant_type", "client_credentials"),
                    ("client_id", client_id),
                    ("client_secret", secret),
                    ("scope", &format!("{}/.default", self.resource)),
                ])
            }
            Credential::ManagedIdentity { endpoint, header, client_id } => client
                .get(endpoint.clone())
                .query(&[("api-version", "2019-08-01"), ("resource", &self.resource)])
                .query(&[("client_id", client_id)])
                .header("X-IDENTITY-HEADER", header),
        }
    }
}
