//! `.xlsx` files. The fixture was written by XlsxWriter.

use std::io::{Cursor, Write};

use product_search::source::{ColumnNames, Synonyms, Table};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const WORKBOOK: &[u8] = include_bytes!("../fixtures/products.xlsx");
const PRODUCTS_SHEET: &str = "xl/worksheets/sheet3.xml";
const HEADER: &str = r#"<row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c r="B1" t="inlineStr"><is><t>Description</t></is></c></row>"#;

fn read(bytes: &[u8]) -> Result<Table, String> {
    Table::read(bytes, &ColumnNames::default(), None).map_err(|error| error.to_string())
}

/// The fixture with some of its parts replaced.
fn with_parts(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut original = ZipArchive::new(Cursor::new(WORKBOOK)).expect("an archive");
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..original.len() {
        let part = original.by_index(place).expect("a part");
        match parts.iter().find(|(name, _)| name.as_bytes() == part.name_raw()) {
            Some((name, xml)) => {
                copy.start_file(*name, SimpleFileOptions::default()).expect("a new part");
                copy.write_all(xml.as_bytes()).expect("room");
            }
            None => copy.raw_copy_file(part).expect("a copy"),
        }
    }
    copy.finish().expect("an archive").into_inner()
}

fn sheet(rows: &str) -> String {
    format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
}

#[test]
fn the_visible_sheet_that_holds_the_table_is_read() {
    let Table { products, warnings, .. } = read(WORKBOOK).unwrap();
    let texts: Vec<_> = products.iter().map(|one| (&*one.name, &*one.description)).collect();
    assert_eq!(texts, [("Café", "Tea & <cake>,\nand more"), ("365", "Two halves")]);
    assert_eq!(products[0].service_area, ["Cloud", "Data"]);
    assert_eq!(products[0].other, ["4006381333931", "2026-03-09"]);
    assert!(products[1].service_area.is_empty());
    assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [6, 8]);
}

#[test]
fn synonyms_are_the_rows_of_the_first_sheet() {
    let workbook = with_parts(&[("xl/worksheets/sheet1.xml", &sheet(HEADER))]);
    assert_eq!(Synonyms::read(&workbook).unwrap().groups, [["Name", "Description"]]);
}

#[test]
fn what_is_no_workbook_is_named() {
    assert!(read(&WORKBOOK[..2000]).unwrap_err().contains("not a readable .xlsx"));
    assert!(read(b"\xD0\xCF\x11\xE0\xA1\xB1").unwrap_err().contains("an .xls file"));
}

#[test]
fn a_small_workbook_that_holds_a_great_deal_is_refused() {
    let mut padded = with_parts(&[("xl/styles.xml", &" ".repeat(9 << 20))]);
    assert!(padded.len() < 50_000);
    assert!(read(&padded).unwrap_err().contains("formatting is over the limit of 8 MiB"));

    // The same archive, now claiming that the part is small.
    let size = (9_u32 << 20).to_le_bytes();
    while let Some(at) = padded.windows(4).position(|bytes| bytes == size) {
        padded[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    let error = read(&padded).unwrap_err();
    assert!(error.contains("over the limit") || error.contains("not a readable"), "{error}");

    let strings =
        format!("<sst>{}</sst>", format!("<si><t>{}</t></si>", "a".repeat(90_000)).repeat(20));
    let uses =
        (2..1000).map(|line| format!(r#"<row r="{line}"><c r="A{line}" t="s"><v>0</v></c></row>"#));
    let rows = sheet(&format!("{HEADER}{}", uses.collect::<String>()));
    let repeated = with_parts(&[("xl/sharedStrings.xml", &strings), (PRODUCTS_SHEET, &rows)]);
    assert!(read(&repeated).unwrap_err().contains("the text is over the limit of 64 MiB"));
}

#[test]
fn a_distant_cell_costs_nothing() {
    let with_cell = |at: &str| {
        let rows = format!(r#"{HEADER}<row r="1048576"><c r="{at}1048576"><v>7</v></c></row>"#);
        read(&with_parts(&[(PRODUCTS_SHEET, &sheet(&rows))]))
    };
    assert_eq!(with_cell("A").unwrap().products[0].name, "7");
    assert!(with_cell("XFD").unwrap_err().starts_with("line 1048576: the row has more than 1000"));
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows() {
    let cell =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let [tea, hot, soup, cake] = [("A2", "Tea"), ("B2", "Hot"), ("A3", "Soup"), ("A4", "Cake")]
        .map(|(at, text)| cell(at, text));
    let sheet = format!(
        r#"<worksheet><sheetData>{HEADER}<row r="2">{tea}{hot}</row><row r="3">{soup}</row><row r="4">{cake}</row></sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells></worksheet>"#
    );
    let products = read(&with_parts(&[(PRODUCTS_SHEET, &sheet)])).unwrap().products;
    assert_eq!(Vec::from_iter(products.iter().map(|it| &*it.description)), ["Hot", "Hot", ""]);
}
