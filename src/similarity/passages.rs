//! Where two programs have what they share, for a person to look at.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::corpus::Corpus;
use super::features::each_feature;
use crate::program::Listing;

/// Any two functions share a loop or a test, which is about this many features.
const FEWEST_FEATURES: usize = 15;
/// Of a program with more functions than this, only the largest are matched.
const MAX_FUNCTIONS: usize = 40;

/// A function of one program, and the one that is most like it in the other.
pub struct Passage {
    pub a: Lines,
    pub b: Lines,
    /// How many other programs have three quarters or more of what the two share here.
    pub others: usize,
}

/// The lines that are shared.
pub struct Lines {
    /// The index of their file in the listing.
    pub file: usize,
    pub numbers: BTreeSet<u32>,
}

/// The features of one function, by their indexes in the corpus, each with the lines that it shows to be shared.
#[derive(Default)]
struct Function {
    file: usize,
    features: BTreeMap<usize, Vec<u32>>,
}

/// The passages of two of the corpus's programs, the rarest first.
pub fn passages(corpus: &Corpus, a: &Listing, b: &Listing) -> Vec<Passage> {
    let (of_a, of_b) = (functions(corpus, a), functions(corpus, b));
    let mut matches = Vec::new();
    for (in_a, in_b) in (0..of_a.len()).flat_map(|in_a| (0..of_b.len()).map(move |in_b| (in_a, in_b))) {
        let shared = of_a[in_a].features.keys().copied().filter(|it| of_b[in_b].features.contains_key(it));
        matches.push((in_a, in_b, shared.collect::<Vec<usize>>()));
    }
    matches.retain(|(.., shared)| shared.len() >= FEWEST_FEATURES);
    matches.sort_by_key(|(.., shared)| std::cmp::Reverse(shared.len()));

    // A function may be matched again, as the other program may have split it in two.
    let (mut passages, mut seen_in_a, mut seen_in_b) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for (in_a, in_b, shared) in matches {
        let is_new = [seen_in_a.insert(in_a), seen_in_b.insert(in_b)].contains(&true);
        let (a, b) = (of_a[in_a].lines(&shared), of_b[in_b].lines(&shared));
        if is_new && !a.numbers.is_empty() && !b.numbers.is_empty() {
            passages.push(Passage { a, b, others: holders_of_most(corpus, &shared).saturating_sub(2) });
        }
    }
    passages.sort_by_key(|passage| passage.others);
    passages
}

fn functions(corpus: &Corpus, listing: &Listing) -> Vec<Function> {
    let mut by_block: BTreeMap<usize, Function> = BTreeMap::new();
    each_feature(listing, |occurrence| {
        let Some(feature) = corpus.index(occurrence.feature) else { return };
        for step in occurrence.steps {
            let function = by_block.entry(step.block).or_insert(Function { file: step.file, ..Function::default() });
            let lines = function.features.entry(feature).or_default();
            if occurrence.is_whole && step.file == function.file {
                lines.extend(step.lines.clone());
            }
        }
    });
    let mut functions = Vec::from_iter(by_block.into_values());
    functions.sort_by_key(|function| std::cmp::Reverse(function.features.len()));
    functions.truncate(MAX_FUNCTIONS);
    functions
}

impl Function {
    fn lines(&self, features: &[usize]) -> Lines {
        Lines { file: self.file, numbers: features.iter().flat_map(|it| &self.features[it]).copied().collect() }
    }
}

/// To ask for all would make a textbook function with one quirk look unique.
fn holders_of_most(corpus: &Corpus, features: &[usize]) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for &program in features.iter().flat_map(|&feature| &corpus.holders[feature]) {
        *counts.entry(program).or_default() += 1;
    }
    counts.into_values().filter(|count| 4 * count >= 3 * features.len()).count()
}
