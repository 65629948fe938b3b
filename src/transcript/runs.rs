//! Tells the runs in a file apart.
//!
//! Data comes in passes, within which the size never falls. A pass belongs to the run before it if it is a table, a
//! summary or the next trial of every size. Only boards start a new run, so a table cannot hide beside one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use super::boards::Blocks;
use super::item::Item;
use super::numbers::Figures;
use super::slots::{self, Shape};
use super::{Boards, Printout, Transcript, Unread, UnreadKind};
use crate::sorting::Sort;

/// The most runs kept.
const KEPT: usize = 4;

/// A pass, or the passes of a run so far.
#[derive(Default)]
struct Pass {
    first_line: Option<usize>,
    boards: BTreeMap<usize, Boards>,
    lines: Vec<Figures>,
    /// The sizes that seem to have statistics.
    counted: BTreeSet<usize>,
    unread: Vec<Unread>,
}

/// What a pass is to the run before it.
enum Relation {
    /// The program was run again: sizes 4 to 9 and their table, then boards from size 4.
    NewRun,
    /// Its vectors only repeat the solutions that were drawn, so they are dropped.
    Summary,
    /// It is more of the same run: the table, the next trial of every size, or a size out of its turn.
    Continues,
}

struct Splitter<'a> {
    shapes: &'a HashMap<u64, Shape>,
    blocks: &'a Blocks,
    transcript: Transcript,
    run: Pass,
    pass: Pass,
    /// Whether a prompt or source code came since the last board or statistic.
    interrupted: bool,
    /// Whether one came just before this pass.
    pass_is_apart: bool,
}

pub(super) fn split(items: Vec<Item>, shapes: &HashMap<u64, Shape>, blocks: &Blocks) -> Transcript {
    let (transcript, run, pass) = Default::default();
    let mut splitter = Splitter { shapes, blocks, transcript, run, pass, interrupted: false, pass_is_apart: false };
    items.into_iter().for_each(|item| splitter.add(item));
    splitter.end_pass();
    splitter.end_run();
    splitter.transcript
}

impl Splitter<'_> {
    fn add(&mut self, item: Item) {
        match item {
            Item::Grid(size, grid) => {
                self.pass_for(Some(size), grid.line).boards.entry(size).or_default().grids.push(grid)
            }
            Item::Vector(vector) => {
                let size = vector.columns.len();
                self.pass_for(Some(size), vector.line).boards.entry(size).or_default().vectors.push(vector);
            }
            Item::Figures(line) if line.row.size > 0 => {
                let (shape, size) = (&self.shapes[&line.shape()], line.row.size);
                if shape.has_counts() && shape.rows > 1 || shape.is_wide() {
                    self.pass_for(Some(size), line.row.line).counted.insert(size);
                }
                self.pass.lines.push(line);
            }
            Item::Figures(_) => {}
            Item::Unread(unread) => self.pass_for(None, unread.line).unread.push(unread),
            Item::Prompt => self.interrupted = true,
            Item::Source { in_listing } => {
                // A size or so of data between two lines of source is an example in a comment.
                let is_small = self.pass.boards.len() + self.pass.counted.len() <= 2;
                if in_listing && self.pass_is_apart && !self.interrupted && is_small {
                    self.pass = Pass::default();
                }
                self.interrupted = true;
            }
        }
    }

    /// The pass that data of this size goes to.
    fn pass_for(&mut self, size: Option<usize>, line: usize) -> &mut Pass {
        if self.interrupted || size.is_some() && size < self.pass.largest() {
            self.end_pass();
        }
        self.pass.first_line.get_or_insert(line);
        &mut self.pass
    }

    fn end_pass(&mut self) {
        let mut pass = take(&mut self.pass);
        match relation(&self.run, &pass, self.pass_is_apart) {
            Relation::NewRun => self.end_run(),
            Relation::Summary => pass.boards.clear(),
            Relation::Continues => {}
        }
        self.run.append(pass);
        self.pass_is_apart = self.interrupted;
        self.interrupted = false;
    }

    fn end_run(&mut self) {
        let Pass { first_line, boards, lines, mut unread, .. } = take(&mut self.run);
        let first_line = first_line.or(lines.first().map(|line| line.row.line)).unwrap_or(0);
        let mut run = Printout { first_line, boards, tables: slots::tables(lines, self.shapes), unread: Vec::new() };
        unread.extend(lost_boards(&run, &unread));
        unread.extend(self.blocks.boards_of(&sizes_with_no_grid(&run)));
        unread.order_by_key(|unread| unread.line);
        run.unread = unread;
        let (Transcript { runs, run_count }, completeness) = (&mut self.transcript, run.completeness());
        *run_count += usize::from(completeness > 0);
        if completeness > 0 || runs.is_empty() && !run.unread.is_empty() {
            runs.retain(|run| run.completeness() > 0);
            runs.insert(runs.partition_point(|other| other.completeness() > completeness), run);
            runs.truncate(KEPT);
        }
    }
}

