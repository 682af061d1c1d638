//! Keeping the ledger between visits, and asking the change log for the rest.
//!
//! Whatever goes wrong here costs only time: the ledger then starts empty.

use std::cell::RefCell;

use async_trait::async_trait;
use futures::future::join;

use super::entries::{Counted, Ledger, Stock};
use crate::calendar::Timestamp;
use crate::keys::RowId;
use crate::store::{Archive, Block, Bookmark, Change, LARGEST_BLOCK};
use crate::zone::Zone;

/// The log lasts 60 days, and may say nothing of having lost its start. It is also silent on a
/// row's rights, so a ledger is begun again this often however well it has kept up.
const LIFETIME_DAYS: i64 = 30;
/// Beyond these, as after an import or an upgrade, reading afresh is likely to cost less. New rows
/// are neighbours and come in one request, but edited ones are scattered.
const MOST_PAGES_OF_CHANGES: usize = 5;
const MOST_EDITS: usize = 200;
/// Room for an entry as it is kept.
const BYTES_AN_ENTRY: usize = 44;
/// Without it, the first new row would double the memory that the entries take.
const ROOM_FOR_NEW_ROWS: usize = LARGEST_BLOCK;
/// What another version kept is dropped, so [`Stock`] can change freely.
const STAMP: &str = concat!("ledger ", env!("CARGO_PKG_VERSION"), " 1\n");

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
        let stock = decode(bytes, &ledger.borrow().zone)?;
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
    ledger.is_current = true;
}

pub(super) async fn save(cache: &dyn Cache, ledger: &RefCell<Ledger>) {
    if !ledger.borrow().is_saved && ledger.borrow().stock.bookmark.is_some() {
        cache.save(&|| encode(&ledger.borrow().stock)).await;
        ledger.borrow_mut().is_saved = true;
    }
}

fn encode(stock: &Stock) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(1000 + stock.entries.len() * BYTES_AN_ENTRY);
    bytes.extend(STAMP.as_bytes());
    let start = postcard::to_extend(&(stock, stock.entries.len()), bytes);
    let add = |bytes, entry: &Counted| postcard::to_extend(&entry.credit, bytes);
    start.and_then(|bytes| stock.entries.iter().try_fold(bytes, add)).unwrap_or_default()
}

/// Days are worked out again, since the owners may have changed the time zone.
fn decode(bytes: Vec<u8>, zone: &Zone) -> Option<Stock> {
    let kept = bytes.strip_prefix(STAMP.as_bytes())?;
    let ((mut stock, count), mut rest): ((Stock, usize), _) =
        postcard::take_from_bytes(kept).ok()?;
    stock.entries.reserve_exact(count.min(rest.len()) + ROOM_FOR_NEW_ROWS);
    for _ in 0..count {
        let (credit, after) = postcard::take_from_bytes(rest).ok()?;
        stock.entries.push(Counted::new(credit, zone));
        rest = after;
    }
    Some(stock)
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
