//! One request and its reply, as plain data that the two services handle without any I/O.

use axum::http::{HeaderMap, Method, StatusCode};
use percent_encoding::percent_decode_str;

use crate::{Error, token};

pub struct Request {
    pub method: Method,
    /// Scheme, host and port, as the client addressed us.
    pub origin: String,
    /// The path and query as sent.
    pub target: String,
    /// The path, decoded.
    pub path: String,
    pub query: Vec<(String, String)>,
    pub headers: HeaderMap,
    pub body: String,
    /// Whom a token for Graph names.
    token_user: Option<String>,
}

impl Request {
    pub fn new(
        method: Method,
        origin: &str,
        target: &str,
        headers: HeaderMap,
        body: String,
    ) -> Self {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        Self {
            method,
            origin: origin.to_owned(),
            target: target.to_owned(),
            path: percent_decode_str(path).decode_utf8_lossy().into_owned(),
            query: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            token_user: bearer(&headers).and_then(token::user),
            headers,
            body,
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok().filter(|value| !value.is_empty())
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let found = self.query.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The method that is meant, which a POST may carry in `X-HTTP-Method`.
    pub fn verb(&self) -> String {
        let tunnelled = self.header("x-http-method").filter(|_| self.method == Method::POST);
        tunnelled.unwrap_or(self.method.as_str()).to_ascii_uppercase()
    }

    /// The caller's role or user principal name. Only Graph accepts a token in its place.
    pub fn bearer(&self) -> Option<&str> {
        self.token_user.as_deref().filter(|_| self.is_for_graph()).or_else(|| bearer(&self.headers))
    }

    pub fn is_for_graph(&self) -> bool {
        self.path.starts_with("/v1.0/")
    }

    /// The path and query, decoded, for logs and for matching faults.
    pub fn readable_url(&self) -> String {
        let pairs: Vec<_> =
            self.query.iter().map(|(key, value)| format!("{key}={value}")).collect();
        if pairs.is_empty() {
            self.path.clone()
        } else {
            format!("{}?{}", self.path, pairs.join("&"))
        }
    }

    /// This request's address with its paging token replaced by `token`, or dropped.
    pub fn link(&self, token: Option<(&str, &str)>) -> String {
        let path = self.target.split('?').next().unwrap_or_default();
        let is_token = |key: &str| key.to_ascii_lowercase().ends_with("token");
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(token)
            .extend_pairs(self.query.iter().filter(|(key, _)| !is_token(key)))
            .finish();
        format!("{}{path}?{query}", self.origin)
    }
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get("authorization")?.to_str().ok()?.strip_prefix("Bearer ")
}

pub struct Reply {
    pub status: StatusCode,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn empty(status: StatusCode) -> Self {
        Self { status, headers: Vec::new(), body: Vec::new() }
    }

    pub fn new(status: StatusCode, content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..Self::empty(status) }.with("content-type", content_type)
    }

    pub fn with(mut self, header: &'static str, value: impl ToString) -> Self {
        self.headers.push((header, value.to_string()));
        self
    }
}

/// An error as a service reports it. Each service has its own way to write one.
#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
}

pub type Outcome<T> = Result<T, Refusal>;

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub fn not_implemented(what: impl std::fmt::Display) -> Self {
        let message = format!("The local tenant does not implement {what}.");
        Self::new(StatusCode::NOT_IMPLEMENTED, "LocalTenant.NotImplemented", message)
    }

    pub fn unknown_endpoint(request: &Request) -> Self {
        Self::not_implemented(format!("{} {}", request.verb(), request.path))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "LocalTenant.Failed", error.to_string())
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Error::from(error).into()
    }
}
