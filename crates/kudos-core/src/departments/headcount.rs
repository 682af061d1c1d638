//! A number of people, as any region writes it.

pub const MOST_PEOPLE: u32 = 1_000_000;

/// `1200`, `1,200`, `1.200`, `1 200`, `1'200` or `1,200.00`. People are whole, so a mark before
/// three digits can only part thousands.
pub fn read_headcount(text: &str) -> Option<u32> {
    let is_mark = |letter: char| letter.is_whitespace() || ".,'’".contains(letter);
    let text = text.trim();
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    let groups: Vec<_> = whole.split(is_mark).collect();
    let is_grouped = match &groups[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    let digits = groups.concat();
    let count = digits.parse().ok().filter(|count| *count <= MOST_PEOPLE)?;
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(count)
}

/// Whether a cell is meant as a number, be it a good one or not, such as Excel's `1.2E+03`.
pub(super) fn is_numeric(cell: &str) -> bool {
    cell.contains(|letter: char| letter.is_ascii_digit())
        && !cell.replace("E+", "").contains(char::is_alphabetic)
}
