//! Reads boards line by line, and remembers what the lines before say of the next.

use super::grid::{self, MOST_RULES};
use super::list::{self, List};
use super::places::{self, Coordinates};
use super::text_line::TextLine;
use super::vector::{self, ListKind, SizeClues};
use crate::transcript::item::Item;
use crate::transcript::numbers::{Figures, Line};
use crate::transcript::token::{self, Token};
use crate::transcript::{SIZES, Unread, Vector};

/// A bracketed list with more values than a row of statistics has is taken off its line, even if it is no board.
const WIDEST_STATISTICS: usize = 6;

/// What the line before was, rules aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Grid(usize),
    StrayRow,
}

/// Some lines that were read, and what they hold, if that is worth keeping.
pub struct Taken {
    pub item: Option<Item>,
    pub lines: usize,
}

/// Each method takes the line to read, followed by enough of the next ones to hold a grid.
#[derive(Default)]
pub struct BoardReader {
    /// The size that was last named or shown.
    pub size: Option<usize>,
    previous: Previous,
    /// The glyphs of the last grid.
    glyphs: Vec<char>,
}

impl BoardReader {
    /// A grid, or a stray row of one.
    pub fn grid(&mut self, lines: &[TextLine]) -> Option<Taken> {
        if let Some(found) = grid::find(lines) {
            self.size = Some(found.size);
            self.previous = Previous::Grid(found.size);
            self.glyphs = found.glyphs;
            return Some(Taken { item: Some(Item::Grid(found.size, found.grid)), lines: found.height });
        }
        let stray = grid::stray_row(lines, &self.glyphs)?;
        // A damaged grid is reported once, at its first row.
        if self.previous == Previous::StrayRow {
            return Some(Taken { item: None, lines: 1 });
        }
        self.previous = Previous::StrayRow;
        self.size = stray.width.filter(|width| SIZES.contains(width)).or(self.size);
        Some(Taken { item: Some(unread(lines[0].number, &lines[0].text, self.size)), lines: 1 })
    }

    /// A board given as rows and columns, on one line or a queen to a line. `tokens` are the first line's.
    pub fn places(&mut self, tokens: &[Token], lines: &[TextLine]) -> Option<Taken> {
        let mut places = places::on_line(tokens)?;
        let mut height = 1;
        if places.len() == 1 {
            add_following_places(&mut places, &lines[1..]);
            height = places.len();
        }
        let (size, first) = (places.len(), &lines[0]);
        let is_expected = size == *SIZES.start() || self.size.is_some_and(|last| size == last || size == last + 1);
        let is_on_the_board = places.iter().all(|&(row, column)| row.max(column) <= size as i32);
        let item = match places::board(&places, is_expected) {
            Some(columns) => Some(self.vector(first.number, columns)),
            // It is an array of counts, say. All its lines are taken, so that its tail is not tried as a board.
            None if height > 1 => None,
            None if size >= *SIZES.start() && is_on_the_board => Some(unread(first.number, &first.text, self.size)),
            None => return None,
        };
        self.previous = Previous::Other;
        Some(Taken { item, lines: height })
    }

    /// The vectors on a line, and the tokens that are left, which may be statistics.
    pub fn vectors<'a>(&mut self, line: &Line<'a>, lines: &[TextLine]) -> (Vec<Item>, Vec<Token<'a>>) {
        let grid_above = match std::mem::take(&mut self.previous) {
            Previous::Grid(size) => Some(size),
            _ => None,
        };
        let lists = list::lists(line.tokens);
        let Some(first) = lists.first() else { return (Vec::new(), line.tokens.to_vec()) };
        let rules = lines[1..].iter().take(MOST_RULES).take_while(|line| line.is_rule).count();
        let below = &lines[1 + rules..];
        let grid_below = grid::find(below).map(|found| found.size);
        if self.is_column_heading(first, line.text, [grid_above, grid_below], below) {
            return (Vec::new(), Vec::new());
        }

        let named = Figures::read(line).and_then(|figures| figures.named_size());
        let (mut items, mut taken) = (Vec::new(), Vec::new());
        for list in lists {
            let clues = SizeClues { named, grid_above, grid_below, current: self.size };
            match vector::classify(&list, line.tokens, &clues) {
                ListKind::Board(columns) => {
                    // Where a program is stopped, the start of a long board can be a short one.
                    let is_short = Some(columns.len()) < named.or(self.size);
                    if !(is_short && line.breaks_off && !list.is_bracketed) {
                        items.push(self.vector(line.number, columns));
                    }
                }
                ListKind::DamagedBoard => {
                    items.push(unread(line.number, line.text, named.or(grid_below).or(self.size)));
                }
                ListKind::Other if list.is_bracketed && list.values.len() > WIDEST_STATISTICS => {}
                ListKind::Other => continue,
            }
            taken.push(list.span);
        }
        let mut rest = line.tokens.to_vec();
        for span in taken.into_iter().rev() {
            rest.drain(span);
        }
        (items, rest)
    }

    /// Whether a list only numbers the columns of a grid above or below it, or of a vector below it.
    fn is_column_heading(&self, list: &List, text: &str, grids: [Option<usize>; 2], below: &[TextLine]) -> bool {
        if list.is_bracketed {
            return false;
        }
        if grids.into_iter().flatten().any(|size| vector::numbers_columns(text, size)) {
            return true;
        }
        let heads_vector = |next: &TextLine| {
            let lists = list::lists(&token::tokens(&next.text));
            lists.iter().any(|list| !list.counts_up() && vector::numbers_columns(text, list.values.len()))
        };
        list.counts_up() && (below.first().is_some_and(heads_vector) || grid::stray_row(below, &self.glyphs).is_some())
    }

    fn vector(&mut self, line: usize, columns: Vec<i32>) -> Item {
        self.size = Some(columns.len());
        Item::Vector(Vector { line, columns })
    }
}

/// Adds a place from each line, for as long as one coordinate counts up.
fn add_following_places(places: &mut Vec<Coordinates>, lines: &[TextLine]) {
    if places::columns(places).is_none() {
        return;
    }
    for line in lines.iter().take(SIZES.end() - 1) {
        let Some(&[next]) = places::on_line(&token::tokens(&line.text)).as_deref() else { return };
        places.push(next);
        if places::columns(places).is_none() {
            places.pop();
            return;
        }
    }
}

fn unread(line: usize, text: &str, size: Option<usize>) -> Item {
    Item::Unread(Unread::line(line, text, size))
}
