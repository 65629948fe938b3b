//! From what a program's runs showed to a report.

use anyhow::Result;
use nqueens::internal::text::printable;
use nqueens::internal::{Program, ProgramStatus as Status};
use nqueens::{Field, Finding, FindingCode as Code, Plan, Report, Value, Verdict};

use super::fairness::{Places, Varying, places};
use super::lab::{Lab, Trial};
use super::stored::{self, Stored};
use super::{Inquiry, Relation};
use crate::program::build::Style;
use crate::program::{Platform, Sources};

const WRONG: [Code; 3] = [Code::WrongMin, Code::WrongMax, Code::WrongMean];

pub struct Case<'a> {
    pub inquiry: &'a Inquiry<'a>,
    pub lab: &'a Lab<'a>,
    pub sources: &'a Sources,
    pub quick: &'a Trial,
    pub trial: &'a Trial,
}

/// The same report with another verdict.
fn restated(mut report: Report, verdict: Verdict, message: impl Into<String>) -> Report {
    (report.verdict, report.message, report.advice) = (verdict, printable(&message.into()), None);
    report
}

/// A pass becomes inconclusive, and other verdicts stand.
pub fn unsettled(report: Report, why: &str) -> Report {
    match report.verdict {
        _ if report.status(false) == 0 => {
            restated(report, Verdict::Inconclusive, format!("{why} What there is to judge follows its seed."))
        }
        Verdict::Unreadable => restated(report, Verdict::Unreadable, format!("There is no output to judge. {why}")),
        _ => report,
    }
}

/// Begins the notes with whatever the message has not said.
pub fn explain<'a>(report: &mut Report, sentences: impl IntoIterator<Item = &'a String>) {
    let unsaid = sentences.into_iter().map(|it| printable(it)).filter(|it| !report.message.contains(it));
    let note = unsaid.collect::<Vec<_>>().join(" ");
    report.notes.splice(..0, (!note.is_empty()).then_some(note));
}

