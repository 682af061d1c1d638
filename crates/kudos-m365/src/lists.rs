//! The names of our lists. `docs/data.md` describes their columns and rights.

pub const KUDOS: &str = "KudosWall";
pub const DEPARTMENTS: &str = "KudosWallDepartments";
pub const SETTINGS: &str = "KudosWallSettings";
pub const PREFERENCES: &str = "KudosWallPreferences";
pub const REPORTS: &str = "KudosWallReports";

/// The tenant property that holds the data site's address.
pub const SITE_PROPERTY: &str = "KudosWallSiteUrl";

/// The path of a list under `_api/`.
pub fn path(list: &str) -> String {
    format!("web/lists/getbytitle('{list}')")
}
