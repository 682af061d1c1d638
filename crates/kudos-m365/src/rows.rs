//! List items as checked types. Each is read on its own, so a bad one spoils no other.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::store::{Credit, Cursor, Page};
use serde_json::Value;

pub const CREDIT_COLUMNS: &str =
    "$select=Id,Created,AuthorId,RecipientId,ValueKey,TeamKey,GroupKey";
pub const KUDOS_COLUMNS: &str = "$select=Id,Created,Message,ValueKey,TeamKey,GroupKey,\
    Author/Id,Author/Title,Author/EMail,Author/Name,Recipient/Id,Recipient/Title,Recipient/EMail,Recipient/Name\
    &$expand=Author,Recipient";

pub fn page<Row>(
    (items, next): (Vec<Value>, Option<String>),
    read: fn(&Value) -> Option<Row>,
) -> Page<Row> {
    let mut page = Page { next: next.map(Cursor), ..Page::default() };
    for item in &items {
        match read(item) {
            Some(row) => page.rows.push(row),
            None => page.unreadable.push(row_id(item).unwrap_or(RowId(0))),
        }
    }
    page
}

pub fn credit(item: &Value) -> Option<Credit> {
    Some(Credit {
        id: row_id(item)?,
        created: created(item)?,
        giver: user_id(&item["AuthorId"])?,
        recipient: user_id(&item["RecipientId"])?,
        value: text(&item["ValueKey"]),
        team: text(&item["TeamKey"]),
        card: card(item),
    })
}

pub fn kudos(item: &Value) -> Option<Kudos> {
    Some(Kudos {
        id: row_id(item)?,
        created: created(item)?,
        giver: member(&item["Author"], "EMail", "Name")?,
        recipient: member(&item["Recipient"], "EMail", "Name")?,
        message: text(&item["Message"]),
        value: text(&item["ValueKey"]),
        team: text(&item["TeamKey"]),
        card: card(item),
    })
}

/// A user as `currentuser` and `ensureuser` give them, which is not how an item spells them.
pub fn site_user(user: &Value) -> Option<Member> {
    member(user, "Email", "LoginName")
}

pub fn row_id(item: &Value) -> Option<RowId> {
    number(&item["Id"]).map(RowId)
}

pub fn created(item: &Value) -> Option<Timestamp> {
    Timestamp::parse(item["Created"].as_str()?)
}

pub fn user_id(id: &Value) -> Option<UserId> {
    number(id).map(UserId)
}

/// SharePoint gives empty text as null.
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

pub fn member(user: &Value, email: &str, login: &str) -> Option<Member> {
    Some(Member {
        id: user_id(&user["Id"])?,
        name: text(&user["Title"]),
        email: text(&user[email]),
        login: text(&user[login]).to_ascii_lowercase(),
    })
}

pub fn card(item: &Value) -> Option<CardKey> {
    CardKey::parse(item["GroupKey"].as_str()?)
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
