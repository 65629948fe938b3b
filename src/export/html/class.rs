//! The class page.

use std::path::Path;

use maud::{Markup, html};

use super::overview::{self, NO_SCORE, anchor};
use super::page::{count, page};
use super::provenance::Provenance;
use super::result::{self, tone};
use super::{legend, marks, values};
use crate::assess::{Standing, Verdict};
use crate::class::{Basis, Class, Hold, Score, StudentResult};
use crate::submission::CLASS_PAGE;
use crate::text::printable;
use crate::words::{self, outsider};

/// One choice of whom to show.
struct Filter {
    /// What a card that it shows has in `data-in`.
    key: &'static str,
    label: String,
    students: usize,
}

const LOOK: &str = "look";
const UNDECIDED: &str = "undecided";
const UNSCORED: &str = "unscored";

/// The page, with those who need a look first.
pub fn class(class: &Class, roster: &Path, submissions: &Path, provenance: &Provenance) -> String {
    let filters = filters(class);
    let title = format!("{CLASS_PAGE}{}", if class.is_partial() { " (partial)" } else { "" });
    let path = |path: &Path| html! { code { (printable(&path.to_string_lossy())) } };
    let body = html! {
        header {
            h1 { (CLASS_PAGE) }
            p.quiet #origin {
                (count(class.rows.len() + class.unchecked.len(), "student")) ". Roster: " (path(roster))
                ". Submissions: " (path(submissions)) ". Checked on " (provenance.made()) ": " (provenance.assignment()) "."
            }
            @if class.is_partial() {
                p.notice {
                    strong { "Partial report." } " The run was interrupted, and did not reach "
                    a href="#unchecked" { (count(class.unchecked.len(), "student")) } "."
                }
            }
            (overview::tally(class))
        }
        main {
            div.overview { (overview::needs_a_look(class)) div.figures { (overview::chart(class)) (overview::scores(class)) } }
            (contents(class))
            section #students {
                h2 { "Students" }
                p.quiet {
                    "For the instructor only: this page shows G numbers and names classmates. A match shows the seed, "
                    "not the author, and a failed check is no proof of misconduct."
                }
                (chooser(class, &filters))
                @for row in class.by_urgency() { (card(class, row)) }
            }
            (overview::index(class))
            (legend::section(&Vec::from_iter(class.assessments()), class.strict))
            (appendix(class, provenance))
        }
    };
    page(&title, &filters.iter().map(Filter::rules).collect::<String>(), body)
}

fn contents(class: &Class) -> Markup {
    html! {
        nav.contents aria-label="Contents" {
            a href="#students" { "Students" }
            a href="#index" { "Index by name" }
            a href="#legend" { "Legend" }
            @if !class.unmatched.is_empty() { a href="#unmatched" { strong { (count(class.unmatched.len(), "unmatched file")) } } }
            a href="#method" { "How the files were read" }
        }
    }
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

fn filters(class: &Class) -> Vec<Filter> {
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

    /// The style sheet does the filtering, as the page has no script.
    fn rules(&self) -> String {
        let (key, chosen) = (self.key, format!("#students:has(#only-{}:checked)", self.key));
        format!(
            "{chosen} article:not([data-in~={key}]) {{ display: none; }}\n{chosen} #showing-{key} {{ display: block; }}\n"
        )
    }
}

fn chooser(class: &Class, filters: &[Filter]) -> Markup {
    let (verdicts, results): (Vec<_>, Vec<_>) = filters.iter().partition(|it| it.key.parse::<Verdict>().is_ok());
    html! {
        fieldset {
            legend { "Show students" }
            label { input #all type="radio" name="show" checked; "all " b { (class.rows.len()) } }
            @for filter in results { (filter.choice()) }
            span.verdicts { span.quiet { "By verdict:" } @for filter in verdicts { (filter.choice()) } }
        }
        div role="status" {
            @for Filter { key, label, students } in filters {
                p.notice.showing id={ "showing-" (key) } {
                    strong { "Filtered:" } " only “" (label) "”, " (students) " of " (count(class.rows.len(), "student")) "."
                }
            }
        }
    }
}

fn card(class: &Class, row: &StudentResult) -> Markup {
    let (assessment, standing) = (&row.assessment, class.standing(row));
    let (differences, notes) = (assessment.differences().count(), words::notes(assessment));
    let caption = format!("{} from what {}", count(differences, "difference"), outsider::baseline(assessment));
    html! {
        article id=(anchor(class, row)) class=(tone(standing)) data-in=(keys(class, row).join(" ")) {
            header {
                h3 { bdi { (row.student.label()) } }
                @if !row.student.name.is_empty() { code { (row.student.id_text()) } }
                @if row.grade.is_late { span.late { "late" @if let Some(days) = row.grade.days_late { ", " (count(days as usize, "day")) } } }
                @if class.needs_a_look(row) && row.grade.is_decided { span.late { "decided" } }
                (result::outcome(assessment, standing, &row.grade))
                span.score { @match &row.grade.score { Some(score) => strong { (score) }, None => (NO_SCORE) } }
            }
            (result::reasons(assessment, &row.remarks))
            @if differences > 0 { (values::table(&caption, assessment.differences())) }
            (values::boards(assessment))
            @if row.grade.has_marks() { (marks::folded(&row.grade, assessment)) }
            (grading(row))
            p.quiet.facts {
                @if let Some(file) = &row.file { code { (file) } }
                @if let Some(submission) = &row.submission { span { "Submission " code { (submission) } } }
                @if let Some(by) = &row.grade.by { span { "Entry by " (printable(by)) } }
                @if let Some(status) = assessment.program_status() { span { "Source: " code { (status.name()) } } }
                @if let Some(coverage) = outsider::coverage(assessment) { span { (coverage) } }
            }
            @if !notes.is_empty() { p.quiet { (notes.join(" ")) } }
        }
    }
}

/// How a score came about, unless a pass earned full points; and the instructor's comment.
fn grading(row: &StudentResult) -> Markup {
    let is_plain = |score: &Score| {
        score.is_sum_of_lines() || matches!(score.basis, Basis::Coverage(_)) && score.value == score.out_of
    };
    html! {
        @if let Some(score) = row.grade.score.as_ref().filter(|score| !is_plain(score)) { p { (score.how()) } }
        @match &row.grade.hold {
            Some(Hold::Unmarked(_)) => p { (row.grade.sentence()) },
            Some(Hold::OtherSubmission) => p.remark { "Your entry was written for another submission, and is held back." },
            Some(Hold::Verdict) | None => {},
        }
        @if let Some(comment) = &row.grade.comment {
            p { "Your comment: " @for line in comment.lines() { (printable(&line.replace('\t', " "))) " " } }
        }
    }
}

fn appendix(class: &Class, provenance: &Provenance) -> Markup {
    html! {
        @if class.is_partial() {
            section #unchecked {
                h2 { "Not reached" }
                ul { @for student in &class.unchecked { li { (student.label()) } } }
            }
        }
        @if !class.unmatched.is_empty() {
            section #unmatched {
                h2 { "Unmatched files" }
                ul { @for stray in &class.unmatched { li { code { (stray.file) } ": " (stray.reason) } } }
            }
        }
        section #method {
            h2 { "How the files were read" }
            ul { @for note in &class.notes { li { (note) } } }
            p { "To repeat the check: " (provenance.command()) }
        }
    }
}
