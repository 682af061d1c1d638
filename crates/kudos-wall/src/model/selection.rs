//! The filters that the user, or the tool's arguments, have chosen.

use kudos_core::arguments::{Purpose, Question};
use kudos_core::calendar::Day;
use kudos_core::keys::UserId;
use kudos_core::kudos::Member;
use kudos_core::ledger::{Filter, Role};
use kudos_core::period::Period;
use kudos_ui::{App, Colleague};
use leptos::prelude::*;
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

impl Selection {
    pub fn new(app: App) -> Self {
        let one_person = Question { period: Period::FOR_ONE_PERSON, ..Question::default() };
        let selection = Self {
            app,
            of_everyone: RwSignal::default(),
            of_person: RwSignal::new(one_person),
            showing_mine: RwSignal::new(false),
        };
        let mut unanswered = app.purpose == Purpose::Answer;
        effect(move || {
            if let Some(programme) =
                app.session.programme().filter(|_| std::mem::take(&mut unanswered))
            {
                let question = app.arguments.with_value(|arguments| arguments.question(&programme));
                let is_mine = question.mine.is_some();
                selection.showing_mine.set(is_mine);
                if is_mine { selection.of_person } else { selection.of_everyone }.set(question);
            }
        });
        selection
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
    }

    pub fn show_mine(self, mine: bool) {
        self.app.colleague.set(None);
        self.showing_mine.set(mine);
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
