//! One pass down the lines, handing each to whatever can read it.

use super::cells::implied_size;
use super::grid::{self, Line};
use super::phrase::{self, Item, Key, Spaced};
use super::runs::{Datum, Runs};
use super::table::{self, Header, Read};
use super::token::{self, Token};
use super::vector::{self, Judged};
use super::{Cells, Number, Row, SIZES, Transcript, Unread, Vector, labelled, lines};

/// The most rows in a file that get the search for columns that ran together.
const SEARCHES: usize = 500;

/// Reads a text. Also says whether it seems to be C source, in which any data is an example in a comment.
pub(super) fn scan(text: &str) -> (Transcript, bool) {
    let mut lines = lines::clean(text).map(|(number, text)| Line::new(number, text));
    let (mut scanner, mut window, mut at) = (Scanner::default(), Vec::new(), 0);
    loop {
        if at >= grid::TALLEST || window.is_empty() {
            window.drain(..at);
            window.extend(lines.by_ref().take(3 * grid::TALLEST - window.len()));
            at = 0;
        }
        if at == window.len() {
            break;
        }
        at += scanner.step(&window[at..]);
    }
    let transcript = scanner.runs.finish();
    let example = !scanner.prompted && transcript.completeness() <= 2 && transcript.first_line < scanner.last_source;
    let is_source = scanner.last_source > 0 && (example || transcript.sizes.is_empty());
    (transcript, is_source)
}

/// What the line before was, rules aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Grid(usize),
    StrayRow,
    Header,
    /// A row of statistics of this size.
    Row(usize),
}

#[derive(Default)]
struct Scanner {
    runs: Runs,
    previous: Previous,
    /// The size last named or drawn.
    size: Option<usize>,
    /// The glyphs of the last grid.
    glyphs: Vec<char>,
    header: Option<Header>,
    /// The sizes of a table that has a column for each.
    across: Vec<usize>,
    searches: usize,
    prompted: bool,
    last_source: usize,
}

/// A line being read as text.
struct Here<'a> {
    number: usize,
    text: &'a str,
    previous: Previous,
    /// The lines after it, from the first that is no rule.
    ahead: &'a [Line],
}

impl Scanner {
    /// Reads what starts at the first line, and says how many lines that took.
    fn step(&mut self, lines: &[Line]) -> usize {
        let line = &lines[0];
        if let Some(found) = grid::find(lines) {
            self.add(found.size, Datum::Grid(found.grid));
            (self.previous, self.glyphs) = (Previous::Grid(found.size), found.glyphs);
            return found.height;
        }
        if let Some(width) = grid::stray_row(lines, &self.glyphs) {
            if std::mem::replace(&mut self.previous, Previous::StrayRow) != Previous::StrayRow {
                self.size = Some(width).filter(|width| SIZES.contains(width)).or(self.size);
                self.unread(line.number, &line.text, self.size);
            }
            return 1;
        }
        if line.is_rule {
            return 1;
        }
        let previous = std::mem::take(&mut self.previous);
        if lines::is_source(&line.text) {
            self.last_source = line.number;
            self.interrupt();
            return 1;
        }
        let prompt = lines::prompt_start(&line.text);
        let rules = lines[1..]
            .iter()
            .take(3)
            .take_while(|line| line.is_rule && grid::find(std::slice::from_ref(line)).is_none())
            .count();
        let text = &line.text[..prompt.unwrap_or(line.text.len())];
        let tokens = token::tokens(text);
        let height = self.places(lines, &tokens).unwrap_or_else(|| {
            self.text(&Here { number: line.number, text, previous, ahead: &lines[1 + rules..] }, tokens);
            1
        });
        if prompt.is_some() {
            self.prompted = true;
            self.interrupt();
        }
        height
    }

    fn interrupt(&mut self) {
        self.runs.interrupt();
        (self.size, self.header, self.previous) = (None, None, Previous::Other);
    }

    fn add(&mut self, size: usize, datum: Datum) {
        self.size = Some(size);
        self.runs.add(size, datum);
    }

    fn add_vector(&mut self, line: usize, columns: Vec<i32>) {
        self.add(columns.len(), Datum::Vector(Vector { line, columns }));
    }

