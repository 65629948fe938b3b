//! Decides from its surroundings whether a line holds statistics, and of which size.

use super::{Here, Previous, Scanner};
use crate::transcript::cells::implied_size;
use crate::transcript::phrase::{self, Item, Key, Spaced};
use crate::transcript::table::{self, Header, Read};
use crate::transcript::token::{self, Token};
use crate::transcript::{Cells, Number, Unread, labelled, lines};

/// The most rows in a file that get the search for columns that ran together.
const SEARCHES: usize = 500;

/// Words that bring in n^n or n! without naming it.
const POSSIBLE: &[&str] =
    &["possible", "possibilities", "arrangements", "placements", "combinations", "orderings", "space"];
/// Words of a remark about the figures, or about all sizes at once.
const REMARKS: &[&str] = &["overall", "grand", "sizes", "note", "grows", "growth", "percent", "%", "minutes"];

fn says(items: &[Spaced], words: &[&str]) -> bool {
    items.iter().any(|(item, _)| matches!(item, Item::Text(word) if word.is(words)))
}

fn values<'a>(items: &[Spaced<'a>]) -> Vec<Token<'a>> {
    items.iter().filter_map(|&(item, _)| if let Item::Value(value) = item { Some(value) } else { None }).collect()
}

/// Whether later trials may change the figures: `trial 3: min 7`, `new max 29`, `best so far 3`.
fn is_running(items: &[Spaced]) -> bool {
    let label = items.iter().position(|(item, _)| matches!(item, Item::Key(key) if key.is_statistic())).unwrap_or(0);
    let before = &items[..label];
    before.iter().filter(|(item, _)| matches!(item, Item::Trial)).count() == 1
        || says(&before[label.saturating_sub(1)..], &["new", "current", "running", "updated", "updating"])
        || says(items, &["far"])
}

impl Scanner {
    /// Reads a table with the sizes along the top and a line for each statistic.
    pub(super) fn sideways(&mut self, here: &Here, items: &[Spaced]) -> bool {
        let values = values(items);
        let mut named =
            items.iter().map(|(item, _)| item).filter(|item| !matches!(item, Item::Text(_) | Item::Value(_)));
        match (named.next(), named.find(|item| !matches!(item, Item::Size(_)) || !values.is_empty())) {
            (Some(&Item::Size(first)), None) => {
                let sizes = items.iter().filter_map(|(item, _)| match item {
                    Item::Size(size) => Some(Some(*size)),
                    Item::Value(value) => Some(value.size()),
                    _ => None,
                });
                let across: Vec<_> = (first..first + sizes.clone().count()).collect();
                if across.len() < 3 || !sizes.eq(across.iter().copied().map(Some)) {
                    return false;
                }
                self.across = across;
            }
            (Some(&Item::Key(key)), None) if key.is_statistic() && values.len() > 1 && !self.across.is_empty() => {
                let numbers: Vec<_> = values.iter().filter_map(|value| Number::read(value.text, here.number)).collect();
                if numbers.len() != self.across.len() {
                    self.unread(here.number, here.text, None);
                    return true;
                }
                for (size, number) in self.across.clone().into_iter().zip(numbers) {
                    self.add_row(size, vec![Cells::new(size, [(key, number)])]);
                }
            }
            _ => return false,
        }
        true
    }

