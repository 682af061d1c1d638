//! The tantivy index, and the few questions that the search asks of it.

use std::ops::Bound;
use std::sync::Arc;

use tantivy::directory::RamDirectory;
use tantivy::query::{EnableScoring, Query, RangeQuery, TermQuery};
use tantivy::schema::{Field, IndexRecordOption, Schema};
use tantivy::{DocId, DocSet, ReloadPolicy, Result, Score, Searcher, TantivyDocument, Term};

use super::column::Column;
use super::vocabulary::Vocabulary;
use super::wording::Wording;
use crate::{Parameter, Product};

/// Sizes the writer's first hash table, which grows as it needs to.
const WRITER_BYTES: usize = 3_000_000;
/// No one types a longer word, and the cost of finding its typos grows with its length.
pub const LONGEST_WORD: usize = 40;

/// One segment, in which a document's id is its product's place in the list.
pub struct Index {
    searcher: Searcher,
    /// By [`Parameter`].
    pub columns: [Column; 4],
    /// All the rest, as one.
    pub other: Column,
    pub vocabulary: Vocabulary,
    pub wording: Arc<Wording>,
}

impl Index {
    pub fn new(products: &[Arc<Product>], wording: Arc<Wording>) -> Result<Self> {
        let mut schema = Schema::builder();
        let columns = Parameter::ALL.map(|parameter| match parameter {
            Parameter::Description => Column::for_prose(&mut schema, parameter.name()),
            _ => Column::for_labels(&mut schema, parameter.name()),
        });
        let other = Column::for_labels(&mut schema, "other");
        let builder = tantivy::Index::builder().schema(schema.build());
        let mut writer =
            builder.single_segment_index_writer(RamDirectory::create(), WRITER_BYTES)?;
        let [name, description, ..] = columns;
        for product in products {
            let mut document = TantivyDocument::new();
            name.add_name(&mut document, &product.name);
            description.add(&mut document, &product.description);
            for parameter in Parameter::CHOICES {
                for choice in product.choices(parameter) {
                    columns[parameter as usize].add_choice(&mut document, choice);
                }
            }
            for cell in &product.other {
                other.add_other(&mut document, cell);
            }
            writer.add_document(document)?;
        }
        let reader = writer.finalize()?.reader_builder().reload_policy(ReloadPolicy::Manual);
        let searcher = reader.try_into()?.searcher();
        let words = words_of(&searcher, columns.iter().chain([&other]))?;
        let vocabulary = Vocabulary::new(wording.language, words);
        Ok(Self { searcher, columns, other, vocabulary, wording })
    }

    pub fn product_count(&self) -> usize {
        self.searcher.num_docs() as usize
    }

    pub fn has(&self, field: Field, text: &str) -> Result<bool> {
        Ok(self.searcher.doc_freq(&term(field, text))? > 0)
    }

    /// The terms that continue `start`, if there are any.
    pub fn starting_with(&self, field: Field, start: &str) -> Result<Option<RangeQuery>> {
        let end = format!("{start}{}", char::MAX);
        for segment in self.searcher.segment_readers() {
            let index = segment.inverted_index(field)?;
            if index.terms().range().gt(start).lt(&end).into_stream()?.advance() {
                let [start, end] = [start, &end].map(|bound| Bound::Excluded(term(field, bound)));
                return Ok(Some(RangeQuery::new(start, end)));
            }
        }
        Ok(None)
    }

    /// Visits the place of each product that `query` finds.
    pub fn each_place(&self, query: &dyn Query, mut visit: impl FnMut(usize)) -> Result<()> {
        let weight = query.weight(EnableScoring::disabled_from_searcher(&self.searcher))?;
        self.searcher.segment_readers().iter().try_for_each(|segment| {
            weight.for_each_no_score(segment, &mut |ids| {
                ids.iter().for_each(|&id| visit(id as usize));
            })
        })
    }

    /// Adds the word's BM25, times `share`, to the scores of products, which are in order of place.
    pub fn add_bm25(&self, word: &Term, share: Score, scores: &mut [(usize, Score)]) -> Result<()> {
        let query = TermQuery::new(word.clone(), IndexRecordOption::WithFreqs);
        let weight = query.weight(EnableScoring::enabled_from_searcher(&self.searcher))?;
        for segment in self.searcher.segment_readers() {
            let mut scorer = weight.scorer(segment, share)?;
            for (place, score) in &mut *scores {
                let id = *place as DocId;
                if scorer.doc() <= id && scorer.seek(id) == id {
                    *score += scorer.score();
                }
            }
        }
        Ok(())
    }
}

/// Codes and numbers have no forms, and are left out.
fn words_of<'a>(
    searcher: &Searcher,
    columns: impl Iterator<Item = &'a Column>,
) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for column in columns {
        for segment in searcher.segment_readers() {
            let index = segment.inverted_index(column.words)?;
            let mut terms = index.terms().stream()?;
            while terms.advance() {
                let word = String::from_utf8_lossy(terms.key());
                if is_spelt(&word) {
                    words.push(word.into_owned());
                }
            }
        }
    }
    Ok(words)
}

/// Words with digits are codes and years, where one other character means another product.
pub fn is_spelt(word: &str) -> bool {
    word.chars().nth(LONGEST_WORD).is_none() && word.chars().all(char::is_alphabetic)
}

pub fn term(field: Field, text: &str) -> Term {
    Term::from_field_text(field, text)
}

pub fn exactly(field: Field, text: &str) -> TermQuery {
    TermQuery::new(term(field, text), IndexRecordOption::Basic)
}
