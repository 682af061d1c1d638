//! Sites, lists and their items, with delta queries. Only an application may read them.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::call::Call;
use super::replies::{bad_request, error, ok};
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply};
use crate::odata;
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;
use crate::store::sites::{Site, StoredSite};
use crate::store::{Named, all, guid, literal};

const DEFAULT_PAGE: usize = 200;
const PAGE_LIMIT: usize = 5000;

/// `path` follows `sites/`, and starts with a site's id or with `host:/path:`.
pub fn route(call: &Call, path: &str) -> Outcome<Reply> {
    if call.user.is_some() {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            "accessDenied",
            "The token has no scope for sites.",
        ));
    }
    if call.request.method != "GET" || call.option("filter").or(call.option("orderby")).is_some() {
        return Err(Refusal::not_implemented(format!(
            "{} {}",
            call.request.method,
            call.request.readable_url()
        )));
    }
    let sites = StoredSite::all(call.db)?;
    let (site, rest) = find_site(&sites, path).ok_or_else(not_found)?;
    let site_url = format!("{}{}", call.request.origin, site.path);
    let segments: Vec<_> = rest.split('/').filter(|segment| !segment.is_empty()).collect();
    let (key, rest) = match &segments[..] {
        [] => {
            return Ok(ok(
                &json!({ "id": site_id(site), "displayName": site.title, "webUrl": site_url }),
            ));
        }
        ["lists", key, rest @ ..] => (*key, rest),
        _ => return Err(Refusal::unknown_endpoint(call.request)),
    };
    let list = List::all(call.db, site)?
        .into_iter()
        .find(|list| list.is_titled(key) || list.guid() == key);
    let list = list.filter(|_| call.fault != Some(FaultKind::NoLists)).ok_or_else(not_found)?;
    let items = Items {
        call,
        url: format!("{site_url}/Lists/{}", list.url_name.replace(' ', "%20")),
        list: &list,
    };
    match rest {
        [] => Ok(ok(
            &json!({ "id": list.guid(), "name": list.url_name, "displayName": list.settings.title, "webUrl": items.url }),
        )),
        ["columns"] => {
            Ok(ok(&json!({ "value": list.fields.iter().map(column).collect::<Value>() })))
        }
        ["items"] => items.page(),
        ["items", "delta" | "delta()"] => items.delta(),
        ["items", id] => {
            Ok(ok(&items.get(id.parse().map_err(|_| not_found())?)?.ok_or_else(not_found)?))
        }
        _ => Err(Refusal::unknown_endpoint(call.request)),
    }
}

/// A column's type is the name of an object within it.
fn column(field: &Field) -> Value {
    let facet = match field.kind {
        Kind::Text | Kind::Note => "text",
        Kind::Counter | Kind::Number => "number",
        Kind::DateTime => "dateTime",
        Kind::Boolean => "boolean",
        Kind::User => "personOrGroup",
    };
    json!({
        "name": field.name,
        "displayName": field.settings.title,
        "readOnly": field.read_only,
        "hidden": field.settings.hidden,
        facet: {},
    })
}

fn find_site<'a>(sites: &'a [StoredSite], path: &'a str) -> Option<(Site<'a>, &'a str)> {
    let mut sites = sites.iter().map(StoredSite::site);
    if let Some((_host, address)) = path.split_once(":/") {
        let (wanted, rest) = address.split_once(':').unwrap_or((address, ""));
        let wanted = format!("/{wanted}");
        let is_wanted = |site: &Site| site.path.eq_ignore_ascii_case(wanted.trim_end_matches('/'));
        return Some((sites.find(is_wanted)?, rest));
    }
    let (id, rest) = path.split_once('/').unwrap_or((path, ""));
    Some((sites.find(|site| site_id(*site) == id || (id == "root" && site.path.is_empty()))?, rest))
}

fn site_id(site: Site) -> String {
    format!("localhost,{},{}", guid(Named::Site, site.number), guid(Named::Web, site.number))
}

fn not_found() -> Refusal {
    Refusal::new(
        StatusCode::NOT_FOUND,
        "itemNotFound",
        "The requested site, list or item was not found.",
    )
}

struct Items<'a> {
    call: &'a Call<'a>,
    list: &'a List,
    url: String,
}

/// Where a delta query stands.
struct Position {
    epoch: i64,
    /// The last change that the client has been told of.
    change: i64,
    /// During the first pass over the list, the last item sent.
    item: Option<i64>,
}

impl Position {
    fn parse(token: &str) -> Option<Self> {
        match token.split('_').map(str::parse).collect::<Result<Vec<i64>, _>>().ok()?[..] {
            [epoch, change] => Some(Self { epoch, change, item: None }),
            [epoch, change, item] => Some(Self { epoch, change, item: Some(item) }),
            _ => None,
        }
    }

    fn token(&self) -> String {
        format!(
            "{}_{}{}",
            self.epoch,
            self.change,
            self.item.map(|item| format!("_{item}")).unwrap_or_default()
        )
    }
}

