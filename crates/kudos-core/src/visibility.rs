//! Who may be ranked, counted or named. No view, file or briefing has a rule of its own.
//!
//! What this guards against is a ranking of people, whether we make it or a model does. The feed,
//! a user's own review text and the owners' exports rank nobody, so they leave nobody out.

use crate::calendar::Timestamp;
use crate::keys::UserId;
use crate::kudos::Card;
use crate::programme::{Boards, OptOuts, Settings};

/// For how long what was read may still decide new boards, or a new briefing.
const FRESH_FOR_MILLIS: i64 = 3_000;

/// The owners' setting and people's opt-outs, as read at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visibility {
    boards: Boards,
    opt_outs: Option<OptOuts>,
    /// The only people who were looked up. `None` for everyone.
    among: Option<Vec<UserId>>,
}

/// Whose kudos a view is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    Everyone,
    /// The viewer's own.
    Own(UserId),
    Colleague {
        id: UserId,
        name: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranked<'a> {
    PeopleExcept(&'a OptOuts),
    Teams,
    Nobody,
    /// People would be, but it isn't known who may be named.
    Unknown,
}

/// Whose kudos a colleague may gather on a page, or by a search for their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    Everyones,
    /// With no ranking to stay out of, an opt-out closes the person's page.
    UnlessOptedOut,
    Nobodys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    Closed,
    /// The opt-outs can't be read.
    Unchecked,
}

impl Pages {
    pub fn under(settings: &Settings) -> Self {
        match (settings.policy.opens_pages, settings.boards) {
            (false, _) => Self::Nobodys,
            (true, Boards::Named) => Self::Everyones,
            (true, _) => Self::UnlessOptedOut,
        }
    }

    /// `None` while that waits for `visibility`.
    pub fn access(self, user: UserId, visibility: Option<&Visibility>) -> Option<Access> {
        Some(match self {
            Self::Everyones => Access::Open,
            Self::Nobodys => Access::Closed,
            Self::UnlessOptedOut => {
                match visibility.filter(|known| known.covers(Some(&[user])))?.is_opted_out(user) {
                    Some(false) => Access::Open,
                    Some(true) => Access::Closed,
                    None => Access::Unchecked,
                }
            }
        })
    }
}

impl Visibility {
    /// `opt_outs` is `None` where they, or the settings, could not be read. Nobody is named then.
    pub fn new(boards: Boards, opt_outs: Option<OptOuts>) -> Self {
        Self { boards, opt_outs, among: None }
    }

    /// Where only `people` were looked up. Nobody else is named then.
    pub fn among(self, people: Option<&[UserId]>) -> Self {
        Self { among: people.map(<[_]>::to_vec), ..self }
    }

    /// Whether all of `people` were looked up, or with `None`, everyone.
    pub fn covers(&self, people: Option<&[UserId]>) -> bool {
        let has_all = |among: &Vec<UserId>| {
            people.is_some_and(|people| people.iter().all(|user| among.contains(user)))
        };
        self.among.as_ref().is_none_or(has_all)
    }

    /// The earliest reading that may decide what is shown or told anew at `now`.
    pub fn fresh_since(now: Timestamp) -> Timestamp {
        Timestamp(now.0 - FRESH_FOR_MILLIS)
    }

    /// Who is on the boards of a view about one `person`, or about everyone.
    pub fn ranked(&self, person: Option<UserId>) -> Ranked<'_> {
        match (person, self.boards, &self.opt_outs) {
            (Some(_), ..) | (_, Boards::Off, _) => Ranked::Nobody,
            (_, Boards::TeamsOnly, _) => Ranked::Teams,
            (_, Boards::Named, Some(hidden)) if self.covers(None) => Ranked::PeopleExcept(hidden),
            (_, Boards::Named, _) => Ranked::Unknown,
        }
    }

    /// Whether the owners let boards name people at all.
    pub fn ranks_people(&self) -> bool {
        self.boards == Boards::Named
    }

    /// Whether the total may be given. One colleague's count is as good as a place on a board.
    pub fn may_count(&self, scope: &Scope) -> bool {
        match scope {
            Scope::Everyone | Scope::Own(_) => true,
            Scope::Colleague { id, .. } => self.may_rank(*id),
        }
    }

    /// Whether the model may have `card`. From a page of names it could make its own ranking.
    pub fn may_tell(&self, card: &Card, scope: &Scope) -> bool {
        card.people().all(|person| match scope {
            Scope::Own(viewer) => {
                person.id == *viewer || self.is_opted_out(person.id) == Some(false)
            }
            _ => self.may_rank(person.id),
        })
    }

    /// Whether `card` may be one of the few that a digest sends round, beside its boards.
    pub fn may_single_out(&self, card: &Card) -> bool {
        card.people().all(|person| self.is_opted_out(person.id) == Some(false))
    }

    /// Whether somebody's kudos may be gathered for their manager, under My team.
    pub fn may_gather(&self, user: UserId) -> bool {
        self.is_opted_out(user) == Some(false)
    }

    /// `None` where that isn't known.
    pub fn is_opted_out(&self, user: UserId) -> Option<bool> {
        self.covers(Some(&[user])).then_some(self.opt_outs.as_ref()?.contains(&user))
    }

    /// Takes in a choice that has just been stored.
    pub fn note_opt_out(&mut self, user: UserId, hidden: bool) {
        if let Some(people) = &mut self.opt_outs {
            _ = if hidden { people.insert(user) } else { people.remove(&user) };
        }
    }

    pub(crate) fn may_rank(&self, user: UserId) -> bool {
        self.ranks_people() && self.is_opted_out(user) == Some(false)
    }
}
