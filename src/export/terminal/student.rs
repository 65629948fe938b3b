//! The result of `verify`, for a terminal.

use super::marks;
use super::wrap::wrapping;
use crate::assess::{Assessment, FindingDetail, Remark};
use crate::class::Grade;
use crate::report::Report;
use crate::settings::Owner;
use crate::text::printable;
use crate::words;
use crate::words::legend::{self, Scope};

/// The verdict, the marks, the findings and the notes, within `width` columns.
pub fn student(assessment: &Assessment, remarks: &[Remark], grade: &Grade, strict: bool, width: usize) -> String {
    let paragraph = |text: String, indent: &str| {
        textwrap::fill(&printable(&text), wrapping(width).subsequent_indent(indent)) + "\n"
    };
    let report = Report::of(assessment, remarks);
    let mut parts = vec![paragraph(format!("{}: {}", legend::heading(assessment), report.message), "")];

    if report.coverage.agreed > 0 && !grade.has_rubric() {
        parts.push(paragraph(words::student::coverage(report.coverage) + ".", ""));
    }
    if grade.has_marks() {
        parts.push(format!("Requirements:\n{}", marks::rows(&grade.lines, assessment, width)));
    }
    if grade.has_rubric() {
        parts.push(paragraph(grade.sentence(), ""));
    }
    let finding = |it: &FindingDetail| paragraph(format!("- {} ({})", words::finding(it, assessment), it.code()), "  ");
    parts.push(assessment.other_findings().map(finding).collect());
    parts.push(report.notes.iter().map(|note| paragraph(format!("Note: {note}"), "  ")).collect());
    // The standing's words speak of the student's seed, and would belie the score of an honest slip.
    let is_scored_slip = grade.score.is_some() && assessment.is_own_work && !assessment.passed();
    if assessment.owner != Owner::Unknown && !is_scored_slip {
        let scope = Scope::of([assessment], strict);
        parts.push(paragraph(format!("{}.", legend::definition(assessment.standing(strict), scope)), ""));
    }
    if let Some(arguments) = &report.reproduce {
        parts.push(format!("To reproduce the run:\n  nqueens {}\n", arguments.join(" ")));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
