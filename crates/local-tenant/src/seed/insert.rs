//! Puts a seed's kudos and added thanks into their tables, quickly and past the change log.

use kudos_schema::{Column, kudos, responses};
use rusqlite::{Connection, Statement, params};

use crate::error::Result;

/// A row of the kudos list. People are their numbers in the site.
pub struct KudosRow<'a> {
    pub id: i64,
    pub time: i64,
    pub author: i64,
    pub recipient: i64,
    pub message: Option<&'a str>,
    pub value: &'a str,
    pub team: Option<&'a str>,
    pub group_key: &'a str,
    /// What follows the two people in its `SendKey`.
    pub send_key_end: &'a str,
}

pub struct Inserter<'a> {
    db: &'a Connection,
    kudos: Statement<'a>,
    thanks_sql: String,
}

impl<'a> Inserter<'a> {
    pub fn new(db: &'a Connection, format: u64) -> Result<Self> {
        let kudos = [
            (kudos_schema::ID, "?3"),
            (kudos::RECIPIENT, "?4"),
            (kudos::MESSAGE, "?5"),
            (kudos::VALUE_KEY, "?6"),
            (kudos::TEAM_KEY, "?7"),
            (kudos::GROUP_KEY, "?8"),
            (kudos::SEND_KEY, "?2 || '.' || ?4 || '.' || ?9"),
            (kudos::GIVER_KEY, "?2"),
            (kudos::RECIPIENT_KEY, "?4"),
        ];
        let thanks = [(responses::KIND, "'thanks'"), (responses::CARD_KEY, "?3")];
        Ok(Self {
            db,
            kudos: db.prepare(&insert_sql(kudos::NAME, &kudos, format))?,
            thanks_sql: insert_sql(responses::NAME, &thanks, format),
        })
    }

    pub fn kudos(&mut self, row: &KudosRow) -> Result<()> {
        let KudosRow { id, time, author, recipient, message, value, team, group_key, send_key_end } =
            row;
        self.kudos.execute(params![
            time,
            author,
            id,
            recipient,
            message,
            value,
            team,
            group_key,
            send_key_end
        ])?;
        Ok(())
    }

    /// From format 2 on.
    pub fn thanks(&self, time: i64, author: i64, card_key: &str) -> Result<()> {
        self.db.prepare_cached(&self.thanks_sql)?.execute(params![time, author, card_key])?;
        Ok(())
    }
}

/// `?1` is the time in Unix seconds, and `?2` the author.
fn insert_sql(list: &str, cells: &[(Column, &str)], format: u64) -> String {
    const DATE: &str = "strftime('%FT%TZ', ?1, 'unixepoch')";
    let (columns, values): (Vec<_>, Vec<_>) = cells
        .iter()
        .filter(|(column, _)| column.since <= format)
        .map(|(column, value)| (column.to_string(), *value))
        .unzip();
    format!(
        "INSERT INTO {list} (Created, Modified, AuthorId, EditorId, {}) VALUES ({DATE}, {DATE}, ?2, ?2, {})",
        columns.join(", "),
        values.join(", ")
    )
}
