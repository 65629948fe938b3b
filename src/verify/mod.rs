//! Facts about an output: what it shows, and which seed and program give it. `docs/development.md` has the steps.

mod align;
#[cfg(feature = "cli")]
mod beside;
mod boards;
mod compare;
mod comparison;
mod contents;
mod doubts;
mod drawings;
mod evidence;
mod fairness;
mod fit;
mod guesses;
mod matches;
mod origin;
mod printed;
mod products;
mod replay;
mod search;
mod seeds;
mod settle;
mod shares;
mod shown;
mod sieve;
mod slips;
mod spread;
mod tally_search;

pub use compare::{boards_of, compare, size_shown, values_of};
pub use contents::resembles_results;
pub use fairness::{SHUFFLES, bias, bias_of_reading};
#[cfg(feature = "cli")]
pub use guesses::{Likely, longer_seeds, plans_to_plant};
pub use origin::{OtherSeeds, Replayer};
