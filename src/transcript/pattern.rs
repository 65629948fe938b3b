//! Compares each size with the others, since a program prints the same things for all of them.

use super::{Row, Shown, TRIALS, Transcript, Unread};

const COUNTS: [&str; 3] = ["min", "max", "mean"];

impl Shown {
    pub(super) fn has_grids(&self) -> bool {
        !self.grids.is_empty()
    }

    pub(super) fn has_vectors(&self) -> bool {
        !self.vectors.is_empty()
    }

    pub(super) fn has_board(&self) -> bool {
        self.has_grids() || self.has_vectors()
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn has_counts(&self) -> bool {
        (0..COUNTS.len()).any(|count| self.has_count(count))
    }

    fn has_count(&self, count: usize) -> bool {
        self.rows.iter().any(|row| row.splits[0].all()[count].is_some())
    }

    fn first_line(&self) -> Option<usize> {
        let numbers = self.rows.iter().flat_map(|row| row.splits[0].all()).flatten();
        let boards = self.grids.iter().map(|grid| grid.line).chain(self.vectors.iter().map(|vector| vector.line));
        boards.chain(numbers.map(|number| number.line)).min()
    }
}

/// Where each trial prints the figures so far, keeps those from the last trial on.
pub(super) fn drop_running_figures(run: &mut Transcript) {
    for Shown { rows, .. } in run.sizes.values_mut() {
        if (TRIALS..2 * TRIALS).contains(&rows.len())
            && rows[..TRIALS].windows(2).all(|pair| widens(&pair[0], &pair[1]))
        {
            rows.drain(..TRIALS - 1);
        }
    }
}

/// Whether one more trial could have led from a row to the next.
fn widens(row: &Row, next: &Row) -> bool {
    let range = |row: &Row| Some((row.splits[0].min.as_ref()?.value, row.splits[0].max.as_ref()?.value));
    range(row).zip(range(next)).is_some_and(|(old, new)| new.0 <= old.0 && new.1 >= old.1)
}

/// Drops a count that only a few sizes have beside their three, such as `the largest max was 5000`.
pub(super) fn drop_remarks(run: &mut Transcript) {
    let counts = |row: &Row| row.splits[0].all()[..COUNTS.len()].iter().copied().flatten().count();
    let is_whole = |row: &Row| counts(row) == COUNTS.len();
    let repeats = |shown: &&Shown| shown.rows.iter().filter(|row| counts(row) > 0).count() > 1;
    if 2 * run.sizes.values().filter(repeats).count() > run.sizes.len() {
        return;
    }
    for shown in run.sizes.values_mut().filter(|shown| shown.rows.iter().any(is_whole)) {
        for cells in shown.rows.iter_mut().filter(|row| !is_whole(row)).flat_map(|row| &mut row.splits) {
            (cells.min, cells.max, cells.mean) = (None, None, None);
        }
        shown.rows.retain(|row| !row.splits[0].is_empty());
    }
}

/// What a size lacks though its neighbours show it: a line was damaged past recognition.
pub(super) fn gaps(run: &Transcript) -> Vec<Unread> {
    let gap = |(&size, shown): (&usize, &Shown)| {
        let lacks = |has: &dyn Fn(&Shown) -> bool, neighbours: usize| {
            let around = [size - 1, size + 1].into_iter().filter(|size| run.sizes.get(size).is_some_and(has));
            !has(shown) && around.count() >= neighbours
        };
        // A program may draw only some boards, and may be stopped within its last size. Hence both neighbours,
        // but for the first size and a finished last one.
        let is_end = run.sizes.range(..size).next().is_none()
            || shown.has_counts() && run.sizes.range(size + 1..).next().is_none();
        let neighbours = if is_end { 1 } else { 2 };
        // The counts come together, so where there are some, one neighbour is enough.
        let for_counts = if shown.has_counts() { 1 } else { neighbours };
        let count = (0..COUNTS.len()).find(|&count| lacks(&|shown| shown.has_count(count), for_counts));
        let board = lacks(&Shown::has_grids, neighbours) || lacks(&Shown::has_vectors, neighbours);
        let what = if board { "board" } else { COUNTS[count?] };
        Some(Unread { line: shown.first_line()?, size: Some(size), text: format!("the {what} of size {size}") })
    };
    let is_reported = |size: usize| run.unread.iter().any(|unread| unread.size == Some(size));
    run.sizes.iter().filter(|&(&size, _)| !is_reported(size)).filter_map(gap).collect()
}
