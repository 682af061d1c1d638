//! One card's way to its data, and what it tells the model.

use std::rc::Rc;
use std::sync::Arc;

use copilot_host::storage::{BROWSER, TAB};
use copilot_host::{Host, Surface, now};
use futures::channel::oneshot;
use futures::future::join;
use kudos_core::briefing;
use kudos_core::calendar::Timestamp;
use kudos_core::directory::Directory;
use kudos_core::keys::UserId;
use kudos_core::kudos::Card;
use kudos_core::link::Links;
use kudos_core::placement::{Layout, Subject};
use kudos_core::programme::{Boards, Programme};
use kudos_core::store::{Archive, Overview, Store, StoreError, StoreResult};
use kudos_core::visibility::Visibility;
use kudos_m365::lists::KUDOS;
use kudos_m365::site::Site;
use kudos_m365::{ListStore, M365Directory};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use crate::Connection;
use crate::photos::Photos;

const SITE_KEY: &str = "kudos-wall site";
/// A timer, since a frame that is out of sight gets no animation frames.
const TIME_TO_PAINT_MS: u32 = 8;

/// Real data and demo data never meet: a session has one or the other for life.
pub enum Source {
    Microsoft365,
    Demo(Rc<dyn Archive>, Rc<dyn Directory>),
}

#[derive(Clone, Copy)]
pub struct Session {
    pub host: Host,
    pub connection: Connection,
    pub is_demo: bool,
    /// Why there is no programme, once that is known.
    pub trouble: RwSignal<Option<StoreError>>,
    /// For the model: what the user last did, and what they are looking at.
    pub last_action: RwSignal<String>,
    pub on_screen: RwSignal<String>,
    pub(crate) photos: Photos,
    /// `None` until it is known which site to ask.
    people: StoredValue<Option<People>, LocalStorage>,
    awaiting_directory: StoredValue<Vec<oneshot::Sender<()>>>,
    store: RwSignal<Option<Opened>, LocalStorage>,
    programme: RwSignal<Option<Arc<Programme>>>,
    /// `None` while the programme is being read.
    programme_read_at: StoredValue<Option<Timestamp>>,
    finding_site: Task,
    loading: Task,
}

/// A trait object links all its methods, so none is made until a later part asks for it.
#[derive(Clone)]
pub(crate) enum Opened {
    Lists(Rc<ListStore>),
    Demo(Rc<dyn Archive>),
}

#[derive(Clone)]
enum People {
    Tenant(Rc<M365Directory>),
    Demo(Rc<dyn Directory>),
}

impl Opened {
    pub(crate) fn store(self) -> Rc<dyn Store> {
        match self {
            Self::Lists(lists) => lists,
            Self::Demo(demo) => demo,
        }
    }
}

impl Session {
    /// A card that `has_form` has something to show before any answer, so it is painted first.
    pub(crate) fn start(host: Host, source: Source, has_form: bool) -> Self {
        let connection = Connection::new(host);
        let (store, people) = match source {
            Source::Demo(store, directory) => {
                (Some(Opened::Demo(store)), Some(People::Demo(directory)))
            }
            Source::Microsoft365 => (None, None),
        };
        let session = Self {
            host,
            connection,
            is_demo: store.is_some(),
            trouble: RwSignal::new(None),
            last_action: RwSignal::default(),
            on_screen: RwSignal::default(),
            photos: Photos::default(),
            awaiting_directory: StoredValue::default(),
            people: StoredValue::new_local(people),
            store: RwSignal::new_local(store),
            programme: RwSignal::new(None),
            programme_read_at: StoredValue::new(None),
            finding_site: Task::default(),
            loading: Task::default(),
        };
        if has_form {
            Task::default().run(async move {
                host.sleep(TIME_TO_PAINT_MS).await;
                session.connect();
            });
        } else {
            session.connect();
        }
        session.keep_model_told();
        session
    }

    /// Reactive. `None` until the data site is known.
    pub fn store(self) -> Option<Rc<dyn Store>> {
        self.store.get().map(Opened::store)
    }

