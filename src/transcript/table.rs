//! Statistics in columns, with or without titles.

use super::cells::implied_size;
use super::phrase::{self, Item, Key, Spaced};
use super::token::as_size;
use super::{Cells, Number, TRIALS, split};

/// The most ways to read one row that are kept.
const SPLITS: usize = 16;

/// The titles of a table.
pub(super) struct Header {
    /// Titles may be several words, so there are a few ways to count them. A row's length decides.
    layouts: Vec<Vec<Key>>,
    unknown_words: usize,
    /// Whether it has a row for each trial, whose running figures are not the statistics.
    pub per_trial: bool,
}

/// A row as read.
pub(super) struct Read {
    pub size: usize,
    pub splits: Vec<Cells>,
    /// The board, where the table has a column for it.
    pub columns: Option<Vec<i32>>,
}

impl Header {
    pub fn read(items: &[Spaced]) -> Option<Self> {
        let is_key = |(item, _): &Spaced| matches!(item, Item::Key(key) if key.is_statistic());
        if !items.iter().any(is_key) || has_data(items) {
            return None;
        }
        let is_border = |item: &Item| matches!(item, Item::Text(mark) if mark.is(&["|", ",", ";"]));
        let is_title = |item: &Item| match item {
            Item::Text(word) => word.is_word(),
            _ => matches!(item, Item::Key(_) | Item::Value(_) | Item::Trial),
        };
        let key = |item: &Item| if let Item::Key(key) = item { Some(*key) } else { None };
        let titles = |parted_by: usize| {
            let cells = items.chunk_by(|_, (item, gap)| !is_border(item) && *gap < parted_by);
            let titled = cells.filter(|cell| cell.iter().any(|(item, _)| is_title(item)));
            titled.flat_map(|cell| title(cell.iter().filter_map(|(item, _)| key(item)).collect())).collect::<Vec<_>>()
        };
        let mut known: Vec<_> = items.iter().filter_map(|(item, _)| key(item)).collect();
        known.dedup();
        let essential = known.iter().copied().filter(|&key| key.is_statistic() || key == Key::Size).collect();
        let mut layouts = vec![titles(2), titles(usize::MAX), titles(1), known, essential];
        if !layouts[0].iter().any(|key| key.is_statistic()) {
            layouts.truncate(1);
        }
        let per_trial = items.iter().any(|(item, _)| matches!(item, Item::Text(word) if phrase::is_trial(word)))
            && !layouts[0].contains(&Key::Factorial);
        let unknown_words = items.iter().filter(|(item, _)| matches!(item, Item::Text(word) if word.is_word())).count();
        Some(Self { layouts, unknown_words, per_trial })
    }

    pub fn width(&self) -> usize {
        self.layouts[0].len()
    }

    pub fn has_counts(&self) -> bool {
        self.layouts.iter().flatten().any(|key| key.is_count())
    }

    /// Whether it has n^n and n!, and before them titles in words that are not known.
    pub fn is_foreign(&self) -> bool {
        !self.has_counts() && self.unknown_words >= 3 && self.layouts.iter().any(|keys| keys.len() == USUAL.len())
    }

    /// Takes in the second line of titles, on which the shorter ones may stand alone.
    pub fn continue_with(&mut self, below: &Self) {
        let longer = self.layouts.iter().map(|keys| {
            let more =
                below.layouts.last().into_iter().flatten().filter(|key| key.is_statistic() && !keys.contains(key));
            keys.iter().chain(more).copied().collect()
        });
        self.layouts = longer.collect();
    }

    /// Whether it names enough to be the head of a table, rather than a sentence or one label.
    pub fn is_evident(&self) -> bool {
        self.layouts[0].iter().filter(|&&key| key.is_statistic() || matches!(key, Key::Size | Key::Time)).count() > 1
    }

    /// Reads a row that has a value for each title. `current` is the size last mentioned.
    pub fn row(&self, fields: &[&str], line: usize, current: Option<usize>) -> Option<Read> {
        let exact = || self.layouts.iter().find_map(|keys| fill(keys, fields, line, current));
        let with_board = || self.layouts.iter().find_map(|keys| fill_with_board(keys, fields, line));
        let untitled_size = || {
            let mut layouts = self.layouts.iter().filter(|keys| !keys.contains(&Key::Size));
            layouts.find_map(|keys| fill(&[&[Key::Size], &keys[..]].concat(), fields, line, None))
        };
        exact().or_else(with_board).or_else(untitled_size)
    }

