//! The tenant as a program sees it: opening, seeding, and reaching past the rules.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::Connection;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::store::fields::{Field, Kind};
use crate::store::lists::{List, Settings};
use crate::store::properties::{self, Property};
use crate::store::sites::KUDOS_SITE;
use crate::store::{self, Contents, change_log, chats, people, raw, recycle_bin, rows};
use crate::strike::Faults;
use crate::{Account, ChatMessage, Fault, LoggedRequest, Seed};

/// A fictional Microsoft 365 tenant. Clones share it.
#[derive(Clone)]
pub struct Tenant(Arc<Shared>);

struct Shared {
    db: Mutex<Connection>,
    faults: Mutex<Faults>,
    log: Mutex<VecDeque<LoggedRequest>>,
}

impl Tenant {
    /// Opens the tenant kept in a SQLite file. `seed` fills only a new file, and an older
    /// format is upgraded in place.
    pub fn open(path: impl AsRef<Path>, seed: Seed) -> Result<Self> {
        Self::start(Connection::open(path)?, seed)
    }

    /// A tenant that lasts as long as its clones.
    pub fn in_memory(seed: Seed) -> Result<Self> {
        Self::start(Connection::open_in_memory()?, seed)
    }

    /// A tenant in memory, from the SQL dump of a tenant's file of any format.
    pub fn from_dump(sql: &str) -> Result<Self> {
        let db = Connection::open_in_memory()?;
        db.execute_batch(sql)?;
        Self::start(db, Seed::Empty)
    }

    fn start(db: Connection, seed: Seed) -> Result<Self> {
        match store::prepare(&db)? {
            Contents::Nothing => seed.replace_contents(&db)?,
            Contents::OlderFormat(format) => crate::seed::upgrade(&db, format)?,
            Contents::Tenant => {}
        }
        Ok(Self(Arc::new(Shared {
            db: Mutex::new(db),
            faults: Mutex::default(),
            log: Mutex::default(),
        })))
    }

    /// Starts again from `seed`, with no faults and an empty log.
    pub fn reseed(&self, seed: Seed) -> Result<()> {
        self.sql(|db| seed.replace_contents(db))?;
        self.clear_faults();
        self.clear_requests();
        Ok(())
    }

    /// Lends the database; the crate's documentation describes its tables.
    pub fn sql<T>(&self, work: impl FnOnce(&Connection) -> T) -> T {
        work(&lock(&self.0.db))
    }

    /// People worth signing in as. The first is the default.
    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.sql(people::accounts)
    }

    /// Whether a role or a user principal name is that of somebody who can sign in.
    pub fn signs_in(&self, user: &str) -> Result<bool> {
        self.sql(|db| Ok(people::Person::signed_in(db, Some(user))?.is_some()))
    }

    /// Sets or removes a tenant property. A value that starts with `/` is served as an absolute
    /// address, so that it outlives a change of port.
    pub fn set_property(&self, key: &str, value: Option<&str>) -> Result<()> {
        self.sql(|db| properties::set(db, key, value.map(Property::new)))
    }

    pub fn add_fault(&self, fault: Fault) {
        self.active_faults().add(fault);
    }

    pub fn clear_faults(&self) {
        *self.active_faults() = Faults::default();
    }

    /// The latest 5,000 requests to SharePoint and Graph, oldest first.
    pub fn requests(&self) -> Vec<LoggedRequest> {
        self.log().iter().cloned().collect()
    }

    pub fn clear_requests(&self) {
        self.log().clear();
    }

    /// What has been posted in Teams chats, oldest first.
    pub fn chat_messages(&self) -> Result<Vec<ChatMessage>> {
        self.sql(chats::delivered)
    }

    /// Creates a list on the data site, with `Title` and these plain multi-line text columns.
    pub fn create_list(&self, title: &str, columns: &[&str]) -> Result<()> {
        self.change(|db| {
            if List::by_title(db, KUDOS_SITE, title)?.is_some() {
                return Err(Error::ListExists(title.to_owned()));
            }
            let mut list = List::create(db, KUDOS_SITE, Settings::titled(title))?;
            columns.iter().try_for_each(|name| list.put_field(db, Field::new(name, Kind::Note)))
        })
    }

    /// Adds rows to a list on the data site, past its rights and checks, and returns their ids.
    ///
    /// A row maps columns to values. A person column takes a user principal name or a role under
    /// its own name (`Author`), or a site user's number under its id's (`AuthorId`). `Created`
    /// defaults to now, and `Author` to the owner.
    pub fn plant(&self, list: &str, rows: &[Value]) -> Result<Vec<i64>> {
        self.change(|db| {
            let list = raw::list(db, list)?;
            rows.iter().map(|row| raw::plant(db, &list, row)).collect()
        })
    }

    /// Changes some columns of a row, given as for [`Self::plant`].
    pub fn amend(&self, list: &str, id: i64, changes: &Value) -> Result<()> {
        self.change(|db| {
            let list = raw::list_holding(db, list, id)?;
            rows::update(db, &list, id, raw::cells(db, &list, changes)?)
        })
    }

    /// The same as SharePoint's `SystemUpdate`: the row keeps its version and `Modified`.
    pub fn system_update(&self, list: &str, id: i64, changes: &Value) -> Result<()> {
        self.change(|db| {
            let list = raw::list_holding(db, list, id)?;
            rows::system_update(db, &list, id, &raw::cells(db, &list, changes)?)
        })
    }

    /// Deletes a row for good, past the list's rights.
    pub fn remove(&self, list: &str, id: i64) -> Result<()> {
        self.change(|db| rows::delete(db, &raw::list_holding(db, list, id)?, id))
    }

    /// Moves a row to the recycle bin, past the list's rights.
    pub fn recycle(&self, list: &str, id: i64) -> Result<()> {
        self.change(|db| raw::recycle(db, &raw::list_holding(db, list, id)?, id))
    }

    /// Brings a row back from the recycle bin, with its old `Id`, values and dates. It fails, and
    /// the row stays there, if another row has taken one of its unique values.
    pub fn restore(&self, list: &str, id: i64) -> Result<()> {
        self.change(|db| recycle_bin::restore(db, &raw::list(db, list)?, id))
    }

    /// Makes `GetChanges` forget every change so far. Older tokens are still accepted.
    pub fn expire_change_log(&self) -> Result<()> {
        self.change(change_log::expire)
    }

    /// Makes Graph answer 410 to every delta link that it has handed out.
    pub fn expire_delta_links(&self) -> Result<()> {
        self.change(|db| {
            List::all(db, KUDOS_SITE)?.into_iter().try_for_each(|mut list| {
                list.delta_epoch += 1;
                list.save(db)
            })
        })
    }

    fn change<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.sql(|db| store::atomically(db, || work(db)))
    }

    pub(crate) fn active_faults(&self) -> MutexGuard<'_, Faults> {
        lock(&self.0.faults)
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, VecDeque<LoggedRequest>> {
        lock(&self.0.log)
    }
}

/// An assertion that fails inside [`Tenant::sql`] should not take the server down with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
