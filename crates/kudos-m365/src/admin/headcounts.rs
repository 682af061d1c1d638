//! The directory's departments, as SharePoint's people search counts them.

use kudos_core::editing::MOST_TEAMS;
use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use crate::site::{Headers, Site};

/// The result source "Local People Results", whose id is the same in every tenant.
const PEOPLE: &str = "b09a7990-05ea-4af9-81ef-edfab16c4e31";
/// Search answers 500 under OData 4.
const ODATA_3: Headers<'static> =
    &[("OData-Version", "3.0"), ("Accept", "application/json;odata=nometadata")];

/// The largest [`MOST_TEAMS`], each with its number of profiles. Those include leavers, rooms and guests.
pub async fn read(site: &Site) -> StoreResult<Vec<(String, u32)>> {
    let query = format!(
        "search/query?querytext='*'&sourceid='{PEOPLE}'&rowlimit=1&trimduplicates=false\
         &refiners='Department(filter%3D{MOST_TEAMS}/0/*)'"
    );
    let answer = site.call(&query, ODATA_3, None).await?;
    let result = answer.get("PrimaryQueryResult").ok_or(StoreError::Garbled)?;
    // Where nobody has a department, there are no refiners at all.
    let entries = result["RefinementResults"]["Refiners"][0]["Entries"].as_array();
    let department = |entry: &Value| {
        let count = entry["RefinementCount"].as_str()?.parse().ok()?;
        Some((entry["RefinementName"].as_str()?.to_owned(), count))
    };
    entries.into_iter().flatten().map(department).collect::<Option<_>>().ok_or(StoreError::Garbled)
}
