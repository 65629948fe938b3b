//! Headers, footers and page numbers, which would stand between the rows of a board that a page break divides.

use super::lines::{self, PageLine};

/// The most lines that a header or a footer has.
const LINES: usize = 3;

/// How many pages may come before the one that is numbered 1.
const FRONT_PAGES: usize = 2;

/// How many pages on either side a header is looked for on. Facing pages may differ.
const NEAR: usize = 2;

/// Removes what stands apart at the top or bottom of a page, if it is the page's number or nearby pages repeat it.
pub fn trim(pages: &mut [Vec<PageLine>]) {
    let apart = lines::apart(pages);
    let running: Vec<Vec<usize>> = (0..pages.len())
        .map(|page| {
            let is_running = |edge: &Vec<usize>| edge.iter().all(|&at| is_running(&pages[page][at], page, pages));
            edges(&pages[page], apart).into_iter().filter(is_running).flatten().collect()
        })
        .collect();
    for (page, running) in pages.iter_mut().zip(running) {
        let mut places = 0..;
        page.retain(|_| places.next().is_some_and(|at| !running.contains(&at)));
    }
}

/// The few lines at the top, and those at the bottom, that stand apart from the rest or were drawn apart from it.
fn edges(page: &[PageLine], apart: f64) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..page.len()).collect();
    order.sort_by(|&a, &b| page[a].y.total_cmp(&page[b].y));
    let mut blocks = order.chunk_by(|&a, &b| b == a + 1 && page[b].y - page[a].y < apart);
    [blocks.next(), blocks.next_back()].into_iter().flatten().filter(|it| it.len() <= LINES).map(Vec::from).collect()
}

fn is_running(line: &PageLine, page: usize, pages: &[Vec<PageLine>]) -> bool {
    let words = words(line);
    // `3`, `- 3 -` or `3/9`.
    if !has_wording(line) {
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
