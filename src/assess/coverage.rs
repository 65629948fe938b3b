//! How much of the assignment was shown to be right, which is what a pass is scored by.

use super::case::Case;
use super::ruling::{Baseline, Ruling};
use super::verdict::Verdict;
use crate::facts::Compared;

/// How much of the assignment a file was shown to have right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// A board, min, max and mean for each size asked for, up to [`Settings::through`](crate::Settings::through).
    pub asked: usize,
    /// Those of them that were compared and agree.
    pub agreed: usize,
}

impl Coverage {
    /// What a pass earns of these points.
    pub fn share_of(self, points: f64) -> f64 {
        if self.agreed >= self.asked.max(1) { points } else { points * self.agreed as f64 / self.asked.max(1) as f64 }
    }
}

pub fn coverage(case: &Case, ruling: &Ruling) -> Coverage {
    let agreed = case.values(ruling.baseline).iter().filter(|value| counts(value, case, ruling.baseline)).count();
    Coverage { asked: case.settings.asked(), agreed: if ruling.verdict == Verdict::Canned { 0 } else { agreed } }
}

/// To agree with a program is not enough, if the program is wrong.
fn counts(value: &Compared, case: &Case, baseline: Baseline) -> bool {
    let illegal_boards = case.contents(baseline).map_or(&[][..], |contents| &contents.illegal_boards);
    let is_illegal_board = value.is_board() && illegal_boards.iter().any(|board| board.size == value.size);
    let is_from_unsound_search =
        case.execution().is_some_and(|execution| execution.faults.unsound_sizes.contains(&value.size));
    let is_right = value.agrees && (baseline != Baseline::Source || comes_from_a_search(value, case));
    is_right && case.settings.sizes.contains(&value.size) && !is_illegal_board && !is_from_unsound_search
}

/// That the source prints a value too does not show that.
fn comes_from_a_search(value: &Compared, case: &Case) -> bool {
    let mut beside_searches = [Baseline::Replay, Baseline::Searches].into_iter().flat_map(|it| case.values(it));
    beside_searches.any(|it| it.agrees && it.place() == value.place())
}
