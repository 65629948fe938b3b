//! The numbers of a line, and its shape: what it has in common with the lines that the same `printf` wrote.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::labels::{self, Label, Titles};
use super::token::{Token, as_size};
use super::{Number, Row, split};
use crate::text::is_digits;

/// The most numbers on a line of statistics: a sideways table has one for each size, and a wide one for each trial.
const WIDEST: usize = 40;
/// The most lines in a file that get the search for columns that ran together.
const SEARCHES: usize = 500;
/// What programs print for a statistic that they do not have.
const BLANKS: &[&str] = &["n/a", "na", "none", "null", "skipped", "timeout"];

/// A line with numbers.
pub(super) struct Figures {
    /// A hash of its words, or of its table's titles.
    wording: u64,
    pub labels: Vec<Label>,
    /// Its size is 0 until it is known.
    pub row: Row,
    /// Whether it has hardly any words, like a row of a table.
    pub is_bare: bool,
}

/// A line of text, with any boards taken out.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    /// Whether the program may have been stopped in the middle of it.
    pub breaks_off: bool,
}

/// The last row of a table, which the next size's should be like.
#[derive(Clone)]
struct LastRow {
    wording: u64,
    labels: Vec<Label>,
    size: Option<usize>,
}

/// What the line before was, rules aside.
#[derive(Default)]
enum Above {
    #[default]
    Other,
    Titles,
    Row,
    /// A line of a table that has a column for each of these sizes.
    Sideways(Vec<usize>),
}

/// Reads lines in turn, and remembers the table that they may belong to.
#[derive(Default)]
pub(super) struct NumberReader {
    above: Above,
    titles: Option<Titles>,
    last_row: Option<LastRow>,
    searches: usize,
}

impl NumberReader {
    /// Notes a line that is no part of a table.
    pub fn pass(&mut self) {
        self.above = Above::Other;
        self.titles.take_if(|titles| !titles.is_plain);
    }

    /// Reads a line of a table that has a column for each size, as one line for each.
    pub fn sideways(&mut self, line: &Line) -> Option<Vec<Figures>> {
        let values = || line.tokens.iter().filter(|token| token.is_value());
        let sizes: Option<Vec<usize>> = values().map(Token::size).collect();
        if let Some(sizes) = sizes.filter(|sizes| sizes.len() > 2 && sizes.windows(2).all(|it| it[0] + 1 == it[1])) {
            self.above = Above::Sideways(sizes);
            return Some(Vec::new());
        }
        let Above::Sideways(sizes) = &self.above else { return None };
        let whole = Figures::read(line).filter(|figures| figures.labels.len() == sizes.len())?;
        let of_size = |(&size, cell): (&usize, &Option<Number>)| Figures {
            labels: vec![Label::Size, whole.labels[0]],
            row: Row { cuts: vec![vec![Some(Number::read(&size.to_string())), cell.clone()]], ..whole.row },
            ..whole
        };
        Some(sizes.iter().zip(&whole.row.cuts[0]).map(of_size).collect())
    }

    pub fn read(&mut self, line: &Line) -> Option<Figures> {
        if let Some(titles) = Titles::read(line.tokens) {
            // A second line of titles only adds words to the first.
            let has_counts = titles.layouts.iter().flatten().any(|label| label.is_count());
            if has_counts || !matches!(self.above, Above::Titles) {
                (self.titles, self.last_row, self.above) = (Some(titles), None, Above::Titles);
            }
            return None;
        }
        let Some(mut figures) = Figures::read(line) else {
            if !matches!(self.above, Above::Titles) || line.tokens.len() < 3 {
                self.pass();
            }
            return None;
        };
        if figures.is_bare && self.join_table(&mut figures, line) {
            let (wording, labels, size) = (figures.wording, figures.labels.clone(), figures.first_size());
            (self.last_row, self.above) = (Some(LastRow { wording, labels, size }), Above::Row);
        } else {
            self.pass();
        }
        Some(figures)
    }

    /// Gives a bare line the titles and shape of its table, and says whether it is a row of one.
    fn join_table(&mut self, figures: &mut Figures, line: &Line) -> bool {
        let mut layouts = self.titles.iter().flat_map(|titles| &titles.layouts);
        // Away from its table, a line of counts can have as many values as there are titles.
        let is_placed = |labels: &[Label]| {
            let column = labels.iter().position(|&label| label == Label::Size);
            !matches!(self.above, Above::Other) || column.is_none_or(|column| figures.size_at(column).is_some())
        };
        if let Some(labels) = layouts.find(|labels| labels.len() == figures.labels.len() && is_placed(labels)) {
            (figures.wording, figures.labels) = (hash(labels), labels.clone());
            return true;
        }
        if let (Some(LastRow { size: Some(last), .. }), Above::Row) = (&self.last_row, &self.above) {
            figures.part_from_size(last + 1);
        }
        let size = figures.first_size();
        let last_row = match (&self.last_row, &self.titles, &self.above) {
            (Some(last_row), ..) if size.is_some() && size == last_row.size.map(|last| last + 1) => {
                Some(last_row.clone())
            }
            (_, Some(Titles { layouts, .. }), Above::Titles) if size.is_some() => {
                Some(LastRow { wording: hash(&layouts[0]), labels: layouts[0].clone(), size })
            }
            _ => None,
        };
        if let Some(last_row) = last_row
            && let Some(cuts) = self.widened(&figures.row.cuts[0], &last_row.labels, line)
        {
            (figures.wording, figures.labels, figures.row.cuts) = (last_row.wording, last_row.labels, cuts);
            return true;
        }
        self.last_row.is_none() && size.is_some() && figures.labels.len() > 3
    }

