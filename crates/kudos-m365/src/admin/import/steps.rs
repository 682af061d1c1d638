//! Writing one row exactly once: which step comes next, given what SharePoint has said.
//!
//! 1. Add a half-made row under its unique key. If the key is taken, see what has it.
//! 2. Fill it through the form, in one write, with its author and its date.
//! 3. Read it back, since a form can ignore those two without a word.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId};
use kudos_core::store::{StoreError, StoreResult};
use kudos_import::Planned;
use kudos_schema::AUTHOR;
use kudos_schema::kudos::RECIPIENT;
use serde_json::Value;

use super::parties::{Parties, Party};
use crate::admin::form;
use crate::admin::upgrade::patience::MOST_TRIES;
use crate::rows;

/// A date that is further out than any time zone has not been kept at all.
const LARGEST_OFFSET: i64 = 15 * 3_600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Written,
    /// Another import has written it meanwhile.
    WasThere,
    /// With SharePoint's words.
    Rejected(String),
    /// SharePoint takes its author or its date, and doesn't keep it.
    NotKept,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Add,
    SeeHolder,
    Fill(RowId),
    ReadBack(RowId),
    /// And then end so, or else begin again.
    Discard(RowId, Option<Fate>),
    Done(Fate),
}

pub struct Row<'a> {
    pub planned: &'a Planned,
    pub card: CardKey,
    pub send_key: String,
    pub created: Timestamp,
    pub step: Step,
    /// By how much SharePoint has misread the date, as where it takes it in the site's zone.
    date_error: i64,
    fills: u32,
    failures: u32,
}

impl<'a> Row<'a> {
    pub fn new(
        planned: &'a Planned,
        (card, send_key): (CardKey, String),
        created: Timestamp,
    ) -> Self {
        Self {
            planned,
            card,
            send_key,
            created,
            step: Step::Add,
            date_error: 0,
            fills: 0,
            failures: 0,
        }
    }

    pub fn date_to_send(&self) -> Timestamp {
        Timestamp(self.created.0 - self.date_error)
    }

    /// Takes in how its write ended. Fails where SharePoint keeps failing.
    pub fn note_outcome(
        &mut self,
        outcome: StoreResult<Value>,
        parties: &mut Parties,
    ) -> StoreResult<()> {
        self.step = match (self.step.clone(), outcome) {
            (Step::Add, Ok(item)) => rows::row_id(&item).map_or(Step::SeeHolder, Step::Fill),
            (Step::Add, Err(StoreError::Duplicate)) => Step::SeeHolder,
            (Step::Discard(_, fate), Ok(_) | Err(StoreError::NotFound)) => {
                fate.map_or(Step::Add, Step::Done)
            }
            (Step::Fill(_), Err(StoreError::NotFound)) => Step::Add,
            (Step::Fill(id), Ok(answer)) => self.after_form(id, &answer, parties),
            (_, Err(error)) if self.failures + 1 >= MOST_TRIES => return Err(error),
            (step, _) => {
                self.failures += 1;
                step
            }
        };
        Ok(())
    }

    fn after_form(&mut self, id: RowId, answer: &Value, parties: &mut Parties) -> Step {
        let Some([field, words]) = form::refusal(answer) else {
            self.fills += 1;
            return Step::ReadBack(id);
        };
        self.failures += 1;
        let people: [&[&str]; 2] = [&[AUTHOR.name, form::EDITOR], &[RECIPIENT.name]];
        match people.iter().position(|columns| columns.contains(&field)) {
            Some(which) if self.failures <= MOST_TRIES => {
                parties.write_as_text(self.planned, which);
                Step::Fill(id)
            }
            _ => Step::Discard(id, Some(Fate::Rejected(words.into()))),
        }
    }

    /// Takes in what the list holds after it was filled.
    pub fn note_stored(&mut self, id: RowId, item: &Value, giver: Party) {
        let has_author = giver.login.is_none() || rows::author(item) == Some(giver.number);
        let error = rows::created(item).map_or(i64::MAX, |created| created.0 - self.created.0);
        self.step = if error == 0 && has_author && !rows::is_half_made(item) {
            Step::Done(Fate::Written)
        } else if self.fills < MOST_TRIES && error.abs() <= LARGEST_OFFSET {
            self.date_error += error;
            Step::Fill(id)
        } else {
            Step::Discard(id, Some(Fate::NotKept))
        };
    }
}
