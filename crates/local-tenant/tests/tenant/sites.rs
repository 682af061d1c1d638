use local_tenant::{FaultKind, Seed, TENANT_ID, Tenant};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Fixture, ITEMS, KUDOS, User, send};

const DENIED: &str = "-2147024891, System.UnauthorizedAccessException";
const CATALOG: &str = "/sites/appcatalog";
const LOCKDOWN: &str = "7c637b23-06c4-472d-9a9a-7c175762c5c4";

async fn create(user: User<'_>, url: &str) -> Answer {
    let request = json!({ "Title": "Thanks", "Url": url, "Lcid": 1031, "WebTemplate": "SITEPAGEPUBLISHING#0" });
    user.on("").post("SPSiteManager/create", json!({ "request": request })).await
}

async fn status(user: User<'_>, url: &str) -> Value {
    user.on("").get(&format!("SPSiteManager/status?url='{url}'")).await.expect(200).clone()
}

#[tokio::test]
async fn a_new_site_is_its_creators_alone_and_outlives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Tenant::open(folder.path().join("tenant.sqlite"), Seed::Empty).unwrap();
    {
        let fixture = Fixture::serving(open()).await;
        let (staff, url) =
            (fixture.user("staff"), format!("{}/sites/thanks", fixture.server.origin()));
        assert_eq!(status(staff, &url).await["SiteStatus"], 0);
        assert_eq!(create(staff, &url).await.expect(200)["SiteStatus"], 1);
        let ready = status(staff, &url).await;
        assert_eq!((&ready["SiteStatus"], &ready["SiteUrl"]), (&json!(2), &json!(url)));
        assert_eq!(
            create(staff, &url.replace("thanks", "THANKS")).await.expect(200)["SiteStatus"],
            4
        );
    }
    let fixture = Fixture::serving(open()).await;
    let creator = fixture.user("staff").on("/sites/thanks");
    assert_eq!(creator.get("web").await.expect(200)["Language"], 1031);
    let groups = creator.get("web/sitegroups").await.column("Title");
    assert_eq!(groups, ["Thanks Owners", "Thanks Visitors", "Thanks Members"]);
    assert_eq!(creator.get("web/siteusers").await.column("Title"), ["Maya Lindqvist"]);
    let own = creator.get(&format!("web/getuserbyid({})/groups", creator.id().await)).await;
    assert_eq!(own.column("Title"), ["Thanks Owners"]);
    assert_eq!(creator.get("web/roledefinitions").await.column("Id").len(), 6);
    creator.post("web/lists", json!({ "Title": "Ideas", "BaseTemplate": 100 })).await.expect(201);
    fixture.user("owner").on("/sites/thanks").get("web").await.expect(403);
    fixture.graph("app", "/v1.0/sites/localhost:/sites/thanks:/lists/Ideas").await.expect(200);
}

#[tokio::test]
async fn a_site_is_refused_to_guests_at_bad_addresses_and_without_self_service() {
    let fixture = Fixture::company().await;
    let (owner, origin) = (fixture.user("owner"), fixture.server.origin());
    for path in ["/sites/", "/sites/a/b", "/sites/a b", "/elsewhere"] {
        create(owner, &format!("{origin}{path}")).await.expect_error(400, "Url must be");
    }
    let url = format!("{origin}/sites/thanks");
    create(fixture.user("guest"), &url).await.expect_error(403, DENIED);
    fixture.switch_on(FaultKind::NoSelfService);
    create(owner, &url).await.expect_error(403, DENIED);
    assert_eq!(status(owner, &url).await["SiteStatus"], 0);
}

#[tokio::test]
async fn a_tenant_property_needs_custom_script_and_the_catalogs_owner() {
    let fixture = Fixture::company().await;
    let set = async |role, site| {
        let entity = json!({ "key": "Key", "value": "v", "description": "d", "comments": "c" });
        fixture.user(role).on(site).post("web/SetStorageEntity", entity).await
    };
    let read = async || fixture.user("staff").get("web/GetStorageEntity('Key')").await.json;
    set("owner", CATALOG).await.expect_error(403, DENIED);
    fixture.switch_on(FaultKind::CustomScript);
    for role in ["staff", "member"] {
        set(role, CATALOG).await.expect_error(403, DENIED);
    }
    let rights =
        async |role| fixture.user(role).on(CATALOG).get("web/EffectiveBasePermissions").await;
    assert_eq!(rights("member").await.expect(200), rights("staff").await.expect(200));
    set("owner", "/sites/kudos").await.expect(200);
    assert_eq!(read().await["@odata.null"], true);
    set("owner", CATALOG).await.expect(200);
    let entity = read().await;
    assert_eq!([&entity["Value"], &entity["Description"], &entity["Comment"]], ["v", "d", "c"]);
}

