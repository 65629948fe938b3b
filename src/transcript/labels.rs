//! The one table of words, and which number each label goes with.
//!
//! Labels need not be right. A slot that agrees with a statistic is that statistic, whatever it is called: they break
//! ties, and say that a statistic is shown where no slot agrees.

use super::token::{Token, TokenKind};

/// What a title or a label names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Label {
    Unknown,
    Size,
    Trial,
    Min,
    Max,
    Mean,
    Power,
    Factorial,
    /// Known to be something else, such as a time or a total.
    Other,
}

/// The columns in the order that the assignment names them.
pub(super) const USUAL: [Label; 6] = [Label::Size, Label::Min, Label::Max, Label::Mean, Label::Power, Label::Factorial];

/// What a word says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Names(Label),
    /// What follows is a length of time.
    Time,
    /// What comes before is a length of time.
    Seconds,
    /// What comes before is a number of boards.
    Boards,
    /// What comes before is a number of trials.
    Trials,
    /// A min, max or mean nearby is not one of the assignment's.
    Aside,
}

#[rustfmt::skip]
const WORDS: &[(Word, &[&str])] = &[
    (Word::Names(Label::Size), &["n", "size", "side", "dimension", "dim", "queens", "sz", "boardsize", "nqueens", "width"]),
    (Word::Names(Label::Trial), &["trial", "run", "attempt", "try", "iteration", "round", "pass", "rep", "test", "experiment"]),
    (Word::Names(Label::Min), &["min", "minimum", "mins", "minimal", "fewest", "least", "lowest", "low", "smallest", "best"]),
    (Word::Names(Label::Min), &["fastest", "shortest", "quickest", "luckiest", "few", "lo", "mn"]),
    (Word::Names(Label::Max), &["max", "maximum", "maximal", "most", "highest", "high", "largest", "greatest", "worst"]),
    (Word::Names(Label::Max), &["slowest", "longest", "biggest", "unluckiest", "hi", "mx"]),
    (Word::Names(Label::Mean), &["mean", "avg", "average", "averaged", "averaging", "averages", "ave", "av", "μ"]),
    (Word::Names(Label::Power), &["power", "pow", "nn", "npown", "sizesize", "exp", "exponent", "exponential"]),
    (Word::Names(Label::Factorial), &["factorial", "fact", "fac", "nfact", "nfactorial"]),
    (Word::Names(Label::Other), &["total", "sum", "seed", "median", "stddev", "std", "sd", "deviation", "variance", "id"]),
    (Word::Time, &["time", "timing", "elapsed", "cpu", "runtime", "duration", "clock", "ticks"]),
    (Word::Seconds, &["s", "ms", "us", "ns", "sec", "secs", "second", "seconds", "milliseconds", "microseconds", "minutes"]),
    (Word::Boards, &["boards", "tries", "attempts", "shuffles", "permutations", "perms", "iterations", "counts", "count", "checks"]),
    (Word::Trials, &["trials", "runs", "solutions", "solves", "rounds", "tests", "repetitions", "samples", "experiments"]),
    (Word::Aside, &["overall", "grand", "new", "current", "running", "updated", "updating", "far", "ratio", "percent", "%"]),
    (Word::Aside, &["possible", "allowed", "limit", "expected", "theoretical", "swaps", "growth"]),
];

/// The most tokens between a label and its size, as in `size (n): 8`.
const LONGEST_JOINT: usize = 5;

impl Label {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Min | Self::Max | Self::Mean)
    }

    pub fn is_statistic(self) -> bool {
        self.is_count() || matches!(self, Self::Power | Self::Factorial)
    }
}

impl Token<'_> {
    pub fn word(&self) -> Option<Word> {
        WORDS.iter().find(|(_, words)| !self.is_value() && self.is(words)).map(|&(word, _)| word)
    }

    /// Whether it is a word such as `tries` or `trial`, which counts stand beside.
    pub fn names_counts(&self) -> bool {
        matches!(self.word(), Some(Word::Boards | Word::Names(Label::Trial)))
    }
}

