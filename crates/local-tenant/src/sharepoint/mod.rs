//! SharePoint's REST API: who is calling, on which site, and what the path leads to.

mod access;
mod actions;
mod batch;
mod digest;
mod fields;
mod format;
mod inheritance;
mod items;
mod lists;
pub mod pages;
mod path;
mod people;
mod refusals;
mod resources;
mod roles;
mod sites;
mod storage;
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
use crate::store::rights::Rights;
use crate::store::sites::{Site, StoredSite};
use crate::strike::Strike;

/// No limit is documented; the shortest address reported to fail is a little longer than this.
const URL_LIMIT: usize = 1500;

type Properties = Map<String, Value>;

/// A request from someone who may use the site.
struct Call<'a> {
    db: &'a Connection,
    request: &'a Request,
    format: Format,
    site: Site<'a>,
    person: Person,
    /// The caller's number on this site.
    user: i64,
    strike: &'a Strike,
}

pub fn answer(db: &Connection, request: &Request, strike: &Strike) -> Reply {
    let failure = strike.failure_kind();
    if let Some(redirect) = failure.and_then(pages::throttle_redirect) {
        return redirect;
    }
    if let Some(site) = request.path.strip_suffix(pages::PHOTO_PAGE) {
        let photo = match failure.and_then(refusals::of_fault) {
            Some(refusal) => Err(refusal),
            None => pages::user_photo(db, request, site),
        };
        return photo.unwrap_or_else(|refusal| Reply::empty(refusal.status));
    }
    respond(request, |format| {
        let person =
            Person::signed_in(db, request.bearer())?.ok_or_else(refusals::not_signed_in)?;
        if let Some(refusal) = failure.and_then(refusals::of_fault) {
            return Err(refusal);
        }
        let (path, _) = split_path(request).ok_or_else(refusals::no_site)?;
        let stored = StoredSite::at(db, path)?.ok_or_else(refusals::no_site)?;
        let call =
            Call { db, request, format, site: stored.site(), person, user: 0, strike }.admit()?;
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

/// The site's path, and what follows `_api`.
fn split_path(request: &Request) -> Option<(&str, &str)> {
    request.path.split_once("/_api/")
}

impl Call<'_> {
    /// Only someone who may use the site gets a number on it.
    fn admit(self) -> Outcome<Self> {
        self.require_on_site(Rights::USE_REST)?;
        Ok(Self { user: self.site.ensure_person(self.db, &self.person)?.id, ..self })
    }

    fn run(&self) -> Outcome<Reply> {
        atomically(self.db, || actions::perform(self, &path::parse(self.endpoint(), self.request)?))
    }

    fn endpoint(&self) -> &str {
        split_path(self.request).map_or("", |(_, endpoint)| endpoint)
    }

    fn site_url(&self) -> String {
        format!("{}{}", self.request.origin, self.site.path)
    }

    /// Whether this standing condition holds, or this failure strikes.
    fn is_under(&self, kind: FaultKind) -> bool {
        self.strike.conditions.contains(&kind) || self.strike.failure_kind() == Some(kind)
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
