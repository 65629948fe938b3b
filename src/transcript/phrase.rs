//! What the words of a line say: which statistic, which size, which trial.

use super::token::{Kind, Token, as_size};

/// What a title or a label names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Size,
    Min,
    Max,
    Mean,
    Power,
    Factorial,
    Board,
    Time,
    /// Something else that programs report, such as a total.
    Other,
}

impl Key {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Min | Self::Max | Self::Mean)
    }

    pub fn is_statistic(self) -> bool {
        self.is_count() || matches!(self, Self::Power | Self::Factorial)
    }
}

/// The most tokens between a label and its size, as in a row of dots.
const LONGEST_JOINT: usize = 32;

const SIZE: &[&str] = &["n", "size", "side", "dimension", "dim", "queens", "sz", "boardsize", "nqueens", "width"];
const SECONDS: &[&str] = &["s", "ms", "us", "ns", "sec", "secs", "second", "seconds", "milliseconds", "minutes"];
const TRIAL: &[&str] = &["trial", "run", "attempt", "try", "iteration", "round", "pass", "rep", "test", "experiment"];
const TRIALS: &[&str] =
    &["trials", "runs", "times", "solutions", "solves", "rounds", "tests", "repetitions", "samples", "experiments"];
/// What gets counted.
pub(super) const COUNTS: &[&str] =
    &["boards", "tries", "attempts", "shuffles", "permutations", "perms", "iterations", "counts", "count", "checks"];

const WORDS: &[(Key, &[&str])] = &[
    (Key::Size, SIZE),
    (
        Key::Min,
        &["min", "minimum", "mins", "minimal", "fewest", "least", "lowest", "low", "smallest", "best", "fastest"],
    ),
    (Key::Min, &["shortest", "quickest", "luckiest", "few", "lo", "mn"]),
    (Key::Max, &["max", "maximum", "maximal", "most", "highest", "high", "largest", "greatest", "worst", "slowest"]),
    (Key::Max, &["longest", "biggest", "unluckiest", "hi", "mx"]),
    (Key::Mean, &["mean", "avg", "average", "averaged", "averaging", "averages", "ave", "av", "μ"]),
    (Key::Power, &["power", "pow", "nn", "npown", "sizesize", "exp", "exponent", "exponential"]),
    (Key::Factorial, &["factorial", "fact", "fac", "nfact", "nfactorial"]),
    (Key::Board, &["board", "solution", "vector", "placement", "permutation", "positions", "columns"]),
    (Key::Time, &["time", "elapsed", "seconds", "secs", "sec", "ms", "cpu", "runtime", "duration"]),
    (Key::Other, &["total", "sum", "trials", "runs", "seed", "median", "stddev", "std", "sd", "deviation", "variance"]),
    (Key::Other, &["range", "ratio", "expected", "limit", "allowed", "solutions", "id"]),
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Item<'a> {
    Key(Key),
    /// A size with the words that mark it as one: `n = 8`, `8x8`.
    Size(usize),
    /// A range of sizes: `n = 4 to 20`.
    Sizes,
    /// One trial's number: `run 3`.
    Trial,
    /// A length of time.
    Time,
    Value(Token<'a>),
    /// Any other word or mark.
    Text(Token<'a>),
}

/// An item, and how many spaces come before it.
pub(super) type Spaced<'a> = (Item<'a>, usize);

pub(super) fn items<'a>(tokens: &[Token<'a>]) -> Vec<Spaced<'a>> {
    let (mut items, mut rest) = (Vec::new(), tokens);
    while let [first, ..] = rest {
        let length = if let Some((key, length)) = formula(rest) {
            items.extend(rest[..length].iter().find_map(Token::size).map(|size| (Item::Size(size), first.gap)));
            items.push((Item::Key(key), first.gap));
            length
        } else {
            let (item, length) = match size_label(rest) {
                Some((size, length)) => match range_end(size, &rest[length..]) {
                    Some(end) => (Some(Item::Sizes), length + end),
                    None => (Some(Item::Size(size)), length),
                },
                None => plain(rest),
            };
            items.extend(item.map(|item| (item, first.gap)));
            length
        };
        rest = &rest[length..];
    }
    items
}

