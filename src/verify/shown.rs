//! The part of a run that is judged, ready to be compared.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::checkboard;
use crate::facts::{Field, NO_COLUMN};
use crate::sorting::Sort;
use crate::transcript::{Grid, Label, Number, Printout, Slot, Vector};

/// The most slots aligned. Ten trials' counts in each of several layouts make under a hundred.
const MOST_SLOTS: usize = 300;

#[derive(Clone, Debug)]
pub struct Shown<'a> {
    pub run: &'a Printout,
    /// No larger size is judged.
    pub limit: usize,
    pub boards: BTreeMap<usize, Drawn>,
    /// What the vectors call the first column: 0 or 1.
    pub base: i32,
    /// The slots that may hold a statistic, those with its label first.
    pub slots: Vec<Slot<'a>>,
    /// Whether there were more than can be aligned.
    pub is_crowded: bool,
    /// The sizes that seem to have statistics.
    pub counted: BTreeSet<usize>,
}

/// The boards of one size, each as the column of the queen in each row, from 0.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub grids: Vec<Vector>,
    pub vectors: Vec<Vector>,
}

impl Field {
    pub(super) fn label(self) -> Label {
        match self {
            Self::Board => Label::Unknown,
            Self::Min => Label::Min,
            Self::Max => Label::Max,
            Self::Mean => Label::Mean,
        }
    }
}

/// The statistic that the slot's label names.
pub fn named_field(slot: Slot) -> Option<Field> {
    Field::STATISTICS.into_iter().find(|field| field.label() == slot.label())
}

impl<'a> Shown<'a> {
    pub fn new(run: &'a Printout, limit: usize) -> Self {
        let vectors = || run.boards.values().flat_map(|boards| &boards.vectors);
        let starting_at = |base: i32| vectors().filter(|vector| vector.columns.iter().min() == Some(&base)).count();
        let base = i32::from(starting_at(1) > starting_at(0));
        let from_zero = |Vector { line, columns }: &Vector| Vector {
            line: *line,
            columns: columns.iter().map(|column| column.saturating_sub(base)).collect(),
        };
        let boards = run.boards.range(..=limit).map(|(&size, boards)| {
            let grids = offered(boards.grids.iter().map(|grid| columns_of(grid, size)).collect());
            (size, Drawn { grids, vectors: offered(boards.vectors.iter().map(from_zero).collect()) })
        });
        let is_candidate =
            |slot: &Slot| matches!(slot.label(), Label::Unknown | Label::Other) || slot.label().is_count();
        let mut slots: Vec<Slot> =
            run.slots().filter(|slot| slot.table.rows[0].size <= limit).filter(is_candidate).collect();
        // A lone number with no label is hardly ever a statistic, so nothing is lost without it.
        let is_lone = |slot: &Slot| slot.table.rows.len() == 1 && !slot.label().is_count();
        slots.order_by_key(|slot| (!slot.label().is_count(), is_lone(slot), slot.table.trust));
        let is_crowded = slots.get(MOST_SLOTS).is_some_and(|slot| !is_lone(slot));
        slots.truncate(MOST_SLOTS);
        let counted = run.counted_sizes().range(..=limit).copied().collect();
        Self { run, limit, boards: boards.collect(), base, slots, is_crowded, counted }
    }

    /// Every size with a board or statistics.
    pub fn sizes(&self) -> BTreeSet<usize> {
        self.boards.keys().chain(&self.counted).copied().collect()
    }

    /// The sizes that a replay could agree with. An illegal board is wrong whatever the seed.
    pub fn replayable(&self) -> BTreeSet<usize> {
        let legal = self.boards.iter().filter(|(_, drawn)| drawn.all().any(is_legal)).map(|(size, _)| size);
        legal.chain(&self.counted).copied().collect()
    }

    /// What may be a statistic of this size: the numbers with its label or, failing any, those with none.
    pub fn numbers(&self, field: Field, size: usize) -> Vec<&'a Number> {
        let from = |wanted: &dyn Fn(&Slot) -> bool| -> Vec<&Number> {
            let slots = self.slots.iter().filter(|slot| wanted(slot));
            let of_slot =
                |slot: &Slot<'a>| slot.table.rows.iter().find(|row| row.size == size).map(|row| slot.readings(row));
            slots.filter_map(of_slot).flatten().filter(|number| number.value.is_finite()).collect()
        };
        let is_stated = |slot: &Slot| slot.label() == field.label() && !slot.is_presumed();
        let is_free = |slot: &Slot| slot.is_open() || slot.is_presumed();
        Some(from(&is_stated)).filter(|numbers| !numbers.is_empty()).unwrap_or_else(|| from(&is_free))
    }

    /// The most boards that a trial of this size took, if the file tells.
    pub fn ceiling(&self, size: usize) -> Option<f64> {
        self.most(Field::Max, size)
    }

    /// The most boards that the min or the max can stand for.
    pub fn most(&self, field: Field, size: usize) -> Option<f64> {
        self.counted_numbers(field, size).into_iter().map(|it| it.value + it.unit + 1.0).reduce(f64::max)
    }

    /// The fewest boards that a trial of this size took.
    pub fn floor(&self, size: usize) -> Option<f64> {
        self.counted_numbers(Field::Min, size).into_iter().map(|min| min.value - min.unit - 1.0).reduce(f64::min)
    }

    fn counted_numbers(&self, field: Field, size: usize) -> Vec<&'a Number> {
        if self.counted.contains(&size) { self.numbers(field, size) } else { Vec::new() }
    }

    /// The line on which the last board or labelled statistic starts.
    pub fn last_line(&self) -> usize {
        let rows = self.slots.iter().filter(|slot| slot.label().is_count()).flat_map(|slot| &slot.table.rows);
        let boards = self.boards.values().flat_map(Drawn::all).map(|board| board.line);
        boards.chain(rows.map(|row| row.line)).max().unwrap_or(0)
    }
}

impl Drawn {
    /// The vectors and then the grids, which is not their order in the file.
    pub fn all(&self) -> impl Iterator<Item = &Vector> {
        self.vectors.iter().chain(&self.grids)
    }
}

pub fn is_legal(board: &Vector) -> bool {
    board.columns.iter().all(|&column| (0..board.columns.len() as i32).contains(&column)) && checkboard(&board.columns)
}

/// Some programs show the board before they shuffle it. With a board after it, it is not offered as a solution.
fn offered(mut boards: Vec<Vector>) -> Vec<Vector> {
    let is_start = |columns: &[i32]| {
        let rows = || 0..columns.len() as i32;
        columns.iter().copied().eq(rows()) || columns.iter().copied().eq(rows().rev())
    };
    if boards.len() > 1 && is_start(&boards[0].columns) {
        boards.remove(0);
    }
    boards
}

fn columns_of(grid: &Grid, size: usize) -> Vector {
    let mut columns = vec![NO_COLUMN; size];
    for queens in grid.queens.chunk_by(|a, b| a.0 == b.0) {
        if let [(row, column)] = *queens {
            columns[row] = column as i32;
        }
    }
    Vector { line: grid.line, columns }
}
