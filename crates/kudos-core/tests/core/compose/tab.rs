//! A browser tab without the browser: one compose card at a time, and the tab's storage.

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::executor::block_on;
use kudos_core::arguments::ToolArguments;
use kudos_core::calendar::Timestamp;
use kudos_core::compose::{CarriedTeams, Compose, Edit, Event, Request, Services, Shelf, perform};
use kudos_core::directory::{Directory, Matches, NameQuery, Person};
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
    arguments: RefCell<ToolArguments>,
    card: RefCell<Compose>,
    storage: RefCell<HashMap<String, String>>,
    carried_teams: RefCell<CarriedTeams>,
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
            carried_teams: RefCell::default(),
            events: RefCell::default(),
            calls: Tasks::default(),
            sends: Cell::new(0),
        });
        tab.ask(arguments);
        tab
    }

    pub fn card(&self) -> Ref<'_, Compose> {
        self.card.borrow()
    }

    pub fn addressees(&self) -> Vec<String> {
        self.card().draft.people().map(|person| person.name.clone()).collect()
    }

    pub fn person(&self, name: &str) -> Person {
        block_on(Services::search(self, name)).unwrap().people.remove(0)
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
        self.act(Event::Edit(Edit::Add(self.person(joining))));
    }

    pub fn send_click(&self) -> Event {
        self.sends.set(self.sends.get() + 1);
        Event::Send { fresh_id: format!("send{}", self.sends.get()), typed_name: String::new() }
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
            self.carried_teams.take(),
        );
        self.card.replace(card);
        self.carry_out(requests);
        self.dispatch(Event::Configured(Arc::new(self.network.programme.borrow().clone())));
    }

    fn carry_out(self: &Rc<Self>, requests: Vec<Request>) {
        self.requests.borrow_mut().extend(requests.clone());
        for request in requests {
            match request {
                Request::CarryTeams(teams) => *self.carried_teams.borrow_mut() = teams,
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

    async fn search(&self, typed: &str) -> StoreResult<Matches> {
        self.network.list.search(&NameQuery::parse(typed).unwrap()).await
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
