//! One look at the lists: a few short requests while nothing has changed.

use std::sync::Arc;

use futures::future::{join, try_join};

use crate::arguments::Unknown;
use crate::calendar::Timestamp;
use crate::placement::Subject;
use crate::programme::Programme;
use crate::recent::{self, RecentCards};
use crate::store::{Archive, Bookmark, StoreResult};
use crate::view::View;

/// A round then takes a few minutes.
const MOST_CARDS: usize = 15;

/// All that a display holds.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) programme: Arc<Programme>,
    pub(super) view: Result<View, Unknown>,
    pub(super) recent: RecentCards,
    /// `None` where the change log can't be read.
    bookmark: Option<Bookmark>,
}

#[derive(Debug)]
pub struct Check {
    pub(super) subject: Subject,
    /// `None` to read everything, whatever the change log says.
    pub(super) last: Option<Reading>,
    pub(super) now: Timestamp,
}

#[derive(Debug)]
pub struct Finding {
    pub(super) reading: StoreResult<Reading>,
    pub(super) asked_at: Timestamp,
    pub(super) was_afresh: bool,
}

impl Check {
    pub async fn run(self, archive: &dyn Archive) -> Finding {
        let Self { subject, last, now } = self;
        let was_afresh = last.is_none();
        let mut reading = match last {
            Some(last) => catch_up(archive, last, now).await,
            None => read_afresh(archive, &subject, now).await,
        };
        if let Ok(Reading { programme, recent, .. }) = &mut reading {
            recent.cards.retain(|card| programme.keeps(card.first().created, now));
        }
        Finding { reading, asked_at: now, was_afresh }
    }
}

async fn read_afresh(
    archive: &dyn Archive,
    subject: &Subject,
    now: Timestamp,
) -> StoreResult<Reading> {
    // The bookmark is taken before any row is read, so that no change can fall between the two.
    let (programme, bookmark) = join(archive.programme(), archive.bookmark()).await;
    let programme = Arc::new(programme?);
    let view = subject.view(&programme);
    let recent = match &view {
        Ok(view) => recent::read(archive, &programme, view, MOST_CARDS, now).await?,
        Err(_) => RecentCards::default(),
    };
    Ok(Reading { programme, view, recent, bookmark: bookmark.ok() })
}

async fn catch_up(
    archive: &dyn Archive,
    mut last: Reading,
    now: Timestamp,
) -> StoreResult<Reading> {
    let Ok(view) = &last.view else { return Ok(last) };
    let latest = async { Ok(archive.bookmark().await.ok()) };
    // Hidings are in another list, of which the kudos' log says nothing.
    let (latest, hidings) = try_join(latest, archive.hidings(Some(&last.recent.met))).await?;
    if hidings != last.recent.hidings
        || !is_quiet(archive, last.bookmark.as_ref(), latest.as_ref()).await
    {
        last.recent = recent::read(archive, &last.programme, view, MOST_CARDS, now).await?;
    }
    Ok(Reading { bookmark: latest, ..last })
}

/// A log that has expired may say nothing of it, but then the list's size gives most changes away.
async fn is_quiet(
    archive: &dyn Archive,
    last: Option<&Bookmark>,
    latest: Option<&Bookmark>,
) -> bool {
    let Some((last, latest)) = last.zip(latest) else { return false };
    let names_no_row =
        async || archive.changes_after(&last.token).await.is_ok_and(|page| page.rows.is_empty());
    last.rows == latest.rows && (last.token == latest.token || names_no_row().await)
}
