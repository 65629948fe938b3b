//! Boards, drawn or listed. They need no seed to be read.

mod grid;
mod squares;
mod vector;

pub(super) use grid::{Line, TALLEST};
use vector::{Judged, List};

use super::numbers::{self, Figures};
use super::scan::Entry;
use super::token::{self, Token};
use super::{SIZES, Unread, Vector, lines};

/// A line, and enough of those after it to hold a grid.
pub(super) type Window = [Line];

/// What the line before was, rules aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Above {
    #[default]
    Other,
    Grid(usize),
    StrayRow,
}

#[derive(Default)]
pub(super) struct Reader {
    /// The size last named or drawn.
    pub size: Option<usize>,
    above: Above,
    /// The glyphs of the last grid.
    glyphs: Vec<char>,
}

impl Reader {
    /// The grid that starts at the first line, or the stray row of one, and how many lines it takes.
    pub fn drawn(&mut self, lines: &Window) -> Option<(Option<Entry>, usize)> {
        if let Some(found) = grid::find(lines) {
            (self.size, self.above, self.glyphs) = (Some(found.size), Above::Grid(found.size), found.glyphs);
            return Some((Some(Entry::Grid(found.size, found.grid)), found.height));
        }
        let width = grid::stray_row(lines, &self.glyphs)?;
        let is_first = std::mem::replace(&mut self.above, Above::StrayRow) != Above::StrayRow;
        if is_first && SIZES.contains(&width) {
            self.size = Some(width);
        }
        Some((is_first.then(|| unread(lines[0].number, &lines[0].text, self.size)), 1))
    }

    /// A board given as rows and columns, on one line or a queen to a line, and how many lines it takes.
    pub fn places(&mut self, tokens: &[Token], lines: &Window) -> Option<(Option<Entry>, usize)> {
        let mut places = vector::places(tokens)?;
        let mut height = 1;
        if places.len() == 1 && vector::coordinates(&places).is_some() {
            for line in lines[1..].iter().take(SIZES.end() - 1) {
                let Some(&[next]) = vector::places(&token::tokens(&line.text)).as_deref() else { break };
                places.push(next);
                if vector::coordinates(&places).is_none() {
                    places.pop();
                    break;
                }
                height += 1;
            }
        }
        let (n, Line { number, text, .. }) = (places.len(), &lines[0]);
        let expected = n == *SIZES.start() || self.size.is_some_and(|size| n == size || n == size + 1);
        let entry = match vector::from_places(&places, expected) {
            Some(columns) => Some(self.vector(*number, columns)),
            // An array of counts, say, no part of which is a board either.
            None if height > 1 => None,
            None if n > 3 && places.iter().all(|it| it.0.max(it.1) <= n as i32) => {
                Some(unread(*number, text, self.size))
            }
            None => return None,
        };
        self.above = Above::Other;
        Some((entry, height))
    }

    /// The boards listed on a line, which is the first of `lines`, and the tokens that are left.
    pub fn listed<'a>(&mut self, line: &numbers::Line<'a>, lines: &Window) -> (Vec<Entry>, Vec<Token<'a>>) {
        let above = if let Above::Grid(size) = std::mem::take(&mut self.above) { Some(size) } else { None };
        let (lists, mut rest) = (vector::lists(line.tokens), line.tokens.to_vec());
        let Some(first) = lists.first() else { return (Vec::new(), rest) };
        let ahead = &lines[1 + lines[1..].iter().take(3).take_while(|line| line.is_rule).count()..];
        let below = grid::find(ahead).map(|found| found.size);
        if self.numbers_columns(first, line.text, [above, below], ahead) {
            return (Vec::new(), Vec::new());
        }
        let named = Figures::read(line).and_then(|figures| figures.named_size());
        let (mut entries, mut taken) = (Vec::new(), Vec::new());
        for list in lists {
            let current = self.size;
            let expected = |n: usize| match (named, below.or(above), current) {
                (Some(size), ..) => n == size,
                (_, Some(_), _) => [below.or(above.map(|size| size + 1)), above].contains(&Some(n)),
                (.., Some(size)) => n == size || n == size + 1 || n == *SIZES.start() && list.bracketed,
                _ => n == *SIZES.start() || list.bracketed,
            };
            match list.judge(line.tokens, expected) {
                // The start of a long board can be a short one.
                Judged::Board(columns)
                    if line.breaks_off && !list.bracketed && Some(columns.len()) < named.or(current) => {}
                Judged::Board(columns) => entries.push(self.vector(line.number, columns)),
                Judged::Damaged => entries.push(unread(line.number, line.text, named.or(below).or(current))),
                Judged::Other if list.bracketed && list.values.len() > 6 => {}
                Judged::Other => continue,
            }
            taken.push(list.span);
        }
        taken.into_iter().rev().for_each(|span| drop(rest.drain(span)));
        (entries, rest)
    }

    /// Whether a list only numbers the columns of a grid above or below it, or of a list below it.
    fn numbers_columns(&self, list: &List, text: &str, grids: [Option<usize>; 2], ahead: &Window) -> bool {
        let rules = |size: usize| vector::is_ruler(text, size);
        let heads_list = |next: &Line| {
            vector::lists(&token::tokens(&next.text)).iter().any(|list| !list.counts_up() && rules(list.values.len()))
        };
        let heads = || ahead.first().is_some_and(heads_list) || grid::stray_row(ahead, &self.glyphs).is_some();
        !list.bracketed && (grids.into_iter().flatten().any(rules) || list.counts_up() && heads())
    }

    fn vector(&mut self, line: usize, columns: Vec<i32>) -> Entry {
        self.size = Some(columns.len());
        Entry::Vector(Vector { line, columns })
    }
}

fn unread(line: usize, text: &str, size: Option<usize>) -> Entry {
    Entry::Unread(Unread { line, size, text: lines::excerpt(text) })
}

/// A list with a value on each line, as JSON is often printed, as one line. Also how many lines it took.
pub(super) fn tall_list(lines: &Window) -> Option<(String, usize)> {
    let rest = lines[0].text.trim_end().ends_with('[').then_some(&lines[1..])?;
    let values = rest.iter().take_while(|line| line.text.trim().trim_end_matches(',').parse::<f64>().is_ok()).count();
    let is_closed = values > 0 && rest.get(values)?.text.trim_start().starts_with(']');
    is_closed
        .then(|| (lines[..values + 2].iter().map(|line| line.text.trim()).collect::<Vec<_>>().join(" "), values + 2))
}
