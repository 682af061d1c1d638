//! A loopback server that answers each path as it is told, and remembers what it was asked.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::{Json, Router};
use serde_json::Value;
use tokio::net::TcpListener;

#[derive(Clone)]
pub struct Mock {
    pub origin: String,
    script: Arc<Mutex<Script>>,
}

#[derive(Default)]
struct Script {
    replies: HashMap<String, (StatusCode, Value)>,
    requests: Vec<Received>,
}

#[derive(Clone)]
pub struct Received {
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: String,
}

impl Mock {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let origin = format!("http://{}", listener.local_addr().expect("an address"));
        let mock = Self { origin, script: Arc::default() };
        let router = Router::new().fallback(answer).with_state(mock.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        mock
    }

    pub fn reply(&self, path: &str, status: u16, body: Value) {
        let status = StatusCode::from_u16(status).expect("a status");
        self.script().replies.insert(path.to_owned(), (status, body));
    }

    pub fn requests(&self, path: &str) -> Vec<Received> {
        self.script()
            .requests
            .iter()
            .filter(|request| request.uri.path() == path)
            .cloned()
            .collect()
    }

    fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().expect("no panic while held")
    }
}

async fn answer(
    State(mock): State<Mock>,
    uri: Uri,
    headers: HeaderMap,
    body: String,
) -> (StatusCode, Json<Value>) {
    let mut script = mock.script();
    let (status, reply) =
        script.replies.get(uri.path()).cloned().unwrap_or((StatusCode::NOT_FOUND, Value::Null));
    script.requests.push(Received { uri, headers, body });
    (status, Json(reply))
}
