//! The choice of whom to show.
//!
//! The page has no script, so each choice is a link to itself, and the style sheet hides the other cards while it is the
//! target. A link to a student then ends the filter, and a filter ends that link's hold on its card. With radio buttons
//! the two would disagree.

use maud::{Markup, html};

use super::overview::NO_SCORE;
use super::page::count;
use super::result::tone;
use crate::assess::{Standing, Verdict};
use crate::class::{Class, StudentResult};

const LOOK: &str = "look";
const UNDECIDED: &str = "undecided";
const UNSCORED: &str = "unscored";

pub struct Filter {
    /// What a card that it shows has in `data-in`.
    key: &'static str,
    label: String,
    students: usize,
}

/// The keys of the filters that show this student.
pub fn keys(class: &Class, row: &StudentResult) -> Vec<&'static str> {
    let look = class.needs_a_look(row).then_some(LOOK);
    let unscored = row.grade.score.is_none().then_some(UNSCORED);
    let undecided = (class.needs_a_look(row) && !row.grade.is_decided).then_some(UNDECIDED);
    look.into_iter()
        .chain(undecided)
        .chain(unscored)
        .chain([tone(class.standing(row)), row.assessment.verdict.name()])
        .collect()
}

/// Those that show anyone.
pub fn filters(class: &Class) -> Vec<Filter> {
    let standings = Standing::ALL.map(|standing| (tone(standing), standing.to_string()));
    let verdicts = Verdict::ALL.iter().map(|verdict| (verdict.name(), verdict.to_string()));
    let filter = |(key, label)| Filter {
        key,
        label,
        students: class.rows.iter().filter(|row| keys(class, row).contains(&key)).count(),
    };
    let tasks =
        [(LOOK, "needs a look".to_owned()), (UNDECIDED, "undecided".to_owned()), (UNSCORED, NO_SCORE.to_owned())];
    let all = tasks.into_iter().chain(standings).chain(verdicts).map(filter);
    all.filter(|filter| filter.students > 0).collect()
}

impl Filter {
    fn choice(&self) -> Markup {
        html! { a.only id={ "only-" (self.key) } href={ "#only-" (self.key) } { (self.label) " " b { (self.students) } } }
    }

    pub fn rules(&self) -> String {
        let (key, chosen) = (self.key, format!("main:has(#only-{}:target)", self.key));
        format!(
            "{chosen} article:not([data-in~={key}]) {{ display: none; }}\n{chosen} .while-{key} {{ display: block; }}\n"
        )
    }
}

pub fn chooser(class: &Class, filters: &[Filter]) -> Markup {
    let (verdicts, results): (Vec<_>, Vec<_>) = filters.iter().partition(|it| it.key.parse::<Verdict>().is_ok());
    html! {
        nav.filter aria-labelledby="filter-title" {
            strong #filter-title { "Show students" }
            a #all href="#all" { "all " b { (class.rows.len()) } }
            @for filter in results { (filter.choice()) }
            span.verdicts { span.quiet { "By verdict:" } @for filter in verdicts { (filter.choice()) } }
        }
        div role="status" {
            @for Filter { key, label, students } in filters {
                p class={ "notice showing while-" (key) } {
                    strong { "Filtered:" } " only “" (label) "”, " (students) " of " (count(class.rows.len(), "student")) "."
                }
            }
        }
    }
}

/// A link back to the filter, which keeps the choice.
pub fn way_back(filters: &[Filter]) -> Markup {
    html! {
        a.unfiltered href="#all" { "Filter" }
        @for Filter { key, label, .. } in filters {
            a class={ "filtered while-" (key) } href={ "#only-" (key) } { "Filter: " b { (label) } }
        }
    }
}
