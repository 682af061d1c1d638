//! An object's properties, as JSON.

use super::refusals;
use crate::exchange::{Outcome, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub type Properties = Map<String, Value>;

/// `current` with the properties that a client sent written over it.
pub fn overlay<T: Serialize + DeserializeOwned>(
    current: &T,
    changes: Properties,
    type_name: &str,
) -> Outcome<T> {
    let mut merged = serde_json::to_value(current).map_err(crate::Error::from)?;
    for (name, value) in changes {
        let missing =
            || Refusal::not_implemented(format!("writing the property '{name}' of {type_name}"));
        *merged.get_mut(&name).ok_or_else(missing)? = value;
    }
    serde_json::from_value(merged).map_err(refusals::bad_request)
}
