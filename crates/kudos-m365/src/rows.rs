//! List items as checked types. Each is read on its own, so a bad one spoils no other.

use kudos_core::calendar::Timestamp;
use kudos_core::draft::LONGEST_MESSAGE;
use kudos_core::keys::{CardKey, Fingerprint, RowId, UserId};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::store::{Block, Credit, Page};
use kudos_core::text::shortened;
use kudos_schema::kudos::{
    GIVER_EMAIL, GIVER_NAME, GROUP_KEY, KIND, MESSAGE, RECIPIENT, RECIPIENT_EMAIL, RECIPIENT_NAME,
    TEAM_KEY, VALUE_KEY,
};
use kudos_schema::{AUTHOR, CREATED, Column, ID, IMPORTING, TO_A_NAME, TO_A_TEAM};
use serde_json::Value;

use crate::site::Site;
use crate::voucher::Among;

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
pub fn kind(site: &Site, item: &Value) -> RowKind {
    let card = card(item);
    match (credit(site, item, card.as_ref()), card) {
        (None, _) => RowKind::Broken,
        // A search for an imported card's rows would miss it, so nobody could remove it.
        (Some(credit), Some(card))
            if card.is_imported()
                && site.imports() > 0
                && !site.vouches_for(Among::Kudos, credit.id, credit.created) =>
        {
            RowKind::Broken
        }
        (Some(credit), Some(card)) if card.giver() != credit.giver => match credit.recipient {
            Some(_) if !card.is_imported() => RowKind::AddedThanks(card),
            _ => RowKind::Broken,
        },
        (Some(credit), _) => RowKind::Kudos(credit),
    }
}

fn credit(site: &Site, item: &Value, card: Option<&CardKey>) -> Option<Credit> {
    let id = row_id(item)?;
    let key = |column: Column| Fingerprint::of(item[column.name].as_str().unwrap_or_default());
    Some(Credit {
        id,
        created: created(item)?,
        giver: giver(site, item, card)?,
        recipient: if is_to_a_team(item) { None } else { Some(recipient(site, item)?) },
        value: key(VALUE_KEY),
        team: key(TEAM_KEY),
        card_key: Fingerprint::of_card(card, id),
    })
}

/// The author, unless an import wrote the row for somebody with no account.
pub fn giver(site: &Site, item: &Value, card: Option<&CardKey>) -> Option<UserId> {
    match card {
        Some(card) if card.is_imported() && is_imported(site, Among::Kudos, item) => {
            Some(card.giver())
        }
        _ => author(item),
    }
}

pub fn recipient(site: &Site, item: &Value) -> Option<UserId> {
    person(item, RECIPIENT, "RecipientId").or_else(|| {
        let number = item[KIND.name].as_str()?.strip_prefix(TO_A_NAME)?.parse().ok()?;
        is_imported(site, Among::Kudos, item).then_some(UserId(number))
    })
}

pub fn author(item: &Value) -> Option<UserId> {
    person(item, AUTHOR, "AuthorId")
}

/// `item` needs its `Id` and `Created`.
pub fn is_imported(site: &Site, list: Among, item: &Value) -> bool {
    row_id(item).zip(created(item)).is_some_and(|(id, created)| site.vouches_for(list, id, created))
}

/// An import has made the row, and has yet to fill it. Only owners are told of those.
pub fn is_half_made(item: &Value) -> bool {
    item[KIND.name] == IMPORTING
}

pub(crate) fn is_to_a_team(item: &Value) -> bool {
    item[KIND.name] == TO_A_TEAM
        && item[TEAM_KEY.name].is_string()
        && person(item, RECIPIENT, "RecipientId").is_none()
}

/// Adds items of `columns::for_counting` to `block`.
pub fn add_credits(site: &Site, block: &mut Block, items: &[Value]) {
    for item in items {
        match kind(site, item) {
            RowKind::Kudos(credit) => block.credits.push(credit),
            RowKind::Broken if !is_half_made(item) => block.unreadable.extend(row_id(item)),
            _ => {}
        }
    }
}

/// Reads items of `columns::for_cards`.
pub fn page(site: &Site, items: &[Value]) -> Page<Kudos> {
    let mut page = Page::default();
    for item in items {
        let row = match kind(site, item) {
            RowKind::Kudos(credit) => kudos(item, credit),
            RowKind::Broken if !is_half_made(item) => None,
            _ => continue,
        };
        match row {
            Some(row) => page.rows.push(row),
            None => page.unreadable.extend(row_id(item)),
        }
    }
    page
}

fn kudos(item: &Value, credit: Credit) -> Option<Kudos> {
    Some(Kudos {
        id: credit.id,
        created: credit.created,
        giver: named(item, credit.giver, GIVER_COLUMNS)?,
        recipient: match credit.recipient {
            Some(recipient) => Some(named(item, recipient, RECIPIENT_COLUMNS)?),
            None => None,
        },
        message: cut_text(&item[MESSAGE.name], LONGEST_MESSAGE),
        value: text(&item[VALUE_KEY.name]),
        team: text(&item[TEAM_KEY.name]),
        card: card(item),
    })
}

/// A person column, and the name and the address that an import writes in its place.
pub type PersonColumns = [&'static str; 3];
pub const GIVER_COLUMNS: PersonColumns = [AUTHOR.name, GIVER_NAME.name, GIVER_EMAIL.name];
pub const RECIPIENT_COLUMNS: PersonColumns =
    [RECIPIENT.name, RECIPIENT_NAME.name, RECIPIENT_EMAIL.name];

/// The name and addresses of somebody who is known to be on the row.
pub fn named(item: &Value, id: UserId, [person, name, email]: PersonColumns) -> Option<Member> {
    member(&item[person], "EMail", "Name").filter(|member| member.id == id).or_else(|| {
        Some(Member {
            id,
            name: item[name].as_str()?.to_owned(),
            email: text(&item[email]),
            login: text(&item[email]),
            department: String::new(),
        })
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
