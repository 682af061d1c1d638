//! The HTTP face of [`Tenant`], under `/_tenant`, for the workbench page and browser tests.

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post};
use axum::{Json, Router};
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::store::properties;
use crate::{Fault, FaultKind, Seed, Tenant, exchange};

/// Room to plant a list of 100,000 rows in one request.
const BODY_LIMIT: usize = 256 << 20;

type Tenancy = State<Tenant>;

pub fn router() -> Router<Tenant> {
    Router::new()
        .route("/accounts", get(|State(tenant): Tenancy| run(move || tenant.accounts())))
        .route(
            "/signs-in/{user}",
            get(|State(tenant): Tenancy, Path(user): Path<String>| {
                run(move || tenant.signs_in(&user))
            }),
        )
        .route("/token", get(token))
        .route("/chat-messages", get(|State(tenant): Tenancy| run(move || tenant.chat_messages())))
        .route("/properties/{key}", get(property).put(set_property).delete(remove_property))
        .route("/faults", get(faults).post(add_fault).put(replace_faults).delete(clear_faults))
        .route("/requests", get(requests).delete(clear_requests))
        .route(
            "/reseed",
            post(|State(tenant): Tenancy, Json(seed): Json<Seed>| run(move || tenant.reseed(seed))),
        )
        .route("/sql", post(query))
        .route("/lists", post(create_list))
        .route("/lists/{list}/items", post(plant))
        .route("/lists/{list}/items/{id}", patch(amend).delete(remove))
        .route("/lists/{list}/items/{id}/system-update", post(system_update))
        .route("/lists/{list}/items/{id}/recycle", post(recycle))
        .route("/lists/{list}/items/{id}/restore", post(restore))
        .route(
            "/expire-change-log",
            post(|State(tenant): Tenancy| run(move || tenant.expire_change_log())),
        )
        .route(
            "/expire-delta-links",
            post(|State(tenant): Tenancy| run(move || tenant.expire_delta_links())),
        )
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
}

async fn run<T: Serialize + Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Response {
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(value)) => Json(value).into_response(),
        Ok(Err(error)) => failure(StatusCode::BAD_REQUEST, error),
        Err(panic) => failure(StatusCode::INTERNAL_SERVER_ERROR, panic),
    }
}

fn failure(status: StatusCode, error: impl ToString) -> Response {
    (status, Json(json!({ "error": error.to_string() }))).into_response()
}

/// Stands in for Entra ID, which is where a missing consent first shows.
async fn token(State(tenant): Tenancy, headers: HeaderMap) -> Response {
    let Some(user) = exchange::bearer(&headers) else {
        return failure(StatusCode::UNAUTHORIZED, "Name the user in `Authorization: Bearer`.");
    };
    // The caller does the waiting, since a browser has few connections to spare.
    if tenant.active_faults().has(FaultKind::TokenHangs) {
        return Json(json!({ "hangs": true })).into_response();
    }
    if tenant.active_faults().has(FaultKind::NoGraphConsent) {
        let reason =
            "AADSTS65001: The user or administrator has not consented to use the application.";
        return failure(StatusCode::BAD_REQUEST, reason);
    }
    let may_chat = !tenant.active_faults().has(FaultKind::NoChatConsent);
    Json(json!({ "token": crate::token::issue(user, may_chat) })).into_response()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Property {
    value: Option<String>,
}

async fn property(State(tenant): Tenancy, Path(key): Path<String>) -> Response {
    run(move || {
        let found = tenant.sql(|db| properties::get(db, &key))?;
        Ok(Property { value: found.map(|property| property.value) })
    })
    .await
}

async fn set_property(
    State(tenant): Tenancy,
    Path(key): Path<String>,
    Json(body): Json<Property>,
) -> Response {
    run(move || tenant.set_property(&key, body.value.as_deref())).await
}

async fn remove_property(State(tenant): Tenancy, Path(key): Path<String>) -> Response {
    run(move || tenant.set_property(&key, None)).await
}

async fn faults(State(tenant): Tenancy) -> Json<Vec<Fault>> {
    Json(tenant.active_faults().list())
}

async fn add_fault(tenant: Tenancy, Json(fault): Json<Fault>) -> Json<Vec<Fault>> {
    tenant.add_fault(fault);
    faults(tenant).await
}

async fn replace_faults(tenant: Tenancy, Json(wanted): Json<Vec<Fault>>) -> Json<Vec<Fault>> {
    *tenant.active_faults() = wanted.into_iter().collect();
    faults(tenant).await
}

async fn clear_faults(tenant: Tenancy) -> Json<Vec<Fault>> {
    replace_faults(tenant, Json(Vec::new())).await
}

async fn requests(State(tenant): Tenancy) -> Response {
    Json(tenant.requests()).into_response()
}

async fn clear_requests(tenant: Tenancy) -> Response {
    tenant.clear_requests();
    requests(tenant).await
}

#[derive(Deserialize)]
struct Query {
    sql: String,
}

async fn query(State(tenant): Tenancy, Json(Query { sql }): Json<Query>) -> Response {
    run(move || tenant.sql(|db| select(db, &sql))).await
}

fn select(db: &Connection, sql: &str) -> Result<Vec<Map<String, Value>>> {
    // Only a query can be a subquery, so nothing sent here can write or attach a file.
    let mut statement =
        db.prepare(&format!("SELECT * FROM ({}\n)", sql.trim().trim_end_matches(';')))?;
    let names: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let rows = statement.query_map([], |row| {
        let cell =
            |(index, name): (usize, &String)| Ok((name.clone(), to_json(row.get_ref(index)?)));
        names.iter().enumerate().map(cell).collect()
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn to_json(cell: ValueRef) -> Value {
    match cell {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewList {
    title: String,
    #[serde(default)]
    columns: Vec<String>,
}

async fn create_list(State(tenant): Tenancy, Json(list): Json<NewList>) -> Response {
    run(move || {
        tenant
            .create_list(&list.title, &list.columns.iter().map(String::as_str).collect::<Vec<_>>())
    })
    .await
}

async fn plant(
    State(tenant): Tenancy,
    Path(list): Path<String>,
    Json(rows): Json<Vec<Value>>,
) -> Response {
    run(move || tenant.plant(&list, &rows)).await
}

async fn amend(
    State(tenant): Tenancy,
    Path((list, id)): Path<(String, i64)>,
    Json(changes): Json<Value>,
) -> Response {
    run(move || tenant.amend(&list, id, &changes)).await
}

async fn remove(State(tenant): Tenancy, Path((list, id)): Path<(String, i64)>) -> Response {
    run(move || tenant.remove(&list, id)).await
}

async fn system_update(
    State(tenant): Tenancy,
    Path((list, id)): Path<(String, i64)>,
    Json(changes): Json<Value>,
) -> Response {
    run(move || tenant.system_update(&list, id, &changes)).await
}

async fn recycle(State(tenant): Tenancy, Path((list, id)): Path<(String, i64)>) -> Response {
    run(move || tenant.recycle(&list, id)).await
}

async fn restore(State(tenant): Tenancy, Path((list, id)): Path<(String, i64)>) -> Response {
    run(move || tenant.restore(&list, id)).await
}