impl Items<'_> {
    fn page(&self) -> Outcome<Reply> {
        let (items, last) = self.after(self.call.skip_token()?.into())?;
        let mut page = json!({ "value": items });
        if let Some(last) = last {
            page["@odata.nextLink"] =
                self.call.request.link(Some(("$skiptoken", &last.to_string()))).into();
        }
        Ok(ok(&page))
    }

    fn delta(&self) -> Outcome<Reply> {
        let (db, request, epoch) = (self.call.db, self.call.request, self.list.delta_epoch);
        let latest =
            db.query_row("SELECT ifnull(max(sequence), 0) FROM item_changes", [], |row| {
                row.get(0)
            })?;
        let mut position = match self.call.option("token") {
            None => Position { epoch, change: latest, item: Some(0) },
            Some("latest") => Position { epoch, change: latest, item: None },
            Some(token) => Position::parse(token)
                .ok_or_else(|| bad_request("The delta token is not valid."))?,
        };
        if position.epoch != epoch || position.change > latest {
            let gone = Refusal::new(
                StatusCode::GONE,
                "resyncRequired",
                "The delta token has expired. Start again.",
            );
            return Ok(error(&gone).with("location", request.link(None)));
        }
        let (items, has_more) = if let Some(item) = position.item {
            let (items, last) = self.after(item)?;
            position.item = last;
            (items, last.is_some())
        } else {
            self.changes(&mut position)?
        };
        let link = if has_more { "@odata.nextLink" } else { "@odata.deltaLink" };
        Ok(ok(&json!({ "value": items, link: request.link(Some(("token", &position.token()))) })))
    }

    /// A page of the items changed since `position`, which it advances, and whether more follow.
    fn changes(&self, position: &mut Position) -> Outcome<(Vec<Value>, bool)> {
        let top = self.call.top(DEFAULT_PAGE, PAGE_LIMIT)?;
        let sql = format!(
            "SELECT sequence, item FROM item_changes WHERE list = ? AND sequence > ? ORDER BY sequence LIMIT {}",
            top + 1
        );
        let changes: Vec<(i64, i64)> =
            all(self.call.db, &sql, [self.list.id, position.change], |row| row.try_into())?;
        let mut items = Vec::new();
        for &(change, id) in changes.iter().take(top) {
            position.change = change;
            items.push(self.get(id)?.unwrap_or_else(
                || json!({ "id": id.to_string(), "deleted": { "state": "deleted" } }),
            ));
        }
        Ok((items, changes.len() > top))
    }

    /// A page of items by id and, if more follow, the last id on it.
    fn after(&self, id: i64) -> Outcome<(Vec<Value>, Option<i64>)> {
        let top = self.call.top(DEFAULT_PAGE, PAGE_LIMIT)?;
        let mut rows = self.select(&format!("Id > {id} ORDER BY Id LIMIT {}", top + 1))?;
        let last = (rows.len() > top).then(|| rows[top - 1].0);
        rows.truncate(top);
        Ok((rows.into_iter().map(|(_, item)| item).collect(), last))
    }

    fn get(&self, id: i64) -> Outcome<Option<Value>> {
        Ok(self.select(&format!("Id = {id}"))?.pop().map(|(_, item)| item))
    }

    fn select(&self, condition: &str) -> Outcome<Vec<(i64, Value)>> {
        let (url, fields) = (literal(&self.url), self.fields()?);
        // Patching an empty object drops the nulls, as Graph leaves empty columns out.
        let sql = format!(
            "SELECT Id, json_patch('{{}}', json_object('id', Id || '', 'eTag', '\"' || owshiddenversion || '\"',
                'createdDateTime', Created, 'lastModifiedDateTime', Modified,
                'webUrl', {url} || '/' || Id || '_.000', 'fields', {fields}))
            FROM {} item WHERE {condition}",
            self.list.table()
        );
        let rows: Vec<(i64, String)> = all(self.call.db, &sql, [], |row| row.try_into())?;
        rows.into_iter()
            .map(|(id, item)| Ok((id, item.parse().map_err(crate::Error::from)?)))
            .collect()
    }

    /// The SQL for the hidden column that names an item's permissions: the list's, or its own.
    fn scope_id(&self) -> String {
        let list = self.list.id;
        let own = format!(
            "SELECT own.item FROM item_scopes own WHERE own.list = {list} AND own.item = item.Id"
        );
        format!("printf('{{%08X-0000-4000-8000-%012X}}', {list}, ifnull(({own}), 0))")
    }

    /// The SQL for an item's `fields`. Graph skips a selected column that does not exist.
    fn fields(&self) -> Outcome<String> {
        let selected = match self.call.option("expand") {
            None => return Ok("NULL".to_owned()),
            Some("fields") => None,
            Some(expand) => {
                let names = expand.strip_prefix("fields(").and_then(|inside| {
                    inside.trim_start_matches('$').strip_prefix("select=")?.strip_suffix(')')
                });
                Some(odata::names(Some(
                    names.ok_or_else(|| bad_request(format!("Parsing '{expand}' failed.")))?,
                )))
            }
        };
        let member = |field: &Field| match field.kind {
            Kind::Counter => ("id".to_owned(), "Id || ''".to_owned()),
            Kind::User => (format!("{}LookupId", field.name), format!("{} || ''", field.sql())),
            _ => (field.name.clone(), field.json_sql()),
        };
        let members = self.list.fields.iter().map(member).filter(|(name, _)| {
            selected.as_ref().is_none_or(|names| names.contains(&name.as_str()))
        });
        let asks_for_scope = selected.as_ref().is_some_and(|names| names.contains(&"ScopeId"));
        let scope = asks_for_scope.then(|| ("ScopeId".to_owned(), self.scope_id()));
        Ok(format!(
            "json_object({})",
            members
                .chain(scope)
                .map(|(name, value)| format!("{}, {value}", literal(&name)))
                .collect::<Vec<_>>()
                .join(", ")
        ))
    }
}
