//! From bytes to a table.

use crate::table::{FileProblem, MOST_BYTES, Table};
use crate::{bonusly, sheet};

/// Reads CSV, cells pasted from a spreadsheet, or Bonusly's JSON.
pub async fn read_file(bytes: &[u8], pause: &impl AsyncFn()) -> Result<Table, FileProblem> {
    if bytes.len() > MOST_BYTES {
        return Err(FileProblem::TooLarge);
    }
    let not_utf8 = |place: usize| {
        FileProblem::NotUtf8(1 + bytes[..place].iter().filter(|byte| **byte == b'\n').count())
    };
    let text = str::from_utf8(bytes).map_err(|error| not_utf8(error.valid_up_to()))?;
    // UTF-16 can pass for UTF-8, but for its zeros.
    if let Some(place) = text.find('\0') {
        return Err(not_utf8(place));
    }
    let text = text.trim_start_matches('\u{feff}');
    let table = match is_json(text) {
        true => bonusly::read(text, pause).await?,
        false => sheet::read(text, pause).await?,
    };
    if table.rows() == 0 { Err(FileProblem::Empty) } else { Ok(table) }
}

/// A title row may start with a bracket too.
fn is_json(text: &str) -> bool {
    let mut letters = text.chars().filter(|letter| !letter.is_whitespace());
    matches!(
        (letters.next(), letters.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}
