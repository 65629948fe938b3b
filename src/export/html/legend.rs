//! What the words on a page mean.

use std::collections::BTreeSet;

use maud::{Markup, html};
use nqueens::{Report, Verdict};

use super::report::sign;
use crate::vocabulary::{Standing, finding_meaning, program_meaning, verdict_meaning};

/// Every standing, and the other words that these reports have.
pub fn legend(reports: &[&Report], strict: bool) -> Markup {
    let verdicts: BTreeSet<Verdict> = reports.iter().map(|report| report.verdict).collect();
    let findings: BTreeSet<_> =
        reports.iter().flat_map(|report| &report.findings).map(|finding| finding.code).collect();
    let programs: BTreeSet<_> = reports.iter().flat_map(|report| &report.program).map(|it| it.status).collect();
    html! {
        section #legend {
            h2 { "Legend" }
            dl.terms {
                @for standing in Standing::ALL { dt { (sign(standing)) (standing) } dd { (standing.meaning(strict)) } }
            }
            h3 { "Verdicts: where the boards and counts came from" }
            dl.terms { @for verdict in verdicts { dt { code { (verdict) } } dd { (verdict_meaning(verdict)) } } }
            @if !programs.is_empty() {
                h3 { "The source: what running it showed" }
                dl.terms { @for status in programs { dt { code { (status) } } dd { (program_meaning(status)) } } }
            }
            @if !findings.is_empty() {
                h3 { "Findings: what else is off" }
                dl.terms { @for code in findings { dt { code { (code) } } dd { (finding_meaning(code)) } } }
            }
        }
    }
}
