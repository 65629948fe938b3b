//! What the words on a page mean.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::result::sign;
use crate::assess::{Assessment, FindingCode, ProgramStatus, Standing, Verdict};
use crate::words::legend::{self, Scope};

/// Every standing, and the other words that these assessments have.
pub fn section(assessments: &[&Assessment], strict: bool) -> Markup {
    let verdicts: BTreeSet<Verdict> = assessments.iter().map(|it| it.verdict).collect();
    let findings: BTreeSet<FindingCode> = assessments.iter().flat_map(|it| it.codes()).collect();
    let programs: BTreeSet<ProgramStatus> = assessments.iter().filter_map(|it| it.program_status()).collect();
    let scope = Scope::of(assessments.iter().copied(), strict);
    html! {
        section #legend {
            h2 { "Legend" }
            dl.terms {
                @for standing in Standing::ALL { dt { (sign(standing)) (standing) } dd { (legend::standing(standing, scope)) } }
            }
            h3 { "Verdicts: where the boards and counts came from" }
            dl.terms { @for verdict in verdicts { dt { code { (verdict) } } dd { (legend::verdict(verdict)) } } }
            p.quiet { "The C reference is the model solution, and n is the size of a board." }
            @if !programs.is_empty() {
                h3 { "The source: what running it showed" }
                dl.terms { @for status in programs { dt { code { (status.name()) } } dd { (legend::program_status(status)) } } }
            }
            @if !findings.is_empty() {
                h3 { "Findings: what else is off" }
                dl.terms { @for code in findings { dt { code { (code) } } dd { (legend::finding(code)) } } }
            }
        }
    }
}
