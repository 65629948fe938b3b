//! The parts of an assessment that both pages show.

use maud::{Markup, html};

use crate::assess::{Assessment, Remark, Standing};
use crate::class::Grade;
use crate::words::{self, Reader, legend};

/// The class that gives a standing its colour and its sign.
pub fn tone(standing: Standing) -> &'static str {
    match standing {
        Standing::Failed => "failed",
        Standing::Unsettled => "unsettled",
        Standing::PassedWithFindings => "findings",
        Standing::Passed => "passed",
    }
}

/// The standing's sign, which tells it where there is no colour.
pub fn sign(standing: Standing) -> Markup {
    let sign = match standing {
        Standing::Failed => "✕",
        Standing::Unsettled => "?",
        Standing::PassedWithFindings => "!",
        Standing::Passed => "✓",
    };
    html! { span class={ "sign " (tone(standing)) } aria-hidden="true" { (sign) } }
}

/// The standing, and the verdict behind it.
pub fn outcome(assessment: &Assessment, standing: Standing, grade: &Grade) -> Markup {
    html! {
        span.outcome {
            (sign(standing)) (legend::outcome(assessment, standing, grade.score.is_some())) ": "
            code title=(legend::meaning(assessment)) { (legend::heading(assessment)) }
        }
    }
}

/// The verdict in words, the `remarks`, and the findings that no mark tells of.
pub fn reasons(assessment: &Assessment, remarks: &[Remark]) -> Markup {
    html! {
        p { (words::message(assessment, Reader::Instructor)) }
        @for remark in remarks { p.remark { (words::remark(remark)) } }
        @if assessment.other_findings().next().is_some() {
            ul {
                @for finding in assessment.other_findings() {
                    li { code { (finding.code()) } ": " (words::finding(finding, assessment)) }
                }
            }
        }
    }
}
