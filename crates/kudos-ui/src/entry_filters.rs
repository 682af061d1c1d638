//! The filters for a team or division, and for a value. An empty key means all.

use std::sync::Arc;

use copilot_host::say;
use fluent_controls::Choice;
use kudos_core::ledger::Ledger;
use kudos_core::programme::Programme;
use leptos::prelude::*;
use phrasebook::common::{TEAM, VALUE};

use crate::choice_among::choice_among;
use crate::labels::{team_choices, value_choices};
use crate::scanner::Scanner;

type Offer = fn(&Programme, Option<&Ledger>) -> Vec<Choice>;

#[derive(Clone, Copy)]
pub struct EntryFilters {
    pub programme: Signal<Option<Arc<Programme>>>,
    pub scanner: Scanner,
}

impl EntryFilters {
    pub fn team(self, chosen: Signal<String>, on_change: Callback<String>) -> AnyView {
        // The team may have been merged since it was chosen.
        let current = Signal::derive(move || {
            self.programme.get().and_then(|it| it.unit(&chosen.read())).unwrap_or(chosen.get())
        });
        let choices = move || self.choices(team_choices, &current.get(), Programme::unit_label);
        choice_among(say(TEAM), choices, current, on_change)
    }

    pub fn value(self, chosen: Signal<String>, on_change: Callback<String>) -> AnyView {
        let choices = move || self.choices(value_choices, &chosen.get(), Programme::value_label);
        choice_among(say(VALUE), choices, chosen, on_change)
    }

    /// Reactive. A filter that is in force is always among them, so that it can be seen and undone.
    fn choices(
        self,
        offer: Offer,
        chosen: &str,
        label: for<'a> fn(&'a Programme, &str) -> &'a str,
    ) -> Vec<Choice> {
        let Some(programme) = self.programme.get() else { return Vec::new() };
        let with_ledger = self.scanner.with_ledger(|ledger| offer(&programme, Some(ledger)));
        let mut choices = with_ledger.unwrap_or_else(|| offer(&programme, None));
        if choices.iter().all(|choice| choice.key != chosen) {
            let label = Some(label(&programme, chosen)).filter(|label| !label.is_empty());
            choices.push(Choice::new(chosen, label.unwrap_or(say(phrasebook::common::DELETED))));
        }
        choices
    }
}
