//! The words that say what a column or a row is, in our export's languages and as people put it.

use std::sync::LazyLock;

use phrasebook::spelling;
use serde::{Deserialize, Serialize};

use crate::digest::compact;
use crate::spellings::words;

/// What a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Field {
    Date,
    Giver,
    GiverEmail,
    Recipient,
    RecipientEmail,
    Message,
    Value,
    Team,
    GiverTeam,
    /// Where it isn't with the date.
    Time,
    Sort,
    Id,
    /// The `Id` of the kudos that the row is on, or shares a card with.
    Parent,
}

/// What a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Kudos,
    TeamKudos,
    Thanks,
    Reply,
}

/// Some meanings, each with its words and how far down their lists those are.
type Lexicon<Meaning, const N: usize> = LazyLock<[(Meaning, Vec<(usize, String)>); N]>;

static HEADINGS: Lexicon<Field, 10> = LazyLock::new(|| {
    [
        (Field::Date, words(spelling::DATE)),
        (Field::Giver, words(spelling::GIVER)),
        (Field::Recipient, words(spelling::RECIPIENT)),
        (Field::Message, words(spelling::MESSAGE)),
        (Field::Value, words(spelling::VALUE)),
        (Field::Team, words(spelling::TEAM)),
        (Field::Time, words(spelling::TIME)),
        (Field::Sort, words(spelling::SORT)),
        (Field::Id, vec![(0, "id".into())]),
        (Field::Parent, words(spelling::PARENT)),
    ]
});

/// What may stand before or after a person's heading, and which of their columns that makes it.
static DETAILS: Lexicon<[Field; 2], 3> = LazyLock::new(|| {
    [
        ([Field::GiverEmail, Field::RecipientEmail], words(spelling::EMAIL)),
        ([Field::Giver, Field::Recipient], words(spelling::NAME)),
        ([Field::GiverTeam, Field::Team], words(spelling::TEAM)),
    ]
});

static SORTS: Lexicon<Sort, 4> = LazyLock::new(|| {
    [
        (Sort::Kudos, words(spelling::KUDOS)),
        (Sort::TeamKudos, words(spelling::TEAM_KUDOS)),
        (Sort::Thanks, words(spelling::THANKS)),
        (Sort::Reply, words(spelling::REPLY)),
    ]
});

static OF: LazyLock<Vec<(usize, String)>> = LazyLock::new(|| words(spelling::OF));

/// The field that `heading` names, and how far down the likely names of that field it is.
pub fn recognise(heading: &str) -> Option<(Field, usize)> {
    const LONGEST: usize = 80;
    if heading.len() > LONGEST {
        return None;
    }
    let whole = compact(heading);
    let before_remark = compact(heading.split('(').next().unwrap_or_default());
    listed(&whole).or_else(|| detail_of_a_person(&whole)).or_else(|| listed(&before_remark))
}

/// `word` may be a plural.
fn listed(word: &str) -> Option<(Field, usize)> {
    let is_it = |(_, known): &&(_, String)| word == known || word.strip_suffix('s') == Some(known);
    HEADINGS.iter().find_map(|(field, known)| Some((*field, known.iter().find(is_it)?.0)))
}

fn detail_of_a_person(heading: &str) -> Option<(Field, usize)> {
    let details =
        DETAILS.iter().flat_map(|(of, words)| words.iter().map(move |(_, word)| (&**word, of)));
    details.into_iter().find_map(|(word, [of_giver, of_recipient])| {
        let singular = heading.strip_suffix('s').unwrap_or(heading);
        let person = (heading.strip_suffix(word).or(singular.strip_suffix(word)))
            .or(heading.strip_prefix(word))?;
        let person = OF
            .iter()
            .find_map(|(_, of)| listed(person.strip_prefix(&**of)?))
            .or_else(|| listed(person));
        match person? {
            (Field::Giver, rank) => Some((*of_giver, rank)),
            (Field::Recipient, rank) => Some((*of_recipient, rank)),
            _ => None,
        }
    })
}

impl Sort {
    pub fn named(cell: &str) -> Option<Self> {
        let word = compact(cell);
        let found = SORTS.iter().find(|(_, known)| known.iter().any(|(_, known)| *known == word));
        found.map(|(sort, _)| *sort)
    }
}
