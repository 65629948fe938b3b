//! The class at a glance: who needs a look, what went wrong most, and everyone by name.

use maud::{Markup, html};

use super::page::count;
use super::result::{sign, tone};
use crate::assess::Standing;
use crate::class::{Class, Concern, Score, StudentResult};
use crate::words::legend;

/// As many bars as a slide holds.
const BARS: usize = 8;

pub const NO_SCORE: &str = "no score yet";

/// The `id` of a student's card. Names and G numbers can repeat or be absent, and a place on the roster cannot.
pub fn anchor(class: &Class, row: &StudentResult) -> String {
    format!("student-{}", class.rows.element_offset(row).expect("the row is the class's") + 1)
}

fn link(class: &Class, row: &StudentResult) -> Markup {
    html! { a href={ "#" (anchor(class, row)) } { bdi { (row.student.label()) } } }
}

/// How many have each standing.
pub fn tally(class: &Class) -> Markup {
    html! {
        ul.tally {
            @for standing in Standing::ALL {
                li class=(tone(standing)) { (sign(standing)) strong { (class.count(standing)) } " " (standing) }
            }
        }
    }
}

/// Every name, grouped by the reason, with the undecided first.
pub fn needs_a_look(class: &Class) -> Markup {
    let rows = class.by_urgency().into_iter().filter(|row| class.needs_a_look(row));
    let (decided, undecided): (Vec<&StudentResult>, Vec<&StudentResult>) = rows.partition(|row| row.grade.is_decided);
    html! {
        section #look {
            h2 { "Needs a look: " (undecided.len() + decided.len()) }
            @if undecided.is_empty() && decided.is_empty() { p { "Nobody who was checked." } }
            @if !decided.is_empty() { h3 { "Undecided: " (undecided.len()) } }
            (groups(class, &undecided))
            @if !decided.is_empty() { h3 { "Decided: " (decided.len()) } (groups(class, &decided)) }
        }
    }
}

fn groups(class: &Class, rows: &[&StudentResult]) -> Markup {
    html! {
        dl.groups {
            @for rows in rows.chunk_by(|a, b| class.concern(a) == class.concern(b)) {
                div {
                    @match class.concern(rows[0]) {
                        Some(Concern::NoPass(standing, heading)) => {
                            dt title=(legend::meaning(&rows[0].assessment)) { (sign(standing)) code { (heading) } }
                        }
                        concern => dt { (sign(Standing::PassedWithFindings)) (concern.map_or("", Concern::name)) },
                    }
                    dd { @for row in rows { (link(class, row)) " " } }
                }
            }
        }
    }
}

/// It names nobody, so that it can be shown to the class.
pub fn chart(class: &Class) -> Markup {
    let findings = class.commonest_findings();
    let Some(&(_, most)) = findings.first() else { return html! {} };
    html! {
        section #chart {
            h2 { "Commonest findings" }
            table {
                caption { "Students with each, of " (class.rows.len()) }
                @for &(code, students) in findings.iter().take(BARS) {
                    tr {
                        th scope="row" title=(code) { (legend::finding(code)) }
                        td { span.bar style={ "--share:" (format!("{:.3}", students as f64 / most as f64)) } {} (students) }
                    }
                }
            }
            @if findings.len() > BARS { p.quiet { "The legend has " (count(findings.len() - BARS, "more kind")) "." } }
        }
    }
}

/// How many have a score, and how those range.
pub fn scores(class: &Class) -> Markup {
    let mut scores: Vec<&Score> = class.rows.iter().flat_map(|row| &row.grade.score).collect();
    scores.sort_by(|a, b| a.value.total_cmp(&b.value));
    let (Some(lowest), Some(highest)) = (scores.first(), scores.last()) else { return html! {} };
    let mean = scores.iter().map(|score| score.value).sum::<f64>() / scores.len() as f64;
    html! {
        section #scores {
            h2 { "Scores, out of " (highest.out_of) }
            p {
                (scores.len()) " of " (class.rows.len()) " scored, from " (lowest.value) " to " (highest.value)
                ", with a mean of " (format!("{mean:.2}")) "."
                @if scores.len() < class.rows.len() { " The rest await your decision." }
            }
        }
    }
}

/// Everyone, in the alphabet's order.
pub fn index(class: &Class) -> Markup {
    let mut rows: Vec<&StudentResult> = class.rows.iter().collect();
    rows.sort_by_cached_key(|row| deunicode::deunicode(&row.student.label()).to_lowercase());
    html! {
        nav #index aria-labelledby="index-title" {
            h2 #index-title { "Index by name" }
            ul {
                @for row in rows {
                    @let standing = class.standing(row);
                    li title=(standing) { (sign(standing)) (link(class, row)) @if let Some(score) = &row.grade.score { span.quiet { (score.value) } } }
                }
            }
        }
    }
}
