//! Lines that a word processor broke at the margin, put together again.

use super::lines::PageLine;
use crate::facts::LayoutCause;

/// The most that the rest of a broken line is of its start. The rows of a wide table are all as long as one another.
const REST: f64 = 0.9;

/// The most spaces that are taken for a gap between columns. More are padding, as a terminal's lines have.
const MAX_GAP: usize = 8;

/// Joins each line that reaches the right margin to a shorter one after it, whose first word would not have fitted.
pub fn mend(page: &mut Vec<PageLine>, page_width: f64) {
    // A PDF does not state its margins, and they are usually equal.
    let margin = page_width - page.iter().map(|line| line.x).fold(f64::INFINITY, f64::min);
    page.dedup_by(|rest, start| {
        let is_broken = is_broken(start, rest, margin);
        if is_broken {
            // The space at the break may not have been drawn.
            let is_between_words = start.text.ends_with(char::is_alphanumeric) || margin - start.end > start.space;
            start.text += if is_between_words && !start.text.ends_with(' ') { " " } else { "" };
            start.text += &rest.text;
            (start.end, start.last_y) = (rest.end, rest.y);
            start.doubt = Some(LayoutCause::Rejoined);
        }
        is_broken
    });
}

fn is_broken(start: &PageLine, rest: &PageLine, margin: f64) -> bool {
    let word = rest.text.split_whitespace().next().unwrap_or_default();
    // A rule across the page is one long word, and fits after nothing.
    let letters = if word.contains(char::is_alphanumeric) { word.chars().count() } else { 1 };
    let gap = (start.text.len() - start.text.trim_end().len()).clamp(1, MAX_GAP);
    let room = (margin - start.end) / start.space;
    let is_next = rest.y > start.y && rest.y - start.y < 3.0 * start.space;
    // A line may fill the page by chance, and be followed by a board, or by the next line of a numbered listing.
    let number = |line: &PageLine| line.text.split_whitespace().next()?.parse::<u32>().ok().map(u64::from);
    let counts_on = number(start).is_some_and(|first| number(rest) == Some(first + 1));
    let is_alike = word.starts_with(|c: char| c.is_alphanumeric() || start.text.contains(c));
    let is_shorter = rest.end - rest.x < REST * (start.end - start.x);
    is_next && is_shorter && is_alike && !counts_on && (-1.0..(gap + letters) as f64).contains(&room)
}
