//! Which of a student's outputs is judged. `docs/submissions.md` has the rules.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::remark::Remark;
use super::verdict::Verdict;
use crate::facts::Facts;
use crate::sorting::Sort;
use crate::submission::{Output, joined};

/// How many outputs of one attempt are checked. Each may cost a whole replay.
const MAX_OUTPUTS: usize = 12;

/// How many other files are named for each reason.
pub const FILES_NAMED: usize = 3;

/// An output, and how it does on its own.
pub struct Checked<'a> {
    pub output: Output<'a>,
    pub facts: Facts,
    pub alone: Assessment,
    /// The others whose seed gives it.
    pub classmates: Vec<String>,
}

/// Checks the outputs, and gives them likeliest first. A whole takes the place of the parts that it was joined from.
pub fn check_all<'a>(mut outputs: Vec<Output<'a>>, check: impl Fn(Output<'a>) -> Checked<'a>) -> Vec<Checked<'a>> {
    let likelihood = |output: &Output| (output.file().doubt.is_some(), Reverse(output.completeness));
    let mut checked = Vec::new();
    for whole in joined(&outputs) {
        let whole = check(whole);
        let is_part = |output: &Output| whole.output.files.iter().any(|&file| std::ptr::eq(file, output.file()));
        let parts = outputs.iter().filter(|output| is_part(output)).map(|part| check(part.clone()).alone.verdict);
        if whole.alone.passed() || !are_separate_runs(&parts.collect::<Vec<Verdict>>()) {
            outputs.retain(|output| !is_part(output));
            checked.push(whole);
        }
    }
    outputs.order_by_key(likelihood);
    checked.extend(outputs.into_iter().take(MAX_OUTPUTS).map(check));
    checked.order_by_key(|it| likelihood(&it.output));
    checked
}

/// Whether files that fail when joined do so only because they were joined: one passes alone, and none is at fault.
/// The others are then runs of their own, or too slight to tell, as the example board in a README is.
fn are_separate_runs(parts: &[Verdict]) -> bool {
    let is_at_fault = |verdict: &Verdict| matches!(verdict, Verdict::Diverges | Verdict::Unexplained);
    parts.iter().any(|verdict| verdict.is_pass()) && !parts.iter().any(is_at_fault)
}

/// The index of the one to judge. An output that passes stands, unless a fuller one fails. Students hand in the
/// instructor's sample along with their own run, so one from another seed counts only if that seed is a classmate's.
pub fn choose(checked: &[Checked]) -> usize {
    let Some(passing) = checked.iter().position(|it| it.alone.passed()) else { return 0 };
    let outweighs = |other: &Checked| {
        let is_sample = other.alone.verdict == Verdict::OtherSeed && other.classmates.is_empty();
        other.output.completeness > checked[passing].output.completeness && !is_sample
    };
    checked[..passing].iter().position(outweighs).unwrap_or(passing)
}

/// Names the likeliest few of the other outputs, the first that is the student's own, and any that is a classmate's.
pub fn remarks_on_others(others: &[Checked]) -> Vec<Remark> {
    let own = others.iter().position(|other| other.alone.passed());
    let mut remarks = Vec::new();
    for (index, Checked { output, alone, classmates, .. }) in others.iter().enumerate() {
        if index < FILES_NAMED || Some(index) == own || !classmates.is_empty() {
            let path = output.file().path.clone();
            remarks.push(Remark::OtherOutput { path, verdict: alone.verdict, classmates: classmates.clone() });
        }
    }
    remarks
}
