//! The text of an HTML or RTF file, with its lines as a reader would see them.

use std::borrow::Cow;

/// Removes any markup. RTF spells out bytes that are still to be decoded, so this comes before decoding.
pub(super) fn strip(bytes: &[u8]) -> Cow<'_, [u8]> {
    if bytes.starts_with(b"{\\rtf") {
        return rtf(bytes).into();
    }
    let text = crate::text::decode(bytes);
    let breaks_line = |(at, _): (usize, _)| tag(&text.as_bytes()[at..]).is_some_and(|(name, _)| ends_line(&name));
    if text.match_indices('<').any(breaks_line) { html(text.as_bytes()).into() } else { bytes.into() }
}

fn ends_line(tag: &str) -> bool {
    matches!(tag, "br" | "/p" | "/div" | "/pre" | "/tr" | "/li" | "/h1" | "/h2" | "/h3" | "/h4")
}

fn span(bytes: &[u8], accept: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| accept(byte)).count()
}

fn push(text: &mut Vec<u8>, c: char) {
    text.extend(c.encode_utf8(&mut [0; 4]).bytes());
}

/// The name and length of the tag that `bytes` starts with.
fn tag(bytes: &[u8]) -> Option<(String, usize)> {
    let rest = bytes.strip_prefix(b"<")?;
    let inside = &rest[..span(rest, |b| !b"<>".contains(b))];
    if rest.get(inside.len()) != Some(&b'>')
        || !inside.first().is_some_and(|b| b.is_ascii_alphabetic() || b"/!?".contains(b))
    {
        return None;
    }
    let name = &inside[..1 + span(&inside[1..], u8::is_ascii_alphanumeric).min(16)];
    Some((String::from_utf8_lossy(name).to_ascii_lowercase(), inside.len() + 2))
}

/// The text and length of the entity that `bytes` starts with.
fn entity(bytes: &[u8]) -> Option<(Cow<'_, str>, usize)> {
    /// `&CounterClockwiseContourIntegral;`
    const LONGEST: usize = 33;
    let name =
        span(&bytes.strip_prefix(b"&")?[..(bytes.len() - 1).min(LONGEST)], |&b| b.is_ascii_alphanumeric() || b == b'#');
    let entity = str::from_utf8(bytes.get(..name + 2)?).ok().filter(|entity| entity.ends_with(';'))?;
    Some((html_escape::decode_html_entities(entity), entity.len()))
}

fn html(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    let (mut in_row, mut hidden, mut after_break) = (false, false, false);
    while let Some(&byte) = rest.first() {
        let mut length = 1;
        if let Some((name, tag_length)) = tag(rest) {
            length = tag_length;
            match name.as_str() {
                "style" | "script" | "/style" | "/script" => hidden = !name.starts_with('/'),
                "tr" | "/tr" => in_row = name == "tr",
                "td" | "th" => text.push(b'|'),
                "sup" => text.push(b'^'),
                _ => {}
            }
            if name == "/tr" {
                text.push(b'|');
            }
            if ends_line(&name) && !in_row {
                text.push(b'\n');
                after_break = true;
            }
        } else if let Some((shown, entity_length)) = entity(rest).filter(|_| !hidden) {
            length = entity_length;
            text.extend(shown.bytes());
        } else if !(hidden || (in_row || after_break) && b"\r\n".contains(&byte)) {
            text.push(byte);
            after_break = false;
        }
        rest = &rest[length..];
    }
    text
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
        match shown.filter(|_| hidden.is_none()) {
            Some(_) if to_skip > 0 => to_skip -= 1,
            shown => text.extend(shown),
        }
    }
    text
}
