//! Reading one item, or a page of them.

use axum::http::StatusCode;
use rusqlite::types::Value as Cell;

use super::projection::Projection;
use super::query::{self, Order};
use super::{etag, readable, threshold, visible};
use crate::exchange::{Outcome, Reply};
use crate::sharepoint::call::Call;
use crate::sharepoint::refusals;
use crate::store::lists::List;

const DEFAULT_PAGE: usize = 100;

pub fn one(call: &Call, list: &List, id: i64) -> Outcome<Reply> {
    visible(call, list, id)?;
    reply_with(call, StatusCode::OK, list, id)
}

pub fn reply_with(call: &Call, status: StatusCode, list: &List, id: i64) -> Outcome<Reply> {
    let Projection { json, joins } = Projection::of(call, list)?;
    let sql = format!(
        "SELECT {json}, item.owshiddenversion FROM {} item{joins} WHERE item.Id = ?",
        list.table()
    );
    let (item, version): (String, i64) = call.db.query_row(&sql, [id], |row| row.try_into())?;
    Ok(call.entity(status, &item).with("etag", etag(version)))
}

/// `$skip` is ignored, as SharePoint ignores it on items.
pub fn page(call: &Call, list: &List) -> Outcome<Reply> {
    let Projection { json, joins } = Projection::of(call, list)?;
    let order = Order::parse(list, call.request.parameter("$orderby").unwrap_or("Id"))?;
    let (filter, top) = (call.filter()?, call.top()?.unwrap_or(DEFAULT_PAGE));

    let mut conditions =
        vec![filter.as_ref().map_or(Ok("TRUE".to_owned()), |filter| query::sql(list, filter))?];
    if let Some(token) = call.request.parameter("$skiptoken") {
        conditions.push(order.after(token).ok_or_else(|| refusals::bad_expression(token))?);
    }
    conditions.push(readable(call, list)?);
    let table = list.table();
    let mut plan = "";
    if let Some(candidates) = threshold::check(call, list, filter.as_ref(), &order, top)? {
        // Left to choose, SQLite may walk the whole list to spare itself a sort.
        conditions.push(format!("item.Id IN (SELECT Id FROM {table} item WHERE {candidates})"));
        plan = " NOT INDEXED";
    }

    let (key, conditions) = (order.key(), conditions.join(" AND "));
    let sql = format!(
        "SELECT {json}, {key}, item.Id FROM {table} item{plan}{joins} WHERE {conditions} ORDER BY {} LIMIT {}",
        order.sql(),
        top + 1
    );
    let mut statement = call.db.prepare(&sql)?;
    let mut rows = statement.query([])?;
    let (mut items, mut token) = (Vec::new(), None);
    while items.len() < top
        && let Some(row) = rows.next()?
    {
        items.push(row.get(0)?);
        if items.len() == top {
            token = Some(order.token(&row.get::<_, Cell>(1)?, row.get(2)?));
        }
    }
    let has_more = rows.next()?.is_some();
    let next_link =
        token.filter(|_| has_more).map(|token| call.request.link(Some(("$skiptoken", &token))));
    Ok(call.collection(&items, next_link))
}
