//! What every outgoing request shares.

use std::error::Error;
use std::iter;
use std::time::Duration;

use reqwest::{Client, redirect};
use url::{Host, Url};

const TIMEOUT: Duration = Duration::from_secs(30);

/// A request that got no usable reply. Its text has every cause, and no address or header.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TransportError(String);

impl From<reqwest::Error> for TransportError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    }
}

pub fn client() -> Result<Client, TransportError> {
    let builder = Client::builder()
        .user_agent(concat!("product-search/", env!("CARGO_PKG_VERSION")))
        // A redirect could carry a secret elsewhere, or bring keys from elsewhere.
        .redirect(redirect::Policy::none())
        .timeout(TIMEOUT);
    Ok(builder.build()?)
}

/// `base` with `segments` after its path. A segment stays one segment, whatever it holds.
pub fn under<'a>(base: &Url, segments: impl IntoIterator<Item = &'a str>) -> Url {
    let mut url = base.clone();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(segments);
    }
    url
}

/// Whether secrets and keys can travel to and from `url` unseen.
pub fn is_private(url: &Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url))
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
