//! The pairs of students whose source is alike. A pair is a reason to look, and changes no verdict or score.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::earlier::{Earlier, Starter};
use super::results::StudentResult;
use crate::assess::Remark;
use crate::program::Listing;
use crate::similarity::{self, Corpus, FEWEST_FOR_RARITY, MAX_BYTES, Pair, Passage, Profile, Trait};
use crate::sorting::Sort;
use crate::words::some_of;

/// How many pairs are kept, where fewer are flagged.
pub const CLOSEST: usize = 100;
/// How many flagged pairs have their passages found. Any more would make the page slow.
const SIDE_BY_SIDE: usize = 60;

#[derive(Default)]
pub struct Similar {
    /// How many programs were compared, with those of other terms.
    pub programs: usize,
    /// The closest first. Each has a student who is reported.
    pub pairs: Vec<SimilarPair>,
    /// What limited the comparison.
    pub notes: Vec<String>,
}

pub struct SimilarPair {
    pub a: Arc<Party>,
    pub b: Arc<Party>,
    pub similarity: f64,
    pub is_flagged: bool,
    /// Each with the number of other programs that are known to have it.
    pub traits: Vec<(Trait, usize)>,
    /// `None` if they were not sought.
    pub passages: Option<Vec<Passage>>,
}

/// One side of a pair.
pub struct Party {
    pub name: String,
    /// The G number, or else the name. For another term's, both are its path.
    pub id: String,
    /// The student's place on the roster, if they are reported.
    pub number: Option<usize>,
    pub listing: Arc<Listing>,
}

impl Similar {
    /// Compares the rows' source, and gives a remark to both students of each flagged pair.
    pub(super) fn find(rows: &mut [StudentResult], is_wanted: &[bool], earlier: &[Earlier], starter: &Starter) -> Self {
        let (mut parties, mut profiles) = (Vec::new(), Vec::new());
        for row in rows.iter_mut() {
            let Some(listing) = row.listing.clone() else { continue };
            let (name, number) = (row.student.label(), is_wanted[row.number].then_some(row.number));
            let id = row.student.id.as_ref().map_or_else(|_| name.clone(), ToString::to_string);
            parties.push(Arc::new(Party { name, id, number, listing }));
            profiles.push(std::mem::take(&mut row.profile));
        }
        for Earlier { path, listing, .. } in earlier {
            parties.push(Arc::new(Party {
                name: path.clone(),
                id: path.clone(),
                number: None,
                listing: listing.clone(),
            }));
        }
        let of_earlier: Vec<&Profile> = earlier.iter().map(|it| &it.profile).collect();
        let corpus = Corpus::new(&Vec::from_iter(&profiles), &of_earlier, &Vec::from_iter(&starter.profiles));

        let mut pairs = similarity::closest_pairs(&corpus);
        pairs.retain(|pair| parties[pair.a].number.is_some() || parties[pair.b].number.is_some());
        let flagged = pairs.iter().filter(|pair| pair.is_flagged).count();
        pairs.truncate(flagged.max(CLOSEST));
        let side_by_side = to_lay_side_by_side(&pairs[..flagged]);
        let described = |(rank, pair): (usize, &Pair)| {
            let (a, b) = (parties[pair.a].clone(), parties[pair.b].clone());
            let passages = side_by_side.contains(&rank).then(|| similarity::passages(&corpus, &a.listing, &b.listing));
            let traits = corpus.shared_traits(pair.a, pair.b);
            SimilarPair { a, b, similarity: pair.similarity, is_flagged: pair.is_flagged, traits, passages }
        };
        let pairs = pairs.iter().enumerate().map(described).collect();
        let similar = Self { programs: corpus.len(), pairs, notes: notes(&corpus, &parties, &profiles) };
        similar.remark(rows);
        similar
    }

    pub fn flagged(&self) -> &[SimilarPair] {
        &self.pairs[..self.pairs.partition_point(|pair| pair.is_flagged)]
    }

    fn remark(&self, rows: &mut [StudentResult]) {
        let mut others: BTreeMap<Option<usize>, Vec<String>> = BTreeMap::new();
        for SimilarPair { a, b, .. } in self.flagged() {
            others.entry(a.number).or_default().push(b.name.clone());
            others.entry(b.number).or_default().push(a.name.clone());
        }
        for row in rows {
            row.remarks.extend(others.remove(&Some(row.number)).map(Remark::SimilarSource));
        }
    }
}

/// Their ranks. A pair that brings in another student comes first, so that one large group cannot take every place.
fn to_lay_side_by_side(flagged: &[Pair]) -> BTreeSet<usize> {
    let (mut seen, mut ranks) = (BTreeSet::new(), Vec::new());
    for (rank, pair) in flagged.iter().enumerate() {
        let newcomers = usize::from(seen.insert(pair.a)) + usize::from(seen.insert(pair.b));
        ranks.push((std::cmp::Reverse(newcomers), rank));
    }
    ranks.order_by(Ord::cmp);
    ranks.into_iter().take(SIDE_BY_SIDE).map(|(_, rank)| rank).collect()
}

fn notes(corpus: &Corpus, parties: &[Arc<Party>], of_class: &[Profile]) -> Vec<String> {
    let mut notes = Vec::new();
    if corpus.len() < 2 {
        return notes;
    }
    if corpus.is_too_small_for_rarity() {
        notes.push(format!(
            "Only nearly identical source is flagged: {} programs are too few to tell what is rare, which takes \
             {FEWEST_FOR_RARITY}.",
            corpus.len()
        ));
    }
    let hidden = of_class.iter().enumerate().filter(|&(at, profile)| corpus.is_mostly_given_out(at, profile)).count();
    if hidden > 0 {
        notes.push(format!(
            "A copy would not show in {hidden} of the programs: they have little but code that you gave out, or that \
             most of the class has."
        ));
    }
    let long = parties.iter().filter(|party| party.listing.bytes() > MAX_BYTES);
    let long: Vec<String> = long.map(|party| party.name.clone()).collect();
    if !long.is_empty() {
        notes.push(format!(
            "Only the first {} KiB of source was compared for {}.",
            MAX_BYTES >> 10,
            some_of(&long, "; ")
        ));
    }
    notes
}