#[tokio::test]
async fn lockdown_stops_those_with_rights_only_on_a_list() {
    let fixture = Fixture::company().await;
    let [owner, guest] = ["owner", "guest"].map(|role| fixture.user(role));
    let name = json!({ "logonName": "grace.whitfield@partner.example" });
    let id = owner.post("web/ensureuser", name).await.json["Id"].take();
    let grant = async |on: &str, role: &Value| {
        let function = format!("addroleassignment(principalid={id},roledefid={role})");
        owner.call(&format!("{on}/roleassignments/{function}")).await.expect(200);
    };
    let is_listed =
        async || owner.get("site/features").await.column("DefinitionId").contains(&LOCKDOWN.into());
    grant(KUDOS, &json!(1_073_741_826)).await;
    guest.get(ITEMS).await.expect(200);
    assert!(!is_listed().await);

    fixture.switch_on(FaultKind::Lockdown);
    assert!(is_listed().await);
    guest.get(ITEMS).await.expect_error(403, DENIED);
    fixture.user("staff").get(ITEMS).await.expect(200);
    let door = json!({ "Name": "Door", "BasePermissions": { "High": 0x20, "Low": 0x1_0000 } });
    grant("web", &owner.post("web/roledefinitions", door).await.json["Id"]).await;
    guest.get(ITEMS).await.expect(200);
}

#[tokio::test]
async fn a_closed_root_admits_only_its_owners_and_members() {
    let fixture = Fixture::company().await;
    fixture.switch_on(FaultKind::ClosedRoot);
    for (role, status) in [("staff", 403), ("guest", 403), ("member", 200), ("owner", 200)] {
        fixture.user(role).on("").get("web").await.expect(status);
    }
    fixture.user("staff").on(CATALOG).get("web").await.expect(200);
}

#[tokio::test]
async fn the_staff_group_keeps_its_claim_in_another_language() {
    const GERMAN: &str = "Jeder, außer externen Benutzern";
    let fixture = Fixture::company().await;
    fixture.switch_on(FaultKind::OtherLanguage);
    let owner = fixture.user("owner");
    let claim = format!("c:0-.f|rolemanager|spo-grid-all-users/{TENANT_ID}");
    let ensure =
        async |name: &str| owner.post("web/ensureuser", json!({ "logonName": name })).await;
    ensure("Everyone except external users").await.expect_error(500, "could not be found");
    assert_eq!(ensure(GERMAN).await.expect(200)["LoginName"], claim);
    assert_eq!(owner.pick("Everyone except", 4).await.len(), 0);
    assert_eq!(owner.pick("Jeder", 4).await[0]["Key"], claim);

    let group = ensure(&claim).await.json["Id"].take();
    let added = owner.post(ITEMS, json!({ "RecipientId": group })).await.json["Id"].take();
    for path in [
        "web/siteusers".to_owned(),
        format!("{KUDOS}/roleassignments?$expand=Member"),
        format!("{ITEMS}({added})?$select=Recipient/Title&$expand=Recipient"),
    ] {
        let text = owner.get(&path).await.text;
        assert!(text.contains(GERMAN) && !text.contains("Everyone except"), "{text}");
    }
}

#[tokio::test]
async fn photos_need_no_consent_and_a_missing_one_is_a_placeholder() {
    let fixture = Fixture::company().await;
    fixture.switch_on(FaultKind::NoGraphConsent);
    let address = |site: &str, mailbox: &str| {
        format!("{site}/_layouts/15/userphoto.aspx?size=M&accountname={mailbox}@fernhill.example")
    };
    let photo = async |site, mailbox| {
        let response = fixture.request(Method::GET, &address(site, mailbox)).send().await.unwrap();
        assert_eq!(response.status(), 200);
        let image = response.bytes().await.unwrap();
        assert!(image.starts_with(b"\x89PNG"));
        image
    };
    let placeholder = photo("", "bo.nilsen").await;
    assert_eq!(photo("/sites/kudos", "nobody").await, placeholder);
    assert_ne!(photo("/sites/kudos", "alan.partridge").await, placeholder);
    send(fixture.request(Method::GET, &address("/sites/nowhere", "bo.nilsen"))).await.expect(404);
}
