//! One student's page, to attach to a regrade or a referral. Its reader may never have seen the assignment.

use std::path::Path;

use maud::{Markup, html};

use super::page::{count, page};
use super::provenance::{Provenance, command};
use super::result::{self, tone};
use super::{legend, marks, source, values};
use crate::assess::{Assessment, Baseline, ProgramSummary, Replayed, Verdict};
use crate::class::{Digest, Evidence, Grade, LinesOf, Student};
use crate::facts::Compared;
use crate::program::Listing;
use crate::settings::Owner;
use crate::submission::EVIDENCE_PAGE;
use crate::text::printable;
use crate::words::{self, outsider};

/// What the page shows. None of it says how the work compares with a classmate's.
pub struct EvidencePage<'a> {
    /// `None` for `verify`, which has no roster.
    pub student: Option<&'a Student>,
    pub assessment: &'a Assessment,
    pub grade: &'a Grade,
    pub evidence: &'a Evidence,
    pub listing: Option<&'a Listing>,
    /// What was given to `verify`, if it is an archive.
    pub archive: Option<(&'a Path, Digest)>,
    pub provenance: Provenance,
}

impl EvidencePage<'_> {
    pub fn html(&self) -> String {
        let (assessment, provenance) = (self.assessment, &self.provenance);
        let title = self.whose().map_or(EVIDENCE_PAGE.to_owned(), |whose| format!("{EVIDENCE_PAGE} for {whose}"));
        let body = html! {
            div.sheet {
                header { h1 { (title) } }
                main.evidence {
                    section #summary {
                        p { (outsider::background(assessment)) }
                        p { strong { (outsider::finding(assessment)) } }
                    }
                    (self.result())
                    @if self.grade.has_marks() {
                        section #marks {
                            h2 { "The marks: what the assignment asks for" }
                            @if let Some(scope) = outsider::scope_of_marks(assessment) { p { (scope) } }
                            (marks::table(self.grade, assessment))
                        }
                    }
                    section #limits {
                        h2 { "What this does not prove" }
                        ul { @for limit in outsider::limits(assessment) { li { (limit) } } }
                    }
                    section #facts { h2 { "The check" } (self.facts()) }
                    (self.values())
                    section #files { h2 { "The files" } (self.files()) }
                    @if let Some(listing) = self.listing {
                        section #source { h2 { "The program's source" } (source::whole(listing, Some(assessment))) }
                    }
                    (legend::section(&[assessment], provenance.strict))
                }
            }
        };
        page(&title, "", body)
    }

    fn whose(&self) -> Option<String> {
        match (self.student, self.assessment.owner) {
            (Some(student @ Student { id: Ok(id), .. }), _) if !student.name.is_empty() => {
                Some(format!("{} ({id})", student.name))
            }
            (Some(student), _) => Some(student.label()),
            (None, Owner::Id(id)) => Some(id.to_string()),
            (None, Owner::Seed(seed)) => Some(format!("seed {seed}")),
            (None, Owner::Unknown) => None,
        }
    }

    /// The name, the score, and the verdict in the instructor's words.
    fn result(&self) -> Markup {
        let (assessment, grade) = (self.assessment, self.grade);
        let standing = assessment.standing(self.provenance.strict);
        html! {
            article class=(tone(standing)) {
                div.heading {
                    h2 { bdi { (self.whose().as_deref().unwrap_or("The result")) } }
                    (result::outcome(assessment, standing, grade))
                }
                @if self.student.is_some() || grade.has_rubric() { p #score { strong { (grade.sentence()) } } }
                (result::reasons(assessment, &[]))
                @for note in words::notes(assessment) { p.quiet { (note) } }
                @for remark in &self.evidence.remarks { p.quiet { (words::remark(remark)) } }
            }
        }
    }

    fn facts(&self) -> Markup {
        let (assessment, provenance) = (self.assessment, &self.provenance);
        let is_against_source = assessment.baseline == Baseline::Source;
        let (is_other_seed, beside) = (assessment.is_held_to_another_seed(), &self.evidence.beside_own_seed);
        let compared = beside.iter().filter(|value| value.was_compared()).count();
        let agreeing = beside.iter().filter(|value| value.agrees).count();
        html! {
            dl.terms {
                @if let Some(seed) = assessment.own_seed() { dt { "Seed asked for" } dd { (seed) } }
                @if let Some(seed) = assessment.seed {
                    dt { @if assessment.replay.is_some() { "Seed found" } @else { "Seed that the program uses" } }
                    dd { (seed) }
                }
                @if is_other_seed && let Some(seed) = assessment.own_seed() && compared > 0 {
                    dt { "The output against the student's seed" }
                    dd { "Seed " (seed) " gives " (agreeing) " of the " (count(compared, "value")) " that were compared. A few can agree by chance." }
                }
                @if let Some(coverage) = outsider::coverage(assessment) {
                    dt {
                        @if is_against_source { "The output against the program" }
                        @else if is_other_seed { "The output against the seed found" }
                        @else { "The values" }
                    }
                    dd { (coverage) "." }
                }
                @if let Some(replay @ Replayed { plan, compared, agreeing, .. }) = &assessment.replay {
                    @if is_against_source {
                        dt { "The output against seed " (plan.seed) }
                        dd { "The seed gives " (agreeing) " of the " (count(*compared, "value")) " that were compared." }
                    }
                    dt { "Could the match with seed " (plan.seed) " be chance?" }
                    dd { (odds(replay)) " " (outsider::meaning_of_odds(assessment, plan.seed)) }
                }
                @if assessment.verdict != Verdict::Missing { dt { "The program" } dd { (program(assessment.program.as_ref())) } }
                dt { "When and how" }
                dd #origin { "Checked on " (provenance.made()) ": " (provenance.assignment()) "." }
                dt { "To repeat this check" }
                dd { (provenance.command()) @if self.student.is_some() { ", with the student's files in FOLDER" } }
                @if let Some(arguments) = words::reproduce(assessment) { dt { "To replay the run" } dd { (command(&arguments)) } }
            }
        }
    }

    fn files(&self) -> Markup {
        let Evidence { files, unlisted_files, .. } = self.evidence;
        html! {
            ul.files {
                @if let Some((path, whole)) = &self.archive {
                    li { code { (printable(&path.to_string_lossy())) } ", the archive" (digest(whole)) }
                }
                @for file in files {
                    li {
                        @if file.path == "-" { "Standard input" } @else { code { (file.path) } }
                        @if file.is_judged_output { ", the output that was judged" }
                        @match &file.digest {
                            Ok(own) => (digest(own)),
                            Err(refusal) => { ", not read: " (refusal) "." }
                        }
                    }
                }
                @if *unlisted_files > 0 { li { (count(*unlisted_files, "more file")) "." } }
                @if files.is_empty() { li { "None was found." } }
            }
        }
    }

    fn values(&self) -> Markup {
        let (assessment, beside_own_seed) = (self.assessment, &self.evidence.beside_own_seed);
        let table = match assessment.own_seed() {
            _ if beside_own_seed.is_empty() && assessment.values.is_empty() => return html! {},
            _ if beside_own_seed.is_empty() => {
                let expected = format!("Expected is what {}.", outsider::baseline(assessment));
                values::table(&caption(&assessment.values, &expected), &assessment.values)
            }
            Some(seed) => self.beside_own_seed(seed),
            None => {
                values::table(&caption(beside_own_seed, "No run was matched, and no ID was given."), beside_own_seed)
            }
        };
        html! {
            section #values {
                h2 { "Expected and found" }
                (values::boards(assessment))
                (table)
                @match self.evidence.lines_are_of {
                    LinesOf::File => {}
                    LinesOf::TakenText => p.quiet { "Lines are counted in the text that was taken from the files." },
                    LinesOf::WhatWasPrinted => p.quiet { "Lines are counted in what the program printed." },
                }
            }
        }
    }

    fn beside_own_seed(&self, own: u32) -> Markup {
        let (assessment, beside) = (self.assessment, &self.evidence.beside_own_seed);
        let expected = match assessment.replay {
            Some(_) => format!(
                "The student's own seed is {own}. Beside each value is what that gives in a program that shuffles and loops as this one does."
            ),
            None => format!(
                "Expected is only what the C reference gives for seed {own}. That is the model solution, and a correct \
                 program that works in another way differs from it too."
            ),
        };
        match assessment.seed.filter(|_| assessment.is_held_to_another_seed()) {
            Some(found) if !assessment.values.is_empty() => {
                values::with_other_seed(&caption(beside, &expected), (own, beside), (found, &assessment.values))
            }
            _ => values::table(&caption(beside, &expected), beside),
        }
    }
}