impl Pass {
    fn largest(&self) -> Option<usize> {
        self.boards.keys().next_back().max(self.counted.last()).copied()
    }

    fn has_grids(&self) -> bool {
        self.boards.values().any(|boards| !boards.grids.is_empty())
    }

    fn append(&mut self, mut other: Self) {
        self.first_line = self.first_line.or(other.first_line);
        for (size, Boards { grids, vectors }) in other.boards {
            let boards = self.boards.entry(size).or_default();
            boards.grids.extend(grids);
            boards.vectors.extend(vectors);
        }
        self.lines.append(&mut other.lines);
        self.counted.append(&mut other.counted);
        self.unread.append(&mut other.unread);
    }
}

/// `is_apart` says that a prompt or source code lies between the two.
fn relation(run: &Pass, pass: &Pass, is_apart: bool) -> Relation {
    let shared_sizes = || pass.boards.iter().filter_map(|(size, new)| Some((run.boards.get(size)?, new)));
    let shows_a_size_again = shared_sizes().any(|(old, new)| same_first_board(old, new).is_some());
    // Small boards recur by chance, but not five sizes of them.
    let repeats_the_boards =
        shared_sizes().count() >= 5 && shared_sizes().all(|(old, new)| same_first_board(old, new) == Some(true));

    if is_apart {
        let starts_lower = !pass.boards.is_empty() && pass.boards.keys().next() < run.boards.keys().next();
        let run_is_empty = run.largest().is_none() && run.lines.is_empty();
        let is_new = shows_a_size_again || starts_lower || run_is_empty;
        return if is_new { Relation::NewRun } else { Relation::Continues };
    }
    // Another run would draw its boards too.
    if run.has_grids() && !pass.has_grids() {
        return if repeats_the_boards { Relation::Summary } else { Relation::Continues };
    }
    // The next trial of every size comes before any statistics, has other boards, and goes no further.
    let may_be_next_trial = run.counted.is_empty() && !repeats_the_boards && pass.largest() <= run.largest();
    if shows_a_size_again && !may_be_next_trial { Relation::NewRun } else { Relation::Continues }
}

/// `None` if one has only grids and the other only vectors.
fn same_first_board(a: &Boards, b: &Boards) -> Option<bool> {
    let grids = a.grids.first().zip(b.grids.first()).map(|(a, b)| a.queens == b.queens);
    grids.or(a.vectors.first().zip(b.vectors.first()).map(|(a, b)| a.columns == b.columns))
}

fn sizes_with_no_grid(run: &Printout) -> BTreeSet<usize> {
    let mut sizes = run.sizes();
    sizes.retain(|size| run.boards.get(size).is_none_or(|boards| boards.grids.is_empty()));
    sizes
}

/// The sizes that lack a grid or a vector though both their neighbours have one: it was damaged past recognition.
fn lost_boards(run: &Printout, reported: &[Unread]) -> Vec<Unread> {
    let first_lines = |size: usize| {
        let Some(Boards { grids, vectors }) = run.boards.get(&size) else { return [None; 2] };
        [grids.first().map(|grid| grid.line), vectors.first().map(|vector| vector.line)]
    };
    let counted = run.counted_sizes();
    let lost = super::SIZES.filter(|size| counted.contains(size) || run.boards.contains_key(size)).filter_map(|size| {
        let [before, own, after] = [size - 1, size, size + 1].map(first_lines);
        let is_lost = |&kind: &usize| own[kind].is_none() && after[kind].is_some();
        let line = (0..2).filter(is_lost).find_map(|kind| before[kind])?;
        Some(Unread { line, size: Some(size), kind: UnreadKind::LostBoard(size) })
    });
    lost.filter(|lost| !reported.iter().any(|unread| unread.size == lost.size)).collect()
}
