//! An issuer's signing keys, kept current.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jsonwebtoken::DecodingKey;
use reqwest::Client;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, watch};
use url::Url;

use super::Refusal;
use crate::http::{TransportError, is_private};

/// How long a withdrawn key can still be trusted, while the issuer is reachable.
const REFRESH: Duration = Duration::from_secs(3600);
const RETRY: Duration = Duration::from_secs(10);
/// Anyone can send an unknown key id, and the key document is about a megabyte.
const UNKNOWN_KEY_PAUSE: Duration = Duration::from_secs(5 * 60);

pub struct Key {
    pub decoding: DecodingKey,
    /// The Bot Framework channels that this key may speak for.
    pub endorsements: Vec<String>,
}

type KeysById = HashMap<String, Arc<Key>>;

pub struct KeyRing {
    client: Client,
    metadata_url: Url,
    keys: watch::Sender<KeysById>,
    /// When an unknown key id last caused a fetch. Held throughout every fetch.
    last_miss: Arc<Mutex<Option<Instant>>>,
}

#[derive(Debug, thiserror::Error)]
enum FetchError {
    #[error(transparent)]
    Transport(#[from] TransportError),
    #[error("its jwks_uri is not an https address")]
    Insecure,
    #[error("it lists no RSA signing key")]
    NoKeys,
}

#[derive(Deserialize)]
struct Metadata {
    jwks_uri: Url,
}

#[derive(Deserialize)]
struct KeyDocument {
    keys: Vec<Jwk>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Jwk {
    kty: String,
    r#use: Option<String>,
    kid: String,
    n: String,
    e: String,
    endorsements: Option<Vec<String>>,
}

impl KeyRing {
    pub fn new(client: Client, metadata_url: Url) -> Arc<Self> {
        Arc::new(Self {
            client,
            metadata_url,
            keys: watch::Sender::default(),
            last_miss: Arc::default(),
        })
    }

    /// Takes its first turn at once. A request that came before the task ran would otherwise spend
    /// the fetch that an unknown key is allowed on the first load.
    pub fn keep_current(self: Arc<Self>) -> impl Future<Output = ()> {
        let mut turn = Arc::clone(&self.last_miss).try_lock_owned().expect("nothing has asked yet");
        async move {
            loop {
                let pause = if self.refresh().await { REFRESH } else { RETRY };
                drop(turn);
                tokio::time::sleep(pause).await;
                turn = Arc::clone(&self.last_miss).lock_owned().await;
            }
        }
    }

    pub async fn key(self: &Arc<Self>, id: &str) -> Result<Arc<Key>, Refusal> {
        if let Some(key) = self.known(id) {
            return Ok(key);
        }
        // In a task of its own, so that a caller who hangs up cannot spend the turn on nothing.
        let _ = tokio::spawn(Arc::clone(self).look_for(id.to_owned())).await;
        self.known(id).ok_or_else(|| match self.keys.borrow().is_empty() {
            true => Refusal::NoKeys,
            false => Refusal::UnknownKey,
        })
    }

    fn known(&self, id: &str) -> Option<Arc<Key>> {
        self.keys.borrow().get(id).cloned()
    }

    async fn look_for(self: Arc<Self>, id: String) {
        let mut last_miss = self.last_miss.lock().await;
        if self.known(&id).is_none() && last_miss.is_none_or(|at| at.elapsed() > UNKNOWN_KEY_PAUSE)
        {
            *last_miss = Some(Instant::now());
            self.refresh().await;
        }
    }

    /// Whether it worked. If not, the keys stay as they were.
    async fn refresh(&self) -> bool {
        let fetched = self.fetch().await.map(|keys| self.keys.send_replace(keys));
        if let Err(error) = &fetched {
            tracing::error!("Could not load the signing keys of {}: {error}", self.metadata_url);
        }
        fetched.is_ok()
    }

    async fn fetch(&self) -> Result<KeysById, FetchError> {
        let Metadata { jwks_uri } = self.get(&self.metadata_url).await?;
        if !is_private(&jwks_uri) {
            return Err(FetchError::Insecure);
        }
        let KeyDocument { keys } = self.get(&jwks_uri).await?;
        let keys: KeysById = keys.into_iter().filter_map(Jwk::into_signing_key).collect();
        if keys.is_empty() { Err(FetchError::NoKeys) } else { Ok(keys) }
    }

    async fn get<T: DeserializeOwned>(&self, url: &Url) -> Result<T, TransportError> {
        Ok(self.client.get(url.clone()).send().await?.error_for_status()?.json().await?)
    }
}

impl Jwk {
    fn into_signing_key(self) -> Option<(String, Arc<Key>)> {
        if self.kty != "RSA" || self.r#use.is_some_and(|purpose| purpose != "sig") {
            return None;
        }
        let decoding = DecodingKey::from_rsa_components(&self.n, &self.e).ok()?;
        let endorsements = self.endorsements.unwrap_or_default();
        Some((self.kid, Arc::new(Key { decoding, endorsements })))
    }
}
