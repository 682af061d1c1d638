//! The identifiers in a row, and how they tie rows together.

use std::fmt;
use std::hash::Hasher;
use std::ops::Range;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

/// A person's number in the data site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UserId(pub u32);

impl UserId {
    /// For imported people whom the site has never known. They lie above SharePoint's own, and
    /// still fit its signed numbers.
    pub const STAND_INS: Range<u32> = 1_100_000_000..2_100_000_000;

    pub fn is_stand_in(self) -> bool {
        Self::STAND_INS.contains(&self.0)
    }
}

/// A row's `Id`. Later rows have higher ones, with gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RowId(pub u32);

/// A person's part in a kudos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Recipient,
    Giver,
}

/// Stands for a key in the counts. A sender can write any words as a key, and this can't be shown:
/// it only matches a key that the owners made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    pub fn of(key: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(key.as_bytes());
        Self(hasher.finish())
    }

    /// A row with no key is a card of its own.
    pub fn of_card(key: Option<&CardKey>, row: RowId) -> Self {
        Self::of(&card_name(key, row))
    }
}

pub(crate) fn card_name(key: Option<&CardKey>, row: RowId) -> String {
    key.map_or_else(|| row.to_string(), CardKey::to_string)
}

/// What tells a card from every other, in any reading of the list. A fingerprint can be matched on
/// purpose, but SharePoint vouches for the giver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardId {
    pub giver: UserId,
    pub key: Fingerprint,
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.giver, self.key)
    }
}

impl fmt::Display for UserId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for RowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A `GroupKey`, `giver-draft`: what the rows of one card share.
///
/// It names its giver, and SharePoint stamps each row's `Author`. So a row is one of the card's
/// exactly when the two agree, and nobody can add to another's card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardKey {
    giver: UserId,
    draft: String,
}

impl CardKey {
    /// Real ones are a third of this. The limit keeps look-ups within SharePoint's address length.
    const LONGEST_DRAFT: usize = 64;
    /// How the draft of an imported card starts. Anybody can write it, so it vouches for nothing.
    pub const IMPORTED: &str = "import";

    pub fn is_imported(&self) -> bool {
        self.draft.starts_with(Self::IMPORTED)
    }

    pub fn new(giver: UserId, draft: &str) -> Self {
        Self { giver, draft: draft.to_owned() }
    }

    /// `None` for a key that we didn't write. Such a row is a card of its own.
    pub fn parse(text: &str) -> Option<Self> {
        let (giver, draft) = text.split_once('-')?;
        let well_formed = giver.starts_with(|first| matches!(first, '1'..='9'))
            && (1..=Self::LONGEST_DRAFT).contains(&draft.len())
            && draft.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        let giver = UserId(giver.parse().ok()?);
        well_formed.then(|| Self::new(giver, draft))
    }

    pub fn giver(&self) -> UserId {
        self.giver
    }

    /// The `SendKey` of this card's row for `recipient`.
    pub fn send_key(&self, recipient: UserId) -> String {
        pair_prefix(self.giver, recipient) + &self.draft
    }

    /// The `SendKey` of this card's row for the team with this key.
    pub fn team_send_key(&self, team: &str) -> String {
        team_prefix(self.giver, team) + &self.draft
    }
}

impl fmt::Display for CardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.giver, self.draft)
    }
}

/// How every `SendKey` from `giver` to `recipient` starts.
pub fn pair_prefix(giver: UserId, recipient: UserId) -> String {
    format!("{giver}.{recipient}.")
}

/// The same for a team. Its key may be of any length, so a fingerprint stands for it.
pub fn team_prefix(giver: UserId, team: &str) -> String {
    format!("{giver}.t{}.", Fingerprint::of(team))
}
