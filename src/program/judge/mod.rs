//! `--build`: does this source give this output, from this student's seed?

mod agreement;
mod departure;
mod fairness;
mod lab;
mod offers;
mod stored;
mod verdict;

use anyhow::Result;
pub use departure::{Reference, beside_reference};
use fairness::{Target, Varying};
use lab::{Lab, Setting, Trial};
use nqueens::internal::{Program, ProgramStatus as Status, boards_of};
use nqueens::{Owner, Plan, Report, Transcript, Value, Verifier};
use offers::Facts;
use verdict::Case;

use super::{Platform, Sources, Workshop, sources};
use crate::submission::Judgement;

/// How the source and the output compare.
enum Relation {
    /// But for the values that vary.
    Same,
    Differs(Vec<Value>),
    /// Not everything could be compared, for this reason.
    Unsettled(Status, String),
}

/// Replaces the verdict on a student's output with that on the output and the source together.
pub fn examine(workshop: &Workshop, verifier: &Verifier, owner: Owner, judgement: &mut Judgement) -> Result<()> {
    // A lone board is an example in a README.
    let output = judgement.output.as_deref().and_then(|bytes| Some((bytes, Transcript::parse(bytes).ok()?)));
    let output = output.filter(|(_, transcript)| transcript.completeness() > 1);
    let (seeds, alone) = (owner.seeds(verifier.settings().seed_rule), &judgement.report);
    let target = Target { output: output.as_ref().map(|it| &it.1), seeds: &seeds };
    let inquiry = Inquiry { workshop, verifier, owner, target, output: output.as_ref().map(|it| it.0), alone };

    let mut reports = Vec::new();
    match sources::find(&judgement.files) {
        Err(why) => reports.push(inquiry.unbuilt(Status::NoSource, format!("Nothing was built: {why}."), Vec::new())),
        Ok(programs) => {
            for sources in &programs {
                reports.push(inquiry.program(sources)?);
                if reports.last().is_some_and(|report| report.status(false) == 0) {
                    break;
                }
            }
        }
    }
    // Any of the programs may be the one that was meant, so the student has the best of their verdicts.
    let severity = |report: &Report| [0, 2, 1][usize::from(report.status(false))];
    judgement.report = reports.into_iter().min_by_key(severity).expect("there is a program, or a report of none");
    verdict::advise(&mut judgement.report);
    judgement.report.coverage.asked = verifier.settings().asked();
    Ok(())
}

struct Inquiry<'a> {
    workshop: &'a Workshop,
    verifier: &'a Verifier,
    owner: Owner,
    target: Target<'a>,
    output: Option<&'a [u8]>,
    /// The verdict without the source.
    alone: &'a Report,
}

