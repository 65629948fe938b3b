//! Text as people save it, and as it is safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match (marked(bytes), std::str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        (None, Ok(text)) => Cow::Borrowed(text),
        // A terminal transcript can be UTF-8 but for a few bytes, so only those are read otherwise.
        (None, Err(_)) => {
            let all: Vec<u8> = (0..=u8::MAX).collect();
            let legacy: Vec<char> = WINDOWS_1252.decode_without_bom_handling(&all).0.chars().collect();
            let mut text = String::with_capacity(bytes.len());
            for chunk in bytes.utf8_chunks() {
                text += chunk.valid();
                text.extend(chunk.invalid().iter().map(|&byte| legacy[usize::from(byte)]));
            }
            text.into()
        }
    }
}

/// The encoding that [`decode`] finds.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    marked(bytes)
        .map_or(if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }, |(encoding, _)| encoding)
}

/// An encoding that the start of the text gives away, and the length of its byte order mark.
fn marked(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0)))
}

/// Mostly-ASCII UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let mostly =
        |zero: usize| 2 * pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs().count();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find_map(|(zero, encoding)| mostly(zero).then_some(encoding))
}

/// The text on one line, with its control and direction characters spelled out, so that they cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || is_direction_mark(c) || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// A name without the invisible marks that editors and course systems put around it.
pub fn without_marks(name: &str) -> String {
    name.replace(|c| is_direction_mark(c) || matches!(c, '\0' | '\u{200b}' | '\u{2060}' | '\u{feff}'), "")
}

/// Unicode's `Bidi_Control` characters, and the deprecated ones after them.
fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// Whether the text is one or more digits.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_shown_can_steer_a_terminal() {
        let shown = printable("é\x1b[2J\n\u{9b}\u{202e}\u{200f}\u{61c}\u{2028}");
        assert_eq!(shown, r"é\u{1b}[2J\n\u{9b}\u{202e}\u{200f}\u{61c}\u{2028}");
    }
}
