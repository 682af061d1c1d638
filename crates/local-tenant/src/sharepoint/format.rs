//! The three JSON dialects: which one a request asks for, and how each wraps an answer.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::{Call, Properties, refusals};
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

    fn reply(self, status: StatusCode, body: String) -> Reply {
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

/// Answers take JSON as text, because SQLite writes a page of items far faster than a tree is built.
impl Call<'_> {
    pub fn entity(&self, status: StatusCode, object: &str) -> Reply {
        let members = object.strip_prefix('{').unwrap_or(object);
        let context = Value::from(format!("{}/_api/$metadata", self.site_url()));
        let body = match self.format {
            Format::Verbose => format!(r#"{{"d":{object}}}"#),
            Format::Light { metadata: true } => {
                format!(r#"{{"odata.metadata":{context},{members}"#)
            }
            Format::V4 { metadata: true } => format!(r#"{{"@odata.context":{context},{members}"#),
            _ => object.to_owned(),
        };
        self.format.reply(status, body)
    }

    pub fn collection(&self, objects: &[String], next_link: Option<String>) -> Reply {
        let (rows, next) = match self.format {
            Format::Verbose => ("results", "__next".to_owned()),
            format => ("value", format!("{}nextLink", format.prefix())),
        };
        let next =
            next_link.map(|link| format!(r#","{next}":{}"#, Value::from(link))).unwrap_or_default();
        self.entity(StatusCode::OK, &format!(r#"{{"{rows}":[{}]{next}}}"#, objects.join(",")))
    }

    /// The value of the property or function `name`.
    pub fn value(&self, name: &str, value: Value) -> Reply {
        let object = match (self.format, value) {
            (Format::Verbose, value) => json!({ name: value }),
            (format, Value::Null) => json!({ format!("{}null", format.prefix()): true }),
            (_, complex @ Value::Object(_)) => complex,
            (_, value) => json!({ "value": value }),
        };
        self.entity(StatusCode::OK, &object.to_string())
    }

    /// A function's parameters, from the body.
    pub fn parameters(&self) -> Outcome<Properties> {
        let content_type = self.content_type();
        if !content_type.starts_with("application/json")
            || (content_type.contains("odata=") && matches!(self.format, Format::V4 { .. }))
        {
            return Err(refusals::bad_request(format!(
                "The content type '{content_type}' is not supported."
            )));
        }
        let mut body: Properties = serde_json::from_str(&self.request.body)
            .map_err(|error| refusals::bad_request(format!("Invalid JSON: {error}.")))?;
        self.strip_types(&mut body)?;
        Ok(body)
    }

    /// An entity's properties, from the body. The verbose dialect must name its type.
    pub fn properties(&self, type_name: &str) -> Outcome<Properties> {
        let properties = self.parameters()?;
        let body: Value = self.request.body.parse().map_err(refusals::bad_request)?;
        // `SP.FieldText` will do where an `SP.Field` is wanted.
        let is_named =
            body["__metadata"]["type"].as_str().is_some_and(|sent| sent.starts_with(type_name));
        if self.sends_verbose() && !is_named {
            return Err(refusals::bad_request(format!(
                "An entry without the type name '{type_name}' was found."
            )));
        }
        Ok(properties)
    }

    /// Whether the body says that it is of exactly this type, in any dialect's way.
    pub fn names_type(&self, type_name: &str) -> bool {
        let body: Value = self.request.body.parse().unwrap_or_default();
        [&body["@odata.type"], &body["odata.type"], &body["__metadata"]["type"]]
            .into_iter()
            .filter_map(Value::as_str)
            .any(|sent| sent.trim_start_matches('#') == type_name)
    }

    fn strip_types(&self, object: &mut Properties) -> Outcome<()> {
        if object.remove("__metadata").is_some() && !self.sends_verbose() {
            return Err(refusals::bad_request(
                "The property '__metadata' does not exist on this type.",
            ));
        }
        object.retain(|name, _| name != "@odata.type" && name != "odata.type");
        object
            .values_mut()
            .filter_map(Value::as_object_mut)
            .try_for_each(|inner| self.strip_types(inner))
    }

    fn sends_verbose(&self) -> bool {
        self.content_type().contains("odata=verbose")
    }

    fn content_type(&self) -> String {
        self.request.header("content-type").unwrap_or_default().to_lowercase()
    }
}
