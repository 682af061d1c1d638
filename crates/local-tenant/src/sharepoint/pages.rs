//! What SharePoint serves under `_layouts`: people's photos and the throttle page.

use axum::http::StatusCode;
use rusqlite::Connection;

use super::refusals;
use crate::exchange::{Outcome, Reply, Request};
use crate::store::people::{PERSON_CLAIM, Person};
use crate::store::sites::StoredSite;
use crate::{FaultKind, photo};

pub const PHOTO_PAGE: &str = "/_layouts/15/userphoto.aspx";
pub const THROTTLE_PAGE: &str = "/_layouts/15/Throttle.htm";
const REFUSING: &str = "status=406";

/// Anyone may ask: an `<img>` sends the browser's cookie, but not the header that stands in for it.
pub fn user_photo(db: &Connection, request: &Request, site: &str) -> Outcome<Reply> {
    StoredSite::at(db, site)?.ok_or_else(refusals::no_site)?;
    let side = match request.parameter("size").unwrap_or_default() {
        "L" | "l" => 300,
        "M" | "m" => 72,
        _ => 48,
    };
    let name = request.parameter("accountname").unwrap_or_default();
    let address = name.strip_prefix(PERSON_CLAIM).unwrap_or(name);
    match Person::listed(db, "has_photo AND (upn = ?1 OR mail = ?1)", [address], 1)?.pop() {
        Some(person) => photo::of(&person, side),
        None => photo::placeholder(side),
    }
}

/// Sends a browser to the throttle page, if that is the fault.
pub fn throttle_redirect(fault: FaultKind) -> Option<Reply> {
    let location = match fault {
        FaultKind::ThrottlePage => THROTTLE_PAGE.to_owned(),
        FaultKind::ThrottlePage406 => format!("{THROTTLE_PAGE}?{REFUSING}"),
        _ => return None,
    };
    Some(Reply::empty(StatusCode::FOUND).with("location", location))
}

pub fn throttle_page(query: Option<&str>) -> Reply {
    let status = if query == Some(REFUSING) { StatusCode::NOT_ACCEPTABLE } else { StatusCode::OK };
    let page = "<!DOCTYPE html><html lang=\"en\"><title>Busy</title><p>The page is temporarily unavailable.</p></html>";
    Reply::new(status, "text/html; charset=utf-8", page)
}
