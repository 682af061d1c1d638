//! Teams chats between two people, and what has been posted in them.

use jiff::Timestamp;
use rusqlite::{Connection, params};
use serde::Serialize;
use serde_json::Value;

use super::people::Person;
use super::{all, rows};
use crate::error::Result;

pub struct Chat {
    pub id: String,
    pub members: [i64; 2],
    pub created: String,
}

impl Chat {
    /// The one chat that these two have, made if it is new.
    pub fn between(db: &Connection, mut pair: [&Person; 2]) -> Result<Self> {
        pair.sort_by_key(|person| &person.object_id);
        let id = format!("19:{}_{}@unq.gbl.spaces", pair[0].object_id, pair[1].object_id);
        if let Some(known) = Self::find(db, &id)? {
            return Ok(known);
        }
        let (members, created) = (pair.map(|person| person.id), rows::date(Timestamp::now()));
        let values = params![id, members[0], members[1], created];
        db.execute("INSERT INTO teams_chats VALUES (?, ?, ?, ?)", values)?;
        Ok(Self { id, members, created })
    }

    pub fn find(db: &Connection, id: &str) -> Result<Option<Self>> {
        let mut found = all(db, "SELECT * FROM teams_chats WHERE id = ?", [id], |row| {
            Ok(Self { id: row.get(0)?, members: [row.get(1)?, row.get(2)?], created: row.get(3)? })
        })?;
        Ok(found.pop())
    }

    /// Returns the message's id, which in Teams is its time in Unix milliseconds.
    pub fn post(
        &self,
        db: &Connection,
        sender: &Person,
        post: &Post,
        now: Timestamp,
    ) -> Result<i64> {
        db.execute(
            "INSERT INTO chat_messages
            SELECT max(?, coalesce(max(id), 0) + 1), ?, ?, ?, ?, ?, ? FROM chat_messages",
            params![
                now.as_millisecond(),
                self.id,
                sender.id,
                rows::date(now),
                post.content_type,
                post.content,
                Value::from(post.cards.clone()).to_string(),
            ],
        )?;
        Ok(db.last_insert_rowid())
    }
}

pub struct Post<'a> {
    pub content_type: &'a str,
    pub content: &'a str,
    pub cards: Vec<Value>,
}

/// A message that was delivered in a Teams chat.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ChatMessage {
    pub id: i64,
    /// The sender's user principal name.
    pub from: String,
    pub from_name: String,
    /// The other member's user principal name.
    pub to: String,
    pub to_name: String,
    pub created: String,
    /// `text` or `html`.
    pub content_type: String,
    /// The body, as it was sent.
    pub content: String,
    /// Its Adaptive Cards.
    pub cards: Vec<Value>,
    /// The cards' pieces of text, in order.
    pub texts: Vec<String>,
    /// Where the cards' `Action.OpenUrl` actions lead.
    pub links: Vec<String>,
}

/// Every message, oldest first.
pub fn delivered(db: &Connection) -> Result<Vec<ChatMessage>> {
    let sql = "SELECT message.id, giver.upn, giver.name, other.upn, other.name, message.created,
            content_type, content, cards
        FROM chat_messages message JOIN teams_chats ON teams_chats.id = chat
        JOIN people giver ON giver.id = sender
        JOIN people other ON other.id = iif(sender = first_member, second_member, first_member)
        ORDER BY message.id";
    all(db, sql, [], |row| {
        let cards: Vec<Value> = serde_json::from_str(&row.get::<_, String>(8)?).unwrap_or_default();
        let found = |kinds: &[&str], property: &str| {
            let elements = cards.iter().flat_map(elements);
            let wanted =
                elements.filter(|element| kinds.iter().any(|kind| element["type"] == *kind));
            wanted.filter_map(|element| element[property].as_str().map(str::to_owned)).collect()
        };
        Ok(ChatMessage {
            id: row.get(0)?,
            from: row.get(1)?,
            from_name: row.get(2)?,
            to: row.get(3)?,
            to_name: row.get(4)?,
            created: row.get(5)?,
            content_type: row.get(6)?,
            content: row.get(7)?,
            texts: found(&["TextBlock", "TextRun"], "text"),
            links: found(&["Action.OpenUrl"], "url"),
            cards,
        })
    })
}

/// Every object in a card, each before those inside it.
pub fn elements(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(elements).collect(),
        Value::Object(members) => {
            [value].into_iter().chain(members.values().flat_map(elements)).collect()
        }
        _ => Vec::new(),
    }
}