    /// Reads a sound row that stops early, as where a program leaves out an n! that would overflow.
    pub fn short_row(&self, fields: &[&str], line: usize, current: Option<usize>) -> Option<Read> {
        let (keys, missing) = self.layouts[0].split_at_checked(fields.len())?;
        let has_counts = keys.iter().any(|key| key.is_count()) && !missing.iter().any(|key| key.is_count());
        fill(keys, fields, line, current).filter(|read| has_counts && read.splits[0].oddities(read.size) == 0)
    }

    pub fn run_together(&self, fields: &[&str], line: usize, current: Option<usize>) -> Option<Read> {
        run_together(&self.layouts[0], fields, line, current)
    }
}

/// Whether there are numbers other than those of titles: `mean of 10`, or a column for each trial.
fn has_data(items: &[Spaced]) -> bool {
    let is_value = |(item, _): &Spaced| matches!(item, Item::Value(_) | Item::Time);
    let is_count = |(item, _): &Spaced| matches!(item, Item::Key(key) if key.is_count());
    let is_ten = |pair: &&[Spaced]| match pair {
        [(Item::Text(of), _), (Item::Value(ten), _)] => of.is(&["of", "("]) && ten.text == "10",
        _ => false,
    };
    let numbers_trials = |part: &[Spaced]| {
        let numbers = part.iter().filter_map(|(item, _)| if let Item::Value(n) = item { n.integer() } else { None });
        numbers.eq(1..=TRIALS as i32)
    };
    let mut in_titles = 0;
    if items.iter().filter(|item| is_count(item)).count() > 2 {
        in_titles =
            if items.split(is_count).any(numbers_trials) { TRIALS } else { items.windows(2).filter(is_ten).count() };
    }
    items.iter().filter(|item| is_value(item)).count() > in_titles
}

/// The columns that the keys in one cell of a header stand for.
fn title(mut keys: Vec<Key>) -> Vec<Key> {
    keys.dedup();
    let statistics = keys.iter().filter(|key| key.is_statistic()).count();
    let first = |accept: fn(Key) -> bool| keys.iter().copied().find(|&key| accept(key));
    match keys[..] {
        [Key::Size, key, ..] if key.is_count() => keys,
        _ if statistics > 1 => keys,
        _ => {
            let named = first(|key| key == Key::Time).or(first(Key::is_statistic)).or(first(|key| key == Key::Size));
            vec![named.or(keys.first().copied()).unwrap_or(Key::Other)]
        }
    }
}

fn numbers(fields: &[&str], line: usize) -> Option<Vec<Number>> {
    fields.iter().map(|field| Number::read(field, line)).collect()
}

fn fill(keys: &[Key], fields: &[&str], line: usize, current: Option<usize>) -> Option<Read> {
    if keys.len() != fields.len() {
        return None;
    }
    let numbers = numbers(fields, line)?;
    let size = match keys.iter().position(|&key| key == Key::Size) {
        Some(column) => as_size(numbers[column].value)?,
        None => {
            let first = as_size(numbers.first()?.value).filter(|_| !keys[0].is_statistic());
            implied_size(numbers.iter()).or(first).or(current)?
        }
    };
    Some(Read { size, splits: vec![Cells::new(size, keys.iter().copied().zip(numbers))], columns: None })
}

fn fill_with_board(keys: &[Key], fields: &[&str], line: usize) -> Option<Read> {
    let column = keys.iter().rposition(|&key| key == Key::Board)?;
    let (mut keys, mut fields) = (keys.to_vec(), fields.to_vec());
    keys.remove(column);
    let length = fields.len().checked_sub(keys.len())?;
    let columns = fields.drain(column..column + length).map(|field| field.parse().ok()).collect::<Option<Vec<_>>>()?;
    // A board in brackets has been taken out of the line already.
    let read = fill(&keys, &fields, line, as_size(length as f64)).filter(|read| length == 0 || read.size == length)?;
    Some(Read { columns: (length > 0).then_some(columns), ..read })
}

