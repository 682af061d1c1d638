use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use jiff::tz::TimeZone;
use kudos_core::calendar::Timestamp;
use kudos_core::directory::{Directory, Matches, NameQuery};
use kudos_core::programme::Language;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::zone::Zone;
use kudos_m365::http::{Client, Request, Response, Service, Transport};
use kudos_m365::locator::Locator;
use kudos_m365::site::Site;
use kudos_m365::{ListStore, M365Directory, TeamsChats};
use local_tenant::{DATA_SITE, Fault, FaultKind, Seed, Server, Tenant};
use serde_json::Value;

pub struct World {
    pub tenant: Tenant,
    server: Server,
    /// Each wait that a client was asked for. None really waits.
    pub waits: Rc<RefCell<Vec<Duration>>>,
    /// Until this is set no deadline passes, so a slow machine fails no test.
    pub clock_runs: Rc<Cell<bool>>,
    /// Of the users who sign in from now on.
    pub language: Cell<Language>,
}

impl World {
    pub async fn new(seed: Seed) -> Self {
        Self::serving(Tenant::in_memory(seed).unwrap()).await
    }

    pub async fn serving(tenant: Tenant) -> Self {
        Self {
            server: tenant.serve().await.unwrap(),
            tenant,
            waits: Rc::default(),
            clock_runs: Rc::default(),
            language: Cell::default(),
        }
    }

    /// `user` is a role of the local tenant, such as `staff` or `owner`, or a sign-in name.
    pub fn client(&self, user: &str) -> Client {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let (waits, clock_runs) = (Rc::clone(&self.waits), Rc::clone(&self.clock_runs));
        Client(Rc::new(SignedIn {
            http,
            user: user.into(),
            waits,
            clock_runs,
            language: self.language.get(),
        }))
    }

    pub fn root_site(&self, user: &str) -> Site {
        Site::new(self.client(user), self.server.origin())
    }

    pub fn site(&self, user: &str) -> Site {
        self.root_site(user).sibling(DATA_SITE)
    }

    pub fn store(&self, user: &str) -> ListStore {
        ListStore::new(self.site(user))
    }

    pub fn directory(&self) -> M365Directory {
        M365Directory::new(self.site("staff"), self.server.origin())
    }

    pub fn chats(&self) -> TeamsChats {
        TeamsChats::new(
            self.client("staff"),
            self.server.origin(),
            "maya.lindqvist@fernhill.example",
        )
    }

    /// As a card in Copilot has it.
    pub fn locator(&self, user: &str) -> Locator {
        let bundle_url =
            format!("{}/sites/appcatalog/ClientSideAssets/1/main.js", self.server.origin());
        Locator { page: self.root_site(user), built_in: None, bundle_url: Some(bundle_url) }
    }

    pub fn switch_on(&self, kinds: &[FaultKind]) {
        kinds.iter().for_each(|kind| self.tenant.add_fault(Fault::new(*kind)));
    }

    pub async fn search(&self, typed: &str) -> StoreResult<Matches> {
        self.directory().search(&NameQuery::parse(typed).unwrap()).await
    }

    pub fn number(&self, sql: &str) -> i64 {
        self.tenant.sql(|db| db.query_row(sql, [], |row| row.get(0))).unwrap()
    }

    /// Strikes `times` requests whose address contains `url`.
    pub fn fail(&self, kind: FaultKind, method: &str, url: &str, times: u32) {
        let (method, url) = (Some(method.into()), Some(url.into()));
        self.tenant.add_fault(Fault { method, url, times: Some(times), ..Fault::new(kind) });
    }
}

pub fn now() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

pub fn zone(name: &str) -> Zone {
    let zone = TimeZone::get(name).unwrap();
    let offset = |at: Timestamp| {
        Some(zone.to_offset(jiff::Timestamp::from_millisecond(at.0).ok()?).seconds())
    };
    Zone::probe(now(), &offset).unwrap()
}

/// Does what SPFx's `SPHttpClient` v1 and the token provider do.
struct SignedIn {
    language: Language,
    http: reqwest::Client,
    user: String,
    waits: Rc<RefCell<Vec<Duration>>>,
    clock_runs: Rc<Cell<bool>>,
}

impl SignedIn {
    fn begin(
        &self,
        method: reqwest::Method,
        url: &str,
        service: Service,
    ) -> reqwest::RequestBuilder {
        let request = self.http.request(method, url).bearer_auth(&self.user);
        match service {
            Service::Graph => request,
            Service::SharePoint => request
                .header("OData-Version", "4.0")
                .header("Accept", "application/json;odata.metadata=minimal")
                .header("Content-Type", "application/json;charset=utf-8"),
        }
    }

    async fn exchange(&self, request: &Request) -> reqwest::Result<Response> {
        let mut sent = match &request.body {
            None => self.begin(reqwest::Method::GET, &request.url, request.service),
            Some(body) if request.service == Service::Graph => {
                self.begin(reqwest::Method::POST, &request.url, request.service).body(body.clone())
            }
            Some(body) => {
                let context =
                    format!("{}/_api/contextinfo", request.url.split("/_api/").next().unwrap());
                let context =
                    self.begin(reqwest::Method::POST, &context, request.service).send().await?;
                let digest = context.json::<Value>().await?["FormDigestValue"]
                    .as_str()
                    .unwrap_or_default()
                    .to_owned();
                let post = self.begin(reqwest::Method::POST, &request.url, request.service);
                post.header("X-RequestDigest", digest).body(body.clone())
            }
        };
        let own = request
            .headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        sent = sent.headers(own.collect());
        let answer = sent.send().await?;
        let retry_after =
            answer.headers().get("Retry-After").map(|header| header.to_str().unwrap().to_owned());
        let url = answer.url().to_string();
        Ok(Response {
            status: answer.status().as_u16(),
            url,
            retry_after,
            body: answer.text().await?,
        })
    }
}

#[async_trait(?Send)]
impl Transport for SignedIn {
    async fn send(&self, request: &Request) -> StoreResult<Response> {
        self.exchange(request).await.map_err(|_| StoreError::Unreachable)
    }

    fn language(&self) -> Language {
        self.language
    }

    async fn back_off(&self, wait: Duration) {
        self.waits.borrow_mut().push(wait);
    }

    async fn sleep(&self, wait: Duration) {
        match self.clock_runs.get() {
            true => tokio::time::sleep(wait / 10).await,
            false => std::future::pending().await,
        }
    }
}
