//! Reads and writes bodies in the format that the caller asked for.

use super::call::Call;
use super::format::Format;
use super::properties::Properties;
use super::refusals;
use crate::exchange::{Outcome, Reply};
use axum::http::StatusCode;
use serde_json::{Value, json};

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

    pub fn strip_types(&self, object: &mut Properties) -> Outcome<()> {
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

    pub fn sends_verbose(&self) -> bool {
        self.content_type().contains("odata=verbose")
    }

    pub fn content_type(&self) -> String {
        self.request.header("content-type").unwrap_or_default().to_lowercase()
    }
}
