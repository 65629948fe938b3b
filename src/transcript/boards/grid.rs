//! Drawn boards: n rows of n squares, whatever the glyphs.

use std::cmp::Reverse;

use super::blank_grid;
use super::squares::{CUTS, Squares};
use super::text_line::{QueenRow, TextLine};
use crate::sorting::Sort;
use crate::transcript::{Grid, SIZES};

/// The most rules that may stand between two rows.
pub(super) const MOST_RULES: usize = 3;

/// How many lines a grid can take.
pub const TALLEST: usize = (*SIZES.end() + 1) * (MOST_RULES + 1);

/// Two colours of square, and a queen on each.
const MOST_GLYPHS: usize = 4;

/// A grid at the start of some lines.
pub(super) struct FoundGrid {
    pub size: usize,
    pub grid: Grid,
    /// How many lines it takes.
    pub height: usize,
    /// The glyphs of its squares and queens.
    pub glyphs: Vec<char>,
}

/// A row with no queen looks like a rule, so it is taken for a row only where no grid is found without it.
#[derive(Clone, Copy, PartialEq)]
enum EmptyRows {
    AreRules,
    AreRows,
}

/// The grid whose first row is the first line.
pub(super) fn find(lines: &[TextLine]) -> Option<FoundGrid> {
    if let Some(found) = with_a_queen_in_each_row(lines) {
        return Some(found);
    }
    let found = of_squares(lines, EmptyRows::AreRows)?;
    // A border above a whole grid is not its first row.
    let borders = lines.iter().take(MOST_RULES).take_while(|line| line.is_rule).count();
    with_a_queen_in_each_row(&lines[borders..]).is_none().then_some(found)
}

fn with_a_queen_in_each_row(lines: &[TextLine]) -> Option<FoundGrid> {
    match (of_squares(lines, EmptyRows::AreRules), of_blanks(lines)) {
        // If a chequered board's light squares are blank, its dark ones can pass for a grid of half the size.
        (Some(counted), Some(blank)) if blank.size + 1 >= 2 * counted.size => Some(blank),
        // Otherwise counted squares are surer, since a grid of blanks can run on into the next.
        (counted, blank) => counted.or(blank),
    }
}

fn of_blanks(lines: &[TextLine]) -> Option<FoundGrid> {
    let (columns, height) = blank_grid::find(lines)?;
    let size = columns.len();
    let grid = Grid { line: lines[0].number, queens: columns.into_iter().enumerate().collect() };
    Some(FoundGrid { size, grid, height, glyphs: vec![' ', lines[0].lone_queen?.glyph] })
}

/// Tries each way to cut the lines.
fn of_squares(lines: &[TextLine], empty_rows: EmptyRows) -> Option<FoundGrid> {
    (0..CUTS).find_map(|cut| {
        let (rows, height) = square_block(lines, cut, empty_rows)?;
        let (glyphs, queens) = queens_among(&rows)?;
        let found = FoundGrid { size: rows.len(), grid: Grid { line: lines[0].number, queens }, height, glyphs };
        (!has_lost_a_row(lines, &found)).then_some(found)
    })
}

/// As many rows as the first has squares, and how many lines they take.
fn square_block(lines: &[TextLine], cut: usize, empty_rows: EmptyRows) -> Option<(Vec<&Squares>, usize)> {
    let top = lines.first()?.cuts[cut].as_ref()?;
    let size = top.len();
    let is_row = |squares: &&Squares| {
        let may_be_empty = empty_rows == EmptyRows::AreRows && top.contains(&squares[0]);
        squares.len() == size && (may_be_empty || !is_empty(squares))
    };
    if !SIZES.contains(&size) || !is_row(&top) {
        return None;
    }
    let (mut rows, mut height) = (Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        let rules_so_far = index - height;
        match line.cuts[cut].as_ref().filter(is_row) {
            Some(row) => {
                rows.push(row);
                height = index + 1;
            }
            None if line.is_rule && rules_so_far < MOST_RULES && rows.len() < size => {}
            None => break,
        }
        // Empty rows count only if they make the block exactly square, so there one more line is looked at.
        let is_complete = if empty_rows == EmptyRows::AreRows { rows.len() > size } else { rows.len() == size };
        if is_complete {
            break;
        }
    }
    (rows.len() == size).then_some((rows, height))
}

