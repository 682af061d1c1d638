//! Reading what an import has written. [`crate::voucher`] says why it can be trusted.

use kudos_core::keys::{CardKey, UserId};
use kudos_core::kudos::Member;
use kudos_schema::CREATED;
use kudos_schema::responses::{GIVER_NAME, SEND_KEY};
use serde_json::Value;

use crate::filters::{both, compare, written_by};
use crate::rows::{self, GIVER_COLUMNS};
use crate::site::Site;
use crate::voucher::{Among, Voucher};

/// What a kudos needs beside its usual columns, for the names of people with no account.
pub const KUDOS_NAMES: &str = ",GiverName,GiverEmail,RecipientName,RecipientEmail";
/// The same for a response, which also needs its date.
pub const RESPONSE_NAMES: &str = ",SendKey,GiverName,GiverEmail";

impl Site {
    /// Narrows `on_card` to the rows that can be the card's own. An imported card's author may be
    /// the owner, so there the date stands in for the author.
    pub(crate) fn own_rows_of(&self, on_card: &str, card: &CardKey) -> String {
        match self.vouchers.borrow().last().filter(|_| card.is_imported()) {
            Some(Voucher { before_in_text, .. }) => {
                both(on_card, &compare(CREATED, "lt", &format_args!("datetime'{before_in_text}'")))
            }
            None => written_by(on_card, card.giver()),
        }
    }
}

/// Whose response it is: its author's, or that of somebody with no account.
pub fn responder(site: &Site, item: &Value) -> Option<UserId> {
    if !(item[GIVER_NAME.name].is_string() && rows::is_imported(site, Among::Responses, item)) {
        return rows::author(item);
    }
    Some(UserId(item[SEND_KEY.name].as_str()?.split('.').next()?.parse().ok()?))
}

/// The same, from an item whose author is expanded.
pub fn responding_member(site: &Site, item: &Value) -> Option<Member> {
    rows::named(item, responder(site, item)?, GIVER_COLUMNS)
}
