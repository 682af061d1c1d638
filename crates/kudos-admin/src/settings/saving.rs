//! Saving an edit, and the words for why it wasn't saved.

use copilot_host::{fill, intl};
use kudos_core::editing::{
    LONGEST_DESCRIPTION, LONGEST_LABEL, MOST_CURRENT_VALUES, Objection, Revision,
};
use kudos_core::store::StoreError;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::settings as text;

use crate::console::Console;
use crate::problem::{Fallible, Problem};

pub async fn save(console: Console, revision: Revision, writer: Writer) -> Fallible {
    let mut catalogue = console.catalogue.get_untracked();
    let before = catalogue.clone();
    let outcome = catalogue.save(&console.site(), &revision, &writer).await;
    if catalogue != before {
        console.catalogue.set(catalogue);
    }
    outcome.map_err(|error| match error {
        StoreError::Conflict => text::CHANGED_MEANWHILE.into(),
        error => error.into(),
    })
}

impl From<Objection> for Problem {
    fn from(objection: Objection) -> Self {
        let (phrase, limit) = match objection {
            Objection::Blank => return text::BLANK.into(),
            Objection::Taken => return text::TAKEN.into(),
            Objection::ChangedMeanwhile => return text::CHANGED_MEANWHILE.into(),
            Objection::LongLabel => (text::LONG_LABEL, LONGEST_LABEL),
            Objection::LongDescription => (text::LONG_DESCRIPTION, LONGEST_DESCRIPTION),
            Objection::TooManyCurrent => (text::TOO_MANY_CURRENT, MOST_CURRENT_VALUES),
            Objection::TooMany(limit) => (text::TOO_MANY, limit),
        };
        Self(fill(phrase, &[("limit", &intl::number(limit))]))
    }
}
