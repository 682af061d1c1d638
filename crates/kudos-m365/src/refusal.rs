//! A reply, and what SharePoint and Graph mean when they say no. Codes decide, since the words are localised.

use kudos_core::store::{Failure, StoreError};
use serde_json::Value;

/// `SPDuplicateValuesFoundException`. It comes as a 500.
const DUPLICATE_VALUE: &str = "-2130575169";
/// `SPQueryThrottledException`, also a 500.
const OVER_THRESHOLD: &str = "-2147024860";
/// An invalid digest and one that has timed out. Both come as a 403.
const STALE_DIGEST: [&str; 2] = ["-2130575251", "-2130575252"];

/// A browser session gets no 429. It is sent to a page, which answers 200 or 406.
pub fn is_throttled(status: u16, url: &str) -> bool {
    let path = url.split('?').next().unwrap_or_default();
    matches!(status, 429 | 503) || path.to_ascii_lowercase().ends_with("/throttle.htm")
}

/// Reads an error in any of SharePoint's three shapes, or in Graph's.
pub fn refusal(status: u16, body: &Value) -> StoreError {
    let error = body.get("error").unwrap_or(&body["odata.error"]);
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let code = text(&error["code"]);
    match status {
        _ if code.starts_with(DUPLICATE_VALUE) => StoreError::Duplicate,
        _ if code.starts_with(OVER_THRESHOLD) => StoreError::OverThreshold,
        _ if STALE_DIGEST.iter().any(|stale| code.starts_with(stale)) => StoreError::SignedOut,
        401 => StoreError::SignedOut,
        403 => StoreError::NoAccess,
        404 => StoreError::NotFound,
        412 => StoreError::Conflict,
        200..300 => StoreError::Garbled,
        _ => {
            let reason = text(error["message"].get("value").unwrap_or(&error["message"]));
            StoreError::Failed(Failure { status, code, reason })
        }
    }
}

/// What SharePoint says of a column that a list lacks, among other things.
pub fn is_bad_request(error: &StoreError) -> bool {
    matches!(error, StoreError::Failed(Failure { status: 400, .. }))
}