/// `size 12`, or `sizes 4 to 12`.
fn sizes(sizes: impl IntoIterator<Item = usize>) -> String {
    let sizes: Vec<usize> = std::collections::BTreeSet::from_iter(sizes).into_iter().collect();
    match sizes[..] {
        [only] => format!("size {only}"),
        [first, .., last] if last - first + 1 == sizes.len() => format!("sizes {first} to {last}"),
        _ => format!("sizes {}", sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")),
    }
}

impl Case<'_> {
    /// The seed that the program draws from: the first that is not the student's, if there is one.
    fn seed(&self) -> Option<u32> {
        let drawn = &self.trial.ran.seeds.drawn;
        drawn.iter().find(|&&seed| !self.inquiry.target.is_own(seed)).or(drawn.first()).map(|seed| seed.unwrap_or(1))
    }

    /// A text against the record of the searches, by whichever account of them fits it better.
    fn by_record(&self, text: &[u8], seed: u32) -> Report {
        let judge = |with_unshuffled| {
            self.inquiry.verifier.judge_record(text, self.inquiry.owner, seed, &self.trial.record(with_unshuffled))
        };
        let has_unshuffled = self.trial.ran.searches.iter().any(|search| search.end.is_some() && search.count == 0);
        let (plain, other) = (judge(false), has_unshuffled.then(|| judge(true)));
        other.filter(|other| other.coverage.agreed > plain.coverage.agreed).unwrap_or(plain)
    }

    pub fn clock_seeded(&self) -> Report {
        let message =
            "The program seeds from the clock, or from something else that changes, so no two runs are alike.";
        let mut report = Report::new(Verdict::OtherSeed, message);
        let alone = self.inquiry.alone;
        report.findings.extend(alone.findings.iter().filter(|it| it.code == Code::IllegalBoard).cloned());
        report.findings.push(Finding::new(Code::ClockSeed, "It must seed with the G number, and not with the time."));
        report.notes.extend(alone.notes.iter().filter(|_| self.inquiry.output.is_some()).cloned());
        self.finish(report, Status::Varies, "Two runs of the program differ.")
    }

    pub fn report(&self, relation: Relation, varying: &Varying) -> Result<Report> {
        let (inquiry, trial) = (self.inquiry, self.trial);
        let alone = match inquiry.output {
            Some(_) => inquiry.alone.clone(),
            None => inquiry.verifier.judge(&trial.text, inquiry.owner),
        };
        let stored =
            stored::find(self.lab, inquiry.target, trial, &self.vouched(&alone), matches!(relation, Relation::Same))?;
        let agreeing = match inquiry.output {
            _ if !varying.places.is_empty() => {
                (Status::Varies, "Some of the program's values change from one run, or one machine, to another.")
            }
            Some(_) => (Status::Same, "The source gives the output's boards and statistics."),
            None => (Status::OnlySource, "No output was handed in, so what the source prints was judged."),
        };
        let (status, sentence) = match &relation {
            Relation::Same => agreeing,
            Relation::Differs(_) => {
                (Status::Differs, "The source gives other boards or statistics than the output has.")
            }
            Relation::Unsettled(status, why) => (*status, why.as_str()),
        };
        let mut report = match (self.canned(&alone, &stored), &relation) {
            (Some(message), _) => restated(alone, Verdict::Canned, message),
            (None, Relation::Same) => self.agreeing(alone, &stored, varying)?,
            (None, Relation::Differs(values)) => differing(alone, values),
            (None, Relation::Unsettled(_, why)) if inquiry.output.is_none() => {
                unsettled(self.agreeing(alone, &Stored::default(), varying)?, why)
            }
            (None, Relation::Unsettled(_, why)) => unsettled(alone, why),
        };
        if report.verdict == Verdict::Canned {
            report.coverage.agreed = 0;
        }
        for field in Field::ALL.iter().filter(|&&field| varying.uninitialised.iter().any(|it| it.1 == field)) {
            let at = sizes(varying.uninitialised.iter().filter(|it| it.1 == *field).map(|it| it.0));
            let message =
                format!("Its {field} for {at} depends on a variable that is used before it is given a value.");
            report.findings.push(Finding::new(Code::Uninitialised, message));
        }
        Ok(self.finish(report, status, sentence))
    }

    /// The printed values that the program's searches are known to have found. A shuffle that the engine does not know
    /// could hold a solution ready, unless the seed alone explains the boards.
    fn vouched(&self, alone: &Report) -> Places {
        let Trial { ran, built, text, .. } = self.trial;
        let is_plain = built.wrapping.as_ref().is_ok_and(|wrapping| wrapping.objection.is_none());
        let is_known = |size: usize| is_plain && ran.lessons.get(&size).is_some_and(|lesson| lesson.shuffle.is_some());
        let has_other_source = ran.seeds.drawn.is_empty();
        let is_sure = |it: &&Value| {
            it.field != Field::Board || is_known(it.size) || alone.status(false) == 0 && !has_other_source
        };
        places(self.by_record(text, self.seed().unwrap_or(1)).values.iter().filter(|it| it.agrees).filter(is_sure))
    }

    fn canned(&self, alone: &Report, stored: &Stored) -> Option<String> {
        let (what, at) = match stored {
            // It may have a seed that could not be changed.
            _ if self.trial.built.habits.has_other_generator => return None,
            Stored { boards, .. } if !boards.is_empty() => ("boards", boards),
            // These are right for the seed, so they are no mistake.
            Stored { statistics, .. }
                if !statistics.is_empty() && alone.plan.is_some() && alone.differences.is_empty() =>
            {
                ("statistics", statistics)
            }
            _ => return None,
        };
        let at = sizes(at.iter().copied());
        Some(format!(
            "The program shows the same {what} for {at} whatever its seed, so no search of its own finds them."
        ))
    }

    /// The verdict when the source gives the output.
    fn agreeing(&self, alone: Report, stored: &Stored, varying: &Varying) -> Result<Report> {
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
        let passes_alone = alone.status(false) == 0;
        let report = match trial.has_record() {
            _ if passes_alone => alone,
            true => self.recorded(alone, self.by_record(text, seed)),
            false => self.unrecorded(alone, varying),
        };
        let is_backed = trial.has_record()
            && WRONG.iter().filter(|&&code| report.findings.iter().any(|it| it.code == code)).count() < 2;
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
                "The source gives the output, but did not get as far with another seed. Raise --time-limit.",
            ),
            () if !is_backed && !passes_alone && !self.has_worked(&report) => doubt(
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
        match fewest.filter(|fewest| (1..trials - 1).contains(fewest)) {
            Some(fewest) => restated(
                report,
                Verdict::Inconclusive,
                format!(
                    "The source gives the output, but solves a size only {fewest} times, not {trials}. If that was allowed, \
                 check it with --trials {fewest}."
                ),
            ),
            // It searches as it should, and draws its boards in some way of its own.
            None if misses_boards && is_compared && 2 * report.coverage.agreed > report.values.len() => restated(
                report,
                Verdict::Variant,
                "The source gives the output, from its own seed, but shows other boards than its searches find.",
            ),
            None => report,
        }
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

    /// Whether it did a tenth of the work that the sizes shown take. Without a record, a draw counts as a board.
    fn has_worked(&self, report: &Report) -> bool {
        let ran = &self.trial.ran;
        let done = if self.trial.has_record() {
            ran.searches.iter().map(|it| it.count as f64).sum()
        } else {
            ran.draws as f64
        };
        let shown = std::collections::BTreeSet::from_iter(report.values.iter().map(|value| value.size));
        let trials = self.inquiry.verifier.settings().trials as f64;
        done >= 0.1 * trials * shown.into_iter().filter_map(Plan::expected_count).sum::<f64>()
    }

    /// Adds what is wrong with the program itself, and how it was run.
    fn finish(&self, mut report: Report, status: Status, sentence: &str) -> Report {
        let (trial, faults) = (self.trial, self.trial.faults());
        let found = [
            (Code::WrongCheckboard, faults.wrong_check()),
            (Code::NotAPermutation, faults.lost_columns()),
            (Code::NeverFinishes, faults.endless()),
            (Code::Crash, faults.cut_short().filter(|_| faults.is_crash())),
        ];
        report.findings.extend(found.into_iter().filter_map(|(code, message)| Some(Finding::new(code, message?))));
        report.findings.sort_by_key(|finding| finding.code);

        let is_misjudged = |size: usize| trial.ran.lessons.get(&size).is_some_and(|lesson| lesson.misjudged.is_some());
        let void = report
            .values
            .iter()
            .filter(|it| it.agrees && it.size >= self.lab.smallest && is_misjudged(it.size))
            .count();
        report.coverage.agreed = report.coverage.agreed.saturating_sub(void);
        let is_flawed = report.findings.iter().any(|it| matches!(it.code, Code::WrongCheckboard | Code::Uninitialised));
        if is_flawed && report.status(false) == 0 {
            report.verdict = Verdict::Variant;
        }

        let platform = (trial.setting.platform != Platform::ALL[0])
            .then(|| format!("It had the generators of {}.", trial.setting.platform.name));
        let style =
            (trial.setting.style == Style::Unoptimised).then(|| "It was built without optimisation.".to_owned());
        let stop = faults.cut_short().filter(|how| how != sentence && status != Status::Varies && !faults.is_crash());
        let offer = trial.setting.offer.sentence();
        let parts = [Some(sentence.to_owned()), stop, faults.why_real(), platform, style, offer.clone()];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        // A note names no seed that may be a classmate's.
        let is_secret = |part: &String| Some(part) == offer.as_ref() && !self.inquiry.target.is_own(self.seed());
        explain(&mut report, parts.iter().filter(|part| !is_secret(part)));
        let mut program = Program::new(status, self.sources.names.clone(), &parts.join(" "));
        (program.seeds, program.seed) =
            (trial.ran.seeds.given.clone(), self.seed().filter(|_| status != Status::Varies));
        report.program = Some(program);
        report
    }
}

fn differing(mut report: Report, values: &[Value]) -> Report {
    report.differences = values.iter().filter_map(Value::difference).collect();
    report.first_difference = report.differences.first().cloned();
    (report.values, report.coverage.agreed) = (values.to_vec(), values.iter().filter(|value| value.agrees).count());
    let detail = match (&report.first_difference, report.differences.len()) {
        (None, _) => "it prints no boards or statistics".to_owned(),
        (Some(first), count) => {
            let more = if count > 1 { format!(", and {} more differ", count - 1) } else { String::new() };
            format!(
                "line {} has {} for the {} of size {}, where the program prints {}{more}",
                first.line, first.found, first.field, first.size, first.expected
            )
        }
    };
    restated(
        report,
        Verdict::NotFromSource,
        format!("The source that was handed in does not give this output: {detail}."),
    )
}
