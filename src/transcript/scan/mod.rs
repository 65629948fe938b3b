//! One pass down the lines, handing each to whatever can read it.

mod held;
mod statistics;

use std::collections::BTreeMap;

use super::grid::{self, Line};
use super::phrase::{self, Item, Key, Spaced};
use super::runs::{Datum, Runs};
use super::table::Header;
use super::token::{self, Token};
use super::vector::{self, Judged};
use super::{Cells, Row, SIZES, Shown, Transcript, Unread, Vector, lines};

/// The most lines read, blank ones aside: a thousand times what a run prints. Tiny lines cost the most for each byte.
pub(super) const MOST_LINES: usize = 1_000_000;

/// Reads a text. Also says whether it has any C source.
pub(super) fn scan(text: &str) -> (Transcript, bool) {
    let mut all = lines::clean(text);
    let mut lines = all.by_ref().take(MOST_LINES).map(|(number, text)| Line::new(number, text));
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
    scanner.release(None);
    let mut transcript = scanner.runs.finish();
    // One such line may be chatter. Three sizes of them are a table.
    scanner.suspects.retain(|size, suspect| {
        let is_reported = transcript.unread.iter().any(|unread| unread.size == Some(*size));
        suspect.line >= transcript.first_line
            && !is_reported
            && !transcript.sizes.get(size).is_some_and(Shown::has_counts)
    });
    if scanner.suspects.len() >= 3 {
        transcript.unread.extend(scanner.suspects.into_values());
    }
    let rest = all.next().map(|(line, _)| Unread { line, size: None, text: "more lines than any run prints".into() });
    transcript.unread.extend(rest);
    (transcript, scanner.has_source)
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
    /// Whether there has been a heading such as `Board 1`.
    banners_count_trials: bool,
    /// The glyphs of the last grid.
    glyphs: Vec<char>,
    held: held::Held,
    header: Option<Header>,
    /// The sizes of a table that has a column for each.
    across: Vec<usize>,
    /// The size whose counts a table gave last.
    tabled: Option<usize>,
    /// How many values the last row had.
    row_length: usize,
    /// How many rows have had the search for columns that ran together.
    searches: usize,
    /// For each size, the last line that looked like its row of a table.
    suspects: BTreeMap<usize, Unread>,
    has_source: bool,
    /// Whether a C file began since the last prompt.
    in_listing: bool,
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
            self.has_source = true;
            self.in_listing |= line.text.contains("#include") || line.text.trim() == "/*";
            if self.in_listing {
                self.runs.drop_example();
            }
            self.interrupt();
            return 1;
        }
        let prompt = lines::prompt_start(&line.text);
        let rules = lines[1..].iter().take(3).take_while(|line| line.is_rule).count();
        if let Some((text, height)) = tall_list(lines) {
            self.text(
                &Here { number: line.number, text: &text, previous, ahead: &lines[height..] },
                token::tokens(&text),
            );
            return height;
        }
        let text = &line.text[..prompt.unwrap_or(line.text.len())];
        let tokens = token::tokens(text);
        let height = self.places(lines, &tokens).unwrap_or_else(|| {
            self.text(&Here { number: line.number, text, previous, ahead: &lines[1 + rules..] }, tokens);
            1
        });
        if prompt.is_some() {
            self.in_listing = false;
            self.interrupt();
        }
        height
    }

    fn interrupt(&mut self) {
        self.release(None);
        self.held = held::Held::default();
        self.runs.interrupt();
        (self.size, self.header, self.tabled, self.previous) = (None, None, None, Previous::Other);
    }

    fn add(&mut self, size: usize, datum: Datum) {
        if !matches!(datum, Datum::Row(_)) {
            self.release(Some(size));
        }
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
        let mut height = 1;
        if places.len() == 1 && vector::coordinates(&places).is_some() {
            for line in lines[1..].iter().take(SIZES.end() - 1) {
                let Some(&[next]) = vector::places(&token::tokens(&line.text)).as_deref() else { break };
                places.push(next);
                if vector::coordinates(&places).is_none() {
                    places.pop();
                    break;
                }
                height += 1;
            }
        }
        let n = places.len();
        let expected = n == *SIZES.start() || self.size.is_some_and(|size| n == size || n == size + 1);
        match vector::from_places(&places, expected) {
            Some(columns) => self.add_vector(lines[0].number, columns),
            // An array of counts, say, no part of which is a board either.
            None if height > 1 => {}
            None if n > 3 && places.iter().all(|place| place.0.max(place.1) <= n as i32) => {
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
        if own.is_some() {
            self.release(own);
            self.size = own;
        }
        if let Some(header) = Header::read(&items) {
            let is_label = tokens.last().is_some_and(phrase::is_tie) && tokens.len() < 12;
            if let Some(above) =
                self.header.as_mut().filter(|_| here.previous == Previous::Header && !header.has_counts())
            {
                above.continue_with(&header);
                self.previous = Previous::Header;
            } else if header.is_foreign() {
                self.header = None;
            } else if header.is_evident() || is_label && header.width() == 1 {
                (self.header, self.previous) = (Some(header), Previous::Header);
            }
            return;
        }
        self.suspect(here, &items);
        let has_statistics = self.labelled(here, &items, own)
            || self.row(here, &items, drawn.is_some())
            || self.annotated_row(here, &items);
        if !has_statistics && own.is_none() {
            self.heading(&items);
        }
    }

    /// Takes the size from a banner, if it is one that could come next. A count seldom is.
    fn heading(&mut self, items: &[Spaced]) {
        let Some(number) = banner(items) else { return };
        self.banners_count_trials |= number == 1;
        let is_due = number == *SIZES.start() || self.size.is_none_or(|last| number == last + 1);
        if is_due && SIZES.contains(&number) && !self.banners_count_trials {
            self.size = Some(number);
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
                (_, Some(_), _) => [below.or(above.map(|size| size + 1)), above].contains(&Some(n)),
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
}

/// A list with a value on each line, as JSON is often printed, as one line. Also how many lines it took.
fn tall_list(lines: &[Line]) -> Option<(String, usize)> {
    let rest = lines[0].text.trim_end().ends_with('[').then_some(&lines[1..])?;
    let values = rest.iter().take_while(|line| line.text.trim().trim_end_matches(',').parse::<f64>().is_ok()).count();
    let is_closed = values > 0 && rest.get(values)?.text.trim_start().starts_with(']');
    is_closed
        .then(|| (lines[..values + 2].iter().map(|line| line.text.trim()).collect::<Vec<_>>().join(" "), values + 2))
}

/// The number in a heading that may be a size: `--- 8 ---`, `BOARD8`, `Results for 8:`.
fn banner(items: &[Spaced]) -> Option<usize> {
    let is_mark = |item: &Item| matches!(item, Item::Text(mark) if !mark.is_word());
    let said: Vec<_> = items.iter().map(|(item, _)| item).filter(|item| !is_mark(item)).collect();
    match said[..] {
        [Item::Value(number)] if items.len() > 1 => number.text.parse().ok(),
        [Item::Key(Key::Board), Item::Value(number)] => number.text.parse().ok(),
        [ref before @ .., Item::Text(word), Item::Value(size)]
            if word.is(&["for", "solving", "results", "stats", "statistics"]) =>
        {
            size.size().filter(|_| before.iter().all(|item| matches!(item, Item::Text(_) | Item::Key(_))))
        }
        _ => None,
    }
}
