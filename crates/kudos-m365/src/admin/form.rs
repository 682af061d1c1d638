//! Writing through a list's form, the one way to give a row another author and date.

use kudos_core::calendar::Timestamp;
use kudos_schema::{AUTHOR, CREATED};
use serde_json::{Value, json};

pub const EDITOR: &str = "Editor";

/// A column's name, and its value as somebody would type it.
pub type FormValue = (&'static str, String);

pub fn body(values: Vec<FormValue>) -> Value {
    let values =
        values.iter().map(|(name, value)| json!({ "FieldName": name, "FieldValue": value }));
    json!({ "formValues": values.collect::<Vec<_>>(), "bNewDocumentUpdate": true, "datesInUTC": true })
}

pub fn person(login: &str) -> String {
    json!([{ "Key": login }]).to_string()
}

pub fn author_and_date(login: &str, date: Timestamp) -> Vec<FormValue> {
    // The one spelling that a site takes whatever its language.
    let date = date.iso().replace('T', " ").replace('Z', "");
    vec![(AUTHOR.name, person(login)), (EDITOR, person(login)), (CREATED.name, date)]
}

/// A form answers 200 to a bad value, and marks its field. Gives the field, and SharePoint's words.
pub fn refusal(answer: &Value) -> Option<[&str; 2]> {
    let field = answer["value"].as_array()?.iter().find(|field| field["HasException"] == true)?;
    Some(["FieldName", "ErrorMessage"].map(|part| field[part].as_str().unwrap_or_default()))
}
