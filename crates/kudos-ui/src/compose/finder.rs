//! Runs `kudos_core::addressing` in a browser.

use std::pin::pin;
use std::sync::Arc;

use async_trait::async_trait;
use copilot_host::intl;
use futures::channel::oneshot;
use futures::future::{Either, select};
use kudos_core::addressing::{self, Found, Profile, Relation, Sources};
use kudos_core::demo::viewer_profile;
use kudos_core::directory::{Matches, NameQuery};
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use crate::{Session, lazy};

/// The order of namesakes is a convenience, for which they wait no longer than this.
const WAIT_FOR_DEPARTMENT_MS: u32 = 1000;
/// So is a suggestion, and the card's other names wait with it.
const WAIT_FOR_NEAR_MISSES_MS: u32 = 6000;

#[derive(Clone, Copy)]
pub(super) struct Finder {
    pub session: Session,
    /// Read once, when first needed.
    profile: StoredValue<Option<StoreResult<Profile>>>,
    reading_profile: Task,
    /// Dropping these wakes the searches that wait for the programme or the profile.
    waiting: StoredValue<Vec<oneshot::Sender<()>>>,
}

impl Finder {
    pub fn new(session: Session) -> Self {
        let (profile, reading_profile, waiting) = Default::default();
        let finder = Self { session, profile, reading_profile, waiting };
        effect(move || {
            if finder.has_heard_of_programme() {
                finder.waiting.write_value().clear();
            }
        });
        finder
    }

    pub async fn find(self, typed: &str) -> StoreResult<Found> {
        find(self, typed).await?
    }

    /// Reactive.
    fn has_heard_of_programme(self) -> bool {
        self.session.programme().is_some() || self.session.trouble.get().is_some()
    }

    /// Never returns once new arguments have replaced this card.
    async fn until(self, is_so: fn(Self) -> bool) {
        while !self.waiting.is_disposed() {
            if is_so(self) {
                return;
            }
            let (sender, woken) = oneshot::channel();
            self.waiting.write_value().push(sender);
            _ = woken.await;
        }
        std::future::pending().await
    }

    async fn profile(self) -> StoreResult<Profile> {
        self.until(Self::has_heard_of_programme).await;
        let session = self.session;
        if session.is_demo {
            return Ok(viewer_profile());
        }
        if self.profile.read_value().is_none() && !self.reading_profile.is_running() {
            let site = session.site().unwrap_or_else(|| session.connection.page_site());
            self.reading_profile.run(async move {
                self.profile.set_value(Some(kudos_m365::profile::read(&site).await));
                self.waiting.write_value().clear();
            });
        }
        self.until(|finder| finder.profile.read_value().is_some()).await;
        self.profile.get_value().unwrap_or_else(|| Ok(Profile::default()))
    }
}

#[async_trait(?Send)]
impl Sources for Finder {
    async fn people(&self, query: &NameQuery, most: usize) -> StoreResult<Matches> {
        self.session.directory().await.search_among(query, most).await
    }

    async fn programme(&self) -> Option<Arc<Programme>> {
        self.until(Self::has_heard_of_programme).await;
        self.session.programme()
    }

    async fn own_department(&self) -> String {
        let deadline = self.session.host.sleep(WAIT_FOR_DEPARTMENT_MS);
        match select(pin!(own_department(*self)), pin!(deadline)).await {
            Either::Left((department, _)) => department.unwrap_or_default(),
            Either::Right(_) => String::new(),
        }
    }

    async fn near_misses(&self, query: &NameQuery) -> StoreResult<Found> {
        let deadline = self.session.host.sleep(WAIT_FOR_NEAR_MISSES_MS);
        match select(pin!(near_misses(*self, query.clone())), pin!(deadline)).await {
            Either::Left((found, _)) => found?,
            Either::Right(_) => Ok(Found::default()),
        }
    }

    async fn relatives(&self, relation: Relation) -> StoreResult<Found> {
        relatives(*self, relation).await?
    }
}

#[lazy(services)]
async fn find(finder: Finder, typed: &str) -> StoreResult<Found> {
    addressing::find(&intl::nfc(typed), &finder).await
}

#[lazy(people)]
async fn own_department(finder: Finder) -> String {
    finder.profile().await.unwrap_or_default().department
}

#[lazy(people)]
async fn near_misses(finder: Finder, query: NameQuery) -> StoreResult<Found> {
    let (directory, programme) = (finder.session.directory().await, finder.programme().await);
    addressing::near_misses(&query, &*directory, programme.as_deref()).await
}

#[lazy(people)]
async fn relatives(finder: Finder, relation: Relation) -> StoreResult<Found> {
    let (directory, programme) = (finder.session.directory().await, finder.programme().await);
    // Here the profile is the answer, so an earlier failure is worth another try.
    finder.profile.write_value().take_if(|profile| profile.is_err());
    addressing::relatives(relation, &finder.profile().await?, &*directory, programme.as_deref())
        .await
}
