//! The view that the user, the tool's arguments or a link has chosen.

use copilot_host::{json, now};
use kudos_core::arguments::{Purpose, Unknown};
use kudos_core::calendar::Timestamp;
use kudos_core::link;
use kudos_core::programme::Programme;
use kudos_core::question::{Pick, Question};
use kudos_core::view::{Tabs, View, Whose};
use kudos_ui::{App, zone_named};
use leptos::prelude::*;
use ui_kit::effect;

#[derive(Clone, Copy)]
pub struct Selection {
    app: App,
    pub tabs: RwSignal<Tabs>,
    /// The tool's question, while something in it is still in doubt. Nothing is read meanwhile.
    pub question: RwSignal<Option<Question>>,
    /// What the web part's properties or the link asked for, and this wall doesn't have.
    pub unknown: RwSignal<Vec<Unknown>>,
    /// The name of the card that a link has led to.
    pub linked: RwSignal<Option<String>>,
}

impl Selection {
    pub fn new(app: App) -> Self {
        let selection = Self {
            app,
            tabs: RwSignal::default(),
            question: RwSignal::default(),
            unknown: RwSignal::default(),
            linked: RwSignal::default(),
        };
        let is_open = RwSignal::new(false);
        effect(move || {
            if let Some(programme) = app.session.programme().filter(|_| !is_open.get_untracked()) {
                untrack(|| selection.open(&programme));
                is_open.set(true);
            }
        });
        effect(move || {
            let asked_for = app.colleague.get().filter(|_| is_open.get()).map(Whose::Person);
            if let Some(whose) =
                asked_for.filter(|whose| *whose != selection.tabs.read_untracked().current().whose)
            {
                untrack(|| selection.show(View::of(whose)));
            }
        });
        app.session.host.on_navigation(move || untrack(|| selection.follow_address(true)));
        selection
    }

    /// Reactive.
    pub fn chosen(self) -> View {
        self.tabs.read().current().clone()
    }

    /// Whether that is certain before the settings have been read.
    pub fn opens_on_everyone(self) -> bool {
        let page = self.app.session.host.page_url().unwrap_or_default();
        self.app.wall.read().is_empty()
            && self.app.colleague.get().is_none()
            && self.app.arguments.with_value(Question::is_about_everyone)
            && View::asked_for(link::query_of(&page)).is_none_or(|it| it.whose == Whose::Everyone)
    }

    /// A change by the user, which also settles whatever the arguments got wrong.
    pub fn show(self, view: View) {
        let (host, before) = (self.app.session.host, self.chosen());
        if let Some(page) = host.page_url() {
            // Back should leave a search, rather than untype it.
            let is_typing =
                !before.words.is_empty() && !view.words.is_empty() && before.words != view.words;
            host.set_page_url(&link::on_page(&page, &self.query_of(&view)), is_typing);
        }
        self.linked.set(None);
        self.take(view, Vec::new());
    }

    /// The query that brings `view` back on this page.
    fn query_of(self, view: &View) -> String {
        view.query_beside(&self.home().0)
    }

    /// Where the web part's properties have the wall open.
    fn home(self) -> (View, Vec<Unknown>) {
        let (subject, programme) = (self.app.session.subject(), self.app.session.programme());
        programme
            .map_or((View::of(Whose::Everyone), Vec::new()), |programme| subject.home(&programme))
    }

    pub fn change(self, change: impl FnOnce(&mut View)) {
        let mut view = self.chosen();
        change(&mut view);
        self.show(view);
    }

    pub fn back(self) {
        self.show(self.tabs.with(Tabs::last_tab));
    }

    pub fn settle(self, pick: Pick) {
        if let Some(mut question) = self.question.get_untracked() {
            question.settle(pick);
            untrack(|| self.pose(question));
        }
    }

    fn pose(self, question: Question) {
        match question.answer().ok() {
            Some(view) => self.take(view, Vec::new()),
            None => self.question.set(Some(question)),
        }
    }

    fn open(self, programme: &Programme) {
        if let Some(kept) = json::read(&self.app.wall.get()) {
            self.tabs.set(kept);
        } else if self.app.purpose == Purpose::Answer {
            let now = Timestamp(now());
            let today = || {
                zone_named(&programme.settings.time_zone)
                    .map_or(now.utc_day(), |zone| zone.day(now))
            };
            self.pose(
                self.app
                    .arguments
                    .with_value(|arguments| Question::read(arguments, programme, &today)),
            );
        } else {
            let (home, unknown) = self.home();
            self.tabs.update(|tabs| tabs.show(home));
            self.unknown.set(unknown);
        }
        self.follow_address(false);
    }

    /// An address that names no view means the usual one, or else that it has no say.
    fn follow_address(self, has_last_word: bool) {
        let host = self.app.session.host;
        let Some(programme) = self.app.session.programme() else { return };
        let in_address = host.page_url().map(|page| link::query_of(&page).to_owned());
        let Some(query) = in_address.or_else(|| host.take_sub_entity()) else { return };
        self.linked.set(link::card_in(&query));
        if let Some(mut view) = View::asked_for(&query) {
            let unknown = view.take_unknown(&programme);
            self.take(view, unknown);
        } else if has_last_word {
            let (home, unknown) = self.home();
            self.take(home, unknown);
        }
    }

    fn take(self, view: View, unknown: Vec<Unknown>) {
        let colleague = match view.whose {
            Whose::Person(user) => Some(user),
            _ => None,
        };
        self.tabs.update(|tabs| tabs.show(view));
        self.question.set(None);
        self.app.colleague.set(colleague);
        self.unknown.set(unknown);
        self.app.wall.set(json::write(&self.tabs.get()));
    }
}
