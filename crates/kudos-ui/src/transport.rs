//! The host's HTTP clients as the transport of `kudos-m365`.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use copilot_host::{Host, HttpError, HttpRequest, Surface, intl, say};
use fluent_controls::Spinner;
use kudos_core::store::{StoreError, StoreResult};
use kudos_m365::http::{Client, Request, Response, Service, Transport};
use kudos_m365::locator::Locator;
use kudos_m365::site::Site;
use leptos::prelude::*;
use phrasebook::common as text;
use serde_json::Value;
use ui_kit::{view, when};

thread_local! {
    static PARSE: Cell<fn(&str) -> Option<Value>> = const { Cell::new(copilot_host::json::read) };
}

/// The browser parses the services' replies until this is called. A parser of our own is more to
/// download, but faster for thousands of rows.
pub fn parse_replies_in_wasm() {
    PARSE.set(|json| serde_json::from_str(json).ok());
}

#[derive(Clone, Copy)]
pub struct Connection {
    host: Host,
    /// How many requests are waiting out a busy service.
    waiting: RwSignal<u32>,
}

impl Connection {
    pub fn new(host: Host) -> Self {
        Self { host, waiting: RwSignal::new(0) }
    }

    pub fn client(self) -> Client {
        Client(Rc::new(self))
    }

    /// The site of the page around us. In Copilot that is the tenant's root, never the data site.
    pub fn page_site(self) -> Site {
        Site::new(self.client(), &self.host.web_url().unwrap_or_default())
    }

    pub fn locator(self) -> Locator {
        Locator {
            page: self.page_site(),
            built_in: self.host.built_in_site_url(),
            // A web part can come from one site's own catalog, where that site's members can write.
            bundle_url: self.host.bundle_url().filter(|_| self.host.surface() == Surface::Copilot),
        }
    }

    pub async fn data_site(self) -> StoreResult<Site> {
        Ok(self.locator().data_site().await?.0)
    }
}

#[async_trait(?Send)]
impl Transport for Connection {
    async fn send(&self, request: &Request) -> StoreResult<Response> {
        let headers: Vec<_> =
            request.headers.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let sent = HttpRequest {
            method: if request.body.is_some() { "POST" } else { "GET" },
            url: &request.url,
            headers: &headers,
            body: request.body.as_deref(),
        };
        let answer = match request.service {
            Service::SharePoint => self.host.sharepoint(sent).await,
            Service::Graph => self.host.graph(sent).await,
        };
        match answer {
            Ok(answer) => Ok(Response {
                status: answer.status,
                url: answer.url,
                retry_after: answer.retry_after,
                body: answer.text,
            }),
            Err(HttpError::Network) => Err(StoreError::Unreachable),
            Err(HttpError::Token | HttpError::NotGraph) => Err(StoreError::NoAccess),
            Err(HttpError::NoDigest) => Err(StoreError::Busy),
            Err(HttpError::NoClient) => Err(StoreError::NoClient),
        }
    }

    async fn back_off(&self, wait: Duration) {
        let _waiting = Waiting::begin(self.waiting);
        self.sleep(wait).await;
    }

    async fn sleep(&self, wait: Duration) {
        self.host.sleep(wait.as_millis() as u32).await;
    }

    fn language(&self) -> intl::Language {
        intl::preferred_language()
    }

    fn parse(&self, json: &str) -> Value {
        PARSE.get()(json).unwrap_or_default()
    }
}

/// Counts one wait for as long as it lives, so that a cancelled request stops counting too.
struct Waiting(RwSignal<u32>);

impl Waiting {
    fn begin(count: RwSignal<u32>) -> Self {
        count.update(|count| *count += 1);
        Self(count)
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.update(|count| *count -= 1);
    }
}

/// Says so while any request is waiting to be tried again.
#[component]
pub fn BusyNotice(connection: Connection) -> impl IntoView {
    when(
        move || connection.waiting.get() > 0,
        || view! { <Spinner label=say(text::BUSY_RETRYING) /> },
    )
}
