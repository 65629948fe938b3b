//! Tells the runs in a file apart, and keeps the most complete.
//!
//! Data comes in passes, within which the size never falls. A pass belongs to the run before it if it is a final
//! table, a summary or the next trial of every size.

use std::mem::{size_of, take};

use super::{Cells, Grid, Row, Shown, Transcript, Unread, Vector, pattern};

/// The most bytes kept for a run. Ten boards of every size take under one hundredth of this.
const BUDGET: usize = 12 << 20;

/// What the allocator adds to each block, roughly.
const BLOCK: usize = 24;

pub(super) enum Datum {
    Grid(Grid),
    Vector(Vector),
    Row(Row),
}

#[derive(Default)]
pub(super) struct Runs {
    best: Transcript,
    run: Part,
    pass: Part,
    count: usize,
    /// Whether a prompt or source code came since the last datum.
    interrupted: bool,
    /// Whether one came just before this pass.
    pass_is_apart: bool,
}

#[derive(Default)]
struct Part {
    data: Transcript,
    bytes: usize,
}

impl Part {
    /// Whether there is room for more. The first thing left out is reported.
    fn admits(&mut self, bytes: usize, line: usize) -> bool {
        if self.data.first_line == 0 {
            self.data.first_line = line;
        }
        let was_full = self.bytes > BUDGET;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > BUDGET && !was_full {
            self.data.unread.push(Unread {
                line,
                size: None,
                text: "more data from here on than any run prints".into(),
            });
        }
        self.bytes <= BUDGET
    }

    fn add(&mut self, size: usize, datum: Datum) {
        let (bytes, line) = match &datum {
            Datum::Grid(grid) => (size_of::<Grid>() + grid.queens.capacity() * size_of::<(usize, usize)>(), grid.line),
            Datum::Vector(vector) => (size_of::<Vector>() + vector.columns.capacity() * size_of::<i32>(), vector.line),
            Datum::Row(row) => {
                let numbers = || row.splits.iter().flat_map(Cells::all).flatten();
                let texts: usize = numbers().map(|number| number.text.len() + BLOCK).sum();
                (row.splits.capacity() * size_of::<Cells>() + texts, numbers().next().map_or(0, |number| number.line))
            }
        };
        if !self.admits(bytes + BLOCK, line) {
            return;
        }
        let shown = self.data.sizes.entry(size).or_default();
        match datum {
            Datum::Grid(grid) => shown.grids.push(grid),
            Datum::Vector(vector) => shown.vectors.push(vector),
            Datum::Row(row) => {
                // Labelled values come a line at a time.
                if let (Some([last]), [cells]) =
                    (shown.rows.last_mut().map(|last| &mut last.splits[..]), &row.splits[..])
                    && let Some(merged) = last.merged(cells)
                {
                    *last = merged;
                } else {
                    shown.rows.push(row);
                }
            }
        }
    }

    fn add_unread(&mut self, unread: Unread) {
        if self.admits(size_of::<Unread>() + unread.text.capacity() + BLOCK, unread.line) {
            self.data.unread.push(unread);
        }
    }

    fn append(&mut self, other: Self) {
        if self.data.first_line == 0 {
            *self = other;
            return;
        }
        for (size, shown) in other.data.sizes {
            let boards = shown.grids.into_iter().map(Datum::Grid).chain(shown.vectors.into_iter().map(Datum::Vector));
            boards.chain(shown.rows.into_iter().map(Datum::Row)).for_each(|datum| self.add(size, datum));
        }
        other.data.unread.into_iter().for_each(|unread| self.add_unread(unread));
    }

    fn largest(&self) -> Option<usize> {
        self.data.sizes.keys().next_back().copied()
    }

    fn has(&self, kind: fn(&Shown) -> bool) -> bool {
        self.data.sizes.values().any(kind)
    }
}

fn same_first_board(a: &Shown, b: &Shown) -> bool {
    let grids = a.grids.first().zip(b.grids.first()).map(|(a, b)| a.queens == b.queens);
    grids.or(a.vectors.first().zip(b.vectors.first()).map(|(a, b)| a.columns == b.columns)).unwrap_or(false)
}

impl Runs {
    pub fn add(&mut self, size: usize, datum: Datum) {
        let largest = self.pass.largest();
        if largest.is_some_and(|largest| size < largest) || self.interrupted {
            self.end_pass();
        }
        self.pass.add(size, datum);
    }

    pub fn add_unread(&mut self, unread: Unread) {
        if self.interrupted {
            self.end_pass();
        }
        self.pass.add_unread(unread);
    }

    /// Notes a line that no program printed.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    /// Forgets a size or so of data between two lines of source: it is an example in a comment.
    pub fn drop_example(&mut self) {
        if self.pass_is_apart && !self.interrupted && self.pass.data.completeness() <= 2 {
            self.pass = Part::default();
        }
    }

    fn end_pass(&mut self) {
        let mut pass = take(&mut self.pass);
        let apart = std::mem::replace(&mut self.pass_is_apart, take(&mut self.interrupted));
        let run = &self.run;
        let shared = || pass.data.sizes.iter().filter_map(|(size, new)| Some((run.data.sizes.get(size)?, new)));
        let again = |kind: fn(&Shown) -> bool| shared().any(|(old, new)| kind(old) && kind(new));
        let boards_again = again(Shown::has_grids) || again(Shown::has_vectors);
        // Small boards recur by chance, but not five sizes of them.
        let repeated = shared().count() >= 5 && shared().all(|(old, new)| same_first_board(old, new));
        let is_new = if apart {
            let starts_lower =
                pass.data.sizes.keys().next() < run.data.sizes.keys().next() && !pass.data.sizes.is_empty();
            boards_again || again(Shown::has_rows) || starts_lower || run.data.sizes.is_empty()
        } else if run.has(Shown::has_grids) && !pass.has(Shown::has_grids) {
            // Another run would draw its boards too. A summary's are no further solutions.
            if repeated {
                pass.data.sizes.values_mut().for_each(|shown| shown.vectors.clear());
            }
            false
        } else {
            boards_again && (run.has(Shown::has_counts) || repeated || pass.largest() > run.largest())
        };
        if is_new {
            self.end_run();
        }
        self.run.append(pass);
    }

    fn end_run(&mut self) {
        let run = take(&mut self.run).data;
        self.count += usize::from(!run.sizes.is_empty());
        if run.first_line > 0 && run.completeness() >= self.best.completeness() {
            self.best = run;
        }
    }

    pub fn finish(mut self) -> Transcript {
        self.end_pass();
        self.end_run();
        pattern::drop_running_figures(&mut self.best);
        pattern::drop_remarks(&mut self.best);
        self.best.unread.extend(pattern::gaps(&self.best));
        self.best.unread.sort_by_key(|unread| unread.line);
        Transcript { runs: self.count, ..self.best }
    }
}
