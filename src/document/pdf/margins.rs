//! Headers, footers and page numbers, which would stand between the rows of a board that a page break divides.

use super::lines::{self, PageLine};
use crate::facts::LayoutCause;
use crate::sorting::Sort;

/// The most lines that a header or a footer has.
const LINES: usize = 3;

/// How many pages may come before the one that is numbered 1.
const FRONT_PAGES: usize = 2;

/// How many pages on either side a header is looked for on. Facing pages may differ.
const NEAR: usize = 2;

/// In points from the paper's edge: where a browser prints its header and footer, and no default margin lets text begin.
const OUTSIDE_MARGIN: f64 = 36.0;
/// The same for a word processor's. Text may be there too.
const NEAR_EDGE: f64 = 72.0;

/// Removes what stands apart at the top or bottom of a page, if it lies outside the margin, is the page's number, or is
/// repeated on nearby pages. Any other numbers that stand apart there are doubtful.
pub fn trim(pages: &mut [Vec<PageLine>], heights: &[f64]) {
    let apart = lines::apart(pages);
    let mut running = vec![Vec::new(); pages.len()];
    for (page, &height) in heights.iter().enumerate() {
        for edge in edges(&pages[page], apart) {
            let is_no_text = |&at: &usize| {
                is_outside_margin(&pages[page][at], &pages[page], height) || is_running(&pages[page][at], page, pages)
            };
            if edge.iter().all(is_no_text) {
                running[page].extend(edge);
                continue;
            }
            for at in edge {
                let line = &mut pages[page][at];
                let has_number = line.text.contains(|c: char| c.is_ascii_digit());
                line.doubt = (has_number && from_edge(line, height) < NEAR_EDGE).then_some(LayoutCause::PageEdge);
            }
        }
    }
    for (page, running) in pages.iter_mut().zip(running) {
        let mut places = 0..;
        page.retain(|_| places.next().is_some_and(|at| !running.contains(&at)));
    }
}

/// To the top or the bottom, whichever is nearer.
fn from_edge(line: &PageLine, height: f64) -> f64 {
    let from_top = line.y.rem_euclid(height);
    from_top.min(height - from_top)
}

/// On a page with no margins, the text itself may be there. But it has the type of other lines, and tells no time.
fn is_outside_margin(line: &PageLine, page: &[PageLine], height: f64) -> bool {
    let is_outside = |line: &PageLine| from_edge(line, height) < OUTSIDE_MARGIN;
    let mut inside = page.iter().filter(|other| !is_outside(other)).peekable();
    let has_own_type = inside.peek().is_some() && inside.all(|other| (other.space - line.space).abs() > 0.01);
    is_outside(line) && (has_time(line) || has_own_type && line.text.contains(char::is_alphanumeric))
}

/// The few lines at the top, and those at the bottom, that stand apart from the rest or were drawn apart from it.
fn edges(page: &[PageLine], apart: f64) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..page.len()).collect();
    order.order_by(|&a, &b| page[a].y.total_cmp(&page[b].y));
    let mut blocks = order.chunk_by(|&a, &b| b == a + 1 && page[b].y - page[a].y < apart);
    [blocks.next(), blocks.next_back()].into_iter().flatten().filter(|it| it.len() <= LINES).map(Vec::from).collect()
}

fn is_running(line: &PageLine, page: usize, pages: &[Vec<PageLine>]) -> bool {
    let words = words(line);
    // `3`, `- 3 -` or `3/9`.
    if !has_wording(line) && !has_time(line) {
        let is_pages = |rest: &[&str]| rest.is_empty() || rest == [pages.len().to_string()];
        let is_bare = line.text.chars().filter(|c| !c.is_ascii_digit() && *c != ' ').count() <= 2;
        return is_bare && words.split_first().is_some_and(|(first, rest)| is_number_of(page, first) && is_pages(rest));
    }
    let repeats = |other_page: usize, other: &PageLine| {
        let alike = |(a, b): (&&str, &&str)| a == b || (is_number_of(page, a) && is_number_of(other_page, b));
        let others = self::words(other);
        (other.y - line.y).abs() < 1.0 && others.len() == words.len() && words.iter().zip(&others).all(alike)
    };
    let mut near = (page.saturating_sub(NEAR)..pages.len().min(page + NEAR + 1)).filter(|&other| other != page);
    near.any(|other| pages[other].iter().any(|line| repeats(other, line)))
}

fn words(line: &PageLine) -> Vec<&str> {
    line.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_number_of(page: usize, word: &str) -> bool {
    word.parse().is_ok_and(|number| ((page + 1).saturating_sub(FRONT_PAGES).max(1)..=page + 1).contains(&number))
}

/// A row of a board may recur too, but has no three different letters together.
fn has_wording(line: &PageLine) -> bool {
    let is_word = |word: &[u8]| matches!(word, [a, b, c] if a != b && b != c && a != c);
    line.text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic) && is_word(three))
}

/// As `9:07`.
fn has_time(line: &PageLine) -> bool {
    line.text.as_bytes().windows(4).any(|four| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}
