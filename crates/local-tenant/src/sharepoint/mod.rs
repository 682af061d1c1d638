//! SharePoint's REST API: who is calling, on which site, and what the path leads to.

mod actions;
mod batch;
mod digest;
mod fields;
mod format;
mod items;
mod lists;
mod path;
mod people;
mod refusals;
mod resources;
mod roles;
mod view;

use axum::http::{Method, StatusCode};
use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use self::format::Format;
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal, Reply, Request};
use crate::store::atomically;
use crate::store::people::Person;
use crate::store::rights::{Rights, Scope};
use crate::store::sites::Site;

/// No limit is documented; the shortest address reported to fail is a little longer than this.
const URL_LIMIT: usize = 1500;

type Properties = Map<String, Value>;

/// A request from someone who may use the site.
struct Call<'a> {
    db: &'a Connection,
    request: &'a Request,
    format: Format,
    site: Site,
    person: Person,
    /// The caller's number on this site.
    user: i64,
    fault: Option<FaultKind>,
}

pub fn answer(db: &Connection, request: &Request, fault: Option<FaultKind>) -> Reply {
    respond(request, |format| {
        let call = admit(db, request, format, fault)?;
        let endpoint = call.endpoint().to_lowercase();
        match (&request.method, endpoint.as_str()) {
            (&Method::POST, "contextinfo") => return Ok(digest::issue(&call)),
            (&Method::GET, "contextinfo") => return Err(refusals::wrong_method(request)),
            (&Method::GET, _) => {}
            _ => digest::check(&call)?,
        }
        if endpoint == "$batch" { batch::answer(&call) } else { call.run() }
    })
}

/// The checks that come before a request's content, for a whole request or one part of a batch.
fn respond(request: &Request, work: impl FnOnce(Format) -> Outcome<Reply>) -> Reply {
    if request.origin.len() + request.target.len() > URL_LIMIT {
        let page = "<html><body>The length of the URL for this request exceeds the configured maximum.</body></html>";
        return Reply::new(StatusCode::BAD_REQUEST, "text/html; charset=utf-8", page);
    }
    match Format::negotiate(request) {
        Ok(format) => work(format).unwrap_or_else(|refusal| format.error(&refusal)),
        Err(refusal) => Format::V4 { metadata: false }.error(&refusal),
    }
}

fn admit<'a>(
    db: &'a Connection,
    request: &'a Request,
    format: Format,
    fault: Option<FaultKind>,
) -> Outcome<Call<'a>> {
    let person = Person::signed_in(db, request.bearer())?.ok_or_else(refusals::not_signed_in)?;
    if let Some(refusal) = fault.and_then(refusals::of_fault) {
        return Err(refusal);
    }
    let site =
        split_path(request).and_then(|(site, _)| Site::at(site)).ok_or_else(refusals::no_site)?;
    if !Scope::of_site(site).rights(db, &person)?.include(Rights::USE_REST) {
        return Err(refusals::access_denied());
    }
    let user = site.ensure_person(db, &person)?.id;
    Ok(Call { db, request, format, site, person, user, fault })
}

/// The site's path, and what follows `_api`.
fn split_path(request: &Request) -> Option<(&str, &str)> {
    request.path.split_once("/_api/")
}

impl Call<'_> {
    fn run(&self) -> Outcome<Reply> {
        atomically(self.db, || actions::perform(self, &path::parse(self.endpoint(), self.request)?))
    }

    fn endpoint(&self) -> &str {
        split_path(self.request).map_or("", |(_, endpoint)| endpoint)
    }

    fn site_url(&self) -> String {
        format!("{}{}", self.request.origin, self.site.path)
    }

    fn rights(&self, scope: Scope) -> Outcome<Rights> {
        Ok(scope.rights(self.db, &self.person)?)
    }

    /// Refuses the call unless the caller has `needed` there, and returns all that they have.
    fn require(&self, scope: Scope, needed: Rights) -> Outcome<Rights> {
        Some(self.rights(scope)?)
            .filter(|rights| rights.include(needed))
            .ok_or_else(refusals::access_denied)
    }

    fn require_on_site(&self, needed: Rights) -> Outcome<Rights> {
        self.require(Scope::of_site(self.site), needed)
    }
}

/// `current` with the properties that a client sent written over it.
fn overlay<T: Serialize + DeserializeOwned>(
    current: &T,
    changes: Properties,
    type_name: &str,
) -> Outcome<T> {
    let mut merged = serde_json::to_value(current).map_err(crate::Error::from)?;
    for (name, value) in changes {
        let missing =
            || Refusal::not_implemented(format!("writing the property '{name}' of {type_name}"));
        *merged.get_mut(&name).ok_or_else(missing)? = value;
    }
    serde_json::from_value(merged).map_err(refusals::bad_request)
}
