//! The verdict on a source that gives its output: from whose seed, and by searches of its own?

use anyhow::Result;
use nqueens::{Field, Finding, FindingCode as Code, Plan, Report, Value, Verdict};

use super::fairness::{Places, Varying};
use super::stored::{self, Stored};
use super::verdict::{Case, restated, sizes};

impl Case<'_> {
    /// The values in `vouched` are known to have come from its searches.
    pub fn agreeing(&self, alone: Report, stored: &Stored, vouched: &Places, varying: &Varying) -> Result<Report> {
        let (inquiry, trial) = (self.inquiry, self.trial);
        let (text, target) = (inquiry.output.unwrap_or(&trial.text), inquiry.target);
        let doubt = |report, why: &str| Ok(restated(report, Verdict::Inconclusive, why));
        if matches!(alone.verdict, Verdict::OtherSeed | Verdict::Unreadable) {
            return Ok(alone);
        } else if varying.places.iter().any(|place| place.1 == Field::Board) {
            return doubt(alone, "The program's boards change from run to run, so the output cannot be compared.");
        }
        let seed = match self.seed() {
            Some(seed) if target.is_own(Some(seed)) => seed,
            _ if stored::derives_its_seeds(self.lab, target, self.quick)? => target.seeds[0],
            Some(seed) => return Ok(self.other_seed(alone, text, seed)),
            None => {
                return doubt(alone, "The program draws from neither random() nor rand(), and its seed was not found.");
            }
        };
        let report = match trial.has_record() {
            _ if alone.status(false) == 0 => alone,
            true => self.recorded(alone, self.by_record(text, seed)),
            false => self.unrecorded(alone, varying),
        };
        match () {
            () if report.status(false) != 0 => Ok(report),
            () if !stored.boards.is_empty() || !stored.statistics.is_empty() => {
                let at = sizes(stored.boards.iter().chain(&stored.statistics).copied());
                doubt(
                    report,
                    &format!("The source gives the output, but its values for {at} do not change with its seed."),
                )
            }
            () if stored.is_untested => doubt(
                report,
                "The source gives the output, but does not show all those values with another seed. If it ran out of \
                 time, raise --time-limit.",
            ),
            () if !self.has_worked(&report, vouched) => doubt(
                report,
                "The source gives the output, but does far too little searching for the counts that it shows.",
            ),
            () => Ok(report),
        }
    }

    fn other_seed(&self, alone: Report, text: &[u8], seed: u32) -> Report {
        let mut report = self.by_record(text, seed);
        if !self.trial.has_record() {
            report.findings.retain(|finding| finding.code == Code::Unseeded);
            report.findings.extend(alone.findings);
            report.values.clear();
        }
        let own = self.inquiry.target.seeds.first().map_or(String::new(), |own| format!(", not from {own}"));
        let message = format!("The program draws from seed {seed}{own}. {}", report.advice.clone().unwrap_or_default());
        (report.verdict, report.message) = (Verdict::OtherSeed, message.trim_end().into());
        report
    }

    /// No reading explains all of the output, so it is held to the program's own searches.
    fn recorded(&self, alone: Report, mut report: Report) -> Report {
        let (trials, record) = (self.inquiry.verifier.settings().trials, self.trial.record(true));
        let fewest =
            report.values.iter().filter(|it| it.field != Field::Board).map(|it| record.of(it.size).len()).min();
        if alone.verdict == Verdict::Inconclusive {
            (report.plan, report.reading, report.reproduce) = (alone.plan, alone.reading, alone.reproduce);
        }
        let is_compared = report.values.iter().all(|value| value.expected.is_some());
        let misses_boards = report.differences.iter().any(|it| it.field == Field::Board);
        let is_right = is_compared && report.differences.is_empty();
        let given_up = self.given_up(&report);
        match fewest.filter(|fewest| (1..trials - 1).contains(fewest)) {
            Some(fewest) if is_right => {
                let message = format!("It solves a size only {fewest} times, not {trials}.");
                report.findings.push(Finding::new(Code::TrialCount, message));
                report
            }
            _ if !given_up.is_empty() => {
                // A search that was given up cannot be told from the start of the next.
                report.findings.retain(|it| !matches!(it.code, Code::WrongMin | Code::WrongMax | Code::WrongMean));
                let message = format!("It gives up on some of its trials at {}.", sizes(given_up));
                report.findings.push(Finding::new(Code::TrialCount, message));
                restated(
                    report,
                    Verdict::Variant,
                    "The source gives the output, from its own seed, but gives up on long searches.",
                )
            }
            // Its statistics may be made up.
            Some(fewest) if is_compared => restated(
                report,
                Verdict::Inconclusive,
                format!(
                    "The source gives the output, but solves a size only {fewest} times, not {trials}, and shows statistics \
                     that those searches do not give."
                ),
            ),
            // It searches as it should, and draws its boards in some way of its own.
            _ if misses_boards && is_compared && 2 * report.coverage.agreed > report.values.len() => restated(
                report,
                Verdict::Variant,
                "The source gives the output, from its own seed, but shows other boards than its searches find.",
            ),
            _ => report,
        }
    }

    /// The sizes with too few solves, if at each it tried about as many boards as its mean says, and shows no solution
    /// that it did not find.
    fn given_up(&self, report: &Report) -> Vec<usize> {
        let (trials, record) = (self.inquiry.verifier.settings().trials, self.trial.record(true));
        let is_short = |value: &&Value| value.field == Field::Mean && record.of(value.size).len() < trials;
        let is_earned = |mean: &Value| {
            let searches = self.trial.ran.searches.iter().filter(|search| search.size == mean.size);
            // The count of a search that did not end may be known only to half.
            let most = 2.0 * searches.map(|search| search.count as f64).sum::<f64>();
            mean.found.replace(',', "").parse().is_ok_and(|mean: f64| mean * trials as f64 <= most)
        };
        let means = Vec::from_iter(report.values.iter().filter(is_short));
        let has_unfound = report.values.iter().any(|value| value.field == Field::Board && value.expected.is_none());
        let is_so = !has_unfound && self.trial.has_record() && means.iter().all(|mean| is_earned(mean));
        means.iter().filter(|_| is_so).map(|mean| mean.size).collect()
    }

    /// With nothing wrapped, all that can be said is that the source gives the output, and that it follows the seed.
    fn unrecorded(&self, mut alone: Report, varying: &Varying) -> Report {
        let shown = self.inquiry.target.output.or(self.trial.transcript.as_ref());
        alone.values = shown.map_or_else(Vec::new, |shown| self.trial.against(shown, self.lab.largest));
        // A statistic that a replay found wrong is still wrong.
        let wrong =
            alone.differences.iter().filter(|_| alone.verdict == Verdict::Inconclusive).map(|it| (it.size, it.field));
        let wrong: Places = wrong.chain(varying.places.iter().copied()).collect();
        alone.values.iter_mut().for_each(|value| value.agrees &= !wrong.contains(&(value.size, value.field)));
        let is_asked = |value: &&Value| value.agrees && value.size >= self.lab.smallest;
        let has_illegal = alone.findings.iter().any(|finding| finding.code == Code::IllegalBoard);
        alone.coverage.agreed = if has_illegal { 0 } else { alone.values.iter().filter(is_asked).count() };
        alone.checked_through = alone.values.iter().map(|value| value.size).max();
        if alone.verdict != Verdict::Inconclusive {
            (alone.plan, alone.reading, alone.reproduce, alone.first_difference) = (None, None, None, None);
            alone.differences.clear();
        }
        alone.notes.push("Its searches could not be watched, so its statistics were not checked against them.".into());
        let through = alone.checked_through.unwrap_or(0);
        restated(
            alone,
            Verdict::Variant,
            format!("The source gives these boards and statistics through n = {through}, from its own seed."),
        )
    }

    /// Whether its searches are known to give half the values of its largest size, or took the work that that needs.
    fn has_worked(&self, report: &Report, vouched: &Places) -> bool {
        // A replay that explains the output has found every trial solved.
        let given_up = if report.plan.is_none() { self.given_up(report) } else { Vec::new() };
        let sizes = report.values.iter().map(|value| value.size).filter(|size| !given_up.contains(size));
        let Some(size) = sizes.max() else { return false };
        let (ran, values) = (&self.trial.ran, report.values.iter().filter(|value| value.size == size));
        if 2 * values.clone().filter(|value| vouched.contains(&(size, value.field))).count() >= values.count() {
            return true;
        } else if !self.trial.has_record() {
            // No draw of a generator of its own is counted, so only a replay can speak for it.
            let is_replayed = ran.seeds.drawn.is_empty() && report.plan.is_some();
            return is_replayed || ran.draws as f64 >= least_boards(size, self.inquiry.verifier.settings().trials);
        }
        let counts = Vec::from_iter(self.trial.record(false).of(size).iter().map(|solve| solve.count as f64));
        let has_easier_task = ran.broken.is_some() || ran.lessons.get(&size).is_some_and(|lesson| lesson.accepts_clash);
        !counts.is_empty() && (has_easier_task || counts.iter().sum::<f64>() >= least_boards(size, counts.len()))
    }
}

/// For ten searches, a tenth of the usual, which fair ones fall below once in ten million. Fewer vary more.
fn least_boards(size: usize, searches: usize) -> f64 {
    Plan::expected_count(size).unwrap_or(0.0) * (searches * searches.min(10)) as f64 / 100.0
}
