//! One student's page, to attach to a regrade or a referral.

use std::path::Path;

use hmac_sha256::Hash;
use maud::{Markup, html};

use super::page::{count, page};
use super::provenance::{Provenance, command};
use super::result::{self, tone};
use super::{legend, marks, values};
use crate::assess::{Assessment, ProgramStatus, ProgramSummary, Replayed, Selection};
use crate::class::Grade;
use crate::facts::Compared;
use crate::settings::Owner;
use crate::submission::{EVIDENCE_PAGE, File, is_report_page};
use crate::text::printable;
use crate::words::{self, outsider};

/// How many of a submission's files are listed. An archive may hold thousands.
const LISTED: usize = 12;

/// What the page shows.
pub struct Evidence<'a> {
    pub assessment: &'a Assessment,
    pub selection: &'a Selection,
    pub grade: &'a Grade,
    /// What was given to `verify`.
    pub input: &'a Path,
    /// Its bytes, if it is an archive.
    pub archive: Option<Vec<u8>>,
    /// Where no run explains the output: its values beside the C reference's for the owner's seed.
    pub beside_reference: Vec<Compared>,
    pub provenance: Provenance,
}

impl Evidence<'_> {
    pub fn page(&self) -> String {
        let (assessment, provenance) = (self.assessment, &self.provenance);
        let standing = assessment.standing(provenance.strict);
        let title = match self.assessment.owner {
            Owner::Id(id) => format!("{EVIDENCE_PAGE} for {id}"),
            Owner::Seed(seed) => format!("{EVIDENCE_PAGE} for seed {seed}"),
            Owner::Unknown => EVIDENCE_PAGE.to_owned(),
        };
        let body = html! {
            header {
                h1 { (title) }
                p.quiet #origin { "Checked on " (provenance.made()) ": " (provenance.assignment()) "." }
            }
            main.evidence {
                article class=(tone(standing)) {
                    h2 { (result::outcome(assessment, standing, self.grade)) }
                    (result::reasons(assessment, &[]))
                    @for note in words::notes(assessment) { p.quiet { (note) } }
                    @for remark in &self.selection.remarks { p.quiet { (words::remark(remark)) } }
                }
                @if self.grade.has_marks() {
                    section #marks {
                        h2 { "The requirements" }
                        @if self.grade.has_rubric() { p { (self.grade.sentence()) } }
                        (marks::table(self.grade, assessment))
                    }
                }
                section #limits {
                    h2 { "What this does not prove" }
                    ul { @for limit in outsider::limits(assessment) { li { (limit) } } }
                }
                section #facts { h2 { "The check" } (self.facts()) }
                section #files { h2 { "The files" } (self.files()) }
                (self.values())
                (legend::section(&[assessment], provenance.strict))
            }
        };
        page(&title, "", body)
    }

    fn own_seed(&self) -> Option<u32> {
        self.assessment.owner.seeds(self.provenance.settings.seed_rule).first().copied()
    }

    /// Whether what was judged is an output that was handed in, and not what the source prints.
    fn has_output(&self) -> bool {
        self.selection.output.is_some() && self.assessment.program_status() != Some(ProgramStatus::OnlySource)
    }

    fn facts(&self) -> Markup {
        let assessment = self.assessment;
        html! {
            dl.terms {
                dt { "Seed asked for" }
                dd { @match self.own_seed() { Some(seed) => (seed), None => "None: no ID was given." } }
                @if let Some(seed) = assessment.seed { dt { "Seed found" } dd { (seed) } }
                dt { "Values" }
                dd { (outsider::coverage(assessment).as_deref().unwrap_or("None was matched to a run")) "." }
                dt { "Odds of a chance match" }
                dd { (odds(assessment.replay.as_ref())) }
                dt { "The program" }
                dd { (program(assessment.program.as_ref())) }
                dt { "To repeat this check" }
                dd { (self.provenance.command()) }
                @if let Some(arguments) = words::reproduce(assessment) { dt { "To replay the run" } dd { (command(&arguments)) } }
            }
        }
    }

    /// The file that was judged comes first, and then the programs.
    fn files(&self) -> Markup {
        let is_judged = |file: &File| Some(&file.path) == self.selection.file.as_ref();
        let mut files: Vec<&File> = self.selection.files.iter().collect();
        files.retain(|file| !file.bytes.as_deref().is_ok_and(is_report_page));
        files.sort_by_key(|file| (!is_judged(file), !file.is_program()));
        html! {
            ul.files {
                @if let Some(bytes) = &self.archive {
                    li { code { (printable(&self.input.to_string_lossy())) } ", the archive" (digest(bytes)) }
                }
                @for file in files.iter().take(LISTED) {
                    li {
                        @if file.path == "-" { "Standard input" } @else { code { (file.path) } }
                        @if is_judged(file) && self.has_output() { ", the output that was judged" }
                        @match &file.bytes {
                            Ok(bytes) => (digest(bytes)),
                            Err(refusal) => { ", not read: " (refusal) "." }
                        }
                    }
                }
                @if files.len() > LISTED { li { (count(files.len() - LISTED, "more file")) "." } }
                @if files.is_empty() { li { "None was found." } }
            }
        }
    }

    fn values(&self) -> Markup {
        let assessment = self.assessment;
        let (values, source) = match self.own_seed() {
            _ if !assessment.values.is_empty() => {
                (&assessment.values, format!("Expected is what {}.", outsider::baseline(assessment)))
            }
            Some(seed) => (
                &self.beside_reference,
                format!(
                    "No run was matched, so expected is only what the C reference gives for seed {seed}. A correct \
                     program that works in another way differs from it too."
                ),
            ),
            None => (&self.beside_reference, "No run was matched, and no ID was given.".to_owned()),
        };
        let differing = values.iter().filter(|value| value.differs()).count();
        let caption = format!(
            "{} in the output, and {differing} marked as differing. {source} A board lists each row's column.",
            count(values.len(), "value")
        );
        let is_verbatim = |file: &File| file.bytes.as_ref().ok() == self.selection.output.as_ref();
        html! {
            @if !values.is_empty() {
                section #values {
                    h2 { "Expected and found" }
                    (values::boards(assessment))
                    (values::table(&caption, values))
                    @if !self.has_output() {
                        p.quiet { "Lines are counted in what the program printed." }
                    } @else if !self.selection.files.iter().any(is_verbatim) {
                        p.quiet { "Lines are counted in the text that was taken from the files." }
                    }
                }
            }
        }
    }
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

fn odds(replay: Option<&Replayed>) -> Markup {
    let Some(Replayed { chance, .. }) = replay else {
        return html! { "None are given, as no seed was matched by its numbers." };
    };
    // A whole run's chance can be too small for an `f64`.
    let zeros = -chance.max(f64::MIN_POSITIVE).log10().ceil();
    html! {
        "Less than 1 in 10" sup { (zeros) } ": the chance that an unrelated output would follow some seed as well as this "
        "one does, counting every seed and kind of program that was tried."
    }
}

fn digest(bytes: &[u8]) -> Markup {
    let hex: String = Hash::hash(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    html! { ", " (count(bytes.len(), "byte")) br; span.quiet { "SHA-256 " } code.digest { (hex) } }
}