fn plain<'a>(tokens: &[Token<'a>]) -> (Option<Item<'a>>, usize) {
    match tokens {
        _ if is_date_or_clock(tokens) => (None, 5),
        // The working in `mean = 125 / 10 = 12.5`.
        [total, by, count, equals, ..]
            if total.is_value() && by.is(&["/"]) && count.is_value() && equals.is(&["="]) =>
        {
            (None, 4)
        }
        [value, unit, rest @ ..]
            if value.is_value() && unit.gap < 2 && !rest.first().is_some_and(|t| t.is(&[":", "="])) =>
        {
            match () {
                () if unit.is(SECONDS) => (Some(Item::Time), 2),
                () if unit.is(TRIALS) && value.text == "10" && !unit.is(&["times"]) => (None, 2),
                () => (Some(Item::Value(*value)), 1),
            }
        }
        [value, ..] if value.is_value() => (Some(Item::Value(*value)), 1),
        [over, count, trials, ..]
            if over.is(&["over", "of", "in", "for", "after", "across", "from", "("])
                && count.is_value()
                && trials.is(TRIALS) =>
        {
            (None, 3)
        }
        [of, ten, tie, ..] if of.is(&["of", "over"]) && ten.text == "10" && tie.is(&[":", "="]) => (None, 2),
        [per, trial, ..] if per.is(&["per", "each", "/"]) && trial.is(TRIAL) => (None, 2),
        [trial, sign, number, ..] if trial.is(TRIAL) && sign.is(&["#", "="]) && number.integer().is_some() => {
            (Some(Item::Trial), 3)
        }
        [trial, number, rest @ ..]
            if trial.is(TRIAL) && number.integer().is_some() && !rest.first().is_some_and(|t| t.is(TRIALS)) =>
        {
            (Some(Item::Trial), 2)
        }
        [token, ..] => {
            let key = WORDS.iter().find(|(_, words)| token.is_word() && token.is(words));
            (Some(key.map_or(Item::Text(*token), |&(key, _)| Item::Key(key))), 1)
        }
        [] => (None, 0),
    }
}

/// `2026-09-18`, `9/18/2026` or `09:14:07`.
fn is_date_or_clock(tokens: &[Token]) -> bool {
    let [a, joint, b, again, c, rest @ ..] = tokens else { return false };
    let is_short = |token: &Token| token.integer().is_some() && token.text.len() <= 2;
    let is_year = |token: &Token| token.integer().is_some_and(|year| (2000..2100).contains(&year));
    let fits = match joint.text {
        ":" => is_short(a) && is_short(c) && b.text.len() == 2,
        "-" | "/" => is_year(a) && is_short(c) || is_short(a) && is_year(c),
        _ => false,
    };
    let goes_on = rest.first().is_some_and(|next| next.text == joint.text);
    fits && is_short(b) && again.text == joint.text && b.gap + c.gap == 0 && !goes_on
}

/// Whether the word stands for a single trial, as the title of a column of trial numbers does.
pub(super) fn is_trial(token: &Token) -> bool {
    token.is(TRIAL)
}

