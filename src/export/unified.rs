//! A unified diff in which no difference is invisible.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use crate::text::decode;

const CONTEXT_LINES: usize = 3;

/// The diff of two outputs that differ, then a sentence on where they first do.
pub fn diff([old_name, new_name]: &[String; 2], expected: &[u8], found: &[u8]) -> String {
    let (expected_text, found_text) = (decode(expected), decode(found));
    let old: Vec<&str> = expected_text.split_inclusive('\n').collect();
    let new: Vec<&str> = found_text.split_inclusive('\n').collect();
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let changes: Vec<Hunk> = Diff::compute(Algorithm::Myers, &input).hunks().collect();

    let mut out = format!("--- {old_name}\n+++ {new_name}\n");
    let share_context = |a: &Hunk, b: &Hunk| (b.before.start - a.before.end) as usize <= 2 * CONTEXT_LINES;
    out.extend(changes.chunk_by(share_context).map(|changes| hunk(changes, &old, &new)));
    if old != new {
        out += &first_difference(&old, &new);
    }
    if found_text.as_bytes() != found {
        out += "The file is not saved as plain ASCII or UTF-8: it has another encoding, or a byte order mark.\n";
    }
    if old != new && found_text.replace("\r\n", "\n").replace('\r', "\n") == expected_text {
        out += "Only the line ends differ: the file has CR (shown as \\r), and the reference has LF alone.\n";
    } else if old != new && same_ink(&old, &new) {
        out += "Only white space differs. A space is shown as \u{b7}, a tab as \\t and a carriage return as \\r.\n";
    }
    out + "`nqueens verify` checks the boards and counts, whatever the layout.\n"
}

/// Only the first line that differs, as each of two outputs has it.
pub fn first_change([old_name, new_name]: &[String; 2], expected: &[u8], found: &[u8]) -> String {
    let (expected, found) = (decode(expected), decode(found));
    let old: Vec<&str> = expected.split_inclusive('\n').collect();
    let new: Vec<&str> = found.split_inclusive('\n').collect();
    let first = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let line = |sign: char, lines: &[&str]| lines.get(first).map(|line| visible(sign, line, false)).unwrap_or_default();
    format!("{}--- {old_name}\n+++ {new_name}\n{}{}", first_difference(&old, &new), line('-', &old), line('+', &new))
}

/// Changes that are near each other, with the lines around them.
fn hunk(changes: &[Hunk], old: &[&str], new: &[&str]) -> String {
    let lines = |range: &Range<u32>| range.start as usize..range.end as usize;
    let (first, last) = (&changes[0], &changes[changes.len() - 1]);
    let (lead, trail) =
        (CONTEXT_LINES.min(lines(&first.before).start), CONTEXT_LINES.min(old.len() - lines(&last.before).end));
    let span = |first: &Range<u32>, last: &Range<u32>| match (lines(first).start - lead, lines(last).end + trail) {
        (start, end) if end == start + 1 => end.to_string(),
        (start, end) => format!("{},{}", start + usize::from(end > start), end - start),
    };
    let context = |range: Range<usize>| old[range].iter().map(|line| format!(" {line}"));
    let mut out = format!("@@ -{} +{} @@\n", span(&first.before, &last.before), span(&first.after, &last.after));
    let mut shown = lines(&first.before).start - lead;
    for change in changes {
        let (removed, added) = (&old[lines(&change.before)], &new[lines(&change.after)]);
        let every_space = !removed.iter().chain(added).any(|line| line.ends_with("\r\n")) && same_ink(removed, added);
        out.extend(context(shown..lines(&change.before).start));
        out.extend(removed.iter().map(|line| visible('-', line, every_space)));
        out.extend(added.iter().map(|line| visible('+', line, every_space)));
        shown = lines(&change.before).end;
    }
    out.extend(context(shown..shown + trail));
    out
}

fn same_ink(old: &[&str], new: &[&str]) -> bool {
    old.iter()
        .flat_map(|line| line.split_whitespace())
        .flat_map(str::chars)
        .eq(new.iter().flat_map(|line| line.split_whitespace()).flat_map(str::chars))
}

/// A changed line with its trailing spaces, or all of them, as dots, and anything else unseen as an escape.
fn visible(sign: char, line: &str, every_space: bool) -> String {
    let text = line.strip_suffix('\n').unwrap_or(line);
    let trailing = text.trim_end().len();
    let mut out = String::from(sign);
    for (index, c) in text.char_indices() {
        match c {
            ' ' if every_space || index >= trailing => out.push('\u{b7}'),
            '\'' | '"' | '\\' => out.push(c),
            _ => out.extend(c.escape_debug()),
        }
    }
    out + if text == line { "\n\\ No newline at end of file\n" } else { "\n" }
}

fn first_difference(old: &[&str], new: &[&str]) -> String {
    let first = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let table = old.iter().position(|line| line.starts_with('+')).unwrap_or(old.len());
    let size_in = |line: &str| {
        line.strip_prefix("size ").or(line.strip_prefix('|'))?.split([':', '|']).next()?.trim().parse::<usize>().ok()
    };
    // One wider cell moves every line of the table, so rows are compared without their padding.
    let changed_row = old[table..]
        .iter()
        .filter(|row| !new.iter().any(|line| same_ink(&[row], &[line])))
        .find_map(|row| size_in(row));
    let place = match (old[..table.min(first + 1)].iter().rev().find_map(|line| size_in(line)), changed_row) {
        (Some(board), Some(row)) if first < table && row < board => {
            format!("in the board of size {board}; the statistics differ from size {row}")
        }
        (Some(board), _) if first < table => format!("in the board of size {board}"),
        _ => match changed_row.or(old.get(first).and_then(|row| size_in(row))) {
            Some(row) => format!("in the statistics of size {row}"),
            None if first < old.len() => "in the frame of the table".into(),
            None => "after the end of the reference".into(),
        },
    };
    format!("First difference: line {}, {place}.\n", first + 1)
}
