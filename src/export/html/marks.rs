//! A row for each requirement.

use maud::{Markup, html};

use crate::assess::{Assessment, Status};
use crate::class::{Grade, Line};
use crate::words::marks::title;

/// The table, with what each requirement asks for where there is no reason to give.
pub fn table(grade: &Grade, assessment: &Assessment) -> Markup {
    html! {
        table.marks {
            thead {
                tr {
                    th scope="col" { "Requirement" }
                    th scope="col" { "Mark" }
                    @if grade.has_rubric() { th scope="col" { "Points" } }
                    th scope="col" { "Why" }
                }
            }
            tbody { @for line in &grade.lines { (row(line, assessment)) } }
        }
    }
}

/// The same, folded unless a mark was lost, so that a page of many students stays short.
pub fn folded(grade: &Grade, assessment: &Assessment) -> Markup {
    let count = |status: Status| grade.lines.iter().filter(|line| line.status() == status).count();
    let counts = Status::ALL.into_iter().filter(|&status| count(status) > 0);
    let counts: Vec<String> = counts.map(|status| format!("{} {}", count(status), status.name())).collect();
    html! {
        details open[count(Status::Partly) + count(Status::Unmet) > 0] {
            summary { "Requirements: " (counts.join(", ")) }
            (table(grade, assessment))
        }
    }
}

fn row(line: &Line, assessment: &Assessment) -> Markup {
    let reason = line.reason(assessment, &|_| true);
    html! {
        tr class=(line.status().name()) {
            th scope="row" { (line.name) }
            td.status { (line.status().name()) }
            @if let Some(points) = line.points_text() { td.points { (points) } }
            td.why { @if reason.is_empty() { (line.requirement.map_or("", title)) } @else { (reason) } }
        }
    }
}
