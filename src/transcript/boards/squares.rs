//! One line as a row of squares.

use crate::transcript::SIZES;

/// How many ways [`cuts`] tries.
pub(super) const CUTS: usize = 6;

/// The squares of a row, each as the glyph that stands for it.
pub(super) type Squares = Vec<char>;

/// The line's squares if it has no margins, a label before, after or on both sides, a frame of glyphs, or a caption
/// before the first row. Only a whole grid shows which is right.
pub(super) fn cuts(line: &str) -> [Option<Squares>; CUTS] {
    let line = line.trim();
    let labelled = without_label(line);
    let whole = cut(line);
    [line, labelled, without_note(line), without_note(labelled), without_frame(line), after_colon(line).unwrap_or(line)]
        .map(|part| if part == line { whole.clone() } else { cut(part) })
}

fn after_colon(line: &str) -> Option<&str> {
    // `n^n: 10000000000` has no squares.
    let is_label = |label: &str| label.contains(char::is_alphanumeric) && !label.contains(['^', '*']);
    let (label, rest) = line.split_once(':').filter(|(label, _)| is_label(label))?;
    // A colon may also be a square.
    (!rest.contains(':') || label.trim().bytes().all(|byte| byte.is_ascii_digit())).then_some(rest)
}

/// Drops `3`, `3.`, `[3]`, `c` or `row 3:` from the start.
pub(super) fn without_label(line: &str) -> &str {
    if let Some(rest) = after_colon(line) {
        return rest;
    }
    let opened = line.trim_start_matches(['|', '[', '(', ' ']);
    let named = ["row", "Row", "ROW", "r", "R"].iter().find_map(|name| opened.strip_prefix(name)).map(str::trim_start);
    let number = named.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(opened);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match number.len() - rest.len() {
        1 | 2 => rest,
        _ => match opened.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
            Some(rest) if rest.starts_with([' ', '\t', '|', ')', ']']) => rest,
            _ => return line,
        },
    };
    [")", "]", ". ", " ->", " =>"].iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest)
}

/// Drops a label or a remark such as `<- column 3` from the end.
fn without_note(line: &str) -> &str {
    let line = line.trim();
    // `+---- size 5 ----+` is a banner.
    if line.rsplit(' ').next().is_some_and(|last| last.len() > 2 && !last.contains(char::is_alphanumeric)) {
        return line;
    }
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let is_note = |word: &str| {
        word.starts_with("<-") || word.len() > 2 && word.contains(char::is_alphanumeric) && !word.contains('Q')
    };
    let gaps = || line.match_indices(is_gap).map(|(at, _)| (at, line[at + 1..].split(is_gap).next().unwrap_or("")));
    let last =
        || gaps().rfind(|(_, word)| !word.is_empty()).filter(|(_, word)| word.chars().all(char::is_alphanumeric));
    gaps().find(|(_, word)| is_note(word)).or_else(last).map_or(line, |(at, _)| &line[..=at])
}

fn without_frame(line: &str) -> &str {
    let mut inside = line.chars();
    if inside.next() == inside.next_back() { inside.as_str() } else { line }
}

fn cut(row: &str) -> Option<Squares> {
    let unquoted = row.contains(['"', '\'']).then(|| row.replace(['"', '\''], ""));
    let row = Some(unquoted.as_deref().unwrap_or(row).trim()).filter(|row| row.len() >= SIZES.start() - 1)?;
    // `[]` is an empty square, not a border.
    let borders: &[char] = if row.contains("[]") { &['|'] } else { &['|', '[', ']', '{', '}', ','] };
    let inside = row.trim_matches(borders).trim();
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let squares = if inside.contains('|') {
        glyphs(row.split('|').filter(|square| !square.is_empty()))
    } else if inside.contains(']') && inside.contains('[') && row.starts_with(['[', '|']) && !row.contains("[]") {
        glyphs(row.trim_matches('|').trim().split_terminator(']').map(|square| square.trim().trim_start_matches('[')))
    } else if row.starts_with('(') && row.ends_with(')') && row.matches('(').count() > 1 {
        glyphs(row.split_terminator(')').map(|square| square.trim().trim_start_matches('(')))
    } else if inside.contains(is_gap) {
        glyphs(inside.split(is_gap).filter(|square| !square.is_empty()))
    } else {
        glyphs(inside.split_inclusive(|_| true))
    }?;
    (squares.len() >= SIZES.start() - 1).then_some(squares)
}

/// A row has a queen and at most two colours of square.
fn glyphs<'a>(squares: impl Iterator<Item = &'a str>) -> Option<Squares> {
    let (mut row, mut kinds) = (Vec::new(), 0);
    for square in squares {
        let glyph = glyph(square.trim())?;
        kinds += usize::from(!row.contains(&glyph));
        if kinds > 3 || row.len() > SIZES.end() + 1 {
            return None;
        }
        row.push(glyph);
    }
    Some(row)
}

/// The one character that tells `Q` in `_Q_`, `<Q>` or `QQ`.
fn glyph(square: &str) -> Option<char> {
    let is_padding = |c: &char| "_-.:[]()<>{} ".contains(*c);
    let mut marks = square.chars().filter(|c| !is_padding(c));
    let glyph = marks.next().or(square.chars().next()).unwrap_or(' ');
    let numeric = glyph.is_ascii_digit() && (glyph > '1' || square.len() > 1);
    (square.chars().nth(4).is_none() && !numeric && marks.all(|mark| mark == glyph)).then_some(glyph)
}

/// The glyph and screen column of a queen among squares that are blank, or blank and dark by turns.
pub(super) fn lone_queen(line: &str) -> Option<(char, usize)> {
    let is_chequered = line.contains(['Q', '♛', '♕']) && line.contains(' ');
    let is_dark = |c: char| is_chequered && "#:█▓▒░■".contains(c);
    let is_blank = |c: char| " \t|[]_".contains(c) || is_dark(c);
    let rest = without_label(line.trim_start());
    let label = if rest.contains(|c: char| !" \t|".contains(c) && !is_dark(c)) { line.len() - rest.len() } else { 0 };
    let (mut column, mut queen) = (0, None);
    for (at, c) in line.char_indices() {
        if at >= label && !is_blank(c) && queen.replace((c, column)).is_some() {
            return None;
        }
        column += if c == '\t' { 8 - column % 8 } else { 1 };
    }
    queen.filter(|&(c, _)| !c.is_ascii() || c.is_ascii_alphabetic() || "*#@&1".contains(c))
}
