//! What to type for a program that asks for its seed or its sizes. Prompts are not read: the likely orders are tried.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use super::syntax::SourceTraits;
use crate::facts::GivenInput;
use crate::seed::StudentId;

/// What a program may ask for.
#[derive(Clone, Copy)]
enum Question {
    Seed,
    GNumber,
    FirstSize,
    LastSize,
    Trials,
    /// One size after another, and then 0 to stop.
    EachSize,
    Yes,
    FirstMenuItem,
}

/// The likeliest first.
const ORDERS: [&[Question]; 20] = {
    use Question::*;
    [
        &[Seed],
        &[LastSize],
        &[Seed, LastSize],
        &[LastSize, Seed],
        &[FirstSize, LastSize],
        &[Seed, FirstSize, LastSize],
        &[FirstSize, LastSize, Seed],
        &[GNumber],
        &[GNumber, LastSize],
        &[Trials],
        &[Seed, Trials],
        &[LastSize, Trials],
        &[Seed, LastSize, Trials],
        &[LastSize, Trials, Seed],
        &[FirstSize, LastSize, Trials],
        &[Seed, FirstSize, LastSize, Trials],
        &[EachSize],
        &[Seed, EachSize],
        &[Yes],
        &[FirstMenuItem],
    ]
};

/// How often a program may ask for Enter to be pressed: after each trial of each size.
const ENTERS: usize = 250;

/// Words for a program's command line, or its standard input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    words: Vec<String>,
    as_arguments: bool,
}

/// What the student would have answered.
pub struct AnswerKey {
    /// Each is tried.
    pub seeds: Vec<u32>,
    pub id: Option<StudentId>,
    pub sizes: RangeInclusive<usize>,
    pub trials: usize,
}

impl AnswerKey {
    /// All that are worth trying on a program, beginning with none.
    pub fn likely_answers(&self, traits: SourceTraits) -> Vec<Answers> {
        let mut all = vec![Answers::default()];
        for seed in self.seeds.iter().copied().map(Some).chain([None]) {
            for words in ORDERS.iter().filter_map(|order| self.words(order, seed)) {
                for (is_possible, as_arguments) in [(traits.takes_arguments, true), (traits.reads_input, false)] {
                    let answers = Answers { words: words.clone(), as_arguments };
                    if is_possible && !all.contains(&answers) {
                        all.push(answers);
                    }
                }
            }
        }
        all
    }

    /// `None` if a question has no answer.
    fn words(&self, order: &[Question], seed: Option<u32>) -> Option<Vec<String>> {
        let mut words = Vec::new();
        for question in order {
            match question {
                Question::Seed => words.push(seed?.to_string()),
                Question::GNumber => words.push(self.id?.to_string()),
                Question::FirstSize => words.push(self.sizes.start().to_string()),
                Question::LastSize => words.push(self.sizes.end().to_string()),
                Question::Trials => words.push(self.trials.to_string()),
                Question::EachSize => words.extend(self.sizes.clone().chain([0]).map(|size| size.to_string())),
                Question::Yes => words.push("y".into()),
                Question::FirstMenuItem => words.push("1".into()),
            }
        }
        Some(words)
    }
}

impl Answers {
    /// Whether these are the others, and more.
    pub fn extends(&self, other: &Self) -> bool {
        self.words.len() > other.words.len() && self.words.starts_with(&other.words)
    }

    /// Whether it is what a menu wants.
    pub fn is_choice(&self) -> bool {
        self.words == ["1"] || self.words == ["y"]
    }

    pub fn arguments(&self) -> Vec<OsString> {
        if self.as_arguments { self.words.iter().map(OsString::from).collect() } else { Vec::new() }
    }

    pub fn input(&self) -> Vec<u8> {
        let typed = if self.as_arguments { &[] } else { &self.words[..] };
        typed.iter().flat_map(|word| word.bytes().chain([b'\n'])).chain([b'\n'; ENTERS]).collect()
    }

    pub fn given(&self) -> Option<GivenInput> {
        (!self.words.is_empty()).then(|| GivenInput { words: self.words.clone(), as_arguments: self.as_arguments })
    }
}
