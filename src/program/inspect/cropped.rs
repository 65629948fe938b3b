//! A drawing that leaves out a row or a column. It is not square, so it is not read as a board. But the solution that
//! it should show is known, and can be looked for.

use std::ops::{Range, RangeInclusive};

use crate::facts::{Drawings, Misdrawn, NO_COLUMN, Printed};
use crate::record::Record;
use crate::text::decode;

/// A smaller pattern could turn up by chance.
const SIZES: RangeInclusive<usize> = 6..=8;

/// The first such drawing in the text of a run that made these searches.
pub fn find(text: &[u8], searches: &Record) -> Option<Drawings> {
    let squares = |line: &str| line.chars().filter(|&c| !c.is_whitespace() && !"|[]".contains(c)).collect();
    let is_row = |squares: &Vec<char>| !squares.is_empty() && squares.iter().filter(|&&c| c == '+').count() < 2;
    let lines: Vec<Vec<char>> = decode(text).lines().map(squares).filter(is_row).collect();
    SIZES.into_iter().find_map(|size| {
        let board = searches.of(size).first()?.board;
        let columns: Vec<usize> = board[..size].iter().map(|&column| column.into()).collect();
        let crops = [(0..size - 1, 0..size), (1..size, 0..size), (0..size, 0..size - 1), (0..size, 1..size)];
        let (rows, kept) = crops.into_iter().find(|(rows, kept)| is_drawn(&lines, &columns[rows.clone()], kept))?;
        let shown = |(row, &column): (usize, &usize)| {
            if rows.contains(&row) && kept.contains(&column) { column as i32 } else { NO_COLUMN }
        };
        let drawn = Printed::Board { columns: columns.iter().enumerate().map(shown).collect(), base: 0 };
        let misdrawn = Misdrawn { drawn, first: Printed::held(&board, size) };
        Some(Drawings { misdrawn: [(size, misdrawn)].into(), ..Drawings::default() })
    })
}

/// Whether some lines have just these queens in the columns that are `kept`, with no further row beside them.
fn is_drawn(lines: &[Vec<char>], queens: &[usize], kept: &Range<usize>) -> bool {
    let Some((row, column)) = queens.iter().enumerate().find(|(_, column)| kept.contains(column)) else { return false };
    lines.windows(queens.len()).enumerate().any(|(start, block)| {
        let Some(&queen) = block[row].get(column - kept.start) else { return false };
        let is_its_row = |(line, column): (&Vec<char>, &usize)| {
            line.iter().map(|&square| square == queen).eq(kept.clone().map(|at| at == *column))
        };
        let is_another_row =
            |line: &Vec<char>| line.contains(&queen) && line.iter().any(|it| block[row].contains(it) && *it != queen);
        let beside = [start.wrapping_sub(1), start + queens.len()].map(|at| lines.get(at));
        block.iter().zip(queens).all(is_its_row) && !beside.into_iter().flatten().any(is_another_row)
    })
}
