//! HTML as tags and text. A browser's parser would take `<Q>` or `a<b` in a program's output for markup and lose what
//! follows, so a tag here is only what closes before the next `<`.

/// Longer names are cut, since no tag that matters has one.
const LONGEST_NAME: usize = 16;

pub enum Piece<'a> {
    /// The name is in lower case, and starts with `/` for an end tag.
    Tag { name: String, attributes: &'a str },
    /// With its entities still to be decoded.
    Text(&'a str),
}

/// The pieces in order, without the comments.
pub fn pieces(html: &str) -> impl Iterator<Item = Piece<'_>> {
    // Without this, each comment that is never closed would be searched to the end of the file.
    let after_last_comment = html.rfind("-->").map_or(html.len(), |at| html.len() - at);
    let mut rest = html;
    std::iter::from_fn(move || {
        while rest.starts_with("<!--") && rest.len() > after_last_comment {
            rest = rest.split_once("-->")?.1;
        }
        let (piece, length) = tag(rest).or_else(|| text(rest))?;
        rest = &rest[length..];
        Some(piece)
    })
}

/// The tag that `html` starts with, and its length.
fn tag(html: &str) -> Option<(Piece<'_>, usize)> {
    let opened = html.strip_prefix('<')?;
    let (inside, after) = opened.split_at(opened.find(['<', '>'])?);
    if !after.starts_with('>') || !inside.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
        return None;
    }
    let name_length = 1 + inside.bytes().skip(1).take(LONGEST_NAME).take_while(u8::is_ascii_alphanumeric).count();
    let (name, attributes) = inside.split_at(name_length);
    Some((Piece::Tag { name: name.to_ascii_lowercase(), attributes }, inside.len() + "<>".len()))
}

/// The text up to the next `<`, and its length.
fn text(html: &str) -> Option<(Piece<'_>, usize)> {
    let first = html.chars().next()?.len_utf8();
    let length = html[first..].find('<').map_or(html.len(), |at| first + at);
    Some((Piece::Text(&html[..length]), length))
}
