//! Keeping the ledger between visits, and asking the change log for the rest.
//!
//! Whatever goes wrong here costs only time: the ledger then starts empty.

use std::cell::RefCell;

use async_trait::async_trait;
use futures::future::join;

use super::entries::Ledger;
use super::packing::{decode, encode};
use crate::calendar::Timestamp;
use crate::keys::RowId;
use crate::store::{Archive, Block, Bookmark, Change};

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

struct News {
    changed: Vec<RowId>,
    rows: Block,
    bookmark: Bookmark,
}

/// Makes the ledger current, with what an earlier visit kept if that can be trusted.
pub(super) async fn catch_up(
    archive: &dyn Archive,
    cache: &dyn Cache,
    ledger: &RefCell<Ledger>,
    now: Timestamp,
) {
    let from_last_visit = async {
        let bytes = cache.load().await?;
        let stock = decode(&bytes, &ledger.borrow().zone)?;
        (stock.merges == ledger.borrow().stock.merges).then_some(())?;
        let (bookmark, begun) = stock.bookmark.clone()?;
        (now.days_earlier(LIFETIME_DAYS)..=now).contains(&begun).then_some(())?;
        Some((stock, begun, news_since(archive, bookmark).await?))
    };
    // It is taken before any row is read, so that no change can fall between the two.
    let (latest, kept) = join(archive.bookmark(), from_last_visit).await;

    let mut ledger = ledger.borrow_mut();
    match (latest.ok(), kept) {
        // A log that has lost entries rarely adds up to the size of the list.
        (Some(latest), Some((stock, begun, news))) if news.bookmark.rows == latest.rows => {
            ledger.restock(stock, &news.changed, news.rows);
            ledger.is_saved = news.changed.is_empty();
            ledger.stock.bookmark = Some((news.bookmark, begun));
        }
        (latest, _) => ledger.stock.bookmark = latest.map(|bookmark| (bookmark, now)),
    }
    ledger.has_caught_up = true;
}

pub(super) async fn save(cache: &dyn Cache, ledger: &RefCell<Ledger>) {
    if !ledger.borrow().is_saved && ledger.borrow().stock.bookmark.is_some() {
        cache.save(&|| encode(&ledger.borrow().stock)).await;
        ledger.borrow_mut().is_saved = true;
    }
}

async fn news_since(archive: &dyn Archive, mut bookmark: Bookmark) -> Option<News> {
    let (mut changed, mut to_read, mut edits) = (Vec::new(), Vec::new(), 0);
    for _ in 0..MOST_PAGES_OF_CHANGES {
        let page = archive.changes_after(&bookmark.token).await.ok()?;
        let Some(token) = page.token else {
            // The log gives no values, and the list has the last word on what still exists.
            let rows = archive.credits_by_id(&to_read).await.ok()?;
            return Some(News { changed, rows, bookmark });
        };
        for (row, change) in page.rows {
            changed.push(row);
            to_read.extend((change != Change::Went).then_some(row));
            edits += usize::from(change == Change::Edited);
            bookmark.rows += i64::from(change == Change::Came) - i64::from(change == Change::Went);
        }
        (edits <= MOST_EDITS).then_some(())?;
        bookmark.token = token;
    }
    None
}
