//! The identifiers in a row, and how they tie rows together.

use std::fmt;

/// A person's number in the data site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UserId(pub u32);

/// A row's `Id`. Later rows have higher ones, with gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowId(pub u32);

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
/// originals exactly when the two agree. Nobody can add to another's card, and an added thanks
/// can't pass for the original once that is withdrawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardKey {
    giver: UserId,
    draft: String,
}

impl CardKey {
    /// Real ones are a third of this. The limit keeps look-ups within SharePoint's address length.
    const LONGEST_DRAFT: usize = 64;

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

    /// The `SendKey` of this card's original row for `recipient`.
    pub fn original_key(&self, recipient: UserId) -> String {
        pair_prefix(self.giver, recipient) + &self.draft
    }

    /// The `SendKey` of the thanks that `by` adds to this card for `recipient`.
    pub fn thanks_key(&self, by: UserId, recipient: UserId) -> String {
        format!("{}{self}", pair_prefix(by, recipient))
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
