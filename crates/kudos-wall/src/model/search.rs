//! The search for words in the kudos that the filters leave.

use std::collections::HashSet;
use std::rc::Rc;

use kudos_core::keys::RowId;
use kudos_core::search::{Terms, Texts, search};
use kudos_core::view::Whose;
use kudos_core::visibility::Pages;
use kudos_ui::{Scanner, Session};
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::selection::Selection;

#[derive(Clone, Copy)]
pub struct Search {
    /// `None` while nothing is searched for.
    pub terms: Memo<Option<Terms>>,
    /// The rows found so far that have the terms, under this filter or an earlier one.
    pub matches: RwSignal<HashSet<RowId>>,
    /// How many rows have been looked through, of how many. `None` until those are counted.
    pub progress: RwSignal<Option<(usize, usize)>>,
}

impl Search {
    pub fn new(session: Session, selection: Selection, scanner: Scanner) -> Self {
        let terms = Memo::new(move |_| {
            let (view, programme) = (selection.chosen(), session.programme()?);
            Some(
                Terms::parse(&view.words)?
                    .under(Pages::under(&programme.settings), view.whose == Whose::Mine),
            )
        });
        let (matches, progress) = (RwSignal::new(HashSet::new()), RwSignal::new(None));
        let texts = RwSignal::new_local(Rc::<Texts>::default());
        effect(move || {
            _ = scanner.archive();
            texts.set(Rc::default());
        });
        effect(move || {
            _ = terms.read();
            texts.track();
            matches.set(HashSet::new());
        });
        let rows = Memo::new(move |_| {
            terms.read().as_ref()?;
            scanner.filtered(|ledger, filter| {
                Some(ledger.counted(filter)?.map(|row| row.credit.id).collect::<Vec<_>>())
            })
        });
        let searching = Task::default();
        effect(move || {
            scanner.retried.track();
            let (texts, source) =
                (texts.get(), untrack(|| scanner.archive().zip(session.programme())));
            let Some(((terms, rows), (archive, programme))) =
                terms.get().zip(rows.get()).zip(source)
            else {
                progress.set(None);
                return searching.cancel();
            };
            progress.set(Some((0, rows.len())));
            searching.run(async move {
                let found = |more, done| {
                    matches.update(|matches| matches.extend(more));
                    progress.set(Some((done, rows.len())));
                };
                if let Err(error) =
                    search(&*archive, &programme, &texts, (&terms, &rows), &found).await
                {
                    scanner.trouble.set(Some(error));
                }
            });
        });
        Self { terms, matches, progress }
    }

    /// Reactive.
    pub fn is_on(self) -> bool {
        self.terms.read().is_some()
    }

    /// Reactive.
    pub fn is_unfinished(self) -> bool {
        self.is_on() && self.progress.get().is_none_or(|(done, all)| done < all)
    }

    /// Reactive. True of any row while nothing is searched for.
    pub fn finder(self) -> impl Fn(RowId) -> bool {
        let matches = self.is_on().then(|| self.matches.read());
        move |row| matches.as_ref().is_none_or(|matches| matches.contains(&row))
    }
}
