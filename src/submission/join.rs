//! An output that was handed in as several files.

use super::names::natural_order;
use super::outputs::Output;
use crate::facts::DoubtfulLine;
use crate::sorting::Sort;
use crate::text::decode;
use crate::transcript::Transcript;

/// A board and a row of statistics for each of 21 sizes. Each pair of parts may be tried.
const MAX_PARTS: usize = 42;

/// A whole run prints about 7 KiB, and a chatty one 30.
const MAX_PART_BYTES: usize = 256 << 10;

/// Each output that several files make between them: one that shows more than any of its parts.
pub fn joined<'a>(outputs: &[Output<'a>]) -> Vec<Output<'a>> {
    // A program's comments are no part of its output.
    let is_part = |output: &&Output| output.text.len() <= MAX_PART_BYTES && !output.file().is_source();
    let mut parts: Vec<&Output> = outputs.iter().filter(is_part).take(MAX_PARTS).collect();
    parts.order_by_key(|part| natural_order(&part.file().path));

    let mut wholes: Vec<Output> = Vec::new();
    for part in parts {
        match wholes.iter().enumerate().find_map(|(at, whole)| Some((at, continued(whole, part)?))) {
            Some((at, longer)) => wholes[at] = longer,
            None => wholes.push(part.clone()),
        }
    }
    wholes.retain(|whole| whole.files.len() > 1);
    wholes
}

/// Names suggest the order, but `large.txt` follows `small.txt`; and `split -b` cuts in the middle of a line.
fn continued<'a>(whole: &Output<'a>, part: &Output<'a>) -> Option<Output<'a>> {
    if whole.file().doubt != part.file().doubt {
        return None;
    }
    let mut best: Option<Output> = None;
    for (first, second) in [(whole, part), (part, whole)] {
        let (start, end) = (decode(&first.text), decode(&second.text));
        let joints: &[&str] = if start.ends_with('\n') { &[""] } else { &["\n", ""] };
        for joint in joints {
            let text = format!("{start}{joint}{end}").into_bytes();
            let completeness = Transcript::parse(&text).map_or(0, |transcript| transcript.completeness());
            if completeness > best.as_ref().map_or(whole.completeness.max(part.completeness), |it| it.completeness) {
                let lines_before = format!("{start}{joint}").matches('\n').count();
                let doubtful_lines = doubtful_lines(first, second, lines_before);
                let files = [&first.files[..], &second.files].concat();
                best = Some(Output { files, text: text.into(), completeness, doubtful_lines });
            }
        }
    }
    best
}

fn doubtful_lines(first: &Output, second: &Output, lines_before: usize) -> Option<Vec<DoubtfulLine>> {
    first.doubtful_lines.as_ref().or(second.doubtful_lines.as_ref())?;
    let later = second.doubtful_lines.iter().flatten().map(|it| DoubtfulLine { line: lines_before + it.line, ..*it });
    Some(first.doubtful_lines.iter().flatten().copied().chain(later).collect())
}
