//! Tells the runs in a file apart.
//!
//! Data comes in passes, within which the size never falls. A pass belongs to the run before it if it is a table, a
//! summary or the next trial of every size. Only boards start a new run, so a table cannot hide beside one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::{replace, take};

use super::numbers::Figures;
use super::scan::Entry;
use super::slots::{self, Shape};
use super::{Boards, Printout, Transcript, Unread};

/// The most runs kept.
const KEPT: usize = 4;

/// A pass, or the passes of a run so far.
#[derive(Default)]
struct Part {
    first_line: Option<usize>,
    boards: BTreeMap<usize, Boards>,
    lines: Vec<Figures>,
    /// The sizes that seem to have statistics.
    counted: BTreeSet<usize>,
    unread: Vec<Unread>,
}

struct Splitter<'a> {
    shapes: &'a HashMap<u64, Shape>,
    transcript: Transcript,
    run: Part,
    pass: Part,
    /// Whether a prompt or source code came since the last board or statistic.
    interrupted: bool,
    /// Whether one came just before this pass.
    pass_is_apart: bool,
}

pub(super) fn split(entries: Vec<Entry>, shapes: &HashMap<u64, Shape>) -> Transcript {
    let (transcript, run, pass) = Default::default();
    let mut splitter = Splitter { shapes, transcript, run, pass, interrupted: false, pass_is_apart: false };
    entries.into_iter().for_each(|entry| splitter.add(entry));
    splitter.end_pass();
    splitter.end_run();
    splitter.transcript
}

impl Splitter<'_> {
    fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Grid(size, grid) => {
                self.pass_for(Some(size), grid.line).boards.entry(size).or_default().grids.push(grid)
            }
            Entry::Vector(vector) => {
                let size = vector.columns.len();
                self.pass_for(Some(size), vector.line).boards.entry(size).or_default().vectors.push(vector);
            }
            Entry::Figures(line) if line.row.size > 0 => {
                let (shape, size) = (&self.shapes[&line.shape()], line.row.size);
                if shape.has_counts() && shape.rows > 1 || shape.is_wide() {
                    self.pass_for(Some(size), line.row.line).counted.insert(size);
                }
                self.pass.lines.push(line);
            }
            Entry::Figures(_) => {}
            Entry::Unread(unread) => self.pass_for(None, unread.line).unread.push(unread),
            Entry::Prompt => self.interrupted = true,
            Entry::Source { in_listing } => {
                // A size or so of data between two lines of source is an example in a comment.
                let is_small = self.pass.boards.len() + self.pass.counted.len() <= 2;
                if in_listing && self.pass_is_apart && !self.interrupted && is_small {
                    self.pass = Part::default();
                }
                self.interrupted = true;
            }
        }
    }

    /// The pass that data of this size goes to.
    fn pass_for(&mut self, size: Option<usize>, line: usize) -> &mut Part {
        if self.interrupted || size.is_some() && size < self.pass.largest() {
            self.end_pass();
        }
        self.pass.first_line.get_or_insert(line);
        &mut self.pass
    }

    fn end_pass(&mut self) {
        let (mut pass, run) = (take(&mut self.pass), &self.run);
        let is_apart = replace(&mut self.pass_is_apart, take(&mut self.interrupted));
        let shared = || pass.boards.iter().filter_map(|(size, new)| Some((run.boards.get(size)?, new)));
        let boards_again = shared().any(|(old, new)| same_first_board(old, new).is_some());
        // Small boards recur by chance, but not five sizes of them.
        let repeated = shared().count() >= 5 && shared().all(|(old, new)| same_first_board(old, new) == Some(true));
        let is_new = if is_apart {
            let starts_lower = !pass.boards.is_empty() && pass.boards.keys().next() < run.boards.keys().next();
            boards_again || starts_lower || run.largest().is_none() && run.lines.is_empty()
        } else if run.has_grids() && !pass.has_grids() {
            // Another run would draw its boards too. A summary's are no further solutions.
            if repeated {
                pass.boards.clear();
            }
            false
        } else {
            boards_again && (!run.counted.is_empty() || repeated || pass.largest() > run.largest())
        };
        if is_new {
            self.end_run();
        }
        self.run.append(pass);
    }

    fn end_run(&mut self) {
        let Part { first_line, boards, lines, mut unread, .. } = take(&mut self.run);
        let first_line = first_line.or(lines.first().map(|line| line.row.line)).unwrap_or(0);
        let mut run = Printout { first_line, boards, tables: slots::tables(lines, self.shapes), unread: Vec::new() };
        unread.extend(lost_boards(&run, &unread));
        unread.sort_by_key(|unread| unread.line);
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

impl Part {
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

/// `None` if one has only grids and the other only vectors.
fn same_first_board(a: &Boards, b: &Boards) -> Option<bool> {
    let grids = a.grids.first().zip(b.grids.first()).map(|(a, b)| a.queens == b.queens);
    grids.or(a.vectors.first().zip(b.vectors.first()).map(|(a, b)| a.columns == b.columns))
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
        let line = (0..2).find_map(|kind| before[kind].filter(|_| own[kind].is_none() && after[kind].is_some()))?;
        Some(Unread { line, size: Some(size), text: format!("the board of size {size}, which should follow this one") })
    });
    lost.filter(|lost| !reported.iter().any(|unread| unread.size == lost.size)).collect()
}
