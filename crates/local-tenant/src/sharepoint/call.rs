//! The request that every handler is given.

use super::format::Format;
use crate::FaultKind;
use crate::exchange::Request;
use crate::store::people::Person;
use crate::store::sites::Site;
use crate::strike::Strike;
use rusqlite::Connection;

/// A request from someone who may use the site.
pub struct Call<'a> {
    pub db: &'a Connection,
    pub request: &'a Request,
    pub format: Format,
    pub site: Site<'a>,
    pub person: Person,
    /// The caller's number on this site.
    pub user: i64,
    pub strike: &'a Strike,
}

/// The site's path, and what follows `_api`.
pub fn split_path(request: &Request) -> Option<(&str, &str)> {
    request.path.split_once("/_api/")
}

impl Call<'_> {
    pub fn endpoint(&self) -> &str {
        split_path(self.request).map_or("", |(_, endpoint)| endpoint)
    }

    pub fn site_url(&self) -> String {
        format!("{}{}", self.request.origin, self.site.path)
    }

    /// Whether this standing condition holds, or this failure strikes.
    pub fn is_under(&self, kind: FaultKind) -> bool {
        self.strike.conditions.contains(&kind) || self.strike.failure_kind() == Some(kind)
    }
}
