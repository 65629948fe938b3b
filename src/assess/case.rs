//! One student's facts, with answers to the questions that the rules ask of them.

use super::finding::slip_code;
use super::ruling::{Baseline, Reason};
use crate::facts::{
    Agreement, Compared, Comparison, Contents, Execution, Explanation, Inspection, Origin, OutputFacts, ProgramFacts,
    Searches, SourceFacts, Submission, UNSEEDED, places,
};
use crate::reading::{Check, Seeding};
use crate::settings::{Owner, Settings};
use crate::sorting::Sort;

pub struct Case<'a> {
    pub settings: &'a Settings,
    pub owner: Owner,
    /// The output that is judged, or why there is none. If none was handed in, it is what the source prints.
    pub output: Result<&'a OutputFacts, Reason>,
    pub source: Option<&'a SourceFacts>,
    /// The programs that explain the output equally well. The first is the one that the student is judged by.
    pub explanations: Vec<&'a Explanation>,
}

impl<'a> Case<'a> {
    pub fn new(submission: &'a Submission, settings: &'a Settings) -> Self {
        let source = submission.source.as_ref();
        let program = source.and_then(SourceFacts::program);
        let output = match program.and_then(|program| program.own_output.as_ref()) {
            Some(printed) => printed.as_ref().map_err(|why| Reason::PrintsNoOutput(why.clone())),
            None => submission.output.as_ref().map_err(|why| Reason::NoOutput(why.clone())),
        };
        let mut explanations: Vec<&Explanation> = match &output {
            Ok(OutputFacts { origin: Origin::Found { explanations, .. }, .. }) => explanations.iter().collect(),
            _ => Vec::new(),
        };
        let searches = program.and_then(|program| program.searches.as_ref());
        if let Some(searches) = searches
            && explanations.iter().any(|explanation| solves_as_often(explanation, searches))
        {
            explanations.retain(|explanation| solves_as_often(explanation, searches));
        }
        // The student gets the benefit of the doubt.
        explanations
            .order_by_key(|explanation| (!explanation.comparison.is_flawless(), mistakes(explanation, settings)));
        Self { settings, owner: submission.owner, output, source, explanations }
    }

    pub fn owns(&self, seed: u32) -> bool {
        self.owner.owns(seed, self.settings.seed_rule)
    }

    /// The largest size that is to be checked.
    pub fn limit(&self) -> usize {
        *self.settings.judged_sizes().end()
    }

    pub fn replay(&self) -> Option<&'a Explanation> {
        self.explanations.first().copied()
    }

    pub fn program(&self) -> Option<&'a ProgramFacts> {
        self.source?.program()
    }

    pub fn searches(&self) -> Option<&'a Searches> {
        self.program()?.searches.as_ref()
    }

    pub fn execution(&self) -> Option<&'a Execution> {
        match self.source? {
            SourceFacts::ClockSeeded(execution, _) => Some(execution),
            SourceFacts::Ran(program) => Some(&program.execution),
            SourceFacts::NotFound(_) | SourceFacts::NotBuilt { .. } => None,
        }
    }

    pub fn inspection(&self) -> Option<&'a Inspection> {
        match self.source? {
            SourceFacts::ClockSeeded(_, inspection) => Some(inspection),
            SourceFacts::Ran(program) => Some(&program.inspection),
            SourceFacts::NotFound(_) | SourceFacts::NotBuilt { .. } => None,
        }
    }

    /// If what the program prints is judged, the first size that it printed only under planted draws.
    pub fn planted_from(&self) -> Option<usize> {
        let program = self.program().filter(|program| program.own_output.is_some())?;
        Some(*program.execution.planted_sizes.as_ref()?.start())
    }

    /// The seed that the program draws from: the first that is not the student's, if there is one.
    pub fn program_seed(&self) -> Option<u32> {
        let drawn = &self.execution()?.seeds.drawn;
        // Its later seeds are the student's too, if it makes them of the ID.
        let drawn = if self.program().is_some_and(|it| it.derives_seeds_from_id) { drawn.get(..1)? } else { drawn };
        let is_foreign = |seed: &&Option<u32>| seed.map_or(self.owner != Owner::Unknown, |seed| !self.owns(seed));
        Some(drawn.iter().find(is_foreign).or(drawn.first())?.unwrap_or(UNSEEDED))
    }

    /// What the judged run shows. Of several runs in a file, the searches may fit another than the replay does.
    pub fn contents(&self, baseline: Baseline) -> Option<&'a Contents> {
        match baseline {
            Baseline::Searches => Some(&self.searches()?.contents),
            _ => Some(&self.output.as_ref().ok()?.contents),
        }
    }

    /// The comparison with a record of searches, which is what shows slips. What a source prints is no such record.
    pub fn comparison(&self, baseline: Baseline) -> Option<&'a Comparison> {
        match baseline {
            Baseline::Nothing => None,
            Baseline::Replay | Baseline::Source => Some(&self.replay()?.comparison),
            Baseline::Searches => Some(&self.searches()?.comparison),
        }
    }

    pub fn values(&self, baseline: Baseline) -> &'a [Compared] {
        match (baseline, self.program().map(|program| &program.agreement)) {
            (Baseline::Source, Some(Agreement::Differs(values))) => values,
            _ => self.comparison(baseline).map_or(&[], |comparison| &comparison.values),
        }
    }

    /// Whether the replay gives every value that agrees with the baseline.
    pub fn replay_reproduces(&self, baseline: Baseline) -> bool {
        let Some(replay) = self.replay() else { return false };
        let gives =
            |value: &Compared| replay.comparison.values.iter().any(|it| it.agrees && it.place() == value.place());
        self.values(baseline).iter().filter(|value| value.agrees).all(gives)
    }

    /// Whether the replay gives another value for one that agrees with the baseline.
    fn replay_contradicts(&self, baseline: Baseline) -> bool {
        let Some(replay) = self.replay() else { return false };
        let differing = places(replay.comparison.differences());
        self.values(baseline).iter().any(|value| value.agrees && differing.contains(&value.place()))
    }

    /// The replay, unless the baseline has shown the output to come from something else.
    pub fn standing_replay(&self, baseline: Baseline) -> Option<&'a Explanation> {
        match baseline {
            Baseline::Replay | Baseline::Source => self.replay(),
            Baseline::Searches if !self.replay_contradicts(baseline) => self.replay(),
            Baseline::Searches | Baseline::Nothing => None,
        }
    }
}

/// Whether the program was seen to solve the first size as often as the explanation does.
fn solves_as_often(explanation: &Explanation, searches: &Searches) -> bool {
    let seen = searches.of(*explanation.plan.sizes.start());
    [seen.solves, seen.shuffled_solves].contains(&explanation.plan.rounds())
}

/// How many things the explanation would hold against the student's loops and statistics.
fn mistakes(Explanation { plan, comparison, .. }: &Explanation, settings: &Settings) -> usize {
    let in_loops =
        [plan.reading.check == Check::First, plan.reading.seeding != Seeding::Once, plan.trials != settings.trials];
    let in_statistics = comparison.slips.iter().filter_map(|&slip| slip_code(slip));
    in_loops.into_iter().filter(|&is_made| is_made).count() + in_statistics.count()
}
