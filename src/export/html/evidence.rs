//! One student's page, to attach to a regrade or a referral.

use std::path::Path;

use hmac_sha256::Hash;
use maud::{Markup, html};
use nqueens::internal::text::printable;
use nqueens::internal::{Program, ProgramStatus};
use nqueens::{Owner, Report, Value, Verdict};

use super::legend::legend;
use super::origin::{Origin, command};
use super::report::{self, tone};
use super::{count, page, values};
use crate::submission::{EVIDENCE_PAGE, File, Judgement, is_report_page};
use crate::vocabulary::{Standing, for_instructor};

/// How many of a submission's files are listed. An archive may hold thousands.
const LISTED: usize = 12;

/// What the page shows.
pub struct Evidence<'a> {
    pub judgement: &'a Judgement,
    pub owner: Owner,
    /// What was given to `verify`.
    pub input: &'a Path,
    /// Its bytes, if it is an archive.
    pub archive: Option<Vec<u8>>,
    /// Where no run explains the output: its values beside the C reference's for the owner's seed.
    pub beside_reference: Vec<Value>,
    pub origin: Origin,
}

impl Evidence<'_> {
    pub fn page(&self) -> String {
        let (report, origin) = (&self.judgement.report, &self.origin);
        let standing = Standing::of(report, origin.strict);
        let title = match self.owner {
            Owner::Id(id) => format!("{EVIDENCE_PAGE} for {id}"),
            Owner::Seed(seed) => format!("{EVIDENCE_PAGE} for seed {seed}"),
            _ => EVIDENCE_PAGE.to_owned(),
        };
        let body = html! {
            header {
                h1 { (title) }
                p.quiet #origin { "Checked on " (origin.made()) ": " (origin.assignment()) "." }
            }
            main.evidence {
                article class=(tone(standing)) {
                    h2 { (report::outcome(report, standing)) }
                    (report::reasons(report, &[]))
                    @for note in &report.notes { p.quiet { (for_instructor(note)) } }
                }
                section #limits {
                    h2 { "What this does not prove" }
                    ul { @for limit in self.limits() { li { (limit) } } }
                }
                section #facts { h2 { "The check" } (self.facts()) }
                section #files { h2 { "The files" } (self.files()) }
                (self.values())
                (legend(&[report], origin.strict))
            }
        };
        page(&title, "", body)
    }

    fn own_seed(&self) -> Option<u32> {
        self.owner.seeds(self.origin.settings.seed_rule).first().copied()
    }

    /// Whether what was judged is an output that was handed in, and not what the source prints.
    fn has_output(&self) -> bool {
        let status = self.judgement.report.program.as_ref().map(|program| program.status);
        self.judgement.output.is_some() && status != Some(ProgramStatus::OnlySource)
    }

    fn facts(&self) -> Markup {
        let report = &self.judgement.report;
        html! {
            dl.terms {
                dt { "Seed asked for" }
                dd { @match self.own_seed() { Some(seed) => (seed), None => "None: no ID was given." } }
                @if let Some(seed) = report.seed() { dt { "Seed found" } dd { (seed) } }
                dt { "Values" }
                dd { (report::coverage(report).as_deref().unwrap_or("None was matched to a run")) "." }
                dt { "Odds of a chance match" }
                dd { (odds(report)) }
                dt { "The program" }
                dd { (program(report.program.as_ref())) }
                dt { "To repeat this check" }
                dd { (self.origin.command()) }
                @if let Some(arguments) = &report.reproduce { dt { "To replay the run" } dd { (command(arguments)) } }
            }
        }
    }

    /// The file that was judged comes first, and then the programs.
    fn files(&self) -> Markup {
        let is_judged = |file: &File| Some(&file.path) == self.judgement.file.as_ref();
        let mut files: Vec<&File> = self.judgement.files.iter().collect();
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
        let report = &self.judgement.report;
        let (values, source) = match self.own_seed() {
            _ if !report.values.is_empty() => {
                (&report.values, format!("Expected is what {}.", report::source_of_expected(report)))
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
        let is_verbatim = |file: &File| file.bytes.as_ref().ok() == self.judgement.output.as_ref();
        html! {
            @if !values.is_empty() {
                section #values {
                    h2 { "Expected and found" }
                    (values::boards(&report.findings, &report.values))
                    (values::table(&caption, &Vec::from_iter(values)))
                    @if !self.has_output() {
                        p.quiet { "Lines are counted in what the program printed." }
                    } @else if !self.judgement.files.iter().any(is_verbatim) {
                        p.quiet { "Lines are counted in the text that was taken from the files." }
                    }
                }
            }
        }
    }

    fn limits(&self) -> Vec<String> {
        let report = &self.judgement.report;
        let mut limits = vec![limit_of(report.verdict).to_owned()];
        if report.status(false) != 0 {
            limits.push("The check sees files, and not who made them or with what intent.".to_owned());
        }
        limits.push(match report.program {
            Some(_) => "Running a source shows what it prints, and not who wrote it.".to_owned(),
            None => "The source was not run, so nothing here says whether it gives this output.".to_owned(),
        });
        if self.owner == Owner::Unknown {
            limits.push("No ID was given, so an output from any student's seed passes.".to_owned());
        }
        limits.extend(report.checked_through.map(|size| format!("Nothing past size {size} was compared.")));
        limits.push(
            "This page is not signed. To rely on it, compare the files' SHA-256 and repeat the check.".to_owned(),
        );
        limits
    }
}

/// The innocent causes of a failure, or what a pass leaves open.
fn limit_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Identical | Verdict::Reproduced | Verdict::Variant => {
            "A match shows the seed, not the author: anyone who knows the ID can make this output. Nor does it show that \
             the program is correct in every way."
        }
        Verdict::OtherSeed => {
            "Another seed does not prove copying. A mistyped ID, a seed left in from an example, or the wrong file gives \
             the same. Where two students share a seed, it does not show who had it first."
        }
        Verdict::Diverges => {
            "A value that differs does not prove tampering. An unknown slip in the program, parts of two runs, or a line \
             that was misread gives the same. Look at the lines that are named."
        }
        Verdict::Unexplained => {
            "It does not prove that the numbers were invented. Only known ways to write the program were tried, and a \
             correct one may work in another."
        }
        Verdict::NotFromSource => {
            "It does not prove that the output is someone else's. It may come from an earlier or a later version of the \
             student's own program."
        }
        Verdict::Canned => {
            "It does not prove a wish to deceive. Results that were stored for a test, and left in, give the same."
        }
        _ => "Nothing was decided. It does not show that the work is wrong, or that it is right.",
    }
}

fn program(program: Option<&Program>) -> Markup {
    let Some(Program { status, seeds, sources, message, .. }) = program else {
        return html! { "Not built or run: this check is of the output alone." };
    };
    html! {
        code { (status) } ": " (message)
        @if !sources.is_empty() { br; "Source: " code { (printable(&sources.join(", "))) } "." }
        @if !seeds.is_empty() {
            br; "Given to srandom or srand: " (Vec::from_iter(seeds.iter().map(u32::to_string)).join(", ")) "."
        }
    }
}

fn odds(report: &Report) -> Markup {
    let Some(chance) = report.chance else { return html! { "None are given, as no seed was matched by its numbers." } };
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
