//! Moving one person's thanks on one card: which write comes next, given what the site holds.
//!
//! 1. Add a response with no kind, which nobody sees, and stamp it with the author and the date.
//! 2. Once those have been read back, show it, on trial.
//! 3. Look for the old rows. If they are gone, the thanks were taken back meanwhile, so discard it.
//! 4. Otherwise settle it, and recycle the old rows.
//!
//! Showing, settling and discarding are conditional on the row's ETag, so two owners can't disagree.

use std::collections::HashSet;

use kudos_core::calendar::Timestamp;
use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_schema::responses::{CARD_KEY, KIND, LIST, SEND_KEY, TITLE};
use kudos_schema::{Column, THANKS};
use serde_json::{Value, json};

use super::old_thanks::OldThanks;
use super::patience::MOST_TRIES;
use super::responses::{MOVED, ON_TRIAL, Phase, Response, Responses};
use crate::admin::form;
use crate::batch::Part;

/// The lists' paths under `_api/`, by their ids.
pub struct Paths {
    pub kudos: String,
    pub responses: String,
    /// From the server's root, such as `/sites/kudos/Lists/KudosWallResponses`.
    pub responses_folder: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Add,
    /// Sets the author and the date, where adding the row didn't.
    Stamp,
    Show,
    Settle,
    RecycleOld,
    Discard(RowId),
}

/// Why thanks stay in their old rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The form refuses a value, as it does the name of somebody who has left.
    BadValue,
    /// SharePoint takes the author or the date, and doesn't keep it.
    NotKept,
    Refused(StoreError),
}

pub struct Transfer {
    pub old: OldThanks,
    pub hindrance: Option<Hindrance>,
    /// Keys that SharePoint has called taken.
    refused_keys: Vec<String>,
    stamps: u32,
    refusals: u32,
}

impl Transfer {
    pub fn new(old: OldThanks) -> Self {
        Self { old, hindrance: None, refused_keys: Vec::new(), stamps: 0, refusals: 0 }
    }

