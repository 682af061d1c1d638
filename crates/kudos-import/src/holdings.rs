//! What a site has already, be it imported or given in the app.

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, UserId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::digest;

/// Two kudos are the same where their giver, recipient, minute and words are. Only digests are kept.
#[derive(Default)]
pub struct Holdings {
    /// With the card of each copy.
    kudos: FxHashMap<u64, Vec<Option<CardKey>>>,
    responses: FxHashSet<u64>,
}

impl Holdings {
    /// `to` is a person, or the key of a team.
    pub fn add_kudos(
        &mut self,
        (giver, to): (UserId, Result<UserId, &str>),
        (created, message): (Timestamp, &str),
        card: Option<CardKey>,
    ) {
        let identity = kudos(giver, to, digest::of_saying(created, message));
        self.kudos.entry(identity).or_insert_with(|| Vec::with_capacity(1)).push(card);
    }

    /// `reply` is `None` for added thanks.
    pub fn add_response(&mut self, card: &CardKey, by: UserId, reply: Option<(Timestamp, &str)>) {
        let saying = reply.map(|(created, message)| digest::of_saying(created, message));
        self.responses.insert(response(card, by, saying));
    }

    pub(crate) fn copies(
        &self,
        giver: UserId,
        to: Result<UserId, &str>,
        saying: u64,
    ) -> &[Option<CardKey>] {
        self.kudos.get(&kudos(giver, to, saying)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn has_response(&self, card: &CardKey, by: UserId, saying: Option<u64>) -> bool {
        self.responses.contains(&response(card, by, saying))
    }
}

fn kudos(giver: UserId, to: Result<UserId, &str>, saying: u64) -> u64 {
    let to = to.map_or_else(digest::of_text, |person| person.0.into());
    digest::of_numbers(&[giver.0.into(), to, saying])
}

pub(crate) fn response(card: &CardKey, by: UserId, saying: Option<u64>) -> u64 {
    digest::of_numbers(&[digest::of_text(&card.to_string()), by.0.into(), saying.unwrap_or(0)])
}
