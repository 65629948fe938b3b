//! Grids whose empty squares are spaces. Those cannot be counted, but a solution's queens stand evenly spaced.

use super::text_line::TextLine;
use crate::transcript::SIZES;

/// A queen's column on the screen, and the index of her line.
#[derive(Clone, Copy)]
struct Spot {
    x: usize,
    line: usize,
}

/// The column of each row's queen, and how many lines the grid takes, if one starts at the first line.
pub(super) fn find(lines: &[TextLine]) -> Option<(Vec<usize>, usize)> {
    let mut rows: Vec<Spot> = Vec::new();
    for spot in lone_queens(lines).take(*SIZES.end()) {
        // A column that is taken begins the next grid.
        if rows.iter().any(|row| row.x == spot.x) {
            break;
        }
        rows.push(spot);
    }
    if !SIZES.contains(&rows.len()) {
        return None;
    }
    let left = rows.iter().map(|row| row.x).min()?;
    let right = rows.iter().map(|row| row.x).max()?;
    let square_width = (right - left) / (rows.len() - 1);
    let column = |row: &Spot| {
        let (column, rest) = ((row.x - left) / square_width, (row.x - left) % square_width);
        (rest == 0 && column < rows.len()).then_some(column)
    };
    Some((rows.iter().map(column).collect::<Option<_>>()?, rows.last()?.line + 1))
}

/// Whether the first lines are queens that move about, though they make no whole grid.
pub(super) fn is_part_of_one(lines: &[TextLine]) -> bool {
    let rows: Vec<Spot> = lone_queens(lines).take(*SIZES.start()).collect();
    let moves = rows.windows(2).filter(|pair| pair[0].x != pair[1].x).count();
    rows.len() == *SIZES.start() && moves > 1
}

/// The queens from the first line on, for as long as each line but a rule has one of the same glyph.
fn lone_queens(lines: &[TextLine]) -> impl Iterator<Item = Spot> {
    let glyph = lines.first().and_then(|line| line.lone_queen).map(|queen| queen.glyph);
    let lines = if glyph.is_some() { lines } else { &[] };
    let rows = lines.iter().enumerate().filter(|(_, line)| line.lone_queen.is_some() || !line.is_rule);
    rows.map_while(move |(index, line)| {
        let queen = line.lone_queen?;
        (Some(queen.glyph) == glyph).then_some(Spot { x: queen.x, line: index })
    })
}