pub(super) fn run_together(keys: &[Key], fields: &[&str], line: usize, current: Option<usize>) -> Option<Read> {
    if fields.len() >= keys.len() || keys.len() > 12 {
        return None;
    }
    let reads = split::ways(fields, keys.len()).into_iter().filter_map(|fields| fill(keys, &fields, line, current));
    let mut ranked: Vec<_> =
        reads.flat_map(|read| read.splits.into_iter().map(move |cells| (read.size, cells))).collect();
    ranked.sort_by_cached_key(|(size, cells)| (cells.oddities(*size), imbalance(cells)));
    let (size, best) = ranked.first()?;
    // A row that has lost a cell can be cut too, but into nonsense.
    let size = Some(*size).filter(|&size| best.oddities(size) < 4)?;
    let splits = ranked.into_iter().filter(|split| split.0 == size).map(|(_, cells)| cells).take(SPLITS).collect();
    Some(Read { size, splits, columns: None })
}

/// How many powers of two the max is from its usual three times the mean.
fn imbalance(cells: &Cells) -> u32 {
    cells
        .max
        .as_ref()
        .zip(cells.mean.as_ref())
        .map_or(0, |(max, mean)| (max.value / mean.value / 3.0).log2().abs() as u32)
}

/// The columns in the order that the assignment names them.
pub(super) const USUAL: [Key; 6] = [Key::Size, Key::Min, Key::Max, Key::Mean, Key::Power, Key::Factorial];

/// Reads a row with no titles, by what its values can be. It must have a right n^n or n!, unless it is `expected`.
pub(super) fn untitled(fields: &[&str], line: usize, current: Option<usize>, expected: bool) -> Option<Read> {
    let mut values = numbers(fields.get(..8).map_or(fields, |_| if fields.len() == 8 { fields } else { &[] }), line)?;
    let implied = implied_size(values.iter());
    let first =
        as_size(values.first()?.value).filter(|&first| implied.is_none_or(|size| size == first && values.len() > 5));
    let size = first.or(implied).or(current)?;
    if first.is_some() {
        values.remove(0);
    }
    // A count can happen to be n! or n^n, which misleads the search for those columns if they are wrong.
    let is_formula = |number: &Number| number.formula(size).is_some();
    let is_misleading = values.len() == 5 && values[..3].iter().any(is_formula) && !values[3..].iter().all(is_formula);
    let in_order = (is_misleading && values[0].value <= values[1].value)
        .then(|| Cells::new(size, USUAL[1..].iter().copied().zip(values.clone())));
    let mut known = Vec::new();
    for key in [Key::Factorial, Key::Power] {
        let column = values.iter().rposition(|number| number.formula(size) == Some(key)).filter(|_| values.len() > 3);
        known.extend(column.map(|column| (key, values.remove(column))));
    }
    // Among a few counts at size 4, a 24 is no sign of anything.
    let evident = known.iter().any(|(_, number)| number.value > 24.0 && first.is_some() || known.len() == 2);
    if !(evident || expected && first.is_some()) {
        return None;
    }
    if values.len() + known.len() == 5 {
        for key in [Key::Factorial, Key::Power] {
            if known.iter().all(|known| known.0 != key) {
                known.extend(values.pop().map(|number| (key, number)));
            }
        }
    }
    use Key::{Max, Mean, Min};
    let orders =
        [[Min, Max, Mean], [Min, Mean, Max], [Mean, Min, Max], [Max, Min, Mean], [Mean, Max, Min], [Max, Mean, Min]];
    let read = |counts: &[Number], order: [Key; 3]| Cells::new(size, order.into_iter().zip(counts.to_vec()));
    let sound = |counts| orders.into_iter().map(|order| read(counts, order)).find(|cells| cells.oddities(size) == 0);
    let mut splits: Vec<_> = values.windows(3).filter_map(sound).collect();
    // A slip can put the mean above the max, so the usual order stays in play.
    let usual = read(values.get(..3)?, orders[0]);
    let whole = values[..2].iter().all(|count| count.value.fract() == 0.0);
    if usual.oddities(size) > 0 && (whole || evident && splits.is_empty()) {
        splits.push(usual);
    }
    let known = Cells::new(size, known);
    let splits: Vec<_> = splits.iter().filter_map(|counts| counts.merged(&known)).chain(in_order).collect();
    (!splits.is_empty()).then_some(Read { size, splits, columns: None })
}
