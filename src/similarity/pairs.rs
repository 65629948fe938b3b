//! The closest pairs, and how close they are.

use std::collections::{BTreeSet, HashMap};

use super::corpus::{Corpus, weight};
use crate::sorting::Sort;

/// A pair is flagged from this similarity on.
const SIMILAR: f64 = 0.55;
/// Programs that have this share of their features in common are nearly identical, whoever else has them too.
const NEARLY_IDENTICAL: f64 = 0.85;

/// Chance can make a few statements the same. So similarity is scaled down for a pair that shares fewer rare features
/// than this, or for near identity fewer features of any kind. A whole solution has about 430.
const ENOUGH_RARE: usize = 100;
const ENOUGH: usize = 200;

/// A trait that only two programs have closes this much of the way from their similarity to 1.
const TRAIT: f64 = 0.1;

/// Each program is compared in full with so many others, which are found by so many looks at who has its rarest
/// features. That keeps the time linear.
const CANDIDATES: usize = 16;
const LOOKS: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// `a` is of the class, and comes before `b`.
    pub a: usize,
    pub b: usize,
    /// From 0 to 1.
    pub similarity: f64,
    pub is_flagged: bool,
}

/// Each program of the class with those that are most like it, the closest pairs first.
pub fn closest_pairs(corpus: &Corpus) -> Vec<Pair> {
    let total = |features: &Vec<usize>| features.iter().map(|&feature| corpus.weights[feature]).sum();
    let totals: Vec<f64> = corpus.programs.iter().map(total).collect();
    let mut wanted = BTreeSet::new();
    for program in 0..corpus.class_size {
        wanted.extend(candidates(corpus, program).into_iter().map(|other| (program.min(other), program.max(other))));
    }
    let mut pairs: Vec<Pair> = wanted.into_iter().map(|(a, b)| compare(corpus, &totals, a, b)).collect();
    pairs.retain(|pair| pair.similarity > 0.0);
    pairs.order_by(|first, second| second.similarity.total_cmp(&first.similarity));
    pairs
}

fn candidates(corpus: &Corpus, program: usize) -> Vec<usize> {
    let mut rarest_first: Vec<&Vec<usize>> = corpus.programs[program].iter().map(|&it| &corpus.holders[it]).collect();
    rarest_first.order_by_key(|holders| holders.len());
    let (mut shared, mut looks) = (HashMap::<usize, f64>::new(), 0);
    for holders in rarest_first {
        if looks > LOOKS {
            break;
        }
        looks += holders.len();
        for &other in holders.iter().filter(|&&other| other != program) {
            *shared.entry(other).or_default() += 1.0 / holders.len() as f64;
        }
    }
    let mut others = Vec::from_iter(shared);
    others.order_by(|first, second| second.1.total_cmp(&first.1).then(first.0.cmp(&second.0)));
    others.into_iter().take(CANDIDATES).map(|(other, _)| other).collect()
}

/// `totals` has the weight of each program's features.
fn compare(corpus: &Corpus, totals: &[f64], a: usize, b: usize) -> Pair {
    let (of_a, of_b) = (&corpus.programs[a], &corpus.programs[b]);
    let shared = of_a.iter().filter(|feature| of_b.binary_search(feature).is_ok());
    let weights: Vec<f64> = shared.map(|&feature| corpus.weights[feature]).collect();

    let identity = share(weights.len() as f64, of_a.len() as f64, of_b.len() as f64) * scale(weights.len(), ENOUGH);
    let is_nearly_identical = identity >= NEARLY_IDENTICAL;
    if corpus.is_too_small_for_rarity() {
        return Pair { a, b, similarity: identity, is_flagged: is_nearly_identical };
    }

    let rare = weights.iter().filter(|&&weight| weight > 0.0).count();
    let mut similarity = share(weights.iter().sum(), totals[a], totals[b]);
    for (_, others) in corpus.shared_traits(a, b) {
        similarity += (1.0 - similarity) * TRAIT * weight(others + 2, corpus.len());
    }
    similarity *= scale(rare, ENOUGH_RARE);
    if is_nearly_identical {
        similarity = similarity.max(identity);
    }
    Pair { a, b, similarity, is_flagged: similarity >= SIMILAR }
}

/// What two have in common, over the geometric mean of what each has.
fn share(common: f64, of_a: f64, of_b: f64) -> f64 {
    if common > 0.0 { (common / (of_a * of_b).sqrt()).min(1.0) } else { 0.0 }
}

fn scale(features: usize, enough: usize) -> f64 {
    (features as f64 / enough as f64).min(1.0)
}
