//! List items as checked types. Each is read on its own, so a bad one spoils no other.

use kudos_core::calendar::Timestamp;
use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::{CardKey, Fingerprint, RowId, UserId};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::store::{Block, Credit, Page};
use kudos_core::text::shortened;
use kudos_schema::kudos::{GROUP_KEY, KIND, MESSAGE, RECIPIENT, TEAM_KEY, VALUE_KEY};
use kudos_schema::{AUTHOR, CREATED, Column, ID, TO_A_TEAM};
use serde_json::Value;

/// What a row of the kudos list is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowKind {
    Kudos(Credit),
    /// As stored format 1 kept them: under the key of somebody else's card.
    AddedThanks(CardKey),
    /// It lacks a date, an author or a recipient, who may be a team.
    Broken,
}

/// The one place that tells. People may be numbers or expanded.
pub fn kind(item: &Value) -> RowKind {
    let card = card(item);
    match (credit(item, card.as_ref()), card) {
        (None, _) => RowKind::Broken,
        (Some(credit), Some(card)) if card.giver() != credit.giver => match credit.recipient {
            Some(_) => RowKind::AddedThanks(card),
            None => RowKind::Broken,
        },
        (Some(credit), _) => RowKind::Kudos(credit),
    }
}

fn credit(item: &Value, card: Option<&CardKey>) -> Option<Credit> {
    let id = row_id(item)?;
    let key = |column: Column| Fingerprint::of(item[column.name].as_str().unwrap_or_default());
    Some(Credit {
        id,
        created: created(item)?,
        giver: person(item, AUTHOR, "AuthorId")?,
        recipient: if is_to_a_team(item) {
            None
        } else {
            Some(person(item, RECIPIENT, "RecipientId")?)
        },
        value: key(VALUE_KEY),
        team: key(TEAM_KEY),
        card_key: Fingerprint::of_card(card, id),
    })
}

pub(crate) fn is_to_a_team(item: &Value) -> bool {
    item[KIND.name] == TO_A_TEAM
        && item[TEAM_KEY.name].is_string()
        && person(item, RECIPIENT, "RecipientId").is_none()
}

/// Adds items of `columns::for_counting` to `block`.
pub fn add_credits(block: &mut Block, items: &[Value]) {
    for item in items {
        match kind(item) {
            RowKind::Kudos(credit) => block.credits.push(credit),
            RowKind::AddedThanks(_) => {}
            RowKind::Broken => block.unreadable.extend(row_id(item)),
        }
    }
}

/// Reads items of `columns::for_cards`.
pub fn page(items: &[Value]) -> Page<Kudos> {
    let mut page = Page::default();
    for item in items {
        match (kind(item), kudos(item)) {
            (RowKind::Kudos(_), Some(kudos)) => page.rows.push(kudos),
            (RowKind::AddedThanks(_), _) => {}
            _ => page.unreadable.extend(row_id(item)),
        }
    }
    page
}

fn kudos(item: &Value) -> Option<Kudos> {
    Some(Kudos {
        id: row_id(item)?,
        created: created(item)?,
        giver: member(&item[AUTHOR.name], "EMail", "Name")?,
        recipient: if is_to_a_team(item) {
            None
        } else {
            Some(member(&item[RECIPIENT.name], "EMail", "Name")?)
        },
        message: cut_text(&item[MESSAGE.name], LONGEST_MESSAGE),
        value: text(&item[VALUE_KEY.name]),
        team: text(&item[TEAM_KEY.name]),
        card: card(item),
    })
}

/// A user as `currentuser` and `ensureuser` give them, which is not how an item spells them.
pub fn site_user(user: &Value) -> Option<Member> {
    member(user, "Email", "LoginName")
}

pub fn row_id(item: &Value) -> Option<RowId> {
    number(&item[ID.name]).map(RowId)
}

pub fn created(item: &Value) -> Option<Timestamp> {
    Timestamp::parse(item[CREATED.name].as_str()?)
}

pub fn user_id(id: &Value) -> Option<UserId> {
    number(id).map(UserId)
}

/// SharePoint gives empty text as null.
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// At most `longest` code points and an ellipsis. Only the app holds its users to a limit.
pub fn cut_text(value: &Value, longest: usize) -> String {
    let whole = value.as_str().unwrap_or_default();
    shortened(whole, longest).map_or_else(|| whole.to_owned(), |start| [start, "…"].concat())
}

pub fn member(user: &Value, email: &str, login: &str) -> Option<Member> {
    Some(Member {
        id: user_id(&user["Id"])?,
        name: text(&user["Title"]),
        email: text(&user[email]),
        login: text(&user[login]).to_ascii_lowercase(),
        department: text(&user["Department"]),
    })
}

pub fn card(item: &Value) -> Option<CardKey> {
    CardKey::parse(item[GROUP_KEY.name].as_str()?)
}

fn person(item: &Value, expanded: Column, number: &str) -> Option<UserId> {
    user_id(&item[number]).or_else(|| user_id(&item[expanded.name]["Id"]))
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
