//! Runs the compose machine in a browser: holds its state, and carries out its requests.

use copilot_host::storage::{BROWSER, TAB};
use copilot_host::{FollowUp, SendState, json, now, random_id, say};
use fluent_controls::{announce, focus};
use kudos_core::addressing::Found;
use kudos_core::arguments::{Purpose, ToolArguments};
use kudos_core::calendar::Timestamp;
use kudos_core::chat::Progress;
use kudos_core::compose::{
    Call, Compose, Edit, Event, Moment, Place, Post, Request, Shelf, Situation, Subject,
    TeamsAccess,
};
use kudos_core::directory::Person;
use kudos_core::keys::RowId;
use kudos_core::kudos::Kudos;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use phrasebook::compose as text;
use std::rc::Rc;
use ui_kit::{Task, effect};

use super::finder::Finder;
use super::services::Browser;
use super::teams::{self, chat_link, chat_user};
use crate::Session;

/// A token may never come, and Send waits to know whether it will post in Teams.
const WAIT_FOR_CONSENT_MS: u32 = 2000;
const LAST_WRITE_KEY: &str = "kudos-wall last write";
/// As long as any time, so that a store that fills up can still take one.
const NEVER: &str = "0000000000000";

pub enum RowChange<'a> {
    Added(&'a [Kudos]),
    Removed(&'a [RowId]),
}

type Observer = Rc<dyn Fn(RowChange)>;

#[derive(Clone, Copy)]
pub struct Composer {
    pub(crate) session: Session,
    state: RwSignal<Compose>,
    /// The text boxes. The DOM owns what is being typed, and the machine is told.
    pub(super) message: RwSignal<String>,
    pub(super) typed_name: RwSignal<String>,
    pub(super) follow_up: FollowUp,
    pub(super) finder: Finder,
    pub(super) opening_chat: Task,
    observer: StoredValue<Observer, LocalStorage>,
    storage_key: StoredValue<String>,
}

pub(super) const PICKER_ID: &str = "picker";

/// The id of the element that takes the focus.
pub(crate) fn element_id(place: Place) -> &'static str {
    match place {
        Place::Heading => "compose-heading",
        Place::Message => "message",
        Place::Reminder => "reminder",
        Place::Receipt => "receipt",
        Place::Superseded => "superseded",
    }
}

impl Composer {
    /// Whom `typed` may mean, as for a recipient.
    pub async fn find(self, typed: &str) -> StoreResult<Found> {
        self.finder.find(typed).await
    }
    pub(crate) fn start(
        session: Session,
        arguments: &ToolArguments,
        storage_key: String,
        handed: Option<Compose>,
    ) -> Self {
        let mut carried = None;
        if handed.is_none() && arguments.purpose() == Purpose::Compose {
            carried = TAB.take(&carried_key(session)).and_then(|kept| json::read(&kept));
        }
        let user = session.host.user();
        let situation = Situation {
            own_addresses: vec![user.login, user.email],
            teams: if session.is_demo { TeamsAccess::None } else { TeamsAccess::Unknown },
            opened_at: Timestamp(now()),
            taken_back: Vec::new(),
        };
        let shelf = read_shelf(&storage_key);
        let (state, requests) =
            Compose::open(arguments, handed, &shelf, carried.unwrap_or_default(), situation);
        let composer = Self {
            session,
            message: RwSignal::new(state.draft.message.clone()),
            typed_name: RwSignal::default(),
            state: RwSignal::new(state),
            follow_up: FollowUp::new(session.host),
            finder: Finder::new(session),
            opening_chat: Task::default(),
            observer: StoredValue::new_local(Rc::new(|_| {})),
            storage_key: StoredValue::new(storage_key),
        };
        composer.carry_out(requests);
        composer.find_out_consent();
        let mut was_private = false;
        effect(move || {
            let is_private = composer.state().draft.is_private;
            if !std::mem::replace(&mut was_private, is_private) && is_private {
                crate::parts::preload("chat");
            }
        });

        effect(move || composer.edit(Edit::Message(composer.message.get())));
        effect(move || {
            if let Some(programme) = session.programme() {
                composer.dispatch(Event::Configured(programme));
            }
        });
        effect(move || match composer.follow_up.state() {
            SendState::Ready | SendState::Sending => {}
            SendState::Sent => {
                composer.dispatch(Event::CopilotAnswered { is_accepted: true });
                composer.follow_up.reset();
            }
            _ => composer.dispatch(Event::CopilotAnswered { is_accepted: false }),
        });
        composer
    }

    /// Reactive.
    pub fn state(self) -> impl std::ops::Deref<Target = Compose> {
        self.state.read()
    }

    /// Tells `observer` of each row that this card adds or removes.
    pub fn observe(self, observer: impl Fn(RowChange) + 'static) {
        self.observer.set_value(Rc::new(observer));
    }

    /// Takes note that the user has withdrawn these rows of one card.
    pub fn forget(self, gone: &[RowId], is_wholly_gone: bool) {
        note_write();
        self.dispatch(Event::Withdrawn { gone: gone.to_vec(), is_wholly_gone });
    }

    /// With a keyboard on the screen every step is a tap, so the focus goes to what is missing.
    pub(crate) fn focus_start(self) {
        let host = self.session.host;
        focus(host, element_id(Place::Heading));
        if host.is_touch() {
            let is_addressed = self.state.read_untracked().draft.size() > 0;
            focus(host, if is_addressed { element_id(Place::Message) } else { PICKER_ID });
        }
    }

