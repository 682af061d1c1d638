//! The signed-in user's profile, which SharePoint copies from Entra and gives without consent.

use kudos_core::addressing::Profile;
use kudos_core::login::sign_in_name;
use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use crate::rows::text;
use crate::site::Site;

/// Without the selection, a director's profile would list their whole organisation.
const PATH: &str =
    "SP.UserProfiles.PeopleManager/GetMyProperties?$select=DirectReports,UserProfileProperties";

/// The whole tenant shares a quota of these, so keep the answer.
pub async fn read(site: &Site) -> StoreResult<Profile> {
    let answer = site.get(PATH).await?;
    let properties = answer["UserProfileProperties"].as_array().ok_or(StoreError::Garbled)?;
    let property = |key: &str| {
        let found = properties.iter().find(|property| property["Key"] == key);
        found.map(|property| text(&property["Value"])).unwrap_or_default()
    };
    Ok(Profile {
        department: property("Department"),
        manager: sign_in_name(&property("Manager")).to_owned(),
        reports: reports_in(&answer),
    })
}

/// The sign-in names of the user's direct reports, at a small part of a profile's bytes.
pub async fn direct_reports(site: &Site) -> StoreResult<Vec<String>> {
    let path = "SP.UserProfiles.PeopleManager/GetMyProperties?$select=DirectReports";
    Ok(reports_in(&site.get(path).await?))
}

fn reports_in(profile: &Value) -> Vec<String> {
    let mut reports = Vec::new();
    for login in profile["DirectReports"].as_array().into_iter().flatten().filter_map(Value::as_str)
    {
        reports.push(sign_in_name(login).to_owned());
    }
    reports
}
