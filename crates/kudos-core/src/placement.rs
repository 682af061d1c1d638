//! How a page's editor has set the web part up.

use crate::arguments::Unknown;
use crate::programme::Programme;
use crate::view::{View, Whose};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Wall,
    /// The newest few, for a home page.
    Strip,
    /// One after another, for a screen in an office.
    Display,
}

impl Layout {
    /// `property` gives one of the web part's properties as text.
    pub fn read(property: &dyn Fn(&str) -> Option<String>) -> Self {
        match property("layout").as_deref() {
            Some("strip") => Self::Strip,
            Some("display") => Self::Display,
            _ => Self::Wall,
        }
    }
}

/// The one team, division or value that a web part is about, each as its editor spelt it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Subject {
    pub team: Option<String>,
    pub value: Option<String>,
}

impl Subject {
    pub fn read(property: &dyn Fn(&str) -> Option<String>) -> Self {
        Self { team: property("onlyTeam"), value: property("onlyValue") }
    }

    /// The view that the wall opens on, and the names that it has had to leave out.
    pub fn home(&self, programme: &Programme) -> (View, Vec<Unknown>) {
        // A key comes first, since it still means the same after another has taken its old label.
        let team = self.team.as_ref().map(|name| {
            let key = programme.unit(name).or_else(|| programme.unit_named(name));
            key.ok_or_else(|| Unknown::Team(name.clone()))
        });
        let value = self.value.as_ref().map(|name| {
            let value = programme.value(name).or_else(|| programme.value_named(name));
            value.map(|value| value.key.clone()).ok_or_else(|| Unknown::Value(name.clone()))
        });
        let mut unknown = Vec::new();
        let [team, value] =
            [team, value].map(|found| found?.map_err(|name| unknown.push(name)).ok());
        (View { team, value, ..View::of(Whose::Everyone) }, unknown)
    }

    /// The same for a layout that has no filters, and so shows nothing rather than too much.
    pub fn view(&self, programme: &Programme) -> Result<View, Unknown> {
        let (view, unknown) = self.home(programme);
        unknown.into_iter().next().map_or(Ok(view), Err)
    }
}
