//! From what a search found to a report.

use super::doubts::Doubt;
use super::evidence::{available, needed_for_identical};
use super::fit::Fit;
use super::pattern::Pattern;
use super::replay::Replay;
use super::report::{Field, Finding, FindingCode, Report, Value, Verdict};
use super::search::{Search, Untried};
use super::settings::{Owner, Settings};
use super::settle::Match;
use super::shown::{STATISTICS, Shown, is_legal};
use super::{inspect, wording};
use crate::board::{MAX_SIZE, columns};
use crate::engine::displayboard;
use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;
use crate::reading::{Order, Reading, Rng};
use crate::seed::SeedRule;

/// One run, and whose it is.
pub struct Case<'a> {
    pub settings: &'a Settings,
    pub owner: Owner,
    /// The whole file.
    pub bytes: &'a [u8],
    pub shown: &'a Shown<'a>,
}

impl Case<'_> {
    pub fn explained(&self, found: &Match) -> Report {
        let (plan, fit) = (found.plan(), &found.fit);
        let (whose, program) = (self.whose(plan.seed), wording::program(&plan, &found.rivals, self.settings.trials));
        let through = checked_through(fit).unwrap_or(0);
        let follows = format!("The output follows {whose} through n = {through}.{program}");
        let mut report = if let Some(pattern) = Pattern::of(fit) {
            let verdict = match pattern {
                Pattern::Slip(_) | Pattern::TwoTables if self.is_own(plan.seed) => Verdict::Inconclusive,
                Pattern::Slip(_) | Pattern::TwoTables => Verdict::OtherSeed,
                _ => Verdict::Diverges,
            };
            wording::differing(verdict, &pattern, fit, &whose, &program)
        } else if !self.is_own(plan.seed) {
            Report::advising(Verdict::OtherSeed, &follows, wording::use_own_seed(self.settings.seed_rule))
        } else if let Some(doubt) = Doubt::of(self.shown, fit, self.settings) {
            let rest = format!("The rest follows {whose} through n = {through}.{program}");
            wording::doubtful(&doubt, &rest, self.why_not_compared(found))
        } else if plan.trials.abs_diff(self.settings.trials) > 1 {
            let advice = format!("If {0} trials were allowed, check it with --trials {0}.", plan.trials);
            Report::advising(Verdict::Inconclusive, &format!("The output follows {whose}.{program}"), advice)
        } else if self.is_identical(&found.replay) {
            Report::new(
                Verdict::Identical,
                format!("Identical to the C reference's output for {whose}, through n = {through}."),
            )
        } else {
            let is_plain = self.is_reference(&plan) && fit.slip_codes().next().is_none();
            let verdict =
                if is_plain && wording::swapped_labels(fit).is_none() { Verdict::Reproduced } else { Verdict::Variant };
            Report::new(verdict, follows + self.unjudged())
        };
        self.add_comparison(&mut report, plan.seed, fit);
        report.findings.retain(|finding| !found.uncertain.contains(&finding.code));
        report.findings.extend(wording::habits(&plan, found, self.settings.trials));
        if plan.sizes.start() != self.settings.sizes.start() {
            report.notes.push(format!("The program starts at size {}.", plan.sizes.start()));
        }
        let largest = if plan.reading.order == Order::Size { through } else { *plan.sizes.end() };
        let plan = Plan { sizes: *plan.sizes.start()..=largest, ..plan };
        (report.reading, report.chance) = (found.rivals.is_empty().then_some(plan.reading), Some(found.chance));
        (report.reproduce, report.plan) = (Some(self.command(&plan)), Some(plan));
        report
    }

    /// The report on a run against the record of a program that had this seed.
    pub fn recorded(&self, seed: u32, fit: &Fit) -> Report {
        let (whose, through) = (self.whose(seed), checked_through(fit).unwrap_or(0));
        let follows = format!("The output follows the program's own searches through n = {through}, from {whose}.");
        let mut report = if !self.is_own(seed) {
            Report::advising(Verdict::OtherSeed, &follows, wording::use_own_seed(self.settings.seed_rule))
        } else if fit.differences().any(|value| value.field == Field::Board) {
            wording::differing(Verdict::Inconclusive, &Pattern::Slip(vec![Field::Board]), fit, &whose, "")
        } else if let Some(doubt) = Doubt::of(self.shown, fit, self.settings) {
            wording::doubtful(&doubt, &follows, ("the program's run did not get that far", wording::ASK.to_owned()))
        } else {
            Report::new(Verdict::Variant, follows + self.unjudged())
        };
        self.add_comparison(&mut report, seed, fit);
        let codes = [FindingCode::WrongMin, FindingCode::WrongMax, FindingCode::WrongMean];
        report
            .findings
            .extend(STATISTICS.into_iter().zip(codes).filter_map(|(field, code)| wording::wrong(fit, field, code)));
        report
    }

    /// Adds every value, and the findings and notes that need no plan.
    fn add_comparison(&self, report: &mut Report, seed: u32, fit: &Fit) {
        report.values = fit.values().cloned().collect();
        report.values.sort_by_key(|value| (value.size, value.field));
        report.differences = fit.values().filter_map(Value::difference).collect();
        report.first_difference = report.differences.first().cloned();
        report.checked_through = checked_through(fit);
        report.coverage.agreed =
            fit.values().filter(|value| value.agrees && self.settings.sizes.contains(&value.size)).count();
        report.findings.extend(wording::seed_findings(seed, self.owner, self.settings.seed_rule));
        report.findings.extend(wording::slips(fit));
        // A doubt is voiced only where it cannot change the student's result.
        report.findings.extend(wording::perhaps_integer_mean(fit).filter(|_| report.verdict == Verdict::Variant));
        report.findings.extend(inspect::findings(self.shown.run, Some(fit), &self.settings.sizes));
        let harmless = fit.alignment.tally.slips.iter().filter(|slip| slip.code.is_none() && !slip.sentence.is_empty());
        report.notes.extend(harmless.map(|slip| slip.sentence.to_owned()));
    }

    pub fn unexplained(&self, search: &Search) -> Report {
        // The reference's bytes are a single guess, so they need less evidence.
        let is_enough =
            self.owner != Owner::Unknown && available(self.shown, self.settings.trials) >= needed_for_identical();
        if let Some(replay) = search.weak.iter().find(|replay| is_enough && self.is_identical(replay)) {
            return self.explained(&Match {
                chance: (-available(self.shown, self.settings.trials)).exp2(),
                ..search.complete(replay.clone())
            });
        }
        let mut untried = search.untried.clone();
        untried.sort();
        untried.dedup();
        // No reading gives an illegal board, so none that was left untried could explain the file.
        let all_are_legal = self.shown.boards.values().all(|drawn| drawn.all().all(is_legal));
        let may_explain = |left_out: Untried| all_are_legal && untried.contains(&left_out);
        let mut report = if !search.weak.is_empty() || !search.has_enough {
            self.too_little(&search.weak)
        } else if may_explain(Untried::TrialOrderCut) {
            Report::advising(Verdict::Inconclusive, wording::TOO_MUCH_UNTRIED, self.widen())
        } else if may_explain(Untried::Readings) {
            Report::advising(Verdict::Inconclusive, wording::TOO_MUCH_UNTRIED, wording::WHOLE_RUN)
        } else {
            Report::advising(Verdict::Unexplained, wording::UNEXPLAINED, wording::after_unexplained(self.owner))
        };
        report.notes.extend(untried.into_iter().map(|untried| wording::untried(untried).to_owned()));
        report.findings = inspect::findings(self.shown.run, None, &self.settings.sizes);
        report
    }

    fn too_little(&self, weak: &[Replay]) -> Report {
        let own = weak.iter().filter(|replay| self.owner.seeds(self.settings.seed_rule).contains(&replay.plan.seed));
        let hangs = own.map(|replay| !replay.plan.can_solve(self.largest() + 1)).max();
        let is_cut = self.largest() > self.shown.limit;
        let advice = if is_cut { self.widen() } else { wording::WHOLE_RUN.to_owned() };
        Report::advising(Verdict::Inconclusive, &wording::too_little(is_cut, hangs), advice)
    }

    /// Why a value was not compared, and what to do about it.
    fn why_not_compared(&self, found: &Match) -> (&'static str, String) {
        match found.too_slow {
            Some(_) => ("this reading takes too long at that size", wording::ASK.to_owned()),
            None if found.is_cut(self.shown) => {
                ("with trials outermost, it depends on sizes that were not replayed", self.widen())
            }
            None => ("it is no number", wording::RUN_AGAIN.to_owned()),
        }
    }

    /// How to have all of the file judged.
    fn widen(&self) -> String {
        if self.largest() > *self.settings.sizes.end() {
            format!("To judge all of it, check it with --sizes {}..{}.", self.settings.sizes.start(), self.largest())
        } else {
            "To judge all of it, check it without --through.".to_owned()
        }
    }

    /// What the file has and the verdict does not cover, with a space before it.
    fn unjudged(&self) -> &'static str {
        match (self.largest() > self.shown.limit, self.shown.limit < *self.settings.sizes.end()) {
            (false, _) => "",
            (true, true) => " The rest was not checked, as the replay stops at --through.",
            (true, false) => " The larger sizes were not checked, as they are outside --sizes.",
        }
    }

    /// The largest size in the run, judged or not.
    fn largest(&self) -> usize {
        Shown::new(self.shown.run, MAX_SIZE).sizes().last().copied().unwrap_or(0)
    }

    fn right_seed(&self) -> Option<u32> {
        self.owner.seeds(self.settings.seed_rule).first().copied()
    }

    fn is_own(&self, seed: u32) -> bool {
        self.owner == Owner::Unknown || self.owner.seeds(self.settings.seed_rule).contains(&seed)
    }

    fn whose(&self, seed: u32) -> String {
        match (self.owner, self.right_seed().filter(|_| !self.is_own(seed))) {
            (Owner::Id(_), None) => "this ID's seed".to_owned(),
            (Owner::Id(_), Some(right)) => format!("seed {seed} (not this ID's {right})"),
            (_, Some(right)) => format!("seed {seed} (not {right})"),
            (_, None) => format!("seed {seed}"),
        }
    }

    fn is_reference(&self, plan: &Plan) -> bool {
        plan.reading == Reading { rng: Rng::Glibc, ..Reading::default() }
            && plan.trials == self.settings.trials
            && self.right_seed().is_none_or(|seed| seed == plan.seed)
    }

    fn is_identical(&self, replay: &Replay) -> bool {
        let sizes = self.settings.sizes.clone().map(|size| {
            let solves = replay.solves().record.of(size);
            let counts = solves.iter().map(|solve| solve.count).collect();
            Some(SizeOutcome { size, board: columns(&solves.first()?.board, size), counts })
        });
        let Some(sizes) = sizes.collect::<Option<Vec<SizeOutcome>>>() else { return false };
        let mut text = Vec::new();
        let written = sizes.iter().try_for_each(|size| displayboard(&size.board, &mut text));
        self.is_reference(&replay.plan)
            && replay.plan.sizes.start() == self.settings.sizes.start()
            && written.and_then(|()| Outcome { sizes }.write_table(&mut text)).is_ok()
            && text == self.bytes
    }

    /// The arguments that replay the plan. Defaults are left out, but not the generator, whose default depends on the
    /// machine.
    fn command(&self, plan: &Plan) -> Vec<String> {
        let flags = |Plan { sizes, trials, reading, .. }: &Plan| {
            let settings = [("sizes", format!("{}..{}", sizes.start(), sizes.end())), ("trials", trials.to_string())];
            settings.into_iter().chain(reading.choices().map(|(flag, value)| (flag, value.to_owned())))
        };
        let whose = match self.owner {
            Owner::Id(id) if SeedRule::default().seed(id) == plan.seed => vec![id.to_string()],
            _ => vec!["--seed".to_owned(), plan.seed.to_string()],
        };
        let given = flags(plan).zip(flags(&Plan::new(0))).filter(|(own, usual)| own != usual || own.0 == "rng");
        ["run".to_owned()]
            .into_iter()
            .chain(whose)
            .chain(given.flat_map(|((flag, value), _)| [format!("--{flag}"), value]))
            .collect()
    }
}

fn checked_through(fit: &Fit) -> Option<usize> {
    fit.values().filter(|value| value.expected.is_some()).map(|value| value.size).max()
}

impl Report {
    /// The same with one more finding.
    pub(super) fn finding(mut self, code: FindingCode, message: String) -> Self {
        self.findings.push(Finding::new(code, message));
        self
    }
}
