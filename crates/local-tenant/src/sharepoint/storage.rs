//! Tenant properties, which SharePoint calls storage entities.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::refusals;
use crate::FaultKind;
use crate::exchange::Outcome;
use crate::store::properties::{self, Property};
use crate::store::rights::Rights;
use crate::store::sites::CATALOG_SITE;

pub fn get(call: &Call, key: &str) -> Outcome<Value> {
    let describe = |Property { value, description, comments }| {
        let origin = if value.starts_with('/') { call.request.origin.as_str() } else { "" };
        json!({ "Comment": comments, "Description": description, "Value": format!("{origin}{value}") })
    };
    Ok(properties::get(call.db, key)?.map(describe).into())
}

#[derive(Deserialize)]
struct Entity {
    key: String,
    #[serde(flatten)]
    property: Property,
}

pub fn set(call: &Call) -> Outcome<()> {
    permit(call)?;
    let Entity { key, property } = serde_json::from_value(call.parameters()?.into())
        .map_err(|error| refusals::bad_request(format!("SetStorageEntity: {error}.")))?;
    store(call, &key, Some(property))
}

pub fn remove(call: &Call, key: &str) -> Outcome<()> {
    permit(call)?;
    store(call, key, None)
}

fn permit(call: &Call) -> Outcome<()> {
    if !call.is_under(FaultKind::CustomScript) {
        return Err(refusals::access_denied());
    }
    call.require_on_site(Rights::MANAGE_PERMISSIONS).map(drop)
}

/// Any site accepts the write, but only the app catalog's is ever read.
fn store(call: &Call, key: &str, property: Option<Property>) -> Outcome<()> {
    if call.site == CATALOG_SITE {
        properties::set(call.db, key, property)?;
    }
    Ok(())
}
