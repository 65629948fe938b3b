//! The small pieces that a program is compared by.
//!
//! A copier can move a statement, but seldom far, and never past the next use of its variables. So most features are
//! two or three steps that are near each other, or that use a variable in turn.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Range, RangeInclusive};

use super::expression::Parser;
use super::inline::inlined;
use super::steps::{Block, Step, blocks};
use super::vocabulary::{Symbol, Vocabulary, is_text};
use crate::program::{Listing, Tokens};

/// The rest of a longer program is not compared. A solution has under a tenth of this.
pub const MAX_BYTES: usize = 64 << 10;
const MAX_STEP_SYMBOLS: usize = 100;

/// How many steps after a step count as near it, and how many uses of a variable are tied to its declaration.
const NEAR: usize = 3;
/// The length of a run of symbols. These are all that is left of a step which was changed in part.
const RUN: usize = 4;

/// The hash of a piece. It is not stable from one build to the next.
pub type Feature = u32;

/// Where a feature was found.
pub struct Occurrence<'a> {
    pub feature: Feature,
    /// The steps that it is made of.
    pub steps: &'a [&'a Piece<'a>],
    /// Whether it has several steps whole, so that their lines can be marked as shared.
    pub is_telling: bool,
}

/// A step, and where the author would look for it.
pub struct Piece<'a> {
    symbols: Vec<Symbol<'a>>,
    /// The index of its file in the listing.
    pub file: usize,
    pub lines: RangeInclusive<u32>,
    /// The lines of its function, or of what stands between two.
    pub function: RangeInclusive<u32>,
}

/// Calls `found` for each feature of the program, wherever it occurs.
pub fn each_feature(listing: &Listing, mut found: impl FnMut(Occurrence)) {
    let texts = texts(listing);
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    let tokens = Tokens::new(texts.iter().copied());
    let vocabulary = Vocabulary::new(&tokens, &texts);
    let blocks = blocks(&Parser { tokens: &tokens, vocabulary: &vocabulary });
    for body in inlined(&blocks) {
        let (declarations, steps): (Vec<&Step>, Vec<&Step>) = body.iter().partition(|step| step.is_declaration);
        let declarations: Vec<Piece> = declarations.iter().map(|it| piece(it, &tokens, &blocks)).collect();
        let steps: Vec<Piece> = steps.iter().map(|it| piece(it, &tokens, &blocks)).collect();
        neighbours(&steps, &mut found);
        uses_in_turn(&steps, &declarations, &mut found);
        runs(&steps, &mut found);
    }
    for text in tokens.all.iter().map(|token| token.text).filter(|token| is_text(token)) {
        found(Occurrence { feature: hash("text", [Symbol::Fixed(text)].iter()), steps: &[], is_telling: false });
    }
}

/// As much of each file as is compared.
fn texts(listing: &Listing) -> Vec<String> {
    let (mut texts, mut room) = (Vec::new(), MAX_BYTES);
    for file in &listing.files {
        let length = file.text.floor_char_boundary(room);
        // The lexer would obey `# 1 "file"`, and so misnumber the lines or pass over them.
        texts.push(file.text[..length].replace("# ", "#\t"));
        room -= length;
    }
    texts
}

fn piece<'a>(step: &Step<'a>, tokens: &Tokens, blocks: &[Block]) -> Piece<'a> {
    let mut symbols = step.expression.symbols();
    symbols.truncate(MAX_STEP_SYMBOLS);
    let file = tokens.all[step.tokens.start].unit;
    let lines = |range: &Range<usize>| {
        let mut in_file = tokens.all[range.clone()].iter().filter(|token| token.unit == file).map(|token| token.line);
        let first = in_file.next().unwrap_or(0);
        first..=in_file.next_back().unwrap_or(first)
    };
    let block = &blocks[blocks.partition_point(|block| block.tokens.end <= step.tokens.start)];
    Piece { symbols, file, lines: lines(&step.tokens), function: lines(&block.tokens) }
}

/// Each step alone, and with each of the next few in either order.
fn neighbours(steps: &[Piece], found: &mut impl FnMut(Occurrence)) {
    for (at, step) in steps.iter().enumerate() {
        found(Occurrence { feature: hash_of_steps("alone", &[step]), steps: &[step], is_telling: false });
        for next in steps[at + 1..].iter().take(NEAR) {
            let feature = hash_of_steps("near", &[step, next]).min(hash_of_steps("near", &[next, step]));
            found(Occurrence { feature, steps: &[step, next], is_telling: true });
        }
    }
}

/// Each three steps in turn that use one variable, and its declaration with each of the first few.
fn uses_in_turn(steps: &[Piece], declarations: &[Piece], found: &mut impl FnMut(Occurrence)) {
    let mut uses: BTreeMap<&str, Vec<&Piece>> = BTreeMap::new();
    for step in steps {
        for name in names(step) {
            uses.entry(name).or_default().push(step);
        }
    }
    for steps in uses.values().flat_map(|uses| uses.windows(3)) {
        found(Occurrence { feature: hash_of_steps("uses", steps), steps, is_telling: true });
    }
    for declaration in declarations {
        let first_uses = names(declaration).first().and_then(|name| uses.get(name)).into_iter().flatten().take(NEAR);
        for &step in first_uses {
            let steps = &[declaration, step];
            found(Occurrence { feature: hash_of_steps("declared", steps), steps, is_telling: true });
        }
    }
}

fn runs(steps: &[Piece], found: &mut impl FnMut(Occurrence)) {
    let symbols: Vec<(&Symbol, &Piece)> =
        steps.iter().flat_map(|step| step.symbols.iter().map(move |it| (it, step))).collect();
    for run in symbols.windows(RUN) {
        let feature = hash("run", run.iter().map(|&(symbol, _)| symbol));
        found(Occurrence { feature, steps: &[run[0].1], is_telling: false });
    }
}

/// Each once, in the order of their first use.
fn names<'a>(step: &Piece<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for symbol in &step.symbols {
        if let Symbol::Name(name) = *symbol
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names
}

fn hash_of_steps(kind: &str, steps: &[&Piece]) -> Feature {
    hash(kind, steps.iter().flat_map(|step| &step.symbols))
}

/// Names are numbered by their first use, so `a = b + a` is `x = y + x`.
fn hash<'a>(kind: &str, symbols: impl Iterator<Item = &'a Symbol<'a>>) -> Feature {
    let (mut hasher, mut names) = (DefaultHasher::new(), Vec::new());
    kind.hash(&mut hasher);
    for symbol in symbols {
        match *symbol {
            Symbol::Fixed(text) => text.hash(&mut hasher),
            Symbol::Name(name) => {
                if !names.contains(&name) {
                    names.push(name);
                }
                names.iter().position(|&known| known == name).hash(&mut hasher);
            }
        }
    }
    hasher.finish() as Feature
}
