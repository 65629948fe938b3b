//! G numbers as they come out of a spreadsheet.

use deunicode::deunicode;

use crate::class::spelling::words;
use crate::seed::{IdError, StudentId};
use crate::text::is_digits;

/// The ID in a cell. Digits that a spreadsheet rounded away, as in `1.23E+06`, are not made up.
pub fn parse(cell: &str) -> Result<StudentId, IdError> {
    unformatted(cell).parse()
}

/// The whole number in a cell.
pub fn number(cell: &str) -> Option<u64> {
    unformatted(cell).parse().ok()
}

/// Whether the cell is `G` and eight digits.
pub fn is_g_number(cell: &str) -> bool {
    let text = unformatted(cell);
    text.starts_with(['G', 'g']) && text.parse::<StudentId>().is_ok()
}

/// Whether a G number is among the text's words.
pub fn has_g_number(text: &str) -> bool {
    words(text).iter().any(|word| is_g_number(word))
}

/// How many digits the cell has, if it is a plain number. A date or a telephone number is not.
pub fn digits(cell: &str) -> Option<usize> {
    Some(unformatted(cell)).filter(|text| is_digits(text)).map(|text| text.len())
}

/// Whether the cell is a G number, or may be one that lost its `G` and its zeros.
pub fn looks_like_id(cell: &str) -> bool {
    is_g_number(cell) || matches!(digits(cell), Some(3..=8))
}

/// Whether the cell is mostly digits, as an ID is even when mistyped.
pub fn is_meant_as_id(cell: &str) -> bool {
    let text = unformatted(cell);
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    count(u8::is_ascii_digit) > 2 * count(u8::is_ascii_alphabetic)
}

/// Undoes `="0123"`, `'0123`, Brightspace's `#0123`, `123.0` and `1,234,567`.
fn unformatted(cell: &str) -> String {
    let ascii = deunicode(cell);
    let text = ascii.trim_start_matches(['=', '#']).trim_matches(['"', '\'', ' ']);
    let text = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let groups: Vec<&str> = text.split([',', '.', '\'', ' ']).collect();
    let in_thousands =
        groups.iter().all(|group| is_digits(group)) && groups.iter().skip(1).all(|group| group.len() == 3);
    if in_thousands { groups.concat() } else { text.to_owned() }
}
