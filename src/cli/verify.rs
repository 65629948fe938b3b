//! `nqueens verify`.

use std::path::PathBuf;

use anyhow::Result;
use nqueens::{Coverage, Owner, Report, StudentId};

use super::args::{CheckArgs, seed};
use super::build::BuildArgs;
use super::output::{OutputFile, note, print, printable, width, wrapping};
use super::{evidence, input, progress};
use crate::grade::Scheme;
use crate::vocabulary::Standing;
use crate::{export, program};

/// Say where a student's output came from, whatever its layout
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 passed, 1 failed the check, 2 could not be checked.

Examples:
  nqueens verify out.txt --id G00000127
  nqueens verify submission.zip --id G00000127 --build
  nqueens verify out.txt --id G00000127 --html evidence.html
  ./a.out | nqueens verify - --through 12
  nqueens verify out.txt --id G00000127 --format gradescope --points 10 > results.json")]
pub struct Args {
    /// The student's output, as text or a docx, odt or PDF file; or a folder or archive with it; - is standard input
    file: PathBuf,
    /// The student's G number. Without it, the file is judged by whichever seed fits
    #[arg(long, allow_negative_numbers = true)]
    id: Option<StudentId>,
    /// The value that the program was to pass to srandom, in place of --id
    #[arg(long, value_name = "N", conflicts_with = "id", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The score for a whole output that passes, with --format gradescope [default: 1]
    #[arg(long, value_name = "N", value_parser = points, allow_negative_numbers = true)]
    points: Option<f64>,
    /// Also write a self-contained page of the evidence, to attach to a regrade or a referral
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    check: CheckArgs,
    #[command(flatten)]
    build: BuildArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Gradescope,
}

impl Args {
    fn scheme(&self) -> Scheme<'_> {
        let assignment = self.check.assignment();
        let points = self.points.or(assignment.points).unwrap_or(Scheme::POINTS);
        Scheme { assignment, points, strict: self.check.strict }
    }
}

fn points(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|points: &f64| points.is_finite() && *points >= 0.0).ok_or("points are a number from 0 up")
}

pub fn main(args: &Args) -> Result<u8> {
    let verifier = args.check.verifier(&args.check.settings())?;
    let owner = args.seed.map_or(args.id.into(), Owner::Seed);
    let inputs = args.check.assignment().among(&[&args.file]);
    let page = args.html.as_deref().map(|path| OutputFile::create_apart_from(path, &inputs)).transpose()?;
    let (files, stopped) = input::files_through(&args.file, args.check.through)?;
    if args.format == Format::Gradescope && owner == Owner::Unknown {
        note("note: without --id, an output from any student's seed passes");
    }
    let verify = |bytes: &[u8]| verifier.judge(bytes, owner);
    let workshop =
        args.build.wanted().map(|it| it.open(&verifier.settings().options, Some(verifier.memo()))).transpose()?;
    let mut judgement = progress::spin("replaying", || input::judge(&args.file, files, &verify));
    if let Some(workshop) = workshop {
        progress::spin("running its source", || program::examine(&workshop, &verifier, owner, &mut judgement))?;
    }
    let report = &mut judgement.report;
    report.coverage.asked = verifier.settings().asked();
    report.notes.extend(stopped);

    // The page comes first, so that a closed pipe cannot cost it, and its failure waits until the verdict is out.
    let written = page.map_or(Ok(()), |page| {
        let origin = evidence::origin(&args.check, &args.build);
        let evidence = progress::spin("writing the page", || evidence::gather(&judgement, owner, &args.file, origin))?;
        page.commit(evidence.page().as_bytes())
    });
    let report = judgement.report;
    // Its words speak of the student's seed.
    let standing =
        (owner != Owner::Unknown).then(|| Standing::of(&report, args.check.strict).defined(args.check.strict));
    let text = match args.format {
        Format::Text => text(&report, standing, width()),
        Format::Json => format!("{:#}\n", export::json::report(&report)),
        Format::Gradescope => format!("{:#}\n", export::gradescope::results(&report, args.scheme(), args.id)),
    };
    written.and(print(text.as_bytes())).map(|()| report.status(args.check.strict))
}

fn text(report: &Report, standing: Option<String>, width: usize) -> String {
    let paragraph = |text: String, indent: &str| {
        textwrap::fill(&printable(&text), wrapping(width).subsequent_indent(indent)) + "\n"
    };
    let findings = report.findings.iter().map(|finding| format!("- {} ({})", finding.message, finding.code));
    let notes = report.notes.iter().map(|note| format!("Note: {note}"));
    let Coverage { asked, agreed, .. } = report.coverage;
    let coverage = (agreed > 0).then(|| format!("Compared and agreed: {agreed} of the {asked} values asked for.\n"));
    let parts = [
        paragraph(format!("{}: {}", report.verdict, report.message), ""),
        coverage.unwrap_or_default(),
        findings.map(|finding| paragraph(finding, "  ")).collect(),
        notes.map(|note| paragraph(note, "  ")).collect(),
        standing.iter().map(|standing| paragraph(format!("{standing}."), "")).collect(),
        report.reproduce.iter().map(|run| format!("To reproduce the run:\n  nqueens {}\n", run.join(" "))).collect(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
