//! Finding words and names in kudos. SharePoint can't filter on a message, so each is read.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::keys::RowId;
use crate::programme::Programme;
use crate::store::{Archive, StoreResult};
use crate::text::folded;

use crate::visibility::Pages;

/// In code points.
pub const LONGEST_SEARCH: usize = 100;
/// The first matches should show at once, and a long period should take few requests.
const FIRST_BATCH: usize = 200;
const LARGEST_BATCH: usize = 6000;
/// About 20 MB. Past it, another search reads the older rows again.
const MOST_KEPT: usize = 100_000;

/// What a row must all have, in any order, letter case or accents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    terms: Vec<String>,
    are_in_names_too: bool,
}

impl Terms {
    /// Words in quotation marks are one term. `None` where there is nothing to look for.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = plain(&typed.chars().take(LONGEST_SEARCH).collect::<String>());
        let mut terms = Vec::new();
        for (place, part) in typed.split(['"', '“', '”', '„', '«', '»']).enumerate() {
            let is_quoted = place % 2 == 1;
            terms.extend(
                part.split(|letter| letter == ' ' && !is_quoted).map(str::trim).map(str::to_owned),
            );
        }
        terms.retain(|term| !term.is_empty());
        (!terms.is_empty()).then_some(Self { terms, are_in_names_too: true })
    }

    /// A search for a name gathers what that person's page would.
    pub fn under(self, pages: Pages, is_own: bool) -> Self {
        Self { are_in_names_too: pages == Pages::Everyones || is_own, ..self }
    }

    /// The second line of `text` has the people's names.
    fn are_in(&self, text: &str) -> bool {
        let searched =
            if self.are_in_names_too { text } else { text.lines().next().unwrap_or_default() };
        self.terms.iter().all(|term| searched.contains(term))
    }
}

/// What earlier searches have read. It is only ever in memory.
#[derive(Default)]
pub struct Texts(RefCell<FxHashMap<RowId, Box<str>>>);

/// Looks through `rows` in their order. After each batch, `found` gets its matches and how many
/// rows are done.
pub async fn search(
    archive: &dyn Archive,
    programme: &Programme,
    Texts(kept): &Texts,
    (terms, rows): (&Terms, &[RowId]),
    found: &dyn Fn(Vec<RowId>, usize),
) -> StoreResult<()> {
    let (mut done, mut size) = (0, FIRST_BATCH);
    while done < rows.len() {
        let batch = &rows[done..rows.len().min(done + size)];
        let (mut matches, mut unread) = (Vec::new(), Vec::new());
        for id in batch {
            match kept.borrow().get(id) {
                Some(text) => matches.extend(terms.are_in(text).then_some(*id)),
                None => unread.push(*id),
            }
        }
        for row in archive.searchable(&unread).await? {
            let team = row.team.as_deref().map_or("", |key| programme.team_label(key));
            let text = [plain(&format!("{} {team}", row.message)), plain(&row.names)].join("\n");
            matches.extend(terms.are_in(&text).then_some(row.id));
            if kept.borrow().len() < MOST_KEPT {
                kept.borrow_mut().insert(row.id, text.into());
            }
        }
        (done, size) = (done + batch.len(), LARGEST_BATCH.min(size * 4));
        found(matches, done);
    }
    Ok(())
}

fn plain(text: &str) -> String {
    folded(text).split_whitespace().collect::<Vec<_>>().join(" ")
}
