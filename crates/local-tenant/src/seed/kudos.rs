//! A history of kudos: a few people get most of it, and a fifth of it is from this month.

use std::collections::HashSet;

use fastrand::Rng;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::insert::{Inserter, KudosRow};
use super::lists::{VALUES, team_key};
use super::people::NAMED_IN_TESTS;
use crate::error::Result;
use crate::store::people::{Person, Standing};
use crate::store::sites::KUDOS_SITE;

const DAY: i64 = 86_400;
const EARLIER_DAYS: i64 = 396;
/// Europe/London's rule, which needs no time zone database.
const LONDON: &str = "GMT0BST,M3.5.0/1,M10.5.0";
/// Places in the roster.
const DEFAULT_USER: usize = 0;
const ALAN: usize = 1;
const LEAVER: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    Tidy,
    /// Also the rows that count differently on the boards, or not at all.
    Awkward,
}

/// Writes that many rows into the kudos list, and returns the last one's `Id`.
pub fn write(db: &Connection, people: &[Person], rows: u32, mix: Mix, format: u64) -> Result<i64> {
    let mut history = History::new(db, people, rows.into(), format)?;
    for turn in 0.. {
        if history.written == history.rows {
            break;
        }
        history.take_turn(turn, mix)?;
    } // Turns end with the last row, so no added thanks has taken a later Id.
    Ok(history.last_id)
}

#[derive(Clone)]
struct Card {
    giver: usize,
    recipients: Vec<usize>,
    draft: String,
    value: &'static str,
    time: i64,
}

struct History<'a> {
    insert: Inserter<'a>,
    format: u64,
    people: &'a [Person],
    /// Each person's site user id and team key.
    keys: Vec<(i64, Option<String>)>,
    /// Current staff, the most thanked first, and the most thankful first.
    by_praise: Vec<usize>,
    by_generosity: Vec<usize>,
    /// Values and messages, for one recipient and for several.
    messages: [Vec<(&'static str, &'static str)>; 2],
    random: Rng,
    cards: Vec<Card>,
    /// Who has added thanks to which card, by its draft id.
    thanked: HashSet<(usize, String)>,
    rows: i64,
    written: i64,
    last_id: i64,
    last_time: i64,
    month_start: i64,
    now: i64,
}

impl<'a> History<'a> {
    fn new(db: &'a Connection, people: &'a [Person], rows: i64, format: u64) -> Result<Self> {
        let mut random = Rng::with_seed(2);
        let staff: Vec<_> =
            (0..people.len()).filter(|&index| people[index].standing == Standing::Staff).collect();
        let [mut by_praise, mut by_generosity] = [staff.clone(), staff];
        // Alan stays near the top. The default user gives only in the turns that are kept for them.
        random.shuffle(&mut by_praise[ALAN + 1..]);
        by_praise.swap(DEFAULT_USER, people.len() / 2);
        by_generosity.remove(DEFAULT_USER);
        random.shuffle(&mut by_generosity);

        let keys = |person: &Person| {
            let id = if person.standing == Standing::Guest {
                0
            } else {
                KUDOS_SITE.ensure_person(db, person)?.id
            };
            Ok((id, person.department.as_deref().map(team_key)))
        };
        let now = Timestamp::now();
        let month_start = now
            .to_zoned_datetime(TimeZone::posix(LONDON)?)
            .first_of_month()?
            .start_of_day()?
            .timestamp();
        Ok(Self {
            insert: Inserter::new(db, format)?,
            format,
            people,
            keys: people.iter().map(keys).collect::<Result<_>>()?,
            by_praise,
            by_generosity,
            messages: ["", "+"].map(|mark| messages(mark, &mut random)),
            random,
            cards: Vec::new(),
            thanked: HashSet::new(),
            rows,
            written: 0,
            last_id: 0,
            last_time: 0,
            month_start: month_start.as_second(),
            now: now.as_second(),
        })
    }

    fn take_turn(&mut self, turn: u64, mix: Mix) -> Result<()> {
        let time = self.next_time();
        let (mut giver, mut recipient) = (
            skewed(&self.by_generosity, &mut self.random),
            skewed(&self.by_praise, &mut self.random),
        );
        let is_early = self.written < self.rows / 4;
        // Small companies too must show every kind of row, so these go by turn and not by chance.
        match turn % 100 {
            2 | 16 | 41 | 66 | 91 if turn < 1000 => {
                (giver, recipient) =
                    (DEFAULT_USER, self.by_praise[turn as usize % self.by_praise.len()])
            }
            9 | 33 | 58 | 83 | 99 if turn < 1000 => recipient = DEFAULT_USER,
            4 | 22 if is_early && turn < 1000 => recipient = LEAVER,
            12 if is_early && turn < 1000 => giver = LEAVER,
            _ => {}
        }
        let is_awkward = mix == Mix::Awkward;
        match (turn % 50, self.cards.last().cloned()) {
            (7 | 14 | 21 | 29 | 36 | 44, Some(latest)) => self.add_thanks(&latest, giver, time),
            (11 | 38, Some(latest)) if is_awkward && latest.time == self.last_time => {
                self.send(latest.giver, latest.recipients, latest.time)
            }
            (18, _) if is_awkward && turn % 100 == 18 => self.send(giver, vec![giver], time),
            (24, _) if is_awkward => {
                let sender = skewed(&self.by_generosity, &mut self.random);
                let (withdrawn, _) = self.draft(sender, vec![recipient], time);
                self.last_id += 1;
                self.add_thanks(&withdrawn, giver, time)
            }
            (47, _) if is_awkward => {
                let older = self.cards.partition_point(|card| card.time < time - 32 * DAY);
                let card = self.cards[..older].last().cloned();
                card.map_or(Ok(()), |card| self.add_thanks(&card, giver, time))
            }
            (slot, _) => {
                let mut recipients = vec![recipient];
                let others = match slot {
                    3 | 28 => 2,
                    19 | 45 => 1,
                    _ => 0,
                };
                recipients.extend(
                    (0..others).map(|_| self.by_praise[self.random.usize(..self.by_praise.len())]),
                );
                recipients.sort_unstable();
                recipients.dedup();
                recipients.retain(|&recipient| may_thank(giver, recipient));
                self.send(giver, recipients, time)
            }
        }
    }

