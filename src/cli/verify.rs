//! `nqueens verify`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::args::{CheckArgs, seed};
use super::build::BuildArgs;
use super::output::{OutputFile, note, print, width};
use super::{evidence, input, progress};
use crate::assess::{Author, Judgement, Pipeline, Remark};
use crate::class::{Arrival, Evidence, Grade};
use crate::export::html::EvidencePage;
use crate::grade::{Scheme, Work, late};
use crate::program::Listing;
use crate::seed::StudentId;
use crate::settings::Owner;
use crate::submission::File;
use crate::{class, export};

/// Say where a student's output came from, whatever its layout, and mark the requirements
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
    /// What faultless work earns, with --format gradescope or a rubric [default: 1]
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
    fn owner(&self) -> Owner {
        self.seed.map_or(self.id.into(), Owner::Seed)
    }

    fn scheme(&self) -> Scheme<'_> {
        let assignment = self.check.assignment();
        let points = self.points.or(assignment.points).unwrap_or(Scheme::POINTS);
        Scheme { assignment, points, strict: self.check.strict, builds: self.build.wanted().is_some() }
    }
}

fn points(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|points: &f64| points.is_finite() && *points >= 0.0).ok_or("points are a number from 0 up")
}

pub fn main(args: &Args) -> Result<u8> {
    let replayer = args.check.replayer(&args.check.settings())?;
    let inputs = args.check.assignment().among(&[&args.file]);
    let page = args.html.as_deref().map(|path| OutputFile::create_apart_from(path, &inputs)).transpose()?;
    let (files, still_running) = input::files_through(&args.file, args.check.through)?;
    if class::is_named_as_a_class(&files) {
        return refuse_class(args);
    }
    if args.format == Format::Gradescope && args.owner() == Owner::Unknown {
        note("note: without --id, an output from any student's seed passes");
    }
    let arrival =
        if args.format == Format::Gradescope { late::from_autograder(&args.file)? } else { Arrival::default() };
    let (scheme, submission) = (args.scheme(), class::submission_id(&files));
    scheme.left_out().iter().for_each(note);
    let sandbox = match args.build.wanted() {
        Some(program) => Some(program.open(&replayer.settings.options, Some(replayer.memo.clone()))?),
        None => None,
    };
    let pipeline = args.check.pipeline(replayer, sandbox);
    let mut judgement = judge(&pipeline, args, files)?;
    if class::seeds_suggest_a_class(&judgement) {
        return refuse_class(args);
    }
    judgement.selection.remarks.extend(still_running);
    let grade =
        scheme.grade(&Work { assessment: &judgement.assessment, id: args.id, submission: Some(&submission), arrival });

    // The page comes first, so that a closed pipe cannot cost it, and its failure waits until the verdict is out.
    let written = page.map_or(Ok(()), |page| {
        page.commit(
            progress::spin("writing the page", || evidence_page(args, &pipeline, &judgement, &grade))?.as_bytes(),
        )
    });
    let (assessment, remarks, strict) = (&judgement.assessment, &judgement.selection.remarks, args.check.strict);
    let text = match args.format {
        Format::Text => export::terminal::student(assessment, remarks, &grade, strict, width()),
        Format::Json => format!("{:#}\n", export::json::student(assessment, remarks, &grade)),
        Format::Gradescope => {
            format!("{:#}\n", export::gradescope::results(assessment, remarks, scheme, &grade))
        }
    };
    written.and(print(text.as_bytes()))?;
    Ok(assessment.standing(strict).exit_status())
}

/// There is no table to show the file in, so a remark names it, unless it is the very one that was given.
fn judge(pipeline: &Pipeline, args: &Args, files: Vec<File>) -> Result<Judgement> {
    let is_plain_file = matches!(&files[..], [only] if !only.path.contains('/')) && !args.file.is_dir();
    let author = Author { owner: Ok(args.owner()), is_id_shared: false, classmates_with: &|_| Vec::new() };
    let task = if pipeline.sandbox.is_some() { "replaying, and running its source" } else { "replaying" };
    let mut judgement = progress::spin(task, || pipeline.judge(&author, [files]))?;
    let is_about_source = judgement.assessment.program.is_some() && judgement.selection.output.is_none();
    if !is_plain_file
        && !is_about_source
        && let Some(path) = judgement.selection.file.clone()
    {
        judgement.selection.remarks.insert(0, Remark::FileChecked(path));
    }
    Ok(judgement)
}

fn evidence_page(args: &Args, pipeline: &Pipeline, judgement: &Judgement, grade: &Grade) -> Result<String> {
    let Judgement { assessment, selection } = judgement;
    let listing = Listing::of(&selection.files, assessment.built_files());
    let page = EvidencePage {
        student: None,
        assessment,
        grade,
        evidence: &Evidence::gather(judgement, &pipeline.replayer)?,
        listing: listing.as_ref(),
        archive: evidence::archive(&args.file, selection)?.map(|digest| (&*args.file, digest)),
        provenance: evidence::provenance(&args.check, &args.build),
    };
    Ok(page.html())
}

/// It names none of the files, which are other students'.
fn refuse_class(args: &Args) -> Result<u8> {
    let path = args.file.display();
    bail!(
        "{path} holds the work of several students, and verify checks one. Give it that student's own file or folder, \
         or check them all: nqueens class ROSTER {path}"
    )
}
