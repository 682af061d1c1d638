//! What lasts as long as the tool's arguments, whichever view is on screen.

use std::rc::Rc;
use std::sync::Arc;

use copilot_host::now;
use kudos_core::calendar::Day;
use kudos_core::keys::RowId;
use kudos_core::kudos::{Kudos, Member};
use kudos_core::ledger::Ledger;
use kudos_core::period::Period;
use kudos_core::programme::Programme;
use kudos_core::store::{Archive, StoreError, StoreResult};
use kudos_core::view::{View, Viewer, Whose};
use kudos_core::visibility::{Access, Scope};
use kudos_ui::compose::RowChange;
use kudos_ui::{App, Scanner};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::details::Details;
use super::page::Page;
use super::people::People;
use super::replies::Replies;
use super::responses::Responses;
use super::search::Search;
use super::selection::Selection;
use super::team::Team;
use super::thanks::Thanks;
use super::visibility::VisibilityCheck;

/// How the wall is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// As the answer to a question, inline.
    Compact,
    Full,
}

#[derive(Clone, Copy)]
pub struct Wall {
    pub app: App,
    pub selection: Selection,
    /// `None` while the card shows something else. Nothing is read until it is first set.
    pub size: RwSignal<Option<Size>>,
    pub pages: RwSignal<usize>,
    pub viewer: RwSignal<Option<Member>>,
    /// The key of the viewer's team, once it has been looked up.
    pub own_team: RwSignal<Option<StoreResult<Option<String>>>>,
    /// The chosen period, or an earlier one while that has nothing yet.
    pub shown_period: Memo<Option<Period>>,
    /// Nothing is read until it is known to be open.
    pub page: Page,
    pub is_owner: RwSignal<bool>,
    /// Found out only for an owner.
    pub awaits_upgrade: RwSignal<bool>,
    pub scanner: Scanner,
    pub details: Details,
    pub thanks: Thanks,
    pub replies: Replies,
    pub people: People,
    pub search: Search,
    pub team: Team,
    pub visibility: VisibilityCheck,
    pub responses: Responses,
    pub(super) hidings_read_at: StoredValue<i64>,
}

impl Wall {
    pub fn new(app: App) -> Self {
        let (session, selection) = (app.session, Selection::new(app));
        let (size, viewer) = (RwSignal::new(None), RwSignal::new(None));
        let has_been_shown = Memo::new(move |before| before == Some(&true) || size.get().is_some());
        let own_team = RwSignal::new(None::<StoreResult<Option<String>>>);
        let colleague =
            Memo::new(move |_| match as_seen_by(selection.chosen(), viewer.get()).whose {
                Whose::Person(user) => Some(user),
                _ => None,
            });
        let page = Page::new(session, colleague, move || viewer.read().is_some());
        let shown = move |today, ledger: &Ledger| {
            (page.access.get()? == Access::Open && selection.question.read().is_none())
                .then_some(())?;
            let view = as_seen_by(selection.chosen(), viewer.get());
            let team = if view.includes_own_team() {
                own_team.get().map(Result::unwrap_or_default)
            } else {
                Some(None)
            };
            let known = viewer
                .get()
                .zip(team)
                .map(|(member, team): (Member, _)| Viewer { id: member.id, team });
            view.shown(today, known.as_ref(), ledger)
        };
        let scanner = Scanner::new(
            session.host,
            move || session.archive().filter(|_| has_been_shown.get()),
            move || session.programme(),
            move |today, ledger| Some(shown(today, ledger)?.1),
        );
        let team = Team::new(session);
        scanner.scan_for(move || {
            scanner.filter.get().map(|filter| filter.need()).or_else(|| team.need.get())
        });
        let wall = Self {
            app,
            selection,
            size,
            pages: RwSignal::new(1),
            viewer,
            own_team,
            shown_period: Memo::new(move |_| {
                Some(scanner.with_ledger(|ledger| shown(scanner.today()?, ledger))??.0)
            }),
            is_owner: RwSignal::new(false),
            awaits_upgrade: RwSignal::new(false),
            scanner,
            details: Details::default(),
            thanks: Thanks::default(),
            replies: Replies::default(),
            people: People::new(app),
            search: Search::new(session, selection, scanner),
            team,
            visibility: VisibilityCheck::new(session, untrack(|| selection.opens_on_everyone())),
            page,
            responses: Responses::new(session),
            hidings_read_at: StoredValue::new(0),
        };
        app.composer.observe(move |change| match change {
            RowChange::Added(rows) => wall.amend(rows, &[]),
            RowChange::Removed(rows) => wall.amend(&[], rows),
        });
        wall.follow_scanner();
        wall.identify_viewer();
        wall.identify_colleague();
        wall
    }