    fn add_row(&mut self, size: usize, mut splits: Vec<Cells>) {
        splits.retain(|cells| !cells.is_empty());
        splits.shrink_to_fit();
        if !splits.is_empty() {
            self.add(size, Datum::Row(Row { splits }));
        }
    }

    fn unread(&mut self, line: usize, text: &str, size: Option<usize>) {
        self.runs.add_unread(Unread { line, size, text: lines::excerpt(text) });
    }

    /// Reads a board given as rows and columns, on one line or a queen to a line.
    fn places(&mut self, lines: &[Line], tokens: &[Token]) -> Option<usize> {
        let mut places = vector::places(tokens)?;
        let (first, mut height) = (places[0], 1);
        if places.len() == 1 && (0..2).contains(&first.0.min(first.1)) {
            for (line, step) in lines[1..].iter().zip(1..*SIZES.end() as i32) {
                let follows = |from: i32, to: i32| from.checked_add(step) == Some(to);
                match vector::places(&token::tokens(&line.text)).as_deref() {
                    Some(&[next]) if follows(first.0, next.0) || follows(first.1, next.1) => places.push(next),
                    _ => break,
                }
                height += 1;
            }
        }
        match vector::from_places(&places) {
            Some(columns) => self.add_vector(lines[0].number, columns),
            None if height == 1
                && places.len() > 3
                && places.iter().all(|place| place.0.max(place.1) <= places.len() as i32) =>
            {
                self.unread(lines[0].number, &lines[0].text, self.size);
            }
            None => return None,
        }
        Some(height)
    }

    fn text(&mut self, here: &Here, mut tokens: Vec<Token>) {
        let mut items = phrase::items(&tokens);
        if self.sideways(here, &items) {
            return;
        }
        let named = items.iter().find_map(|(item, _)| if let Item::Size(size) = item { Some(*size) } else { None });
        let length = tokens.len();
        let drawn = self.vectors(here, &mut tokens, named);
        if tokens.len() < length {
            items = phrase::items(&tokens);
        }
        let own = named.or(drawn);
        self.size = own.or(self.size);
        if let Some(header) = Header::read(&items) {
            let is_label = tokens.last().is_some_and(phrase::is_tie) && tokens.len() < 12;
            if header.is_evident() || is_label && header.width() == 1 {
                (self.header, self.previous) = (Some(header), Previous::Header);
            }
        } else if !self.labelled(here, &items, own) && !self.row(here, &items, drawn.is_some()) && own.is_none() {
            self.size = banner(&items).or(self.size);
        }
    }

    /// Takes the boards out of a line, and gives the size of the last.
    fn vectors(&mut self, here: &Here, tokens: &mut Vec<Token>, named: Option<usize>) -> Option<usize> {
        let lists = vector::lists(tokens);
        if lists.is_empty() {
            return None;
        }
        let below = grid::find(here.ahead).map(|found| found.size);
        let above = if let Previous::Grid(size) = here.previous { Some(size) } else { None };
        let rules = |size| vector::is_ruler(here.text, size);
        let heads_list = || {
            here.ahead.first().is_some_and(|next| {
                let lists = vector::lists(&token::tokens(&next.text));
                lists.iter().any(|list| !list.counts_up() && rules(list.values.len()))
            })
        };
        let heads_grid = || lists[0].counts_up() && grid::stray_row(here.ahead, &self.glyphs).is_some();
        if !lists[0].bracketed
            && (below.into_iter().chain(above).any(rules) || lists[0].counts_up() && heads_list() || heads_grid())
        {
            tokens.clear();
            return None;
        }
        let (mut taken, mut drawn) = (Vec::new(), None);
        for list in lists {
            let current = self.size;
            let expected = |n| match (named, below.or(above), current) {
                (Some(size), ..) => n == size,
                (_, Some(_), _) => [below, above].contains(&Some(n)),
                (.., Some(size)) => n == size || n == size + 1 || n == *SIZES.start() && list.bracketed,
                _ => n == *SIZES.start() || list.bracketed,
            };
            match list.judge(tokens, expected) {
                Judged::Board(columns) => {
                    drawn = Some(columns.len());
                    self.add_vector(here.number, columns);
                }
                Judged::Damaged => self.unread(here.number, here.text, named.or(below).or(current)),
                Judged::Other if list.bracketed && list.values.len() > 6 => {}
                Judged::Other => continue,
            }
            taken.push(list.span);
        }
        taken.into_iter().rev().for_each(|span| drop(tokens.drain(span)));
        drawn
    }

