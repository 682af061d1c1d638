//! The one way out, and the one retry policy.

use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use kudos_core::store::{StoreError, StoreResult};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub const MOST_TRIES: u32 = 4;
/// Asked to wait longer than this, we say so rather than keep the user watching a spinner.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Sends requests as the signed-in user.
#[async_trait(?Send)]
pub trait Transport {
    /// For SharePoint, behaves as SPFx's `SPHttpClient` v1: OData 4, JSON and the digest. Fails
    /// with [`StoreError::NoAccess`] without a token, and [`StoreError::Unreachable`] without a reply.
    async fn send(&self, request: &Request) -> StoreResult<Response>;
    /// Waits out a busy service. The place to tell the user so.
    async fn back_off(&self, wait: Duration);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    SharePoint,
    Graph,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub service: Service,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    /// With a body the method is POST, and without one GET.
    pub body: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Response {
    pub status: u16,
    pub retry_after: Option<String>,
    pub body: String,
}

#[derive(Clone)]
pub struct Client(pub Rc<dyn Transport>);

impl Client {
    /// Sends `request`, again if the service says that it is busy. A refused write was not made, so
    /// repeating it is safe.
    pub async fn send(&self, request: &Request) -> StoreResult<Response> {
        self.send_at_most(MOST_TRIES, request).await
    }

    pub async fn send_at_most(&self, most_tries: u32, request: &Request) -> StoreResult<Response> {
        let mut tries = 0;
        loop {
            let response = self.0.send(request).await?;
            tries += 1;
            if !matches!(response.status, 429 | 503) {
                return Ok(response);
            }
            let asked = response.retry_after.and_then(|seconds| seconds.trim().parse().ok());
            let wait = Duration::from_secs(asked.unwrap_or(1 << tries));
            if tries == most_tries || wait > LONGEST_WAIT {
                return Err(StoreError::Busy);
            }
            self.0.back_off(wait).await;
        }
    }
}

/// Text as the value of a query parameter.
pub fn encode(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(text, RESERVED).to_string()
}

/// Text as an OData string, ready for an address.
pub fn odata_text(text: &str) -> String {
    format!("'{}'", encode(&text.replace('\'', "''")))
}