    /// Each row has a stretch of time of its own, so `Created` never falls as `Id` rises.
    fn next_time(&mut self) -> i64 {
        let earlier_rows = self.rows - self.rows / 5;
        let (start, length, index, count) = if self.written < earlier_rows {
            (self.month_start - EARLIER_DAYS * DAY, EARLIER_DAYS * DAY, self.written, earlier_rows)
        } else {
            (
                self.month_start,
                self.now - self.month_start,
                self.written - earlier_rows,
                self.rows - earlier_rows,
            )
        };
        start + (length as f64 * (index as f64 + self.random.f64()) / count as f64) as i64
    }

    fn draft(&mut self, giver: usize, recipients: Vec<usize>, time: i64) -> (Card, &'static str) {
        let messages = &mut self.messages[usize::from(recipients.len() > 1)];
        let (value, message) = messages[0];
        messages.rotate_left(1);
        (
            Card { giver, recipients, draft: format!("{:016x}", self.random.u64(..)), value, time },
            message,
        )
    }

    fn send(&mut self, giver: usize, recipients: Vec<usize>, time: i64) -> Result<()> {
        if recipients.is_empty() {
            return Ok(());
        }
        let (card, message) = self.draft(giver, recipients, time);
        self.write_rows(&card, giver, Some(message), time)?;
        self.cards.push(card);
        Ok(())
    }

    fn add_thanks(&mut self, card: &Card, giver: usize, time: i64) -> Result<()> {
        let is_welcome = |&recipient: &usize| {
            may_thank(giver, recipient) && self.people[recipient].standing == Standing::Staff
        };
        if giver == card.giver
            || !card.recipients.iter().all(is_welcome)
            || !self.thanked.insert((giver, card.draft.clone()))
        {
            return Ok(());
        }
        if self.format == 1 {
            return self.write_rows(card, giver, None, time);
        }
        // The Ids that format 1 would use stay free, as after an upgrade, so that both formats have the same cards.
        card.recipients.iter().for_each(|_| self.take_id());
        self.insert.thanks(time, self.keys[giver].0, &self.group_key(card))
    }

    fn group_key(&self, card: &Card) -> String {
        format!("{}-{}", self.keys[card.giver].0, card.draft)
    }

    /// Deleted items leave gaps, now and then a long one.
    fn take_id(&mut self) {
        self.last_id += match self.random.u32(..20_000) {
            0 => 6000,
            1..1500 => self.random.i64(2..6),
            _ => 1,
        };
    }

    /// A row for each recipient: the card's own with a message, or format 1's added thanks without.
    fn write_rows(
        &mut self,
        card: &Card,
        author: usize,
        message: Option<&str>,
        time: i64,
    ) -> Result<()> {
        let group_key = &self.group_key(card);
        for &recipient in card.recipients.iter().take((self.rows - self.written) as usize) {
            self.take_id();
            let (recipient, team) = &self.keys[recipient];
            self.insert.kudos(&KudosRow {
                id: self.last_id,
                time,
                author: self.keys[author].0,
                recipient: *recipient,
                message,
                value: card.value,
                team: team.as_deref(),
                group_key,
                send_key_end: if message.is_some() { &card.draft } else { group_key },
            })?;
            self.written += 1;
            self.last_time = time;
        }
        Ok(())
    }
}

/// The default user has thanked nobody whom a test sends kudos to, so no card says "thanked lately".
fn may_thank(giver: usize, recipient: usize) -> bool {
    giver != recipient && (giver != DEFAULT_USER || recipient >= NAMED_IN_TESTS)
}

fn skewed(ranking: &[usize], random: &mut Rng) -> usize {
    ranking[(random.f64().powf(1.8) * ranking.len() as f64) as usize]
}

/// The messages whose value's key is followed by `mark`, shuffled.
fn messages(mark: &str, random: &mut Rng) -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("messages.txt").lines().filter_map(|line| line.split_once(" | "));
    let known = |(key, message): (&'static str, _)| {
        Some((
            key.strip_suffix(mark).filter(|key| VALUES.iter().any(|[known, ..]| known == key))?,
            message,
        ))
    };
    let mut messages: Vec<_> = lines.filter_map(known).collect();
    random.shuffle(&mut messages);
    messages
}