/// `n^n`, `size**size`, `pow(4, 4)`, `4 to the power of 4`, `n!`, `factorial(4)` and the like, with their length.
fn formula(tokens: &[Token]) -> Option<(Key, usize)> {
    let is_operand = |token: &Token| token.is(SIZE) || token.size().is_some() || token.is(&["i", "k", "s", "x"]);
    let (base, rest) = tokens.split_first()?;
    if base.is(&["pow", "power", "factorial", "fact"]) {
        let key = if base.is(&["pow", "power"]) { Key::Power } else { Key::Factorial };
        return match rest {
            [open, n, close, ..] if open.is(&["("]) && is_operand(n) && close.is(&[")"]) => Some((key, 4)),
            [open, n, _, m, close, ..] if open.is(&["("]) && n.text == m.text && close.is(&[")"]) => Some((key, 6)),
            [of, n, tie, ..] if of.is(&["of"]) && is_operand(n) && is_tie(tie) => Some((key, 3)),
            _ => None,
        };
    }
    let next = rest.first().filter(|_| is_operand(base))?;
    // `Solved n = 4!` is no factorial, so after digits a value has to follow.
    let valued =
        || rest[1..].iter().find(|token| !is_tie(token) && !token.is(&[")", ">"])).is_some_and(Token::is_value);
    if next.is(&["!"]) && (base.is_word() || valued())
        || next.is(&["factorial"]) && next.gap < 2 && rest.get(1).is_some_and(|t| t.is(&["is"]))
    {
        return Some((Key::Factorial, 2));
    }
    if base.is_word() && next.is(&["^"]) && rest.get(1).is_some_and(|two| two.text == "2") {
        // A slip, but it stands where n^n should.
        return Some((Key::Power, 3));
    }
    let joints = ["^", "*", "_", "to", "the", "power", "pow", "of", "raised"];
    let length = rest.iter().take(6).take_while(|token| token.is(&joints)).count();
    let exponent = rest.get(length).filter(|exponent| exponent.is(&[base.text, "itself", "nth"]))?;
    let suffix =
        rest[length + 1..].iter().take(2).take_while(|token| token.gap < 2 && token.is(&["th", "power"])).count();
    // Cells of a table may be ruled with stars.
    (length > 0 && !(exponent.is_value() && length == 1 && next.is(&["*"])))
        .then_some((Key::Power, length + 2 + suffix))
}

/// Whether the token ties a label to its value.
pub(super) fn is_tie(token: &Token) -> bool {
    token.is(&[":", "=", "is", "was", "were", "equals", "-"])
}

/// The length of `to 20` or `..20` after a size.
fn range_end(start: usize, tokens: &[Token]) -> Option<usize> {
    let joints = tokens.iter().take(3).take_while(|token| token.is(&["to", "through", "up", ".", "-"])).count();
    let rest = &tokens[joints..];
    let (end, length) = size_label(rest).or_else(|| Some((rest.first()?.size()?, 1)))?;
    // In `size 4. 12 boards` and `size 4 - 12 boards`, the mark only parts them.
    let joins = joints > 1 || joints == 1 && (tokens[0].is_word() || rest[0].gap == 0);
    (joins && end > start).then_some(joints + length)
}

/// `n = 8`, `size (n): 8x8` or `8 queens`, with its length.
fn size_label(tokens: &[Token]) -> Option<(usize, usize)> {
    if !tokens.first().is_some_and(|first| first.is_word() && first.is(SIZE)) {
        return dimensions(tokens);
    }
    let is_joint = |token: &&Token| {
        is_tie(token) || token.is(SIZE) || token.is(&["of", "#", "(", ")", "[", "*", "\"", ".", ">", "|"])
    };
    let words = 1 + tokens[1..].iter().take(LONGEST_JOINT).take_while(is_joint).count();
    let (size, length) = dimensions(&tokens[words..]).or_else(|| Some((tokens.get(words)?.size()?, 1)))?;
    Some((size, words + length))
}

/// `8x8`, `8 by 8` or `8 queens`, with its length.
fn dimensions(tokens: &[Token]) -> Option<(usize, usize)> {
    let (first, rest) = tokens.split_first()?;
    if first.kind == Kind::Garbled {
        let (_, side) = first.text.split_once(['x', 'X']).filter(|(rows, columns)| rows == columns)?;
        return Some((as_size(side.parse().ok()?)?, 1));
    }
    let size = first.size()?;
    match rest {
        [by, side, ..] if by.is(&["x", "by"]) && side.size() == Some(size) => Some((size, 3)),
        [dash, queens, ..] if dash.is(&["-"]) && queens.is(&["queens", "queen"]) => Some((size, 3)),
        [queens, ..] if queens.is(&["queens"]) && queens.gap < 2 => Some((size, 2)),
        _ => None,
    }
}
