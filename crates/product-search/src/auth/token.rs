//! The checks that every token must pass: algorithm, signature, issuer, audience and time.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use jsonwebtoken::{Algorithm, Validation};
use serde::de::DeserializeOwned;

use super::keys::{Key, KeyRing};
use super::{Refusal, rs256};

const CLOCK_SKEW_SECONDS: u64 = 300;

pub struct TokenCheck {
    keys: Arc<KeyRing>,
    validation: Validation,
}

impl TokenCheck {
    pub fn new(keys: Arc<KeyRing>, issuers: &[String], audiences: &[String]) -> Self {
        rs256::install();
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_issuer(issuers);
        validation.set_audience(audiences);
        // The library checks a claim only where the token has it.
        validation.set_required_spec_claims(&["iss", "aud", "exp"]);
        validation.validate_nbf = true;
        validation.leeway = CLOCK_SKEW_SECONDS;
        Self { keys, validation }
    }

    /// The claims of the request's bearer token, and the key that signed them.
    pub async fn verify<Claims: DeserializeOwned>(
        &self,
        headers: &HeaderMap,
    ) -> Result<(Claims, Arc<Key>), Refusal> {
        let token = bearer(headers).ok_or(Refusal::NoToken)?;
        let key_id = jsonwebtoken::decode_header(token)?.kid.ok_or(Refusal::UnknownKey)?;
        let key = self.keys.key(&key_id).await?;
        Ok((jsonwebtoken::decode(token, &key.decoding, &self.validation)?.claims, key))
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("Bearer").then_some(token.trim())
}
