//! From the tool's arguments to the view that answers them. Whatever could mean several things, or
//! nothing, is put to the user first: the card never answers a different question.

use crate::addressing::{Candidate, Relation};
use crate::arguments::{Show, ToolArguments, Unknown};
use crate::calendar::{Day, Month};
use crate::keys::{Role, UserId};
use crate::period::{Days, Period};
use crate::programme::Programme;
use crate::search::LONGEST_SEARCH;
use crate::store::{Store, StoreResult};
use crate::text::folded;
use crate::view::{View, Whose};

/// What a model may give as `person` for the user.
const ONESELF: [&str; 10] = ["me", "myself", "i", "ich", "mich", "mir", "moi", "je", "yo", "mi"];
/// Where a period with only an end begins.
const FIRST_YEAR: i32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    view: View,
    /// `None` takes whichever suits the person that it turns out to be about.
    period: Option<Period>,
    role: Role,
    named_team: Option<String>,
    doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// With the keys that it may mean.
    Filter(Unknown, Vec<String>),
    Period(String),
    Show(String),
    /// Somebody who is still to be looked up.
    Person(String),
    /// The wall shows one person's kudos at a time.
    People(Vec<String>),
    /// A filter that My team lacks.
    NotInMyTeam(String),
}

/// What settles the first doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Value(String),
    Unit(String),
    Person(UserId),
    Reports,
    /// These are still to be chosen from and looked up.
    Names(Vec<String>),
    /// The user does without it.
    Nothing,
}

impl Question {
    pub fn read(arguments: &ToolArguments, programme: &Programme, today: &dyn Fn() -> Day) -> Self {
        let show = arguments.show.as_deref().and_then(Show::named);
        let mut view = match show {
            Some(Show::Received | Show::Given) => View::of(Whose::Mine),
            Some(Show::Hidden) => View::hidden(),
            Some(Show::MyTeam) => View::of(Whose::Reports),
            _ => View::of(Whose::Everyone),
        };
        view.words =
            arguments.search.iter().flat_map(|words| words.chars()).take(LONGEST_SEARCH).collect();
        let role = if show == Some(Show::Given) { Role::Giver } else { Role::Recipient };
        let mut question = Self {
            view,
            period: None,
            role,
            named_team: arguments.team.clone(),
            doubts: Vec::new(),
        };

        if let Some(name) = arguments.show.clone().filter(|_| show.is_none()) {
            question.doubts.push(Doubt::Show(name));
        }
        question.take(Pick::Names(arguments.people().cloned().collect()));
        if let Some(name) = &arguments.value {
            let keys = programme.values_like(name).into_iter().map(|value| value.key.clone());
            question.take_only(Unknown::Value(name.clone()), keys.collect(), Pick::Value);
        }
        if let Some(name) = &arguments.team {
            match programme.units_like(name) {
                // "My team" and the like are looked up as people are.
                none if none.is_empty() && Relation::is_named(name) => {
                    if show != Some(Show::MyTeam) {
                        question.doubts.push(Doubt::Person(name.clone()));
                    }
                }
                keys => question.take_only(Unknown::Team(name.clone()), keys, Pick::Unit),
            }
        }
        question.mind_what_my_team_lacks();
        match period(arguments, today) {
            Ok(period) => question.period = period,
            Err(spelt) => question.doubts.push(Doubt::Period(spelt)),
        }
        question
    }

    /// The view, or else what must be settled next.
    pub fn answer(&self) -> Result<View, &Doubt> {
        if let Some(doubt) = self.doubts.first() {
            return Err(doubt);
        }
        let mut view = self.view.clone();
        view.period = self.period.unwrap_or(view.period);

        view.role = if matches!(view.whose, Whose::Mine | Whose::Person(_)) {
            self.role
        } else {
            Role::Recipient
        };
        Ok(view)
    }

