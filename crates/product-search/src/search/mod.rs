//! The products, indexed in memory.

mod column;
mod matching;
pub(crate) mod words;

use std::collections::BTreeSet;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use tantivy::collector::{Count, TopDocs};
use tantivy::directory::RamDirectory;
use tantivy::query::BooleanQuery;
use tantivy::schema::Schema;
use tantivy::{DocId, Index, ReloadPolicy, Score, Searcher, SegmentReader, TantivyDocument};

use self::column::Column;
use self::words::key_of;
use crate::{Parameter, Product, Query};

/// Sizes the writer's first hash table, which grows as it needs to.
const WRITER_BYTES: usize = 3_000_000;

#[derive(Debug, thiserror::Error)]
#[error("the search index failed ({0}). Please report this, with the query.")]
pub struct SearchError(tantivy::TantivyError);

/// One page of results, best first.
#[derive(Debug)]
pub struct Matches<'a> {
    /// On all pages.
    pub total: usize,
    pub products: Vec<&'a Product>,
}

/// A whole copy of the list. It never changes; a newer copy replaces it.
pub struct Catalogue {
    /// In name order. The index is one segment written in this order, so a document's id is its
    /// place here, and equal scores come out by name on every server.
    products: Vec<Arc<Product>>,
    columns: [Column; 4],
    searcher: Searcher,
}

impl Catalogue {
    pub fn new(products: impl IntoIterator<Item: Into<Arc<Product>>>) -> Result<Self, SearchError> {
        let mut products: Vec<Arc<Product>> = products.into_iter().map(Into::into).collect();
        products.sort_by_cached_key(|product| key_of(&product.name));
        let mut schema = Schema::builder();
        let columns = Parameter::ALL.map(|parameter| match parameter {
            Parameter::Description => Column::for_prose(&mut schema, parameter.name()),
            _ => Column::for_labels(&mut schema, parameter.name()),
        });
        let searcher = index(schema.build(), columns, &products).map_err(SearchError)?;
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        return_freed_memory();
        Ok(Self { products, columns, searcher })
    }

    pub fn product_count(&self) -> usize {
        self.products.len()
    }

    pub fn search(
        &self,
        query: &Query,
        skip: usize,
        count: usize,
    ) -> Result<Matches<'_>, SearchError> {
        // The collector allocates for the whole range, which is the caller's to choose.
        let skip = skip.min(self.products.len());
        let count = count.min(self.products.len() - skip);
        // Tantivy panics on a typo search of an empty index.
        if query.filters().next().is_none() || self.products.is_empty() {
            let products = self.products[skip..skip + count].iter().map(Arc::as_ref).collect();
            return Ok(Matches { total: self.products.len(), products });
        }
        self.ranked(query, skip, count).map_err(SearchError)
    }

    /// The different values that a column holds, in order.
    pub(crate) fn choices(&self, parameter: Parameter) -> BTreeSet<&str> {
        let all = self.products.iter().flat_map(|product| values(product, parameter));
        let mut choices = BTreeSet::new();
        choices.extend(all.map(String::as_str));
        choices
    }

    /// The places of the products whose names start with the name asked for. They are neighbours.
    fn names_starting_as(&self, query: &Query) -> Range<usize> {
        let Some((Parameter::Name, name)) = query.filters().next() else { return 0..0 };
        let start = key_of(name);
        let end = format!("{start}{}", char::MAX);
        let place =
            |key: &String| self.products.partition_point(|product| key_of(&product.name) < *key);
        place(&start)..place(&end)
    }

    fn ranked(&self, query: &Query, skip: usize, count: usize) -> tantivy::Result<Matches<'_>> {
        let [name, description, ..] = self.columns;
        let filters = query.filters().map(|(parameter, text)| match parameter {
            Parameter::Name => matching::text(&self.searcher, &[name, description], text),
            Parameter::Description => matching::text(&self.searcher, &[description], text),
            Parameter::RevenueType | Parameter::ServiceArea => {
                matching::choice(&self.searcher, self.columns[parameter as usize], text)
            }
        });
        let all = BooleanQuery::intersection(filters.collect::<Result<_, _>>()?);
        let leading = self.names_starting_as(query);
        let best = TopDocs::with_limit(count.max(1)).and_offset(skip).tweak_score(
            move |_: &SegmentReader| {
                let leading = leading.clone();
                move |id: DocId, score: Score| {
                    if leading.contains(&(id as usize)) {
                        score + matching::LEADING_POINTS
                    } else {
                        score
                    }
                }
            },
        );
        let (total, page) = self.searcher.search(&all, &(Count, best))?;
        let places = page.into_iter().take(count).map(|(_, address)| address.doc_id as usize);
        Ok(Matches { total, products: places.map(|place| &*self.products[place]).collect() })
    }
}

fn index(
    schema: Schema,
    columns: [Column; 4],
    products: &[Arc<Product>],
) -> tantivy::Result<Searcher> {
    let builder = Index::builder().schema(schema);
    let mut writer = builder.single_segment_index_writer(RamDirectory::create(), WRITER_BYTES)?;
    for product in products {
        let mut document = TantivyDocument::new();
        for (parameter, column) in Parameter::ALL.into_iter().zip(columns) {
            for value in values(product, parameter) {
                column.add(&mut document, value);
            }
        }
        writer.add_document(document)?;
    }
    let reader = writer.finalize()?.reader_builder().reload_policy(ReloadPolicy::Manual);
    Ok(reader.try_into()?.searcher())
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

fn values(product: &Product, parameter: Parameter) -> &[String] {
    match parameter {
        Parameter::Name => slice::from_ref(&product.name),
        Parameter::Description => slice::from_ref(&product.description),
        Parameter::RevenueType => &product.revenue_type,
        Parameter::ServiceArea => &product.service_area,
    }
}
