//! Carries out one request, whether it came alone or in a batch.

use super::call::Call;
use super::format::Format;
use super::{actions, path};
use crate::exchange::{Outcome, Reply, Request};
use crate::store::atomically;
use crate::store::rights::Rights;
use axum::http::StatusCode;

/// No limit is documented; the shortest address reported to fail is a little longer than this.
const URL_LIMIT: usize = 1500;

/// The checks that come before a request's content, for a whole request or one part of a batch.
pub fn respond(request: &Request, work: impl FnOnce(Format) -> Outcome<Reply>) -> Reply {
    if request.origin.len() + request.target.len() > URL_LIMIT {
        let page = "<html><body>The length of the URL for this request exceeds the configured maximum.</body></html>";
        return Reply::new(StatusCode::BAD_REQUEST, "text/html; charset=utf-8", page);
    }
    match Format::negotiate(request) {
        Ok(format) => work(format).unwrap_or_else(|refusal| format.error(&refusal)),
        Err(refusal) => Format::V4 { metadata: false }.error(&refusal),
    }
}

impl Call<'_> {
    /// Only someone who may use the site gets a number on it.
    pub fn admit(self) -> Outcome<Self> {
        self.require_on_site(Rights::USE_REST)?;
        Ok(Self { user: self.site.ensure_person(self.db, &self.person)?.id, ..self })
    }

    pub fn run(&self) -> Outcome<Reply> {
        atomically(self.db, || actions::perform(self, &path::parse(self.endpoint(), self.request)?))
    }
}
