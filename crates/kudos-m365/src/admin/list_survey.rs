//! One list as a site has it.

use std::ops::ControlFlow;

use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use kudos_schema::{Column, List};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::SetupError;
use super::blueprint::MARK;
use super::rights::{self, Grant};
use crate::rows::{row_id, text};
use crate::site::{Site, page};

/// SharePoint works `HasUniqueRoleAssignments` out for each row, so its pages are kept short.
const ROWS_PER_PAGE: usize = 2000;

pub(super) struct ListSurvey {
    pub plan: &'static List,
    /// The format that it is held to. The columns of later ones are not missed.
    pub format: u64,
    /// Null for a missing list.
    pub properties: Value,
    pub fields: Vec<Value>,
    /// Empty while it inherits.
    pub grants: Vec<Grant>,
    /// The title and size of each other list that set-up once made for the same purpose.
    pub twins: Vec<(String, u64)>,
    /// Rows with rights of their own. Empty until [`Self::look_at_rows`].
    pub rows: Vec<(RowId, Vec<Grant>)>,
}

/// Every list of the site, with what tells ours from the others.
pub(super) async fn site_lists(site: &Site) -> StoreResult<Vec<Value>> {
    site.collection(
        "web/lists?$select=Id,Title,Description,ItemCount,RootFolder/Name&$expand=RootFolder",
    )
    .await
}

impl ListSurvey {
    /// Picks among `site_lists` as the cards do: by title, then by address.
    pub async fn take(
        site: &Site,
        site_lists: &[Value],
        plan: &'static List,
        format: u64,
    ) -> Result<Self, SetupError> {
        let mut survey = Self {
            plan,
            format,
            properties: Value::Null,
            fields: Vec::new(),
            grants: Vec::new(),
            twins: Vec::new(),
            rows: Vec::new(),
        };
        let mut candidates: Vec<_> =
            site_lists.iter().filter_map(|list| Some((Kinship::of(list, plan)?, list))).collect();
        candidates.sort_by_key(|(kinship, _)| *kinship);
        for (_, list) in &candidates {
            let is_marked = list["Description"] == MARK;
            if !survey.exists() {
                let fields = fields(site, &path_of(list)).await?;
                let is_telltale = |field: &Value| field["InternalName"] == plan.telltale.name;
                // The form that renames a list invites a new description too.
                if is_marked || fields.iter().any(is_telltale) {
                    survey.read(site, &path_of(list), fields).await?;
                }
            } else if is_marked && let Some(rows @ 1..) = list["ItemCount"].as_u64() {
                survey.twins.push((text(&list["Title"]), rows));
            }
        }
        match candidates.first() {
            Some((Kinship::Title, _)) if !survey.exists() => {
                Err(SetupError::ForeignList(plan.name))
            }
            _ => Ok(survey),
        }
    }

    /// Finds the rows that have rights of their own. No filter can, so this reads every row.
    pub async fn look_at_rows(&mut self, site: &Site) -> StoreResult<()> {
        if !self.exists() || self.item_count() == 0 {
            return Ok(());
        }
        let (path, mut ids) = (self.path(), Vec::new());
        let mut take = |rows: Vec<Value>| {
            let apart = rows.iter().filter(|row| row["HasUniqueRoleAssignments"] == true);
            ids.extend(apart.filter_map(row_id));
            ControlFlow::Continue(())
        };
        let query = format!("$select=Id,HasUniqueRoleAssignments&$top={ROWS_PER_PAGE}");
        site.each_page(page(site.get(&format!("{path}/items?{query}")).await?)?, &mut take).await?;
        for id in ids {
            self.rows.push((id, visible_grants(site, &format!("{path}/items({id})")).await?));
        }
        Ok(())
    }

    pub fn exists(&self) -> bool {
        !self.properties.is_null()
    }

    pub fn field(&self, column: &Column) -> Option<&Value> {
        self.fields.iter().find(|field| field["InternalName"] == column.name)
    }

    /// Whether it is there, and of the right type.
    pub fn has_column(&self, column: &Column) -> bool {
        self.field(column).is_some_and(|field| field["TypeAsString"] == column.kind.type_name())
    }

    /// Set-up adds the columns only once the rights are in order, so nothing has used such a list.
    pub fn is_new(&self) -> bool {
        self.item_count() == 0 && self.field(&self.plan.telltale).is_none()
    }

    /// Whether a column that we didn't create has this one's name.
    pub fn has_foreign_column(&self, column: &Column) -> bool {
        let is_namesake =
            |field: &&Value| text(&field["InternalName"]).eq_ignore_ascii_case(column.name);
        self.fields.iter().filter(is_namesake).any(|field| field["Description"] != MARK)
    }

    /// By its id, which nothing changes.
    pub fn path(&self) -> String {
        path_of(&self.properties)
    }

    /// Where its rows are, from the server's root.
    pub fn folder(&self, site: &Site) -> String {
        let site_path = percent_decode_str(site.path()).decode_utf8_lossy();
        format!("{site_path}/Lists/{}", text(&self.properties["RootFolder"]["Name"]))
    }

    pub fn item_count(&self) -> u64 {
        self.properties["ItemCount"].as_u64().unwrap_or_default()
    }

    pub fn has_own_rights(&self) -> bool {
        self.properties["HasUniqueRoleAssignments"] == true
    }

    /// Whether it has neither the title nor the address at which the cards look.
    pub fn is_astray(&self) -> bool {
        Kinship::of(&self.properties, self.plan) == Some(Kinship::NumberedAddress)
    }

    async fn read(&mut self, site: &Site, path: &str, fields: Vec<Value>) -> StoreResult<()> {
        const QUERY: &str = "$select=Id,Title,ItemCount,NoCrawl,ReadSecurity,WriteSecurity,\
            EnableVersioning,HasUniqueRoleAssignments,RootFolder/Name&$expand=RootFolder";
        self.fields = fields;
        self.properties = site.get(&format!("{path}?{QUERY}")).await?;
        if self.has_own_rights() {
            self.grants = visible_grants(site, path).await?;
        }
        Ok(())
    }
}

/// What a list shares with one of ours, closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    Title,
    Address,
    /// SharePoint adds a number to an address that is taken.
    NumberedAddress,
}

impl Kinship {
    fn of(list: &Value, plan: &List) -> Option<Self> {
        if text(&list["Title"]).eq_ignore_ascii_case(plan.name) {
            return Some(Self::Title);
        }
        let folder = text(&list["RootFolder"]["Name"]);
        let stem = folder.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let kinship = if stem == folder { Self::Address } else { Self::NumberedAddress };
        stem.eq_ignore_ascii_case(plan.name).then_some(kinship)
    }
}

fn path_of(list: &Value) -> String {
    format!("web/lists(guid'{}')", text(&list["Id"]))
}

async fn visible_grants(site: &Site, path: &str) -> StoreResult<Vec<Grant>> {
    let mut grants = rights::grants(site, path).await?;
    grants.retain(|grant| !grant.level.is_hidden);
    Ok(grants)
}

async fn fields(site: &Site, list_path: &str) -> StoreResult<Vec<Value>> {
    const PROPERTIES: &str =
        "InternalName,Description,TypeAsString,Required,Indexed,EnforceUniqueValues,RichText";
    site.collection(&format!("{list_path}/fields?$select={PROPERTIES}")).await
}
