//! A served tenant, and a client that sends what SharePoint Framework's does.

use local_tenant::rusqlite::types::FromSql;
use local_tenant::{DATA_SITE, Fault, FaultKind, Seed, Server, Tenant};
use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};

pub const KUDOS: &str = "web/lists/getbytitle('KudosWall')";
pub const ITEMS: &str = "web/lists/getbytitle('KudosWall')/items";
pub const PICKER: &str =
    "SP.UI.ApplicationPages.ClientPeoplePickerWebServiceInterface.clientPeoplePickerSearchUser";

pub struct Fixture {
    pub tenant: Tenant,
    pub server: Server,
    client: Client,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

/// Someone on a site. Paths follow `_api/`.
#[derive(Clone, Copy)]
pub struct User<'a> {
    fixture: &'a Fixture,
    name: &'a str,
    site: &'a str,
}

impl Fixture {
    pub async fn new(seed: Seed) -> Self {
        Self::serving(Tenant::in_memory(seed).unwrap()).await
    }

    pub async fn serving(tenant: Tenant) -> Self {
        let server = tenant.serve().await.unwrap();
        Self { tenant, server, client: Client::builder().no_proxy().build().unwrap() }
    }

    pub async fn company() -> Self {
        Self::new(Seed::Company).await
    }

    pub fn switch_on(&self, kind: FaultKind) {
        self.tenant.add_fault(Fault::new(kind));
    }

    pub fn user<'a>(&'a self, name: &'a str) -> User<'a> {
        User { fixture: self, name, site: DATA_SITE }
    }

    /// A bare request to a path, or to a link that the tenant gave.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let origin = self.server.origin();
        self.client.request(method, format!("{origin}{}", path.trim_start_matches(origin)))
    }

    pub async fn graph_post(&self, user: &str, path: &str, body: Value) -> Answer {
        send(self.request(Method::POST, path).bearer_auth(user).json(&body)).await
    }

    pub async fn graph(&self, user: &str, path: &str) -> Answer {
        send(self.request(Method::GET, path).bearer_auth(user)).await
    }
}

impl<'a> User<'a> {
    pub fn on(self, site: &'a str) -> Self {
        Self { site, ..self }
    }

    pub fn request(self, method: Method, path: &str) -> RequestBuilder {
        let path = if path.starts_with("http") {
            path.to_owned()
        } else {
            format!("{}/_api/{path}", self.site)
        };
        self.fixture.request(method, &path).bearer_auth(self.name).header("OData-Version", "4.0")
    }

    pub async fn get(self, path: &str) -> Answer {
        send(self.request(Method::GET, path)).await
    }

    pub async fn digest(self) -> String {
        let information = send(self.request(Method::POST, "contextinfo")).await.json;
        information["FormDigestValue"].as_str().unwrap_or_default().to_owned()
    }

    pub async fn write(self, verb: &str, path: &str) -> RequestBuilder {
        self.request(Method::POST, path)
            .header("X-RequestDigest", self.digest().await)
            .header("X-HTTP-Method", verb)
    }

    pub async fn write_in_odata_3(self, path: &str) -> RequestBuilder {
        self.fixture
            .request(Method::POST, &format!("{}/_api/{path}", self.site))
            .bearer_auth(self.name)
            .header("OData-Version", "3.0")
            .header("Accept", "application/json")
            .header("X-RequestDigest", self.digest().await)
    }

    /// What the people picker finds. `kinds` is a mask of `PrincipalType`.
    pub async fn pick(self, typed: &str, kinds: u8) -> Vec<Value> {
        let query =
            json!({ "QueryString": typed, "MaximumEntitySuggestions": 5, "PrincipalType": kinds });
        let answer =
            send(self.write_in_odata_3(PICKER).await.json(&json!({ "queryParams": query }))).await;
        serde_json::from_str(answer.expect(200)["value"].as_str().unwrap()).unwrap()
    }

    pub async fn post(self, path: &str, body: Value) -> Answer {
        send(self.write("POST", path).await.json(&body)).await
    }

    pub async fn merge(self, path: &str, body: Value) -> Answer {
        send(self.write("MERGE", path).await.json(&body)).await
    }

    pub async fn call(self, function: &str) -> Answer {
        send(self.write("POST", function).await).await
    }

    pub async fn delete(self, path: &str) -> Answer {
        send(self.write("DELETE", path).await).await
    }

    pub async fn id(self) -> Value {
        self.get("web/currentuser").await.json["Id"].take()
    }

    /// Adds a kudos, and returns its path.
    pub async fn add(self, send_key: &str) -> String {
        let added = self.post(ITEMS, json!({ "SendKey": send_key })).await;
        format!("{ITEMS}({})", added.expect(201)["Id"])
    }

    /// The ids on every page of a query.
    pub async fn scan(self, query: &str) -> Vec<Value> {
        let (mut ids, mut next) = (Vec::new(), Some(query.to_owned()));
        while let Some(link) = next {
            let page = self.get(&link).await;
            ids.extend(page.column("Id"));
            next = page.json["@odata.nextLink"].as_str().map(str::to_owned);
        }
        ids
    }
}

pub async fn send(request: RequestBuilder) -> Answer {
    let response = request.send().await.unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    let text = response.text().await.unwrap();
    Answer { status, headers, json: text.parse().unwrap_or_default(), text }
}

impl Answer {
    #[track_caller]
    pub fn expect(&self, status: u16) -> &Value {
        assert_eq!(self.status, status, "{}", self.text);
        &self.json
    }

    #[track_caller]
    pub fn expect_error(&self, status: u16, words: &str) {
        self.expect(status);
        assert!(self.text.contains(words), "{}", self.text);
    }

    /// One property of each member of a collection.
    #[track_caller]
    pub fn column(&self, name: &str) -> Vec<Value> {
        self.expect(200)["value"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
    }
}

pub fn column<T: FromSql>(tenant: &Tenant, sql: &str) -> Vec<T> {
    tenant.sql(|db| {
        db.prepare(sql)
            .unwrap()
            .query_map([], |row| row.get(0))
            .unwrap()
            .map(Result::unwrap)
            .collect()
    })
}

/// The number of rows in `source`, which is SQL from `FROM` on.
pub fn count(tenant: &Tenant, source: &str) -> i64 {
    column(tenant, &format!("SELECT count(*) FROM {source}"))[0]
}
