//! How a list can differ from its plan, and what mends each difference.

use kudos_core::keys::RowId;
use kudos_core::store::StoreResult;
use kudos_schema::{Access, Column};
use serde_json::{Value, json};

use super::blueprint;
use super::list_survey::ListSurvey;
use super::rights::{CONTRIBUTOR, Grant, Level, Principal, SiteRights};
use crate::lists;
use crate::rows::text;
use crate::site::Site;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    /// The cards can't find it under this title.
    Astray(String),
    /// Another list of ours, by title, holds this many rows that the wall doesn't read.
    Twin(String, u64),
    Inherits,
    Searchable,
    NoVersions,
    ItemSecurity,
    ColumnMissing(&'static Column),
    ColumnOptions(&'static Column),
    ColumnType(&'static Column),
    /// Reads are as exact without it, and slower.
    NoIndex(&'static Column),
    Lacks(Grant),
    Excess(Grant),
    /// A row that staff can read has rights of its own.
    RowApart(RowId),
    /// Somebody has hidden a row from the staff.
    RowHidden(RowId),
}

impl Flaw {
    /// The others could be mended only by losing data, or by showing what somebody has hidden.
    pub fn can_be_mended(&self) -> bool {
        !matches!(self, Self::Twin(..) | Self::ColumnType(_) | Self::RowHidden(_))
    }
}

impl ListSurvey {
    /// In a safe order for mending: the owners get in before anybody is put out, and the staff only
    /// once the list is ready for them.
    pub fn flaws(&self, rights: &SiteRights, staff: Option<&Principal>) -> Vec<Flaw> {
        if !self.exists() {
            return vec![Flaw::Missing];
        }
        let for_owners: Vec<_> =
            rights.owners.iter().map(|owner| Grant::new(owner, &rights.full_control)).collect();
        let for_staff =
            staff.zip(self.staff_level(rights)).map(|(staff, level)| Grant::new(staff, level));
        let lacking = |wanted: &[Grant]| -> Vec<Flaw> {
            let absent = wanted
                .iter()
                .filter(|grant| self.has_own_rights() && !grant.is_among(&self.grants));
            absent.cloned().map(Flaw::Lacks).collect()
        };
        let is_due =
            |held: &Grant| held.is_among(&for_owners) || held.is_among(for_staff.as_slice());
        // A row that the list's present readers can see loses nothing by following the list again.
        let readers: Vec<_> =
            self.grants.iter().filter(|grant| !grant.is_among(&for_owners)).collect();
        let row_flaw = |(row, held): &(RowId, Vec<Grant>)| {
            let shows_to =
                |id| held.iter().any(|grant| grant.to.id == id && grant.level.shows_rows());
            let is_shown = staff.is_some_and(|staff| shows_to(staff.id))
                || (!readers.is_empty() && readers.iter().all(|reader| shows_to(reader.to.id)));
            if is_shown { Flaw::RowApart(*row) } else { Flaw::RowHidden(*row) }
        };
        let security = ["ReadSecurity", "WriteSecurity"].map(|name| self.properties[name].as_u64());
        let mut flaws = Vec::from_iter((!self.has_own_rights()).then_some(Flaw::Inherits));
        flaws.extend(lacking(&for_owners));
        flaws.extend(self.grants.iter().filter(|held| !is_due(held)).cloned().map(Flaw::Excess));
        flaws.extend(self.rows.iter().map(row_flaw));
        flaws.extend(self.is_astray().then(|| Flaw::Astray(text(&self.properties["Title"]))));
        flaws.extend(self.twins.iter().map(|(title, rows)| Flaw::Twin(title.clone(), *rows)));
        flaws.extend((self.properties["NoCrawl"] != true).then_some(Flaw::Searchable));
        flaws.extend(self.lacks_versions().then_some(Flaw::NoVersions));
        flaws.extend(
            (security != self.plan.access.item_security().map(|scope| Some(scope.into())))
                .then_some(Flaw::ItemSecurity),
        );
        let columns = self.plan.columns.iter().filter(|column| column.since <= self.format);
        flaws.extend(columns.clone().filter_map(|column| self.column_flaw(column)));
        flaws.extend(lacking(for_staff.as_slice()));
        flaws.extend(columns.filter_map(|column| self.index_flaw(column)));
        flaws
    }

    /// Damaged settings are recovered from their earlier versions, which format 1 didn't keep.
    pub fn lacks_versions(&self) -> bool {
        self.plan.name == lists::SETTINGS
            && self.format > 1
            && self.properties["EnableVersioning"] != true
    }

    pub fn staff_level<'a>(&self, rights: &'a SiteRights) -> Option<&'a Level> {
        match self.plan.access {
            Access::Read => Some(rights.reader()),
            Access::WriteOwn | Access::OwnOnly => rights.level(&CONTRIBUTOR),
        }
    }

    pub async fn mend(&self, site: &Site, flaw: &Flaw) -> StoreResult<()> {
        let list = self.path();
        let call = async |function: &str, body: Value| {
            site.post(&format!("{list}/{function}"), &body).await.map(drop)
        };
        let field_path = |name: &str| format!("{list}/fields/getbyinternalnameortitle('{name}')");
        let set = async |properties: Value| site.merge(&list, "*", &properties).await;
        match flaw {
            Flaw::Missing => {
                site.post("web/lists", &blueprint::new_list(self.plan)).await.map(drop)
            }
            Flaw::Astray(_) => set(json!({ "Title": self.plan.name })).await,
            // Without a copy only the caller keeps access, so a stop here shuts the other owners out.
            // With one the site's members can go on writing, which is worse in a list that is in use.
            // Clearing the rows' own rights would show a row that somebody has hidden.
            Flaw::Inherits => {
                let arguments =
                    format!("copyRoleAssignments={},clearSubscopes=false", self.is_new());
                call(&format!("breakroleinheritance({arguments})"), json!({})).await
            }
            Flaw::Searchable => set(json!({ "NoCrawl": true })).await,
            Flaw::NoVersions => set(json!({ "EnableVersioning": true })).await,
            Flaw::ItemSecurity => {
                let [read, write] = self.plan.access.item_security();
                set(json!({ "ReadSecurity": read, "WriteSecurity": write })).await
            }
            Flaw::ColumnMissing(column) => {
                let create = format!("{list}/fields/CreateFieldAsXml");
                let made = site.post(&create, &blueprint::new_field(column)).await?;
                match made["InternalName"].as_str().filter(|name| *name != column.name) {
                    // Another owner has just made it too, so SharePoint gave this one another name.
                    Some(twin) => {
                        let headers = [("X-HTTP-Method", "DELETE"), ("If-Match", "*")];
                        site.call(&field_path(twin), &headers, Some("")).await.map(drop)
                    }
                    None => Ok(()),
                }
            }
            Flaw::ColumnOptions(column) => {
                site.merge(&field_path(column.name), "*", &blueprint::field_switches(column)).await
            }
            Flaw::NoIndex(column) => {
                site.merge(&field_path(column.name), "*", &json!({ "Indexed": true })).await
            }
            Flaw::Lacks(grant) => grant.add(site, &list).await,
            Flaw::Excess(grant) => grant.remove(site, &list).await,
            Flaw::RowApart(row) => {
                call(&format!("items({row})/resetroleinheritance"), json!({})).await
            }

            // The closing check reports these.
            Flaw::Twin(..) | Flaw::ColumnType(_) | Flaw::RowHidden(_) => Ok(()),
        }
    }

    pub fn index_flaw(&self, column: &'static Column) -> Option<Flaw> {
        let is_due = blueprint::has_optional_index(column) && self.has_column(column);
        (is_due && self.field(column)?["Indexed"] != true).then_some(Flaw::NoIndex(column))
    }

    pub fn column_flaw(&self, column: &'static Column) -> Option<Flaw> {
        match self.field(column) {
            None => Some(Flaw::ColumnMissing(column)),
            Some(field) if field["TypeAsString"] != column.kind.type_name() => {
                Some(Flaw::ColumnType(column))
            }
            Some(field) => {
                (!blueprint::has_switches(field, column)).then_some(Flaw::ColumnOptions(column))
            }
        }
    }
}
