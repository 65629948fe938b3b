//! Drawn boards: n rows of n squares, whatever the glyphs.

use super::squares::{self, CUTS, Squares};
use crate::transcript::{Grid, SIZES};

/// The most rules that may stand between two rows.
const RULES: usize = 3;

/// How many lines a grid can take.
pub const TALLEST: usize = (*SIZES.end() + 1) * (RULES + 1);

/// A line that is not blank, cut once for all the grids that it might belong to.
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Drawn only with what borders are made of, or with one glyph.
    pub is_rule: bool,
    cuts: [Option<Squares>; CUTS],
    lone_queen: Option<(char, usize)>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let mut marks = text.chars().filter(|&c| !c.is_whitespace() && !"-=+|_:~".contains(c));
        let mut visible = text.chars().filter(|c| !c.is_whitespace());
        let first = visible.next().filter(|c| !c.is_alphanumeric());
        let is_rule = marks.next().is_none() || visible.all(|c| Some(c) == first) && first.is_some();
        Self { number, is_rule, cuts: squares::cuts(&text), lone_queen: squares::lone_queen(&text), text }
    }

    /// The ways to take this line as a row with one queen: the row and the queen's column.
    fn with_one_queen(&self) -> impl Iterator<Item = (&Squares, usize)> {
        // Neither `trial 3: 1000 boards` nor 10^10 is a row of ones and zeros.
        let is_count = |row: &[char]| {
            row[0].is_ascii_digit()
                && (self.text.matches(char::is_alphabetic).count() > 3 || self.text.contains("10000000000"))
        };
        self.cuts.iter().flatten().filter(move |row| !self.is_rule && !is_count(row)).filter_map(|row| {
            let once = |&column: &usize| count(row, row[column]) == 1;
            let odd =
                (0..row.len()).find(once).filter(|&column| count(row, row[(column + 1) % row.len()]) == row.len() - 1);
            let queen = odd.or_else(|| (0..row.len()).filter(once).find(|&column| "Q♛♕".contains(row[column])))?;
            (!"/\\(){};\"".contains(row[queen])).then_some((row, queen))
        })
    }
}

/// A grid at the start of some lines.
pub(super) struct Found {
    pub size: usize,
    pub grid: Grid,
    /// How many lines it takes.
    pub height: usize,
    /// The glyphs of its queens and squares.
    pub glyphs: Vec<char>,
}

fn count(row: &[char], glyph: char) -> usize {
    row.iter().filter(|&&square| square == glyph).count()
}

fn is_empty(row: &[char]) -> bool {
    row.iter().all(|&square| square == row[0])
}

/// The grid whose first row is the first line.
pub(super) fn find(lines: &[Line]) -> Option<Found> {
    let square = |lines, empty_rows| {
        (0..CUTS).find_map(|cut| read(lines, cut, empty_rows).filter(|found| !is_too_wide(lines, found)))
    };
    // The dark squares of a chequered board can pass for a grid of half the size, if its light ones are blank. Blank
    // squares cannot be counted, so such a grid can run on into the next.
    let whole = |lines| match (square(lines, false), among_blanks(lines)) {
        (Some(counted), Some(blank)) if blank.size + 1 >= 2 * counted.size => Some(blank),
        (counted, blank) => counted.or(blank),
    };
    whole(lines).or_else(|| {
        let found = square(lines, true)?;
        let rules = lines.iter().take(RULES).take_while(|line| line.is_rule).count();
        whole(&lines[rules..]).is_none().then_some(found)
    })
}

/// A grid that lacks its last row is square too, if its first column is taken for labels.
fn is_too_wide(lines: &[Line], found: &Found) -> bool {
    let is_wider = |row: &Squares| row.len() == found.size + 1 && row.iter().all(|it| found.glyphs.contains(it));
    let mut rows = lines[..found.height].iter().filter(|line| !line.is_rule).peekable();
    rows.peek().is_some() && rows.all(|line| line.with_one_queen().any(|(row, _)| is_wider(row)))
}

