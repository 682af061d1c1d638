//! Calls Microsoft Graph as the app itself.

mod credential;

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Client, RequestBuilder, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::Url;

pub use self::credential::Credential;
use self::credential::{TokenError, Tokens};
use crate::http::{TransportError, under};

/// For a 429 that does not say how long to wait.
const USUAL_WAIT_SECONDS: u64 = 10;
const LONGEST_WAIT_SECONDS: u64 = 3600;

#[derive(Debug, thiserror::Error)]
pub enum GraphError {
    #[error(transparent)]
    Token(#[from] TokenError),
    #[error("no usable reply from Graph: {0}")]
    Transport(#[from] TransportError),
    #[error("Graph asks for a pause of {} s", .0.as_secs())]
    Throttled(Duration),
    #[error("Graph answered {status} ({code}) for {path}{}", advice(*status))]
    Refused { status: StatusCode, code: String, path: String },
    #[error("Graph linked to another host, {0}, which will not be given its token")]
    ForeignLink(String),
}

impl GraphError {
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            _ => None,
        }
    }
}

fn advice(status: StatusCode) -> &'static str {
    match status {
        StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
            ". Check the app's permissions and their admin consent."
        }
        StatusCode::NOT_FOUND => ". Check that it exists, and how it is spelt.",
        _ => "",
    }
}

pub struct Graph {
    client: Client,
    root: Url,
    tokens: Tokens,
}

#[derive(Default, Deserialize)]
struct Failure {
    error: FailureDetail,
}

#[derive(Default, Deserialize)]
struct FailureDetail {
    code: String,
}

impl Graph {
    pub fn new(client: Client, base: &Url, credential: Credential) -> Self {
        Self { client, root: under(base, ["v1.0"]), tokens: Tokens::new(credential, base) }
    }

    pub fn url<'a>(&self, segments: impl IntoIterator<Item = &'a str>) -> Url {
        under(&self.root, segments)
    }

    /// Waits as long and as often as Graph asks, so a long copy keeps its place.
    pub async fn get_patiently<T: DeserializeOwned>(&self, url: &Url) -> Result<T, GraphError> {
        if url.origin() != self.root.origin() {
            return Err(GraphError::ForeignLink(url.origin().ascii_serialization()));
        }
        loop {
            match self.send(self.client.get(url.clone())).await {
                Err(error @ GraphError::Throttled(wait)) => {
                    tracing::warn!("{error}");
                    tokio::time::sleep(wait).await;
                }
                outcome => return outcome,
            }
        }
    }

    /// Some properties of one resource, for a caller who cannot wait.
    pub async fn select<T: DeserializeOwned>(
        &self,
        segments: &[&str],
        properties: &str,
    ) -> Result<T, GraphError> {
        let url = self.url(segments.iter().copied());
        self.send(self.client.get(url).query(&[("$select", properties)])).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        segments: &[&str],
        body: &serde_json::Value,
    ) -> Result<T, GraphError> {
        self.send(self.client.post(self.url(segments.iter().copied())).json(body)).await
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, GraphError> {
        let token = self.tokens.current(&self.client).await?;
        let response = request.bearer_auth(token).send().await.map_err(TransportError::from)?;
        let status = response.status();
        if status.is_success() {
            return Ok(response.json().await.map_err(TransportError::from)?);
        }
        if let Some(wait) = requested_wait(&response) {
            return Err(GraphError::Throttled(wait));
        }
        if status == StatusCode::UNAUTHORIZED {
            self.tokens.forget().await;
        }
        let path = response.url().path().to_owned();
        let failure: Failure = response.json().await.unwrap_or_default();
        Err(GraphError::Refused { status, code: failure.error.code, path })
    }
}

fn requested_wait(response: &Response) -> Option<Duration> {
    let header = response.headers().get(RETRY_AFTER);
    let stated = header.and_then(|value| value.to_str().ok()?.parse::<u64>().ok());
    let seconds = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => stated.unwrap_or(USUAL_WAIT_SECONDS),
        status if status.is_server_error() => stated?,
        _ => return None,
    };
    Some(Duration::from_secs(seconds.clamp(1, LONGEST_WAIT_SECONDS)))
}
