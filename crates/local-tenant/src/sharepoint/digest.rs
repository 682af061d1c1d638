//! Form digests. Each is good for one user on one site for half an hour, even across a restart.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use serde_json::json;

use super::call::Call;
use super::refusals;
use crate::FaultKind;
use crate::exchange::{Outcome, Reply};

const LIFETIME_SECONDS: i64 = 1800;

pub fn issue(call: &Call) -> Reply {
    let information = json!({
        "FormDigestTimeoutSeconds": LIFETIME_SECONDS,
        "FormDigestValue": digest(call, Timestamp::now().as_second()),
        "LibraryVersion": "16.0.0.0",
        "SiteFullUrl": call.site_url(),
        "WebFullUrl": call.site_url(),
    });
    call.value("GetContextWebInformation", information)
}

pub fn check(call: &Call) -> Outcome<()> {
    let sent = call.request.header("x-requestdigest").unwrap_or_default();
    let issued = sent.split_once(',').and_then(|(_, second)| second.parse().ok());
    let issued =
        issued.filter(|issued| sent == digest(call, *issued)).ok_or_else(refusals::bad_digest)?;
    if call.is_under(FaultKind::ExpiredDigest)
        || issued < Timestamp::now().as_second() - LIFETIME_SECONDS
    {
        return Err(refusals::expired_digest());
    }
    Ok(())
}

/// It catches a client's mistakes, and is no secret: anyone may sign in as anyone here.
fn digest(call: &Call, issued: i64) -> String {
    let mut hasher = DefaultHasher::new();
    (&call.person.upn, call.site.path, issued).hash(&mut hasher);
    format!("0x{:016X},{issued}", hasher.finish())
}
