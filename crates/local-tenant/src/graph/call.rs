//! An admitted request to Graph, and its query options.

use super::replies::bad_request;
use crate::FaultKind;
use crate::exchange::{Outcome, Request};
use crate::store::people::Person;
use rusqlite::Connection;

pub struct Call<'a> {
    pub db: &'a Connection,
    pub request: &'a Request,
    /// A user, with `User.Read` and `User.ReadBasic.All`; or else an application that may read all.
    pub user: Option<Person>,
    pub fault: Option<FaultKind>,
}

impl Call<'_> {
    /// A query option, whose `$` Graph lets a client leave out.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.request.parameter(&format!("${name}")).or_else(|| self.request.parameter(name))
    }

    pub fn top(&self, default: usize, limit: usize) -> Outcome<usize> {
        let top = self.option("top").map_or(Some(default), |top| top.parse().ok());
        top.filter(|top| (1..=limit).contains(top))
            .ok_or_else(|| bad_request(format!("$top must be between 1 and {limit}.")))
    }

    /// The number in a `$skiptoken` that an earlier page handed out; 0 on the first page.
    pub fn skip_token(&self) -> Outcome<u32> {
        self.option("skiptoken")
            .map_or(Ok(0), str::parse)
            .map_err(|_| bad_request("The skip token is not valid."))
    }
}
