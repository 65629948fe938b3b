//! A file that ends in the middle of a line, as when a program is stopped or a disk fills.

use super::token::{Token, tokens};
use super::{Transcript, Unread, scan};

/// How far back a line like the last is looked for, and how long a line can be.
const LINES: usize = 200;
const LONGEST: usize = 1000;

/// Scans the text, but reports a last line that breaks off instead of reading half a number.
pub(super) fn scan(text: &str) -> (Transcript, bool) {
    let whole = without_cut_line(text);
    let (mut transcript, has_source) = scan::scan(whole.unwrap_or(text));
    let line = text.split('\n').count();
    if whole.is_some() || drop_first_row(&mut transcript, line) {
        transcript.unread.push(Unread { line, size: None, text: "the last line, which breaks off".into() });
    }
    (transcript, has_source)
}

/// A final table's first row has none to be compared with. If the file ends in it, the other rows are missing.
fn drop_first_row(transcript: &mut Transcript, last_line: usize) -> bool {
    let has_several = transcript.sizes.len() > 2;
    let mut with_rows: Vec<_> = transcript.sizes.values_mut().filter(|shown| shown.has_rows()).collect();
    let [shown] = &mut with_rows[..] else { return false };
    let is_cut =
        has_several && shown.rows[0].splits[0].all().into_iter().flatten().any(|number| number.line == last_line);
    if is_cut {
        shown.rows.clear();
        transcript.sizes.retain(|_, shown| shown.has_board());
    }
    is_cut
}

/// The text without its last line, if that has no end and stops short of the nearest line like it.
fn without_cut_line(text: &str) -> Option<&str> {
    let (before, last) = text.rsplit_once('\n').filter(|(_, last)| last.len() < LONGEST)?;
    // Under new titles, rows have a new shape.
    let (older, above) = before.rsplit_once('\n')?;
    if above.contains(char::is_alphabetic) && !above.contains(char::is_numeric) && !older.contains(above) {
        return None;
    }
    let own = tokens(last.trim_end_matches(['e', 'E', '+', '.']));
    let (end, head) = own.split_last().filter(|_| own.iter().any(Token::is_value))?;
    let is_alike = |(a, b): (&Token, &Token)| a.text == b.text || a.is_value() && b.is_value();
    let mut earlier = before.lines().rev().take(LINES).filter(|line| line.len() < LONGEST);
    let is_short = earlier.find_map(|line| {
        let other = tokens(line);
        let rest = other.get(head.len()..).filter(|_| head.iter().zip(&other).all(is_alike))?;
        let lacks_more = rest.len() > 1 || rest.first()?.text.len() > end.text.len();
        is_alike((end, rest.first()?)).then_some(lacks_more && last.len() < line.trim_end().len())
    })?;
    is_short.then_some(before)
}
