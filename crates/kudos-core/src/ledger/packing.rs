//! The ledger as bytes. Its entries are fixed records, since a general format takes several times
//! as long over a million of them.

use super::entries::{Counted, Stock};
use crate::calendar::Timestamp;
use crate::keys::{Fingerprint, RowId, UserId};
use crate::store::{Bookmark, Credit, LARGEST_BLOCK};
use crate::zone::Zone;

/// What another version kept is dropped, so all of this can change freely.
const STAMP: &str = concat!("ledger ", env!("CARGO_PKG_VERSION"), " 4\n");
/// Without it, the first new row would double the memory that the entries take.
const ROOM_FOR_NEW_ROWS: usize = LARGEST_BLOCK;

type Record = [[u8; 8]; 6];

/// What catching up needs, which is there before the time zone is known.
pub(super) struct Head {
    pub bookmark: Bookmark,
    pub begun: Timestamp,
    /// Of the rows that are kept.
    pub highest: RowId,
}

pub(super) fn encode(stock: &Stock) -> Vec<u8> {
    let highest = stock.entries.iter().map(|entry| entry.credit.id).max().unwrap_or(RowId(0));
    let head = postcard::to_extend(&(stock, highest, stock.entries.len()), Vec::from(STAMP));
    let mut bytes = head.unwrap_or_default();
    bytes.reserve_exact(stock.entries.len() * size_of::<Record>());
    for entry in &stock.entries {
        bytes.extend_from_slice(record(&entry.credit).as_flattened());
    }
    bytes
}

pub(super) fn head(bytes: &[u8]) -> Option<Head> {
    let (stock, highest, _) = split(bytes)?;
    stock.bookmark.map(|(bookmark, begun)| Head { bookmark, begun, highest })
}

/// Days are worked out again, since the owners may have changed the time zone.
pub(super) fn decode(bytes: &[u8], zone: &Zone) -> Option<Stock> {
    let (mut stock, _, records) = split(bytes)?;
    stock.entries.reserve_exact(records.len() + ROOM_FOR_NEW_ROWS);
    stock.entries.extend(records.iter().map(|record| Counted::new(credit(record), zone)));
    Some(stock)
}

fn split(bytes: &[u8]) -> Option<(Stock, RowId, &[Record])> {
    let kept = bytes.strip_prefix(STAMP.as_bytes())?;
    let ((stock, highest, count), rest): ((_, _, usize), _) =
        postcard::take_from_bytes(kept).ok()?;
    let records: &[Record] = rest.as_chunks().0.as_chunks().0;
    (records.len() == count).then_some((stock, highest, records))
}

fn record(credit: &Credit) -> Record {
    // SharePoint numbers people from 1, which leaves 0 for a team.
    let recipient = credit.recipient.map_or(0, |person| person.0);
    [
        u64::from(credit.id.0).to_le_bytes(),
        credit.created.0.to_le_bytes(),
        (u64::from(credit.giver.0) << 32 | u64::from(recipient)).to_le_bytes(),
        credit.value.0.to_le_bytes(),
        credit.team.0.to_le_bytes(),
        credit.card_key.0.to_le_bytes(),
    ]
}

fn credit(&[id, created, people, value, team, card_key]: &Record) -> Credit {
    let people = u64::from_le_bytes(people);
    Credit {
        id: RowId(u64::from_le_bytes(id) as u32),
        created: Timestamp(i64::from_le_bytes(created)),
        giver: UserId((people >> 32) as u32),
        recipient: Some(UserId(people as u32)).filter(|person| person.0 != 0),
        value: Fingerprint(u64::from_le_bytes(value)),
        team: Fingerprint(u64::from_le_bytes(team)),
        card_key: Fingerprint(u64::from_le_bytes(card_key)),
    }
}
