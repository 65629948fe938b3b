//! One pass down the lines, which sorts them into boards, numbers and what no program printed.

use super::boards::{self, Blocks, BoardReader, TALLEST, Taken, TextLine};
use super::item::Item;
use super::numbers::{Figures, Line, NumberReader};
use super::{Unread, UnreadKind, lines, token};

/// The most lines read, blank ones aside: a thousand times what a run prints. Tiny lines cost the most for each byte.
pub(super) const MOST_LINES: usize = 1_000_000;
/// The most queens and numbers kept. Ten boards of every size have under one hundredth of this.
const BUDGET: usize = 400_000;
/// Of more lines of one shape in a row than this, which no table has, only the last is kept.
const LONGEST_STREAK: usize = 100;

#[derive(Default)]
struct Scanner {
    items: Vec<Item>,
    /// The queens and numbers in them.
    spent: usize,
    streak: usize,
    boards: BoardReader,
    numbers: NumberReader,
    blocks: Blocks,
    in_listing: bool,
    /// The file's last line, if it has no end.
    unended: Option<usize>,
}

/// The items in the file's order, and the blocks of lines that were not understood.
pub(super) fn scan(text: &str) -> (Vec<Item>, Blocks) {
    let mut all = lines::clean(text);
    let mut lines = all.by_ref().take(MOST_LINES).map(|(number, text)| TextLine::new(number, text));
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
    scanner.items.extend(rest.map(|line| Item::Unread(Unread { line, size: None, kind: UnreadKind::TooMuch })));
    scanner.blocks.end();
    (scanner.items, scanner.blocks)
}

impl Scanner {
    /// Reads what starts at the first line, and says how many lines that took.
    fn step(&mut self, lines: &[TextLine]) -> usize {
        if let Some(grid) = self.boards.grid(lines) {
            return self.add_board(grid);
        }
        if lines[0].is_rule {
            return 1;
        }
        let (joined, height) = boards::tall_list(lines).unwrap_or_else(|| (lines[0].text.clone(), 1));
        let prompt = match lines::prompt_start(&joined) {
            Some(start) if !self.is_output(&joined, 2) => Some(start),
            _ => None,
        };
        if lines::is_source(&joined) && !self.is_output(&joined, 0) {
            self.in_listing |= joined.contains("#include") || joined.trim() == "/*";
            self.interrupt(Item::Source { in_listing: self.in_listing });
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
            self.interrupt(Item::Prompt);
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
    fn text(&mut self, line: &Line, lines: &[TextLine]) -> usize {
        if let Some(places) = self.boards.places(line.tokens, lines) {
            return self.add_board(places);
        }
        if let Some(columns) = self.numbers.sideways(line) {
            self.add(columns.into_iter().map(Item::Figures));
            return 1;
        }
        let (found, rest) = self.boards.vectors(line, lines);
        let figures = self.numbers.read(&Line { tokens: &rest, ..*line });
        self.boards.size = figures.as_ref().and_then(Figures::named_size).or(self.boards.size);
        let has_statistic = figures.iter().flat_map(|figures| &figures.labels).any(|label| label.is_count());
        if found.is_empty() && !has_statistic {
            self.blocks.add(&lines[0]);
        } else {
            self.blocks.end();
        }
        self.add(found.into_iter().chain(figures.map(Item::Figures)));
        1
    }

    /// Says how many lines it took.
    fn add_board(&mut self, board: Taken) -> usize {
        self.numbers.pass();
        self.blocks.end();
        self.add(board.item);
        board.lines
    }

    fn interrupt(&mut self, item: Item) {
        (self.boards.size, self.numbers) = (None, NumberReader::default());
        self.blocks.end();
        self.add([item]);
    }

    fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            let is_repeat = match (self.items.last(), &item) {
                (Some(Item::Figures(last)), Item::Figures(new)) => last.shape() == new.shape(),
                (Some(Item::Source { .. }), Item::Source { .. }) | (Some(Item::Prompt), Item::Prompt) => true,
                _ => false,
            };
            self.streak = if is_repeat { self.streak + 1 } else { 0 };
            if self.streak > LONGEST_STREAK {
                self.items.pop();
            } else {
                self.spent += item.weight();
            }
            self.items.push(item);
        }
    }
}