    pub(crate) fn opened(self) -> Option<Opened> {
        self.store.get_untracked()
    }

    /// Reactive. The same store, with what the launcher needs.
    pub fn overview(self) -> Option<Rc<dyn Overview>> {
        Some(match self.store.get()? {
            Opened::Lists(lists) => lists,
            Opened::Demo(demo) => demo,
        })
    }

    /// Reactive. The same store, with what only the wall needs.
    pub fn archive(self) -> Option<Rc<dyn Archive>> {
        Some(match self.store.get()? {
            Opened::Lists(lists) => lists,
            Opened::Demo(demo) => demo,
        })
    }

    /// Reactive. `None` for demo data, too.
    pub fn site(self) -> Option<Site> {
        match self.store.get()? {
            Opened::Lists(lists) => Some(lists.site().clone()),
            Opened::Demo(_) => None,
        }
    }

    /// All cards of a tab share its storage, so a key says whose it is, what for, and about what.
    pub fn storage_key(self, purpose: &str, subject: &str) -> String {
        let whose = if self.is_demo { "demo".into() } else { self.host.user().login };
        format!("kudos-wall {purpose} {whose} {subject}")
    }

    /// Where the tab keeps the viewer's department, once the launcher or the wall has looked it up.
    pub(crate) fn department_key(self) -> String {
        self.storage_key("department", "")
    }

    /// Has kudos name their giver's team, if the tab knows it. No send waits to find out.
    pub(crate) fn note_viewers_team(self) {
        if let Some(Opened::Lists(lists)) = self.store.get()
            && let Some(programme) = self.programme()
            && let Some(department) = TAB.get(&self.department_key())
        {
            lists.set_viewers_team(
                programme.team_of_department(&department).map_or("", |team| &team.key),
            );
        }
    }

    /// Reactive.
    pub fn programme(self) -> Option<Arc<Programme>> {
        self.programme.get()
    }

    /// Reactive.
    pub fn layout(self) -> Layout {
        let is_web_part = self.host.surface() == Surface::Page;
        Layout::read(&|name| self.host.arguments().text(name).filter(|_| is_web_part))
    }

    /// Reactive.
    pub fn subject(self) -> Subject {
        let is_web_part = self.host.surface() == Surface::Page;
        Subject::read(&|name| self.host.arguments().text(name).filter(|_| is_web_part))
    }

    /// Reactive. Where links lead. Their page is the one that the owners have named, or else this one.
    pub fn links(self) -> Option<Links> {
        let settings = &self.programme()?.settings;
        let page = match self.site() {
            Some(site) if !settings.page.is_empty() => {
                Some(site.sibling(&settings.page).url().to_owned())
            }
            // A strip's page has no wall for a link to open.
            _ => self.host.page_url().filter(|_| self.layout() == Layout::Wall),
        };
        Some(Links::new(settings, page, self.host.is_in_teams()))
    }

    /// Reactive. Where links have nowhere else to lead, it leads to SharePoint's own form for the row.
    pub fn link_to(self, card: &Card) -> Option<String> {
        let row = card.first();
        self.links().and_then(|links| links.to_card(row)).or_else(|| {
            Some(format!("{}/Lists/{KUDOS}/DispForm.aspx?ID={}", self.site()?.url(), row.id))
        })
    }

    /// Waits for the data site, since staff may be able to reach no other.
    pub async fn directory(self) -> Rc<dyn Directory> {
        loop {
            match self.people.try_get_value() {
                Some(Some(People::Tenant(directory))) => return directory,
                Some(Some(People::Demo(directory))) => return directory,
                Some(None) => {}
                // New arguments have replaced this session.
                None => return std::future::pending().await,
            }
            let (sender, opened) = oneshot::channel();
            self.awaiting_directory.write_value().push(sender);
            _ = opened.await;
        }
    }

    fn open_directory(self, site: Site) {
        let directory = M365Directory::new(site, &self.host.graph_url());
        self.people.set_value(Some(People::Tenant(Rc::new(directory))));
        self.awaiting_directory.write_value().clear();
    }