/// What each token says. A formula, such as `n^n`, `4**4`, `pow(n,n)` or `size!`, says it at its first mark.
fn words(tokens: &[Token]) -> Vec<Option<Word>> {
    let mut words: Vec<Option<Word>> = tokens.iter().map(Token::word).collect();
    for (at, base) in tokens.iter().enumerate() {
        let is_size = base.size().is_some() || words[at] == Some(Word::Names(Label::Size));
        let (label, length) = match &tokens[at + 1..] {
            [bang, ..] if bang.text == "!" && is_size => (Label::Factorial, 1),
            [hat, _, ..] if hat.text == "^" => (Label::Power, 2),
            [a, b, again, ..] if a.text == "*" && b.text == "*" && again.is(&[base.text]) && is_size => {
                (Label::Power, 3)
            }
            [star, again, ..] if star.text == "*" && again.is(&[base.text]) && base.is_word() => (Label::Power, 2),
            [open, _, _, _, close, ..] if base.is(&["pow"]) && (open.text, close.text) == ("(", ")") => {
                (Label::Power, 5)
            }
            _ => continue,
        };
        words[at..=at + length].fill(None);
        words[at + 1] = Some(Word::Names(label));
    }
    words
}

fn statistics(words: &[Word]) -> Vec<Label> {
    let named = words.iter().filter_map(|word| if let Word::Names(label) = word { Some(*label) } else { None });
    let mut labels: Vec<Label> = named.filter(|label| label.is_statistic()).collect();
    labels.dedup();
    labels
}

/// What some words name together: `average time` is a time, and `min total` a min.
fn named(words: &[Word]) -> Label {
    let has = |word: Word| words.contains(&word);
    match statistics(words).last() {
        _ if has(Word::Time) || has(Word::Seconds) => Label::Other,
        Some(_) if has(Word::Aside) => Label::Unknown,
        Some(&label) => label,
        None => {
            let first = [Label::Size, Label::Other, Label::Trial].into_iter().find(|&label| has(Word::Names(label)));
            first.unwrap_or(Label::Unknown)
        }
    }
}

/// The label of each value on a line.
pub(super) fn of_values(tokens: &[Token]) -> Vec<Label> {
    let mut words = words(tokens);
    let (mut labels, mut pending) = (Vec::new(), Vec::new());
    // In `time: min 3 max 9`, the first word holds for the whole line.
    let mut topic = None;
    for (at, token) in tokens.iter().enumerate() {
        if !token.is_value() {
            pending.extend(words[at]);
            continue;
        }
        let unit = unit_after(tokens, &words, at);
        if let Some(unit) = unit {
            words[unit] = None;
        }
        let unit = unit.and_then(|unit| tokens[unit].word());
        if let Some(label) = qualifier(tokens, at, &pending, unit) {
            pending.retain(|word| matches!(word, Word::Names(label) if label.is_count()));
            labels.push(label);
            continue;
        }
        let mut said = std::mem::take(&mut pending);
        said.retain(|&word| !matches!(word, Word::Names(Label::Size | Label::Trial)));
        said.retain(|&word| (word, unit) != (Word::Time, Some(Word::Boards)));
        let several = statistics(&said);
        if !several.is_empty() && !labels.iter().any(|label| label.is_count()) {
            topic = topic.or(said.first().copied().filter(|word| matches!(word, Word::Time | Word::Aside)));
        }
        let is_unnamed = |next: &usize| !matches!(words[*next], Some(Word::Names(_)));
        let values_ahead = (at..tokens.len()).take_while(is_unnamed).filter(|&next| tokens[next].is_value()).count();
        match (&several[..], labels.last_mut()) {
            // `min/max/mean: 3/29/12.5`
            ([_, later @ ..], _) if values_ahead > later.len() => {
                pending.extend(later.iter().map(|&label| Word::Names(label)));
                said.retain(|word| !pending.contains(word));
            }
            // `12.5 on average, the best 3`
            ([first, _, ..], Some(before @ Label::Unknown)) if topic.is_none() => *before = *first,
            _ => {}
        }
        said.extend(topic.into_iter().chain(unit));
        labels.push(named(&said));
    }
    label_backwards(&mut labels, named(&pending));
    labels
}

/// Where the word is that says what the value counts: `12 ms`, `4-queens`. In `3 seconds: 1`, it is the next label.
fn unit_after(tokens: &[Token], words: &[Option<Word>], at: usize) -> Option<usize> {
    let unit = at + 1 + usize::from(tokens.get(at + 1)?.text == "-");
    let is_label = tokens.get(unit + 1).is_some_and(|tie| tie.is(&[":", "="]));
    let fits = match (*words.get(unit)?)? {
        Word::Seconds | Word::Boards => !is_label,
        Word::Aside => tokens[unit].text == "%",
        Word::Trials => tokens[at].text == "10",
        Word::Names(Label::Size) => tokens[unit].is(&["queens"]) && tokens[at].size().is_some(),
        _ => false,
    };
    (fits && tokens[unit].gap < 2).then_some(unit)
}

