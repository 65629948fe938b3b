//! The text of an HTML or RTF file, with its lines as a reader would see them.

use std::borrow::Cow;

use crate::html::{self, Piece};
use crate::signature::Signature;

/// Removes any markup. RTF spells out bytes that are still to be decoded, so this comes before decoding.
pub fn without_markup(bytes: &[u8]) -> Cow<'_, [u8]> {
    if Signature::of(bytes) == Some(Signature::Rtf) {
        return rtf(bytes).into();
    }
    let text = crate::text::decode(bytes);
    let is_html = html::pieces(&text).any(|piece| matches!(piece, Piece::Tag { name, .. } if ends_line(&name)));
    if is_html { shown_by(&text).into_bytes().into() } else { bytes.into() }
}

fn ends_line(tag: &str) -> bool {
    matches!(tag, "br" | "/p" | "/div" | "/pre" | "/tr" | "/li" | "/h1" | "/h2" | "/h3" | "/h4")
}

/// A table's row becomes one line, with `|` between its cells.
fn shown_by(html: &str) -> String {
    const LINE_ENDS: [char; 2] = ['\r', '\n'];
    let mut shown = String::new();
    let (mut in_row, mut is_hidden, mut follows_break) = (false, false, false);
    for piece in html::pieces(html) {
        match piece {
            Piece::Tag { name, .. } => {
                match name.as_str() {
                    "style" | "script" => is_hidden = true,
                    "/style" | "/script" => is_hidden = false,
                    "tr" => in_row = true,
                    "/tr" => {
                        in_row = false;
                        shown.push('|');
                    }
                    "td" | "th" => shown.push('|'),
                    "sup" => shown.push('^'),
                    _ => {}
                }
                if ends_line(&name) && !in_row {
                    shown.push('\n');
                    follows_break = true;
                }
            }
            Piece::Text(_) if is_hidden => {}
            Piece::Text(text) => {
                let text = if follows_break { text.trim_start_matches(LINE_ENDS) } else { text };
                let text = if in_row { text.replace(LINE_ENDS, "") } else { text.to_owned() };
                shown += &html_escape::decode_html_entities(&text);
                follows_break &= text.is_empty();
            }
        }
    }
    shown
}

fn span(bytes: &[u8], accept: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| accept(byte)).count()
}

fn push(text: &mut Vec<u8>, c: char) {
    text.extend(c.encode_utf8(&mut [0; 4]).bytes());
}

fn rtf(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    let mut depth = 0_usize;
    // The depth of the group being skipped, such as the font table.
    let mut hidden = None;
    // `\uN` is followed by this many stand-ins for old readers.
    let (mut stand_ins, mut to_skip) = (1, 0);
    while let [byte, tail @ ..] = rest {
        rest = tail;
        let mut shown = None;
        match (byte, tail) {
            (b'{', _) => depth += 1,
            (b'}', _) => {
                hidden = hidden.filter(|&start| start < depth);
                depth = depth.saturating_sub(1);
            }
            (b'\r' | b'\n', _) => {}
            (b'\\', [b'\'', high, low, tail @ ..]) => {
                shown = str::from_utf8(&[*high, *low]).ok().and_then(|hex| u8::from_str_radix(hex, 16).ok());
                rest = tail;
            }
            (b'\\', [symbol, tail @ ..]) if !symbol.is_ascii_alphabetic() => {
                match symbol {
                    b'*' => hidden = hidden.or(Some(depth)),
                    b'~' => shown = Some(b' '),
                    b'_' => shown = Some(b'-'),
                    _ => shown = Some(*symbol),
                }
                rest = tail;
            }
            (b'\\', _) => {
                let (word, tail) = tail.split_at(span(tail, u8::is_ascii_alphabetic));
                let sign = usize::from(tail.starts_with(b"-"));
                let (digits, tail) = tail.split_at(sign + span(&tail[sign..], u8::is_ascii_digit));
                let argument = str::from_utf8(digits).ok().and_then(|digits| digits.parse::<i32>().ok()).unwrap_or(0);
                rest = tail.strip_prefix(b" ").unwrap_or(tail);
                match word {
                    b"par" | b"line" | b"row" => shown = Some(b'\n'),
                    b"tab" | b"cell" => shown = Some(b'\t'),
                    b"endash" | b"emdash" => shown = Some(b'-'),
                    b"fonttbl" | b"colortbl" | b"stylesheet" | b"info" | b"pict" => hidden = hidden.or(Some(depth)),
                    b"uc" => stand_ins = argument,
                    b"u" if hidden.is_none() => {
                        push(&mut text, char::from_u32(u32::from(argument as u16)).unwrap_or('?'));
                        to_skip = stand_ins;
                    }
                    _ => {}
                }
            }
            _ => shown = Some(*byte),
        }
        if hidden.is_some() {
            continue;
        }
        match shown {
            Some(_) if to_skip > 0 => to_skip -= 1,
            shown => text.extend(shown),
        }
    }
    text
}
