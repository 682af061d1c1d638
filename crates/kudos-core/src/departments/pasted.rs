//! A list of departments, as a spreadsheet or a person gives it.

use rustc_hash::FxHashSet;

use super::cells::{Row, Separator};
use super::columns::{Columns, is_total, titles};
use super::headcount::{is_numeric, read_headcount};
use super::plan::{Cause, Line, Listed};

/// A line for each row that says anything. `kept` are the numbers of lines that the owner says are
/// departments, though they look like headings or totals.
pub fn read_pasted(text: &str, separator: Separator, kept: &[usize]) -> Vec<Line> {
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
    let first_kept = rows.iter().position(|row| kept.contains(&row.line)).unwrap_or(rows.len());
    let header = Columns::in_header(&rows).filter(|(place, _)| *place < first_kept);
    let start = header.map_or_else(|| titles(&rows[..first_kept], &rows), |(place, _)| place + 1);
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
    let name = header.map_or(name, |(_, columns)| columns.name);
    strip_bullets(body, name);
    let read = |row: &Row| {
        let label = Some(row.cell(name)).filter(|name| !name.is_empty()).or(row.filled().next());
        let may_guess = !kept.contains(&row.line);
        let columns = match header {
            Some((header, _)) if may_guess && row.cells == header.cells => Err(Cause::Heading),
            _ if may_guess && label.is_some_and(|it| is_total(it, body)) => Err(Cause::Total),
            Some((header, _)) if row.width() > header.width() => Err(Cause::ExtraCells),
            Some((_, columns)) => Ok(columns),
            None => guess(row, name, body),
        };
        columns.map_or_else(|cause| left_out(row, cause), |columns| line(row, columns))
    };
    headings.iter().map(|row| left_out(row, Cause::Heading)).chain(body.iter().map(read)).collect()
}

/// With no header, words after the name are the division and a number is the headcount. People
/// leave either out without leaving its place.
fn guess(row: &Row, name: usize, all: &[Row]) -> Result<Columns, Cause> {
    let is_headcount = |column: &usize| {
        let cells = || all.iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
        let is_last =
            || all.iter().all(|row| row.cells.iter().skip(column + 1).all(String::is_empty));
        is_numeric(row.cell(*column))
            || (is_last() && cells().filter(|cell| is_numeric(cell)).count() * 2 > cells().count())
    };
    let filled = (name + 1..row.cells.len()).filter(|column| !row.cell(*column).is_empty());
    let (numbers, words): (Vec<_>, Vec<_>) = filled.partition(is_headcount);
    let mut others = numbers.iter().chain(words.iter().skip(1)).copied();
    let columns = Columns { name, division: words.first().copied(), headcount: others.next() };
    others.next().map_or(Ok(columns), |_| Err(Cause::ExtraCells))
}

fn line(row: &Row, columns: Columns) -> Line {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let (name, typed) = (row.cell(columns.name), cell(columns.headcount));
    let headcount = read_headcount(typed);
    if name.is_empty() {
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

/// `- Sales` or `3. Sales`. A number is part of the name, as in `1. Level Support`, unless every
/// line has a bullet and the names differ without it.
fn strip_bullets(rows: &mut [Row], column: usize) {
    let is_dash = |mark: &str| ["-", "–", "*", "•", "·"].contains(&mark);
    let is_count =
        |mark: &str| mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u16>().is_ok());
    let parts = rows.iter().filter_map(|row| row.cell(column).split_once(' '));
    let bare = parts.filter(|(mark, _)| is_dash(mark) || is_count(mark)).map(|(_, rest)| rest);
    let is_numbered = rows.len() > 1 && bare.collect::<FxHashSet<_>>().len() == rows.len();
    for name in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
        if let Some((mark, rest)) = name.split_once(' ')
            && (is_dash(mark) || is_numbered)
        {
            *name = rest.into();
        }
    }
}
