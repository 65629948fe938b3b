//! A roster file as rows of text, whatever saved it.

use encoding_rs::Encoding;

use super::export::Export;
use super::id_cell::{has_g_number, is_g_number, looks_like_id};
use super::line::SheetRow;
use super::sheet::{Form, Sheet};
use super::{RosterError, html, workbook};
use crate::signature::Signature;
use crate::text::{decode, encoding};

/// Tells the forms apart by content, since Blackboard names its text exports `.xls`, and others their HTML.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    if matches!(Signature::of(bytes), Some(Signature::Zip | Signature::OldOffice)) {
        return workbook::read(bytes);
    }
    let saved = decode(bytes);
    let (has_bom, has_crlf) = (Encoding::for_bom(bytes).is_some(), saved.contains("\r\n"));
    let text = saved.replace("\r\n", "\n").replace('\r', "\n");
    let (form, lines) = if html::is_table(&text) {
        (Form::Html, html::rows(&text))
    } else {
        let (separator, lines) = table(text.trim_end_matches(['\x1a', '\0']))?;
        (Form::Text { separator, encoding: encoding(bytes), has_bom, has_crlf }, lines)
    };
    Ok(vec![Sheet { name: None, hidden: false, form, lines }])
}

/// Names hold commas and scores may too, so the separator is the one that sets the most IDs apart.
fn table(text: &str) -> Result<(Option<u8>, Vec<SheetRow>), RosterError> {
    let with_ids = |lines: &[SheetRow]| lines.iter().filter(|line| line.filled().any(looks_like_id)).count();
    let merit =
        |lines: &[SheetRow]| (is_export(lines), with_ids(lines), lines.iter().filter(|line| line.width() > 1).count());
    let tables = [b'|', b',', b';', b'\t'].map(|separator| (Some(separator), separated(text, separator)));
    let (mut separator, (mut lines, runaway)) =
        tables.into_iter().max_by_key(|(_, (lines, _))| merit(lines)).unwrap_or_default();
    if let Some(line) = runaway {
        return Err(RosterError::OpenQuote(line));
    }
    let pasted = spaced(text);
    if !is_export(&lines) && with_ids(&pasted) > 2 * with_ids(&lines) {
        (separator, lines) = (None, pasted);
    }
    // Excel's hint at the separator.
    lines.retain(|line| line.number > 1 || !line.cell(0).to_ascii_lowercase().starts_with("sep="));
    Ok((separator, lines))
}

/// A system's own header settles the separator: Blackboard's `|409581` and Moodle's `Participant 1234567` are no IDs.
fn is_export(lines: &[SheetRow]) -> bool {
    lines
        .split_first()
        .is_some_and(|(header, body)| header.width() > 1 && Export::recognise(header, body).system.is_some())
}

/// The rows, and the line of any quotation mark that swallows the students after it.
fn separated(text: &str, separator: u8) -> (Vec<SheetRow>, Option<usize>) {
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
        lines.extend(SheetRow::new(number, &record));
    }
    (lines, runaway)
}

/// A pasted table, whose cells end at two spaces or beside a long number.
fn spaced(text: &str) -> Vec<SheetRow> {
    let line = |(text, number): (&str, usize)| {
        let is_id = |word: &str| word.len() >= 7 && looks_like_id(word);
        let words: Vec<&str> = text.split([' ', '\t']).collect();
        let cells = words.chunk_by(|a, b| [a, b].iter().all(|word| !word.is_empty() && !is_id(word)));
        let cells = cells.map(|words| words.join(" ").trim_matches([' ', '-', ':', ',']).to_owned());
        SheetRow::new(number, cells.filter(|cell| !cell.is_empty()))
    };
    text.lines().zip(1..).filter_map(line).collect()
}
