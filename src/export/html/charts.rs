//! What went wrong most often. The charts name nobody, so that they can be shown to the class.

use maud::{Markup, html};

use super::page::count;
use crate::class::Class;
use crate::words::{legend, marks};

/// As many as a slide holds.
const BARS: usize = 8;

pub fn requirements(class: &Class) -> Markup {
    let missed = class.missed_requirements();
    let Some(most) = missed.first().map(|first| first.by) else { return html! {} };
    html! {
        section.chart #missed {
            h2 { "Requirements most often missed" }
            table {
                caption { "Students who lost some of the mark, of those checked" }
                @for it in missed.iter().take(BARS) {
                    tr {
                        th scope="row" title=(marks::title(it.requirement)) { (it.requirement) }
                        td { (bar(it.by, most)) span.quiet { " of " (it.of) } }
                    }
                }
            }
            @if missed.len() > BARS {
                p.quiet { "Also: " (Vec::from_iter(missed[BARS..].iter().map(|it| format!("{} {}", it.requirement, it.by))).join(", ")) "." }
            }
        }
    }
}

pub fn findings(class: &Class) -> Markup {
    let findings = class.commonest_findings();
    let Some(&(_, most)) = findings.first() else { return html! {} };
    html! {
        section.chart #chart {
            h2 { "Commonest findings" }
            table {
                caption { "Students with each, of " (class.rows.len()) }
                @for &(code, students) in findings.iter().take(BARS) {
                    tr { th scope="row" title=(code) { (legend::finding(code)) } td { (bar(students, most)) } }
                }
            }
            @if findings.len() > BARS { p.quiet { "The legend has " (count(findings.len() - BARS, "more kind")) "." } }
        }
    }
}

fn bar(students: usize, most: usize) -> Markup {
    html! { span.bar style={ "--share:" (format!("{:.3}", students as f64 / most as f64)) } {} (students) }
}
