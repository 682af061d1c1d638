//! One owner's unsaved change to one value or team.

use super::revision::Revision;
use super::rules::{Objection, checked_team, tidy, with_value};
use super::three_way::ThreeWay;
use crate::programme::{CompanyValue, Programme, Team};

/// A value or a team.
pub trait Item: ThreeWay {
    fn label(&self) -> &str;

    fn all(programme: &Programme) -> &[Self];

    /// What stores it, if it may be stored.
    fn revision(&self, programme: &Programme) -> Result<Revision, Objection>;
}

impl Item for CompanyValue {
    fn label(&self) -> &str {
        &self.label
    }

    fn all(programme: &Programme) -> &[Self] {
        &programme.settings.values
    }

    fn revision(&self, programme: &Programme) -> Result<Revision, Objection> {
        with_value(&programme.settings, self).map(Revision::Settings)
    }
}

impl Item for Team {
    fn label(&self) -> &str {
        &self.label
    }

    fn all(programme: &Programme) -> &[Self] {
        &programme.teams
    }

    fn revision(&self, programme: &Programme) -> Result<Revision, Objection> {
        checked_team(programme, self).map(Revision::Team)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemEdit<T> {
    /// As the owner last saw it stored.
    pub opened: T,
    pub typed: T,
}

impl<T: Item> ItemEdit<T> {
    pub fn revision(&self, programme: &Programme) -> Result<Revision, Objection> {
        if self.stored(programme).is_some_and(|stored| *stored != self.opened) {
            return Err(Objection::ChangedMeanwhile);
        }
        self.typed.revision(programme)
    }

    /// The fields that this owner changed, over what is stored now.
    pub fn rebased(self, programme: &Programme) -> Self {
        match self.stored(programme) {
            Some(stored) => {
                Self { typed: T::merged(&self.opened, &self.typed, stored), opened: stored.clone() }
            }
            None => self,
        }
    }

    /// The item that saving this edit left in `programme`.
    pub fn saved(&self, programme: &Programme) -> Option<T> {
        let label = tidy(self.typed.label());
        T::all(programme).iter().find(|item| item.label() == label).cloned()
    }

    fn stored<'a>(&self, programme: &'a Programme) -> Option<&'a T> {
        T::among(T::all(programme), self.opened.key())
    }
}
