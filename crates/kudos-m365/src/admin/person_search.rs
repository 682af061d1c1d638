//! The searches for one person's rows. They follow the schema, so a new list is covered by itself.

use std::cell::RefCell;

use kudos_core::keys::{CardKey, UserId};
use kudos_core::store::StoreResult;
use kudos_schema::{
    AUTHOR, Access, CREATED, Column, ID, Kind, LISTS, List, kudos, preferences, reports, responses,
};
use serde_json::Value;

use super::lookup::{or_none_yet, search_or_read_all};
use super::ownership::require_every_row;
use crate::filters::{compare, has_text, starts_with};
use crate::imported::{RESPONSE_NAMES, responder};
use crate::layout::Layout;
use crate::long_lists::Unsifted;
use crate::rows;
use crate::site::Site;

/// What ties a row to the person.
///
/// They are erased in this order, so that an erasure can stop anywhere: a row goes before the kudos
/// by which it is found, and an opt-out holds until there is nothing left to rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    /// A report about a kudos or a reply that goes with them.
    ReportAbout,
    ReportMade,
    /// Another's response to a card that goes with them.
    Joined,
    /// Their kudos, and their responses to others'.
    Given,
    Received,
    /// A row of any other list.
    Other,
    Preference,
}

/// For the rows where a person column is the person, or a text column is a key of theirs.
pub(super) struct Search {
    pub list: &'static List,
    column: Column,
    pub tie: Tie,
}

impl Search {
    /// For the author and each person column of each list that staff can write, and then for the
    /// responses to their cards. They are apart because SharePoint may refuse `or`.
    pub fn all(layout: Layout) -> Vec<Self> {
        let mut searches = Vec::new();
        for list in LISTS.into_iter().filter(|list| list.access != Access::Read) {
            let columns = [AUTHOR].into_iter().chain(list.columns.iter().copied());
            for column in columns.filter(|column| column.kind == Kind::Person) {
                let tie = match (list.name, column == AUTHOR) {
                    (kudos::NAME | responses::NAME, true) => Tie::Given,
                    (kudos::NAME, false) => Tie::Received,
                    (reports::NAME, true) => Tie::ReportMade,
                    (preferences::NAME, true) => Tie::Preference,
                    _ => Tie::Other,
                };
                searches.push(Self { list, column, tie });
            }
        }
        // An import writes somebody with no account as text, and their number in these keys.
        if layout.imports > 0 {
            searches.extend([
                Self { list: &kudos::LIST, column: kudos::GIVER_KEY, tie: Tie::Given },
                Self { list: &kudos::LIST, column: kudos::RECIPIENT_KEY, tie: Tie::Received },
                Self { list: &responses::LIST, column: responses::SEND_KEY, tie: Tie::Given },
            ]);
        }
        let cards = [(&kudos::LIST, kudos::GROUP_KEY), (&responses::LIST, responses::CARD_KEY)];
        searches.extend(cards.map(|(list, column)| Self { list, column, tie: Tie::Joined }));
        searches
    }

    /// Rows of the kudos list come with [`kind_columns`]. `progress` is a percentage.
    pub async fn run(
        &self,
        site: &Site,
        person: UserId,
        progress: &dyn Fn(usize),
    ) -> StoreResult<Vec<Value>> {
        let Self { list, column, tie } = *self;
        let select = match list.name {
            kudos::NAME => kind_columns() + site.if_imported(",Kind,TeamKey"),
            responses::NAME => format!(
                "$select={ID},{AUTHOR},{CREATED},{}{}",
                list.telltale,
                site.if_imported(RESPONSE_NAMES)
            ),
            _ if column == list.telltale => format!("$select={ID},{column}"),
            _ => format!("$select={ID},{column},{}", list.telltale),
        };
        let is_theirs = |item: &Value| {
            let cell = &item[column.to_string()];
            let giver = || cell.as_str().and_then(CardKey::parse).map(|card| card.giver());
            let whose = match (list.name, tie) {
                (kudos::NAME, Tie::Given) => rows::giver(site, item, rows::card(item).as_ref()),
                (kudos::NAME, Tie::Received) => rows::recipient(site, item),
                (responses::NAME, Tie::Given) => responder(site, item),
                (_, Tie::Joined) => giver(),
                _ => rows::user_id(cell),
            };
            whose == Some(person)
        };
        let read = async {
            if list.access == Access::OwnOnly {
                require_every_row(site, list.name).await?;
            }
            let search = self.ask(site, &select, person, progress);
            search_or_read_all(site, list.name, &select, search, &is_theirs).await
        };
        progress(0);
        or_none_yet(site, list.since.max(column.since), read).await
    }

    async fn ask(
        &self,
        site: &Site,
        select: &str,
        person: UserId,
        progress: &dyn Fn(usize),
    ) -> StoreResult<Vec<Value>> {
        let (list, column) = (self.list.name, self.column);
        if column.kind != Kind::Person {
            let of_theirs = match (self.tie, list) {
                (Tie::Joined, _) => starts_with(column, &CardKey::new(person, "").to_string()),
                (_, responses::NAME) => starts_with(column, &format!("{person}.")),
                _ => has_text(column, &person.to_string()),
            };
            return site.any_of(list, select, &[of_theirs]).await;
        }
        // `GiverKey` and `RecipientKey` would be quicker, but a row can be changed after its check.
        let (condition, found) = (compare(column, "eq", &person), RefCell::new(Vec::new()));
        let highest = site.highest_id(list).await?;
        let mut left = Unsifted { floor: 0, top: highest };
        while left.top > 0 {
            left = site
                .sift(list, select, &condition, left, &|items| found.borrow_mut().extend(items))
                .await?;
            progress((u64::from(highest - left.top) * 100 / u64::from(highest)) as usize);
        }
        Ok(found.into_inner())
    }
}

/// What [`rows::kind`] needs of a kudos to a person.
fn kind_columns() -> String {
    format!("$select={ID},{CREATED},{AUTHOR},{},{}", kudos::RECIPIENT, kudos::GROUP_KEY)
}
