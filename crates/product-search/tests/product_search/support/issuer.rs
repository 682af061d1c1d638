//! Stands in for the Bot Framework's and Entra's sign-in services. It signs tokens by hand, with
//! keys that exist only for these tests, so it shares no JWT code with the server.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::rand::SystemRandom;
use ring::signature::{RSA_PKCS1_SHA256, RsaKeyPair, RsaPublicKeyComponents};
use serde_json::{Value, json};

use super::{APP, Mock, TENANT, USER};

pub const BOT_KEYS: &str = "/bot/keys";
pub const USER_KEYS: &str = "/user/keys";
pub const TOKEN_PATH: &str = "/11111111-1111-4111-8111-111111111111/oauth2/v2.0/token";

#[derive(Clone, Copy)]
pub struct Key {
    pub id: &'static str,
    der: &'static [u8],
}

pub const FIRST_KEY: Key =
    Key { id: "first", der: include_bytes!("../../fixtures/test-only-first-key.der") };
pub const SECOND_KEY: Key =
    Key { id: "second", der: include_bytes!("../../fixtures/test-only-second-key.der") };

impl Key {
    pub fn sign(self, claims: &Value) -> String {
        self.sign_with_header(&json!({ "alg": "RS256", "typ": "JWT", "kid": self.id }), claims)
    }

    pub fn sign_with_header(self, header: &Value, claims: &Value) -> String {
        let message = format!("{}.{}", encode(header.to_string()), encode(claims.to_string()));
        let mut signature = [0; 256];
        let signed = self.pair().sign(
            &RSA_PKCS1_SHA256,
            &SystemRandom::new(),
            message.as_bytes(),
            &mut signature,
        );
        signed.expect("a 2048-bit key");
        format!("{message}.{}", encode(signature))
    }

    pub fn document(self) -> Value {
        let RsaPublicKeyComponents::<Vec<u8>> { n, e } = self.pair().public().into();
        json!({ "keys": [
            { "kty": "EC", "kid": "of another kind", "crv": "P-256" },
            { "kty": "RSA", "use": "sig", "kid": self.id, "n": encode(n), "e": encode(e),
              "endorsements": ["msteams", "directline"] },
        ]})
    }

    fn pair(self) -> RsaKeyPair {
        RsaKeyPair::from_pkcs8(self.der).expect("a PKCS #8 key")
    }
}

pub fn encode(bytes: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

/// Both issuers publish [`FIRST_KEY`], and the token for Graph is the local tenant's `app`.
pub async fn start() -> Mock {
    let mock = Mock::start().await;
    let user_metadata = format!("/{TENANT}/v2.0/.well-known/openid-configuration");
    for (metadata, keys) in [("/bot/metadata", BOT_KEYS), (&user_metadata, USER_KEYS)] {
        mock.reply(metadata, 200, json!({ "jwks_uri": format!("{}{keys}", mock.origin) }));
        mock.reply(keys, 200, FIRST_KEY.document());
    }
    mock.reply(TOKEN_PATH, 200, json!({ "access_token": "app", "expires_in": 3599 }));
    let member = json!({ "userType": "Member", "userPrincipalName": "user@contoso.example" });
    mock.reply(&format!("/v1.0/users/{USER}"), 200, member);
    mock
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock past 1970").as_secs()
}

pub fn bot_claims() -> Value {
    json!({
        "iss": "https://api.botframework.com", "aud": APP, "nbf": now(), "exp": now() + 3600,
        "serviceurl": "http://127.0.0.1/connector/",
    })
}

pub fn user_claims(issuer: &Mock) -> Value {
    json!({
        "iss": format!("{}/{TENANT}/v2.0", issuer.origin), "aud": APP, "nbf": now(), "exp": now() + 3600,
        "tid": TENANT, "oid": USER, "scp": "profile access_as_user",
    })
}
