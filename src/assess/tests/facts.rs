//! Made-up facts. Each case starts from a flawless student, and changes one thing.

use std::sync::Arc;

use crate::assess::{Assessment, decide};
use crate::facts::*;
use crate::plan::Plan;
use crate::settings::{Owner, Settings};

pub const OWN_SEED: u32 = 127;
pub const SIZES: std::ops::RangeInclusive<usize> = 4..=8;

pub struct Student {
    pub submission: Submission,
    pub settings: Settings,
}

/// An output alone, whose 20 values all follow the student's seed.
pub fn output() -> Student {
    let mut plan = Plan::new(OWN_SEED);
    (plan.sizes, plan.reading.rng) = (SIZES, crate::Rng::Glibc);
    let explanations = vec![Explanation { plan, comparison: all_agree(), is_identical: false }];
    let output = Ok(OutputFacts { contents: contents(), origin: Origin::Found { explanations, chance: 1e-20 } });
    let owner = Owner::Id("G00000127".parse().unwrap());
    Student { submission: Submission::new(owner, output), settings: Settings { sizes: SIZES, ..Settings::default() } }
}

/// The same with a source that gives the output, by searches that were watched.
pub fn with_source() -> Student {
    let fair =
        SizeSearches { solves: 10, shuffled_solves: 10, boards_to_solve: 5e3, boards_tried: 5e3, is_easier: false };
    let by_size = SIZES.map(|size| (size, fair)).collect();
    let seeds = Seeds { given: vec![OWN_SEED], drawn: vec![Some(OWN_SEED)] };
    let program = ProgramFacts {
        execution: Execution { seeds, ..Execution::default() },
        own_output: None,
        inspection: Default::default(),
        agreement: Agreement::Same,
        varying: Places::new(),
        uninitialised: Places::new(),
        derives_seeds_from_id: false,
        searches: Some(Searches { contents: contents(), comparison: all_agree(), by_size }),
        searched: places(&all_agree().values),
        stored: Stored::default(),
        planted: None,
        has_other_generator: false,
        draws: 100_000,
    };
    let mut student = output();
    student.submission.source = Some(SourceFacts::Ran(Box::new(program)));
    student
}

fn contents() -> Contents {
    Contents { largest_size: *SIZES.end(), ..Contents::default() }
}

fn all_agree() -> Comparison {
    let value = |size, field| {
        let found = Printed::Number { text: "1".into(), value: 1.0 };
        Compared { size, field, line: 1, expected: Some(Expected::Exactly(found.clone())), found, agrees: true }
    };
    let values = SIZES.flat_map(|size| Field::ALL.iter().map(move |&field| value(size, field))).collect();
    Comparison { values, trials_counted: Some(10), ..Comparison::default() }
}

/// Makes these values differ, with this spread.
pub fn differ(comparison: &mut Comparison, spread: Spread, is_wrong: impl Fn(&Compared) -> bool) {
    for value in &mut comparison.values {
        value.agrees &= !is_wrong(value);
    }
    comparison.spread = Some(spread);
}

pub fn differ_in(comparison: &mut Comparison, fields: &[Field]) {
    differ(comparison, Spread::Fields(fields.to_vec()), |value| fields.contains(&value.field));
}

pub fn illegal_board(size: usize) -> IllegalBoard {
    let queens: Vec<_> = (0..size).map(|row| (row, row)).collect();
    IllegalBoard { size, line: 1, clashing: queens.clone(), queens }
}

impl Student {
    pub fn assessed(&self) -> Assessment {
        decide(&Facts::Submission(Box::new(self.submission.clone())), &Arc::new(self.settings.clone()))
    }

    pub fn contents(&mut self) -> &mut Contents {
        &mut self.submission.output.as_mut().unwrap().contents
    }

    pub fn explanations(&mut self) -> &mut Vec<Explanation> {
        match &mut self.submission.output.as_mut().unwrap().origin {
            Origin::Found { explanations, .. } => explanations,
            Origin::NotFound(_) => panic!("no seed was found"),
        }
    }

    pub fn plan(&mut self) -> &mut Plan {
        &mut self.explanations()[0].plan
    }

    pub fn replay(&mut self) -> &mut Comparison {
        &mut self.explanations()[0].comparison
    }

    pub fn find_no_seed(&mut self, no_match: NoMatch) -> &mut Self {
        self.submission.output.as_mut().unwrap().origin = Origin::NotFound(no_match);
        self
    }

    /// As for a shuffle that nqueens does not know.
    pub fn unexplained(&mut self) -> &mut Self {
        self.find_no_seed(NoMatch::default())
    }

    pub fn program(&mut self) -> &mut ProgramFacts {
        match &mut self.submission.source {
            Some(SourceFacts::Ran(program)) => program,
            _ => panic!("no program ran"),
        }
    }

    pub fn searches(&mut self) -> &mut Searches {
        self.program().searches.as_mut().unwrap()
    }

    /// As for a program with no shuffle and check of its own.
    pub fn unwatched(&mut self) -> &mut Self {
        (self.program().searches, self.program().searched) = (None, Places::new());
        self
    }

    /// As for a program that ran for real only below this size.
    pub fn planted_from(&mut self, size: usize) -> &mut Self {
        self.program().execution.planted_sizes = Some(size..=*SIZES.end());
        self
    }

    pub fn solving_each_size(&mut self, times: usize) -> &mut Self {
        for seen in self.searches().by_size.values_mut() {
            (seen.solves, seen.shuffled_solves) = (times, times);
        }
        self.searches().comparison.trials_counted = Some(times);
        self
    }

    /// Makes the output what the program prints.
    pub fn without_output(&mut self) -> &mut Self {
        let printed = std::mem::replace(&mut self.submission.output, Err(NoOutput::NoFiles));
        self.program().own_output = Some(Ok(printed.unwrap()));
        self
    }
}
