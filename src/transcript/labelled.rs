//! Statistics that stand by their names: `min: 3`, `12.5 on average`, `min/max/mean = 3/29/12.5`.

use super::phrase::{self, Item, Key, Spaced};
use super::token::Token;

/// The values of a line, by name.
#[derive(Default)]
pub(super) struct Labelled<'a> {
    /// A number before the first label, which may be the size.
    pub leading: Option<usize>,
    pub values: Vec<(Key, Token<'a>)>,
    /// Whether a label that promises a value has none.
    pub gap: bool,
}

/// Some labels in a row, and the values up to the next label.
#[derive(Default)]
struct Clause<'a> {
    keys: Vec<Key>,
    /// Each with whether `:`, `=` or `is` comes before it. `None` is a length of time.
    values: Vec<(Option<Token<'a>>, bool)>,
    /// Whether the last label is followed by `:` or `=`.
    tied: bool,
    /// Whether it speaks of boards or tries.
    counted: bool,
}

impl Clause<'_> {
    fn ends_before(&self, key: Key) -> bool {
        let lacks_value = |last: &Key| self.tied && last.is_count() && key.is_statistic() && *last != key;
        !self.values.is_empty() || self.keys.last().is_none_or(lacks_value)
    }

    /// What the labels name together: `average time` is a time, `min total` a min.
    fn keys(&self) -> Vec<Key> {
        let mut keys: Vec<_> = self.keys.iter().copied().filter(|key| key.is_statistic()).collect();
        keys.dedup();
        if self.keys.contains(&Key::Time) && keys.len() < self.values.len().max(2) {
            keys = vec![Key::Time];
        } else if keys.is_empty() {
            keys.push(Key::Other);
        }
        keys
    }
}

fn clauses<'a>(items: &[Spaced<'a>]) -> Vec<Clause<'a>> {
    let mut clauses = vec![Clause::default()];
    let mut tied = false;
    let has_range = items.iter().any(|(item, _)| matches!(item, Item::Sizes));
    for (index, &(item, _)) in items.iter().enumerate() {
        let ahead = |by: usize| items.get(index + by).map(|&(item, _)| item);
        let ranges = |word: &[&str]| match [1, 2, 3].map(ahead) {
            [Some(Item::Value(_)), Some(Item::Text(to)), Some(Item::Value(_))] => to.is(word),
            _ => false,
        };
        let keys: &[Key] = match item {
            Item::Text(word) if word.is(&["between"]) && ranges(&["and"]) => &[Key::Min, Key::Max],
            Item::Text(word) if word.is(&["from"]) && ranges(&["to"]) && has_mean(items) => &[Key::Min, Key::Max],
            Item::Key(Key::Other) if has_mean(items) && is_range(&items[index + 1..]) => &[Key::Min, Key::Max],
            // `largest board size (4-20): 20` and `max size 20` are settings.
            Item::Key(Key::Min | Key::Max) if has_range => &[Key::Other],
            Item::Key(Key::Min | Key::Max)
                if matches!(ahead(1), Some(Item::Size(_)))
                    && !matches!(ahead(2), Some(Item::Text(tie)) if phrase::is_tie(&tie)) =>
            {
                &[Key::Other]
            }
            Item::Key(key) if !matches!(key, Key::Size | Key::Board) => &[key],
            _ => &[],
        };
        if keys.first().zip(clauses.last()).is_some_and(|(&key, clause)| clause.ends_before(key)) {
            clauses.push(Clause::default());
        }
        let Some(clause) = clauses.last_mut() else { break };
        clause.keys.extend(keys);
        clause.counted |= matches!(item, Item::Text(word) if word.is(phrase::COUNTS));
        match item {
            Item::Value(value) => clause.values.push((Some(value), tied)),
            Item::Time => clause.values.push((None, tied)),
            // `average time: 12.5 boards`
            Item::Text(unit) if unit.is(phrase::COUNTS) && clause.values.len() == 1 => {
                clause.keys.retain(|&key| key != Key::Time);
            }
            Item::Text(mark) if mark.is(&[":", "="]) && clause.values.is_empty() => clause.tied = true,
            _ => {}
        }
        tied = matches!(item, Item::Text(tie) if phrase::is_tie(&tie));
    }
    clauses
}

fn has_mean(items: &[Spaced]) -> bool {
    items.iter().take(64).any(|(item, _)| matches!(item, Item::Key(Key::Mean)))
}

/// `3-29`, `3..29` or `3 to 29`, perhaps after a colon.
fn is_range(items: &[Spaced]) -> bool {
    let mut rest =
        items.iter().map(|(item, _)| item).skip_while(|item| matches!(item, Item::Text(tie) if phrase::is_tie(tie)));
    matches!((rest.next(), rest.next()), (Some(Item::Value(_)), Some(Item::Text(to))) if to.is(&["-", "to"]))
}

pub(super) fn read<'a>(items: &[Spaced<'a>]) -> Labelled<'a> {
    let clauses = clauses(items);
    let mut found = Labelled::default();
    let Some((opening, clauses)) = clauses.split_first() else { return found };
    let mut spare: Vec<_> = opening.values.iter().map(|&(value, _)| value).collect();
    // `3 min, 29 max`: each value comes before its label.
    let postfix = !spare.is_empty()
        && clauses.last().is_some_and(|last| last.values.is_empty())
        && clauses.iter().all(|clause| !clause.tied && clause.values.len() < 2);
    for (index, clause) in clauses.iter().enumerate() {
        let keys = clause.keys();
        let mut values: Vec<_> = clause.values.iter().map(|&(value, _)| value).collect();
        let mut taken = Vec::new();
        if postfix || values.is_empty() && !clause.tied {
            taken.extend(keys.first().copied().zip(spare.pop()));
        } else if let [first, _, ..] = keys[..]
            && values.len() < keys.len()
        {
            // In `12.5 on average, max 29`, the first label looks back.
            let back = spare.pop().filter(|_| index > 0 || !clause.tied).map(|value| (first, value));
            found.gap |= back.is_none() && clause.tied && keys.iter().all(|key| key.is_count());
            let key = if back.is_some() { keys[1] } else { first };
            taken.extend(back.into_iter().chain(values.drain(..).take(1).map(|value| (key, value))));
        } else {
            // In `min for 4: 3`, the value is the one after the colon.
            let after_size = match clause.values[..] {
                [(Some(size), false), (_, true), ..] => size.size().is_some() && !clause.tied,
                _ => false,
            };
            if after_size && values.len() > keys.len() {
                found.leading = values.remove(0).and_then(|size| size.size());
            }
            found.gap |= values.is_empty() && keys[0].is_statistic();
            taken.extend(keys.iter().copied().zip(values.drain(..keys.len().min(values.len()))));
        }
        found.values.extend(taken.into_iter().filter_map(|(key, value)| Some((key, value?))));
        if let (0, false, [Some(size)]) = (index, opening.counted, &spare[..]) {
            found.leading = size.size().or(found.leading);
        }
        spare = values;
    }
    // `took 2 min`
    if postfix
        && matches!(found.values[..], [(Key::Min, _)])
        && matches!(items, [.., (Item::Value(_), _), (Item::Key(_), _)])
    {
        found.values.clear();
    }
    found
}
