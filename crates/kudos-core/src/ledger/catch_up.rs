//! Keeping the ledger between visits, and asking the change log for the rest.
//!
//! Whatever goes wrong here costs only time: the ledger then starts empty.

use std::pin::pin;

use async_trait::async_trait;
use futures::future::{Either, join, select};
use rustc_hash::FxHashSet;

use super::packing::{Head, head};
use crate::calendar::Timestamp;
use crate::keys::RowId;
use crate::store::{Archive, Block, Bookmark, Change, Changes, Credit, Hiding, StoreResult};

/// The log lasts 60 days, and may say nothing of having lost its start. It is also silent on a
/// row's rights, so a ledger is begun again this often however well it has kept up.
const LIFETIME_DAYS: i64 = 30;
/// Beyond these, as after an import or an upgrade, reading afresh is likely to cost less. New rows
/// are neighbours and come in one request, but edited ones are scattered.
const MOST_PAGES_OF_CHANGES: usize = 5;
const MOST_EDITS: usize = 200;

/// One user's store of bytes for one list. It may be absent, or lose what it holds.
#[async_trait(?Send)]
pub trait Cache {
    async fn load(&self) -> Option<Vec<u8>>;
    /// `bytes` takes a while, so the screen should be painted first.
    async fn save(&self, bytes: &dyn Fn() -> Vec<u8>);
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub archive: &'a dyn Archive,
    pub cache: &'a dyn Cache,
    pub now: Timestamp,
}

/// What a visit asks first. None of it needs the settings, so it can be asked beside them.
pub struct Opening {
    pub(super) asked_at: Timestamp,
    /// It is taken before any row is read, so that no change can fall between the two.
    pub(super) latest: Option<Bookmark>,
    pub(super) kept: Option<Kept>,
    pub(super) hidings: StoreResult<Vec<Hiding>>,
}

/// What an earlier visit kept, and what has happened since.
pub(super) struct Kept {
    pub bytes: Vec<u8>,
    pub begun: Timestamp,
    pub changed: Vec<RowId>,
    pub rows: Block,
    pub bookmark: Bookmark,
}

impl Opening {
    pub async fn read(source: Source<'_>) -> Self {
        let ((latest, kept), hidings) = join(catch_up(source), source.archive.hidings(None)).await;
        Self { asked_at: source.now, latest, kept, hidings }
    }
}

async fn catch_up(Source { archive, cache, now }: Source<'_>) -> (Option<Bookmark>, Option<Kept>) {
    let is_young = |head: &Head| (now.days_earlier(LIFETIME_DAYS)..=now).contains(&head.begun);
    let stored = cache.load().await.and_then(|bytes| Some((head(&bytes).filter(is_young)?, bytes)));
    let Some((Head { bookmark, begun, highest }, bytes)) = stored else {
        return (archive.bookmark().await.ok(), None);
    };
    let token = bookmark.token.clone();
    let kept = Kept { bytes, begun, changed: Vec::new(), rows: Block::default(), bookmark };

    // Most changes are new kudos, so those are asked for before the log has named them.
    let news = pin!(join(archive.changes_after(&token), archive.credits_after(highest)));
    let (latest, (page, ahead)) = match select(archive.bookmark(), news).await {
        // The log is slower, since asking it takes a digest.
        Either::Left((Ok(latest), _)) if latest == kept.bookmark => {
            return (Some(latest), Some(kept));
        }
        Either::Left((latest, news)) => (latest, news.await),
        Either::Right((news, latest)) => (latest.await, news),
    };
    let (Ok(latest), Ok(page)) = (&latest, page) else { return (latest.ok(), None) };
    let kept = follow_log(archive, kept, page, ahead.unwrap_or_default().credits, latest).await;
    // A log that has lost entries rarely adds up to the size of the list.
    (Some(latest.clone()), kept.filter(|kept| kept.bookmark.rows == latest.rows))
}

async fn follow_log(
    archive: &dyn Archive,
    mut kept: Kept,
    mut page: Changes,
    mut ahead: Vec<Credit>,
    latest: &Bookmark,
) -> Option<Kept> {
    let (mut to_read, mut touched) = (Vec::new(), FxHashSet::default());
    let (mut pages, mut edits) = (0, 0);
    while let Some(token) = page.token {
        for (row, change) in page.rows {
            kept.changed.push(row);
            to_read.extend((change != Change::Went).then_some(row));
            touched.extend((change != Change::Came).then_some(row));
            edits += usize::from(change == Change::Edited);
            kept.bookmark.rows +=
                i64::from(change == Change::Came) - i64::from(change == Change::Went);
        }
        pages += 1;
        (edits <= MOST_EDITS && pages < MOST_PAGES_OF_CHANGES).then_some(())?;
        kept.bookmark.token = token;
        if kept.bookmark.token == latest.token {
            break;
        }
        page = archive.changes_after(&kept.bookmark.token).await.ok()?;
    }

    // The log gives no values, and the list has the last word on what still exists. A row that was
    // read ahead may be from before its edit or its deletion.
    ahead.retain(|credit| to_read.contains(&credit.id) && !touched.contains(&credit.id));
    to_read.retain(|row| ahead.iter().all(|credit| credit.id != *row));
    if !to_read.is_empty() {
        kept.rows = archive.credits_by_id(&to_read).await.ok()?;
    }
    kept.rows.credits.extend(ahead);
    Some(kept)
}