    pub fn settle(&mut self, pick: Pick) {
        if !self.doubts.is_empty() {
            let doubt = self.doubts.remove(0);
            // Without the colleague who was asked about, the user's own kudos are no answer.
            if matches!(doubt, Doubt::Person(_) | Doubt::People(_))
                && !matches!(pick, Pick::Names(_))
            {
                self.be_about(Whose::Everyone);
            }
        }
        self.take(pick);
        self.mind_what_my_team_lacks();
    }

    /// My team has no search, and no filter for a team.
    fn mind_what_my_team_lacks(&mut self) {
        if self.view.whose == Whose::Reports {
            let team = self.view.team.take().and(self.named_team.clone());
            let words =
                Some(std::mem::take(&mut self.view.words)).filter(|words| !words.is_empty());
            self.doubts.extend(team.into_iter().chain(words).map(Doubt::NotInMyTeam));
        }
    }

    fn take(&mut self, pick: Pick) {
        match pick {
            Pick::Value(key) => self.view.value = Some(key),
            Pick::Unit(key) => self.view.team = Some(key),
            Pick::Person(user) => self.be_about(Whose::Person(user)),
            Pick::Reports => self.be_about(Whose::Reports),
            Pick::Names(names) => match &names[..] {
                [] => {}
                [name] if ONESELF.contains(&&*folded(name)) => {
                    if self.view.whose != Whose::Mine {
                        self.be_about(Whose::Mine);
                    }
                }
                [name] => self.doubts.insert(0, Doubt::Person(name.clone())),
                _ => self.doubts.insert(0, Doubt::People(names)),
            },
            Pick::Nothing => {}
        }
    }

    fn take_only(&mut self, name: Unknown, keys: Vec<String>, pick: fn(String) -> Pick) {
        match &keys[..] {
            [only] => self.take(pick(only.clone())),
            _ => self.doubts.push(Doubt::Filter(name, keys)),
        }
    }

    fn be_about(&mut self, whose: Whose) {
        let View { team, value, words, .. } = self.view.clone();
        self.view = View { team, value, words, ..View::of(whose) };
    }
}

impl Pick {
    pub async fn of(candidate: Candidate, store: &dyn Store) -> StoreResult<Self> {
        Ok(match candidate {
            Candidate::Person(person) => Self::Person(store.member(&person.login).await?.id),
            Candidate::Team(team) => Self::Unit(team.key),
            Candidate::Listed(names) => Self::Names(names),
            Candidate::Reports(_) => Self::Reports,
        })
    }
}

/// The error is what couldn't be read. Dates say more than a period's name, so they come first.
fn period(arguments: &ToolArguments, today: &dyn Fn() -> Day) -> Result<Option<Period>, String> {
    let read = |text: &Option<String>| {
        text.as_ref().map(|text| days_of(text).ok_or_else(|| text.clone())).transpose()
    };
    let (first, last) = match (read(&arguments.from)?, read(&arguments.to)?, &arguments.period) {
        (None, None, None) => return Ok(None),
        (None, None, Some(name)) => {
            let period = Period::named(name).or_else(|| days_of(name).map(Period::Between));
            return period.map(Some).ok_or_else(|| name.clone());
        }
        (from, to, _) => (
            from.map_or(Month::new(FIRST_YEAR, 1).first_day(), |days| days.first),
            to.map_or_else(today, |days| days.last),
        ),
    };
    match first <= last {
        true => Ok(Some(Period::Between(Days { first, last }))),
        false => Err(format!("{} – {}", first.iso(), last.iso())),
    }
}

/// The days of `2026`, `2026-03` or `2026-03-31`, which may have a time.
fn days_of(text: &str) -> Option<Days> {
    let date = text.split('T').next()?;
    let (rest, months) = match date.matches('-').count() {
        0 => ("-01-01", 12),
        1 => ("-01", 1),
        _ => ("", 0),
    };
    let first = Days::parse_day(&[date, rest].concat())?;
    let last = if months == 0 { first } else { Day(first.month().plus(months).first_day().0 - 1) };
    Some(Days { first, last })
}
