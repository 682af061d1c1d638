//! SharePoint's REST API: who is calling, on which site, and what the path leads to.

mod access;
mod actions;
mod batch;
mod bodies;
mod call;
mod change_token;
mod changes;
mod digest;
mod dispatch;
mod fields;
mod format;
mod inheritance;
mod items;
mod list_etag;
mod lists;
pub mod pages;
mod path;
mod people;
mod profiles;
mod properties;
mod refusals;
mod resources;
mod roles;
mod search;
mod sites;
mod storage;
mod view;

use axum::http::Method;
use rusqlite::Connection;

use self::call::{Call, split_path};
use self::dispatch::respond;
use crate::exchange::{Reply, Request};
use crate::store::people::Person;
use crate::store::sites::StoredSite;
use crate::strike::Strike;

pub fn answer(
    db: &Connection,
    request: &Request,
    strike: &Strike,
    strike_part: &dyn Fn(&Request) -> Strike,
) -> Reply {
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
            (&Method::GET, "search/query") => return search::query(&call),
            (&Method::GET, _) => {}
            _ => digest::check(&call)?,
        }
        if endpoint == "$batch" { batch::answer(&call, strike_part) } else { call.run() }
    })
}
