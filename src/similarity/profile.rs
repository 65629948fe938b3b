//! All that is kept of one program for the comparison: its features, and how it behaves.

use std::collections::BTreeSet;

use super::features::{Feature, each_feature};
use crate::assess::{Assessment, FindingCode, Flaw};
use crate::program::Listing;
use crate::reading::Reading;
use crate::submission::fingerprint;
use crate::text::decode;

/// An output has shown all its words by then.
const LAYOUT_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Profile {
    /// Sorted, and each once.
    pub(super) features: Vec<Feature>,
    pub(super) traits: Vec<Trait>,
}

/// What a copy does as its original does, however its source is disguised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trait {
    /// The code of a finding or a flaw.
    Bug(&'static str),
    Reading(Reading),
    /// The hash of the words and signs in its output.
    Layout(u64),
}

impl Profile {
    pub fn of(listing: &Listing) -> Self {
        let mut features = Vec::new();
        each_feature(listing, |occurrence| features.push(occurrence.feature));
        features.sort_unstable();
        features.dedup();
        features.shrink_to_fit();
        Self { features, traits: Vec::new() }
    }

    /// Adds what the check of the student's work has shown.
    pub fn with_behaviour(mut self, assessment: &Assessment, output: Option<&[u8]>) -> Self {
        let findings = assessment.codes().filter(|code| code.is_mistake()).map(FindingCode::name);
        let mut bugs: BTreeSet<&str> =
            findings.chain(assessment.flaws().filter(|it| is_telling(it)).map(Flaw::code)).collect();
        bugs.remove(FindingCode::Incomplete.name());
        self.traits.extend(bugs.into_iter().map(Trait::Bug));
        self.traits.extend(assessment.replay.as_ref().map(|replay| Trait::Reading(replay.plan.reading)));
        self.traits.extend(output.map(layout));
        self
    }
}

/// The others have one code for too many different things.
fn is_telling(flaw: &Flaw) -> bool {
    !matches!(flaw, Flaw::Warnings(_) | Flaw::OtherSeed)
}

/// It is the same for any seed. A row of a board, such as `xxQx`, is no word.
fn layout(output: &[u8]) -> Trait {
    let text = decode(&output[..output.len().min(LAYOUT_BYTES)]);
    let is_word = |word: &&str| BTreeSet::from_iter(word.chars()).len() > 2;
    let words: BTreeSet<&str> = text.split(|c: char| !c.is_alphabetic()).filter(is_word).collect();
    let signs: BTreeSet<char> = text.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace()).collect();
    Trait::Layout(fingerprint(format!("{words:?} {signs:?}").as_bytes()))
}
