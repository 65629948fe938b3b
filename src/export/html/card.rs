//! One student on the class page.

use maud::{Markup, html};

use super::overview::{NO_SCORE, anchor, link};
use super::page::count;
use super::result::{self, tone};
use super::{marks, pairs, source, values};
use crate::class::{Basis, Class, Hold, Line, Score, StudentResult};
use crate::text::printable;
use crate::words::{self, outsider};

pub fn card(class: &Class, row: &StudentResult) -> Markup {
    let (assessment, standing) = (&row.assessment, class.standing(row));
    let (differences, notes) = (assessment.differences().count(), words::notes(assessment));
    let caption = format!("{} from what {}", count(differences, "difference"), outsider::baseline(assessment));
    let shows_source = class.needs_a_look(row) || row.grade.lines.iter().any(Line::has_lost);
    html! {
        article class={ "sheet " (tone(standing)) } {
            header { div.heading {
                h3 { bdi { (row.student.label()) } }
                @if !row.student.name.is_empty() { code { (row.student.id_text()) } }
                @if row.grade.is_late { span.late { "late" @if let Some(days) = row.grade.days_late { ", " (count(days as usize, "day")) } } }
                @if class.needs_a_look(row) && row.grade.is_decided { span.late { "decided" } }
                (result::outcome(assessment, standing, &row.grade))
                span.score { @match &row.grade.score { Some(score) => strong { (score) }, None => (NO_SCORE) } }
            } }
            div {
                (result::reasons(assessment, &row.remarks))
                (classmates(class, row))
                @if differences > 0 { (values::table(&caption, assessment.differences())) }
                (values::boards(assessment))
                @if row.grade.has_marks() { (marks::folded(&row.grade, assessment)) }
                @if shows_source && let Some(listing) = &row.listing { (source::folded(listing, assessment)) }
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
}

/// Links to whoever shares a seed or source with this student. A seed's owner may know nothing of its use, so that is
/// only noted here, and is no remark.
fn classmates(class: &Class, row: &StudentResult) -> Markup {
    let borrowers = Vec::from_iter(class.rows.iter().filter(|other| other.seed_owners.contains(&row.number)));
    html! {
        @if !borrowers.is_empty() {
            p.borrowed {
                "This student's seed also gives the work of "
                @for (index, other) in borrowers.into_iter().enumerate() { @if index > 0 { "; " } (link(other)) }
                ". That is nothing against this student."
            }
        }
        p.links {
            @for owner in row.seed_owners.iter().filter_map(|&number| class.row(number)) {
                a href={ "#" (anchor(owner.number)) } { "The seed's owner: " bdi { (owner.student.label()) } } " "
            }
            (pairs::links(class, row.number))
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
