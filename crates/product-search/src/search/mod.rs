//! The products, indexed in memory.

mod column;
mod index;
mod language;
mod ranking;
mod vocabulary;
mod wanted;
mod ways;
mod wording;
pub(crate) mod words;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use tantivy::Score;

use self::index::Index;
pub use self::language::Language;
use self::ranking::Ranking;
pub use self::wording::Wording;
use self::words::key_of;
use crate::{Found, Outcome, Page, Parameter, Product, Query};

#[derive(Debug, thiserror::Error)]
#[error("the search index failed ({0}). Please report this, with the query.")]
pub struct SearchError(tantivy::TantivyError);

/// A whole copy of the list. It never changes; a newer copy replaces it.
pub struct Catalogue {
    /// In name order, so that equal scores come out by name on every server.
    products: Vec<Arc<Product>>,
    /// The parameters that the list has no column for.
    absent: Vec<Parameter>,
    /// The different values of each of [`Parameter::CHOICES`], in order.
    choices: [Vec<String>; 2],
    index: Index,
}

impl Catalogue {
    pub fn new(
        products: impl IntoIterator<Item: Into<Arc<Product>>>,
        absent: Vec<Parameter>,
        wording: Arc<Wording>,
    ) -> Result<Self, SearchError> {
        let mut products: Vec<Arc<Product>> = products.into_iter().map(Into::into).collect();
        products.sort_by_cached_key(|product| key_of(&product.name));
        let choices = Parameter::CHOICES.map(|parameter| {
            let mut choices = BTreeSet::new();
            choices.extend(products.iter().flat_map(|product| product.choices(parameter)));
            choices.into_iter().cloned().collect()
        });
        let index = Index::new(&products, wording).map_err(SearchError)?;
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        return_freed_memory();
        Ok(Self { products, absent, choices, index })
    }

    pub fn product_count(&self) -> usize {
        self.products.len()
    }

    pub fn search(
        &self,
        query: &Query,
        skip: usize,
        count: usize,
    ) -> Result<Page<'_>, SearchError> {
        let page = skip..skip.saturating_add(count);
        if let Some((parameter, _)) = query.filters().find(|(one, _)| self.absent.contains(one)) {
            return Ok(Page::empty(Outcome::NoColumn(parameter)));
        }
        // Tantivy panics on a typo search of an empty index.
        if self.products.is_empty() {
            return Ok(Page::empty(Outcome::Nothing));
        }
        if query.filters().next().is_some() {
            return self.ranked(query, page).map_err(SearchError);
        }
        let products = self.products.iter().skip(skip).take(count);
        Ok(Page {
            total: self.products.len(),
            found: products.map(|product| Found { product, missing_words: Vec::new() }).collect(),
            ..Page::empty(Outcome::Matches)
        })
    }

    /// The values to choose from, for each column of choices that the list has.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Parameter, &Vec<String>)> {
        let all = Parameter::CHOICES.into_iter().zip(&self.choices);
        all.filter(|(parameter, _)| !self.absent.contains(parameter))
    }

    fn ranked(&self, query: &Query, page: Range<usize>) -> tantivy::Result<Page<'_>> {
        let ranking = Ranking::new(&self.index, query)?;
        let mut scores = ranking.matches(|start| self.names_starting_as(start))?;
        if scores.is_empty() {
            scores = ranking.closest()?;
        }
        let outcome = match scores.iter().any(|(place, _)| ranking.is_match(*place)) {
            true => Outcome::Matches,
            false if scores.is_empty() => Outcome::Nothing,
            false => Outcome::Closest,
        };
        let total = scores.len();
        let places = best(scores, page);
        let found = places.iter().map(|&place| Found {
            product: &self.products[place],
            missing_words: ranking.missing_from(place),
        });
        let ignored_words = ranking.ignored_for(&places);
        Ok(Page { outcome, total, found: found.collect(), ignored_words })
    }

    /// The places of the products whose names' keys start with `start`. They are neighbours.
    fn names_starting_as(&self, start: &str) -> Range<usize> {
        let end = format!("{start}{}", char::MAX);
        let place =
            |key: &str| self.products.partition_point(|product| *key_of(&product.name) < *key);
        place(start)..place(&end)
    }
}

/// The places on one page of the ranking.
fn best(mut scores: Vec<(usize, Score)>, page: Range<usize>) -> Vec<usize> {
    let order = |a: &(usize, Score), b: &(usize, Score)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    if page.end < scores.len() {
        scores.select_nth_unstable_by(page.end, order);
        scores.truncate(page.end);
    }
    scores.sort_unstable_by(order);
    scores.into_iter().skip(page.start).map(|(place, _)| place).collect()
}

/// Indexing needs nearly twice the memory that stays in use, and glibc would keep all of it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "`malloc_trim` has no preconditions")]
fn return_freed_memory() {
    unsafe extern "C" {
        safe fn malloc_trim(keep_bytes: usize) -> std::ffi::c_int;
    }
    malloc_trim(0);
}
