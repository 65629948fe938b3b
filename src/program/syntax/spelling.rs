//! Characters and formats that one compiler takes and another does not.

use super::lexer::{is_comment, pieces};

/// The sizes in Microsoft's `printf`, and the standard's for them.
const MICROSOFT_SIZES: [(&str, &str); 3] = [("I64", "ll"), ("I32", ""), ("I", "z")];

/// Clang takes a no-break space between words for a space, and gcc does not. Those in strings stay.
pub fn with_plain_spaces(text: &str) -> String {
    let is_wide_space = |c: char| c.is_whitespace() && !c.is_ascii();
    pieces(text)
        .map(|piece| if is_code(piece) { piece.replace(is_wide_space, " ") } else { piece.to_owned() })
        .collect()
}

/// The first character on a line that no C has, such as a curly quotation mark, and its place in the line, from 1.
pub fn stray_character(text: &str, line: u32) -> Option<(usize, char)> {
    let (mut current_line, mut column) = (1, 0);
    for piece in pieces(text) {
        // In `"done”` the string has no end.
        let is_unclosed = piece.starts_with(['"', '\'']) && piece.ends_with('\n');
        for c in piece.chars() {
            (current_line, column) = if c == '\n' { (current_line + 1, 0) } else { (current_line, column + 1) };
            let is_stray = !c.is_ascii() && !c.is_alphanumeric() && is_code(piece);
            if current_line == line && (is_stray || is_unclosed && "“”‘’".contains(c)) {
                return Some((column, c));
            }
        }
    }
    None
}

/// A string with `%lld` for `%I64d`.
pub fn with_standard_sizes(string: &str) -> String {
    let mut parts = string.split('%');
    let (mut standard, mut is_escaped) = (parts.next().unwrap_or_default().to_owned(), false);
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || "-+ #.*".contains(c));
        let respelt = MICROSOFT_SIZES.iter().find_map(|(size, other)| {
            let rest = rest.strip_prefix(size).filter(|rest| rest.starts_with(['d', 'i', 'u', 'o', 'x', 'X']))?;
            (!is_escaped).then(|| format!("{other}{rest}"))
        });
        standard.extend(["%", &part[..part.len() - rest.len()], respelt.as_deref().unwrap_or(rest)]);
        is_escaped = part.is_empty() && !is_escaped;
    }
    standard
}

fn is_code(piece: &str) -> bool {
    !is_comment(piece) && !piece.starts_with(['"', '\'']) && !piece.starts_with("R\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_looked_at() {
        assert_eq!(with_plain_spaces("#define\u{a0}A\u{2003}\"\u{a0}\" //\u{a0}"), "#define A \"\u{a0}\" //\u{a0}");
        let text = "/* “a”\n“b” */ puts(\"“é”\");\nint é = 2 – 1;\nputs(\"a”);\n";
        assert_eq!([1, 2, 3, 4].map(|line| stray_character(text, line)), [None, None, Some((11, '–')), Some((8, '”'))]);
    }

    #[test]
    fn microsofts_sizes_become_the_standards() {
        assert_eq!(with_standard_sizes("%-12I64u %I32d%Iu %%I64d %%%I64x %I:%M"), "%-12llu %d%zu %%I64d %%%llx %I:%M");
    }
}
