//! The result of `verify`, for a terminal.

use super::wrap::wrapping;
use crate::assess::{Assessment, Coverage, Remark};
use crate::report::Report;
use crate::settings::Owner;
use crate::text::printable;
use crate::words::legend::{self, Scope};

/// The verdict, the findings and the notes, within `width` columns.
pub fn student(assessment: &Assessment, remarks: &[Remark], strict: bool, width: usize) -> String {
    let paragraph = |text: String, indent: &str| {
        textwrap::fill(&printable(&text), wrapping(width).subsequent_indent(indent)) + "\n"
    };
    let report = Report::of(assessment, remarks);
    let mut parts = vec![paragraph(format!("{}: {}", report.verdict, report.message), "")];

    let Coverage { asked, agreed } = report.coverage;
    if agreed > 0 {
        parts.push(format!("Compared and agreed: {agreed} of the {asked} values asked for.\n"));
    }
    parts.push(report.findings.iter().map(|it| paragraph(format!("- {} ({})", it.message, it.code), "  ")).collect());
    parts.push(report.notes.iter().map(|note| paragraph(format!("Note: {note}"), "  ")).collect());
    // The standing's words speak of the student's seed.
    if assessment.owner != Owner::Unknown {
        let scope = Scope::of([assessment], strict);
        parts.push(paragraph(format!("{}.", legend::definition(assessment.standing(strict), scope)), ""));
    }
    if let Some(arguments) = &report.reproduce {
        parts.push(format!("To reproduce the run:\n  nqueens {}\n", arguments.join(" ")));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
