//! Tables and slots. The lines of one shape, one for each size, make a table, and each of its columns is a slot.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::labels::USUAL;
use super::numbers::Figures;
use super::{Label, Number};
use crate::board::{factorial, power};
use crate::sorting::Sort;

/// With more lines than this for a size, a shape is printed for each trial. Only its last few lines can be statistics.
const MOST_REPEATS: usize = 8;
const LAST_FEW: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    labels: Vec<Label>,
    pub trust: LabelTrust,
    /// One for each of its sizes, smallest first.
    pub rows: Vec<Row>,
}

/// How far a table's labels can be trusted, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LabelTrust {
    /// The file gives them.
    Stated,
    /// The table has no titles, and they are those of the usual order.
    Presumed,
    /// The line is printed for each trial, so its figures may be those so far.
    Running,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub size: usize,
    pub line: usize,
    /// The ways to cut it into cells, likeliest first: one, unless columns ran together. `None` is a blank.
    pub cuts: Vec<Vec<Option<Number>>>,
    /// Whether the program may have been stopped in the middle of it.
    pub breaks_off: bool,
}

/// One column of a table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<'a> {
    pub table: &'a Table,
    pub column: usize,
}

/// What all the lines of one shape show about their columns.
pub(super) struct Shape {
    labels: Vec<Label>,
    trust: LabelTrust,
    has_sizes: bool,
    /// How many of the lines have a size.
    pub rows: usize,
}

impl Shape {
    pub fn new(lines: &[&Figures], size_column: Option<usize>) -> Self {
        let rows: Vec<&Row> = lines.iter().map(|line| &line.row).filter(|row| row.size > 0).collect();
        let how_many = |column: usize, is: &dyn Fn(usize, &Number) -> bool| {
            rows.iter().filter(|row| row.cuts[0][column].as_ref().is_some_and(|number| is(row.size, number))).count()
        };
        let mut labels = lines[0].labels.clone();
        for column in 0..labels.len() {
            let is_always = |is: &dyn Fn(usize, &Number) -> bool| rows.len() > 1 && how_many(column, is) == rows.len();
            let is_size = size_column == Some(column) || is_always(&|size, number| number.value == size as f64);
            // In `mean for 4 over 10: 12.5`, the label is the last number's.
            let may_pass_on =
                labels.get(column + 1).is_some_and(|&next| next == Label::Unknown || !labels[column].is_count());
            if is_size || may_pass_on && is_always(&|_, number| number.value == 10.0) {
                let label = std::mem::replace(&mut labels[column], if is_size { Label::Size } else { Label::Other });
                if let (true, Some(next @ Label::Unknown)) = (label.is_statistic(), labels.get_mut(column + 1)) {
                    *next = label;
                }
            } else if labels[column] == Label::Size {
                labels[column] = Label::Unknown;
            }
        }
        for (label, formula) in [(Label::Power, power as fn(usize) -> f64), (Label::Factorial, factorial)] {
            // Overflow spoils the larger sizes, and a count can be 24 or 256 once.
            let holds_it = |&column: &usize| {
                let right = how_many(column, &|size, number| number.is_about(formula(size)));
                right > 2 || right == rows.len() && (right > 1 || labels[column] == Label::Unknown && column > 3)
            };
            let columns: Vec<usize> = (0..labels.len()).filter(holds_it).collect();
            labels.iter_mut().filter(|other| **other == label && !columns.is_empty()).for_each(Label::forget);
            columns.into_iter().for_each(|column| labels[column] = label);
        }
        let is_table = rows.iter().any(|row| row.size != rows[0].size) || labels.contains(&Label::Factorial);
        let is_untitled = lines[0].is_bare && size_column == Some(0) && !labels.iter().any(|label| label.is_count());
        let trust = match labels.contains(&Label::Trial) {
            true => LabelTrust::Running,
            false if is_table && is_untitled && presume(&mut labels) => LabelTrust::Presumed,
            false => LabelTrust::Stated,
        };
        // No count of boards is a fraction: these are times.
        let is_fractional = |column: usize| 2 * how_many(column, &|_, number| number.value.fract() > 0.0) > rows.len();
        let mut extremes = (0..labels.len()).filter(|&at| matches!(labels[at], Label::Min | Label::Max)).peekable();
        if extremes.peek().is_some() && extremes.all(is_fractional) {
            labels.iter_mut().filter(|label| label.is_count()).for_each(|label| *label = Label::Unknown);
        }
        Self { labels, trust, has_sizes: size_column.is_some(), rows: rows.len() }
    }

    pub fn has_counts(&self) -> bool {
        self.labels.iter().any(|label| label.is_count())
    }

    /// Whether it may hold all three statistics under labels that are not known.
    pub fn is_wide(&self) -> bool {
        self.labels.iter().filter(|&&label| label == Label::Unknown).count() == 3 && self.rows > 2
    }
}

/// Labels an untitled table as the assignment orders it, if it has that many columns.
fn presume(labels: &mut [Label]) -> bool {
    let missing: Vec<Label> = USUAL.into_iter().filter(|label| !labels.contains(label)).collect();
    let unknown: Vec<&mut Label> = labels.iter_mut().filter(|label| **label == Label::Unknown).collect();
    let fits = unknown.len() == 3 || unknown.len() == missing.len();
    if fits {
        unknown.into_iter().zip(missing).for_each(|(slot, label)| *slot = label);
    }
    fits
}

