//! What a search gives, and how to say what it is.

use serde::Serialize;

use crate::{Parameter, Product, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Matches,
    /// No product has every word. The results have some.
    Closest,
    Nothing,
    /// The query filters by a column that the list lacks.
    NoColumn(Parameter),
}

/// One page of results, best first.
#[derive(Debug)]
pub struct Page<'a> {
    pub outcome: Outcome,
    /// On all pages.
    pub total: usize,
    pub found: Vec<Found<'a>>,
    /// The words around the point, such as "products", that a result on this page lacks.
    pub ignored_words: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Found<'a> {
    #[serde(flatten)]
    pub product: &'a Product,
    /// None for a match. These are the caller's own text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing_words: Vec<String>,
}

impl Page<'_> {
    pub(crate) fn empty(outcome: Outcome) -> Self {
        Self { outcome, total: 0, found: Vec::new(), ignored_words: Vec::new() }
    }

    /// Why the results are not matches, and what to try. It quotes no one's text, since Teams
    /// formats messages.
    pub fn advice(&self, query: &Query) -> Option<String> {
        let title = |parameter: Parameter| parameter.title().to_lowercase();
        let used = query.filters().map(|(parameter, _)| title(parameter));
        Some(match self.outcome {
            Outcome::Matches => return None,
            Outcome::Closest => "No product has every word. These are the closest, not matches, \
                and the missingWords of each are the words that were dropped, or read as typos, to find it."
                .to_owned(),
            Outcome::NoColumn(parameter) => format!(
                "This list has no {0} column, so it cannot be filtered by one. Search again without a {0}.",
                title(parameter)
            ),
            Outcome::Nothing => match used.collect::<Vec<_>>().as_slice() {
                [] => "The product list is empty.".to_owned(),
                [only] => format!(
                    "No products match that {only}. Check the spelling, or try fewer or more general words."
                ),
                [first @ .., last] => format!(
                    "No products match that {} and {last} together. Try leaving one of them out.",
                    first.join(", ")
                ),
            },
        })
    }
}
