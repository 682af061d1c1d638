//! Reading a list upwards from a row. It needs no filter, so it never meets the list view threshold.

use kudos_core::keys::RowId;
use kudos_core::store::{LARGEST_BLOCK, StoreError, StoreResult};
use serde_json::Value;

use crate::batch::patiently;
use crate::rows::row_id;
use crate::site::Site;

pub struct Reader<'a> {
    pub site: &'a Site,
    pub list: &'static str,
    /// What follows `$select=Id,`.
    pub columns: String,
    pub needs_etags: bool,
}

pub struct Walk<'a> {
    reader: &'a Reader<'a>,
    page_size: usize,
    /// `None` at the end.
    after: Option<RowId>,
}

pub type Row = (RowId, Value);

impl<'a> Reader<'a> {
    pub fn above(&'a self, after: RowId) -> Walk<'a> {
        Walk { reader: self, page_size: LARGEST_BLOCK, after: Some(after) }
    }

    /// Both ends are included.
    pub async fn between(&'a self, first: RowId, last: RowId) -> StoreResult<Vec<Row>> {
        let page_size = LARGEST_BLOCK.min((last.0 - first.0) as usize + 1);
        let mut walk = Walk { page_size, ..self.above(RowId(first.0 - 1)) };
        let mut rows = Vec::new();
        while walk.after.is_some_and(|after| after < last) {
            rows.extend(walk.next().await?.into_iter().flatten().filter(|(id, _)| *id <= last));
        }
        Ok(rows)
    }
}

impl Walk<'_> {
    pub fn in_pages_of(self, page_size: usize) -> Self {
        Self { page_size, ..self }
    }

    /// The next rows, in the order of their `Id`s. `None` at the end.
    pub async fn next(&mut self) -> StoreResult<Option<Vec<Row>>> {
        let Some(after) = self.after else { return Ok(None) };
        let Reader { site, list, columns, needs_etags } = self.reader;
        let place = format!("$skiptoken=Paged%3DTRUE%26p_ID%3D{after}");
        let query = format!("$select=Id,{columns}&$top={}&{place}", self.page_size);
        let read = async || {
            let mut page = match needs_etags {
                true => site.items(list, &query).await?,
                false => site.bare_items(list, &query).await?,
            };
            // A page can be empty and still have a next.
            while let ([], Some(link)) = (&page.0[..], &page.1) {
                page = site.follow(link).await?;
            }
            Ok(page)
        };
        let (items, link) = patiently(site, read).await?;
        let rows = items.into_iter().map(|item| Some((row_id(&item)?, item)));
        // A row that isn't seen counts as deleted, so an answer from another place must not pass.
        let is_in_order = |rows: &Vec<Row>| {
            rows.first().is_none_or(|row| row.0 > after) && rows.is_sorted_by_key(|row| row.0)
        };
        let rows = rows.collect::<Option<_>>().filter(is_in_order).ok_or(StoreError::Garbled)?;
        self.after = link.and(rows.last().map(|row| row.0));
        Ok(Some(rows))
    }
}
