//! Why a caller is turned away. The text goes to the caller and the log, so it holds no token.

use axum::http::StatusCode;
use axum::http::header::WWW_AUTHENTICATE;
use axum::response::{IntoResponse, Response};
use jsonwebtoken::errors::{Error, ErrorKind};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("The request has no bearer token.")]
    NoToken,
    #[error("The token {0}.")]
    Token(&'static str),
    #[error("The token's signing key is not one of the issuer's.")]
    UnknownKey,
    #[error("The token is not for this activity's serviceUrl.")]
    ServiceUrl,
    #[error("The channel {0:?} is not among the server's --channels.")]
    Channel(String),
    #[error("The token's key is not endorsed for the channel {0:?}. See --unendorsed-channels.")]
    Endorsement(String),
    #[error("The caller is not from this server's tenant.")]
    Tenant,
    #[error("The token lacks the scope {0}.")]
    Scope(&'static str),
    #[error("The request does not say which user is asking.")]
    NoUser,
    #[error("You are not in the group that may search this list. Ask its owner for access.")]
    NotMember,
    #[error("Only this organisation's own members may search this list. Ask its owner for access.")]
    Outsider,
    #[error("Your access could not be checked. Try again in a minute.")]
    MembershipUnknown,
    #[error("The issuer's signing keys have not loaded. Try again in a minute.")]
    NoKeys,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Token(match error.kind() {
            ErrorKind::InvalidSignature => "has a wrong signature",
            ErrorKind::InvalidAlgorithm => "is not signed with RS256",
            ErrorKind::InvalidIssuer => "is from another issuer",
            ErrorKind::InvalidAudience => "is for another audience",
            ErrorKind::ExpiredSignature => "has expired",
            ErrorKind::ImmatureSignature => "is not valid yet",
            ErrorKind::MissingRequiredClaim(_) => "lacks an issuer, an audience or an expiry",
            _ => "is malformed",
        })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let reason = self.to_string();
        tracing::warn!("Refused a request: {reason}");
        match self {
            Self::NoToken | Self::Token(_) | Self::UnknownKey | Self::ServiceUrl => {
                (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], reason).into_response()
            }
            Self::MembershipUnknown | Self::NoKeys => {
                (StatusCode::SERVICE_UNAVAILABLE, reason).into_response()
            }
            _ => (StatusCode::FORBIDDEN, reason).into_response(),
        }
    }
}
