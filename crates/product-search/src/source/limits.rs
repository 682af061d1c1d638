//! How much of a file is read. Each limit is far above a real catalogue's size.

pub const MEBIBYTE: usize = 1 << 20;

/// Also for the text of a workbook's cells, which can share one string many times.
pub const FILE_BYTES: usize = 64 * MEBIBYTE;
pub const SYNONYMS_BYTES: usize = MEBIBYTE;
pub const ROWS: usize = 200_000;
pub const COLUMNS: usize = 1_000;
/// That are not blank. Each takes far more memory than a short text does in a file.
pub const CELLS: usize = 4_000_000;
pub const CELL_CHARACTERS: usize = 100_000;
/// Checked before a CSV file is cut into cells, which costs memory for each of them.
pub const LINE_BYTES: usize = 4 * MEBIBYTE;
/// For all the parts of a workbook.
pub const UNPACKED_BYTES: usize = 256 * MEBIBYTE;
/// Each style takes far more memory than its XML.
pub const STYLES_BYTES: usize = 8 * MEBIBYTE;
pub const LINK_BYTES: usize = 2048;