    /// Reads a table with the sizes along the top and a line for each statistic.
    fn sideways(&mut self, here: &Here, items: &[Spaced]) -> bool {
        let values: Vec<_> = items
            .iter()
            .filter_map(|(item, _)| if let Item::Value(value) = item { Some(value) } else { None })
            .collect();
        let mut named =
            items.iter().map(|(item, _)| item).filter(|item| !matches!(item, Item::Text(_) | Item::Value(_)));
        match (named.next(), named.next()) {
            (Some(&Item::Size(first)), None)
                if values.len() > 1
                    && values.iter().zip(first + 1..).all(|(value, size)| value.size() == Some(size)) =>
            {
                self.across = (first..=first + values.len()).collect();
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
    fn labelled(&mut self, here: &Here, items: &[Spaced], own: Option<usize>) -> bool {
        let mut before_label =
            items.iter().take_while(|(item, _)| !matches!(item, Item::Key(key) if key.is_statistic()));
        let says = |words: &[&str]| items.iter().any(|(item, _)| matches!(item, Item::Text(word) if word.is(words)));
        let running = before_label.any(|(item, _)| matches!(item, Item::Trial)) || says(&["far", "new", "current"]);
        let found = labelled::read(items);
        let statistics = found.values.iter().filter(|(key, _)| key.is_statistic()).count();
        if statistics == 0 {
            // `possible boards: 256`
            let last =
                items.iter().rev().find_map(|(item, _)| if let Item::Value(value) = item { Some(value) } else { None });
            let number = last.filter(|_| says(POSSIBLE)).and_then(|value| Number::read(value.text, here.number));
            if let Some((size, number)) = self.size.zip(number) {
                self.add_row(size, vec![Cells::new(size, [(Key::Other, number)])]);
            }
            return false;
        }
        if running && statistics < 5 || own.is_none() && says(&["overall", "grand", "sizes"]) {
            return true;
        }
        let (mut values, mut damaged) = (Vec::new(), found.gap);
        for (key, value) in found.values {
            match Number::read(value.text, here.number) {
                Some(number) => values.push((key, number)),
                None => damaged |= key.is_statistic(),
            }
        }
        let size =
            own.or_else(|| implied_size(values.iter().map(|(_, number)| number))).or(found.leading).or(self.size);
        // One label before any size is a setting or a remark.
        if size.map_or(statistics > 2, |_| damaged) {
            self.unread(here.number, here.text, size);
        }
        if let Some(size) = size {
            // A label that comes twice keeps both values.
            values.into_iter().for_each(|value| self.add_row(size, vec![Cells::new(size, [value])]));
        }
        true
    }

    /// Reads a row of a table, and says whether the line was one.
    fn row(&mut self, here: &Here, items: &[Spaced], has_board: bool) -> bool {
        let Some((owned, wordy)) = fields(items) else { return false };
        let fields: Vec<&str> = owned.iter().map(String::as_str).collect();
        let header = self.header.as_ref().filter(|header| header.is_evident() || here.previous == Previous::Header);
        if header.is_some_and(|header| header.per_trial) && fields.len() < 6 {
            return true;
        }
        let (line, current) = (here.number, self.size);
        let leading = |field: &str| token::as_size(Number::read(field, line)?.value);
        let first = leading(fields[0]);
        let in_table = matches!(here.previous, Previous::Header | Previous::Row(_));
        let width = header.map_or(table::USUAL.len(), Header::width);
        let next_size = matches!(here.previous, Previous::Row(size) if first == Some(size + 1));
        let near = fields.len().abs_diff(width) < 2 && fields.len() > 3;
        let placed = in_table && fields.len() < width + 3 || near && first.is_some() && first == current;
        let continued = || {
            let next = here.ahead.first().and_then(|next| self::fields(&phrase::items(&token::tokens(&next.text))));
            next.is_some_and(|(next, wordy)| {
                !wordy && next.len() == fields.len() && leading(&next[0]) == first.map(|size| size + 1)
            })
        };
        let mut read = header.and_then(|header| header.row(&fields, line, current));
        // Away from its table, a row of counts can have as many values as there are titles.
        read = read.filter(|read| placed || has_board || read.splits[0].oddities(read.size) < 2);
        let long = fields.iter().any(|field| field.len() > 4);
        let searches = !wordy && placed && long && fields.len() < width && self.searches < SEARCHES;
        if read.is_none() && searches && (header.is_some() || next_size) {
            self.searches += 1;
            read = header.and_then(|header| header.run_together(&fields, line, current));
        }
        if read.is_none() && !wordy && (header.is_none() || here.previous == Previous::Other || fields.len() > width) {
            let expected = header.is_none() && first.is_some() && (next_size || first == current || continued());
            read = table::untitled(&fields, line, current, expected);
            let odd = |read: &Read| read.splits[0].oddities(read.size) + usize::from(read.splits[0].power.is_none());
            if searches && header.is_none() && next_size && read.as_ref().is_none_or(|read| odd(read) > 0) {
                let glued = table::run_together(&table::USUAL, &fields, line, current).filter(|glued| odd(glued) < 2);
                read = glued
                    .filter(|glued| {
                        glued.splits[0]
                            .factorial
                            .iter()
                            .chain(&glued.splits[0].power)
                            .any(|n| n.formula(glued.size).is_some())
                    })
                    .or(read);
            }
        }
        if let Some(read) = read {
            read.columns.into_iter().for_each(|columns| self.add_vector(line, columns));
            self.add_row(read.size, read.splits);
            self.previous = Previous::Row(read.size);
            return true;
        }
        let garbled = fields.iter().any(|field| Number::read(field, line).is_none());
        let damaged = placed && (next_size && !wordy || 2 * fields.len() > width && fields.len() > 2)
            || garbled && first.is_some() && near && !wordy;
        if damaged {
            self.unread(line, here.text, first);
            self.previous = first.map_or(here.previous, Previous::Row);
        }
        damaged
    }
}

/// Words that bring in n^n or n! without naming it.
const POSSIBLE: &[&str] =
    &["possible", "possibilities", "arrangements", "placements", "combinations", "orderings", "space"];

/// The values of a line that starts like a row of a table, and whether words stand between them.
fn fields(items: &[Spaced]) -> Option<(Vec<String>, bool)> {
    let (mut fields, mut words, mut wordy) = (Vec::new(), 0, false);
    for (item, _) in items {
        let field = match item {
            Item::Value(value) => value.text.into(),
            Item::Size(size) => size.to_string(),
            Item::Time => "0".into(),
            Item::Trial => return None,
            Item::Text(text) if !text.is_word() || text.is(phrase::COUNTS) && !fields.is_empty() => continue,
            Item::Key(Key::Board) if fields.is_empty() => continue,
            Item::Text(text) if fields.is_empty() && text.is(&["stats", "statistics", "result", "results", "for"]) => {
                continue;
            }
            _ if fields.is_empty() => return None,
            _ => {
                words += 1;
                continue;
            }
        };
        wordy |= words > 0;
        fields.push(field);
    }
    (!fields.is_empty() && (words < 3 || !wordy && fields.len() > 3)).then_some((fields, wordy))
}

/// The size in a heading with no word for it: `--- 8 ---`, `BOARD8`, `Results for 8:`.
fn banner(items: &[Spaced]) -> Option<usize> {
    let is_mark = |item: &Item| matches!(item, Item::Text(mark) if !mark.is_word());
    let said: Vec<_> = items.iter().map(|(item, _)| item).filter(|item| !is_mark(item)).collect();
    match said[..] {
        [Item::Value(size)] if items.len() > 1 => size.size(),
        [Item::Key(Key::Board), Item::Value(size)] => size.size(),
        [ref before @ .., Item::Text(word), Item::Value(size)]
            if word.is(&["for", "solving", "results", "stats", "statistics"]) =>
        {
            size.size().filter(|_| before.iter().all(|item| matches!(item, Item::Text(_) | Item::Key(_))))
        }
        _ => None,
    }
}
