//! One pass down the lines, which sorts them into boards, numbers and what no program printed.

use super::boards::{self, TALLEST, Window};
use super::numbers::{self, Figures, Line};
use super::{Grid, Unread, Vector, lines, token};

/// The most lines read, blank ones aside: a thousand times what a run prints. Tiny lines cost the most for each byte.
pub(super) const MOST_LINES: usize = 1_000_000;
/// The most queens and numbers kept. Ten boards of every size have under one hundredth of this.
const BUDGET: usize = 400_000;
/// Of more lines of one shape in a row than this, which no table has, only the last is kept.
const LONGEST_STREAK: usize = 100;

/// Something in the file, in the file's order.
pub(super) enum Entry {
    Grid(usize, Grid),
    Vector(Vector),
    Figures(Figures),
    Unread(Unread),
    Prompt,
    /// C, or a compiler's message about it. `in_listing` if a whole file began since the last prompt.
    Source {
        in_listing: bool,
    },
}

#[derive(Default)]
struct Scanner {
    entries: Vec<Entry>,
    /// The queens and numbers in them.
    spent: usize,
    streak: usize,
    boards: boards::Reader,
    numbers: numbers::Reader,
    in_listing: bool,
    /// The file's last line, if it has no end.
    unended: Option<usize>,
}

pub(super) fn scan(text: &str) -> Vec<Entry> {
    let mut all = lines::clean(text);
    let mut lines = all.by_ref().take(MOST_LINES).map(|(number, text)| boards::Line::new(number, text));
    let unended = (!text.ends_with(['\n', '\r'])).then(|| text.split(lines::end(text)).count());
    let (mut scanner, mut window, mut at) = (Scanner { unended, ..Scanner::default() }, Vec::new(), 0);
    let mut left_out = None;
    while left_out.is_none() {
        if at >= TALLEST || window.is_empty() {
            window.drain(..at);
            window.extend(lines.by_ref().take(3 * TALLEST - window.len()));
            at = 0;
        }
        match window.get(at) {
            None => break,
            Some(line) if scanner.spent > BUDGET => left_out = Some(line.number),
            Some(_) => at += scanner.step(&window[at..]),
        }
    }
    let rest = left_out.or_else(|| Some(all.next()?.0));
    let text = "more from here on than any run prints".to_owned();
    scanner.entries.extend(rest.map(|line| Entry::Unread(Unread { line, size: None, text })));
    scanner.entries
}

impl Scanner {
    /// Reads what starts at the first line, and says how many lines that took.
    fn step(&mut self, lines: &Window) -> usize {
        if let Some((entry, height)) = self.boards.drawn(lines) {
            self.numbers.pass();
            self.add(entry);
            return height;
        }
        if lines[0].is_rule {
            return 1;
        }
        let (joined, height) = boards::tall_list(lines).unwrap_or_else(|| (lines[0].text.clone(), 1));
        let prompt = lines::prompt_start(&joined).filter(|_| !self.is_output(&joined, 2));
        if lines::is_source(&joined) && !self.is_output(&joined, 0) {
            self.in_listing |= joined.contains("#include") || joined.trim() == "/*";
            self.interrupt(Entry::Source { in_listing: self.in_listing });
            return 1;
        }
        let end = prompt.into_iter().chain(lines::stop_sign(&joined)).min();
        let (number, text) = (lines[0].number, &joined[..end.unwrap_or(joined.len())]);
        let breaks_off = end.is_some() || self.unended == Some(number);
        let height = self.text(&Line { number, text, tokens: &token::tokens(text), breaks_off }, &lines[height - 1..])
            + height
            - 1;
        if prompt.is_some() {
            self.in_listing = false;
            self.interrupt(Entry::Prompt);
        }
        height
    }

    /// Whether a line that looks like C or a prompt is the program's after all. It must name a min, max and mean, or
    /// stand among a size's results and have numbers, so many of which are called one.
    fn is_output(&self, text: &str, counts: usize) -> bool {
        let needed = if self.boards.size.is_some() { counts } else { 3 };
        let figures = || Figures::read(&Line { number: 0, text, tokens: &token::tokens(text), breaks_off: false });
        !self.in_listing
            && figures().is_some_and(|it| it.labels.iter().filter(|label| label.is_count()).count() >= needed)
    }

    /// Reads a line of text, which is the first of `lines`, and says how many lines that took.
    fn text(&mut self, line: &Line, lines: &Window) -> usize {
        if let Some((entry, height)) = self.boards.places(line.tokens, lines) {
            self.numbers.pass();
            self.add(entry);
            return height;
        }
        if let Some(columns) = self.numbers.sideways(line) {
            self.add(columns.into_iter().map(Entry::Figures));
            return 1;
        }
        let (found, rest) = self.boards.listed(line, lines);
        let figures = self.numbers.read(&Line { tokens: &rest, ..*line });
        self.boards.size = figures.as_ref().and_then(Figures::named_size).or(self.boards.size);
        self.add(found.into_iter().chain(figures.map(Entry::Figures)));
        1
    }

    fn interrupt(&mut self, entry: Entry) {
        (self.boards.size, self.numbers) = (None, numbers::Reader::default());
        self.add([entry]);
    }

    fn add(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            let is_repeat = match (self.entries.last(), &entry) {
                (Some(Entry::Figures(last)), Entry::Figures(new)) => last.shape() == new.shape(),
                (Some(Entry::Source { .. }), Entry::Source { .. }) | (Some(Entry::Prompt), Entry::Prompt) => true,
                _ => false,
            };
            self.streak = if is_repeat { self.streak + 1 } else { 0 };
            if self.streak > LONGEST_STREAK {
                self.entries.pop();
            } else {
                self.spent += entry.weight();
            }
            self.entries.push(entry);
        }
    }
}

impl Entry {
    /// What it takes to keep, in numbers.
    fn weight(&self) -> usize {
        match self {
            Self::Grid(size, _) => *size,
            Self::Vector(vector) => vector.columns.len(),
            Self::Figures(figures) => 2 + figures.labels.len() * figures.row.cuts.len(),
            _ => 2,
        }
    }
}
