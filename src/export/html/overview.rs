//! The class at a glance: who needs a look, the scores, and everyone by name.

use maud::{Markup, html};

use super::result::{sign, tone};
use crate::assess::Standing;
use crate::class::{Class, Concern, Score, StudentResult};
use crate::sorting::Sort;
use crate::words::legend;

pub const NO_SCORE: &str = "no score yet";

/// The `id` of a student's card. Names and G numbers can repeat or be absent, and a place on the roster cannot.
pub fn anchor(number: usize) -> String {
    format!("student-{}", number + 1)
}

pub fn link(row: &StudentResult) -> Markup {
    html! { a href={ "#" (anchor(row.number)) } { bdi { (row.student.label()) } } }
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

/// The groups keep the order of `rows`, and the names in each go by the alphabet.
fn groups(class: &Class, rows: &[&StudentResult]) -> Markup {
    let mut groups: Vec<Vec<&StudentResult>> = Vec::new();
    for &row in rows {
        match groups.iter_mut().find(|group| class.concern(group[0]) == class.concern(row)) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    for group in &mut groups {
        group.order_by_cached_key(|row| row.student.sort_key());
    }
    html! {
        dl.groups {
            @for rows in groups {
                div {
                    @match class.concern(rows[0]) {
                        Some(Concern::NoPass(standing, heading)) => {
                            dt title=(legend::meaning(&rows[0].assessment)) { (sign(standing)) code { (heading) } }
                        }
                        concern => dt { (sign(Standing::PassedWithFindings)) (concern.map_or("", Concern::name)) },
                    }
                    dd { @for row in rows { (link(row)) " " } }
                }
            }
        }
    }
}

/// How many have a score, and how those range.
pub fn scores(class: &Class) -> Markup {
    let mut scores: Vec<&Score> = class.rows.iter().flat_map(|row| &row.grade.score).collect();
    scores.order_by(|a, b| a.value.total_cmp(&b.value));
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
    rows.order_by_cached_key(|row| row.student.sort_key());
    html! {
        nav #index aria-labelledby="index-title" {
            h2 #index-title { "Index by name" }
            ul {
                @for row in rows {
                    @let standing = class.standing(row);
                    li title=(standing) { (sign(standing)) (link(row)) @if let Some(score) = &row.grade.score { span.quiet { (score.value) } } }
                }
            }
        }
    }
}
