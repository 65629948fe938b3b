//! One line as a row of squares.

use crate::transcript::SIZES;

/// How many ways [`cuts`] tries.
pub(super) const CUTS: usize = 6;

/// Glyphs that are a queen wherever they stand.
pub(super) const QUEENS: [char; 3] = ['Q', '♛', '♕'];

/// A row of the smallest board that has lost a square is still worth reporting.
const FEWEST_SQUARES: usize = *SIZES.start() - 1;
/// A row of the largest board, with a label that passes for a square, and one more.
const MOST_SQUARES: usize = *SIZES.end() + 2;
/// A queen, and two colours of square.
const MOST_GLYPHS: usize = 3;
/// The most characters in one square, as in `<QQ>`.
const WIDEST_SQUARE: usize = 4;

/// The squares of a row, each as the glyph that stands for it.
pub(super) type Squares = Vec<char>;

/// The line's squares under each guess at its margins. One line cannot show which guess is right, since `1 0 0 1 0` may
/// be five squares or a label and four. A whole grid can, so every cut is kept.
pub(super) fn cuts(line: &str) -> [Option<Squares>; CUTS] {
    let line = line.trim();
    let unlabelled = without_label(line);
    let without_margins = [
        line,
        unlabelled,
        without_remark(line),
        without_remark(unlabelled),
        without_frame(line),
        // A caption before the first row only, as in `Board: - * - -`.
        after_colon(line).unwrap_or(line),
    ];
    let whole = cut(line);
    without_margins.map(|part| if part == line { whole.clone() } else { cut(part) })
}

/// What follows a label that ends in a colon.
fn after_colon(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':')?;
    // The ones and zeros of `n^n: 10000000000` are no squares.
    let is_label = label.contains(char::is_alphanumeric) && !label.contains(['^', '*']);
    // In `Q : . :` the colons are dark squares, but in `3: Q : . :` the first is not.
    let is_square = rest.contains(':') && !label.trim().bytes().all(|byte| byte.is_ascii_digit());
    (is_label && !is_square).then_some(rest)
}

/// Drops `3`, `3.`, `[3]`, `c` or `row 3:` from the start.
pub(super) fn without_label(line: &str) -> &str {
    if let Some(rest) = after_colon(line) {
        return rest;
    }
    let opened = line.trim_start_matches(['|', '[', '(', ' ']);
    let Some(rest) = after_row_number(opened).or_else(|| after_row_letter(opened)) else { return line };
    [")", "]", ". ", " ->", " =>"].iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest)
}

fn after_row_number(text: &str) -> Option<&str> {
    let after_word = ["row", "Row", "ROW", "r", "R"].iter().find_map(|word| text.strip_prefix(word));
    let number = match after_word.map(str::trim_start) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => rest,
        _ => text,
    };
    let digits = number.bytes().take_while(u8::is_ascii_digit).count();
    matches!(digits, 1 | 2).then(|| &number[digits..])
}

fn after_row_letter(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    rest.starts_with([' ', '\t', '|', ')', ']']).then_some(rest)
}

/// Drops a label, or a remark such as `<- column 3`, from the end.
fn without_remark(line: &str) -> &str {
    let line = line.trim();
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    // As in `+---- size 5 ----+`.
    let is_banner = last_word.len() > 2 && !last_word.contains(char::is_alphanumeric);
    if is_banner {
        return line;
    }
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let mut label = None;
    for (gap, _) in line.match_indices(is_gap) {
        let word = line[gap + 1..].split(is_gap).next().unwrap_or_default();
        if starts_remark(word) {
            return &line[..=gap];
        }
        if !word.is_empty() {
            label = word.chars().all(char::is_alphanumeric).then_some(gap);
        }
    }
    label.map_or(line, |gap| &line[..=gap])
}

fn starts_remark(word: &str) -> bool {
    word.starts_with("<-") || word.len() > 2 && word.contains(char::is_alphanumeric) && !word.contains('Q')
}

/// Drops a glyph that stands at both ends, as in `# . Q . . #`.
fn without_frame(line: &str) -> &str {
    let mut inside = line.chars();
    if inside.next() == inside.next_back() { inside.as_str() } else { line }
}

/// The squares of a row that has no margins.
fn cut(row: &str) -> Option<Squares> {
    const QUOTES: [char; 2] = ['"', '\''];
    let squares = if row.contains(QUOTES) { split(row.replace(QUOTES, "").trim()) } else { split(row.trim()) };
    squares.filter(|squares| squares.len() >= FEWEST_SQUARES)
}

