//! A browser tab without the browser: one compose card at a time, and the tab's storage.

use std::cell::{Cell, Ref, RefCell};
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::executor::block_on;
use kudos_core::addressing::{self, Candidate, Found, Profile, Relation, Sources};
use kudos_core::arguments::ToolArguments;
use kudos_core::calendar::Timestamp;
use kudos_core::chat::Progress;
use kudos_core::compose::{
    Carried, Compose, Edit, Event, Moment, Post, Request, Services, Shelf, Situation, perform,
};
use kudos_core::demo::viewer_profile;
use kudos_core::directory::{Directory, Matches, NameQuery, Person};
use kudos_core::programme::Programme;
use kudos_core::store::{Store, StoreResult};

use super::network::{Network, TICKS_A_SECOND, Tasks, ticks};
use crate::support::now;

pub fn thanking(names: &[&str]) -> ToolArguments {
    ToolArguments {
        recipients: names.iter().map(|name| (*name).into()).collect(),
        message: Some("Thank you!".into()),
        ..ToolArguments::default()
    }
}

pub struct Tab {
    pub network: Rc<Network>,
    /// All that the cards have asked of their views.
    pub requests: RefCell<Vec<Request>>,
    /// Each attempt to post in Teams: the draft's id, and the person's name.
    pub posts: RefCell<Vec<(String, String)>>,
    /// What becomes of the next ones. The rest are posted.
    pub post_fates: RefCell<VecDeque<Progress>>,
    pub has_consent: Cell<bool>,
    /// Of the next click. The cards open at time 0, so Send looks for itself unless this is near.
    pub moment: Cell<Moment>,
    pub profile: RefCell<Profile>,
    arguments: RefCell<ToolArguments>,
    card: RefCell<Compose>,
    storage: RefCell<HashMap<String, String>>,
    carried: RefCell<Carried>,
    events: RefCell<Vec<Event>>,
    calls: Tasks,
    sends: Cell<u32>,
}

impl Tab {
    pub fn showing(arguments: ToolArguments) -> Rc<Self> {
        let tab = Rc::new(Self {
            network: Rc::new(Network::new()),
            requests: RefCell::default(),
            arguments: RefCell::default(),
            card: RefCell::default(),
            storage: RefCell::default(),
            carried: RefCell::default(),
            posts: RefCell::default(),
            post_fates: RefCell::default(),
            has_consent: Cell::new(true),
            moment: Cell::new(Moment { now: now(), last_write: Timestamp::MIN }),
            profile: RefCell::new(viewer_profile()),
            events: RefCell::default(),
            calls: Tasks::default(),
            sends: Cell::new(0),
        });
        tab.ask(arguments);
        tab
    }

    /// On a wall whose owners have turned on posting in Teams.
    pub fn telling(arguments: ToolArguments) -> Rc<Self> {
        let tab = Self::showing(ToolArguments::default());
        tab.network.programme.borrow_mut().settings.tells_in_teams = true;
        tab.ask(arguments);
        tab
    }

    pub fn posted_to(&self) -> Vec<String> {
        self.posts.borrow().iter().map(|(_, name)| name.clone()).collect()
    }

    pub fn progress(&self) -> Vec<Progress> {
        self.card().chats.iter().map(|chat| chat.progress).collect()
    }

    /// Whether the tab's storage, or what a frame would hand over, has this text.
    pub fn keeps(&self, text: &str) -> bool {
        let handed = serde_json::to_string(&*self.card()).unwrap();
        self.storage.borrow().values().chain([&handed]).any(|kept| kept.contains(text))
    }

