//! All the programs, and which of them have each feature and each trait.

use std::collections::{HashMap, HashSet};

use super::features::Feature;
use super::profile::{Profile, Trait};

/// With fewer programs than this, nothing is rare.
pub const FEWEST_FOR_RARITY: usize = 20;
/// Fewer students than this are too few to tell what the course gave out from what was passed around.
const CROWD: usize = 5;
/// What more than a quarter of the programs have is common, unless they are no more than this.
const ALWAYS_RARE: usize = 10;

/// What a feature of one program alone weighs. It is low, so that code which is added to a copy hides little.
const UNSHARED: f64 = 0.15;
/// How fast the weight falls with each further program that has the feature.
const FALL: f64 = 0.7;

pub struct Corpus {
    /// Each one's features, by their indexes in `holders`, in order. Those that were given out are left out.
    pub(super) programs: Vec<Vec<usize>>,
    pub(super) traits: Vec<Vec<Trait>>,
    /// For each feature, the programs that have it.
    pub(super) holders: Vec<Vec<usize>>,
    pub(super) weights: Vec<f64>,
    indexes: HashMap<Feature, usize>,
    trait_counts: HashMap<Trait, usize>,
    /// The first so many programs are the class's, and the rest are of earlier terms.
    pub(super) class_size: usize,
}

impl Corpus {
    /// Programs go by their places in `class` and then `earlier`. `starters` are known to have been given out.
    pub fn new(class: &[&Profile], earlier: &[&Profile], starters: &[&Profile]) -> Self {
        let given_out = given_out(class, starters);
        let (mut programs, mut traits, mut holders) = (Vec::new(), Vec::new(), Vec::<Vec<usize>>::new());
        let (mut indexes, mut trait_counts) = (HashMap::new(), HashMap::new());
        for (program, profile) in class.iter().chain(earlier).enumerate() {
            let mut own = Vec::new();
            for &feature in profile.features.iter().filter(|feature| !given_out.contains(feature)) {
                let index = *indexes.entry(feature).or_insert(holders.len());
                holders.resize(indexes.len(), Vec::new());
                holders[index].push(program);
                own.push(index);
            }
            own.sort_unstable();
            programs.push(own);
            profile.traits.iter().for_each(|&it| *trait_counts.entry(it).or_default() += 1);
            traits.push(profile.traits.clone());
        }
        let weights = holders.iter().map(|holders| weight(holders.len(), programs.len())).collect();
        Self { programs, traits, holders, weights, indexes, trait_counts, class_size: class.len() }
    }

    pub fn len(&self) -> usize {
        self.programs.len()
    }

    /// Whether so much of a program of the class is taken for the course's that a copy of it would not show.
    pub fn is_mostly_given_out(&self, program: usize, profile: &Profile) -> bool {
        4 * self.programs[program].len() < profile.features.len()
    }

    pub fn is_too_small_for_rarity(&self) -> bool {
        self.len() < FEWEST_FOR_RARITY
    }

    /// `None` for one that was given out.
    pub(super) fn index(&self, feature: Feature) -> Option<usize> {
        self.indexes.get(&feature).copied()
    }

    /// The rare traits that both have, each with the number of other programs that are known to have it.
    pub fn shared_traits(&self, a: usize, b: usize) -> Vec<(Trait, usize)> {
        let shared = self.traits[a].iter().filter(|it| self.traits[b].contains(it));
        let counted = shared.map(|it| (*it, self.trait_counts[it]));
        counted.filter(|&(_, count)| weight(count, self.len()) > 0.0).map(|(it, count)| (it, count - 2)).collect()
    }
}

/// Whether so many of a class have something that it is taken for the course's.
pub fn is_most_of_a_class(holders: usize, class_size: usize) -> bool {
    holders >= CROWD && 2 * holders > class_size
}

fn given_out(class: &[&Profile], starters: &[&Profile]) -> HashSet<Feature> {
    let mut counts: HashMap<Feature, usize> = HashMap::new();
    for &feature in class.iter().flat_map(|profile| &profile.features) {
        *counts.entry(feature).or_default() += 1;
    }
    counts.retain(|_, count| is_most_of_a_class(*count, class.len()));
    counts.into_keys().chain(starters.iter().flat_map(|profile| profile.features.iter().copied())).collect()
}

/// What it tells that two programs share something, where `holders` of all the `programs` have it.
pub(super) fn weight(holders: usize, programs: usize) -> f64 {
    match holders {
        0 | 1 => UNSHARED,
        _ if holders > ALWAYS_RARE.max(programs / 4) => 0.0,
        _ => ((holders - 1) as f64).powf(-FALL),
    }
}
