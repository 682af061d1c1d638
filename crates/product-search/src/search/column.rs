//! How one column of the list is indexed.

use tantivy::TantivyDocument;
use tantivy::schema::{
    Field, IndexRecordOption, STRING, SchemaBuilder, TextFieldIndexing, TextOptions,
};

use super::words::{key, key_of, words};

/// The most neighbouring words that are also indexed as one.
const LONGEST_JOIN: usize = 3;
/// A value with more words is prose, whose joins would multiply the size of the index.
const LONGEST_LABEL: usize = 24;

#[derive(Clone, Copy)]
pub struct Column {
    pub words: Field,
    /// Absent for descriptions, where these fields would multiply the size of the index.
    pub label: Option<Label>,
}

/// The further fields of a column whose values are short.
#[derive(Clone, Copy)]
pub struct Label {
    /// Neighbouring words run together, so that `PowerB` finds `Power BI`.
    pub joined: Field,
    /// The whole value, as its [`key`] and [`as_written`].
    pub whole: Field,
}

impl Column {
    pub fn for_prose(schema: &mut SchemaBuilder, name: &str) -> Self {
        let indexing = TextFieldIndexing::default()
            .set_tokenizer("whitespace")
            .set_index_option(IndexRecordOption::WithFreqsAndPositions);
        let options = TextOptions::default().set_indexing_options(indexing);
        Self { words: schema.add_text_field(name, options), label: None }
    }

    pub fn for_labels(schema: &mut SchemaBuilder, name: &str) -> Self {
        let label = Label {
            joined: schema.add_text_field(&format!("{name}Joined"), STRING),
            whole: schema.add_text_field(&format!("{name}Whole"), STRING),
        };
        Self { label: Some(label), ..Self::for_prose(schema, name) }
    }

    pub fn add(self, document: &mut TantivyDocument, value: &str) {
        let words = words(value);
        document.add_text(self.words, words.join(" "));
        let Some(label) = self.label else { return };
        let start = &words[..words.len().min(LONGEST_LABEL)];
        for run in (2..=LONGEST_JOIN).flat_map(|length| start.windows(length)) {
            document.add_text(label.joined, run.concat());
        }
        let key = key(&words);
        if words.len() > 2 {
            document.add_text(label.joined, &key);
        }
        if !key.is_empty() {
            document.add_text(label.whole, &key);
        }
        document.add_text(label.whole, as_written(value));
    }

    /// `Kubernetes Engine (GKE)` is also called `GKE`.
    pub fn add_name(self, document: &mut TantivyDocument, value: &str) {
        self.add(document, value);
        if let Some(label) = self.label
            && let Some((_, short)) = value.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
            && short.len() > 1
            && short.chars().all(char::is_uppercase)
        {
            document.add_text(label.whole, key_of(short));
        }
    }

    /// `Cloud, Security` may be one choice or two. It is shown as one, and either half finds it.
    pub fn add_choice(self, document: &mut TantivyDocument, value: &str) {
        self.add(document, value);
        if let Some(label) = self.label.filter(|_| value.contains(',')) {
            for half in value.split(',').map(str::trim).filter(|half| !half.is_empty()) {
                document.add_text(label.whole, key_of(half));
                document.add_text(label.whole, as_written(half));
            }
        }
    }

    /// A cell of one of the other columns, which may hold a code or a page of text.
    pub fn add_other(self, document: &mut TantivyDocument, value: &str) {
        if value.split_whitespace().nth(LONGEST_JOIN).is_none() {
            self.add(document, value);
        } else {
            Self { label: None, ..self }.add(document, value);
        }
    }
}

/// Tells `Copilot+` from `Copilot`, which share a key. The padding keeps it more than one typo
/// away from every key.
pub fn as_written(value: &str) -> String {
    format!("=={}", value.to_lowercase())
}
