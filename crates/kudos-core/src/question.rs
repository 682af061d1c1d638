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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    show: Option<Show>,
    /// `None` leaves it to `show`.
    whose: Option<Whose>,
    /// `None` takes whichever suits the person that it turns out to be about.
    period: Option<Period>,
    team: Option<String>,
    value: Option<String>,
    words: String,
    /// What could not be read, or is still to be looked up.
    unread: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// With the keys that it may mean.
    Filter(Unknown, Vec<String>),
    Period(String),
    Show(String),
    /// Whom it is about, who is still to be looked up.
    Person(String),
    /// A filter such as "my team", which is looked up in the same way.
    OwnTeam(String),
    /// The wall shows one person's kudos at a time.
    People(Vec<String>),
    /// The wall can't filter by the givers' team.
    GivenByGroup,
    HiddenByOthers,
    /// My team has no search, and no filter for a team.
    NotInMyTeam,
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
        let words = arguments.search.iter().flat_map(|words| words.chars()).take(LONGEST_SEARCH);
        let mut question = Self { show, words: words.collect(), ..Self::default() };

        question.unread.extend(arguments.show.clone().filter(|_| show.is_none()).map(Doubt::Show));
        question.take(Pick::Names(arguments.people().cloned().collect()));
        if let Some(name) = &arguments.value {
            let keys = programme.values_like(name).into_iter().map(|value| value.key.clone());
            question.take_only(Unknown::Value(name.clone()), keys.collect(), Pick::Value);
        }
        match arguments.team.clone() {
            Some(name) if !Relation::is_named(&name) => {
                let keys = programme.units_like(&name);
                question.take_only(Unknown::Team(name), keys, Pick::Unit);
            }
            Some(name) if show != Some(Show::MyTeam) => question.unread.push(Doubt::OwnTeam(name)),
            _ => {}
        }
        match period(arguments, today) {
            Ok(period) => question.period = period,
            Err(spelt) => question.unread.push(Doubt::Period(spelt)),
        }
        question
    }

    /// As far as the arguments tell by themselves.
    pub fn is_about_everyone(arguments: &ToolArguments) -> bool {
        let show = arguments.show.as_deref().and_then(Show::named);
        arguments.people().next().is_none()
            && Self { show, ..Self::default() }.answer().is_ok_and(|it| it.whose == Whose::Everyone)
    }

    /// The view, or else what must be settled next.
    pub fn answer(&self) -> Result<View, Doubt> {
        if let Some(doubt) = self.unread.first() {
            return Err(doubt.clone());
        }
        let whose = self.whose.unwrap_or(match self.show {
            Some(Show::Received | Show::Given | Show::Hidden) => Whose::Mine,
            Some(Show::MyTeam) => Whose::Reports,
            _ => Whose::Everyone,
        });
        let plain = match (self.show, whose) {
            (Some(Show::Hidden), Whose::Mine) => View::hidden(),
            (Some(Show::Hidden), _) => return Err(Doubt::HiddenByOthers),
            (Some(Show::Given), Whose::Everyone | Whose::Reports) => {
                return Err(Doubt::GivenByGroup);
            }
            (Some(Show::Given), _) => View { role: Role::Giver, ..View::of(whose) },
            (_, Whose::Reports) if self.team.is_some() || !self.words.is_empty() => {
                return Err(Doubt::NotInMyTeam);
            }
            _ => View::of(whose),
        };
        let Self { period, team, value, words, .. } = self.clone();
        Ok(View { period: period.unwrap_or(plain.period), team, value, words, ..plain })
    }

    pub fn settle(&mut self, pick: Pick) {
        match self.answer() {
            Ok(_) => return,
            Err(Doubt::GivenByGroup | Doubt::HiddenByOthers) => self.show = None,
            Err(Doubt::NotInMyTeam) => (self.team, self.words) = Default::default(),
            Err(doubt) => {
                self.unread.remove(0);
                // Without the colleague who was asked about, the user's own kudos are no answer.
                if matches!(doubt, Doubt::Person(_) | Doubt::People(_)) {
                    self.whose = Some(Whose::Everyone);
                    self.show.take_if(|_| pick == Pick::Nothing);
                }
            }
        }
        self.take(pick);
    }

    fn take(&mut self, pick: Pick) {
        match pick {
            Pick::Value(key) => self.value = Some(key),
            Pick::Unit(key) => self.team = Some(key),
            Pick::Person(user) => self.whose = Some(Whose::Person(user)),
            Pick::Reports => self.whose = Some(Whose::Reports),
            Pick::Names(names) => match &names[..] {
                [] => {}
                [name] if ONESELF.contains(&&*folded(name)) => self.whose = Some(Whose::Mine),
                [name] => self.unread.insert(0, Doubt::Person(name.clone())),
                _ => self.unread.insert(0, Doubt::People(names)),
            },
            Pick::Nothing => {}
        }
    }

    fn take_only(&mut self, name: Unknown, keys: Vec<String>, pick: fn(String) -> Pick) {
        match &keys[..] {
            [only] => self.take(pick(only.clone())),
            _ => self.unread.push(Doubt::Filter(name, keys)),
        }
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
