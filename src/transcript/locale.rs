//! Numbers as other countries write them: `12,5`, `1.209,0`, `823'543`, `; 1 209 ;`.

use crate::text::is_digits;

/// The line with such numbers as C's own locale prints them.
pub(super) fn normalise(line: String) -> String {
    let line = if line.contains([';', '|']) { line.split_inclusive([';', '|']).map(close_up).collect() } else { line };
    if !line.contains([',', '\'', '_']) {
        return line;
    }
    // Each piece is a number, if any, and what follows up to the next.
    let pieces = line.split_inclusive(|c: char| !c.is_ascii_digit() && !",.'_eE+".contains(c));
    let pieces = pieces.map(|piece| piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_digit()).len()));
    let pieces: Vec<(&str, &str)> = pieces.collect();
    // `(0,1)` is a place on a board, and `8,31,"1,209"` is CSV.
    let decimals = |&(number, after): &(&str, &str)| {
        if after.contains([')', ']', '}', '>']) || after == ",\"" { None } else { fraction(number) }
    };
    // Nor are there decimals in `0,1 1,3 2,0 3,2`, or in `8,30` alone.
    let is_statistics = pieces.iter().filter(|(number, _)| !number.is_empty()).count() > 3
        || ["mean", "avg", "aver"].iter().any(|word| line.to_lowercase().contains(word));
    let has_commas = pieces.iter().filter_map(decimals).any(|digits| digits > 3)
        || is_statistics && (1..=3).contains(&pieces.iter().filter_map(decimals).count());
    let plain = |piece @ &(number, after): &(&str, &str)| {
        let whole = number.split('.').next().unwrap_or(number);
        if has_commas && (decimals(piece).is_some() || is_grouped(number, '.')) {
            number.replace('.', "").replace(',', ".") + after
        } else if is_grouped(whole, '\'') || is_grouped(whole, '_') {
            number.replace(['\'', '_'], "") + after
        } else {
            [number, after].concat()
        }
    };
    pieces.iter().map(plain).collect()
}

/// Spaces can part thousands only in a cell that has borders.
fn close_up(cell: &str) -> String {
    let whole = cell.trim_start().split(['.', ',', ';', '|']).next().unwrap_or(cell).trim_end();
    if is_grouped(whole, ' ') { cell.replacen(whole, &whole.replace(' ', ""), 1) } else { cell.into() }
}

fn is_grouped(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(first, rest)| {
        is_digits(first) && first.len() <= 3 && rest.split(mark).all(|group| is_digits(group) && group.len() == 3)
    })
}

/// How many digits follow a decimal comma. Three would be thousands.
fn fraction(number: &str) -> Option<usize> {
    let mantissa = number.split_once("e+").filter(|(_, exponent)| is_digits(exponent)).map_or(number, |it| it.0);
    let (whole, digits) = mantissa.split_once(',')?;
    (is_digits(digits) && (digits.len() != 3 || mantissa != number) && (is_digits(whole) || is_grouped(whole, '.')))
        .then_some(digits.len())
}
