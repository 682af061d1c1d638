//! Saving an edit, and the words for why it wasn't saved.

use copilot_host::{fill, intl};
use kudos_core::editing::{
    LONGEST_DESCRIPTION, LONGEST_LABEL, MOST_CURRENT_VALUES, Objection, Revision,
};
use kudos_core::programme::EntryKeys;
use kudos_core::store::{StoreError, StoreResult};
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::usage::{delete_unused, note_retired};
use kudos_m365::site::Site;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{Task, effect};

use crate::console::Console;
use crate::problem::{Fallible, Problem};

pub async fn save(console: Console, revision: Revision, writer: Writer) -> Fallible {
    change(console, async |site, catalogue| catalogue.save(site, &revision, &writer).await).await
}

/// Gives those of the `wanted` that were unused, and so are gone.
pub async fn delete(console: Console, wanted: &EntryKeys, writer: Writer) -> Fallible<EntryKeys> {
    change(console, async |site, catalogue| delete_unused(site, catalogue, wanted, &writer).await)
        .await
}

async fn change<T>(
    console: Console,
    work: impl AsyncFnOnce(&Site, &mut Catalogue) -> StoreResult<T>,
) -> Fallible<T> {
    let mut catalogue = console.catalogue.get_untracked();
    let before = catalogue.clone();
    let outcome = work(&console.site(), &mut catalogue).await;
    if catalogue != before {
        console.catalogue.set(catalogue);
    }
    outcome.map_err(|error| match error {
        StoreError::Conflict => text::CHANGED_MEANWHILE.into(),
        error => error.into(),
    })
}

/// Keeps it noted which retired entries were never used, so that they leave the filters. Where
/// that fails they only stay there until the next visit.
pub fn watch_retired(console: Console) {
    let retired = Memo::new(move |_| {
        let programme = console.programme();
        let retired = programme.retired();
        (retired.values, Vec::from_iter(retired.teams.iter().map(|key| programme.keys_under(key))))
    });
    let (noting, watcher) = (Task::default(), Writer::new(console.host));

    effect(move || {
        _ = retired.read();
        let programme = untrack(|| console.programme());
        noting.run(async move {
            if let Ok(never_used) = note_retired(&console.site(), &programme, &watcher).await
                && never_used != programme.never_used
            {
                console.catalogue.write().programme.never_used = never_used;
            }
        });
    });
}

impl From<Objection> for Problem {
    fn from(objection: Objection) -> Self {
        let (phrase, limit) = match objection {
            Objection::Blank => return text::BLANK.into(),
            Objection::NeedsUpgrade => return text::NEEDS_UPGRADE.into(),
            Objection::LongDivision => (text::LONG_DIVISION, LONGEST_LABEL),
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