    /// The same, once somebody has been chosen.
    pub(super) fn focus_missing_words(self) {
        let has_all_names = self.state.read_untracked().draft.unresolved.is_empty();
        if self.session.host.is_touch() && has_all_names && self.message.read_untracked().is_empty()
        {
            focus(self.session.host, element_id(Place::Message));
        }
    }

    pub(super) fn edit(self, edit: Edit) {
        self.dispatch(Event::Edit(edit));
    }

    pub(super) fn send(self) {
        crate::parts::preload("receipt");
        self.session.note_viewers_team();
        let typed_name = self.typed_name.get();
        self.dispatch(Event::Send { fresh_id: random_id(), typed_name, moment: moment() });
    }

    pub(super) fn note_attention(self) {
        let moment = moment();
        if self.state.read_untracked().wants_look(moment) {
            self.dispatch(Event::Attention(moment));
        }
    }

    /// Opens Teams with the private words typed in.
    pub(super) fn open_chat(self, person: Person) {
        let state = self.state.read_untracked();
        let user = chat_user(person.is_guest, &person.email, person.sign_in_name());
        let (link, id) = (chat_link(&[user], state.private_words()), state.draft.id.clone());
        self.opening_chat.attempt(async move {
            if !self.session.host.open_link(&link).await {
                return Err(say(text::CHAT_DID_NOT_OPEN));
            }
            self.dispatch(Event::Chatted { id, login: person.login, progress: Progress::Opened });
            Ok(())
        });
    }

    fn find_out_consent(self) {
        let (asking, giving_up) = (Task::default(), Task::default());
        effect(move || {
            if !self.state().awaits_consent() || untrack(|| asking.is_running()) {
                return;
            }
            giving_up.run(async move {
                self.session.host.sleep(WAIT_FOR_CONSENT_MS).await;
                self.dispatch(Event::Consent(false));
            });
            asking.run(async move {
                let is_given = teams::has_consent(self.session).await == Ok(true);
                giving_up.cancel();
                self.dispatch(Event::Consent(is_given));
            });
        });
    }

    fn post(self, post: Post) {
        let session = self.session;
        let Some(programme) = self.state.read_untracked().known.programme.clone() else { return };
        let link = match &post.subject {
            Subject::Kudos(card) => untrack(|| session.link_to(card)),
            Subject::Private(_) => None,
        };
        session.host.task().run(async move {
            let id = post.id.clone();
            let is_wanted =
                || self.state.try_read_untracked().is_none_or(|state| !state.is_taken_back(&id));
            // The same part has told of the consent, so it is loaded.
            _ = teams::post(session, post, programme, link, &is_wanted, &|event| {
                self.dispatch(event)
            })
            .await;
        });
    }

    /// Does nothing once new arguments have replaced this card.
    pub(crate) fn dispatch(self, event: Event) {
        let Some(key) = self.storage_key.try_get_value() else { return };
        let mut shelf = read_shelf(&key);
        let requests = self.state.try_update(|state| state.update(event, &mut shelf));
        TAB.set(&key, &json::write(&shelf));
        self.carry_out(requests.unwrap_or_default());
    }

    fn carry_out(self, requests: Vec<Request>) {
        let host = self.session.host;
        for request in requests {
            match request {
                Request::ShowDraft => {
                    self.message.set(self.state.read_untracked().draft.message.clone());
                    self.typed_name.set(String::new());
                    self.opening_chat.cancel();
                }
                Request::Focus(Place::Heading) => self.focus_start(),
                Request::Focus(place) => focus(host, element_id(place)),
                Request::AnnounceUndo => announce(host, say(text::UNDONE)),
                Request::TellModel(news) => self.session.last_action.set(news),
                Request::AskCopilot(turn) => self.follow_up.send(&turn),
                Request::Carry(carried) => {
                    TAB.set(&carried_key(self.session), &json::write(&carried))
                }
                Request::Post(post) => self.post(post),
                Request::OpenChat(person) => self.open_chat(person),
                Request::RowsAdded(rows) => self.observer.get_value()(RowChange::Added(&rows)),
                Request::RowsRemoved(rows) => self.observer.get_value()(RowChange::Removed(&rows)),
                Request::Call(call) => {
                    // From its start, since this card may be gone before its end.
                    let writes = matches!(call, Call::Deliver(..) | Call::Undo(_));
                    let note = move || writes.then(note_write);
                    note();
                    let report = move |event| {
                        note();
                        self.dispatch(event);
                    };
                    let browser = Browser {
                        finder: self.finder,
                        // Read now, since a send goes on to its end even if this card is replaced.
                        opened: self.session.opened(),
                        report: Box::new(report),
                    };
                    host.task().run(browser.make(call));
                }
            }
        }
    }
}

fn note_write() {
    BROWSER.set(LAST_WRITE_KEY, &now().to_string());
}

fn moment() -> Moment {
    if BROWSER.get(LAST_WRITE_KEY).is_none() {
        BROWSER.set(LAST_WRITE_KEY, NEVER);
    }
    // Where the browser keeps nothing, no card can know what another has sent.
    let last_write = BROWSER.get(LAST_WRITE_KEY).and_then(|kept| kept.parse().ok());
    Moment { now: Timestamp(now()), last_write: last_write.map_or(Timestamp::MAX, Timestamp) }
}

fn read_shelf(key: &str) -> Shelf {
    TAB.get(key).and_then(|kept| json::read(&kept)).unwrap_or_default()
}

fn carried_key(session: Session) -> String {
    session.storage_key("carried", "")
}
