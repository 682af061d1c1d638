//! The filters that the user, or the tool's arguments, have chosen.

use copilot_host::json;
use kudos_core::arguments::{Purpose, Question};
use kudos_core::calendar::Day;
use kudos_core::keys::UserId;
use kudos_core::kudos::Member;
use kudos_core::ledger::{Filter, Role};
use kudos_core::period::Period;
use kudos_ui::{App, Colleague};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use ui_kit::effect;

/// Everyone's kudos and one person's each keep their own filters, so going back finds the wall as
/// it was left.
#[derive(Clone, Copy)]
pub struct Selection {
    app: App,
    of_everyone: RwSignal<Question>,
    /// Its `mine` is the part, received or given, of whoever is on show.
    of_person: RwSignal<Question>,
    showing_mine: RwSignal<bool>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Whose {
    Everyone,
    Mine,
    Colleague(Colleague),
}

/// A selection as [`App::wall`] carries it to another frame or module.
#[derive(Serialize, Deserialize)]
struct Kept {
    of_everyone: Option<KeptFilters>,
    of_person: Option<KeptFilters>,
    showing_mine: bool,
}

#[derive(Serialize, Deserialize)]
struct KeptFilters {
    period: String,
    team: Option<String>,
    value: Option<String>,
    is_given: bool,
}

impl KeptFilters {
    /// `None` while the arguments' mistakes stand, so that they are read and reported again.
    fn of(question: Question) -> Option<Self> {
        let Question { period, team, value, mine, unknown } = question;
        let is_given = mine == Some(Role::Giver);
        unknown.is_empty().then(|| Self { period: period.key().into(), team, value, is_given })
    }

    fn question(self) -> Question {
        Question {
            period: Period::named(&self.period).unwrap_or_default(),
            team: self.team,
            value: self.value,
            mine: self.is_given.then_some(Role::Giver),
            unknown: Vec::new(),
        }
    }
}

impl Selection {
    pub fn new(app: App) -> Self {
        let one_person = Question { period: Period::FOR_ONE_PERSON, ..Question::default() };
        let selection = Self {
            app,
            of_everyone: RwSignal::default(),
            of_person: RwSignal::new(one_person),
            showing_mine: RwSignal::new(false),
        };
        let mut is_new = true;
        effect(move || {
            if let Some(programme) = app.session.programme().filter(|_| std::mem::take(&mut is_new))
            {
                if app.purpose == Purpose::Answer {
                    selection
                        .ask(app.arguments.with_value(|arguments| arguments.question(&programme)));
                }
                selection.restore();
            }
        });
        selection
    }

    fn ask(self, question: Question) {
        let is_mine = question.mine.is_some();
        self.showing_mine.set(is_mine);
        if is_mine { self.of_person } else { self.of_everyone }.set(question);
    }

    fn restore(self) {
        let Some(kept) = json::read::<Kept>(&self.app.wall.get_untracked()) else { return };
        self.showing_mine.set(kept.showing_mine);
        for (chosen, kept) in
            [(self.of_everyone, kept.of_everyone), (self.of_person, kept.of_person)]
        {
            if let Some(kept) = kept {
                chosen.set(kept.question());
            }
        }
    }

    fn keep(self) {
        let kept = Kept {
            of_everyone: KeptFilters::of(self.of_everyone.get()),
            of_person: KeptFilters::of(self.of_person.get()),
            showing_mine: self.showing_mine.get(),
        };
        self.app.wall.set(json::write(&kept));
    }

    /// Reactive.
    pub fn whose(self, viewer: Option<&Member>) -> Whose {
        match self.app.colleague.get() {
            Some(colleague) if viewer.is_none_or(|viewer| viewer.id.0 != colleague.id) => {
                Whose::Colleague(colleague)
            }
            None if !self.showing_mine.get() => Whose::Everyone,
            _ => Whose::Mine,
        }
    }

    /// Reactive.
    pub fn chosen(self) -> Question {
        self.current().get()
    }

    /// Reactive.
    pub fn role(self) -> Role {
        self.chosen().mine.unwrap_or(Role::Recipient)
    }

    /// A change by the user, which also settles whatever the arguments got wrong.
    pub fn choose(self, change: impl FnOnce(&mut Question)) {
        self.current().update(|chosen| {
            change(chosen);
            chosen.unknown.clear();
        });
        self.keep();
    }

    pub fn show_mine(self, mine: bool) {
        self.app.colleague.set(None);
        self.showing_mine.set(mine);
        self.keep();
    }

    fn current(self) -> RwSignal<Question> {
        if self.whose(None) == Whose::Everyone { self.of_everyone } else { self.of_person }
    }

    /// Reactive.
    pub(super) fn filter(self, today: Day, viewer: Option<&Member>) -> Option<Filter> {
        let person = match self.whose(viewer) {
            Whose::Everyone => None,
            Whose::Mine => Some(viewer?.id),
            Whose::Colleague(colleague) => Some(UserId(colleague.id)),
        };
        let Question { period, team, value, .. } = self.chosen();
        Some(Filter {
            days: period.days(today),
            team,
            value,
            person: person.map(|user| (self.role(), user)),
        })
    }
}
