//! A roster file as rows of text, whatever saved it.

use std::io::Cursor;

use calamine::{Reader, SheetVisible};
use nqueens::internal::text::{decode, printable, without_marks};

use super::RosterError;
use super::id_cell::{has_g_number, is_g_number, looks_like_id};

/// A text file, or one sheet of a workbook.
pub struct Sheet {
    /// Only in a workbook of several sheets.
    pub name: Option<String>,
    pub hidden: bool,
    /// The rows that are not empty.
    pub lines: Vec<Line>,
}

/// A row, whose cells are trimmed and printable.
#[derive(Clone)]
pub struct Line {
    /// As an editor or a spreadsheet counts.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Line {
    fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let tidy = |cell: &str| {
            let visible = without_marks(cell);
            printable(&visible.split_whitespace().collect::<Vec<_>>().join(" "))
        };
        let mut cells: Vec<String> = cells.into_iter().map(|cell| tidy(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { number, cells })
    }

    /// The cell in a column, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The start of the row, to quote in a message.
    pub fn excerpt(&self) -> String {
        let filled: Vec<&str> = self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        filled.join(", ").chars().take(60).collect()
    }
}

/// Tells workbooks from text by content, since Blackboard names its text exports `.xls`.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return workbook(bytes).map_err(|_| RosterError::Workbook);
    }
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    Ok(vec![Sheet { name: None, hidden: false, lines: table(text.trim_end_matches(['\x1a', '\0']))? }])
}

fn workbook(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::Error> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let mut tabs = book.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == calamine::SheetType::WorkSheet);
    let sheet = |tab: &calamine::Sheet| {
        let range = book.worksheet_range(&tab.name)?;
        let (top, left) = range.start().unwrap_or_default();
        let lines = (range.rows().zip(top as usize + 1..)).filter_map(|(row, number)| {
            Line::new(number, (0..left).map(|_| String::new()).chain(row.iter().map(ToString::to_string)))
        });
        Ok(Sheet {
            name: (tabs.len() > 1).then(|| printable(&tab.name)),
            hidden: tab.visible != SheetVisible::Visible,
            lines: lines.collect(),
        })
    };
    tabs.iter().map(sheet).collect()
}

/// Names hold commas and scores may too, so the separator is the one that sets the most IDs apart.
fn table(text: &str) -> Result<Vec<Line>, RosterError> {
    let with_ids =
        |lines: &[Line]| lines.iter().filter(|line| line.cells.iter().any(|cell| looks_like_id(cell))).count();
    let merit = |lines: &[Line]| (with_ids(lines), lines.iter().filter(|line| line.cells.len() > 1).count());
    let tables = [b'|', b',', b';', b'\t'].map(|separator| separated(text, separator));
    let (mut lines, runaway) = tables.into_iter().max_by_key(|(lines, _)| merit(lines)).unwrap_or_default();
    if let Some(line) = runaway {
        return Err(RosterError::OpenQuote(line));
    }
    let pasted = spaced(text);
    if with_ids(&pasted) > 2 * with_ids(&lines) {
        lines = pasted;
    }
    // Excel's hint at the separator.
    lines.retain(|line| line.number > 1 || !line.cell(0).to_ascii_lowercase().starts_with("sep="));
    Ok(lines)
}

/// The rows, and the line of any quotation mark that swallows the students after it.
fn separated(text: &str, separator: u8) -> (Vec<Line>, Option<usize>) {
    // The reader takes a quotation mark after a space for a letter, which would split `1, "Doe, Jane"` in three.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let reader = &mut csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut lines, mut runaway) = (Vec::new(), None);
    // Flexible records of valid UTF-8 cannot fail.
    for record in reader.records().flatten() {
        // A record's position is before any empty lines.
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text.get(before..).unwrap_or_default().trim_start_matches('\n').len();
        let number = starts.partition_point(|&end| end < start) + 1;
        let is_row = |line: &str| line.contains(mark) && (has_g_number(line) || line.split(mark).any(looks_like_id));
        if record.iter().flat_map(|cell| cell.lines().skip(1)).any(|line| is_row(line) || is_g_number(line)) {
            runaway = runaway.or(Some(number));
        }
        lines.extend(Line::new(number, &record));
    }
    (lines, runaway)
}

/// A pasted table, whose cells end at two spaces or beside a long number.
fn spaced(text: &str) -> Vec<Line> {
    let line = |(text, number): (&str, usize)| {
        let is_id = |word: &str| word.len() >= 7 && looks_like_id(word);
        let words: Vec<&str> = text.split([' ', '\t']).collect();
        let cells = words.chunk_by(|a, b| [a, b].iter().all(|word| !word.is_empty() && !is_id(word)));
        let cells = cells.map(|words| words.join(" ").trim_matches([' ', '-', ':', ',']).to_owned());
        Line::new(number, cells.filter(|cell| !cell.is_empty()))
    };
    text.lines().zip(1..).filter_map(line).collect()
}
