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

/// The name as those who lack its letters write it: `Juergen` for `Jürgen`. `None` if it has no such letter.
pub fn spelled_out(name: &str) -> Option<String> {
    let spell = |c: char| match c {
        'ä' | 'ö' | 'ü' | 'ø' | 'Ä' | 'Ö' | 'Ü' | 'Ø' => deunicode(&c.to_string()) + "e",
        'å' | 'Å' => deunicode(&c.to_string()) + "a",
        // macOS writes the dots and the ring after their letter.
        '\u{308}' => "e".to_owned(),
        '\u{30a}' => "a".to_owned(),
        _ => c.to_string(),
    };
    Some(name.chars().map(spell).collect()).filter(|spelled| spelled != name)
}

/// That spelling, and the one of systems that drop such letters: `Jrgen`.
pub fn respellings(name: &str) -> Vec<String> {
    let dropped = Some(name.replace(|c: char| !c.is_ascii(), ""));
    let dropped = dropped.filter(|dropped| dropped != name && words(dropped).len() == words(name).len());
    spelled_out(name).into_iter().chain(dropped).collect()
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
