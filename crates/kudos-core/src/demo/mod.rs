//! A fictional company that lives in memory, for trying the app where no list exists.

mod archive;
mod history;
mod roster;

use std::cell::{Cell, RefCell};

use async_trait::async_trait;

use crate::calendar::Timestamp;
use crate::directory::{Directory, Matches, NameQuery, Person};
use crate::keys::{CardKey, RowId, UserId};
use crate::kudos::{AddedThanks, Kudos, Member, Reply};
use crate::programme::{Language, Programme, Settings, Team, slug};
use crate::store::{
    Block, Credit, Hiding, NewKudos, Page, Query, Report, Store, StoreError, StoreResult,
};

use crate::text::folded;

pub use roster::viewer_profile;

/// The first person in the roster stands for the user.
const VIEWER: UserId = UserId(1);

pub struct Demo {
    now: Box<dyn Fn() -> Timestamp>,
    time_zone: String,
    /// The viewer's, in which values are named.
    pub language: Language,
    people: Vec<Person>,
    /// Oldest first, each with its `SendKey`.
    rows: RefCell<Vec<(Kudos, String)>>,
    last_id: Cell<u32>,
    thanks: RefCell<Vec<AddedThanks>>,
    opted_out: Cell<bool>,
    /// Each with its `SendKey`.
    replies: RefCell<Vec<(Reply, String)>>,
    hidings: RefCell<Vec<Hiding>>,
    last_seen: Cell<u32>,
    reports: RefCell<Vec<Report>>,
}

impl Demo {
    /// A company with a year of kudos that ends now.
    pub fn new(time_zone: &str, now: impl Fn() -> Timestamp + 'static) -> Self {
        let demo = Self {
            now: Box::new(now),
            time_zone: time_zone.into(),
            language: Language::English,
            people: roster::people(),
            rows: RefCell::default(),
            last_id: Cell::new(0),
            thanks: RefCell::default(),
            opted_out: Cell::new(false),
            replies: RefCell::default(),
            hidings: RefCell::default(),
            last_seen: Cell::new(0),
            reports: RefCell::default(),
        };
        history::until((demo.now)()).for_each(|past| demo.insert_past(&past));
        demo
    }

    fn insert_past(&self, past: &history::PastKudos) {
        let (giver, recipient) = (self.member_at(past.from), self.member_at(past.to));
        let card = CardKey::new(giver.id, &past.draft);
        let row = NewKudos {
            recipient: Some(&recipient),
            message: past.message,
            value: past.value,
            team: &slug(&self.people[past.to].department),
            card: &card,
            send_key: card.send_key(recipient.id),
        };
        let id = self.insert(&giver, &row, past.created);
        // The user has seen all but their latest.
        if recipient.id == VIEWER {
            self.last_seen.set(id.0 - 1);
        }
        if let Some(message) = past.reply.filter(|_| recipient.id != VIEWER) {
            let reply = Reply {
                id: self.next_id(),
                card: card.clone(),
                by: recipient,
                created: past.created,
                message: message.into(),
            };
            self.replies.borrow_mut().push((reply, past.draft.clone()));
        }
        for &by in &past.joined_by {
            self.insert_thanks(&card, self.member_at(by));
        }
    }

    fn member_at(&self, index: usize) -> Member {
        let Person { name, email, login, department, .. } = self.people[index].clone();
        Member { id: UserId(index as u32 + 1), name, email, login, department }
    }

    fn next_id(&self) -> RowId {
        self.last_id.set(self.last_id.get() + 1);
        RowId(self.last_id.get())
    }

    fn insert_thanks(&self, card: &CardKey, Member { id: by, name, .. }: Member) -> AddedThanks {
        let row =
            AddedThanks { id: self.next_id(), is_among_kudos: false, card: card.clone(), by, name };
        self.thanks.borrow_mut().push(row.clone());
        row
    }

    fn insert(&self, giver: &Member, row: &NewKudos<'_>, created: Timestamp) -> RowId {
        let id = self.next_id();
        self.rows.borrow_mut().push((row.stored(id, created, giver), row.send_key.clone()));
        id
    }

    fn select(&self, wanted: &dyn Fn(&Kudos) -> bool) -> Page<Kudos> {
        let rows = self.rows.borrow();
        let found = rows.iter().rev().filter(|(row, _)| wanted(row));
        Page { rows: found.map(|(row, _)| row.clone()).collect(), ..Page::default() }
    }

    fn credits(&self, wanted: &dyn Fn(&Credit) -> bool) -> Block {
        let rows = self.rows.borrow();
        let credits = rows.iter().map(|(row, _)| Credit::from(row)).filter(wanted);
        Block { credits: credits.collect(), ..Block::default() }
    }
}

#[async_trait(?Send)]
impl Store for Demo {
    async fn viewer(&self) -> StoreResult<Member> {
        Ok(self.member_at(0))
    }

    async fn member(&self, login: &str) -> StoreResult<Member> {
        let index = self.people.iter().position(|person| person.login == login);
        index.map(|index| self.member_at(index)).ok_or(StoreError::NotFound)
    }

    async fn programme(&self) -> StoreResult<Programme> {
        let mut settings = Settings::starting(&self.time_zone, "");
        settings.policy.offers_my_team = true;
        Ok(Programme {
            settings,
            teams: roster::DEPARTMENTS.map(Team::new).into(),
            language: self.language,
            never_used: Default::default(),
            is_upgraded: true,
        })
    }

    async fn find(&self, query: Query<'_>) -> StoreResult<Page<Kudos>> {
        Ok(match query {
            Query::Newest => self.select(&|_| true),
            Query::Ids(ids) => self.select(&|row| ids.contains(&row.id)),
            Query::ToTeam { giver, team } => self.select(&|row| {
                row.giver.id == giver && row.recipient.is_none() && row.team == team
            }),
            Query::Between { giver, recipient } => {
                self.select(&|row| row.giver.id == giver && row.is_to(recipient))
            }
            Query::Cards(cards) => {
                self.select(&|row| row.card.as_ref().is_some_and(|card| cards.contains(card)))
            }
        })
    }

    async fn add(&self, row: &NewKudos<'_>) -> StoreResult<(RowId, Timestamp)> {
        if self.rows.borrow().iter().any(|(_, key)| !key.is_empty() && *key == row.send_key) {
            return Err(StoreError::Duplicate);
        }
        let created = (self.now)();
        Ok((self.insert(&self.member_at(0), row, created), created))
    }

    async fn key_holder(&self, send_key: &str) -> StoreResult<Option<UserId>> {
        Ok(self.rows.borrow().iter().find(|(_, key)| key == send_key).map(|(row, _)| row.giver.id))
    }

    async fn remove(&self, id: RowId) -> StoreResult<()> {
        self.rows.borrow_mut().retain(|(row, _)| row.id != id);
        Ok(())
    }
}

#[async_trait(?Send)]
impl Directory for Demo {
    async fn search_among(&self, query: &NameQuery, most: usize) -> StoreResult<Matches> {
        let wanted = folded(query.text());
        let is_match = |person: &&Person| {
            let name = folded(&person.name);
            person.email.starts_with(&wanted)
                || wanted
                    .split(' ')
                    .all(|start| name.split(' ').any(|word| word.starts_with(start)))
        };
        Ok(Matches::new(query, self.people.iter().filter(is_match).cloned(), most))
    }
}
