//! Finding rows in a list of any length.
//!
//! Past 5,000 rows SharePoint refuses a filter unless an index narrows it to that many. Anybody who
//! can add rows can push a key over that line, so each search can fall back on sifting: the same
//! filter, on one range of `Id`s at a time.

use std::cell::RefCell;

use kudos_core::concurrent::join_few;
use kudos_core::store::{LARGEST_BLOCK, StoreError, StoreResult};
use serde_json::Value;

use crate::lists::telltale_column;
use crate::rows::row_id;
use crate::site::Site;

pub(crate) const AND: &str = "%20and%20";
pub(crate) const OR: &str = "%20or%20";
/// Keeps a whole address under 1,500 characters, beyond which SharePoint has been seen to refuse.
const LONGEST_FILTER: usize = 900;
/// A browser has six connections to a host, and the feed needs some.
const RANGES_AT_ONCE: u32 = 4;
const RANGE: u32 = LARGEST_BLOCK as u32;

/// The `Id`s that are left to sift: above `floor`, and up to `top`.
#[derive(Clone, Copy)]
pub(crate) struct Unsifted {
    pub floor: u32,
    pub top: u32,
}

impl Site {
    /// Every item that meets one of `conditions`, each of which starts on an indexed column.
    pub async fn any_of(
        &self,
        list: &'static str,
        select: &str,
        conditions: &[String],
    ) -> StoreResult<Vec<Value>> {
        let mut at_once = how_many_fit(conditions);
        let (mut items, mut rest) = (Vec::new(), conditions);
        while !rest.is_empty() {
            let (some, others) = rest.split_at(at_once.min(rest.len()));
            match (self.matching(list, select, &some.join(OR)).await, some) {
                (Err(StoreError::OverThreshold), [only]) => {
                    items.extend(self.sift_all(list, select, only).await?);
                }
                // SharePoint may refuse `or` although it takes each condition.
                (Err(StoreError::OverThreshold), _) => {
                    at_once = 1;
                    continue;
                }
                (found, _) => items.extend(found?),
            }
            rest = others;
        }
        Ok(items)
    }

    /// Up to `most` of those items, and whether there are more. It never sifts.
    pub(crate) async fn first_of(
        &self,
        list: &'static str,
        select: &str,
        conditions: &[String],
        most: usize,
    ) -> StoreResult<(Vec<Value>, bool)> {
        let mut items = Vec::new();
        for some in conditions.chunks(how_many_fit(conditions)) {
            let room = most.saturating_sub(items.len()).max(1);
            let query = format!("{select}&$filter={}&$top={room}", some.join(OR));
            let (found, next) = match self.bare_items(list, &query).await {
                Err(StoreError::OverThreshold) => return Ok((items, true)),
                outcome => outcome?,
            };
            items.extend(found);
            if next.is_some() {
                return Ok((items, true));
            }
        }
        Ok((items, false))
    }

    /// Every item that meets both conditions, of which the first is on an indexed column.
    pub async fn find_all(
        &self,
        list: &'static str,
        select: &str,
        indexed: &str,
        other: &str,
    ) -> StoreResult<Vec<Value>> {
        self.any_of(list, select, &[format!("{indexed}{AND}({other})")]).await
    }

    /// Every item that meets `condition`, in no order. It takes a request for each 5,000 `Id`s.
    pub async fn sift_all(
        &self,
        list: &'static str,
        select: &str,
        condition: &str,
    ) -> StoreResult<Vec<Value>> {
        self.sift_above(list, select, condition, 0).await
    }

    pub(crate) async fn sift_above(
        &self,
        list: &'static str,
        select: &str,
        condition: &str,
        floor: u32,
    ) -> StoreResult<Vec<Value>> {
        let all = RefCell::new(Vec::new());
        let mut left = Unsifted { floor, top: self.highest_id(list).await? };
        while left.top > left.floor {
            left = self
                .sift(list, select, condition, left, &|items| all.borrow_mut().extend(items))
                .await?;
        }
        Ok(all.into_inner())
    }

    /// Sifts the highest few ranges, and gives what is then left. An empty `condition` keeps every row.
    pub(crate) async fn sift(
        &self,
        list: &'static str,
        select: &str,
        condition: &str,
        Unsifted { floor, top }: Unsifted,
        take: &dyn Fn(Vec<Value>),
    ) -> StoreResult<Unsifted> {
        let below = |ranges: u32| top.saturating_sub(ranges * RANGE).max(floor);
        let ranges = (0..RANGES_AT_ONCE).filter(|range| below(*range) > floor).map(async |range| {
            let mut filter =
                format!("Id%20gt%20{}{AND}Id%20le%20{}", below(range + 1), below(range));
            if !condition.is_empty() {
                filter = format!("{filter}{AND}({condition})");
            }
            self.matching(list, select, &filter).await.map(take)
        });
        for outcome in join_few(ranges).await {
            outcome?;
        }
        Ok(Unsifted { floor, top: below(RANGES_AT_ONCE) })
    }

    /// 0 for an empty list.
    pub(crate) async fn highest_id(&self, list: &'static str) -> StoreResult<u32> {
        let query = format!("$select=Id,{}&$orderby=Id%20desc&$top=1", telltale_column(list));
        Ok(self.bare_items(list, &query).await?.0.first().and_then(row_id).map_or(0, |id| id.0))
    }

    /// Every item that meets `filter`, if SharePoint takes it.
    pub(crate) async fn matching(
        &self,
        list: &'static str,
        select: &str,
        filter: &str,
    ) -> StoreResult<Vec<Value>> {
        self.all_bare_items(list, &format!("{select}&$filter={filter}")).await
    }
}

/// In one address.
pub(crate) fn how_many_fit(conditions: &[String]) -> usize {
    let longest = conditions.iter().map(String::len).max().unwrap_or_default();
    (LONGEST_FILTER / (longest + OR.len())).max(1)
}
