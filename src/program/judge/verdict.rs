//! From what a program's runs showed to a report.

use anyhow::Result;
use nqueens::internal::text::printable;
use nqueens::internal::{Program, ProgramStatus as Status, list_of_sizes};
use nqueens::{Field, Finding, FindingCode as Code, Report, Value, Verdict};

use super::fairness::{Places, Varying, places};
use super::lab::{Lab, Trial};
use super::stored::{self, Stored};
use super::{Inquiry, Relation};
use crate::program::build::Style;
use crate::program::{Platform, Sources};

pub struct Case<'a> {
    pub inquiry: &'a Inquiry<'a>,
    pub lab: &'a Lab<'a>,
    pub sources: &'a Sources,
    pub quick: &'a Trial,
    pub trial: &'a Trial,
}

/// The same report with another verdict.
pub fn restated(mut report: Report, verdict: Verdict, message: impl Into<String>) -> Report {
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

/// Takes back the advice to use `--build`.
pub fn advise(report: &mut Report) {
    let Some(advice) = report.advice.clone() else { return };
    let Some(stale) = advice.split_inclusive(". ").find(|sentence| sentence.contains("--build")) else { return };
    let lacks_source = report.program.as_ref().is_some_and(|program| program.status == Status::NoSource);
    let instead =
        if lacks_source { "Ask for the source, which can settle it." } else { "Read the source to settle it." };
    (report.message, report.advice) = (report.message.replace(stale, instead), Some(advice.replace(stale, instead)));
}

/// Begins the notes with whatever the message has not said.
pub fn explain<'a>(report: &mut Report, sentences: impl IntoIterator<Item = &'a String>) {
    let unsaid = sentences.into_iter().map(|it| printable(it)).filter(|it| !report.message.contains(it));
    let note = unsaid.collect::<Vec<_>>().join(" ");
    report.notes.splice(..0, (!note.is_empty()).then_some(note));
}

/// `size 12`, or `sizes 4 to 12`.
pub fn sizes(sizes: impl IntoIterator<Item = usize>) -> String {
    list_of_sizes(std::collections::BTreeSet::from_iter(sizes).into_iter())
}

impl Case<'_> {
    /// The seed that the program draws from: the first that is not the student's, if there is one.
    pub fn seed(&self) -> Option<u32> {
        let drawn = &self.trial.ran.seeds.drawn;
        drawn.iter().find(|&&seed| !self.inquiry.target.is_own(seed)).or(drawn.first()).map(|seed| seed.unwrap_or(1))
    }

    /// A text against the record of the searches, by whichever account of them fits it better.
    pub fn by_record(&self, text: &[u8], seed: u32) -> Report {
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
        let vouched = self.vouched(&alone);
        let stored = stored::find(self.lab, inquiry.target, trial, &vouched, matches!(relation, Relation::Same))?;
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
            (None, Relation::Same) => self.agreeing(alone, &stored, &vouched, varying)?,
            (None, Relation::Differs(values)) => differing(alone, values),
            (None, Relation::Unsettled(_, why)) if inquiry.output.is_none() => {
                unsettled(self.agreeing(alone, &Stored::default(), &vouched, varying)?, why)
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
    /// could hold a solution ready. So could functions that keep things from call to call, unless a replay agrees.
    fn vouched(&self, alone: &Report) -> Places {
        let Trial { ran, built, text, .. } = self.trial;
        let is_plain = built.wrapping.as_ref().is_ok_and(|wrapping| wrapping.objection.is_none());
        let is_sure = |value: &&Value| {
            let lesson = ran.lessons.get(&value.size).filter(|lesson| lesson.shuffle.is_some());
            lesson.is_some_and(|lesson| is_plain || alone.status(false) == 0 && lesson.misjudged.is_none())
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
