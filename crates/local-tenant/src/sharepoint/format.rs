//! The three JSON dialects: which one a request asks for, and how each wraps an answer.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::refusals;
use crate::exchange::{Outcome, Refusal, Reply, Request};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// OData 3, wrapped in `d`.
    Verbose,
    /// OData 3 "JSON light".
    Light {
        metadata: bool,
    },
    V4 {
        metadata: bool,
    },
}

impl Format {
    pub fn negotiate(request: &Request) -> Outcome<Self> {
        let accept = request.header("accept").unwrap_or("*/*").to_lowercase().replace(' ', "");
        let is_v4 = request.header("odata-version") == Some("4.0");
        let (own, other) =
            if is_v4 { (";odata.metadata=", ";odata=") } else { (";odata=", ";odata.metadata=") };
        if accept.contains(other) {
            return Err(refusals::bad_accept());
        }
        let has_default = is_v4 || request.path.ends_with("$batch");
        if !(accept.contains("application/json") || has_default) {
            return Err(Refusal::not_implemented(
                "Atom XML, which SharePoint sends unless Accept asks for JSON",
            ));
        }
        let level = accept.split_once(own).and_then(|(_, rest)| rest.split([';', ',']).next());
        match (is_v4, level) {
            (true, None | Some("minimal" | "full")) => Ok(Self::V4 { metadata: true }),
            (true, Some("none")) => Ok(Self::V4 { metadata: false }),
            (false, None | Some("minimalmetadata" | "fullmetadata")) => {
                Ok(Self::Light { metadata: true })
            }
            (false, Some("nometadata")) => Ok(Self::Light { metadata: false }),
            (false, Some("verbose")) => Ok(Self::Verbose),
            _ => Err(refusals::bad_accept()),
        }
    }

    /// What the names of annotations start with, outside the verbose dialect.
    pub fn prefix(self) -> &'static str {
        if matches!(self, Self::V4 { .. }) { "@odata." } else { "odata." }
    }

    pub fn has_metadata(self) -> bool {
        !matches!(self, Self::Light { metadata: false } | Self::V4 { metadata: false })
    }

    pub fn type_name(self, name: &str) -> String {
        if matches!(self, Self::V4 { .. }) { format!("#{name}") } else { name.to_owned() }
    }

    /// OData 3 writes a 64-bit integer as a string, and OData 4 as a number.
    pub fn int64(self, number: u32) -> Value {
        if matches!(self, Self::V4 { .. }) { number.into() } else { number.to_string().into() }
    }

    pub fn error(self, refusal: &Refusal) -> Reply {
        let localised = json!({ "code": refusal.code, "message": { "lang": "en-US", "value": refusal.message } });
        let body = match self {
            Self::Verbose => json!({ "error": localised }),
            Self::Light { .. } => json!({ "odata.error": localised }),
            Self::V4 { .. } => {
                json!({ "error": { "code": refusal.code, "message": refusal.message } })
            }
        };
        self.reply(refusal.status, body.to_string())
    }

    pub fn reply(self, status: StatusCode, body: String) -> Reply {
        let dialect = match self {
            Self::Verbose => "odata=verbose",
            Self::Light { metadata: true } => "odata=minimalmetadata",
            Self::Light { metadata: false } => "odata=nometadata",
            Self::V4 { metadata: true } => "odata.metadata=minimal",
            Self::V4 { metadata: false } => "odata.metadata=none",
        };
        Reply::new(status, &format!("application/json;{dialect};charset=utf-8"), body)
    }
}
