//! Text files as people save them. The library and the binary each compile this file.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0)));
    match (marked, std::str::from_utf8(bytes)) {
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

/// Mostly-ASCII UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let mostly =
        |zero: usize| 2 * pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs().count();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find_map(|(zero, encoding)| mostly(zero).then_some(encoding))
}
