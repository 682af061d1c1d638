//! The rules for changing company values and teams.
//!
//! Rows hold keys, so a key never changes, and an item is retired rather than deleted.

use crate::programme::{CompanyValue, Settings, Team, slug};

/// More would crowd the compose card.
pub const MOST_CURRENT_VALUES: usize = 12;
/// With the retired ones. The settings must fit one cell of a list.
pub const MOST_VALUES: usize = 50;
pub const MOST_TEAMS: usize = 500;
/// Lengths are in Unicode code points.
pub const LONGEST_LABEL: usize = 64;
pub const LONGEST_DESCRIPTION: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("The name is blank. Enter one.")]
    Blank,
    #[error("The name is too long. Use at most {LONGEST_LABEL} characters.")]
    LongLabel,
    #[error("The description is too long. Use at most {LONGEST_DESCRIPTION} characters.")]
    LongDescription,
    #[error("That name is taken, perhaps by a retired item. Choose another.")]
    Taken,
    #[error("At most {MOST_CURRENT_VALUES} values can be in use. Retire one first.")]
    TooManyCurrent,
    #[error("The limit is {0}, with the retired ones. Rename one instead.")]
    TooMany(usize),
    #[error("A kudos needs a value. Add another before you retire this one.")]
    LastValue,
}

/// `settings` with `value` in place of the one that has its key. An empty key means a new value.
pub fn with_value(settings: &Settings, value: &CompanyValue) -> Result<Settings, Objection> {
    let names: Vec<_> = settings.values.iter().map(|known| (&*known.key, &*known.label)).collect();
    let (key, label) = name(&names, &value.key, &value.label, MOST_VALUES)?;
    let description = tidy(&value.description);
    if description.chars().count() > LONGEST_DESCRIPTION {
        return Err(Objection::LongDescription);
    }

    let value = CompanyValue { key, label, description, ..value.clone() };
    let mut changed = settings.clone();
    match changed.values.iter_mut().find(|known| known.key == value.key) {
        Some(known) => *known = value,
        None => changed.values.push(value),
    }
    let current = |of: &Settings| of.values.iter().filter(|value| !value.retired).count();
    match (current(settings), current(&changed)) {
        (1.., 0) => Err(Objection::LastValue),
        (before, after) if after > before.max(MOST_CURRENT_VALUES) => {
            Err(Objection::TooManyCurrent)
        }
        _ => Ok(changed),
    }
}

/// `team` as it may be stored among `teams`. An empty key means a new team.
pub fn checked_team(teams: &[Team], team: &Team) -> Result<Team, Objection> {
    let names: Vec<_> = teams.iter().map(|known| (&*known.key, &*known.label)).collect();
    let (key, label) = name(&names, &team.key, &team.label, MOST_TEAMS)?;
    Ok(Team { key, label, retired: team.retired })
}

/// The key and the label to store, given those of the `known` items.
fn name(
    known: &[(&str, &str)],
    key: &str,
    label: &str,
    most: usize,
) -> Result<(String, String), Objection> {
    let label = tidy(label);
    let lower = label.to_lowercase();
    if label.is_empty() {
        Err(Objection::Blank)
    } else if label.chars().count() > LONGEST_LABEL {
        Err(Objection::LongLabel)
    } else if known.iter().any(|other| other.0 != key && other.1.to_lowercase() == lower) {
        Err(Objection::Taken)
    } else if !key.is_empty() {
        Ok((key.to_owned(), label))
    } else if known.len() >= most {
        Err(Objection::TooMany(most))
    } else {
        Ok((free_key(known, &label), label))
    }
}

/// A renamed item keeps the key of its first label, which a new item must not inherit.
fn free_key(known: &[(&str, &str)], label: &str) -> String {
    let stem = Some(slug(label)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "item".into());
    let (mut key, mut number) = (stem.clone(), 1);
    while known.iter().any(|(taken, _)| taken.to_lowercase() == key) {
        number += 1;
        key = format!("{stem}-{number}");
    }
    key
}

fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