/// A row with no queen looks like a rule, so such rows count only if they make the grid exactly square.
fn read(lines: &[Line], cut: usize, empty_rows: bool) -> Option<Found> {
    let first = lines.first()?;
    let top = first.cuts[cut].as_ref().filter(|row| SIZES.contains(&row.len()) && (empty_rows || !is_empty(row)))?;
    let size = top.len();
    let (mut rows, mut height, mut rules) = (Vec::new(), 0, 0);
    for (index, line) in lines.iter().enumerate() {
        let row = line.cuts[cut].as_ref().filter(|row| row.len() == size);
        match row.filter(|row| !is_empty(row) || empty_rows && top.contains(&row[0])) {
            Some(_) if rows.len() == size => return None,
            Some(row) => {
                rows.push(row);
                (height, rules) = (index + 1, 0);
            }
            None if line.is_rule && rules < RULES && rows.len() < size => rules += 1,
            None => break,
        }
        if rows.len() == size && !empty_rows {
            break;
        }
    }
    if rows.len() < size {
        return None;
    }
    let squares = || rows.iter().enumerate().flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &c)| (y, x, c)));
    let mut tally: Vec<(char, usize)> = Vec::new();
    for (_, _, glyph) in squares() {
        match tally.iter().position(|&(known, _)| known == glyph) {
            Some(index) => tally[index].1 += 1,
            None if tally.len() < 4 => tally.push((glyph, 1)),
            None => return None,
        }
    }
    tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let glyphs: Vec<char> = tally.iter().map(|&(glyph, _)| glyph).collect();
    let keeps_to = |glyph, colour| squares().all(|(y, x, c)| c != glyph || (y + x) % 2 == colour);
    let chequered =
        glyphs.len() > 2 && (0..2).any(|colour| keeps_to(glyphs[0], colour) && keeps_to(glyphs[1], 1 - colour));
    let empty = &glyphs[..1 + usize::from(chequered)];
    let queens: Vec<_> = squares().filter(|(_, _, c)| !empty.contains(c)).map(|(y, x, _)| (y, x)).collect();
    // A frame, or a box in a banner, has more marks than any attempt at a board.
    let plausible = queens.len() < 2 * size && rows.iter().all(|row| !is_empty(row) || row[0] == glyphs[0]);
    // Part of the line above a grid can pass for a row, as `10.0` does, but not in the grid's own glyphs.
    let belongs = top.iter().all(|glyph| rows[1..].iter().any(|row| row.contains(glyph)));
    (plausible && belongs).then_some(Found { size, grid: Grid { line: first.number, queens }, height, glyphs })
}

/// The screen column of each queen, for as long as lines have one among blanks, and the index of its line.
fn lone_queens(lines: &[Line]) -> impl Iterator<Item = (usize, usize)> {
    let glyph = lines.first().and_then(|line| line.lone_queen).map(|(glyph, _)| glyph);
    let drawn = lines.iter().enumerate().take_while(move |_| glyph.is_some());
    let rows = drawn.filter(|(_, line)| line.lone_queen.is_some() || !line.is_rule);
    rows.map_while(move |(index, line)| line.lone_queen.filter(|queen| Some(queen.0) == glyph).map(|(_, x)| (x, index)))
}

/// Blank squares cannot be counted, but a solution's queens stand evenly spaced.
fn among_blanks(lines: &[Line]) -> Option<Found> {
    let mut rows: Vec<(usize, usize)> = Vec::new();
    for (x, index) in lone_queens(lines).take(*SIZES.end()) {
        if rows.iter().any(|row| row.0 == x) {
            break;
        }
        rows.push((x, index));
    }
    if !SIZES.contains(&rows.len()) {
        return None;
    }
    let (left, right) = (rows.iter().min()?.0, rows.iter().max()?.0);
    let pitch = (right - left) / (rows.len() - 1);
    let even = rows.iter().all(|(x, _)| (x - left) % pitch == 0 && (x - left) / pitch < rows.len());
    let queens = rows.iter().enumerate().map(|(y, (x, _))| (y, (x - left) / pitch)).collect();
    let (grid, glyphs) = (Grid { line: lines[0].number, queens }, vec![' ', lines[0].lone_queen?.0]);
    even.then_some(Found { size: rows.len(), grid, height: rows.last()?.1 + 1, glyphs })
}

/// The width of the first line, if it is a row that belongs to no whole grid; 0 if it has none to tell.
/// `glyphs` are those of the last grid.
pub(super) fn stray_row(lines: &[Line], glyphs: &[char]) -> Option<usize> {
    let (first, rest) = lines.split_first()?;
    let next = rest.iter().take(RULES + 1).find(|line| !line.is_rule);
    let stray = first.with_one_queen().find(|&(row, queen)| {
        let continues = |(other, column): (&Squares, usize)| {
            other[column] == row[queen] && column != queen && other.len().abs_diff(row.len()) < 2
        };
        let familiar = row.len() >= *SIZES.start() && row.iter().all(|glyph| glyphs.contains(glyph));
        familiar || next.is_some_and(|next| next.with_one_queen().any(continues))
    });
    let scattered = || {
        let columns: Vec<_> = lone_queens(lines).take(4).map(|(x, _)| x).collect();
        columns.len() == 4 && columns.windows(2).filter(|pair| pair[0] != pair[1]).count() > 1
    };
    stray.map(|(row, _)| row.len()).or_else(|| scattered().then_some(0))
}
