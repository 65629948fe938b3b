//! Where two programs have what they share, for a person to look at.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

use super::corpus::Corpus;
use super::features::each_feature;
use crate::program::Listing;
use crate::sorting::Sort;

/// Any two functions share a loop or a test, which is about this many features.
const FEWEST_FEATURES: usize = 15;
/// Of a program with more functions than this, only the largest are matched.
const MAX_FUNCTIONS: usize = 40;
const MAX_STEP_LINES: usize = 20;

/// Functions of one program, and those that are most like them in the other.
pub struct Passage {
    pub a: Vec<Excerpt>,
    pub b: Vec<Excerpt>,
    /// How many other programs have two thirds or more of what the two share here.
    pub others: usize,
}

/// One function of a passage.
pub struct Excerpt {
    /// The index of its file in the listing.
    pub file: usize,
    pub lines: RangeInclusive<u32>,
    pub shared: BTreeSet<u32>,
}

struct Function {
    file: usize,
    lines: RangeInclusive<u32>,
    /// By their indexes in the corpus, each with the lines that it would show to be shared.
    features: BTreeMap<usize, Vec<u32>>,
}

/// A passage, as the indexes of its functions and of the features that they share.
#[derive(Default)]
struct Group {
    a: BTreeSet<usize>,
    b: BTreeSet<usize>,
    features: BTreeSet<usize>,
}

/// The passages of two of the corpus's programs, the rarest first.
pub fn passages(corpus: &Corpus, a: &Listing, b: &Listing) -> Vec<Passage> {
    let (of_a, of_b) = (functions(corpus, a), functions(corpus, b));
    let passage = |group: Group| Passage {
        a: excerpts(&of_a, &group.a, &group.features),
        b: excerpts(&of_b, &group.b, &group.features),
        others: holders_of_most(corpus, &group.features).saturating_sub(2),
    };
    let mut passages: Vec<Passage> = groups(&of_a, &of_b).into_iter().map(passage).collect();
    passages.retain(|passage| !passage.a.is_empty() && !passage.b.is_empty());
    passages.order_by_key(|passage| passage.others);
    passages
}

fn functions(corpus: &Corpus, listing: &Listing) -> Vec<Function> {
    let mut by_place: BTreeMap<(usize, u32), Function> = BTreeMap::new();
    each_feature(listing, |occurrence| {
        let (Some(feature), [first, others @ ..]) = (corpus.index(occurrence.feature), occurrence.steps) else {
            return;
        };
        // With the code around its call, any plain helper would look rare.
        if others.iter().any(|step| (step.file, &step.function) != (first.file, &first.function)) {
            return;
        }
        let new = || Function { file: first.file, lines: first.function.clone(), features: BTreeMap::new() };
        let function = by_place.entry((first.file, *first.function.start())).or_insert_with(new);
        let lines = function.features.entry(feature).or_default();
        if occurrence.is_telling {
            lines.extend(occurrence.steps.iter().flat_map(|step| step.lines.clone().take(MAX_STEP_LINES)));
        }
    });
    let mut functions = Vec::from_iter(by_place.into_values());
    functions.order_by_key(|function| Reverse(function.features.len()));
    functions.truncate(MAX_FUNCTIONS);
    functions
}

/// Each function goes with the one that it shares most with. That may have others too, where a copy has split it up.
fn groups(of_a: &[Function], of_b: &[Function]) -> Vec<Group> {
    let mut matches = Vec::new();
    for (a, in_a) in of_a.iter().enumerate() {
        for (b, in_b) in of_b.iter().enumerate() {
            let shared: Vec<usize> =
                in_a.features.keys().copied().filter(|it| in_b.features.contains_key(it)).collect();
            if shared.len() >= FEWEST_FEATURES {
                matches.push((a, b, shared));
            }
        }
    }
    matches.order_by_key(|(.., shared)| Reverse(shared.len()));

    let mut groups: Vec<Group> = Vec::new();
    for (a, b, shared) in matches {
        let has_a = groups.iter().position(|group| group.a.contains(&a));
        let has_b = groups.iter().position(|group| group.b.contains(&b));
        let group = match (has_a, has_b) {
            (Some(first), Some(second)) if first != second => continue,
            (Some(at), _) | (_, Some(at)) => at,
            (None, None) => {
                groups.push(Group::default());
                groups.len() - 1
            }
        };
        groups[group].a.insert(a);
        groups[group].b.insert(b);
        groups[group].features.extend(shared);
    }
    groups
}

/// In the source's order.
fn excerpts(functions: &[Function], chosen: &BTreeSet<usize>, features: &BTreeSet<usize>) -> Vec<Excerpt> {
    let mut excerpts = Vec::new();
    for function in chosen.iter().map(|&at| &functions[at]) {
        let shared = features.iter().filter_map(|it| function.features.get(it)).flatten().copied().collect();
        excerpts.push(Excerpt { file: function.file, lines: function.lines.clone(), shared });
    }
    excerpts.retain(|excerpt| !excerpt.shared.is_empty());
    excerpts.order_by_key(|excerpt| (excerpt.file, *excerpt.lines.start()));
    excerpts
}

/// To ask for all would make a textbook function with one quirk look unique.
fn holders_of_most(corpus: &Corpus, features: &BTreeSet<usize>) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for &program in features.iter().flat_map(|&feature| &corpus.holders[feature]) {
        *counts.entry(program).or_default() += 1;
    }
    counts.into_values().filter(|count| 3 * count >= 2 * features.len()).count()
}
