//! Boards, drawn. Whatever is marked has a shape as well as a colour.

use std::collections::HashSet;

use maud::{Markup, html};

use crate::facts::{Compared, Expected, IllegalBoard, Printed, shared_line};
use crate::sorting::Sort;

/// A square's side, in the drawing's units. The numbers of the rows and columns take one more square each way.
const SIDE: usize = 20;

/// A queen, from her square's top left corner. A glyph would depend on the reader's fonts.
const CROWN: &str = "m5 16 -2 -10 4.5 4.5 2.5 -7 2.5 7 4.5 -4.5 -2 10z";

type Square = (usize, usize);

#[derive(Default)]
struct Drawing {
    size: usize,
    /// What the file calls the first column.
    base: usize,
    queens: Vec<Square>,
    boxed: Vec<Square>,
    ringed: Vec<Square>,
    joined: Vec<(Square, Square)>,
}

/// A board that is no solution.
pub fn illegal(IllegalBoard { size, line, queens, clashing, .. }: &IllegalBoard) -> Markup {
    let (boxed, joined) = (clashing.clone(), clashes(clashing));
    let drawing = Drawing { size: *size, queens: queens.clone(), boxed, joined, ..Drawing::default() };
    let boxes =
        if clashing.is_empty() { "" } else { " Queens that attack each other are boxed, and joined by a line." };
    drawing.figure(&format!("Size {size}, line {line}: no solution.{boxes}"))
}

/// Each two queens that attack each other. One that stands between them is joined to both instead.
fn clashes(queens: &[Square]) -> Vec<(Square, Square)> {
    let mut in_order = queens.to_vec();
    in_order.order_by(Ord::cmp);
    let mut pairs = Vec::new();
    for (at, &queen) in in_order.iter().enumerate() {
        let mut directions = HashSet::new();
        for &other in in_order[at + 1..].iter().filter(|&&other| shared_line(queen, other).is_some()) {
            if directions.insert((other.0.cmp(&queen.0), other.1.cmp(&queen.1))) {
                pairs.push((queen, other));
            }
        }
    }
    pairs
}

/// A board that is not the one expected. `None` for a statistic, or if no one board is expected.
pub fn differing(Compared { size, line, expected, found, .. }: &Compared) -> Option<Markup> {
    let Some(Expected::Exactly(Printed::Board { columns: expected, base })) = expected else { return None };
    let Printed::Board { columns: found, .. } = found else { return None };
    let squares = |columns: &[i32]| -> Vec<Square> {
        let square = |(row, &column): (usize, &i32)| Some((row, usize::try_from(column).ok()?));
        columns.iter().enumerate().filter_map(square).filter(|&(row, column)| row.max(column) < *size).collect()
    };
    let (wanted, queens, base) = (squares(expected), squares(found), usize::try_from(*base).unwrap_or(0));
    let less = |these: &[Square], those: &[Square]| these.iter().copied().filter(|it| !those.contains(it)).collect();
    let (boxed, ringed) = (less(&queens, &wanted), less(&wanted, &queens));
    let drawing = Drawing { size: *size, base, queens, boxed, ringed, ..Drawing::default() };
    let boxes = if drawing.boxed.is_empty() { "" } else { " Queens that differ are boxed." };
    Some(drawing.figure(&format!("Size {size}, line {line}.{boxes} A ring is where a queen was expected.")))
}

impl Drawing {
    fn figure(&self, caption: &str) -> Markup {
        let empty: Vec<usize> = (0..self.size).filter(|&row| self.queens.iter().all(|queen| queen.0 != row)).collect();
        let rows = empty.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let caption = match empty.len() {
            0 => caption.to_owned(),
            1 => format!("{caption} Row {rows}, dashed, has no queen."),
            _ => format!("{caption} Rows {rows}, dashed, have no queen."),
        };
        let (length, whole) = (self.size * SIDE, edge(self.size) + 2);
        html! {
            figure.board style={ "--squares:" (self.size + 1) } {
                div.scrolls {
                    svg viewBox={ "0 0 " (whole) " " (whole) } role="img" aria-label=(self.in_words()) {
                        path.dark d=(self.dark_squares()) {}
                        rect.rim x=(SIDE) y=(SIDE) width=(length) height=(length) {}
                        @for at in 0..self.size {
                            text.column x=(middle(at)) y=(SIDE / 2) { (at + self.base) }
                            text.row x=(SIDE / 2) y=(middle(at)) { (at) }
                        }
                        @for &row in &empty { rect.empty x=(SIDE) y=(edge(row)) width=(length) height=(SIDE) {} }
                        @for &(from, to) in &self.joined { line.clash x1=(middle(from.1)) y1=(middle(from.0)) x2=(middle(to.1)) y2=(middle(to.0)) {} }
                        @for &(row, column) in &self.queens { path.queen d={ "M" (edge(column)) " " (edge(row)) (CROWN) } {} }
                        @for &(row, column) in &self.boxed { rect.box x=(edge(column)) y=(edge(row)) width=(SIDE) height=(SIDE) {} }
                        @for &(row, column) in &self.ringed { circle.ring cx=(middle(column)) cy=(middle(row)) r=(SIDE / 4) {} }
                    }
                }
                figcaption { (caption) }
            }
        }
    }

    /// One dashed line a row, as thick as a square.
    fn dark_squares(&self) -> String {
        let line = |row| format!("M{} {}H{}", edge(1 - row % 2), middle(row), edge(self.size));
        (0..self.size).map(line).collect()
    }

    fn in_words(&self) -> String {
        let places = self.queens.iter().map(|(row, column)| format!("row {row} column {}", column + self.base));
        format!("A board of size {}. Queens: {}.", self.size, places.collect::<Vec<_>>().join(", "))
    }
}

fn edge(at: usize) -> usize {
    (at + 1) * SIDE
}

fn middle(at: usize) -> usize {
    edge(at) + SIDE / 2
}