    /// Finds the data site and loads the programme, at first or again.
    pub fn connect(self) {
        self.trouble.set(None);
        if self.is_demo {
            if let Some(opened) = self.opened() {
                self.open(opened);
            }
            return;
        }
        // Starting on the site that an earlier card found saves a round trip. It is still confirmed.
        let trusted = self.host.built_in_site_url().or_else(|| TAB.get(SITE_KEY));
        if let Some(address) = trusted.clone().or_else(|| BROWSER.get(SITE_KEY)) {
            self.open_site(self.connection.page_site().sibling(&address));
        }
        self.finding_site.run(async move {
            match self.connection.data_site().await {
                Ok(site) => {
                    [TAB, BROWSER].iter().for_each(|storage| storage.set(SITE_KEY, site.url()));
                    if self.site().is_none_or(|open| open.url() != site.url()) {
                        self.open_site(site);
                    }
                }
                // What another tab found may be months old, or another user's.
                Err(error) if trusted.is_some() && error != StoreError::NotSetUp => {}
                Err(error) => {
                    [TAB, BROWSER].iter().for_each(|storage| storage.remove(SITE_KEY));
                    self.loading.cancel();
                    self.store.set(None);
                    self.programme.set(None);
                    self.trouble.set(Some(error));
                    // A draft can be addressed before there is anywhere to send it.
                    self.open_directory(self.connection.page_site());
                }
            }
        });
    }

    fn open_site(self, site: Site) {
        self.open_directory(site.clone());
        self.open(Opened::Lists(Rc::new(ListStore::new(site))));
    }

    fn open(self, opened: Opened) {
        self.trouble.set(None);
        self.programme.set(None);
        self.store.set(Some(opened));
        self.reload_programme();
    }

    /// Reads the owners' settings again. Views that depend on them redraw only if they have changed.
    pub fn reload_programme(self) {
        let Some(opened) = self.opened() else { return };
        self.programme_read_at.set_value(None);
        self.loading.run(async move {
            if let Err(error) = self.read_programme(&opened).await {
                self.trouble.set(Some(error));
            }
        });
    }

    async fn read_programme(self, opened: &Opened) -> StoreResult<()> {
        let asked_at = Timestamp(now());
        let programme = match opened {
            Opened::Lists(lists) => lists.programme().await?,
            Opened::Demo(demo) => demo.programme().await?,
        };
        self.programme_read_at.set_value(Some(asked_at));
        if self.programme().as_deref() != Some(&programme) {
            self.programme.set(Some(Arc::new(programme)));
        }
        Ok(())
    }

    /// Reads the opt-outs, and the settings too unless they have only just been read. `among` narrows
    /// the look to a few people.
    pub async fn read_visibility(self, among: Option<&[UserId]>) -> Visibility {
        let opt_outs = async {
            let (opened, store) = self.opened().zip(self.overview())?;
            let fresh_since = Some(Visibility::fresh_since(Timestamp(now())));
            let settings = async {
                self.loading.ended().await;
                self.programme().is_some()
                    && (self.programme_read_at.get_value() >= fresh_since
                        || self.read_programme(&opened).await.is_ok())
            };
            let (has_settings, opt_outs) = join(settings, store.opt_outs(among)).await;
            opt_outs.ok().filter(|_| has_settings)
        }
        .await;
        let boards = self.programme().map_or(Boards::Off, |programme| programme.settings.boards);
        Visibility::new(boards, opt_outs).among(among)
    }

    /// Passes `last_action` and `on_screen` to the model now. Any change does so a moment later.
    pub fn tell_model(self) {
        let (last_action, on_screen) = (self.last_action.get(), self.on_screen.get());
        self.host.set_model_context(&briefing::context(&last_action, &on_screen, self.is_demo));
    }

    fn keep_model_told(self) {
        let mut has_news = false;
        effect(move || {
            has_news |= !self.last_action.get().is_empty() || !self.on_screen.get().is_empty();
            if has_news {
                self.tell_model();
            }
        });
    }
}
