//! Runs the real binary, with every outside address pointed at a loopback mock.

pub mod issuer;
mod mock;
pub mod searches;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

pub use self::mock::Mock;

pub const TENANT: &str = "11111111-1111-4111-8111-111111111111";
pub const APP: &str = "22222222-2222-4222-8222-222222222222";
pub const USER: &str = "33333333-3333-4333-8333-333333333333";
pub const STRANGER: &str = "99999999-9999-4999-8999-999999999999";
pub const SECRET: &str = "a-secret-for-tests";
pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sample-products.csv");

pub fn command(issuer: &Mock, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_product-search"));
    command
        .args(arguments)
        .env_clear()
        // Windows has no sockets without it.
        .envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)))
        .env("PRODUCT_SEARCH_LISTEN", "127.0.0.1:0")
        .env("PRODUCT_SEARCH_LOGIN_URL", &issuer.origin)
        .env("PRODUCT_SEARCH_GRAPH_URL", &issuer.origin)
        .env("PRODUCT_SEARCH_BOT_METADATA_URL", format!("{}/bot/metadata", issuer.origin));
    command
}

/// `serve` as a registered app that has a secret.
pub fn serve(issuer: &Mock, arguments: &[&str]) -> Command {
    let mut command = command(issuer, &["serve", "--tenant-id", TENANT, "--app-id", APP]);
    command.args(arguments).env("PRODUCT_SEARCH_CLIENT_SECRET", SECRET);
    command
}

pub struct Running {
    pub origin: String,
    pub child: Child,
    pub client: Client,
    log: NamedTempFile,
}

pub struct Reply {
    pub status: u16,
    pub text: String,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().expect("a log file");
        command.stdout(Stdio::piped()).stderr(log.reopen().expect("the log file"));
        let child = command.spawn().expect("the binary");
        let client = Client::builder().no_proxy().build().expect("a client");
        let mut running = Self { origin: String::new(), child, client, log };
        let mut line = String::new();
        let stdout = running.child.stdout.take().expect("a pipe");
        BufReader::new(stdout).read_line(&mut line).expect("a first line");
        let Some(origin) = line.trim().strip_prefix("Listening on ") else {
            panic!("the server did not start: {}", running.log());
        };
        running.origin = origin.to_owned();
        running
    }

    pub async fn dev(arguments: &[&str]) -> Self {
        Self::start(command(&Mock::start().await, &["serve", "--dev"]).args(arguments))
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).expect("the log")
    }

    pub fn post(&self, path: &str) -> RequestBuilder {
        let request = self.client.post(format!("{}{path}", self.origin));
        request.header("Accept", "application/json, text/event-stream")
    }

    pub async fn invoke(&self, activity: &Value, token: Option<&str>) -> Reply {
        send(self.post("/api/messages").json(activity), token).await
    }

    pub async fn call_tool(&self, arguments: Value, token: Option<&str>) -> Reply {
        let params = json!({ "name": "productSearch", "arguments": arguments });
        let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
        send(self.post("/mcp").json(&call), token).await
    }

    pub async fn health(&self) -> Reply {
        send(self.client.get(format!("{}/health", self.origin)), None).await
    }

    /// The deadline only keeps a broken server from hanging the tests.
    pub async fn until(&self, what: &str, is_so: impl AsyncFn() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !is_so().await {
            assert!(Instant::now() < deadline, "never saw {what}:\n{}", self.log());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    pub async fn until_health(&self, field: &str, value: impl Into<Value>) {
        let value = value.into();
        self.until(&format!("{field} {value}"), async || {
            self.health().await.json()[field] == value
        })
        .await;
    }

    pub async fn until_logged(&self, text: &str) {
        self.until(text, async || self.log().contains(text)).await;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub async fn send(mut request: RequestBuilder, token: Option<&str>) -> Reply {
    if let Some(token) = token {
        request = request.bearer_auth(token);
    }
    let response = request.send().await.expect("a reply");
    Reply { status: response.status().as_u16(), text: response.text().await.expect("a body") }
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text)
            .unwrap_or_else(|_| panic!("{}: {}", self.status, self.text))
    }

    /// The names in either front's results.
    pub fn titles(&self) -> Vec<String> {
        let json = self.json();
        let (list, title) = match json.pointer("/composeExtension/attachments") {
            Some(cards) => (cards, "/preview/content/title"),
            None => (&json["result"]["structuredContent"]["results"], "/title"),
        };
        let results = list.as_array().unwrap_or_else(|| panic!("no results in {json}"));
        let titles = results.iter().map(|result| result.pointer(title).and_then(Value::as_str));
        titles.map(|title| title.expect("a title").to_owned()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, reason: &str) {
        assert!(
            self.status == status && self.text.contains(reason),
            "expected {status} {reason:?}, got {} {:?}",
            self.status,
            self.text
        );
    }
}

/// A search for PowerBI from [`USER`] in [`TENANT`].
pub fn activity() -> Value {
    serde_json::from_str(include_str!("../../fixtures/query-activity.json")).expect("JSON")
}

/// `document` with the value at the JSON pointer replaced or added, or removed by null.
pub fn with(mut document: Value, pointer: &str, value: impl Into<Value>) -> Value {
    let (parent, name) = pointer.rsplit_once('/').expect("a pointer");
    let parent = document.pointer_mut(parent).and_then(Value::as_object_mut).expect("an object");
    match value.into() {
        Value::Null => parent.remove(name),
        value => parent.insert(name.to_owned(), value),
    };
    document
}

pub fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a file");
    std::fs::write(file.path(), text).expect("room on the disk");
    file
}

pub fn path_of(file: &NamedTempFile) -> &str {
    file.path().to_str().expect("a UTF-8 path")
}
