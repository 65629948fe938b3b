//! Rows of a board that a word processor has made into a list. It takes a leading `-` or `*` for a bullet, and drops it.

use super::Document;
use crate::facts::{DoubtfulLine, LayoutCause};

/// Word's own, from the font Symbol. `office` starts each item of a list with it.
pub const BULLET: char = '\u{f0b7}';
/// Those of a PDF. A program may draw its squares with one of these too.
const DRAWN_BULLETS: [char; 4] = ['•', '●', '◦', '▪'];

/// Takes the bullets out, and gives a row its first square back where the board shows that it lacks one.
pub fn undo(document: &mut Document) {
    let text = &document.text;
    let is_only_first = |bullet: &char| text.lines().all(|line| !line.trim().chars().skip(1).any(|c| c == *bullet));
    let bullets = Vec::from_iter(DRAWN_BULLETS.into_iter().filter(is_only_first).chain([BULLET]));
    if !text.contains(&bullets[..]) {
        return;
    }
    let lines = Vec::from_iter(text.lines().map(|line| match line.trim_start().strip_prefix(&bullets[..]) {
        Some(item) => (true, item.trim_start()),
        None => (false, line),
    }));

    let (mut undone, mut number) = (String::new(), 0);
    for block in lines.chunk_by(|a, b| is_row(a.1) && is_row(b.1)) {
        for &(is_item, line) in block {
            number += 1;
            // Word also makes a dash of each hyphen that is typed between spaces.
            let line = &if is_row(line) { line.replace('–', "-") } else { line.to_owned() };
            if is_item && is_row(line) && line.split_whitespace().count() + 1 == block.len() {
                undone.extend([lost_square(line), " "]);
            }
            if is_item && !has_word(line) {
                document.doubtful_lines.push(DoubtfulLine { line: number, cause: LayoutCause::Bullet });
            }
            undone.extend([&line.replace(BULLET, ""), "\n"]);
        }
    }
    document.text = undone;
}

fn is_row(line: &str) -> bool {
    let is_square = |word: &str| word.chars().count() == 1 && !word.starts_with(|c: char| c.is_ascii_digit());
    line.split_whitespace().count() >= 3 && line.split_whitespace().all(is_square)
}

/// A row has one queen. If the rest of it has none, that was the first square, and otherwise that was an empty one.
fn lost_square(rest: &str) -> &str {
    let squares = Vec::from_iter(rest.split_whitespace());
    let empty = if squares[0] == squares[1] { squares[0] } else { squares[2] };
    if squares.iter().all(|square| *square == empty) { "*" } else { empty }
}

fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
}
