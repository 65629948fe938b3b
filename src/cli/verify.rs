//! `nqueens verify`.

use std::path::PathBuf;

use anyhow::Result;
use nqueens::{Plan, Report, StudentId, Verifier};

use super::args::CheckArgs;
use super::output::{note, print, printable, width, wrapping};
use super::{input, progress};
use crate::export;

/// Say where a student's output came from, whatever its layout
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 reproducible, 1 not reproducible, 2 could not check.

Examples:
  nqueens verify out.txt --id G00000127
  ./a.out | nqueens verify - --through 12
  nqueens verify out.txt --id G00000127 --format gradescope --points 10 > results.json")]
pub struct Args {
    /// The student's output, as text or a docx, odt or PDF file; or a folder or archive with it; - is standard input
    file: PathBuf,
    /// The student's G number. Without it, the file is judged by whichever seed fits
    #[arg(long, allow_negative_numbers = true)]
    id: Option<StudentId>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The score for an output that passes, with --format gradescope
    #[arg(long, value_name = "N", default_value_t = 1.0, value_parser = points, allow_negative_numbers = true)]
    points: f64,
    #[command(flatten)]
    check: CheckArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Gradescope,
}

fn points(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|points: &f64| points.is_finite() && *points >= 0.0).ok_or("points are a number from 0 up")
}

pub fn main(args: &Args) -> Result<u8> {
    let verifier = Verifier::new(&args.check.settings())?;
    let files = input::files(&args.file)?;
    if args.format == Format::Gradescope && args.id.is_none() {
        note("note: without --id, an output from any student's seed passes");
    }
    let verify = |bytes: &[u8]| verifier.verify(bytes, args.id);
    let report = progress::spin("replaying", || input::judge(&args.file, files, &verify)).report;
    let text = match args.format {
        Format::Text => text(&report, args.id, width()),
        Format::Json => format!("{:#}\n", export::json::report(&report)),
        Format::Gradescope => format!("{:#}\n", export::gradescope::results(&report, args.points, args.check.strict)),
    };
    print(text.as_bytes()).map(|()| report.status(args.check.strict))
}

fn text(report: &Report, id: Option<StudentId>, width: usize) -> String {
    let paragraph = |text: String, indent: &str| {
        textwrap::fill(&printable(&text), wrapping(width).subsequent_indent(indent)) + "\n"
    };
    let findings = report.findings.iter().map(|finding| format!("- {} ({})", finding.message, finding.code));
    let notes = report.notes.iter().map(|note| format!("Note: {note}"));
    let parts = [
        paragraph(format!("{}: {}", report.verdict, report.message), ""),
        findings.map(|finding| paragraph(finding, "  ")).collect(),
        notes.map(|note| paragraph(note, "  ")).collect(),
        report.plan.iter().map(|plan| format!("To reproduce the run:\n  {}\n", command(plan, id))).collect(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Defaults are left out, but not the generator, whose default depends on the machine.
fn command(plan: &Plan, id: Option<StudentId>) -> String {
    let flags = |Plan { sizes, trials, reading, .. }: &Plan| {
        [
            format!(" --sizes {}..{}", sizes.start(), sizes.end()),
            format!(" --trials {trials}"),
            format!(" --shuffle {}", reading.shuffle),
            format!(" --reset {}", reading.reset),
            format!(" --order {}", reading.order),
        ]
    };
    let defaults = flags(&Plan::new(plan.seed));
    let flags: String = flags(plan).into_iter().filter(|flag| !defaults.contains(flag)).collect();
    let whose = id.filter(|id| id.seed() == plan.seed).map_or(format!("--seed {}", plan.seed), |id| id.to_string());
    format!("nqueens run {whose}{flags} --rng {}", plan.reading.rng)
}
