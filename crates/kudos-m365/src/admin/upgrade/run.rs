//! The upgrade's steps, in order.

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use kudos_schema::FORMAT;
use serde_json::Value;

use super::keys_row::{self, Keys};
use super::progress::{Progress, Stage};
use super::transfer::Paths;
use super::{additions, keying, moving};
use crate::admin::SetupError;
use crate::admin::catalogue::SettingsRow;
use crate::admin::survey::{Depth, Survey};
use crate::lists;
use crate::site::Site;

/// How far a site has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Due,
    /// It is in the new format, and has rows left to move or to key.
    Unfinished,
    Current,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Added thanks that stay among the kudos, where they are still read.
    pub thanks_left: usize,
}

impl Standing {
    /// `format` is the one that the settings name.
    pub async fn read(site: &Site, format: u64) -> StoreResult<Self> {
        if format < FORMAT {
            return Ok(Self::Due);
        }
        Ok(if keys_row::read(site).await?.is_upgrading { Self::Unfinished } else { Self::Current })
    }
}

/// Does whatever is left of the upgrade. On a site that has none left, it writes nothing.
pub async fn upgrade(
    site: &Site,
    report: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> Result<Outcome, SetupError> {
    let mut survey = Survey::take(site, Depth::Lists).await?;
    let format = survey.settings.as_ref().and_then(SettingsRow::format);
    let standing = Standing::read(site, format.ok_or(StoreError::DamagedSettings)?).await?;
    if standing == Standing::Current {
        return Ok(Outcome::default());
    }
    if let Some(lost) = survey.lost_lists().first() {
        return Err(StoreError::MissingList(lost).into());
    }
    if standing == Standing::Due {
        additions::make(site, &mut survey, report, watcher).await?;
        // First, so that the new format is never without the note that work is left.
        keys_row::change(site, |keys| Keys { is_upgrading: true, ..keys }, watcher).await?;
        raise_format(site, watcher).await?;
        survey = Survey::take(site, Depth::Lists).await?;
    }

    let list = |name| survey.list(name).ok_or(StoreError::MissingList(name));
    let (kudos, responses) = (list(lists::KUDOS)?, list(lists::RESPONSES)?);
    let paths = Paths {
        kudos: kudos.path(),
        responses: responses.path(),
        responses_folder: responses.folder(site),
    };
    let rows = kudos.item_count() as usize;
    let Keys { keyed_through, thanks_stuck, .. } = keys_row::read(site).await?;
    let moved = moving::move_all(site, &paths, rows, keyed_through, report, watcher).await?;

    let counted = |done| report(Progress::new(Stage::Keying, done, moved.rows_to_key));
    counted(0);
    keying::key_above(site, keyed_through, &counted, watcher).await?;
    // An outage passes, so the move gets another run. If that moves no more, the thanks stay.
    let stuck = Some(moved.thanks_left);
    if let Some(error) = moved.server_error.filter(|_| stuck != thanks_stuck) {
        keys_row::change(site, |keys| Keys { thanks_stuck: stuck, ..keys }, watcher).await?;
        return Err(error);
    }
    let finished = |keys| Keys { is_upgrading: false, thanks_stuck: None, ..keys };
    keys_row::change(site, finished, watcher).await?;
    Ok(Outcome { thanks_left: moved.thanks_left })
}

/// Changes nothing else, so that a field that this release doesn't know is kept.
async fn raise_format(site: &Site, watcher: &dyn Watcher) -> StoreResult<()> {
    const MOST_TRIES: u32 = 5;
    let read = async || SettingsRow::read(site).await?.ok_or(StoreError::NotSetUp);
    let is_raised = async || Ok((read().await?.format() == Some(FORMAT)).then_some(()));
    for _ in 0..MOST_TRIES {
        let row = read().await?;
        row.settings()?;
        if row.format() == Some(FORMAT) {
            return Ok(());
        }
        let mut stored: Value =
            serde_json::from_str(&row.stored).or(Err(StoreError::DamagedSettings))?;
        stored["format"] = FORMAT.into();
        match write(row.replace(site, &stored.to_string()), is_raised, watcher).await {
            // Another owner has saved meanwhile.
            Err(StoreError::Conflict) => {}
            outcome => return outcome,
        }
    }
    Err(StoreError::Conflict)
}
