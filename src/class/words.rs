//! Names as people type them: made comparable.

use deunicode::deunicode;

/// The runs of letters and digits, in ASCII. An accent, composed or not, and an apostrophe split no word.
pub fn cased_words(text: &str) -> Vec<String> {
    let ascii = deunicode(text).replace(['\'', '`'], "");
    ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The same in lower case.
pub fn words(text: &str) -> Vec<String> {
    cased_words(text).iter().map(|word| word.to_ascii_lowercase()).collect()
}

/// The same run together: `O'Brien, Zoë` is `obrienzoe`.
pub fn squash(text: &str) -> String {
    words(text).concat()
}

/// Whether the text is one or more digits.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first few of `items`, and how many more there are.
pub fn some_of(items: &[String], separator: &str) -> String {
    match items.split_at_checked(4) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{}{separator}and {} more", first.join(separator), rest.len())
        }
        _ => items.join(separator),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_a_name_compare_equal() {
        for name in ["O'Brien, Zoë", "O’BRIEN Zoe\u{308}", "obrien_zoe", "O´Brien-Zoe"] {
            assert_eq!(words(name), ["obrien", "zoe"], "{name}");
        }
    }
}
