//! What to give a program that asks for its seed or its sizes.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use nqueens::StudentId;

use crate::program::syntax::Habits;

/// The likeliest first. `s` is the seed, `g` the G number, `f` and `l` the first and last sizes, `t` the trials, and `e`
/// each size and then 0. `y` and `1` answer a question or a menu.
const ORDERS: [&str; 20] = [
    "s", "l", "sl", "ls", "fl", "sfl", "fls", "g", "gl", "t", "st", "lt", "slt", "lts", "flt", "sflt", "e", "se", "y",
    "1",
];
/// How often a program may ask for Enter to be pressed: after each trial of each size.
const ENTERS: usize = 250;

/// Words for a program's command line, or its standard input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    words: Vec<String>,
    as_arguments: bool,
    as_input: bool,
}

/// What there is to offer.
pub struct Facts {
    pub seeds: Vec<u32>,
    pub id: Option<StudentId>,
    pub sizes: RangeInclusive<usize>,
    pub trials: usize,
}

impl Facts {
    /// All that are worth trying on a program, beginning with nothing.
    pub fn offers(&self, habits: Habits) -> Vec<Offer> {
        let mut offers = vec![Offer::default()];
        let seeds: Vec<Option<u32>> = self.seeds.iter().copied().map(Some).chain([None]).collect();
        for words in seeds.into_iter().flat_map(|seed| ORDERS.iter().filter_map(move |order| self.words(order, seed))) {
            let ways = [(habits.takes_arguments, false), (false, habits.reads_input)];
            for (as_arguments, as_input) in ways.into_iter().filter(|way| way.0 || way.1) {
                let offer = Offer { words: words.clone(), as_arguments, as_input };
                offers.extend((!offers.contains(&offer)).then_some(offer));
            }
        }
        offers
    }

    fn words(&self, order: &str, seed: Option<u32>) -> Option<Vec<String>> {
        let mut words = Vec::new();
        for letter in order.chars() {
            match letter {
                's' => words.push(seed?.to_string()),
                'g' => words.push(self.id?.to_string()),
                'f' => words.push(self.sizes.start().to_string()),
                'l' => words.push(self.sizes.end().to_string()),
                't' => words.push(self.trials.to_string()),
                'e' => words.extend(self.sizes.clone().chain([0]).map(|size| size.to_string())),
                _ => words.push(letter.into()),
            }
        }
        Some(words)
    }
}

impl Offer {
    /// Whether it is another with more words.
    pub fn extends(&self, other: &Self) -> bool {
        self.words.len() > other.words.len() && self.words.starts_with(&other.words)
    }

    pub fn arguments(&self) -> Vec<OsString> {
        self.words.iter().filter(|_| self.as_arguments).map(OsString::from).collect()
    }

    pub fn input(&self) -> Vec<u8> {
        let lines = self.words.iter().filter(|_| self.as_input).flat_map(|word| word.bytes().chain([b'\n']));
        lines.chain([b'\n'; ENTERS]).collect()
    }

    pub fn sentence(&self) -> Option<String> {
        let way = if self.as_arguments { "on its command line" } else { "on standard input" };
        (!self.words.is_empty()).then(|| format!("It was given {} {way}.", self.words.join(" ")))
    }
}
