//! From what a search found to a report.

use super::evidence::{available, needed, needed_for_identical};
use super::observed::Observed;
use super::replay::lock;
use super::report::{Field, Report, Verdict};
use super::search::{Found, Match, Untried};
use super::settings::Settings;
use super::slips::Arithmetic;
use super::wording;
use crate::board::columns;
use crate::engine::displayboard;
use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;
use crate::reading::{Order, Reading, Rng};
use crate::seed::StudentId;
use crate::transcript::{Number, Transcript, Unread};

/// One file, and whose it is.
pub struct Case<'a> {
    pub settings: &'a Settings,
    pub id: Option<StudentId>,
    pub bytes: &'a [u8],
    pub transcript: &'a Transcript,
    /// All of the file, and the sizes that `--through` leaves.
    pub whole: &'a Observed<'a>,
    pub checked: &'a Observed<'a>,
}

impl Case<'_> {
    pub fn report(&self, found: Found) -> Report {
        let Found { best, weak, untried } = found;
        // The reference's bytes are a single guess, so they need less evidence.
        let enough = self.id.is_some() && available(self.checked, self.settings.trials) >= needed_for_identical();
        match best.as_ref().or_else(|| weak.iter().find(|found| enough && self.is_identical(found))) {
            Some(found) => self.explained(found),
            None => self.unexplained(&weak, &untried),
        }
    }

    fn explained(&self, found: &Match) -> Report {
        let Match { plan, fit, .. } = found;
        let (seed, reading) = (plan.seed, wording::reading(plan.reading));
        let through = fit.checks.iter().map(|check| check.size).max().unwrap_or(0);
        let (whose, is_own) = match self.id {
            Some(id) if id.seeds().contains(&seed) => ("this ID's seed".to_owned(), true),
            Some(id) => (format!("seed {seed}, not this ID's {}", id.seed()), false),
            None => (format!("seed {seed}"), true),
        };
        let reproducible = format!("Reproducible through n = {through}, from {whose}.{reading}");
        let overflows = matches!(fit.statistics.slips.arithmetic(), Arithmetic::Overflow);
        let (verdict, message) = if let Some(first) = fit.differences().next() {
            let difference = wording::difference(first, fit.differences().count() - 1);
            (Verdict::Diverges, format!("The output follows {whose}, but {difference}{reading}"))
        } else if !is_own {
            (Verdict::OtherSeed, reproducible)
        } else if let Some(doubt) = self.doubt(found) {
            (Verdict::Inconclusive, format!("{doubt} The rest follows {whose} through n = {through}.{reading}"))
        } else if self.is_identical(found) {
            (Verdict::Identical, format!("Identical to the C reference's output for {whose}, through n = {through}."))
        } else if self.is_reference(plan) && fit.statistics.slips.codes().next().is_none() && !overflows {
            (Verdict::Reproduced, reproducible)
        } else {
            (Verdict::Variant, reproducible)
        };

        let mut report = Report::new(verdict, message + &self.unchecked(found));
        let largest = if plan.reading.order == Order::Size { through } else { *plan.sizes.end() };
        report.plan = Some(Plan { sizes: *plan.sizes.start()..=largest, ..plan.clone() });
        report.checked_through = Some(through);
        report.first_difference = fit.differences().next().cloned();
        report.findings = self.id.map_or_else(Vec::new, |id| wording::seed_findings(seed, id));
        report.findings.extend(fit.codes().map(wording::slip));
        // A doubt is voiced only where it cannot change the student's result.
        if verdict == Verdict::Variant {
            report.findings.extend(fit.statistics.half_dropped(self.checked).map(wording::perhaps_integer_mean));
        }
        report.notes.extend(wording::arithmetic(fit.statistics.slips.arithmetic()).map(String::from));
        if plan.sizes.start() != self.settings.sizes.start() {
            report.notes.push(format!("The program starts at size {}.", plan.sizes.start()));
        }
        report
    }

    /// Why a file in which nothing differs still cannot pass.
    fn doubt(&self, found: &Match) -> Option<String> {
        if let Some(Unread { line, .. }) = self.transcript.unread.iter().find(|unread| self.matters(unread)) {
            Some(format!("Line {line} could not be read."))
        } else if let Some(Number { line, text, .. }) = found.fit.statistics.lone_rounding(self.checked) {
            Some(format!(
                "The mean {text} on line {line} is off in its last digits, as another rounding could make it."
            ))
        } else {
            (found.too_slow.is_some() && self.has_only_boards_checked(found))
                .then(|| "No statistic was reached.".into())
        }
    }

    fn has_only_boards_checked(&self, found: &Match) -> bool {
        found.plan.reading.order == Order::Trial
            && self.checked.sizes.values().any(|values| !values.rows.is_empty())
            && found.fit.checks.iter().all(|check| check.field == Field::Board)
    }

    /// What the file has and the replay did not reach, with a space before it.
    fn unchecked(&self, found: &Match) -> String {
        let cause = match found.too_slow {
            Some(size) if size > *self.settings.sizes.end() => format!("size {size} is slow and beyond --sizes"),
            Some(size) => format!("this reading takes too long at size {size}"),
            None if self.is_cut() => "the replay stops at --through".to_owned(),
            None => return String::new(),
        };
        if self.has_only_boards_checked(found) {
            format!(" Only the first boards were checked: every statistic depends on the largest size, and {cause}.")
        } else {
            format!(" The rest was not checked, as {cause}.")
        }
    }

    fn is_cut(&self) -> bool {
        self.checked.largest() < self.whole.largest()
    }

    fn unexplained(&self, weak: &[Match], untried: &[Untried]) -> Report {
        if !weak.is_empty() || available(self.checked, self.settings.trials) < needed(1) {
            let own = weak.iter().filter(|found| self.id.is_some_and(|id| id.seeds().contains(&found.plan.seed)));
            let hangs = own.map(|found| !found.plan.reading.can_solve(self.whole.largest() + 1)).max();
            return Report::new(Verdict::Inconclusive, wording::too_little(self.is_cut(), hangs));
        }
        let mut report =
            if untried.iter().any(|untried| matches!(untried, Untried::Readings | Untried::TrialOrderThrough)) {
                Report::new(Verdict::Inconclusive, wording::TOO_MUCH_UNTRIED)
            } else {
                Report::new(Verdict::Unexplained, wording::UNEXPLAINED)
            };
        report.notes.extend(untried.iter().map(|&untried| wording::untried(untried).to_owned()));
        report
    }

    /// Whether an unread line may hide a changed value. One past `--through` would not be checked. Part of a grid, a
    /// line or a new size, at the very end of a short run is where the program was stopped.
    fn matters(&self, unread: &Unread) -> bool {
        let is_past = |largest: usize| unread.size.is_some_and(|size| size > largest);
        let is_short = self.whole.largest() < *self.settings.sizes.end()
            || self.whole.sizes.values().filter(|values| values.rows.is_empty()).count() > 1;
        let is_cut_off = unread.line > self.whole.last_line()
            && is_short
            && (is_past(self.whole.largest()) || !unread.text.contains(|c: char| c.is_ascii_digit()));
        !is_cut_off && !self.settings.through.is_some_and(is_past)
    }

    fn is_reference(&self, plan: &Plan) -> bool {
        plan.reading == Reading { rng: Rng::Glibc, ..Reading::default() }
            && self.id.is_none_or(|id| id.seed() == plan.seed)
    }

    fn is_identical(&self, found: &Match) -> bool {
        let replay = lock(&found.replay);
        let sizes = self.settings.sizes.clone().map(|size| {
            let solves = replay.of(size);
            let counts = solves.iter().map(|solve| solve.count).collect();
            Some(SizeOutcome { size, board: columns(&solves.first()?.board, size), counts })
        });
        let Some(sizes) = sizes.collect::<Option<Vec<SizeOutcome>>>() else { return false };
        let mut text = Vec::new();
        let written = sizes.iter().try_for_each(|size| displayboard(&size.board, &mut text));
        self.is_reference(&found.plan)
            && found.plan.sizes.start() == self.settings.sizes.start()
            && written.and_then(|()| Outcome { sizes }.write_table(&mut text)).is_ok()
            && text == self.bytes
    }
}