fn split(row: &str) -> Option<Squares> {
    if row.len() < FEWEST_SQUARES {
        return None;
    }
    // `[]` is an empty square, not a border.
    let has_empty_boxes = row.contains("[]");
    let borders: &[char] = if has_empty_boxes { &['|'] } else { &['|', '[', ']', '{', '}', ','] };
    let inside = row.trim_matches(borders).trim();
    let is_gap = |c: char| c.is_whitespace() || c == ',';

    if inside.contains('|') {
        // | |Q| | |
        glyphs(row.split('|').filter(|square| !square.is_empty()))
    } else if inside.contains(']') && inside.contains('[') && row.starts_with(['[', '|']) && !has_empty_boxes {
        // [ ][Q][ ][ ]
        glyphs(bracketed(row.trim_matches('|').trim(), '[', ']'))
    } else if row.starts_with('(') && row.ends_with(')') && row.matches('(').count() > 1 {
        // ( )(Q)( )( )
        glyphs(bracketed(row, '(', ')'))
    } else if let Some(squares) = double_width(inside) {
        // ..QQ..::
        Some(squares)
    } else if inside.contains(is_gap) {
        // . Q . .
        glyphs(inside.split(is_gap).filter(|square| !square.is_empty()))
    } else {
        // .Q..
        glyphs(inside.split_inclusive(|_| true))
    }
}

fn bracketed(row: &str, open: char, close: char) -> impl Iterator<Item = &str> {
    row.split_terminator(close).map(move |square| square.trim().trim_start_matches(open))
}

/// Squares of two characters with nothing between them, which look square on a terminal.
fn double_width(row: &str) -> Option<Squares> {
    let is_plain = |pair: &[char]| pair[0] == pair[1] || pair == ['[', ']'];
    let mut characters: Vec<char> = row.chars().take(2 * MOST_SQUARES + 1).collect();
    // A queen such as `Q ` at either end has had its space trimmed.
    if characters.len() % 2 == 1 && characters.len() > 1 {
        let at = if is_plain(&characters[..2]) { characters.len() } else { 0 };
        characters.insert(at, ' ');
    }
    let (plain, odd): (Vec<&[char]>, Vec<&[char]>) = characters.chunks_exact(2).partition(|pair| is_plain(pair));
    let is_all_alike = plain.iter().all(|pair| *pair == plain[0]);
    // `..Q.....` is likelier to be eight squares, and `--------` is a rule.
    let may_be_single_width = is_all_alike && plain.first()?[0] != '[';
    if odd.len() > 1 || may_be_single_width {
        return None;
    }
    let square = |pair: &[char]| if pair[0] == pair[1] { pair[0].to_string() } else { String::from_iter(pair) };
    let squares: Vec<String> = characters.chunks_exact(2).map(square).collect();
    glyphs(squares.iter().map(String::as_str))
}

/// `None` if there are too many squares, or too many kinds, for a row of a board.
fn glyphs<'a>(squares: impl Iterator<Item = &'a str>) -> Option<Squares> {
    let (mut row, mut kinds) = (Vec::new(), 0);
    for square in squares {
        let glyph = glyph(square.trim())?;
        if !row.contains(&glyph) {
            kinds += 1;
        }
        if kinds > MOST_GLYPHS || row.len() == MOST_SQUARES {
            return None;
        }
        row.push(glyph);
    }
    Some(row)
}

/// The one character that tells a square: `Q` for `_Q_`, `<Q>` or `QQ`. Of numbers, only 0 and 1 are squares.
fn glyph(square: &str) -> Option<char> {
    let is_padding = |c: &char| "_-.:[]()<>{} ".contains(*c);
    let mut marks = square.chars().filter(|c| !is_padding(c));
    let glyph = marks.next().or(square.chars().next()).unwrap_or(' ');
    let is_number = glyph.is_ascii_digit() && (glyph > '1' || square.len() > 1);
    let is_too_wide = square.chars().nth(WIDEST_SQUARE).is_some();
    (!is_too_wide && !is_number && marks.all(|mark| mark == glyph)).then_some(glyph)
}

/// A queen among squares that are blank, or blank and dark by turns.
#[derive(Clone, Copy)]
pub(super) struct LoneQueen {
    pub glyph: char,
    /// Its column on the screen.
    pub x: usize,
}

pub(super) fn lone_queen(line: &str) -> Option<LoneQueen> {
    const TAB: usize = 8;
    let is_chequered = line.contains(QUEENS) && line.contains(' ');
    let is_dark = |c: char| is_chequered && "#:█▓▒░■".contains(c);
    let is_blank = |c: char| " \t|[]_".contains(c) || is_dark(c);

    // What looks like a label is the queen itself, if nothing comes after it.
    let rest = without_label(line.trim_start());
    let has_label = rest.contains(|c: char| !" \t|".contains(c) && !is_dark(c));
    let label_end = if has_label { line.len() - rest.len() } else { 0 };

    let (mut x, mut queen) = (0, None);
    for (at, c) in line.char_indices() {
        if at >= label_end && !is_blank(c) {
            match queen {
                None => queen = Some(LoneQueen { glyph: c, x }),
                // The second half of `QQ`.
                Some(first) if QUEENS.contains(&c) && first.glyph == c && first.x + 1 == x => {}
                Some(_) => return None,
            }
        }
        x += if c == '\t' { TAB - x % TAB } else { 1 };
    }
    queen.filter(|queen| !queen.glyph.is_ascii() || queen.glyph.is_ascii_alphabetic() || "*#@&1".contains(queen.glyph))
}
