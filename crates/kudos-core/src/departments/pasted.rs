//! A list of departments, as a spreadsheet or a person gives it.

use super::cells::{Row, Separator};
use super::columns::{Columns, is_total, titles};
use super::headcount::{is_numeric, read_headcount};
use super::plan::{Cause, Line, Listed};

/// A line for each row that says anything.
pub fn read_pasted(text: &str, separator: Separator) -> Vec<Line> {
    let mut rows = separator.rows(text);
    if let [only] = &rows[..]
        && only.filled().count() > 2
        && !only.filled().any(is_numeric)
        && Columns::in_header(&rows)
            .is_none_or(|(_, columns)| columns.division.or(columns.headcount).is_none())
    {
        // "Finance, Legal, Sales"
        let row = |(place, name): (usize, &str)| Row { line: place + 1, cells: vec![name.into()] };
        rows = only.filled().enumerate().map(row).collect();
    }
    let header = Columns::in_header(&rows);
    let start = header.map_or_else(|| titles(&rows, &rows), |(place, _)| place + 1);
    let (headings, body) = rows.split_at_mut(start);
    let header = header.map(|(place, columns)| (&headings[place], columns));
    if separator == Separator::Comma {
        let most = header.map_or(2, |(row, _)| row.cells.len());
        body.iter_mut().for_each(|row| row.join_thousands(most));
    }

    let first_of = |is_wanted: &dyn Fn(&str) -> bool| {
        body.iter().filter_map(|row| row.cells.iter().position(|cell| is_wanted(cell))).min()
    };
    // A column of row numbers may come before the names.
    let first_words = first_of(&|cell| cell.contains(char::is_alphabetic));
    let name = first_words.or_else(|| first_of(&|cell| !cell.is_empty())).unwrap_or(0);
    let read = |row: &Row| match header {
        Some((header, _)) if row.cells == header.cells => left_out(row, Cause::Heading),
        Some((_, columns)) => line(row, columns),
        None => line(row, guess(row, name, body)),
    };
    headings.iter().map(|row| left_out(row, Cause::Heading)).chain(body.iter().map(read)).collect()
}

/// With no header, words after the name are the division and a number is the headcount. People
/// leave either out without leaving its place.
fn guess(row: &Row, name: usize, all: &[Row]) -> Columns {
    let is_headcount = |column: &usize| {
        let cells = || all.iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
        let is_last =
            || all.iter().all(|row| row.cells.iter().skip(column + 1).all(String::is_empty));
        is_numeric(row.cell(*column))
            || (is_last() && cells().filter(|cell| is_numeric(cell)).count() * 2 > cells().count())
    };
    let filled = (name + 1..row.cells.len()).filter(|column| !row.cell(*column).is_empty());
    let (numbers, words): (Vec<_>, Vec<_>) = filled.partition(is_headcount);
    Columns {
        name,
        division: words.first().copied(),
        headcount: numbers.last().or(words.get(1)).copied(),
    }
}

fn line(row: &Row, columns: Columns) -> Line {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let (name, typed) = (without_bullet(row.cell(columns.name)), cell(columns.headcount));
    let headcount = read_headcount(typed);
    if is_total(name) || (name.is_empty() && row.filled().next().is_some_and(is_total)) {
        left_out(row, Cause::Total)
    } else if name.is_empty() {
        left_out(row, Cause::NoName)
    } else if headcount.is_none() && !typed.is_empty() {
        Line { name: name.into(), ..left_out(row, Cause::BadHeadcount(typed.into())) }
    } else {
        let listed = Listed { division: cell(columns.division).into(), headcount };
        Line { number: row.line, name: name.into(), listed: Ok(listed) }
    }
}

fn left_out(row: &Row, cause: Cause) -> Line {
    let name = row.filled().collect::<Vec<_>>().join(" · ");
    Line { number: row.line, name, listed: Err(cause) }
}

/// `- Sales`, `• Sales` or `3. Sales`
fn without_bullet(name: &str) -> &str {
    let is_count =
        |mark: &str| mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    match name.split_once(' ') {
        Some((mark, rest)) if ["-", "–", "*", "•", "·"].contains(&mark) || is_count(mark) => {
            rest
        }
        _ => name,
    }
}