    /// The row that these thanks have among the responses. An unfinished one comes first.
    pub fn row<'a>(&self, responses: &'a Responses) -> Option<&'a Response> {
        let OldThanks { card, by, .. } = &self.old;
        responses.with_key(&self.key(responses)).or_else(|| responses.thanks(card, *by))
    }

    /// `None` when nothing is left to do. `present` must have been read after `responses`.
    pub fn next(
        &mut self,
        responses: &Responses,
        present: &HashSet<RowId>,
        paths: &Paths,
    ) -> Option<(Step, Vec<Part>)> {
        self.old.rows.retain(|id| present.contains(id));
        let Some(row) = self.row(responses) else {
            return self.is_wanted().then(|| (Step::Add, vec![self.add(responses, paths)]));
        };
        let is_stamped = row.author == Some(self.old.by) && row.created == Some(self.old.created);
        if row.phase == Phase::HalfMade && !is_stamped && self.stamps >= 2 {
            self.hindrance.get_or_insert(Hindrance::NotKept);
        }
        let path = format!("{}/items({})", paths.responses, row.id);
        let (step, part) = match row.phase {
            // An owner has edited its kind during the run, so it can't stand for the old rows.
            Phase::Other => return None,
            Phase::Thanks => {
                let recycle =
                    |id| Part::post(format!("{}/items({id})/recycle", paths.kudos), &json!({}));
                let parts = self.old.rows.iter().map(recycle).collect();
                return self.is_wanted().then_some((Step::RecycleOld, parts));
            }
            _ if !self.is_wanted() => (Step::Discard(row.id), Part::delete(path, &row.etag)),
            Phase::HalfMade if is_stamped => {
                (Step::Show, Part::merge(path, &row.etag, &self.shown()))
            }
            Phase::HalfMade => (Step::Stamp, self.stamp(row, &path)),
            Phase::OnTrial => {
                (Step::Settle, Part::merge(path, &row.etag, &json!({ TITLE.name: null })))
            }
        };
        Some((step, vec![part]))
    }

    /// Takes in how `step` ended. Fails where an unfinished row can't be got rid of.
    pub fn note(
        &mut self,
        step: Step,
        outcome: StoreResult<Value>,
        responses: &Responses,
    ) -> StoreResult<()> {
        let error = match outcome.as_ref().map(form::refusal) {
            Ok(None) => {
                self.stamps += u32::from(step == Step::Stamp);
                self.refusals = 0;
                return Ok(());
            }
            Ok(Some([field, _])) if field == SEND_KEY.name => StoreError::Duplicate,
            Ok(Some(_)) => {
                self.hindrance = Some(Hindrance::BadValue);
                return Ok(());
            }
            // Somebody else has changed or removed the row, and the next look shows how.
            Err(StoreError::Conflict | StoreError::NotFound) if step != Step::Add => return Ok(()),
            Err(error) => error.clone(),
        };
        if error == StoreError::Duplicate {
            self.refused_keys.push(self.key(responses));
        }
        self.refusals += 1;
        if self.refusals == MOST_TRIES {
            if matches!(step, Step::Discard(_)) {
                return Err(error);
            }
            (self.hindrance, self.refusals) = (Some(Hindrance::Refused(error)), 0);
        }
        Ok(())
    }

    fn is_wanted(&self) -> bool {
        !self.old.rows.is_empty() && self.hindrance.is_none()
    }

    /// The same for every owner, so that a second copy is refused. Staff can take any key, so it is
    /// the first of a series that holds nobody else's response.
    fn key(&self, responses: &Responses) -> String {
        let OldThanks { card, by, .. } = &self.old;
        let is_ours = |row: &Response| match row.phase {
            Phase::HalfMade => true,
            Phase::OnTrial | Phase::Thanks => {
                row.author == Some(*by) && row.card.as_ref() == Some(card)
            }
            Phase::Other => false,
        };
        let is_usable = |key: &String| {
            responses.with_key(key).map_or_else(|| !self.refused_keys.contains(key), is_ours)
        };
        (0..u32::MAX)
            .map(|number| format!("{MOVED}{by}.{card}.{number}"))
            .find(is_usable)
            .unwrap_or_default()
    }

    fn add(&self, responses: &Responses, paths: &Paths) -> Part {
        let mut values = form::author_and_date(&self.old.login, self.old.created);
        values.extend([
            (CARD_KEY.name, self.old.card.to_string()),
            (SEND_KEY.name, self.key(responses)),
        ]);
        let mut body = form::body(values);
        body["listItemCreateInfo"] = json!({ "FolderPath": { "DecodedUrl": paths.responses_folder }, "UnderlyingObjectType": 0 });
        Part::post(format!("{}/AddValidateUpdateItemUsingPath", paths.responses), &body)
    }

    /// A site may read the date in its own time zone, so a second try allows for the first's error.
    fn stamp(&self, row: &Response, path: &str) -> Part {
        let wanted = self.old.created.0;
        let error = row.created.filter(|_| self.stamps > 0).map_or(0, |stored| stored.0 - wanted);
        let mut values = form::author_and_date(&self.old.login, Timestamp(wanted - error));
        values.extend(unused_columns().map(|name| (name, String::new())));
        Part::post(format!("{path}/ValidateUpdateListItem"), &form::body(values))
    }

    fn shown(&self) -> Value {
        let mut fields = json!({ KIND.name: THANKS, TITLE.name: ON_TRIAL, CARD_KEY.name: self.old.card.to_string() });
        for name in unused_columns() {
            fields[name] = Value::Null;
        }
        fields
    }
}

/// The cells that a moved thanks leaves empty. Anybody may have written a half-made row with our
/// key, and their words must not get another's name.
fn unused_columns() -> impl Iterator<Item = &'static str> {
    let unused = |column: &&Column| ![TITLE, KIND, CARD_KEY, SEND_KEY].contains(column);
    LIST.columns.iter().filter(unused).map(|column| column.name)
}
