//! The verdict on one student's files, for `verify` and `class` alike.

use std::cmp::Reverse;

use nqueens::{Report, Verdict};

use super::files::File;
use super::join;
use super::outputs::{self, Output, Reject, RejectKind};

/// How many outputs of one attempt are verified. Each may cost a whole replay.
const MAX_OUTPUTS: usize = 12;

/// How many other files are named for each reason.
const NAMED: usize = 3;

/// What one student's files show.
pub struct Judgement {
    pub report: Report,
    /// The path of the file that the report is about: the first, if several were joined.
    pub file: Option<String>,
    /// What was verified: that file's bytes, a document's text, or the parts joined. `None` if no output was found.
    pub output: Option<Vec<u8>>,
    /// Which attempt `files` are, from 0 for the latest.
    pub attempt: usize,
    /// All of the attempt that was judged. With no output anywhere, that is the latest attempt with a program.
    pub files: Vec<File>,
    /// What to know of the other files. They name classmates only as `classmates` does.
    pub remarks: Vec<String>,
}

/// An output, verified.
struct Checked<'a> {
    output: Output<'a>,
    report: Report,
}

/// Judges the latest attempt that holds any output. `attempts` has the latest first, and is read only so far.
///
/// `classmates` names those whose seed a report shows, if there are any.
pub fn judge(
    attempts: impl IntoIterator<Item = Vec<File>>,
    verify: &dyn Fn(&[u8]) -> Report,
    classmates: &dyn Fn(&Report) -> Option<String>,
) -> Judgement {
    let mut rejects = Vec::new();
    let mut with_program = None;
    for (attempt, files) in attempts.into_iter().enumerate() {
        let (outputs, rejected) = outputs::sort(&files);
        rejects.extend(rejected);
        rejects.sort_by_key(|reject| reject.kind);
        let mut checked = check(outputs, verify);
        if checked.is_empty() {
            if with_program.is_none() && files.iter().any(File::is_program) {
                with_program = Some((attempt, files));
            }
            continue;
        }
        let Checked { output, report } = checked.remove(choose(&checked, classmates));
        let mut remarks = remarks_on(&output, attempt);
        remarks.extend(other_outputs(&checked, classmates));
        let unread = rejects.iter().filter(|reject| reject.kind == RejectKind::Unread).take(NAMED);
        remarks.extend(unread.map(|reject| format!("{} was not read: {}.", reject.path, reject.reason)));
        let (file, output) = (Some(output.file().path.clone()), Some(output.text.into_owned()));
        return Judgement { report, file, output, attempt, files, remarks };
    }
    let (attempt, files) = with_program.unwrap_or_default();
    let (message, remarks) = why_unreadable(&rejects);
    let file = rejects.first().map(|reject| reject.path.clone());
    Judgement { report: Report::new(Verdict::Unreadable, message), file, output: None, attempt, files, remarks }
}

/// Verifies the outputs, likeliest first. A whole takes the place of its parts.
fn check<'a>(mut outputs: Vec<Output<'a>>, verify: &dyn Fn(&[u8]) -> Report) -> Vec<Checked<'a>> {
    let likelihood = |output: &Output| (output.file().doubt.is_some(), Reverse(output.completeness));
    let mut checked = Vec::new();
    for whole in join::joined(&outputs) {
        let is_part = |output: &Output| whole.files.iter().any(|&file| std::ptr::eq(file, output.file()));
        let report = verify(&whole.text);
        let parts = outputs.iter().filter(|output| is_part(output)).map(|part| verify(&part.text));
        if passes(&report) || !are_separate_runs(&parts.collect::<Vec<_>>()) {
            outputs.retain(|output| !is_part(output));
            checked.push(Checked { output: whole, report });
        }
    }
    outputs.sort_by_key(likelihood);
    checked
        .extend(outputs.into_iter().take(MAX_OUTPUTS).map(|output| Checked { report: verify(&output.text), output }));
    checked.sort_by_key(|it| likelihood(&it.output));
    checked
}

/// Whether files that fail when joined do so only because they were joined: one passes alone, and none is at fault.
/// The others are then runs of their own, or too slight to tell, as the example board in a README is.
fn are_separate_runs(parts: &[Report]) -> bool {
    parts.iter().any(passes)
        && !parts.iter().any(|part| matches!(part.verdict, Verdict::Diverges | Verdict::Unexplained))
}

/// An output that passes stands, unless a fuller one fails. Students hand in the instructor's sample along with their
/// own run, so one from another seed counts against them only if that seed is a classmate's.
fn choose(checked: &[Checked], classmates: &dyn Fn(&Report) -> Option<String>) -> usize {
    let Some(passing) = checked.iter().position(|it| passes(&it.report)) else { return 0 };
    let outweighs = |other: &Checked| {
        let is_sample = other.report.verdict == Verdict::OtherSeed && classmates(&other.report).is_none();
        other.output.completeness > checked[passing].output.completeness && !is_sample
    };
    checked[..passing].iter().position(outweighs).unwrap_or(passing)
}

fn passes(report: &Report) -> bool {
    report.status(false) == 0
}

fn remarks_on(output: &Output, attempt: usize) -> Vec<String> {
    let mut remarks = Vec::from_iter(output.file().doubt.clone());
    if attempt > 0 {
        remarks
            .push("The latest attempt holds no output that could be read, so an earlier one was checked.".to_owned());
    }
    if output.files.len() > 1 {
        let paths: Vec<&str> = output.files.iter().map(|file| file.path.as_str()).collect();
        remarks.push(format!("The output was joined from {}. Its lines are counted in that order.", paths.join(", ")));
    }
    remarks
}

/// The likeliest few, the first that is the student's own, and any that is a classmate's.
fn other_outputs(others: &[Checked], classmates: &dyn Fn(&Report) -> Option<String>) -> Vec<String> {
    let own = others.iter().position(|other| passes(&other.report));
    let remark = |(at, Checked { output, report }): (usize, &Checked)| {
        let whose = classmates(report).map(|names| format!(", from the seed of {names}"));
        (at < NAMED || whose.is_some() || Some(at) == own).then(|| {
            format!("{} also holds output: {}{}.", output.file().path, report.verdict, whose.unwrap_or_default())
        })
    };
    others.iter().enumerate().filter_map(remark).collect()
}

/// The message and the remarks for files of which none holds any output.
fn why_unreadable(rejects: &[Reject]) -> (String, Vec<String>) {
    let Some((likeliest, others)) = rejects.split_first() else {
        return ("The submission is empty, or is only a receipt.".to_owned(), Vec::new());
    };
    let message = match likeliest.kind {
        RejectKind::Unread => format!("The file was not read: {}.", likeliest.reason),
        _ => likeliest.reason.clone(),
    };
    let others: Vec<&str> = others.iter().take(NAMED).map(|reject| reject.path.as_str()).collect();
    (
        message,
        Vec::from_iter((!others.is_empty()).then(|| format!("Nor was any output found in {}.", others.join(", ")))),
    )
}