impl Inquiry<'_> {
    fn unbuilt(&self, status: Status, message: String, sources: Vec<String>) -> Report {
        let mut report = verdict::unsettled(self.alone.clone(), &message);
        verdict::explain(&mut report, [&message]);
        report.program = Some(Program::new(status, sources, &message));
        report
    }

    fn program(&self, sources: &Sources) -> Result<Report> {
        let (settings, target) = (self.verifier.settings(), self.target);
        let lab = Lab::new(self.workshop, sources, settings.judged_sizes().into_inner());
        let plan = self.alone.plan.as_ref().filter(|_| self.output.is_some());
        let first = Setting::on(plan.map_or(Platform::ALL[0], |plan| Platform::with(plan.reading.rng)));
        if let Err(error) = lab.build(&Setting::on(Platform::ALL[0]))?.and(lab.build(&first)?) {
            let message = format!("The program does not compile: {error}.");
            return Ok(self.unbuilt(Status::BuildFailed, message, sources.names.clone()));
        }

        let shown = target.output.and_then(|output| {
            let valued = nqueens::internal::compare(output, output, *Plan::SIZES.end()).into_iter().map(|it| it.size);
            valued.chain(boards_of(output).into_keys()).max()
        });
        let needed = shown.unwrap_or(*settings.sizes.end());
        let facts = Facts {
            seeds: target.seeds.first().copied().into_iter().chain(plan.map(|plan| plan.seed)).collect(),
            id: if let Owner::Id(id) = self.owner { Some(id) } else { None },
            sizes: *settings.sizes.start()..=needed,
            trials: settings.trials,
        };
        let quick = target.likeliest(&lab, &first, &facts)?;
        let case = |trial| Case { inquiry: self, lab: &lab, sources, quick: &quick, trial };
        if fairness::follows_the_clock(&lab, target, &quick)? {
            return Ok(case(&quick).clock_seeded());
        }

        // The size after the last that the output shows is where the student's run may have hung or crashed.
        let mut trial = target.whole(&lab, &quick.setting, if needed < 12 { needed + 1 } else { needed })?;
        let cause = self.values(&lab, &trial).iter().any(Value::differs);
        let mut varying = fairness::varying(&lab, &quick, &trial, cause)?;
        if cause {
            let by_record = self.verifier.judge_record(&trial.text, Owner::Unknown, 1, &trial.record(false));
            varying.places.extend(fairness::misprinted(&lab, &trial, &by_record.values)?);
        }
        let relation = self.relation(&lab, &mut trial, &varying)?;
        case(&trial).report(relation, &varying)
    }

    /// The output's values against the run's.
    fn values(&self, lab: &Lab, trial: &Trial) -> Vec<Value> {
        let mut values = self.target.output.map_or_else(Vec::new, |output| trial.against(output, lab.largest));
        let stood_in = values.iter_mut().filter(|value| value.size > trial.ran.through);
        stood_in.for_each(|value| (value.expected, value.agrees) = (None, false));
        values
    }

    /// If skipping turns out to be what made a difference, a run without it takes the trial's place.
    fn relation(&self, lab: &Lab, trial: &mut Trial, varying: &Varying) -> Result<Relation> {
        let mut values = self.values(lab, trial);
        values.retain(|value| !varying.places.contains(&(value.size, value.field)));
        let habits = trial.built.habits;
        let asks = habits.reads_input || habits.takes_arguments || habits.reads_surroundings;
        let is_unlike = fairness::is_unlike(&values);
        let unsettled = |status, why: String| Ok(Relation::Unsettled(status, why));

        if habits.is_parallel && (is_unlike || values.iter().any(Value::differs)) {
            return unsettled(
                Status::Stopped,
                "The program starts threads or processes, which it may not do here.".into(),
            );
        }
        if asks && is_unlike && (trial.ran.has_finished() || values.iter().any(Value::differs)) {
            return unsettled(
                Status::Stopped,
                "The program asks for input, and none that was tried makes it give the output.".into(),
            );
        }
        if let Some(first) = values.iter().find(|value| value.differs()) {
            if let Some(why) = fairness::excuse(lab, trial, &values)? {
                return unsettled(
                    Status::Varies,
                    format!("Here the program gives other values than the output's, but {why}."),
                );
            } else if trial.ran.skipped_boards == 0 {
                return Ok(Relation::Differs(values));
            }
            let real = fairness::unskipped(lab, trial, first.size)?;
            let is_first = |value: &Value| (value.size, value.field) == (first.size, first.field);
            return match self.values(lab, &real).into_iter().find(is_first).filter(|value| value.expected.is_some()) {
                Some(value) if value.differs() => Ok(Relation::Differs(values)),
                Some(_) => {
                    *trial = fairness::unskipped(lab, trial, lab.largest)?;
                    self.relation(lab, trial, varying)
                }
                None => unsettled(
                    Status::Stopped,
                    format!(
                        "With its searches skipped, the program gives another {} for size {}, but its own code did not get \
                         that far. To confirm it, raise --time-limit.",
                        first.field, first.size
                    ),
                ),
            };
        }
        let lacking = values.iter().find(|value| value.expected.is_none());
        let status = if trial.faults().is_crash() { Status::Crashed } else { Status::Stopped };
        match (lacking, trial.faults().cut_short()) {
            (None, Some(how)) if self.output.is_none() => unsettled(status, how),
            (None, _) => Ok(Relation::Same),
            (Some(_), Some(how)) => unsettled(status, how),
            // One that reports a failure may have been refused memory or a file.
            (Some(_), None) if trial.transcript.is_none() && trial.ran.has_succeeded() => Ok(Relation::Differs(values)),
            (Some(Value { field, size, .. }), None) => unsettled(
                status,
                format!("The program ends without showing the {field} of size {size}, which the output has."),
            ),
        }
    }
}
