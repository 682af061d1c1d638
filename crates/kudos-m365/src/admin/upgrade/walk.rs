//! Reading a list of any length upwards from a row.

use kudos_core::keys::RowId;
use kudos_core::store::{StoreError, StoreResult};
use serde_json::Value;

use crate::admin::batch::patiently;
use crate::rows::row_id;
use crate::site::Site;

/// A range of this many `Id`s can't meet the list view threshold.
pub const WINDOW: u32 = 5000;

/// What a reading asks of each row, beside its `Id`.
#[derive(Clone)]
pub struct Reader<'a> {
    pub site: &'a Site,
    pub list: &'static str,
    /// What follows `$select=Id,`.
    pub columns: String,
    pub needs_etags: bool,
}

pub struct Walk<'a> {
    reader: &'a Reader<'a>,
    after: RowId,
    /// The highest row, once it is known that the rest doesn't come in one answer.
    last: Option<RowId>,
}

pub type Row = (RowId, Value);

impl<'a> Reader<'a> {
    pub fn above(&'a self, after: RowId) -> Walk<'a> {
        Walk { reader: self, after, last: None }
    }

    /// Both ends are included, and are less than a [`WINDOW`] apart.
    pub async fn between(&self, first: RowId, last: RowId) -> StoreResult<Vec<Row>> {
        self.matching(&format!("Id%20ge%20{first}%20and%20Id%20le%20{last}")).await
    }

    /// In the order of their `Id`s.
    async fn matching(&self, condition: &str) -> StoreResult<Vec<Row>> {
        let Self { site, list, columns, .. } = self;
        let query = format!("$select=Id,{columns}&$filter={condition}&$top={WINDOW}");
        let read = async || {
            let first = match self.needs_etags {
                true => site.items(list, &query).await?,
                false => site.bare_items(list, &query).await?,
            };
            site.all_from(first).await
        };
        let items = patiently(site, read).await?.into_iter();
        let rows: Option<Vec<_>> = items.map(|item| Some((row_id(&item)?, item))).collect();
        let mut rows = rows.ok_or(StoreError::Garbled)?;
        rows.sort_by_key(|(id, _)| *id);
        Ok(rows)
    }

    async fn highest(&self) -> StoreResult<RowId> {
        let query = format!("$select=Id,{}&$orderby=Id%20desc&$top=1", self.columns);
        let read = async || self.site.bare_items(self.list, &query).await;
        Ok(patiently(self.site, read).await?.0.first().and_then(row_id).unwrap_or(RowId(0)))
    }
}

impl Walk<'_> {
    /// The next rows, which may be none in a gap. `None` at the end.
    pub async fn next(&mut self) -> StoreResult<Option<Vec<Row>>> {
        let last = match self.last {
            Some(last) => last,
            // Most walks are short, and this is their only request.
            None => match self.reader.matching(&format!("Id%20gt%20{}", self.after)).await {
                Err(StoreError::OverThreshold) => *self.last.insert(self.reader.highest().await?),
                rest => {
                    self.last = Some(self.after);
                    return rest.map(Some);
                }
            },
        };
        if self.after >= last {
            return Ok(None);
        }
        let (first, end) = (RowId(self.after.0 + 1), RowId(self.after.0.saturating_add(WINDOW)));
        let rows = self.reader.between(first, end).await?;
        self.after = end;
        Ok(Some(rows))
    }
}
