//! What lasts as long as the tool's arguments, whichever view is on screen.

use std::rc::Rc;
use std::sync::Arc;

use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Kudos, Member};
use kudos_core::ledger::Role;
use kudos_core::programme::Programme;
use kudos_core::store::{Archive, Query, StoreError, StoreResult};
use kudos_core::visibility::Scope;
use kudos_ui::compose::RowChange;
use kudos_ui::{App, Scanner};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::details::Details;
use super::responses::Responses;
use super::selection::{Selection, Whose};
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
    pub is_owner: RwSignal<bool>,
    /// Found out only for an owner.
    pub awaits_upgrade: RwSignal<bool>,
    pub scanner: Scanner,
    pub details: Details,
    pub thanks: Thanks,
    pub visibility: VisibilityCheck,
    pub responses: Responses,
}

impl Wall {
    pub fn new(app: App) -> Self {
        let (session, selection) = (app.session, Selection::new(app));
        let (size, viewer) = (RwSignal::new(None), RwSignal::new(None));
        let has_been_shown = Memo::new(move |before| before == Some(&true) || size.get().is_some());
        let scanner = Scanner::new(
            session.host,
            move || session.archive().filter(|_| has_been_shown.get()),
            move || Some(session.programme()?.settings.time_zone.clone()),
            move |today| selection.filter(today, viewer.get().as_ref()),
        );
        scanner.scan_while(|| true);
        let wall = Self {
            app,
            selection,
            size,
            pages: RwSignal::new(1),
            viewer,
            is_owner: RwSignal::new(false),
            awaits_upgrade: RwSignal::new(false),
            scanner,
            details: Details::default(),
            thanks: Thanks::default(),
            visibility: VisibilityCheck::new(session),
            responses: Responses::new(session),
        };
        app.composer.observe(move |change| match change {
            RowChange::Added(rows) => wall.amend(rows, &[]),
            RowChange::Removed(rows) => wall.amend(&[], rows),
        });
        wall.follow_scanner();
        wall.identify_viewer();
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
    pub fn whose(self) -> Whose {
        self.selection.whose(self.viewer.get().as_ref())
    }

    /// Reactive. `None` for "My kudos" until the viewer is known.
    pub fn scope(self) -> Option<Scope> {
        Some(match self.whose() {
            Whose::Everyone => Scope::Everyone,
            Whose::Mine => Scope::Own(self.viewer.get()?.id),
            Whose::Colleague(colleague) => {
                Scope::Colleague { id: UserId(colleague.id), name: colleague.name }
            }
        })
    }

    /// Reactive.
    pub fn is_exact(self) -> bool {
        self.scanner.filtered(|ledger, filter| Some(ledger.is_exact(filter.need()))) == Some(true)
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

    /// Fetches the text and names of rows, and forgets those that no longer exist.
    pub async fn fetch(self, archive: &dyn Archive, ids: &[RowId]) -> StoreResult<()> {
        let page = archive.find(Query::Ids(ids)).await?;
        let mut others = Vec::new();
        // One person's rows are read without those of the same cards' other recipients.
        if let Some((Role::Recipient, user)) =
            self.scanner.filter.get_untracked().and_then(|filter| filter.person)
        {
            let theirs = page.rows.iter().filter(|row| row.is_to(user));
            let cards: Vec<_> = theirs.filter_map(|row| row.card.clone()).collect();
            others = archive.for_others(&cards, user).await?;
        }
        self.details.keep(&page.rows);
        self.details.note_unreadable(&page.unreadable);
        self.amend(&others, &untrack(|| self.details.lacking(ids.to_vec())));
        Ok(())
    }

    pub fn refresh(self) {
        self.app.session.reload_programme();
        self.visibility.forget();
        self.scanner.restart();
    }

    fn follow_scanner(self) {
        // A new reading has nothing in common with the last.
        effect(move || {
            _ = self.archive();
            self.details.clear();
            self.thanks.clear();
            self.responses.met_withdrawn.set(false);
        });
        effect(move || {
            _ = self.scanner.filter.read();
            self.pages.set(1);
            self.responses.met_withdrawn.set(false);
        });
        // The session's notice offers the way to repair them.
        effect(move || {
            if let damaged @ Some(StoreError::DamagedSettings) = self.scanner.trouble.get() {
                self.app.session.trouble.set(damaged);
            }
        });
    }

    fn identify_viewer(self) {
        let (naming, asking_rights) = (Task::default(), Task::default());
        effect(move || {
            self.scanner.retried.track();
            let Some(archive) = self.archive() else { return };
            let store = Rc::clone(&archive);
            naming.run(async move {
                match store.viewer().await {
                    Ok(member) => self.viewer.set(Some(member)),
                    Err(error) => self.scanner.trouble.set(Some(error)),
                }
            });
            asking_rights.run(async move {
                let is_owner = archive.viewer_is_owner().await == Ok(true);
                self.is_owner.set(is_owner);
                self.awaits_upgrade.set(is_owner && archive.awaits_upgrade().await == Ok(true));
            });
        });
    }
}
