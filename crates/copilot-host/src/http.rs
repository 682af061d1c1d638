//! Single HTTP exchanges with SharePoint and Graph as the signed-in user.
//!
//! Dropping a request's future aborts it, and so does unmounting.

use gloo_net::http::Request;
use serde::{Serialize, Serializer};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{AbortController, AbortSignal, Url};

use crate::{Host, js};

#[derive(Clone, Copy, Debug)]
pub struct HttpRequest<'a> {
    pub method: &'a str,
    /// Absolute.
    pub url: &'a str,
    pub headers: &'a [(&'a str, &'a str)],
    pub body: Option<&'a str>,
}

/// Any answer, whatever its status.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub status: u16,
    /// After any redirects.
    pub url: String,
    /// The `Retry-After` header, as sent.
    pub retry_after: Option<String>,
    pub text: String,
}

/// Except after [`Self::Network`], nothing was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HttpError {
    #[error("no whole answer came")]
    Network,
    #[error("the host gave no token for Microsoft Graph")]
    Token,
    #[error("a web page came in place of the digest, as it does under throttling")]
    NoDigest,
    #[error("the host provides no SharePoint client")]
    NoClient,
    #[error("a Graph token goes to Graph only")]
    NotGraph,
}

/// A picture that the page can show for as long as this is kept.
#[derive(Debug, PartialEq, Eq)]
pub struct Image {
    pub url: String,
    pub bytes: u32,
}

impl Drop for Image {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.url);
    }
}

/// The options of `fetch`, which SPFx's client takes too.
#[derive(Serialize)]
struct FetchOptions<'a> {
    method: &'a str,
    #[serde(serialize_with = "as_object")]
    headers: &'a [(&'a str, &'a str)],
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<&'a str>,
    cache: &'a str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    signal: AbortSignal,
}

fn fetch_options(request: HttpRequest<'_>, cache: &str, flight: &InFlight) -> JsValue {
    let HttpRequest { method, headers, body, .. } = request;
    js::from_rust(&FetchOptions {
        method,
        headers,
        body,
        cache,
        signal: flight.controller.signal(),
    })
}

fn as_object<S: Serializer>(pairs: &[(&str, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// Aborts its request when dropped.
struct InFlight {
    host: Host,
    controller: AbortController,
}

impl InFlight {
    fn begin(host: Host) -> Self {
        let controller = AbortController::new().ok().unwrap_throw();
        host.state().requests.add(&controller);
        Self { host, controller }
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.controller.abort();
        self.host.state().requests.delete(&self.controller);
    }
}

impl Host {
    /// Sends through `spHttpClient`, which adds the OData headers and, on writes, the digest.
    pub async fn sharepoint(self, request: HttpRequest<'_>) -> Result<HttpResponse, HttpError> {
        let flight = InFlight::begin(self);
        // A list's ETag follows only its columns, so a cached answer can hide a change of rights.
        self.read(&self.send_to_sharepoint(request, "no-store", &flight).await?).await
    }

    /// `None` for any answer but an image.
    pub async fn sharepoint_image(self, url: &str) -> Option<Image> {
        let flight = InFlight::begin(self);
        let request =
            HttpRequest { method: "GET", url, headers: &[("Accept", "image/*")], body: None };
        let response = self.send_to_sharepoint(request, "default", &flight).await.ok()?;
        let blob = self.ask(&response, "blob", &[]).await.ok()?;
        if status(&response) != 200 || !js::text(&blob, "type")?.starts_with("image/") {
            return None;
        }
        let bytes = js::get(&blob, "size").as_f64()? as u32;
        Some(Image { url: Url::create_object_url_with_blob(blob.unchecked_ref()).ok()?, bytes })
    }

    /// Sends with a token from the host's provider. The address starts with [`Host::graph_url`].
    ///
    /// The provider may never answer, so give this a deadline.
    pub async fn graph(self, request: HttpRequest<'_>) -> Result<HttpResponse, HttpError> {
        let graph = self.graph_url();
        if !request.url.strip_prefix(&graph).is_some_and(|path| path.starts_with('/')) {
            return Err(HttpError::NotGraph);
        }
        let token = self.token(&graph).await.ok_or(HttpError::Token)?;
        let bearer = ["Bearer ", &token].concat();
        let headers = [request.headers, &[("Authorization", &bearer)]].concat();
        let flight = InFlight::begin(self);
        let options =
            fetch_options(HttpRequest { headers: &headers, ..request }, "default", &flight);
        // gloo-net's own builder would bring the `http` crate and a query encoder into the wasm.
        let request = web_sys::Request::new_with_str_and_init(request.url, options.unchecked_ref());
        let sent = Request::from(request.map_err(|_| HttpError::Network)?).send().await;
        self.while_mounted().await;
        self.read(&web_sys::Response::from(sent.map_err(|_| HttpError::Network)?)).await
    }

    /// The scopes that Graph's token names, parted by spaces. Nothing promises that a token can be
    /// read, so this is only a hint, and `None` where it can't.
    pub async fn graph_scopes(self) -> Result<Option<String>, HttpError> {
        let token = self.token(&self.graph_url()).await.ok_or(HttpError::Token)?;
        let claims = token.split(['.']).nth(1).unwrap_or_default();
        let claims: String = claims
            .chars()
            .map(|c| match c {
                '-' => '+',
                '_' => '/',
                _ => c,
            })
            .collect();
        let claims = js::call_for_text(&js_sys::global(), "atob", &[&claims.into()]);
        Ok(js::text(&js::parse(&claims), "scp"))
    }

    async fn send_to_sharepoint(
        self,
        request: HttpRequest<'_>,
        cache: &str,
        flight: &InFlight,
    ) -> Result<JsValue, HttpError> {
        let client = self.get("instance.context.spHttpClient");
        let configuration = self.get("libraries.http.SPHttpClient.configurations.v1");
        if !client.is_object() || !configuration.is_object() {
            return Err(HttpError::NoClient);
        }
        let options = fetch_options(request, cache, flight);
        let arguments = [&request.url.into(), &configuration, &options];
        self.ask(&client, "fetch", &arguments).await.map_err(|error| {
            // The digest is the only answer that the client itself parses.
            if js::is(&error, "name", "SyntaxError") {
                HttpError::NoDigest
            } else {
                HttpError::Network
            }
        })
    }

    /// The provider caches tokens and renews them.
    async fn token(self, resource: &str) -> Option<String> {
        let factory = self.get("instance.context.aadTokenProviderFactory");
        let provider = self.ask(&factory, "getTokenProvider", &[]).await.ok()?;
        self.ask(&provider, "getToken", &[&resource.into()]).await.ok()?.as_string()
    }

    /// Takes a `Response`, or SPFx's wrapper of one.
    async fn read(self, response: &JsValue) -> Result<HttpResponse, HttpError> {
        let text = self.ask(response, "text", &[]).await.map_err(|_| HttpError::Network)?;
        let retry_after = js::call(&js::get(response, "headers"), "get", &[&"Retry-After".into()]);
        Ok(HttpResponse {
            status: status(response),
            url: js::text(response, "url").unwrap_or_default(),
            retry_after: retry_after.ok().and_then(|header| header.as_string()),
            text: text.as_string().unwrap_or_default(),
        })
    }
}

fn status(response: &JsValue) -> u16 {
    js::get(response, "status").as_f64().unwrap_or_default() as u16
}