    /// The ways to read a row as having a cell for each label: as it is, with blanks, with columns that ran together,
    /// or as stopping early.
    fn widened(&mut self, cells: &[Option<Number>], labels: &[Label], line: &Line) -> Option<Vec<Vec<Option<Number>>>> {
        let missing = labels.get(cells.len()..)?;
        let fields: Vec<&str> = match line.text.split_once(',') {
            Some((first, _)) if is_digits(first) => line.text.split(',').map(str::trim).take(labels.len()).collect(),
            _ => line.text.split([' ', '\t', '|']).filter(|field| !field.is_empty()).collect(),
        };
        if missing.is_empty() {
            return Some(vec![cells.to_vec()]);
        } else if fields.len() == labels.len() && !line.breaks_off {
            return Some(vec![fields.into_iter().zip(labels).map(|(field, &label)| cell(field, label)).collect()]);
        }
        let mut cuts = Vec::new();
        let has_counts = cells.len() > 3 && !missing.iter().any(|label| label.is_count());
        if has_counts && cells.iter().flatten().all(|cell| !cell.is_garbled()) || line.breaks_off {
            cuts.push(cells.iter().cloned().chain(missing.iter().map(|_| None)).collect());
        }
        if self.searches < SEARCHES && cells.iter().flatten().any(|cell| cell.text.len() > split::NARROWEST) {
            self.searches += 1;
            cuts.extend(split::cuts(cells, labels.len()));
            split::rank(&mut cuts, labels);
        }
        Some(cuts).filter(|cuts| !cuts.is_empty())
    }
}

impl Figures {
    pub fn read(line: &Line) -> Option<Self> {
        let values = line.tokens.iter().filter(|token| token.is_value());
        if !(1..=WIDEST).contains(&values.clone().count()) {
            return None;
        }
        let labels = labels::of_values(line.tokens);
        let wording = line.tokens.iter().filter(|token| token.is_value() || token.is_word());
        // A final s is left out, so that `1 board` is like `3 boards`.
        let wording: Vec<&str> =
            wording.map(|it| if it.is_value() { "" } else { it.text.trim_end_matches('s') }).collect();
        let is_labelled = labels.iter().any(|&label| label.is_statistic() || label == Label::Trial);
        let is_bare = !is_labelled && labels[0] != Label::Other && 2 * (wording.len() - labels.len()) < labels.len();
        let cuts = vec![values.map(|value| Some(Number::read(value.text))).collect()];
        let row = Row { size: 0, line: line.number, cuts, breaks_off: line.breaks_off };
        Some(Self { wording: hash(&(wording, &labels)), labels, row, is_bare })
    }

    /// Lines of one shape have as many columns, even where some were cut up after they were read.
    pub fn shape(&self) -> u64 {
        hash(&(self.wording, self.labels.len()))
    }

    pub fn size_at(&self, column: usize) -> Option<usize> {
        as_size(self.row.cuts[0].get(column)?.as_ref()?.value)
    }

    fn first_size(&self) -> Option<usize> {
        self.size_at(0)
    }

    /// Cuts the size off the first number, where a min has run into it.
    fn part_from_size(&mut self, size: usize) {
        let (cells, size) = (&mut self.row.cuts[0], size.to_string());
        let rest = cells[0].as_ref().and_then(|first| first.text.strip_prefix(&size));
        if let Some(rest) = rest.filter(|rest| rest.len() >= split::NARROWEST).map(Number::read) {
            cells.splice(..1, [Some(Number::read(&size)), Some(rest)]);
            self.labels.insert(0, Label::Unknown);
        }
    }

    /// The size that the line names in words.
    pub fn named_size(&self) -> Option<usize> {
        self.size_at(self.labels.iter().position(|&label| label == Label::Size)?)
    }
}

/// A field with no digits is a blank, unless it stands for a count and says something else.
fn cell(field: &str, label: Label) -> Option<Number> {
    let is_blank =
        field.chars().all(|c| matches!(c, '-' | '?')) || BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(field));
    (!is_blank && label.is_count() || field.contains(|c: char| c.is_ascii_digit())).then(|| Number::read(field))
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
