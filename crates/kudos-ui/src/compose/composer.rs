//! The draft behind the compose card: where it comes from, and how it is kept.

use std::rc::Rc;

use copilot_host::{FollowUp, SendState, fill, intl, random_id, session};
use fluent_controls::focus;
use kudos_core::arguments::{Purpose, ToolArguments};
use kudos_core::concurrent::join_few;
use kudos_core::directory::{Matches, NameQuery, Person};
use kudos_core::draft::{Draft, MOST_RECIPIENTS};
use kudos_core::kudos::Kudos;
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::form::SUPERSEDED_ID;
use super::sending::{Receipt, RowChange};
use super::text;
use crate::Session;
use crate::trouble::explain_unknown;

type Observer = Rc<dyn Fn(RowChange)>;

#[derive(Clone, Copy)]
pub struct Composer {
    pub(super) session: Session,
    /// All but the message, which has a signal of its own so that typing redraws nothing else.
    pub(super) parts: RwSignal<Draft>,
    pub(super) message: RwSignal<String>,
    /// What the directory said of each name that is not yet a person.
    pub(super) lookups: RwSignal<Vec<(String, StoreResult<Matches>)>>,
    pub(super) resolving: Task,
    /// What in the tool's arguments could not be used.
    pub(super) warning: RwSignal<String>,
    /// Why the last attempt came to nothing.
    pub(super) problem: RwSignal<String>,
    /// The user's earlier kudos to these people, which they see before they can send again.
    pub(super) reminders: RwSignal<Vec<Kudos>>,
    pub(super) receipt: RwSignal<Option<Receipt>>,
    pub(super) writing: Task,
    pub(super) follow_up: FollowUp,
    pub(super) observer: StoredValue<Observer, LocalStorage>,
    preset_team: RwSignal<String>,
    storage_key: StoredValue<String>,
    /// Cards with the same arguments share the key, so only one that has used it may clear it.
    has_saved: RwSignal<bool>,
}

impl Composer {
    pub(crate) fn start(
        session: Session,
        arguments: &ToolArguments,
        storage_key: String,
        handed: Option<Draft>,
    ) -> Self {
        // A later launcher has the same arguments, and no use for a draft that Copilot has replaced.
        let is_wanted =
            |draft: &Draft| !draft.superseded || arguments.purpose() == Purpose::Compose;
        let mut draft = handed
            .or_else(|| saved(&storage_key).filter(is_wanted))
            .unwrap_or_else(|| arguments.draft(random_id()));
        let left_out = draft.unresolved.split_off(draft.unresolved.len().min(MOST_RECIPIENTS));
        let composer = Self {
            session,
            message: RwSignal::new(std::mem::take(&mut draft.message)),
            parts: RwSignal::new(draft),
            lookups: RwSignal::default(),
            resolving: Task::default(),
            warning: RwSignal::default(),
            problem: RwSignal::default(),
            reminders: RwSignal::default(),
            receipt: RwSignal::default(),
            writing: Task::default(),
            follow_up: FollowUp::new(session.host),
            observer: StoredValue::new_local(Rc::new(|_| {})),
            preset_team: RwSignal::default(),
            storage_key: StoredValue::new(storage_key),
            has_saved: RwSignal::new(false),
        };
        if !left_out.is_empty() {
            let names = crate::text::names(&mut left_out.iter());
            composer.warn(&fill(
                text::LEFT_OUT,
                &[("limit", &intl::number(MOST_RECIPIENTS)), ("names", &names)],
            ));
        }
        composer.resolve_names();
        // In a question, the value and the team are filters.
        let is_question = arguments.purpose() == Purpose::Answer;
        composer.apply_presets_when_ready(if is_question {
            ToolArguments::default()
        } else {
            arguments.clone()
        });
        composer.watch_the_list();
        effect(move || composer.save());
        effect(move || {
            if composer.follow_up.state() == SendState::Sent {
                composer.parts.update(|draft| draft.superseded = true);
                composer.follow_up.reset();
                focus(session.host, SUPERSEDED_ID);
            }
        });
        composer
    }

    /// Reactive.
    pub fn draft(self) -> Draft {
        Draft { message: self.message.get(), ..self.parts.get() }
    }

    /// Reactive: whether every recipient has their kudos.
    pub fn is_finished(self) -> bool {
        self.receipt.with(|receipt| {
            receipt.as_ref().is_some_and(|receipt| receipt.missing.is_empty() && !receipt.differs)
        })
    }

    /// Reactive.
    pub fn is_writing(self) -> bool {
        self.writing.is_running()
    }

    pub(crate) fn has_unsent_words(self) -> bool {
        !self.is_finished() && !self.message.get().is_empty()
    }

