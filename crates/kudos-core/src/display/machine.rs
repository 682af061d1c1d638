//! When to look at the lists, and for how long to trust what they said.

use std::sync::Arc;

use super::check::{Check, Finding, Reading};
use super::rotation::Rotation;
use crate::arguments::Unknown;
use crate::calendar::Timestamp;
use crate::kudos::Card;
use crate::placement::Subject;
use crate::programme::Programme;
use crate::store::StoreError;
use crate::view::View;

const MINUTE: i64 = 60_000;
pub const CHECK_EVERY_MILLIS: i64 = MINUTE / 2;
/// The change log is silent on the settings, and on a row's own rights.
const AFRESH_EVERY_MILLIS: i64 = 10 * MINUTE;
/// Long enough for most outages. After it, a kudos that an owner has removed might still be up.
pub const KEPT_UNCHECKED_MILLIS: i64 = 4 * 60 * MINUTE;
const KEPT_AFTER_REFUSAL_MILLIS: i64 = 2 * MINUTE;

#[derive(Debug, Default)]
pub struct Display {
    subject: Subject,
    /// With the time up to which it is known to be right.
    held: Option<(Reading, Timestamp)>,
    rotation: Rotation,
    /// Why the last check failed.
    trouble: Option<StoreError>,
    asked_at: Option<Timestamp>,
    read_afresh_at: Option<Timestamp>,
    is_checking: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Starting,
    /// There is no card while there are no kudos to show.
    Showing {
        programme: Arc<Programme>,
        view: View,
        card: Option<Card>,
    },
    /// The web part asks for a team or a value that the wall doesn't have.
    Unknown(Unknown),
    /// It keeps trying.
    OutOfTouch(StoreError),
}

impl Display {
    pub fn new(subject: Subject) -> Self {
        Self { subject, ..Self::default() }
    }

    /// Call this about once a second. It asks for no further check until the last is taken in.
    pub fn tick(&mut self, now: Timestamp) -> Option<Check> {
        // A clock that was set back makes everything due.
        let is_within = |millis, since: Option<Timestamp>| {
            since.is_some_and(|since| (0..millis).contains(&(now.0 - since.0)))
        };
        let kept_for = match self.trouble {
            // These are answers rather than outages, and waiting is unlikely to change them.
            Some(
                StoreError::NoAccess
                | StoreError::SignedOut
                | StoreError::NotSetUp
                | StoreError::MissingList(_)
                | StoreError::NewerFormat,
            ) => KEPT_AFTER_REFUSAL_MILLIS,
            _ => KEPT_UNCHECKED_MILLIS,
        };
        if self.held.take_if(|(_, at)| (now.0 - at.0).abs() >= kept_for).is_some() {
            self.rotation = Rotation::default();
        }
        self.rotation.tick(now);
        if self.is_checking || is_within(CHECK_EVERY_MILLIS, self.asked_at) {
            return None;
        }
        (self.is_checking, self.asked_at) = (true, Some(now));
        let trusts_log =
            self.trouble.is_none() && is_within(AFRESH_EVERY_MILLIS, self.read_afresh_at);
        let last = self.held.as_ref().filter(|_| trusts_log).map(|(reading, _)| reading.clone());
        Some(Check { subject: self.subject.clone(), last, now })
    }

    pub fn take_in(&mut self, Finding { reading, asked_at, was_afresh }: Finding, now: Timestamp) {
        self.is_checking = false;
        self.trouble = reading.as_ref().err().cloned();
        if let Ok(reading) = reading {
            match reading.view {
                Ok(_) => self.rotation.take_in(&reading.recent.cards, now),
                Err(_) => self.rotation = Rotation::default(),
            }
            self.held = Some((reading, asked_at));
            self.read_afresh_at = was_afresh.then_some(asked_at).or(self.read_afresh_at);
        }
    }

    pub fn screen(&self) -> Screen {
        let Some((Reading { programme, view, .. }, _)) = &self.held else {
            return self.trouble.clone().map_or(Screen::Starting, Screen::OutOfTouch);
        };
        view.clone().map_or_else(Screen::Unknown, |view| Screen::Showing {
            programme: Arc::clone(programme),
            view,
            card: self.rotation.current().cloned(),
        })
    }

    /// Those that take turns, newest first.
    pub fn cards(&self) -> &[Card] {
        self.rotation.cards()
    }
}