    /// Reads labelled statistics, and says whether the line had any. `own` is the size that the line names.
    pub(super) fn labelled(&mut self, here: &Here, items: &[Spaced], own: Option<usize>) -> bool {
        let found = labelled::read(items);
        let statistics = found.values.iter().filter(|(key, _)| key.is_statistic()).count();
        // `Max possible boards: 256` is n^n.
        if statistics == 0 || statistics == 1 && says(items, &["possible"]) && found.values[0].0 == Key::Max {
            if let Some(size) = self.size.filter(|_| says(items, POSSIBLE)) {
                let numbers = values(items).into_iter().filter_map(|value| Number::read(value.text, here.number));
                self.add_row(size, vec![Cells::new(size, numbers.map(|number| (Key::Other, number)))]);
            }
            return statistics > 0;
        }
        let is_ratio = |items: &[Spaced]| match items {
            [(Item::Key(_), _), (Item::Text(by), _), (Item::Key(key), _)] => by.text == "/" && key.is_statistic(),
            _ => false,
        };
        let counts_again = self.tabled.is_some()
            && self.tabled == self.size
            && found.leading.is_none()
            && found.values.iter().any(|(key, _)| key.is_count());
        let remark = says(items, REMARKS)
            || here.text.to_lowercase().trim_start().starts_with("ratio")
            || statistics == 1 && items.windows(3).any(is_ratio)
            || counts_again;
        if is_running(items) && statistics < 5 || remark && own.is_none() && statistics < 3 {
            return true;
        }
        let (mut values, mut damaged) = (Vec::new(), found.gap);
        for (key, value) in found.values {
            match Number::read(value.text, here.number) {
                Some(number) => values.push((key, number)),
                None => damaged |= key.is_statistic(),
            }
        }
        let own = own.or_else(|| implied_size(values.iter().map(|(_, number)| number))).or(found.leading);
        let size = own.or(self.size);
        if damaged && (size.is_some() || statistics > 2) {
            self.unread(here.number, here.text, size);
        }
        // One at a time, so that a label that comes twice keeps both values.
        for (key, number) in values {
            match own {
                Some(size) => self.add_row(size, vec![Cells::new(size, [(key, number)])]),
                None => self.add_unsized(key, number),
            }
        }
        true
    }

    /// Reads a row of a table, and says whether the line was one.
    pub(super) fn row(&mut self, here: &Here, items: &[Spaced], has_board: bool) -> bool {
        let Some(fields) = Fields::read(items) else { return false };
        let texts = fields.texts();
        if texts.len() == 1 && items.iter().any(|(item, _)| matches!(item, Item::Size(_))) {
            return false;
        }
        let header = self.header.as_ref().filter(|header| header.is_evident() || here.previous == Previous::Header);
        if header.is_some_and(|header| header.per_trial) && texts.len() < table::USUAL.len() {
            return true;
        }
        let (line, current, first) = (here.number, self.size, fields.size());
        let width = header.map_or(table::USUAL.len(), Header::width);
        let near = texts.len().abs_diff(width) < 2 && texts.len() > 3;
        let in_table = matches!(here.previous, Previous::Header | Previous::Row(_)) && texts.len() < width + 3;
        let placed = in_table || near && first.is_some() && first == current;
        let next_size = matches!(here.previous, Previous::Row(size) if first == Some(size + 1));
        let cramped =
            placed && fields.words == 0 && (2..width).contains(&texts.len()) && texts.iter().any(|text| text.len() > 4);
        let cramped = cramped && self.searches < SEARCHES;

        let titled = header.and_then(|header| {
            // Away from its table, a line of counts can have as many values as there are titles.
            let sound = |read: &Read| placed || has_board || read.splits[0].oddities(read.size) < 2;
            (header.row(&texts, line, current).filter(sound))
                .or_else(|| header.short_row(&texts, line, current).filter(|_| placed && !fields.parted))
                .or_else(|| cramped.then(|| header.run_together(&texts, line, current))?)
        });
        let untitled = || {
            let expected =
                header.is_none() && first.is_some() && (next_size || first == current || fields.continue_in(here, 1));
            let read = table::untitled(&texts, line, current, expected);
            let has_formula = |read: &Read| {
                read.splits[0].all()[3..].iter().copied().flatten().any(|n| n.formula(read.size).is_some())
            };
            let glued = (cramped && next_size).then(|| table::run_together(&table::USUAL, &texts, line, current));
            let is_sound = |read: &Read| read.splits.len() == 1 && read.splits[0].oddities(read.size) == 0;
            if read.as_ref().is_some_and(is_sound) { read } else { glued.flatten().filter(has_formula).or(read) }
        };
        // Titles can be miscounted, but not if the rows around this one fit them.
        let is_widened =
            || self.row_length == width || Fields::next(here).is_some_and(|next| next.values.len() == width);
        let untitled_columns = texts.len() > width && !is_widened();
        let free = !fields.parted && (header.is_none() || here.previous == Previous::Other || untitled_columns);
        let read = titled.or_else(|| free.then(untitled)?);
        self.searches += usize::from(cramped);
        if let Some(read) = read {
            read.columns.into_iter().for_each(|columns| self.add_vector(line, columns));
            self.tabled = read.splits[0].mean.as_ref().map(|_| read.size);
            self.add_row(read.size, read.splits);
            (self.previous, self.row_length) = (Previous::Row(read.size), texts.len());
            return true;
        }
        let garbled = texts.iter().any(|text| Number::read(text, line).is_none());
        let stub = next_size && !fields.parted && !has_board && texts.len() > 2;
        let damaged =
            placed && (stub || 2 * texts.len() > width.max(4)) || garbled && first.is_some() && near && !fields.parted;
        // Lines for one size that are all alike are its trials.
        let damaged = damaged && !(first.is_some() && fields.continue_in(here, 0));
        if damaged {
            self.unread(line, here.text, first);
            self.previous = first.map_or(here.previous, Previous::Row);
        }
        damaged
    }

