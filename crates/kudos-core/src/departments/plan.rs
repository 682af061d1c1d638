//! What a list of departments would change. It only adds and updates, so the same list changes
//! nothing the second time.

use rustc_hash::FxHashMap;

use crate::editing::{Objection, Revision, appearance, checked_team, tidy};
use crate::programme::{Programme, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Pasted,
    /// Its headcounts are estimates, and replace none that an owner gave.
    Directory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub listed: Result<Listed, Cause>,
}

/// What is empty here leaves what is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub division: String,
    pub headcount: Option<u32>,
}

/// Why a line stores nothing of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Heading,
    Total,
    Unticked,
    /// With the number of the earlier line.
    Repeats(usize),
    /// Its people count with the team of this name.
    CountsWith(String),
    /// It was merged into the team of this name, which the list lacks.
    MergedInto(String),
    /// It was merged into the team of this name, and only one of the two lines has a headcount.
    PartlyCounted(String),
    NoName,
    ExtraCells,
    BadHeadcount(String),
    /// It gives another division or headcount than the earlier line.
    Contradicts(usize),
    Refused(Objection),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    New(Team),
    Changed { before: Team, after: Team },
    Same(Team),
    LeftOut(Cause),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub line: usize,
    pub name: String,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// In the order of their lines.
    pub steps: Vec<Step>,
}

impl Cause {
    /// Whether the owner should mend the line.
    pub fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::NoName
                | Self::ExtraCells
                | Self::BadHeadcount(_)
                | Self::PartlyCounted(_)
                | Self::Contradicts(_)
                | Self::Refused(_)
        )
    }

    /// Whether it is our guess, which the owner may overrule.
    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Heading | Self::Total)
    }
}

/// The directory's departments with their numbers of people, by name.
pub fn from_directory(mut departments: Vec<(String, u32)>) -> Vec<Line> {
    // Of two spellings, the commoner comes first, and gives the name.
    departments.sort_by_cached_key(|(name, people)| (appearance(name), std::cmp::Reverse(*people)));
    let line = |((name, people), number): ((String, u32), usize)| Line {
        number,
        name: tidy(&name),
        listed: Ok(Listed { headcount: Some(people), ..Listed::default() }),
    };
    departments.into_iter().zip(1..).map(line).collect()
}

impl Plan {
    /// `unticked` are the numbers of lines that the owner leaves out.
    pub fn of(lines: &[Line], origin: Origin, unticked: &[usize], programme: &Programme) -> Self {
        let mut lines = lines.to_vec();
        for line in lines.iter_mut().filter(|line| unticked.contains(&line.number)) {
            line.listed = Err(Cause::Unticked);
        }
        let known = Known::new(programme, origin);
        join_repeats(&mut lines, &known);
        join_merged(&mut lines, &known);

        let mut planned = programme.clone();
        let step = |Line { number, name, listed }| {
            let outcome = listed.and_then(|listed| {
                outcome(&name, listed, known.heir(&name), origin, &mut planned)
                    .map_err(Cause::Refused)
            });
            Step { line: number, name, outcome: outcome.unwrap_or_else(Outcome::LeftOut) }
        };
        Self { steps: lines.into_iter().map(step).collect() }
    }

    /// `None` where there is nothing to store.
    pub fn revision(&self) -> Option<Revision> {
        let changed = self.steps.iter().filter_map(|step| match &step.outcome {
            Outcome::New(team) | Outcome::Changed { after: team, .. } => Some(team.clone()),
            _ => None,
        });
        Some(changed.collect::<Vec<_>>()).filter(|teams| !teams.is_empty()).map(Revision::Teams)
    }
}

/// The stored teams, by the look of their names.
struct Known<'a> {
    programme: &'a Programme,
    origin: Origin,
    keys: FxHashMap<String, &'a str>,
}

impl<'a> Known<'a> {
    fn new(programme: &'a Programme, origin: Origin) -> Self {
        let names = programme.team_names().into_iter().rev();
        let keys = names.map(|(label, key)| (appearance(label), key)).collect();
        Self { programme, origin, keys }
    }

