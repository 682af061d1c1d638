//! SharePoint's errors. A code is a number, a comma and a .NET type.

use std::fmt::Display;

use axum::http::StatusCode;

use crate::exchange::{Refusal, Request};
use crate::{Error, FaultKind};

const ARGUMENT: &str = "-2147024809, System.ArgumentException";
const CLIENT_SERVICE: &str = "-1, Microsoft.SharePoint.Client.ClientServiceException";
const GENERAL: &str = "-2146232832, Microsoft.SharePoint.SPException";
const UNAUTHORIZED: &str = "-2147024891, System.UnauthorizedAccessException";

pub fn of_fault(kind: FaultKind) -> Option<Refusal> {
    match kind {
        FaultKind::Throttle => Some(Refusal::new(
            StatusCode::TOO_MANY_REQUESTS,
            CLIENT_SERVICE,
            "The request has been throttled.",
        )),
        FaultKind::Forbidden => Some(access_denied()),
        FaultKind::ServerError => Some(failed("Cannot complete this action. Please try again.")),
        _ => None,
    }
}

pub fn not_signed_in() -> Refusal {
    let message = "Sign in with `Authorization: Bearer` and a role or a user principal name.";
    Refusal::new(StatusCode::UNAUTHORIZED, UNAUTHORIZED, message)
}

pub fn access_denied() -> Refusal {
    Refusal::new(
        StatusCode::FORBIDDEN,
        UNAUTHORIZED,
        "Attempted to perform an unauthorized operation.",
    )
}

pub fn bad_digest() -> Refusal {
    let message = "The security validation for this page is invalid and might be corrupted.";
    Refusal::new(StatusCode::FORBIDDEN, "-2130575251, Microsoft.SharePoint.SPException", message)
}

pub fn expired_digest() -> Refusal {
    let message = "The security validation for this page has timed out.";
    Refusal::new(StatusCode::FORBIDDEN, "-2130575252, Microsoft.SharePoint.SPException", message)
}

pub fn bad_accept() -> Refusal {
    Refusal::new(
        StatusCode::NOT_ACCEPTABLE,
        CLIENT_SERVICE,
        "The HTTP header ACCEPT is missing or its value is invalid.",
    )
}

pub fn wrong_method(request: &Request) -> Refusal {
    let message =
        format!("The HTTP method '{}' cannot be used to access {}.", request.verb(), request.path);
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, CLIENT_SERVICE, message)
}

pub fn bad_request(message: impl Display) -> Refusal {
    let code = "-1, Microsoft.SharePoint.Client.InvalidClientQueryException";
    Refusal::new(StatusCode::BAD_REQUEST, code, message.to_string())
}

pub fn bad_expression(expression: &str) -> Refusal {
    bad_request(format!("The expression \"{expression}\" is not valid."))
}

pub fn bad_query(message: String) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, "-1, Microsoft.SharePoint.SPException", message)
}

/// SharePoint reports many of a client's mistakes as its own failure.
pub fn failed(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, GENERAL, message)
}

pub fn no_site() -> Refusal {
    no_file()
}

pub fn no_file() -> Refusal {
    Refusal::new(
        StatusCode::NOT_FOUND,
        "-2147024894, System.IO.FileNotFoundException",
        "File Not Found.",
    )
}

pub fn no_list(title: &str, site_url: &str) -> Refusal {
    let message = format!("List '{title}' does not exist at site with URL '{site_url}'.");
    Refusal::new(StatusCode::NOT_FOUND, "-1, System.ArgumentException", message)
}

pub fn no_item() -> Refusal {
    let message = "Item does not exist. It may have been deleted by another user.";
    Refusal::new(StatusCode::NOT_FOUND, "-2130575338, System.ArgumentException", message)
}

/// How `recycle` reports an item that is not there.
pub fn nothing_to_recycle() -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, ARGUMENT, no_item().message)
}

pub fn no_column(name: &str) -> Refusal {
    let message =
        format!("Column '{name}' does not exist. It may have been deleted by another user.");
    Refusal::new(StatusCode::BAD_REQUEST, ARGUMENT, message)
}

pub fn no_principal(key: impl Display) -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, GENERAL, format!("Can not find the principal {key}."))
}

pub fn no_role() -> Refusal {
    failed("Permission level cannot be found.")
}

pub fn list_exists() -> Refusal {
    let message = "A list with the specified title already exists in this Web site. Please choose another title.";
    Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "-2130575342, Microsoft.SharePoint.SPException",
        message,
    )
}

pub fn invalid_text(column: &str) -> Refusal {
    let message = format!("Invalid text value. The text field '{column}' contains invalid data.");
    Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "-2130575336, Microsoft.SharePoint.SPException",
        message,
    )
}

pub fn stale_etag(sent: &str, current: &str) -> Refusal {
    let message = format!(
        "The request ETag value '{sent}' does not match the object's ETag value '{current}'."
    );
    Refusal::new(StatusCode::PRECONDITION_FAILED, CLIENT_SERVICE, message)
}

pub fn over_threshold() -> Refusal {
    let message =
        "The attempted operation is prohibited because it exceeds the list view threshold.";
    Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "-2147024860, Microsoft.SharePoint.SPQueryThrottledException",
        message,
    )
}

pub fn bad_change_token() -> Refusal {
    let code = "-2146233086, System.ArgumentOutOfRangeException";
    Refusal::new(StatusCode::BAD_REQUEST, code, "The changeToken is not valid.")
}

pub fn foreign_change_token() -> Refusal {
    Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "-2130575173, Microsoft.SharePoint.SPException",
        "Cannot use the changeToken from one object against a different object.",
    )
}

pub fn change_token_of_earlier_log() -> Refusal {
    Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "-2130575172, Microsoft.SharePoint.SPException",
        "The changeToken refers to a time before the start of the current change log.",
    )
}

/// Explains a failed write. The only constraints on a list's table are its unique columns.
pub fn of_write(error: Error) -> Refusal {
    match &error {
        Error::Database(cause)
            if cause.sqlite_error_code() == Some(rusqlite::ErrorCode::ConstraintViolation) =>
        {
            Refusal::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "-2130575169, Microsoft.SharePoint.SPDuplicateValuesFoundException",
                "The list item could not be added or updated because duplicate values were found in one or more fields.",
            )
        }
        _ => error.into(),
    }
}
