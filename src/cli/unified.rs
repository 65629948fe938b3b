//! A unified diff in which no difference is invisible.

use std::time::{Duration, Instant};

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline, group_diff_ops};

use nqueens::internal::text::decode;

const CONTEXT_LINES: usize = 3;
/// After this the diff is still right, but perhaps not the shortest.
const PATIENCE: Duration = Duration::from_secs(1);

/// The diff of two outputs that differ, then a sentence on where they first do.
pub fn diff([old_name, new_name]: &[String; 2], expected: &[u8], found: &[u8]) -> String {
    let (expected_text, found_text) = (decode(expected), decode(found));
    let old: Vec<&str> = expected_text.split_inclusive('\n').collect();
    let new: Vec<&str> = found_text.split_inclusive('\n').collect();
    let ops = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(Instant::now() + PATIENCE));

    let mut out = format!("--- {old_name}\n+++ {new_name}\n");
    for hunk in group_diff_ops(ops.clone(), CONTEXT_LINES) {
        out += &format!("{}\n", UnifiedHunkHeader::new(&hunk));
        for op in hunk {
            let (removed, added) = (&old[op.old_range()], &new[op.new_range()]);
            if op.tag() == DiffTag::Equal {
                out.extend(removed.iter().map(|line| format!(" {line}")));
            } else {
                let every_space =
                    !removed.iter().chain(added).any(|line| line.ends_with("\r\n")) && same_ink(removed, added);
                out.extend(removed.iter().map(|line| visible('-', line, every_space)));
                out.extend(added.iter().map(|line| visible('+', line, every_space)));
            }
        }
    }
    out += &first_difference(&old, &new, &ops);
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

fn first_difference(old: &[&str], new: &[&str], ops: &[DiffOp]) -> String {
    if ops.iter().all(|op| op.tag() == DiffTag::Equal) {
        return String::new();
    }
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