/// `expected` says where the expected values are from.
fn caption(values: &[Compared], expected: &str) -> String {
    let differing = values.iter().filter(|value| value.differs()).count();
    format!(
        "{}, with {differing} marked as differing. {expected} Size is the board's width, and a board is \
         written as the column of each row's queen. Min, max and mean count the boards that were tried for a solution.",
        count(values.len(), "value")
    )
}

fn program(program: Option<&ProgramSummary>) -> Markup {
    let Some(program) = program else { return html! { "Not built or run: this check is of the output alone." } };
    let (sources, seeds) = (&program.execution.files, &program.execution.seeds.given);
    html! {
        code { (program.result.status().name()) } ": " (words::program::message(program))
        @if !sources.is_empty() { br; "Source: " code { (printable(&sources.join(", "))) } "." }
        @if !seeds.is_empty() {
            br; "Given to srandom or srand: " (Vec::from_iter(seeds.iter().map(u32::to_string)).join(", ")) "."
        }
    }
}

fn odds(Replayed { chance, .. }: &Replayed) -> Markup {
    // A whole run's chance can be too small for an `f64`.
    let zeros = -chance.max(f64::MIN_POSITIVE).log10().ceil();
    html! {
        "Less than 1 in 10" sup { (zeros) } " unrelated outputs would follow any seed as well as this one does."
    }
}

fn digest(Digest { bytes, sha256 }: &Digest) -> Markup {
    let hex: String = sha256.iter().map(|byte| format!("{byte:02x}")).collect();
    html! { ", " (count(*bytes, "byte")) br; span.quiet { "SHA-256 " } code.digest { (hex) } }
}
