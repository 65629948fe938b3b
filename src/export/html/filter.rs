//! The choice of whom to show. The page has no script, so the style sheet hides the other cards.
//!
//! The choices are radio buttons. Links to themselves would end each other's effect more neatly, but Firefox forgets
//! the target of a link when it prints.

use maud::{Markup, html};

use super::overview::{NO_SCORE, anchor};
use super::page::count;
use super::result::tone;
use crate::assess::{Standing, Verdict};
use crate::class::{Class, StudentResult};

const LOOK: &str = "look";
const UNDECIDED: &str = "undecided";
const UNSCORED: &str = "unscored";

pub struct Filter {
    /// What a student whom it shows has in `data-in`.
    key: &'static str,
    label: String,
    students: usize,
}

/// The keys of the filters that show this student.
fn keys(class: &Class, row: &StudentResult) -> Vec<&'static str> {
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
        html! { label { input id={ "only-" (self.key) } type="radio" name="show"; (self.label) " " b { (self.students) } } }
    }

    /// `style.css` has what the variables do.
    pub fn rules(&self) -> String {
        let (key, chosen) = (self.key, format!("main:has(#only-{}:checked)", self.key));
        format!(
            "{chosen} .student:not([data-in~={key}]) {{ --card: none; --notice: block; }}\n\
             {chosen} .while-{key} {{ display: revert; }}\n"
        )
    }
}

pub fn chooser(class: &Class, filters: &[Filter]) -> Markup {
    let (verdicts, results): (Vec<_>, Vec<_>) = filters.iter().partition(|it| it.key.parse::<Verdict>().is_ok());
    html! {
        fieldset #filter {
            legend { "Show students" }
            label { input #all type="radio" name="show" checked; "all " b { (class.rows.len()) } }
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

/// A link back to the filter, which names the choice.
pub fn way_back(filters: &[Filter]) -> Markup {
    html! {
        a href="#filter" {
            "Filter"
            @for Filter { key, label, .. } in filters { span class={ "chosen while-" (key) } { ": " b { (label) } } }
        }
    }
}

/// Where links to a student lead. If the filter hides their card, a line stands in for it.
pub fn filtered(class: &Class, row: &StudentResult, card: Markup) -> Markup {
    html! {
        div.student id=(anchor(row.number)) data-in=(keys(class, row).join(" ")) {
            details.outside { summary { "The filter leaves out " bdi { (row.student.label()) } ". Show this card all the same" } }
            (card)
        }
    }
}