    pub fn card(&self) -> Ref<'_, Compose> {
        self.card.borrow()
    }

    pub fn addressees(&self) -> Vec<String> {
        self.card().draft.names().cloned().collect()
    }

    pub fn person(&self, name: &str) -> Person {
        block_on(self.people(&NameQuery::parse(name).unwrap(), 1)).unwrap().people.remove(0)
    }

    pub fn ask(self: &Rc<Self>, arguments: ToolArguments) {
        self.arguments.replace(arguments);
        self.reload();
        self.settle();
    }

    /// The same as a new card with the same arguments.
    pub fn reload(self: &Rc<Self>) {
        self.open(None);
    }

    pub fn replace_frame(self: &Rc<Self>) {
        let handed = serde_json::to_string(&*self.card()).unwrap();
        self.open(serde_json::from_str(&handed).unwrap());
    }

    /// Turns to another open card with the same arguments, and gives the one that was left.
    pub fn turn_to(&self, card: Compose) -> Compose {
        self.card.replace(card)
    }

    pub fn offers(&self) -> Vec<String> {
        self.card().known.offers.iter().map(|offer| offer.names.join(", ")).collect()
    }

    pub fn first_offer(&self) -> u32 {
        self.card().known.offers.first().map_or(0, |offer| offer.slot)
    }

    pub fn dispatch(self: &Rc<Self>, event: Event) {
        let mut shelf = self.shelf();
        let requests = self.card.borrow_mut().update(event, &mut shelf);
        let kept = serde_json::to_string(&shelf).unwrap();
        self.storage.borrow_mut().insert(self.storage_key(), kept);
        self.carry_out(requests);
    }

    /// An event, and all that follows from it.
    pub fn act(self: &Rc<Self>, event: Event) {
        self.dispatch(event);
        self.settle();
    }

    pub fn swap(self: &Rc<Self>, leaving: &str, joining: &str) {
        self.act(Event::Edit(Edit::Remove { login: self.person(leaving).login }));
        self.act(Event::Edit(Edit::Add(Candidate::Person(self.person(joining)))));
    }

    pub fn send_click(&self) -> Event {
        self.sends.set(self.sends.get() + 1);
        Event::Send {
            fresh_id: format!("send{}", self.sends.get()),
            typed_name: String::new(),
            moment: self.moment.get(),
        }
    }

    pub fn send(self: &Rc<Self>) {
        self.act(self.send_click());
    }

    pub fn tick(self: &Rc<Self>) {
        self.network.in_flight.tick();
        self.calls.tick();
        self.events.take().into_iter().for_each(|event| self.dispatch(event));
    }

    pub fn is_at_rest(&self) -> bool {
        self.calls.0.borrow().is_empty() && self.network.in_flight.0.borrow().is_empty()
    }

    pub fn settle(self: &Rc<Self>) {
        while !self.is_at_rest() {
            self.tick();
        }
    }

    fn storage_key(&self) -> String {
        format!("{:?}", self.arguments.borrow())
    }

    fn shelf(&self) -> Shelf {
        let storage = self.storage.borrow();
        let kept = storage.get(&self.storage_key());
        kept.map(|kept| serde_json::from_str(kept).unwrap()).unwrap_or_default()
    }

    fn open(self: &Rc<Self>, handed: Option<Compose>) {
        self.calls.0.take();
        let (card, requests) = Compose::open(
            &self.arguments.borrow(),
            handed,
            &self.shelf(),
            self.carried.take(),
            Situation {
                own_addresses: vec!["robin.ashdown@demo.example".into()],
                ..Situation::default()
            },
        );
        self.card.replace(card);
        self.carry_out(requests);
        self.dispatch(Event::Configured(Arc::new(self.network.programme.borrow().clone())));
        self.dispatch(Event::Consent(self.has_consent.get()));
    }

    fn carry_out(self: &Rc<Self>, requests: Vec<Request>) {
        self.requests.borrow_mut().extend(requests.clone());
        for request in requests {
            match request {
                Request::Carry(carried) => *self.carried.borrow_mut() = carried,
                Request::Post(Post { id, to, .. }) => {
                    for person in to {
                        self.posts.borrow_mut().push((id.clone(), person.name));
                        let progress =
                            self.post_fates.borrow_mut().pop_front().unwrap_or(Progress::Posted);
                        let (tab, id) = (Rc::clone(self), id.clone());
                        self.calls.spawn(async move {
                            ticks(2).await;
                            tab.report(Event::Chatted { id, login: person.login, progress });
                        });
                    }
                }
                Request::Call(call) => {
                    let tab = Rc::clone(self);
                    self.calls.spawn(async move { perform(call, &*tab).await });
                }
                _ => {}
            }
        }
    }
}

#[async_trait(?Send)]
impl Services for Tab {
    fn store(&self) -> Option<Rc<dyn Store>> {
        Some(self.network.clone())
    }

    async fn find(&self, typed: &str) -> StoreResult<Found> {
        addressing::find(typed, self).await
    }

    fn now(&self) -> Timestamp {
        now()
    }

    async fn sleep(&self, wait: Duration) {
        ticks(wait.as_secs() * TICKS_A_SECOND).await;
    }

    fn report(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }
}

#[async_trait(?Send)]
impl Sources for Tab {
    async fn people(&self, query: &NameQuery, most: usize) -> StoreResult<Matches> {
        self.network.list.search_among(query, most).await
    }

    async fn programme(&self) -> Option<Arc<Programme>> {
        Some(Arc::new(self.network.programme.borrow().clone()))
    }

    async fn own_department(&self) -> String {
        self.profile.borrow().department.clone()
    }

    async fn near_misses(&self, query: &NameQuery) -> StoreResult<Found> {
        addressing::near_misses(query, &*self.network.list, self.programme().await.as_deref()).await
    }

    async fn relatives(&self, relation: Relation) -> StoreResult<Found> {
        let programme = self.programme().await;
        let profile = self.profile.borrow().clone();
        addressing::relatives(relation, &profile, &*self.network.list, programme.as_deref()).await
    }
}
