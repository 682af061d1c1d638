//! Making a site match the blueprint.
//!
//! Every write mends something that a survey found wrong. So the first run, a run after a failure
//! or a lost reply, a repair and a change of staff are all the same run.

use kudos_core::programme::{Boards, Settings, Team};
use kudos_core::store::{StoreError, StoreResult};
use serde_json::{Value, json};

use super::SetupError;
use super::blueprint::{LISTS, ListPlan, MARK, STARTING_DEPARTMENTS};
use super::catalogue::team_fields;
use super::rights::{Principal, SiteRights};
use super::staff::Staff;
use super::survey::{Flaw, ListSurvey, Survey};
use crate::site::Site;
use crate::{lists, settings};

/// The permission level, each list, the departments and settings, and the check.
pub const STEPS: usize = LISTS.len() + 3;

/// What the owner chose. `None` keeps what the site has.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub time_zone: Option<String>,
    pub staff: Option<Staff>,
}

/// Calls `stepped` after each of the [`STEPS`], and gives a new survey of the result.
pub async fn set_up(
    site: &Site,
    choices: &Choices,
    stepped: &dyn Fn(),
) -> Result<Survey, SetupError> {
    let mut survey = Survey::take(site).await?;
    let staff = match &choices.staff {
        Some(staff) => staff.principal(site).await?,
        None => survey.staff().ok_or(SetupError::StaffUnknown)?.clone(),
    };
    let wanted = wanted_settings(&survey, choices.time_zone.as_deref(), &staff.name)?;

    survey.rights.mend_contributor(site).await?;
    stepped();
    for list in &survey.lists {
        build(site, list, &survey.rights, &staff).await?;
        stepped();
    }
    if !survey.has_history() {
        add_starting_departments(site).await?;
    }
    match &survey.settings {
        Some(row) if row.settings().as_ref() == Ok(&wanted) => {}
        Some(row) => {
            if row.settings().is_err() {
                row.keep_copy(site).await?;
            }
            row.replace(site, &wanted).await?;
        }
        None => {
            let row = json!({ "Title": settings::ROW_TITLE, "Settings": settings::write(&wanted) });
            site.add_item(lists::SETTINGS, &row).await?;
        }
    }
    stepped();
    let result = Survey::take(site).await?;
    stepped();
    Ok(result)
}

async fn build(
    site: &Site,
    list: &ListSurvey,
    rights: &SiteRights,
    staff: &Principal,
) -> Result<(), SetupError> {
    let plan = list.plan;
    if !list.exists() {
        mend(site, plan, &Flaw::Missing).await?;
    }
    // At once, since until then the site's members can write to the list.
    if !list.has_own_rights() {
        mend(site, plan, &Flaw::Inherits).await?;
    }
    for flaw in ListSurvey::take(site, plan).await?.flaws(rights, Some(staff)) {
        mend(site, plan, &flaw).await?;
    }
    Ok(())
}

async fn mend(site: &Site, plan: &ListPlan, flaw: &Flaw) -> StoreResult<()> {
    const GENERIC_LIST: u32 = 100;
    /// `AddFieldInternalNameHint` and `AddFieldToDefaultView`.
    const FIELD_OPTIONS: u32 = 8 | 16;
    let list = lists::path(plan.name);
    let call = async |function: &str, body: Value| {
        site.post(&format!("{list}/{function}"), &body).await.map(drop)
    };
    match flaw {
        Flaw::Missing => {
            let new = json!({
                "BaseTemplate": GENERIC_LIST,
                "Title": plan.name,
                "Description": MARK,
                "EnableAttachments": false,
            });
            site.post("web/lists", &new).await.map(drop)
        }
        Flaw::Inherits => {
            call("breakroleinheritance(copyRoleAssignments=false,clearSubscopes=true)", json!({}))
                .await
        }
        Flaw::Searchable => site.merge(&list, "*", &json!({ "NoCrawl": true })).await,
        Flaw::ItemSecurity => {
            let [read, write] = plan.access.item_security();
            site.merge(&list, "*", &json!({ "ReadSecurity": read, "WriteSecurity": write })).await
        }
        Flaw::ColumnMissing(column) => {
            let field = json!({ "SchemaXml": column.schema_xml(), "Options": FIELD_OPTIONS });
            call("fields/CreateFieldAsXml", json!({ "parameters": field })).await
        }
        Flaw::ColumnOptions(column) => {
            let field = format!("{list}/fields/getbyinternalnameortitle('{}')", column.name);
            site.merge(&field, "*", &column.properties()).await
        }
        // The closing check reports it.
        Flaw::ColumnType(_) => Ok(()),
        Flaw::Lacks(grant) => {
            call(&format!("roleassignments/addroleassignment({})", grant.arguments()), json!({}))
                .await
        }
        Flaw::Excess(grant) => {
            call(&format!("roleassignments/removeroleassignment({})", grant.arguments()), json!({}))
                .await
        }
    }
}

async fn add_starting_departments(site: &Site) -> StoreResult<()> {
    let present = site.all_items(lists::DEPARTMENTS, "$select=TeamKey").await?;
    for team in STARTING_DEPARTMENTS.map(Team::new) {
        if !present.iter().any(|item| item["TeamKey"] == team.key) {
            site.add_item(lists::DEPARTMENTS, &team_fields(&team)).await?;
        }
    }
    Ok(())
}

fn wanted_settings(
    survey: &Survey,
    time_zone: Option<&str>,
    audience: &str,
) -> StoreResult<Settings> {
    if let Some(kept) = survey.settings() {
        let time_zone = time_zone.unwrap_or(&kept.time_zone).to_owned();
        return Ok(Settings { time_zone, audience: audience.into(), ..kept });
    }
    let starting = Settings::starting(time_zone.ok_or(StoreError::DamagedSettings)?, audience);
    if !survey.has_history() {
        return Ok(starting);
    }
    // The owners may have turned the boards off, so a repair must not turn them on.
    let cautious = Settings { boards: Boards::Off, ..starting };
    Ok(salvage(survey.settings.as_ref().map_or("", |row| &row.stored), cautious))
}

/// `settings`, with the boards and each value of `damaged` that can still be read.
fn salvage(damaged: &str, mut settings: Settings) -> Settings {
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap_or_default();
    let (damaged, sound) = (parse(damaged), parse(&settings::write(&settings)));
    let read_with = |part: &str, content: Value| {
        let mut trial = sound.clone();
        trial[part] = content;
        settings::read(&trial.to_string()).ok()
    };
    if let Some(read) = read_with("boards", damaged["boards"].clone()) {
        settings.boards = read.boards;
    }
    let values = damaged["values"].as_array().into_iter().flatten();
    let values: Vec<_> =
        values.filter_map(|value| read_with("values", json!([value]))?.values.pop()).collect();
    if values.iter().any(|value| !value.retired) {
        settings.values = values;
    }
    settings
}