/// The label of a value that only says which statistic is meant, as the 4 and the 10 do in `min for n = 4, 10 runs: 3`.
fn qualifier(tokens: &[Token], at: usize, pending: &[Word], unit: Option<Word>) -> Option<Label> {
    let joint = tokens[..at].iter().rev().take_while(|token| !token.is_value() && token.word().is_none());
    let is_joined =
        joint.clone().count() <= LONGEST_JOINT && joint.clone().all(|it| !it.is_word() || it.is(&["of", "is"]));
    let is_tied = joint.clone().any(|token| token.text == ":");
    match (pending.last(), unit) {
        _ if tokens[at].kind == TokenKind::Square => Some(Label::Size),
        (_, Some(Word::Names(Label::Size))) => Some(Label::Size),
        (_, Some(Word::Trials | Word::Aside)) => Some(Label::Other),
        (Some(Word::Names(Label::Size)), None) if is_joined => Some(Label::Size),
        (Some(Word::Names(Label::Trial)), None) if is_joined && !is_tied && statistics(pending).is_empty() => {
            Some(Label::Trial)
        }
        _ => None,
    }
}

/// Takes in a label at the end of a line: `12.5 on average`, or `3 min, 29 max`, where each comes after its value.
fn label_backwards(labels: &mut [Label], last: Label) {
    let Some(unnamed) = labels.iter().rposition(|&label| label == Label::Unknown) else { return };
    if last.is_count() && labels[unnamed + 1..].iter().all(|label| label.is_count()) {
        labels[unnamed] = last;
        labels[unnamed..].rotate_left(1);
    }
}

/// The titles of a table.
pub(super) struct Titles {
    /// Titles may be several words, so there are a few ways to count them. A row's length decides.
    pub layouts: Vec<Vec<Label>>,
    /// Whether it is surely no sentence, so that its rows may stand apart from it.
    pub is_plain: bool,
}

impl Titles {
    pub fn read(tokens: &[Token]) -> Option<Self> {
        let words = words(tokens);
        let all: Vec<Word> = words.iter().flatten().copied().collect();
        // `Min of 10   Max of 10` has numbers, but only that one.
        let most_tens = if statistics(&all).len() > 2 { 3 } else { 0 };
        let values = tokens.iter().filter(|token| token.is_value());
        if statistics(&all).is_empty() || values.clone().count() > most_tens || values.clone().any(|it| it.text != "10")
        {
            return None;
        }
        // What is in brackets parts no titles, and names none in `mean (n)`.
        let mut depth = 0;
        let is_outside = |(token, word): &(&Token, Option<Word>)| {
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            depth <= 0 || token.text != "," && *word != Some(Word::Names(Label::Size))
        };
        let said: Vec<(&Token, Option<Word>)> = tokens.iter().zip(words).filter(is_outside).collect();
        let all: Vec<Word> = said.iter().filter_map(|(_, word)| *word).collect();
        let parted_by = |gap: usize| {
            let cells = said.chunk_by(|_, (next, _)| next.gap < gap && !next.is(&["|", ",", ";"]));
            let titles = cells.filter(|cell| cell.iter().any(|(token, _)| token.is_word()));
            titles.flat_map(|cell| columns(&cell.iter().filter_map(|(_, word)| *word).collect::<Vec<Word>>())).collect()
        };
        let mut known: Vec<Label> = all.iter().map(|&word| named(&[word])).filter(|&it| it != Label::Unknown).collect();
        known.dedup();
        let strange = said.iter().filter(|(token, word)| token.is_word() && word.is_none()).count();
        let is_plain = known.len() > 3 && strange < known.len();
        let mut layouts: Vec<Vec<Label>> = vec![parted_by(2), parted_by(usize::MAX), parted_by(1), known.clone()];
        layouts.extend((known.len() > 1 && !known.contains(&Label::Size)).then(|| [vec![Label::Size], known].concat()));
        Some(Self { layouts, is_plain })
    }
}

/// The columns that one cell of titles stands for: several, if only single spaces part them.
fn columns(words: &[Word]) -> Vec<Label> {
    let several = statistics(words);
    let has_size = words.first() == Some(&Word::Names(Label::Size)) && !several.is_empty();
    if several.len() > 1 || has_size {
        has_size.then_some(Label::Size).into_iter().chain(several).collect()
    } else {
        vec![named(words)]
    }
}
