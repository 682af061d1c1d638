//! Single HTTP exchanges with SharePoint and Graph as the signed-in user. Unmounting aborts them.

use gloo_net::http::{Method, RequestBuilder};
use wasm_bindgen::{JsCast, JsValue};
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
    /// The `Retry-After` header, as sent.
    pub retry_after: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HttpError {
    /// A write may or may not have happened.
    #[error("no whole answer came ({0}); check the connection and try again")]
    Network(String),
    /// Nothing was sent.
    #[error(
        "the host gave no token for Microsoft Graph ({0}); ask an administrator to approve API access"
    )]
    Token(String),
    /// Nothing was sent.
    #[error("the host provides no SharePoint client; open this in Copilot or on a SharePoint page")]
    NoClient,
    /// Nothing was sent.
    #[error("a Graph token goes to Graph only; correct the address {0}")]
    NotGraph(String),
}

impl Host {
    /// Sends through `spHttpClient`, which adds the OData headers and, on writes, the digest.
    pub async fn sharepoint(self, request: HttpRequest<'_>) -> Result<HttpResponse, HttpError> {
        let client = self.get("instance.context.spHttpClient");
        let configuration = self.get("libraries.http.SPHttpClient.configurations.v1");
        if !client.is_object() || !configuration.is_object() {
            return Err(HttpError::NoClient);
        }
        let headers = js::object(&[]);
        for (name, value) in request.headers {
            js::set(&headers, name, &(*value).into());
        }
        let options = js::object(&[
            ("method", &request.method.into()),
            ("headers", &headers),
            ("body", &request.body.into()),
            ("signal", &self.abort_signal()),
        ]);
        let arguments = [&request.url.into(), &configuration, &options];
        let response = self.ask(&client, "fetch", &arguments).await.map_err(network)?;
        self.read(&response).await
    }

    /// Sends with a token from the host's provider. The address starts with [`Host::graph_url`].
    pub async fn graph(self, request: HttpRequest<'_>) -> Result<HttpResponse, HttpError> {
        self.read(&self.send_to_graph(request).await?).await
    }

    /// Fetches an image from Graph. On status 200, `text` is an object URL that lasts until unmounting.
    pub async fn graph_image(self, url: &str) -> Result<HttpResponse, HttpError> {
        let request = HttpRequest { method: "GET", url, headers: &[], body: None };
        let response = self.send_to_graph(request).await?;
        if status(&response) != 200 {
            return self.read(&response).await;
        }
        let blob = self.ask(&response, "blob", &[]).await.map_err(network)?;
        let address = Url::create_object_url_with_blob(blob.unchecked_ref()).map_err(network)?;
        let text = address.clone();
        self.on_unmount(move || _ = Url::revoke_object_url(&address));
        Ok(HttpResponse { status: 200, retry_after: None, text })
    }

    async fn send_to_graph(self, request: HttpRequest<'_>) -> Result<JsValue, HttpError> {
        let graph = self.graph_url();
        let path = request.url.strip_prefix(&graph);
        if !path.is_some_and(|path| path.starts_with('/')) {
            return Err(HttpError::NotGraph(request.url.into()));
        }
        let token = self.token(&graph).await.map_err(|error| HttpError::Token(describe(&error)))?;
        let method = Method::from_bytes(request.method.as_bytes());
        let mut builder = RequestBuilder::new(request.url)
            .method(method.map_err(|_| HttpError::Network(request.method.into()))?)
            .abort_signal(self.abort_signal().dyn_ref::<AbortSignal>())
            .header("Authorization", &["Bearer ", &token].concat());
        for (name, value) in request.headers {
            builder = builder.header(name, value);
        }
        let sent = async { builder.body(request.body)?.send().await }.await;
        self.while_mounted().await;
        match sent {
            Ok(response) => Ok(web_sys::Response::from(response).into()),
            Err(gloo_net::Error::JsError(error)) => Err(HttpError::Network(error.message)),
            Err(_) => Err(HttpError::Network(request.url.into())),
        }
    }

    /// The provider caches tokens and renews them.
    async fn token(self, resource: &str) -> Result<String, JsValue> {
        let factory = self.get("instance.context.aadTokenProviderFactory");
        let provider = self.ask(&factory, "getTokenProvider", &[]).await?;
        let token = self.ask(&provider, "getToken", &[&resource.into()]).await?;
        token.as_string().ok_or(token)
    }

    /// Takes a `Response`, or SPFx's wrapper of one.
    async fn read(self, response: &JsValue) -> Result<HttpResponse, HttpError> {
        let text = self.ask(response, "text", &[]).await.map_err(network)?;
        let retry_after = js::call(&js::get(response, "headers"), "get", &[&"Retry-After".into()]);
        Ok(HttpResponse {
            status: status(response),
            retry_after: retry_after.ok().and_then(|header| header.as_string()),
            text: text.as_string().unwrap_or_default(),
        })
    }

    fn abort_signal(self) -> JsValue {
        let signal = &self.state().abort_signal;
        if signal.borrow().is_undefined()
            && let Ok(controller) = AbortController::new()
        {
            signal.replace(controller.signal().into());
            self.on_unmount(move || controller.abort());
        }
        signal.borrow().clone()
    }
}

fn status(response: &JsValue) -> u16 {
    js::get(response, "status").as_f64().unwrap_or_default() as u16
}

fn network(error: JsValue) -> HttpError {
    HttpError::Network(describe(&error))
}

fn describe(error: &JsValue) -> String {
    js::text(error, "message").or_else(|| error.as_string()).unwrap_or_default()
}
