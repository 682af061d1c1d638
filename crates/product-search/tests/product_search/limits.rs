//! How much of a file is read.

use product_search::source::{ColumnNames, Table};

use crate::support::{Mock, command, file, path_of};

fn count(file: &str) -> Result<usize, String> {
    let table = Table::read(file.as_bytes(), &ColumnNames::default(), None);
    table.map(|table| table.products.len()).map_err(|error| error.to_string())
}

#[test]
fn a_cell_a_line_and_the_rows_have_limits() {
    let rows = |count: usize| format!("Name\n{}", "a\n".repeat(count));
    let cell = |length: usize| format!("Name,Description\nA,{}", "é".repeat(length));
    assert_eq!((count(&rows(200_000)), count(&cell(100_000))), (Ok(200_000), Ok(1)));
    for (file, start) in [
        (rows(200_001), "line 200002: the file has more than 200000 rows"),
        (
            format!("Name{}\n", ",x".repeat(999))
                + &format!("a{}\n", ",0".repeat(999)).repeat(4001),
            "line 4002: the file has more than 4000000 filled cells",
        ),
        (cell(100_001), "line 2: a cell has more than 100000 characters"),
        (cell(3_000_000), "line 2: the line is over the limit of 4 MiB"),
        (format!("Name\n{}", "a,".repeat(1001)), "line 2: the row has more than 1000 columns"),
    ] {
        let error = count(&file).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[tokio::test]
async fn a_file_has_a_limit() {
    let large = file("");
    for (option, mebibytes) in [("--csv", 64), ("--synonyms", 1)] {
        large.as_file().set_len((mebibytes << 20) + 1).unwrap();
        let mut query = command(&Mock::start().await, &["query", option, path_of(&large)]);
        let error = String::from_utf8(query.output().unwrap().stderr).unwrap();
        assert!(
            error.contains(&format!("the file is over the limit of {mebibytes} MiB")),
            "{error}"
        );
    }
}
