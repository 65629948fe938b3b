//! Which board each drawing is of. That tells a board that is drawn wrongly from the wrong board drawn well.

use std::cmp::Reverse;

use super::boards::Solves;
use super::shown::{Drawn, Shown};
use crate::board::{Board, IDENTITY, columns, mirrored};
use crate::facts::{Drawings, Misdrawn, Orientation, Printed};
use crate::transcript::{UnreadKind, Vector};

/// `is_mirrored` if the program's boards are the mirror images of the record's. All grids must be turned one way.
pub fn drawings(shown: &Shown, solves: Solves, is_mirrored: bool) -> Drawings {
    let is_partly_unread = shown.run.unread.iter().any(|unread| matches!(unread.kind, UnreadKind::Block(_)));
    let turned = |orientation: Orientation| {
        let mut drawings = Drawings { is_partly_unread, ..Drawings::default() };
        for (&size, drawn) in &shown.boards {
            let held = |board: Board| if is_mirrored { mirrored(&board, size) } else { board };
            let found: Vec<Board> = solves.record.of(size).iter().map(|solve| held(solve.board)).collect();
            if !found.is_empty() {
                add_size(&mut drawings, drawn, &Held { size, found, is_whole: solves.is_whole(size) }, orientation);
            }
        }
        drawings
    };
    let each_way = [Orientation::Upright, Orientation::Transposed, Orientation::UpsideDown].map(turned);
    each_way.into_iter().min_by_key(|it| (it.misdrawn.len(), Reverse(it.first.len()))).unwrap_or_default()
}

/// The solutions that a program has held at one size.
struct Held {
    size: usize,
    found: Vec<Board>,
    /// Otherwise it went on to find more.
    is_whole: bool,
}

fn add_size(drawings: &mut Drawings, drawn: &Drawn, held: &Held, orientation: Orientation) {
    let size = held.size;
    drawings.most_of_a_size = drawings.most_of_a_size.max(drawn.grids.len()).max(drawn.vectors.len());
    let vectors = drawn.vectors.iter().map(|vector| (vector, Orientation::Upright));
    for (Vector { columns: shown, .. }, orientation) in vectors.chain(drawn.grids.iter().map(|it| (it, orientation))) {
        let is_of = |board: &Board| *shown == columns(&orientation.apply(board, size), size);
        if is_of(&held.found[0]) {
            drawings.first.insert(size);
        } else if held.found.last().is_some_and(is_of) {
            drawings.last.insert(size);
        } else if held.found.iter().any(is_of) {
            drawings.between.insert(size);
        } else if held.is_whole {
            let others = if is_of(&IDENTITY) { &mut drawings.unshuffled } else { &mut drawings.misdrawn };
            let drawn = Printed::Board { columns: shown.clone(), base: 0 };
            others.entry(size).or_insert(Misdrawn { drawn, first: Printed::held(&held.found[0], size) });
        }
    }
}