    /// Tells `observer` of each row that this card adds or removes.
    pub fn observe(self, observer: impl Fn(RowChange) + 'static) {
        self.observer.set_value(Rc::new(observer));
    }

    pub fn start_another(self) {
        let value =
            self.session.programme().map(|programme| first_value(&programme)).unwrap_or_default();
        self.parts.set(Draft { id: random_id(), value, ..Draft::default() });
        self.receipt.set(None);
        for text in [self.message, self.warning, self.problem, self.preset_team] {
            text.set(String::new());
        }
    }

    /// Makes a change that the user asked for, which may also mend the last problem.
    pub(super) fn edit(self, change: &dyn Fn(&mut Draft)) {
        self.problem.set(String::new());
        self.parts.update(change);
    }

    /// Settles who a name in the tool's arguments is, or with `None` leaves it out.
    pub(super) fn settle(self, name: &str, person: Option<&Person>) {
        let team = person.and_then(|person| {
            Some(self.preset_team.get())
                .filter(|team| !team.is_empty())
                .or_else(|| take_carried_team(person))
        });
        self.edit(&|draft| {
            draft.unresolved.retain(|other| other != name);
            if let Some(person) = person {
                draft.add(person.clone(), team.clone());
            }
        });
    }

    /// Keeps the draft where a replaced frame will find it.
    pub(super) fn save(self) {
        let (key, draft) = (self.storage_key.get_value(), self.draft());
        let is_worth_keeping = !self.is_finished() && !draft.is_blank();
        if is_worth_keeping {
            session::set(&key, &serde_json::to_string(&draft).unwrap_or_default());
        } else if self.has_saved.get_untracked() {
            session::remove(&key);
        }
        self.has_saved.set(is_worth_keeping);
    }

    fn warn(self, warning: &str) {
        self.warning.update(|text| *text = [text.as_str(), warning].join(" "));
    }

    fn resolve_names(self) {
        let names = self.parts.get_untracked().unresolved;
        self.resolving.run(async move {
            let found = join_few(names.iter().map(|name| search(self.session, name))).await;
            for (name, matches) in names.iter().zip(&found) {
                if let Some(person) = matches.as_ref().ok().and_then(Matches::unique) {
                    self.settle(name, Some(person));
                }
            }
            self.lookups.set(names.into_iter().zip(found).collect());
        });
    }

    fn apply_presets_when_ready(self, arguments: ToolArguments) {
        let mut arguments = Some(arguments);
        effect(move || {
            let Some(programme) = self.session.programme() else { return };
            let Some(arguments) = arguments.take() else { return };
            let presets = arguments.presets(&programme);
            self.preset_team.set(presets.team.clone().unwrap_or_default());
            // A draft with a value has had its presets, and the user may have changed them since.
            if !self.parts.get_untracked().value.is_empty() {
                return;
            }
            for unknown in &presets.unknown {
                self.warn(&explain_unknown(unknown));
            }
            self.parts.update(|draft| {
                // Where the model named a value that we lack, the choice is the user's.
                let fallback = arguments.value.is_none().then(|| first_value(&programme));
                draft.value = presets.value.or(fallback).unwrap_or_default();
                for recipient in &mut draft.recipients {
                    recipient.team = presets.team.clone().or(recipient.team.take());
                }
            });
        });
    }
}

pub(super) async fn search(session: Session, typed: &str) -> StoreResult<Matches> {
    match NameQuery::parse(&intl::nfc(typed)) {
        Some(query) => session.directory().await.search(&query).await,
        None => Ok(Matches::default()),
    }
}

fn saved(key: &str) -> Option<Draft> {
    let saved: serde_json::Value = serde_json::from_str(&session::get(key)?).ok()?;
    let draft = Draft::try_from(saved).ok()?;
    // Another card with the same arguments may still be open. Only a send that has begun is shared.
    Some(if draft.attempted { draft } else { Draft { id: random_id(), ..draft } })
}

fn first_value(programme: &Programme) -> String {
    let first = programme.settings.values.iter().find(|value| !value.retired);
    first.map(|value| value.key.clone()).unwrap_or_default()
}

/// The tool has one `team`, so where recipients' teams differ, they reach the improved card this way.
pub(super) fn carry_team(person: &Person, team: &str) {
    session::set(&carried_team_key(person), team);
}

fn take_carried_team(person: &Person) -> Option<String> {
    let team = session::get(&carried_team_key(person));
    session::remove(&carried_team_key(person));
    team
}

fn carried_team_key(person: &Person) -> String {
    format!("kudos-wall team {}", person.login)
}
