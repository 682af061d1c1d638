//! The little that the wall knows of My team. The rest is in a part of its own.

use copilot_host::storage::TAB;
use kudos_core::demo::viewer_profile;
use kudos_core::ledger::Need;
use kudos_core::my_team::Reports;
use kudos_core::store::{StoreError, StoreResult};
use kudos_ui::Session;
use leptos::prelude::*;
use ui_kit::{Task, effect};

#[derive(Clone, Copy)]
pub struct Team {
    session: Session,
    is_manager: RwSignal<bool>,
    /// Looked up when the view is first opened.
    pub reports: RwSignal<Option<Reports>>,
    /// What the view has to have read, and tells the model, while it is on screen.
    pub need: RwSignal<Option<Need>>,
    pub briefing: RwSignal<Option<String>>,
}

impl Team {
    pub fn new(session: Session) -> Self {
        let (is_manager, reports, need, briefing) = Default::default();
        Self { session, is_manager, reports, need, briefing }
    }

    /// Finds out whether to offer it. The tab keeps the answer, to spare the tenant's quota of profiles.
    pub fn find_out(self) {
        let (is_turned_on, asking) = (Memo::new(move |_| self.is_turned_on()), Task::default());
        effect(move || {
            if !is_turned_on.get() {
                return;
            }
            match TAB.get(&self.key()) {
                Some(answer) => self.is_manager.set(answer == "yes"),
                None => asking.run(async move { _ = self.read_sign_in_names().await }),
            }
        });
    }

    /// Reactive.
    pub fn is_turned_on(self) -> bool {
        self.session.programme().is_some_and(|programme| programme.settings.policy.offers_my_team)
    }

    /// Reactive.
    pub fn is_offered(self) -> bool {
        self.is_turned_on() && self.is_manager.get()
    }

    pub async fn read_sign_in_names(self) -> StoreResult<Vec<String>> {
        let names = match self.session.site() {
            Some(site) => kudos_m365::profile::direct_reports(&site).await?,
            None if self.session.is_demo => viewer_profile().reports,
            None => return Err(StoreError::NotSetUp),
        };
        TAB.set(&self.key(), if names.is_empty() { "no" } else { "yes" });
        self.is_manager.set(!names.is_empty());
        Ok(names)
    }

    fn key(self) -> String {
        self.session.storage_key("manager", "")
    }
}
