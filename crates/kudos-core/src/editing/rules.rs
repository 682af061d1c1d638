//! What a value or a team must be like to be stored.

use crate::company_value::Translation;
use crate::programme::{CompanyValue, Language, Programme, Settings, Team, slug};
use crate::team::Absorbed;
use crate::text::is_blank;

/// More would crowd the compose card.
pub const MOST_CURRENT_VALUES: usize = 12;
/// With the retired ones. The settings must fit one cell of a list.
pub const MOST_VALUES: usize = 50;
/// With the retired and the merged ones.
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
    #[error("The division's name is too long. Use at most {LONGEST_LABEL} characters.")]
    LongDivision,
    #[error("A division or a headcount needs the upgrade. Upgrade the lists first.")]
    NeedsUpgrade,
    #[error("That name is taken, perhaps by a retired item. Choose another.")]
    Taken,
    #[error("At most {MOST_CURRENT_VALUES} values can be in use. Retire one first.")]
    TooManyCurrent,
    #[error("The limit is {0}, with the retired ones. Rename one instead.")]
    TooMany(usize),
    #[error("Another owner has changed this meanwhile. Check both changes, then save again.")]
    ChangedMeanwhile,
}

/// `settings` with `value` in place of the one that has its key. An empty key means a new value.
pub fn with_value(settings: &Settings, value: &CompanyValue) -> Result<Settings, Objection> {
    let names: Vec<_> = settings.values.iter().map(|known| (&*known.key, &*known.label)).collect();
    let (key, label) = name(&names, &value.key, &value.label, MOST_VALUES)?;
    let description = checked_description(&value.description)?;
    let mut translations = Vec::new();
    for words in &value.translations {
        let (tag, label) = (words.tag.clone(), tidy(&words.label));
        if label.chars().count() > LONGEST_LABEL {
            return Err(Objection::LongLabel);
        }
        translations.push(Translation {
            tag,
            label,
            description: checked_description(&words.description)?,
        });
    }
    translations.retain(Translation::has_words);
    translations.sort_by(|one, other| one.tag.cmp(&other.tag));

    let value = CompanyValue { key, label, description, translations, ..value.clone() };
    if settings.values.iter().any(|other| other.key != value.key && look_alike(other, &value)) {
        return Err(Objection::Taken);
    }
    let mut changed = settings.clone();
    match changed.values.iter_mut().find(|known| known.key == value.key) {
        Some(known) => *known = value,
        None => changed.values.push(value),
    }
    let current = |of: &Settings| of.values.iter().filter(|value| !value.retired).count();
    if current(&changed) > current(settings).max(MOST_CURRENT_VALUES) {
        return Err(Objection::TooManyCurrent);
    }
    Ok(changed)
}

fn checked_description(typed: &str) -> Result<String, Objection> {
    let fits = |description: &String| description.chars().count() <= LONGEST_DESCRIPTION;
    Some(tidy(typed)).filter(fits).ok_or(Objection::LongDescription)
}

/// Whether the readers of some language would see two values under one name.
fn look_alike(one: &CompanyValue, other: &CompanyValue) -> bool {
    let looks = |language| [one, other].map(|value| appearance(value.label_in(language)));
    Language::ALL.into_iter().map(looks).any(|[one, other]| one == other)
}

/// `settings` with the value that has this key one place earlier or later.
pub fn with_value_moved(settings: &Settings, key: &str, is_earlier: bool) -> Settings {
    let mut values = with_fixed_colours(settings);
    if let Some(place) = values.iter().position(|value| value.key == key) {
        let last = values.len() - 1;
        values.swap(place, if is_earlier { place.saturating_sub(1) } else { last.min(place + 1) });
    }
    Settings { values, ..settings.clone() }
}

pub fn without_values(settings: &Settings, keys: &[String]) -> Settings {
    let mut values = with_fixed_colours(settings);
    values.retain(|value| !keys.contains(&value.key));
    Settings { values, ..settings.clone() }
}

/// A colour that follows from a value's place would change with it.
fn with_fixed_colours(settings: &Settings) -> Vec<CompanyValue> {
    let mut values = settings.values.clone();
    for (place, value) in values.iter_mut().enumerate().filter(|(_, it)| it.colour.is_empty()) {
        value.colour = value.colour_at(place).into();
    }
    values
}

/// `team` as it may be stored in `programme`. An empty key means a new team.
pub fn checked_team(programme: &Programme, team: &Team) -> Result<Team, Objection> {
    if programme.team(&team.key).is_some_and(|heir| heir.key != team.key) {
        return Err(Objection::ChangedMeanwhile);
    }
    let mut names = programme.team_names();
    // A team may take the name of one that it has absorbed.
    for (label, key) in &mut names {
        if team.absorbed.iter().any(|old| old.key == *key) {
            *label = "";
        }
    }
    let names: Vec<_> = names.into_iter().map(|(label, key)| (key, label)).collect();
    let (key, label) = name(&names, &team.key, &team.label, MOST_TEAMS)?;

    let division = tidy(&team.division);
    if division.chars().count() > LONGEST_LABEL {
        return Err(Objection::LongDivision);
    }
    if !programme.is_upgraded && (!division.is_empty() || team.headcount.is_some()) {
        return Err(Objection::NeedsUpgrade);
    }
    // A division is spelt as its other teams spell it.
    let look = appearance(&division);
    let mut others = programme.teams.iter().filter(|other| other.key != key);
    let fellow = others.find(|other| !look.is_empty() && appearance(&other.division) == look);
    Ok(Team {
        key,
        label,
        division: fellow.map_or(division, |fellow| fellow.division.clone()),
        is_estimate: team.is_estimate && team.headcount.is_some(),
        ..team.clone()
    })
}

/// A team may have taken the name of one that it absorbed, and two can't stand under one name.
pub fn may_separate(heir: &Team, old: &Absorbed) -> Result<(), Objection> {
    if appearance(&heir.label) == appearance(&old.label) { Err(Objection::Taken) } else { Ok(()) }
}

/// The key and the label to store, given those of the `known` items.
fn name(
    known: &[(&str, &str)],
    key: &str,
    label: &str,
    most: usize,
) -> Result<(String, String), Objection> {
    let label = tidy(label);
    let look = appearance(&label);
    if label.is_empty() {
        Err(Objection::Blank)
    } else if label.chars().count() > LONGEST_LABEL {
        Err(Objection::LongLabel)
    } else if known.iter().any(|other| other.0 != key && appearance(other.1) == look) {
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

/// Two names that differ only in case or in invisible characters are one name.
pub fn appearance(label: &str) -> String {
    let is_visible = |letter: &char| *letter == ' ' || !is_blank(letter.encode_utf8(&mut [0; 4]));
    tidy(&label.to_lowercase().chars().filter(is_visible).collect::<String>())
}

pub fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !is_blank(word)).collect::<Vec<_>>().join(" ")
}
