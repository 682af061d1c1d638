//! The one way out, and the one retry policy.

use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use futures::future::{Either, select};
use kudos_core::programme::Language;
use kudos_core::store::{StoreError, StoreResult};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::Value;

use crate::refusal::{is_throttled, refusal};

pub const MOST_TRIES: u32 = 4;
/// For one try, from asking for a token or a digest to the last byte.
pub const DEADLINE: Duration = Duration::from_secs(30);
/// Asked to wait longer than this, we say so rather than keep the user watching a spinner.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Sends requests as the signed-in user.
#[async_trait(?Send)]
pub trait Transport {
    /// For SharePoint, behaves as SPFx's `SPHttpClient` v1: OData 4, JSON, and a digest that it
    /// renews after a 403. No answer comes from a cache.
    ///
    /// Fails with [`StoreError::NoAccess`] without a token, [`StoreError::Busy`] where throttling
    /// withheld the digest, and [`StoreError::Unreachable`] without a reply.
    async fn send(&self, request: &Request) -> StoreResult<Response>;

    /// Waits out a busy service. The place to tell the user so.
    async fn back_off(&self, wait: Duration);

    async fn sleep(&self, wait: Duration);

    /// The signed-in user's.
    fn language(&self) -> Language {
        Language::English
    }

    /// `Null` for what is not JSON. A transport that has a parser at hand can keep ours out of its wasm.
    fn parse(&self, json: &str) -> Value {
        serde_json::from_str(json).unwrap_or_default()
    }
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
    /// After any redirects.
    pub url: String,
    pub retry_after: Option<String>,
    pub body: String,
}

#[derive(Clone)]
pub struct Client(pub Rc<dyn Transport>);

impl Client {
    /// Sends `request`, again if the service says that it is busy or that the digest has expired.
    pub async fn send(&self, request: &Request) -> StoreResult<Response> {
        self.send_with(MOST_TRIES, DEADLINE, request).await
    }

    /// The same with limits of its own. `deadline` is for each try.
    pub async fn send_with(
        &self,
        most_tries: u32,
        deadline: Duration,
        request: &Request,
    ) -> StoreResult<Response> {
        let (mut tries, mut has_renewed_digest) = (0, false);
        loop {
            let retry_after = match self.within(deadline, self.0.send(request)).await {
                Ok(response) if is_throttled(response.status, &response.url) => {
                    response.retry_after
                }
                Err(StoreError::Busy) => None,
                Ok(response) if self.has_stale_digest(&response) && !has_renewed_digest => {
                    has_renewed_digest = true;
                    continue;
                }
                outcome => return outcome,
            };
            tries += 1;
            self.wait_for_turn(tries, most_tries, retry_after).await?;
        }
    }

    /// Waits as a busy service asks, unless that is too long or the tries are used up.
    pub(crate) async fn wait_for_turn(
        &self,
        tries: u32,
        most_tries: u32,
        retry_after: Option<String>,
    ) -> StoreResult<()> {
        let asked = retry_after.and_then(|seconds| seconds.trim().parse().ok());
        let wait = Duration::from_secs(asked.unwrap_or(1 << tries));
        if tries == most_tries || wait > LONGEST_WAIT {
            return Err(StoreError::Busy);
        }
        self.0.back_off(wait).await;
        Ok(())
    }

    /// `Null` for what is not JSON.
    pub fn parse(&self, json: &str) -> Value {
        self.0.parse(json)
    }

    fn has_stale_digest(&self, response: &Response) -> bool {
        response.status == 403 && refusal(403, &self.parse(&response.body)) == StoreError::SignedOut
    }

    /// Gives `work` up, as [`StoreError::Unreachable`], once `time` has passed.
    pub async fn within<T>(
        &self,
        time: Duration,
        work: impl Future<Output = StoreResult<T>>,
    ) -> StoreResult<T> {
        match select(pin!(work), self.0.sleep(time)).await {
            Either::Left((outcome, _)) => outcome,
            Either::Right(_) => Err(StoreError::Unreachable),
        }
    }
}

/// A request's body. The inline card's are structs, as writing a `Value` links in float formatting.
pub(crate) fn json_body(body: &impl Serialize) -> String {
    // Only a map whose keys are not text can fail, and no body has one.
    serde_json::to_string(body).unwrap_or_default()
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