    /// Remembers a line that starts with a size and goes on with figures, in case no others turn up for that size.
    pub(super) fn suspect(&mut self, here: &Here, items: &[Spaced]) {
        if let Some(size) =
            Fields::read(items).filter(|fields| fields.values.len() > 3).and_then(|fields| fields.size())
        {
            self.suspects.insert(size, Unread { line: here.number, size: Some(size), text: lines::excerpt(here.text) });
        }
    }

    /// Reports a row that words keep from being read, and says whether the line was one.
    pub(super) fn annotated_row(&mut self, here: &Here, items: &[Spaced]) -> bool {
        let is_word = |(item, _): &Spaced| matches!(item, Item::Text(word) if word.is_word());
        let by_place = || {
            let Previous::Row(last) = here.previous else { return None };
            let width = self.header.as_ref().map_or(table::USUAL.len(), Header::width);
            let is_next = |values: Vec<Token>| values.len() == width.max(4) && values[0].size() == Some(last + 1);
            items.split(is_word).map(values).any(is_next).then_some(last + 1)
        };
        let by_formulas = || {
            let values = Some(values(items)).filter(|values| (5..=8).contains(&values.len()))?;
            let numbers: Vec<_> = values.iter().filter_map(|value| Number::read(value.text, here.number)).collect();
            values[0].size().filter(|&size| implied_size(numbers.iter()) == Some(size))
        };
        let Some(size) = by_place().or_else(by_formulas) else { return false };
        self.unread(here.number, here.text, Some(size));
        self.previous = Previous::Row(size);
        true
    }
}

/// The values of a line that starts like a row of a table.
#[derive(Default)]
struct Fields {
    values: Vec<String>,
    /// How many words it has, units aside.
    words: usize,
    /// Whether any of them stands between values.
    parted: bool,
}

impl Fields {
    fn read(items: &[Spaced]) -> Option<Self> {
        let mut fields = Self::default();
        for (item, _) in items {
            let count = fields.values.len();
            let value = match item {
                Item::Value(value) => value.text.into(),
                Item::Size(size) => size.to_string(),
                Item::Time => "0".into(),
                Item::Trial => return None,
                Item::Text(mark) if mark.text == "%" && count == 1 => return None,
                Item::Text(text) if !text.is_word() || text.is(phrase::COUNTS) && count > 0 => continue,
                Item::Key(Key::Board) if count == 0 => continue,
                Item::Text(word) if count == 0 && word.is(&["stats", "statistics", "result", "results", "for"]) => {
                    continue;
                }
                _ if count == 0 => return None,
                _ => {
                    fields.words += 1;
                    continue;
                }
            };
            fields.parted |= fields.words > 0;
            fields.values.push(value);
        }
        let is_sentence = fields.words > 2 && (fields.parted || fields.values.len() < 4);
        (!fields.values.is_empty() && !is_sentence).then_some(fields)
    }

    fn next(here: &Here) -> Option<Self> {
        Self::read(&phrase::items(&token::tokens(&here.ahead.first()?.text)))
    }

    fn texts(&self) -> Vec<&str> {
        self.values.iter().map(String::as_str).collect()
    }

    /// The first value, if it can be a size.
    fn size(&self) -> Option<usize> {
        token::as_size(self.values.first()?.parse().ok()?)
    }

    /// Whether the next line is like this one, for a size that is `step` larger.
    fn continue_in(&self, here: &Here, step: usize) -> bool {
        Self::next(here).is_some_and(|next| {
            !next.parted && next.values.len() == self.values.len() && next.size() == self.size().map(|size| size + step)
        })
    }
}
