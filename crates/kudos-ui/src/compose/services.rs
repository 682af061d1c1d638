//! The compose machine's calls, made from a browser. Their code arrives once the form is on screen.

use std::rc::Rc;
use std::time::Duration;

use async_trait::async_trait;
use copilot_host::now;
use kudos_core::addressing::Found;
use kudos_core::calendar::Timestamp;
use kudos_core::compose::{Call, Event, Services, perform, unanswered};
use kudos_core::store::{Store, StoreResult};

use super::finder::Finder;
use crate::lazy;
use crate::session::Opened;

const TRY_AGAIN_AFTER_MS: u32 = 10_000;

pub(super) struct Browser {
    pub finder: Finder,
    pub opened: Option<Opened>,
    pub report: Box<dyn Fn(Event)>,
}

impl Browser {
    pub async fn make(self, call: Call) {
        while let Err(not_loaded) = make_once_loaded(&self, call.clone()).await {
            match unanswered(&call, not_loaded.into()) {
                Some(event) => return (self.report)(event),
                None => self.finder.session.host.sleep(TRY_AGAIN_AFTER_MS).await,
            }
        }
    }
}

#[lazy(services)]
async fn make_once_loaded(browser: &Browser, call: Call) {
    perform(call, browser).await;
}

#[async_trait(?Send)]
impl Services for Browser {
    fn store(&self) -> Option<Rc<dyn Store>> {
        self.opened.clone().map(Opened::store)
    }

    async fn find(&self, typed: &str) -> StoreResult<Found> {
        self.finder.find(typed).await
    }

    fn now(&self) -> Timestamp {
        Timestamp(now())
    }

    async fn sleep(&self, wait: Duration) {
        self.finder.session.host.sleep(wait.as_millis() as u32).await;
    }

    fn report(&self, event: Event) {
        (self.report)(event);
    }
}
