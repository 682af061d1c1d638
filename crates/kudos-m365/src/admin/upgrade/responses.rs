//! The list of responses, as far as the move of added thanks needs to know it.

use std::collections::{BTreeMap, HashMap};

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::store::{StoreError, StoreResult};
use kudos_schema::responses::{CARD_KEY, KIND, SEND_KEY, TITLE};
use kudos_schema::{AUTHOR, CREATED, THANKS};
use serde_json::Value;

use super::walk::Reader;
use crate::site::Site;
use crate::{lists, rows};

/// How the `SendKey` of a moved thanks starts.
pub const MOVED: &str = "moved.";
/// The `Title` of a thanks that is [`Phase::OnTrial`].
pub const ON_TRIAL: &str = "moving";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has no `Kind`, so nobody sees it. Its `Author` may still be the owner.
    HalfMade,
    /// It shows, but the old rows have not been seen since, and may have been taken back.
    OnTrial,
    Thanks,
    /// Another kind of response.
    Other,
}

#[derive(Clone, Debug)]
pub struct Response {
    pub id: RowId,
    pub etag: String,
    pub phase: Phase,
    pub author: Option<UserId>,
    pub created: Option<Timestamp>,
    pub card: Option<CardKey>,
    /// In lower case, since SharePoint takes no two that differ only in that.
    pub key: String,
}

#[derive(Default)]
pub struct Responses {
    rows: BTreeMap<RowId, Response>,
    /// These two may name rows that have gone since.
    by_key: HashMap<String, RowId>,
    by_thanker: HashMap<(CardKey, UserId), RowId>,
}

impl Responses {
    /// Reads the new rows, and those from `from` on again.
    pub async fn refresh(&mut self, site: &Site, from: Option<RowId>) -> StoreResult<()> {
        let columns = format!("{TITLE},{KIND},{CARD_KEY},{SEND_KEY},{AUTHOR},{CREATED}");
        let reader = Reader { site, list: lists::RESPONSES, columns, needs_etags: true };
        if let Some(from) = from {
            self.rows.split_off(&from);
        }
        let mut walk = reader.above(self.rows.last_key_value().map_or(RowId(0), |(id, _)| *id));
        while let Some(rows) = walk.next().await? {
            for (id, item) in rows {
                self.keep(Response::read(id, &item).ok_or(StoreError::Garbled)?);
            }
        }
        Ok(())
    }

    pub fn get(&self, id: RowId) -> Option<&Response> {
        self.rows.get(&id)
    }

    pub fn with_key(&self, key: &str) -> Option<&Response> {
        self.get(*self.by_key.get(key)?)
    }

    /// A row in [`Phase::Thanks`], whether it was moved or added in the app.
    pub fn thanks(&self, card: &CardKey, by: UserId) -> Option<&Response> {
        self.get(*self.by_thanker.get(&(card.clone(), by))?)
    }

    /// The rows of moves that have begun and not ended.
    pub fn unfinished(&self) -> impl Iterator<Item = &Response> {
        self.rows.values().filter(|row| row.is_unfinished())
    }

    fn keep(&mut self, row: Response) {
        if row.key.starts_with(MOVED) {
            self.by_key.insert(row.key.clone(), row.id);
        }
        if let (Phase::Thanks, Some(card), Some(by)) = (row.phase, &row.card, row.author) {
            self.by_thanker.insert((card.clone(), by), row.id);
        }
        self.rows.insert(row.id, row);
    }
}

impl Response {
    pub fn is_unfinished(&self) -> bool {
        self.key.starts_with(MOVED) && matches!(self.phase, Phase::HalfMade | Phase::OnTrial)
    }

    fn read(id: RowId, item: &Value) -> Option<Self> {
        let key = rows::text(&item[SEND_KEY.name]).to_lowercase();
        let phase = match rows::text(&item[KIND.name]).as_str() {
            "" => Phase::HalfMade,
            THANKS if item[TITLE.name] == ON_TRIAL && key.starts_with(MOVED) => Phase::OnTrial,
            THANKS => Phase::Thanks,
            _ => Phase::Other,
        };
        Some(Self {
            id,
            etag: item["@odata.etag"].as_str()?.into(),
            phase,
            author: rows::user_id(&item[AUTHOR.to_string()]),
            created: rows::created(item),
            card: item[CARD_KEY.name].as_str().and_then(CardKey::parse),
            key,
        })
    }
}
