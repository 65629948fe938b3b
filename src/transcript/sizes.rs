//! Which size each line of numbers belongs to. Lines of one shape all say it in the same way: in a column of their
//! own, by the size last named or drawn, by the next, or by their order.

use std::collections::HashMap;

use super::item::Item;
use super::numbers::Figures;
use super::slots::Shape;
use super::{Label, SIZES, Unread};

/// Gives each line of numbers its size, if it has one, and describes each shape.
pub(super) fn assign(items: &mut [Item]) -> HashMap<u64, Shape> {
    let mut families: HashMap<u64, Vec<usize>> = HashMap::new();
    for (at, item) in items.iter().enumerate() {
        if let Item::Figures(figures) = item {
            families.entry(figures.shape()).or_default().push(at);
        }
    }
    let columns: HashMap<u64, usize> =
        families.iter().filter_map(|(&shape, places)| Some((shape, size_column(&lines(items, places))?))).collect();
    let said: Vec<Option<Option<usize>>> = (items.iter())
        .map(|item| match item {
            Item::Grid(size, _) => Some(Some(*size)),
            Item::Vector(vector) => Some(Some(vector.columns.len())),
            // A line with no other like it may be a remark, unless it names a size and nothing else.
            Item::Figures(line) if families[&line.shape()].len() > 1 || line.labels == [Label::Size] => {
                line.size_at(*columns.get(&line.shape())?).map(Some)
            }
            Item::Prompt | Item::Source { .. } => Some(None),
            _ => None,
        })
        .collect();
    let before = carried(said.iter());
    let mut after = carried(said.iter().rev());
    after.reverse();

    let mut shapes = HashMap::new();
    for (shape, places) in families {
        let (family, column) = (lines(items, &places), columns.get(&shape).copied());
        let around = |sizes: &[Option<usize>]| places.iter().map(|&at| sizes[at]).collect::<Vec<_>>();
        let sizes = match column {
            Some(column) => family.iter().map(|line| line.size_at(column)).collect(),
            None => by_surroundings(&family, around(&before), around(&after)),
        };
        for (&at, size) in places.iter().zip(&sizes) {
            if let Item::Figures(line) = &mut items[at] {
                line.row.size = size.unwrap_or(0);
            }
        }
        let described = Shape::new(&lines(items, &places), column);
        for (&at, _) in places.iter().zip(sizes).filter(|(_, size)| size.is_none() && described.has_counts()) {
            // Alone, it may be a setting. Among others, it is a row whose size is damaged.
            if let (Item::Figures(Figures { row, .. }), true) = (&items[at], described.rows > 0 && !is_cut(&items[at]))
            {
                items[at] = Item::Unread(Unread::line(row.line, &row.excerpt(), None));
            }
        }
        shapes.insert(shape, described);
    }
    shapes
}

fn is_cut(item: &Item) -> bool {
    matches!(item, Item::Figures(line) if line.row.breaks_off)
}

fn lines<'a>(items: &'a [Item], places: &[usize]) -> Vec<&'a Figures> {
    places.iter().filter_map(|&at| if let Item::Figures(line) = &items[at] { Some(line) } else { None }).collect()
}

/// For each item, the size last said.
fn carried<'a>(said: impl Iterator<Item = &'a Option<Option<usize>>>) -> Vec<Option<usize>> {
    let mut last = None;
    said.map(|size| *size.as_ref().inspect(|&&size| last = size).unwrap_or(&last.clone())).collect()
}

/// The column that holds sizes: one that is called so, or one that counts up through them.
fn size_column(lines: &[&Figures]) -> Option<usize> {
    let (labels, is_bare) = (&lines[0].labels, lines[0].is_bare);
    let holds_sizes = |&column: &usize| {
        let sizes: Vec<usize> = lines.iter().filter_map(|line| line.size_at(column)).collect();
        let steps = |is: fn(usize, usize) -> bool| sizes.windows(2).filter(|pair| is(pair[0], pair[1])).count();
        let (next, changes) = (steps(|a, b| a + 1 == b), steps(|a, b| a != b));
        // A trial's number is no size in three lines of ten.
        let are_sizes = 5 * sizes.len() >= 4 * lines.len();
        match labels[column] {
            Label::Size => 2 * sizes.len() >= lines.len() && (changes < 3 || 2 * steps(|a, b| a < b) >= changes),
            Label::Unknown if column == 0 && is_bare && labels.len() > 3 => {
                are_sizes && (lines.len() == 1 || 2 * steps(|a, b| a < b) >= changes.max(1))
            }
            Label::Trial => false,
            // The label may be the next number's, as in `min for 4: 3`.
            label => {
                let is_free = label == Label::Unknown || labels.get(column + 1) == Some(&Label::Unknown);
                are_sizes && 2 * next > changes && (is_free || next > 3)
            }
        }
    };
    let columns = || (0..labels.len()).filter(holds_sizes);
    columns().find(|&column| labels[column] == Label::Size).or_else(|| columns().next())
}

/// The sizes of lines that do not say theirs, given the size said before each and the one after.
fn by_surroundings(lines: &[&Figures], before: Vec<Option<usize>>, after: Vec<Option<usize>>) -> Vec<Option<usize>> {
    let is_table = lines[0].labels.iter().any(|label| label.is_count()) && !lines[0].labels.contains(&Label::Trial);
    let stand_together = before.windows(2).chain(after.windows(2)).all(|pair| pair[0] == pair[1]);
    // They follow the last board, and there is one for each size up to it. Or nothing says a size at all.
    let last = SIZES.start() + lines.len() - 1;
    if lines.len() > 1 && is_table && stand_together && before[0].unwrap_or(last) == last && SIZES.contains(&last) {
        return (*SIZES.start()..=last).map(Some).collect();
    }
    let flaws = |sizes: &[Option<usize>]| {
        sizes.iter().filter(|size| size.is_none()).count()
            + sizes.windows(2).filter(|pair| pair[1] < pair[0] && pair[1].is_some()).count()
    };
    if lines.len() > 1 && flaws(&after) < flaws(&before) { after } else { before }
}