    /// The key of the team of this name, which may have been merged.
    fn key(&self, name: &str) -> Option<&'a str> {
        self.keys.get(&appearance(name)).copied().or_else(|| {
            // The team that these people's kudos are filed under today.
            let team = self.programme.team_of_department(name)?;
            (self.origin == Origin::Directory).then_some(&*team.key)
        })
    }

    fn heir(&self, name: &str) -> Option<&'a Team> {
        self.programme.team(self.key(name)?)
    }
}

fn join_repeats(lines: &mut [Line], known: &Known) {
    let mut firsts = FxHashMap::default();
    for place in 0..lines.len() {
        let (name, Ok(own)) = (&lines[place].name, lines[place].listed.clone()) else { continue };
        let first = *firsts.entry(known.key(name).ok_or_else(|| appearance(name))).or_insert(place);
        if first != place
            && let Line { number, name, listed: Ok(earlier) } = &mut lines[first]
        {
            let cause = if known.origin == Origin::Directory {
                earlier.add_people(&own);
                Cause::CountsWith(name.clone())
            } else if earlier.contradicts(&own) {
                Cause::Contradicts(*number)
            } else {
                earlier.headcount = earlier.headcount.or(own.headcount);
                if earlier.division.is_empty() {
                    earlier.division = own.division;
                }
                Cause::Repeats(*number)
            };
            lines[place].listed = Err(cause);
        }
    }
}

/// A list may still have a department that was merged. Its people count with its heir.
fn join_merged(lines: &mut [Line], known: &Known) {
    for place in 0..lines.len() {
        let Line { name, listed: Ok(own), .. } = lines[place].clone() else { continue };
        let is_merged = |heir: &&Team| known.key(&name) != Some(&heir.key);
        let Some(heir) = known.heir(&name).filter(is_merged) else { continue };
        let mut of_heir = lines.iter_mut().filter(|line| known.key(&line.name) == Some(&heir.key));
        let cause = match of_heir.find_map(|line| line.listed.as_mut().ok()) {
            Some(listed) if listed.headcount.is_some() != own.headcount.is_some() => {
                listed.headcount = None;
                Cause::PartlyCounted(heir.label.clone())
            }
            Some(listed) => {
                listed.add_people(&own);
                Cause::CountsWith(heir.label.clone())
            }
            None => Cause::MergedInto(heir.label.clone()),
        };
        lines[place].listed = Err(cause);
    }
}

impl Listed {
    fn contradicts(&self, other: &Self) -> bool {
        let divisions = [self, other].map(|listed| appearance(&listed.division));
        (divisions.iter().all(|name| !name.is_empty()) && divisions[0] != divisions[1])
            || self.headcount.zip(other.headcount).is_some_and(|(one, other)| one != other)
    }

    fn add_people(&mut self, other: &Self) {
        self.headcount = self.headcount.map(|own| own.saturating_add(other.headcount.unwrap_or(0)));
    }
}

/// It is entered in `planned`, so that later lines meet its key and its division.
fn outcome(
    name: &str,
    listed: Listed,
    stored: Option<&Team>,
    origin: Origin,
    planned: &mut Programme,
) -> Result<Outcome, Objection> {
    let mut team =
        stored.cloned().unwrap_or_else(|| Team { label: name.into(), ..Team::default() });
    if !listed.division.is_empty() && appearance(&listed.division) != appearance(&team.division) {
        team.division = listed.division;
    }
    let is_estimate = origin == Origin::Directory;
    let takes_estimate = planned.is_upgraded && !team.has_owners_number();
    if listed.headcount.is_some() && (!is_estimate || takes_estimate) {
        (team.headcount, team.is_estimate) = (listed.headcount, is_estimate);
    }
    if stored == Some(&team) {
        return Ok(Outcome::Same(team));
    }
    let after = checked_team(planned, &team)?;
    planned.teams.retain(|other| other.key != after.key);
    planned.teams.push(after.clone());
    Ok(match stored {
        Some(before) => Outcome::Changed { before: before.clone(), after },
        None => Outcome::New(after),
    })
}
