//! Which column holds what: our guess, and then the owner's word.

use std::collections::BTreeMap;

use kudos_core::export::FORMULA_STARTS;
use serde::{Deserialize, Serialize};

use crate::dates::{self, Order};
use crate::headings::{Field, Sort, recognise};
use crate::labels::Chosen;
use crate::table::Table;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns(BTreeMap<Field, usize>);

/// All that an owner decides. An import keeps it, since a second run that read the file in another
/// way would store other kudos.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub columns: Columns,
    pub order: Option<Order>,
    /// Of the times that name none.
    pub zone: String,
    pub values: Chosen,
    pub teams: Chosen,
    /// Of the chosen columns, as [`Columns::headings`] gave them.
    #[serde(default)]
    pub headings: Vec<String>,
}

impl Choices {
    /// Whether `table` comes from the same tool, as a mended or a newer file does.
    pub fn suit(&self, table: &Table) -> bool {
        self.headings.iter().any(|heading| !heading.is_empty())
            && self.headings == self.columns.headings(table)
    }
}

impl Columns {
    /// By the headings, and for what is still missing by the cells.
    pub fn guess(table: &Table) -> Self {
        let mut guess = Self::default();
        let headings = table.headings.iter().enumerate();
        let mut named: Vec<_> =
            headings.filter_map(|(column, heading)| Some((recognise(heading)?, column))).collect();
        named.sort_unstable();
        for ((field, _), column) in named {
            let field = match field {
                // To most people a kudos' "type" is its value.
                Field::Sort if !mostly(table, column, |cell| Sort::named(cell).is_some()) => {
                    Field::Value
                }
                Field::Time if guess.get(Field::Date).is_none() => Field::Date,
                field => field,
            };
            guess.0.entry(field).or_insert(column);
        }
        guess.fill_in(table);
        guess
    }

    fn fill_in(&mut self, table: &Table) {
        let is_address =
            |cell: &str| cell.split_whitespace().take(3).any(|word| word.contains('@'));
        for field in self.lacking() {
            let mut free = (0..table.headings.len())
                .filter(|column| self.0.values().all(|taken| taken != column));
            let (field, column) = match field {
                Field::Date => (field, free.find(|column| mostly(table, *column, dates::is_date))),
                Field::Message => {
                    let words = |column: &usize| {
                        table.sample(*column).flat_map(str::split_whitespace).count()
                    };
                    (field, free.max_by_key(words))
                }
                person => {
                    let email = if person == Field::Giver {
                        Field::GiverEmail
                    } else {
                        Field::RecipientEmail
                    };
                    (email, free.find(|column| mostly(table, *column, is_address)))
                }
            };
            self.set(field, column);
        }
    }

    pub fn get(&self, field: Field) -> Option<usize> {
        self.0.get(&field).copied()
    }

    /// A column holds one thing, so whatever had it loses it.
    pub fn set(&mut self, field: Field, column: Option<usize>) {
        self.0.retain(|other, taken| *other != field && Some(*taken) != column);
        self.0.extend(column.map(|column| (field, column)));
    }

    /// What no kudos can be made without. A name or an address will do for a person.
    pub fn lacking(&self) -> Vec<Field> {
        let needed: [&[Field]; 4] = [
            &[Field::Date],
            &[Field::Giver, Field::GiverEmail],
            &[Field::Recipient, Field::RecipientEmail],
            &[Field::Message],
        ];
        let is_lacking = |any: &&[Field]| any.iter().all(|field| self.get(*field).is_none());
        needed.into_iter().filter(is_lacking).map(|any| any[0]).collect()
    }

    /// Whether `table` has all of these columns.
    pub fn fit(&self, table: &Table) -> bool {
        self.0.values().all(|column| *column < table.headings.len())
    }

    /// In [`compact`](crate::digest::compact) form.
    pub fn headings(&self, table: &Table) -> Vec<String> {
        let chosen = self.0.values().filter_map(|column| table.headings.get(*column));
        chosen.map(|heading| crate::digest::compact(heading)).collect()
    }

    /// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
    pub fn cell<'a>(&self, table: &'a Table, row: usize, field: Field) -> &'a str {
        let cell = self.get(field).map_or("", |column| table.cell(row, column));
        let is_formula =
            |rest: &&str| rest.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        cell.strip_prefix('\'').filter(is_formula).unwrap_or(cell)
    }

    /// What stands in brackets after the date's heading, where our export names its time zone.
    pub fn named_zone<'a>(&self, table: &'a Table) -> Option<&'a str> {
        let (_, remark) = table.headings[self.get(Field::Date)?].split_once('(')?;
        remark.strip_suffix(')')
    }

    /// What the dates say of the order of day and month.
    pub async fn date_order(&self, table: &Table, pause: &impl AsyncFn()) -> dates::Evidence {
        dates::survey((0..table.rows()).map(|row| self.cell(table, row, Field::Date)), pause).await
    }
}

fn mostly(table: &Table, column: usize, holds: impl Fn(&str) -> bool) -> bool {
    table.sample(column).filter(|cell| holds(cell)).count() * 2 > table.sample(column).count()
}
