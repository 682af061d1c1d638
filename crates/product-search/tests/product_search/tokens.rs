//! Each check of each front's token, failing alone.

use ring::hmac;
use serde_json::{Value, json};

use crate::support::issuer::{
    self, BOT_KEYS, FIRST_KEY, SECOND_KEY, USER_KEYS, bot_claims, encode, now, user_claims,
};
use crate::support::{
    APP, Mock, Reply, Running, SAMPLE, STRANGER, TENANT, activity, send, serve, with,
};

#[derive(Clone, Copy)]
enum Front {
    Messages,
    Mcp,
}

impl Front {
    fn claims(self, issuer: &Mock) -> Value {
        match self {
            Self::Messages => bot_claims(),
            Self::Mcp => user_claims(issuer),
        }
    }

    async fn ask(self, server: &Running, token: Option<&str>) -> Reply {
        match self {
            Self::Messages => server.invoke(&activity(), token).await,
            Self::Mcp => server.call_tool(json!({ "productName": "PowerBI" }), token).await,
        }
    }
}

const FRONTS: [(Front, &str); 2] = [(Front::Messages, BOT_KEYS), (Front::Mcp, USER_KEYS)];

fn start(issuer: &Mock, more: &[&str]) -> Running {
    Running::start(serve(issuer, &["--csv", SAMPLE, "--audience", "everyone"]).args(more))
}

#[track_caller]
fn assert_answered(reply: &Reply) {
    assert_eq!(reply.titles()[0], "Power BI");
}

#[tokio::test]
async fn issuer_audience_and_time_are_checked_on_both_fronts() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    for (front, _) in FRONTS {
        let ask = async |claim, value: Value| {
            let token = FIRST_KEY.sign(&with(front.claims(&issuer), claim, value));
            front.ask(&server, Some(&token)).await
        };
        for (claim, value, reason) in [
            ("/iss", json!(format!("{}/{STRANGER}/v2.0", issuer.origin)), "another issuer"),
            ("/iss", json!(format!("https://sts.windows.net/{STRANGER}/")), "another issuer"),
            ("/iss", Value::Null, "lacks an issuer"),
            ("/aud", json!(STRANGER), "another audience"),
            ("/aud", json!("https://api.botframework.com"), "another audience"),
            ("/aud", json!([]), "another audience"),
            ("/aud", Value::Null, "lacks an issuer"),
            ("/exp", json!(now() - 400), "has expired"),
            ("/exp", Value::Null, "lacks an issuer"),
            ("/nbf", json!(now() + 900), "not valid yet"),
            ("/nbf", json!("soon"), "malformed"),
        ] {
            ask(claim, value).await.assert_refused(401, reason);
        }
        // Clocks may differ by five minutes.
        assert_answered(&ask("/exp", json!(now() - 100)).await);
        assert_answered(&ask("/nbf", json!(now() + 200)).await);
    }
}

#[tokio::test]
async fn only_the_issuers_rs256_signature_will_do() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    for (front, _) in FRONTS {
        let claims = front.claims(&issuer);
        let header = |algorithm| json!({ "alg": algorithm, "kid": FIRST_KEY.id });
        let unsigned = |algorithm| {
            format!("{}.{}", encode(header(algorithm).to_string()), encode(claims.to_string()))
        };
        let public_key =
            hmac::Key::new(hmac::HMAC_SHA256, FIRST_KEY.document().to_string().as_bytes());
        let mac = encode(hmac::sign(&public_key, unsigned("HS256").as_bytes()));
        let other_claims = FIRST_KEY.sign(&with(claims.clone(), "/extra", 1));
        let other_signature = other_claims.rsplit('.').next().unwrap();
        for (token, reason) in [
            (SECOND_KEY.sign_with_header(&header("RS256"), &claims), "wrong signature"),
            (format!("{}.{other_signature}", unsigned("RS256")), "wrong signature"),
            (format!("{}.", unsigned("RS256")), "wrong signature"),
            (format!("{}.{mac}", unsigned("HS256")), "not signed with RS256"),
            (FIRST_KEY.sign_with_header(&header("RS512"), &claims), "not signed with RS256"),
            (format!("{}.", unsigned("none")), "malformed"),
            (FIRST_KEY.sign_with_header(&json!({ "alg": "RS256" }), &claims), "signing key"),
            (SECOND_KEY.sign(&claims), "signing key"),
            ("nonsense".to_owned(), "malformed"),
        ] {
            front.ask(&server, Some(&token)).await.assert_refused(401, reason);
            assert!(!server.log().contains(&token));
        }
        front.ask(&server, None).await.assert_refused(401, "no bearer token");
        assert_answered(&front.ask(&server, Some(&FIRST_KEY.sign(&claims))).await);
    }
}

#[tokio::test]
async fn one_fronts_token_does_not_open_the_other() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    let for_user =
        FIRST_KEY.sign(&with(user_claims(&issuer), "/serviceurl", activity()["serviceUrl"].take()));
    let for_bot = FIRST_KEY.sign(&with(user_claims(&issuer), "/iss", bot_claims()["iss"].take()));
    Front::Messages.ask(&server, Some(&for_user)).await.assert_refused(401, "another issuer");
    Front::Mcp.ask(&server, Some(&for_bot)).await.assert_refused(401, "another issuer");
    let stream = server.client.get(format!("{}/mcp", server.origin));
    send(stream, None).await.assert_refused(401, "no bearer token");
}

