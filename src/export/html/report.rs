//! The parts of a report that both pages show.

use maud::{Markup, html};
use nqueens::{Coverage, FindingCode, Report, Verdict};

use crate::vocabulary::{Standing, for_instructor, verdict_meaning};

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
pub fn outcome(report: &Report, standing: Standing) -> Markup {
    html! {
        span.outcome {
            (sign(standing)) (standing) ": " code title=(verdict_meaning(report.verdict)) { (report.verdict) }
        }
    }
}

/// The verdict in words, the `remarks`, and the findings.
pub fn reasons(report: &Report, remarks: &[String]) -> Markup {
    html! {
        p { (for_instructor(&report.message)) }
        @for remark in remarks { p.remark { (for_instructor(remark)) } }
        @if !report.findings.is_empty() {
            ul { @for finding in &report.findings { li { code { (finding.code) } ": " (finding.message) } } }
        }
    }
}

/// How many of the values agree, and with what, if any were compared.
pub fn coverage(report: &Report) -> Option<String> {
    let Coverage { asked, agreed, .. } = report.coverage;
    let compared = report.values.iter().filter(|value| value.expected.is_some());
    let (through, source) = (compared.map(|value| value.size).max()?, source_of_expected(report));
    let counted = format!("{agreed} of the {asked} values asked for count as agreed");
    let void = match report.verdict {
        Verdict::Canned => ", as no search found them",
        _ if report.findings.iter().any(|it| it.code == FindingCode::WrongCheckboard) => {
            ", and none from a search with a wrong check does"
        }
        _ => "",
    };
    Some(format!("Compared through size {through} with what {source}: {counted}{void}"))
}

/// Where a report's expected values come from, to follow "what".
pub fn source_of_expected(report: &Report) -> String {
    match &report.plan {
        Some(plan) if report.verdict != Verdict::NotFromSource => format!("seed {} gives", plan.seed),
        _ => "the student's own program gives".to_owned(),
    }
}