    /// Reactive.
    pub fn archive(self) -> Option<Rc<dyn Archive>> {
        self.scanner.archive()
    }

    /// Reactive.
    pub fn programme(self) -> Option<Arc<Programme>> {
        self.app.session.programme()
    }

    /// Reactive.
    pub fn view(self) -> View {
        as_seen_by(self.selection.chosen(), self.viewer.get())
    }

    /// Reactive. The same, with the period that is on show.
    pub fn shown_view(self) -> View {
        let view = self.view();
        View { period: self.shown_period.get().unwrap_or(view.period), ..view }
    }

    /// Reactive. The chosen period, where an earlier one stands in for it.
    pub fn empty_period(self) -> Option<Period> {
        Some(self.view().period).filter(|chosen| *chosen != self.shown_view().period)
    }

    /// Reactive. The start of the retention period, where that cuts into the period on show.
    pub fn kept_from(self) -> Option<Day> {
        self.scanner.filtered(|ledger, filter| ledger.kept_from(filter.days))
    }

    /// Reactive.
    pub fn whose(self) -> Whose {
        self.view().whose
    }

    /// Reactive. `None` for "My kudos" or a colleague's, until that person is known, and for My team.
    pub fn scope(self) -> Option<Scope> {
        Some(match self.whose() {
            Whose::Everyone => Scope::Everyone,
            Whose::Mine => Scope::Own(self.viewer.get()?.id),
            Whose::Person(id) => Scope::Colleague { id, name: self.details.member(id)?.name },
            Whose::Reports => return None,
        })
    }

    /// Reactive.
    pub fn is_exact(self) -> bool {
        self.scanner.filtered(|ledger, filter| Some(ledger.is_exact(&filter.need()))) == Some(true)
    }

    /// Reactive.
    pub fn has_trouble(self) -> bool {
        self.scanner.trouble.with(Option::is_some)
    }

    /// Takes in rows that the viewer has written, and forgets rows that no longer exist.
    pub fn amend(self, added: &[Kudos], gone: &[RowId]) {
        self.details.keep(added);
        self.scanner.amend(added, gone);
    }

    pub fn refresh(self) {
        self.app.session.reload_programme();
        self.visibility.forget();
        self.page.check_again();
        self.scanner.restart();
    }

    fn follow_scanner(self) {
        // A new reading has nothing in common with the last.
        effect(move || {
            _ = self.archive();
            self.hidings_read_at.set_value(now());
            self.details.clear();
            self.thanks.clear();
            self.replies.clear();
            self.responses.outcome.set(None);
        });
        let view = Memo::new(move |_| self.view());
        effect(move || {
            _ = view.read();
            self.pages.set(1);
            self.responses.outcome.set(None);
        });
        // A card may have been fetched long before it is shown, as for a name on a board.
        let catching_up = Task::default();
        effect(move || {
            _ = (view.read(), self.pages.get());
            let Some(archive) = untrack(|| self.archive()) else { return };
            catching_up.run(async move {
                if let Err(error) = self.catch_up_on_hidings(&*archive, false).await {
                    self.scanner.trouble.set(Some(error));
                }
            });
        });
        // The session's notice offers the way to repair them.
        effect(move || {
            if let damaged @ Some(StoreError::DamagedSettings) = self.scanner.trouble.get() {
                self.app.session.trouble.set(damaged);
            }
        });
    }
}

/// The viewer's own name opens "My kudos".
fn as_seen_by(view: View, viewer: Option<Member>) -> View {
    match viewer {
        Some(viewer) if view.whose == Whose::Person(viewer.id) => {
            View { whose: Whose::Mine, ..view }
        }
        _ => view,
    }
}
