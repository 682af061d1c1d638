//! Searches a small catalogue with no server.

use std::sync::Arc;

use product_search::{Catalogue, Found, Outcome, Parameter, Product, Query, Wording};

/// Each row is a name, then optionally a description, a revenue type and service areas. What
/// follows a `~` is another column.
pub fn catalogue(rows: &[&str], wording: Wording) -> Catalogue {
    let products = rows.iter().map(|row| {
        let mut columns = row.split('~');
        let mut cells = columns.next().unwrap_or_default().split('|').map(str::to_owned);
        Product {
            name: cells.next().unwrap_or_default(),
            description: cells.next().unwrap_or_default(),
            revenue_type: cells.next().into_iter().collect(),
            service_area: cells.collect(),
            url: None,
            other: columns.map(str::to_owned).collect(),
        }
    });
    Catalogue::new(products, Vec::new(), Arc::new(wording)).expect("an index")
}

/// The names that are found. One that is only close is followed by each word that it lacks: `Tea -hot`.
pub fn names(catalogue: &Catalogue, filters: &[(Parameter, &str)]) -> Vec<String> {
    let filters = filters.iter().map(|&(parameter, text)| (parameter, Some(text)));
    let query = Query::new(filters).expect("a short query");
    let page = catalogue.search(&query, 0, 100).expect("a search");
    assert_eq!(page.total, page.found.len());
    let has_a_match = page.found.iter().any(|found| found.missing_words.is_empty());
    assert_eq!(page.outcome == Outcome::Matches, has_a_match);
    let name = |Found { product, missing_words }: &Found| {
        [std::slice::from_ref(&product.name), missing_words].concat().join(" -")
    };
    page.found.iter().map(name).collect()
}

#[track_caller]
pub fn check_in(catalogue: &Catalogue, cases: &[(Parameter, &str, &[&str])]) {
    let wrong = cases.iter().filter_map(|&(parameter, text, expected)| {
        let found = names(catalogue, &[(parameter, text)]);
        (found != expected).then(|| format!("{parameter:?} {text:?}: {found:?}, not {expected:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[track_caller]
pub fn check(rows: &[&str], cases: &[(Parameter, &str, &[&str])]) {
    check_in(&catalogue(rows, Wording::default()), cases);
}