#[tokio::test]
async fn a_new_key_is_fetched_once_and_a_withdrawn_one_stops_working() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    for (front, keys) in FRONTS {
        let [old, new] = [FIRST_KEY, SECOND_KEY].map(|key| key.sign(&front.claims(&issuer)));
        assert_answered(&front.ask(&server, Some(&old)).await);
        issuer.reply(keys, 200, SECOND_KEY.document());
        assert_answered(&front.ask(&server, Some(&new)).await);
        for _ in 0..3 {
            front.ask(&server, Some(&old)).await.assert_refused(401, "signing key");
        }
        assert_eq!(issuer.requests(keys).len(), 2);
    }
}

#[tokio::test]
async fn keys_outlast_an_issuer_that_is_down() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    let [known, unknown] = [FIRST_KEY, SECOND_KEY].map(|key| key.sign(&bot_claims()));
    assert_answered(&server.invoke(&activity(), Some(&known)).await);
    issuer.reply(BOT_KEYS, 500, Value::Null);
    server.invoke(&activity(), Some(&unknown)).await.assert_refused(401, "signing key");
    assert_answered(&server.invoke(&activity(), Some(&known)).await);
}

#[tokio::test]
async fn with_no_keys_everyone_is_refused() {
    let issuer = issuer::start().await;
    for (_, keys) in FRONTS {
        issuer.reply(keys, 500, Value::Null);
    }
    let server = start(&issuer, &[]);
    for (front, _) in FRONTS {
        let token = FIRST_KEY.sign(&front.claims(&issuer));
        front.ask(&server, Some(&token)).await.assert_refused(503, "keys have not loaded");
    }
}

#[tokio::test]
async fn the_service_url_claim_is_required_as_tokens_spell_it() {
    let server = start(&issuer::start().await, &[]);
    let ask = async |claims: Value, activity: Value| {
        server.invoke(&activity, Some(&FIRST_KEY.sign(&claims))).await
    };
    let unclaimed = with(bot_claims(), "/serviceurl", Value::Null);
    for (claims, activity) in [
        (with(bot_claims(), "/serviceurl", "http://127.0.0.1/other/"), activity()),
        (unclaimed.clone(), activity()),
        (with(unclaimed.clone(), "/serviceUrl", activity()["serviceUrl"].take()), activity()),
        (unclaimed, with(activity(), "/serviceUrl", Value::Null)),
    ] {
        ask(claims, activity).await.assert_refused(401, "serviceUrl");
    }
    assert_answered(
        &ask(with(bot_claims(), "/serviceurl", "http://127.0.0.1/Connector"), activity()).await,
    );
}

#[tokio::test]
async fn an_activity_must_come_from_our_tenant_by_an_endorsed_channel() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &[]);
    let token = FIRST_KEY.sign(&bot_claims());
    let in_conversation_only = with(activity(), "/channelData", Value::Null);
    let from_copilot = with(activity(), "/channelId", "m365extensions");
    for (activity, reason) in [
        (with(activity(), "/channelData/tenant/id", STRANGER), "tenant"),
        (with(activity(), "/conversation/tenantId", STRANGER), "tenant"),
        (with(activity(), "/from/tenantId", STRANGER), "tenant"),
        (with(in_conversation_only.clone(), "/conversation", Value::Null), "tenant"),
        (with(activity(), "/channelId", "directline"), "not among"),
        (with(activity(), "/channelId", Value::Null), "not among"),
        (from_copilot.clone(), "not endorsed"),
        (with(activity(), "/from/aadObjectId", Value::Null), "which user"),
    ] {
        server.invoke(&activity, Some(&token)).await.assert_refused(403, reason);
    }
    assert_answered(&server.invoke(&in_conversation_only, Some(&token)).await);
    let lenient = start(&issuer, &["--unendorsed-channels", "m365extensions"]);
    assert_answered(&lenient.invoke(&from_copilot, Some(&token)).await);
}

#[tokio::test]
async fn an_mcp_token_must_be_a_users_access_token_from_our_tenant() {
    let issuer = issuer::start().await;
    let server = start(&issuer, &["--app-id-uri", "api://auth-sso/app"]);
    let ask = async |claim, value: Value| {
        Front::Mcp
            .ask(&server, Some(&FIRST_KEY.sign(&with(user_claims(&issuer), claim, value))))
            .await
    };
    ask("/tid", json!(STRANGER)).await.assert_refused(403, "tenant");
    ask("/tid", Value::Null).await.assert_refused(403, "tenant");
    ask("/scp", Value::Null).await.assert_refused(403, "scope");
    ask("/scp", json!("access_as_user_not")).await.assert_refused(403, "scope");
    ask("/oid", Value::Null).await.assert_refused(403, "which user");
    assert_answered(&ask("/aud", json!("api://auth-sso/app")).await);
    assert_answered(&ask("/aud", json!(format!("api://{APP}"))).await);
    assert_answered(&ask("/iss", json!(format!("https://sts.windows.net/{TENANT}/"))).await);
}
