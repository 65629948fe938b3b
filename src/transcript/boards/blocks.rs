//! Boards in a form that is not known. Whatever its squares are, a board of size n takes n lines that look alike, and
//! the next size takes one more. Without this, such a program would be said to lack its boards, and lose their points.

use std::collections::{BTreeMap, BTreeSet};

use super::text_line::TextLine;
use crate::transcript::{SIZES, Unread};

/// The most lines that one row of squares takes.
const TALLEST_ROW: usize = 3;
/// The most blocks kept. Every board of ten whole runs makes fewer.
const MOST_BLOCKS: usize = 2_000;
/// Other blocks, such as a size's ten trials, can stand between one size's board and the next's.
const MOST_BETWEEN: usize = 2;
/// Blocks recur once they fit so many sizes.
const FEWEST_SIZES: usize = 3;

/// Lines in a row that look alike, and that were not understood.
struct Block {
    line: usize,
    text: String,
    height: usize,
}

/// How a line looks. The rows of a board are as wide as each other, or else have the same marks in another order.
#[derive(Clone, Copy)]
struct Look {
    line: usize,
    width: usize,
    /// A bit for each character but digits and spaces.
    marks: u128,
}

#[derive(Default)]
pub struct Blocks {
    ended: Vec<Block>,
    /// The one that is being read, and how its last line looks.
    open: Option<(Block, Look)>,
}

impl Blocks {
    /// Takes in a line that holds neither a board nor a statistic.
    pub fn add(&mut self, line: &TextLine) {
        let look = Look::of(line);
        match &mut self.open {
            Some((block, last)) if look.continues(*last) => {
                block.height += 1;
                *last = look;
            }
            _ => {
                self.end();
                self.open = Some((Block { line: line.number, text: line.text.clone(), height: 1 }, look));
            }
        }
    }

    /// Ends the block that is being read.
    pub fn end(&mut self) {
        let Some((block, _)) = self.open.take() else { return };
        let is_repeat = self.ended.last().is_some_and(|last| last.height == block.height);
        if block.height >= *SIZES.start() && !is_repeat && self.ended.len() < MOST_BLOCKS {
            self.ended.push(block);
        }
    }

    /// The blocks that seem to be the boards of these sizes, if most of the sizes have one.
    pub fn boards_of(&self, sizes: &BTreeSet<usize>) -> Vec<Unread> {
        for row_height in 1..=TALLEST_ROW {
            let growing = self.growing_by(row_height);
            let mut boards: BTreeMap<usize, &Block> = BTreeMap::new();
            for block in growing.iter().filter(|block| sizes.contains(&(block.height / row_height))) {
                boards.entry(block.height / row_height).or_insert(block);
            }
            // Lines of progress come in blocks of any height, a few of which grow by chance.
            let is_the_rule = (MOST_BETWEEN + 1) * growing.len() >= self.ended.len();
            if is_the_rule && boards.len() >= FEWEST_SIZES && 2 * boards.len() > sizes.len() {
                return boards.iter().map(|(&size, block)| Unread::block(block.line, &block.text, size)).collect();
            }
        }
        Vec::new()
    }

    /// The blocks that are a step in a series whose heights grow by so many lines, twice running.
    fn growing_by(&self, step: usize) -> Vec<&Block> {
        let next = |at: usize| {
            let near = at + 1..self.ended.len().min(at + 2 + MOST_BETWEEN);
            near.into_iter().find(|&later| self.ended[later].height == self.ended[at].height + step)
        };
        let mut growing = BTreeSet::new();
        for first in 0..self.ended.len() {
            if let Some(second) = next(first)
                && let Some(third) = next(second)
            {
                growing.extend([first, second, third]);
            }
        }
        growing.into_iter().map(|at| &self.ended[at]).collect()
    }
}

impl Look {
    fn of(line: &TextLine) -> Self {
        let marks = line.text.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace());
        let marks = marks.fold(0, |marks, c| marks | 1 << (u32::from(c) % u128::BITS));
        Self { line: line.number, width: line.text.chars().count(), marks }
    }

    /// The next size's rows have the same marks too, so those count only with no blank line or rule between.
    fn continues(self, last: Self) -> bool {
        self.width == last.width || self.marks == last.marks && self.line == last.line + 1
    }
}