type RowAndColumn = (usize, usize);

/// The block's glyphs, the commonest first, and where the queens are. `None` if it is no board.
fn queens_among(rows: &[&Squares]) -> Option<(Vec<char>, Vec<RowAndColumn>)> {
    let glyphs = glyphs_by_frequency(rows)?;
    let empty_glyphs = if is_chequered(rows, &glyphs) { &glyphs[..2] } else { &glyphs[..1] };
    let queens: Vec<RowAndColumn> =
        squares(rows).filter(|(_, glyph)| !empty_glyphs.contains(glyph)).map(|(square, _)| square).collect();

    // A frame, or a box in a banner, has more marks than any attempt at a board.
    let has_too_many = queens.len() >= 2 * rows.len();
    let has_foreign_rule = rows.iter().any(|row| is_empty(row) && row[0] != glyphs[0]);
    // Part of the line above a grid can pass for a row, as `10.0` does, but not in the grid's own glyphs.
    let has_foreign_top = rows[0].iter().any(|glyph| !rows[1..].iter().any(|row| row.contains(glyph)));
    (!has_too_many && !has_foreign_rule && !has_foreign_top).then_some((glyphs, queens))
}

/// Each square's row and column, with its glyph.
fn squares(rows: &[&Squares]) -> impl Iterator<Item = ((usize, usize), char)> {
    let rows = rows.iter().enumerate();
    rows.flat_map(|(row, squares)| squares.iter().enumerate().map(move |(column, &glyph)| ((row, column), glyph)))
}

fn glyphs_by_frequency(rows: &[&Squares]) -> Option<Vec<char>> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for (_, glyph) in squares(rows) {
        match counts.iter().position(|&(known, _)| known == glyph) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_GLYPHS => counts.push((glyph, 1)),
            None => return None,
        }
    }
    counts.order_by_key(|&(_, count)| Reverse(count));
    Some(counts.into_iter().map(|(glyph, _)| glyph).collect())
}

/// Whether the two commonest glyphs keep to opposite colours.
fn is_chequered(rows: &[&Squares], glyphs: &[char]) -> bool {
    let keeps_to = |wanted: char, colour: usize| {
        squares(rows).all(|((row, column), glyph)| glyph != wanted || (row + column) % 2 == colour)
    };
    glyphs.len() > 2 && (0..2).any(|colour| keeps_to(glyphs[0], colour) && keeps_to(glyphs[1], 1 - colour))
}

fn is_empty(row: &[char]) -> bool {
    row.iter().all(|&square| square == row[0])
}

/// A grid that lacks its last row is square too, if its first column is taken for labels.
fn has_lost_a_row(lines: &[TextLine], found: &FoundGrid) -> bool {
    let is_wider = |row: QueenRow| {
        row.squares.len() == found.size + 1 && row.squares.iter().all(|glyph| found.glyphs.contains(glyph))
    };
    let mut rows = lines[..found.height].iter().filter(|line| !line.is_rule).peekable();
    rows.peek().is_some() && rows.all(|line| line.queen_rows().any(is_wider))
}

/// A row that belongs to no whole grid.
pub(super) struct StrayRow {
    /// `None` if its squares are blank.
    pub width: Option<usize>,
}

/// Whether the first line is one. It is so if it has the `known_glyphs` of the last grid, or the next line is like it.
pub(super) fn stray_row(lines: &[TextLine], known_glyphs: &[char]) -> Option<StrayRow> {
    let (first, rest) = lines.split_first()?;
    let next = rest.iter().take(MOST_RULES + 1).find(|line| !line.is_rule);
    for row in first.queen_rows() {
        let is_familiar =
            row.squares.len() >= *SIZES.start() && row.squares.iter().all(|glyph| known_glyphs.contains(glyph));
        let follows = |other: QueenRow| {
            let is_as_wide = other.squares.len().abs_diff(row.squares.len()) <= 1;
            is_as_wide && other.queen() == row.queen() && other.column != row.column
        };
        if is_familiar || next.is_some_and(|next| next.queen_rows().any(follows)) {
            return Some(StrayRow { width: Some(row.squares.len()) });
        }
    }
    blank_grid::is_part_of_one(lines).then_some(StrayRow { width: None })
}
