//! The audience, checked against the local tenant's groups, and the server's own credentials.

use local_tenant::{CLIENT_SERVICES_GROUP, Fault, FaultKind, Seed, Tenant};
use serde_json::json;

use crate::support::issuer::{self, FIRST_KEY, TOKEN_PATH, bot_claims, user_claims};
use crate::support::{
    APP, Mock, Reply, Running, SAMPLE, SECRET, STRANGER, USER, activity, serve, with,
};

struct Scene {
    tenant: Tenant,
    graph: local_tenant::Server,
    issuer: Mock,
}

impl Scene {
    async fn new() -> Self {
        let tenant = Tenant::in_memory(Seed::Empty).expect("a tenant");
        let graph = tenant.serve().await.expect("a port");
        Self { tenant, graph, issuer: issuer::start().await }
    }

    fn command(&self) -> std::process::Command {
        let mut command =
            serve(&self.issuer, &["--csv", SAMPLE, "--audience", CLIENT_SERVICES_GROUP]);
        command.env("PRODUCT_SEARCH_GRAPH_URL", self.graph.origin());
        command
    }

    fn id_of(&self, role: &str) -> String {
        let accounts = self.tenant.accounts().expect("accounts");
        accounts.into_iter().find(|account| account.role == role).expect("the role").object_id
    }

    async fn ask_both(&self, server: &Running, user: &str) -> [Reply; 2] {
        let activity = with(activity(), "/from/aadObjectId", user);
        let token = FIRST_KEY.sign(&with(user_claims(&self.issuer), "/oid", user));
        [
            server.invoke(&activity, Some(&FIRST_KEY.sign(&bot_claims()))).await,
            server.call_tool(json!({ "productName": "PowerBI" }), Some(&token)).await,
        ]
    }

    async fn assert_member_is_answered(&self, server: &Running) {
        for reply in self.ask_both(server, &self.id_of("colleague")).await {
            assert_eq!(reply.titles()[0], "Power BI");
        }
    }

    async fn assert_member_is_put_off(&self, server: &Running) {
        for reply in self.ask_both(server, &self.id_of("colleague")).await {
            reply.assert_refused(503, "could not be checked");
        }
    }
}

#[tokio::test]
async fn only_the_groups_members_may_search() {
    let scene = Scene::new().await;
    let server = Running::start(&mut scene.command());
    scene.assert_member_is_answered(&server).await;
    assert_eq!(scene.tenant.requests().len(), 1, "the answer is remembered");
    for (user, reason) in [
        (scene.id_of("staff"), "not in the group"),
        (scene.id_of("guest"), "not in the group"),
        (STRANGER.to_owned(), "not in the group"),
        ("colleague".to_owned(), "which user"),
    ] {
        for reply in scene.ask_both(&server, &user).await {
            reply.assert_refused(403, reason);
        }
    }
}

#[tokio::test]
async fn a_check_that_fails_refuses_and_is_not_remembered() {
    let scene = Scene::new().await;
    let server = Running::start(&mut scene.command());
    for kind in [FaultKind::ServerError, FaultKind::NoGraphConsent] {
        scene.tenant.add_fault(Fault::new(kind));
        scene.assert_member_is_put_off(&server).await;
        scene.tenant.clear_faults();
    }
    scene.assert_member_is_answered(&server).await;
}

#[tokio::test]
async fn a_throttled_check_refuses_without_asking_again() {
    let scene = Scene::new().await;
    let server = Running::start(&mut scene.command());
    scene.tenant.add_fault(Fault { retry_after: Some(600), ..Fault::new(FaultKind::Throttle) });
    scene.assert_member_is_put_off(&server).await;
    assert_eq!(scene.tenant.requests().len(), 1);
}

#[tokio::test]
async fn the_secret_goes_to_entra_and_never_to_the_log() {
    let scene = Scene::new().await;
    let refusal =
        json!({ "error_description": format!("{SECRET} is wrong"), "error_codes": [7000215] });
    scene.issuer.reply(TOKEN_PATH, 401, refusal);
    let server = Running::start(&mut scene.command());
    scene.assert_member_is_put_off(&server).await;
    let scope = scene.graph.origin().replace(':', "%3A").replace('/', "%2F");
    assert_eq!(
        scene.issuer.requests(TOKEN_PATH)[0].body,
        format!(
            "grant_type=client_credentials&client_id={APP}&client_secret={SECRET}&scope={scope}%2F.default"
        )
    );
    assert!(server.log().contains("AADSTS7000215"));
    assert!(!server.log().contains(SECRET));
}

#[tokio::test]
async fn a_managed_identity_stands_in_for_the_secret() {
    let scene = Scene::new().await;
    scene.issuer.reply(
        "/identity",
        200,
        json!({ "access_token": "app", "expires_on": "1900000000" }),
    );
    let server = Running::start(
        scene
            .command()
            .args(["--identity-id", APP])
            .env_remove("PRODUCT_SEARCH_CLIENT_SECRET")
            .env("IDENTITY_ENDPOINT", format!("{}/identity", scene.issuer.origin))
            .env("IDENTITY_HEADER", SECRET),
    );
    scene.assert_member_is_answered(&server).await;
    let request = &scene.issuer.requests("/identity")[0];
    assert_eq!(request.headers["x-identity-header"], SECRET);
    let query = request.uri.query().unwrap();
    assert!(
        query.starts_with("api-version=2019-08-01&resource=http")
            && query.ends_with(&format!("&client_id={APP}"))
    );
}

#[tokio::test]
async fn everyone_is_the_tenants_own_members() {
    let scene = Scene::new().await;
    let mut command = serve(&scene.issuer, &["--csv", SAMPLE, "--audience", "everyone"]);
    let server = Running::start(command.env("PRODUCT_SEARCH_GRAPH_URL", scene.graph.origin()));
    scene.tenant.add_fault(Fault::new(FaultKind::NoGraphConsent));
    scene.assert_member_is_put_off(&server).await;
    scene.tenant.clear_faults();
    scene.assert_member_is_answered(&server).await;
    for user in [scene.id_of("guest"), STRANGER.to_owned()] {
        for reply in scene.ask_both(&server, &user).await {
            reply.assert_refused(403, "own members");
        }
    }
}

#[tokio::test]
async fn neither_a_users_name_nor_their_type_admits_them_alone() {
    let scene = Scene::new().await;
    for (kind, name, status, logged) in [
        (json!("Guest"), "supplier@contoso.example", 403, "own members"),
        (json!("Member"), "a_partner.example#EXT#@contoso.example", 403, "own members"),
        (json!(null), "user@contoso.example", 503, "User.Read.All"),
    ] {
        let user = json!({ "userType": kind, "userPrincipalName": name });
        scene.issuer.reply(&format!("/v1.0/users/{USER}"), 200, user);
        let server =
            Running::start(&mut serve(&scene.issuer, &["--csv", SAMPLE, "--audience", "everyone"]));
        assert_eq!(scene.ask_both(&server, USER).await.map(|reply| reply.status), [status; 2]);
        assert!(server.log().contains(logged));
    }
}
