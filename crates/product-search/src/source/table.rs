//! Reads the products of a CSV file or a workbook.

use url::Url;

use super::columns::ColumnNames;
use super::csv::{Csv, DELIMITERS};
use super::export_schema::ExportSchema;
use super::footer::Footer;
use super::layout::Layout;
use super::limits::CELLS;
use super::problem::{Cause, FileError, Flaw, Warning};
use super::row::Row;
use super::workbook::Workbook;
use super::{cell, header};
use crate::{Parameter, Product};

#[derive(Debug)]
pub struct Table {
    pub products: Vec<Product>,
    /// The parameters that it has no column for.
    pub absent: Vec<Parameter>,
    /// In order of line.
    pub warnings: Vec<Warning>,
}

impl Table {
    /// With `list_url`, each product links to its item by the ID column.
    pub fn read(
        bytes: &[u8],
        names: &ColumnNames,
        list_url: Option<&Url>,
    ) -> Result<Self, FileError> {
        let layout = |header: &Row, schema: &ExportSchema| {
            Layout::new(&header::headings(header, schema), names, list_url)
                .map_err(|cause| cause.at(header.line))
        };
        if let Some(mut workbook) = Workbook::open(bytes)? {
            let (sheet, header) = likeliest_sheet(&mut workbook, names)?;
            let layout = layout(&header, &ExportSchema::default())?;
            // A sheet's cells cannot slip, so one beside the table is only a note.
            return Self::from_rows(workbook.rows(&sheet)?, &header, &layout, |_| Ok(()));
        }
        let mut csv = Csv::new(bytes)?;
        let headers = DELIMITERS.into_iter().rev().filter_map(|delimiter| {
            Some((header::likeliest(csv.rows(delimiter), &csv.schema, names)?, delimiter))
        });
        let ((_, header), delimiter) =
            headers.max_by(|(a, _), (b, _)| a.0.cmp(&b.0)).ok_or(Cause::Empty)?;
        let layout = layout(&header, &csv.schema)?;
        csv.unpad_quotes(delimiter);
        let usual = usual_width(csv.rows(delimiter), &header);
        Self::from_rows(csv.rows(delimiter).map(Ok), &header, &layout, |row| {
            fits(row, layout.width, usual)
        })
    }

    fn from_rows(
        rows: impl Iterator<Item = Result<Row, FileError>>,
        header: &Row,
        layout: &Layout,
        check_shape: impl Fn(&Row) -> Result<(), Flaw>,
    ) -> Result<Self, FileError> {
        let (mut products, mut warnings) = (Vec::new(), Vec::new());
        let (mut footer, mut last_line) = (Footer::default(), header.last_line);
        let (mut count, mut cells, mut above) = (0, 0, Vec::new());
        for row in rows {
            let row = row?;
            if row.line <= header.line {
                above.extend(
                    (row.line < header.line && row.filled().count() > 1).then_some(row.line),
                );
                continue;
            }
            let row = row.checked(count)?;
            (count, cells) = (count + 1, cells + row.filled().count());
            if cells > CELLS {
                return Err(Cause::TooManyCells.at(row.line));
            }
            let follows_blank_line =
                row.line > std::mem::replace(&mut last_line, row.last_line) + 1;
            // Files that were joined end to end repeat their header.
            if row.filled().map(|cell| cell.trim_start_matches('\u{FEFF}')).eq(header.filled()) {
                continue;
            }
            let flaw = match check_shape(&row).and_then(|()| layout.product(&row)) {
                Ok((product, flaw)) => {
                    footer.pass(&row, &product.name, follows_blank_line);
                    products.push(product);
                    flaw
                }
                Err(flaw) => Some(flaw),
            };
            warnings.extend(flaw.map(|flaw| Warning { line: row.line, flaw }));
        }
        let under = products.drain(products.len() - footer.lines.len()..).zip(footer.lines);
        warnings.extend(under.map(|(product, line)| Warning {
            line,
            flaw: Flaw::Footer(cell::excerpt(&product.name)),
        }));
        // One such row is a subtitle, and more may be a table of their own.
        if above.len() > 1 && !products.is_empty() {
            let flaw = Flaw::AboveHeader(header.line);
            warnings.extend(above.into_iter().map(|line| Warning { line, flaw: flaw.clone() }));
        }
        warnings.sort_by_key(|warning| warning.line);
        if products.is_empty() && !warnings.is_empty() {
            return Err(Cause::NoProducts(warnings.swap_remove(0)).into());
        }
        Ok(Self { products, absent: layout.places.absent(), warnings })
    }
}

/// The sheet with the likeliest header, or the first of several.
fn likeliest_sheet(
    workbook: &mut Workbook,
    names: &ColumnNames,
) -> Result<(String, Row), FileError> {
    let mut best = None::<(header::Likelihood, String, Row)>;
    for sheet in workbook.sheets() {
        let rows: Vec<_> =
            workbook.rows(&sheet)?.take(header::HEADER_ROWS).collect::<Result<_, _>>()?;
        if let Some((likelihood, row)) =
            header::likeliest(rows.into_iter(), &ExportSchema::default(), names)
            && best.as_ref().is_none_or(|(best, ..)| likelihood.names_more_than(best))
        {
            best = Some((likelihood, sheet, row));
        }
    }
    let (_, sheet, header) = best.ok_or(Cause::Empty)?;
    if workbook.sheets().len() > 1 {
        tracing::info!("Reading only the sheet {sheet:?} of the workbook.");
    }
    Ok((sheet, header))
}

/// With the blank cells at their ends, which some programs add to every row but the header.
fn usual_width(rows: impl Iterator<Item = Row>, header: &Row) -> usize {
    let first = rows.skip_while(|row| row.line < header.line).take(header::HEADER_ROWS);
    let widths: Vec<_> = first.map(|row| row.cells.len()).collect();
    let as_wide = |width: &&usize| widths.iter().filter(|other| other == width).count();
    widths.iter().rev().max_by_key(as_wide).map_or(0, |width| *width).max(header.cells.len())
}

/// A CSV row with other cells than the header's has slipped, and nobody can say where.
fn fits(row: &Row, width: usize, usual: usize) -> Result<(), Flaw> {
    let found = row.cells.len();
    if row.has_stray_quote {
        Err(Flaw::StrayQuote)
    } else if !(width..=usual).contains(&found)
        || (width..found).any(|place| !row.cell(place).is_empty())
    {
        Err(Flaw::Ragged { expected: width, found })
    } else {
        Ok(())
    }
}
