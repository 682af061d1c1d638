//! Which rows of a pasted list are headings, and which column holds what.

use phrasebook::{Language, Phrase, addressing as text};

use super::cells::Row;
use super::headcount::is_numeric;
use crate::text::{folded, slug};

/// A header is looked for among this many rows.
const MOST_TITLES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub name: usize,
    pub division: Option<usize>,
    pub headcount: Option<usize>,
}

impl Columns {
    /// The place of the header among `rows`, and what it says.
    pub fn in_header(rows: &[Row]) -> Option<(usize, Self)> {
        let found = |(place, row): (usize, &Row)| {
            let columns = Self::named_in(row, &rows[place + 1..])?;
            let is_known = columns.division.is_some() || columns.headcount.is_some();
            // On its own, a word such as "Service" can be a department further down.
            (is_known || place == titles(&rows[..=place], rows)).then_some((place, columns))
        };
        let mut headers = rows.iter().enumerate().take(MOST_TITLES).filter_map(found);
        let first = headers.next()?;
        // A title such as "Departments" can stand above the header.
        let is_title = rows[first.0].filled().count() == 1;
        Some(
            headers
                .find(|(place, _)| is_title && rows[*place].filled().count() > 1)
                .unwrap_or(first),
        )
    }

    fn named_in(row: &Row, below: &[Row]) -> Option<Self> {
        if row.filled().any(is_numeric) {
            return None;
        }
        let headed =
            |list| (0..row.cells.len()).filter(move |place| is_one_of(list, row.cell(*place)));
        let division = headed(text::DIVISION_COLUMN).next();
        let named = headed(text::DEPARTMENT_COLUMN).chain(headed(text::NAME_COLUMN)).next();
        // "Staff" or "People" can be a division, so such a word alone needs numbers under it.
        let is_heading = |place: &usize| {
            named.or(division).is_some() || below.iter().any(|row| is_numeric(row.cell(*place)))
        };
        let headcount = headed(text::HEADCOUNT_COLUMN).find(is_heading);
        let is_other = |place: &usize| {
            !row.cell(*place).is_empty() && ![division, headcount].contains(&Some(*place))
        };
        let unnamed =
            (0..row.cells.len()).find(is_other).filter(|_| division.or(headcount).is_some());
        Some(Self { name: named.or(unnamed)?, division, headcount })
    }
}

/// How many of the `leading` rows are the title of a list of `rows`.
pub(super) fn titles(leading: &[Row], rows: &[Row]) -> usize {
    let is_table = rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len();
    let lone = leading.iter().take(MOST_TITLES).take_while(|row| row.filled().count() == 1);
    let is_title = |(place, row): &(usize, &Row)| {
        let words = row.filled().collect::<String>();
        let stands_apart = rows.get(place + 1).is_some_and(|next| next.line > row.line + 1);
        let names_the_list =
            slug(&folded(&words)).split('-').any(|it| is_one_of(text::LIST_TITLE, it));
        // Among plain names, "Field teams" is a department and "Teams 2026" is not.
        let is_no_name = stands_apart || !words.contains(' ') || words.contains(char::is_numeric);
        words.ends_with(':')
            || words.starts_with("# ")
            || (names_the_list && (is_table || (*place == 0 && is_no_name)))
            || (stands_apart && is_table && !has_gaps(&rows[place + 1..]))
    };
    let last = lone.enumerate().filter(is_title).last();
    last.map_or(0, |(place, _)| place + 1)
}

/// Where blank rows are strewn through a list, one says nothing about the row above it.
fn has_gaps(rows: &[Row]) -> bool {
    rows.windows(2).any(|pair| pair[1].line > pair[0].line + 1)
}

/// `Total`, or a pivot table's `Commercial Total` where another cell of the list is `Commercial`.
pub(super) fn is_total(cell: &str, rows: &[Row]) -> bool {
    let is_mark = |word| is_one_of(text::TOTAL_ROW, word);
    let is_listed = |name: &str| rows.iter().flat_map(Row::filled).any(|other| other == name);
    is_mark(cell)
        || cell.split_once(' ').is_some_and(|(first, rest)| is_mark(first) && is_listed(rest))
        || cell.rsplit_once(' ').is_some_and(|(rest, last)| is_mark(last) && is_listed(rest))
}

/// In any language, whatever its case, its punctuation and a remark in brackets.
fn is_one_of(list: Phrase, cell: &str) -> bool {
    let bare =
        |text: &str| slug(&folded(text.split('(').next().unwrap_or_default())).replace('-', "");
    let cell = bare(cell);
    let mut entries = Language::ALL.into_iter().flat_map(|language| list.text(language).split(','));
    entries.any(|entry| bare(entry) == cell)
}