/// The tables of one run.
pub(super) fn tables(lines: Vec<Figures>, shapes: &HashMap<u64, Shape>) -> Vec<Table> {
    let mut families: HashMap<u64, BTreeMap<usize, Vec<Row>>> = HashMap::new();
    for line in lines {
        let (shape, row) = (line.shape(), line.row);
        families.entry(shape).or_default().entry(row.size).or_default().push(row);
    }
    let (mut tables, mut lone) = (Vec::new(), Vec::new());
    for (shape, sizes) in families {
        let (shape, is_lone) = (&shapes[&shape], sizes.len() == 1);
        let counts = shape.labels.iter().filter(|label| label.is_count()).count();
        let is_evident = shape.has_sizes && shape.trust == LabelTrust::Stated && counts > 1;
        if is_lone && !is_evident { &mut lone } else { &mut tables }.extend(by_repeat(shape, sizes));
    }
    drop_remarks(&mut lone, &tables);
    tables.append(&mut lone);
    tables.order_by_key(|table| (table.rows[0].line, table.rows[0].size));
    tables
}

/// A table of the first line of each size, one of the second, and so on.
fn by_repeat(shape: &Shape, sizes: BTreeMap<usize, Vec<Row>>) -> Vec<Table> {
    let most = sizes.values().map(Vec::len).max().unwrap_or(0);
    let (count, trust) = if most > MOST_REPEATS { (LAST_FEW, LabelTrust::Running) } else { (most, shape.trust) };
    let mut tables = vec![Table { labels: shape.labels.clone(), trust, rows: Vec::new() }; count];
    for mut rows in sizes.into_values() {
        if trust == LabelTrust::Running {
            rows.reverse();
        }
        tables.iter_mut().zip(rows).for_each(|(table, row)| table.rows.push(row));
    }
    if trust == LabelTrust::Running {
        tables[1..].iter_mut().flat_map(|table| &mut table.labels).for_each(Label::forget);
    }
    tables
}

/// A line with no like at another size is a remark, such as `the largest max was 5000`, unless it fills a gap: its
/// size lacks what the others have, or only lone lines show two statistics or more for it.
fn drop_remarks(lone: &mut [Table], others: &[Table]) {
    let shown = |tables: &[Table]| -> HashSet<(Label, usize)> {
        let slots = tables.iter().flat_map(Table::slots).filter(|slot| slot.label().is_statistic());
        slots.flat_map(|slot| slot.table.rows.iter().map(move |row| (slot.label(), row.size))).collect()
    };
    let (regular, stray) = (shown(others), shown(lone));
    for table in lone {
        let size = table.rows[0].size;
        let company = stray.iter().filter(|(_, other)| *other == size).count();
        let is_running = table.trust == LabelTrust::Running;
        for label in &mut table.labels {
            let is_usual = regular.iter().any(|(other, _)| other == label);
            if regular.contains(&(*label, size)) || !is_usual && (company < 2 || is_running) {
                label.forget();
            }
        }
    }
}

impl Label {
    fn forget(&mut self) {
        if self.is_statistic() {
            *self = Self::Unknown;
        }
    }
}

impl Table {
    pub fn slots(&self) -> impl Iterator<Item = Slot<'_>> {
        (0..self.labels.len()).map(move |column| Slot { table: self, column })
    }
}

impl Row {
    /// Its numbers, for a message.
    pub fn excerpt(&self) -> String {
        super::lines::excerpt(&self.cuts[0].iter().flatten().map(|it| &*it.text).collect::<Vec<_>>().join(" "))
    }
}

impl<'a> Slot<'a> {
    pub fn label(self) -> Label {
        self.table.labels[self.column]
    }

    /// Whether it is called a statistic only for its place in an untitled table.
    pub fn is_presumed(self) -> bool {
        self.table.trust == LabelTrust::Presumed && self.label().is_count()
    }

    /// Each way to read its cell in a row.
    pub fn readings(self, row: &'a Row) -> impl Iterator<Item = &'a Number> + Clone {
        row.cuts.iter().filter_map(move |cut| cut[self.column].as_ref())
    }

    /// Each row in which it is not blank, with the likeliest way to read it.
    pub fn values(self) -> impl Iterator<Item = (&'a Row, &'a Number)> + Clone {
        self.table.rows.iter().filter_map(move |row| Some((row, self.readings(row).next()?)))
    }

    /// Whether it has one value at several sizes.
    pub fn is_constant(self) -> bool {
        let mut values = self.values().map(|(_, number)| number.value);
        values.next().is_some_and(|first| values.clone().next().is_some() && values.all(|value| value == first))
    }

    /// Whether it could be a statistic under a label that is not known.
    pub fn is_open(self) -> bool {
        let below_one = self.values().filter(|(_, number)| number.value.abs() < 1.0).count();
        (self.label(), self.table.trust < LabelTrust::Running) == (Label::Unknown, true)
            && 2 * below_one <= self.table.rows.len()
            && !self.is_constant()
    }
}
