//! A tool call's arguments. Models put quotes around numbers, and leave them off text.

use rmcp::model::JsonObject;
use serde_json::Value;

use crate::query::PAGE_SIZE;
use crate::{Parameter, Query, QueryTooLong};

#[derive(Debug, thiserror::Error)]
pub enum ArgumentError {
    #[error(
        "There is no argument {0:?}. The arguments are productName, productDescription, revenueType, serviceArea, skip and count."
    )]
    Unknown(String),
    #[error("{0} must be one text. For several values, search once for each.")]
    NotText(&'static str),
    #[error("{0} must be a whole number of 0 or more, such as 25.")]
    NotNumber(&'static str),
    #[error(transparent)]
    TooLong(#[from] QueryTooLong),
}

pub struct Arguments {
    pub query: Query,
    pub skip: usize,
    pub count: usize,
}

impl Arguments {
    pub fn read(arguments: &JsonObject) -> Result<Self, ArgumentError> {
        let (mut texts, mut skip, mut count) = (Vec::new(), None, None);
        for (name, value) in arguments {
            match (name.as_str(), Parameter::named(name)) {
                (_, Some(parameter)) => texts.push((parameter, text(parameter.name(), value)?)),
                ("skip", _) => skip = number("skip", value)?,
                ("count", _) => count = number("count", value)?,
                // A misspelt name must not pass for a search with no filter.
                _ => return Err(ArgumentError::Unknown(name.chars().take(40).collect())),
            }
        }
        Ok(Self {
            query: Query::new(texts.iter().map(|(parameter, text)| (*parameter, text.as_deref())))?,
            skip: skip.unwrap_or(0),
            count: count.unwrap_or(PAGE_SIZE).clamp(1, PAGE_SIZE),
        })
    }
}

fn text(name: &'static str, value: &Value) -> Result<Option<String>, ArgumentError> {
    match value {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.clone())),
        Value::Number(number) => Ok(Some(number.to_string())),
        _ => Err(ArgumentError::NotText(name)),
    }
}

fn number(name: &'static str, value: &Value) -> Result<Option<usize>, ArgumentError> {
    let number = match value {
        Value::Null => return Ok(None),
        Value::String(text) if text.trim().is_empty() => return Ok(None),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    };
    let whole = number.filter(|number| *number >= 0.0 && number.fract() == 0.0);
    whole.map(|whole| Some(whole as usize)).ok_or(ArgumentError::NotNumber(name))
}
