//! `nqueens class`: verify for a whole class.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, ensure};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::args::CheckArgs;
use super::build::{BuildArgs, ProgramArgs};
use super::folders::{FolderArgs, Folders};
use super::grading::{Grading, GradingArgs};
use super::output::{INTERRUPTED, OutputFile, note, place, print, width};
use super::{evidence, signals};
use crate::class::{Class, Download, Earlier, Job, Roster, members};
use crate::export;
use crate::program::Sandbox;
use crate::text::printable;

static STOP: AtomicBool = AtomicBool::new(false);

const EXAMPLES: &str = "Examples:
  nqueens class gradebook.csv submissions.zip
  nqueens class gradebook.csv submissions.zip --build
  nqueens class gradebook.csv submissions.zip --through 12 --html report.html
  nqueens class gradebook.csv submissions.zip --assignment a.toml --grades out.csv --feedback notes
  nqueens class gradebook.csv submissions.zip --earlier spring.zip --evidence pages
  nqueens class roster.xlsx handed-in/ --id-column 'G Number' --format csv > verdicts.csv";

/// Check every student's work against their seed, mark it, and find copied source
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A course system's gradebook, a workbook, or a list of names and G numbers
    roster: PathBuf,
    /// The download of Canvas, Blackboard, Moodle, Brightspace, Gradescope or Autolab, or any folder or archive of files
    /// named after G numbers, logins or names
    submissions: PathBuf,
    /// The title, or the number from 1, of the roster's column of G numbers [default: found by content]
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// Report and grade this section of the roster only. Copies are still sought in the whole class
    #[arg(long, value_name = "NAME")]
    section: Option<String>,
    /// Compare the source with another term's download or --sources folder too; may be given again
    #[arg(long, value_name = "PATH")]
    earlier: Vec<PathBuf>,
    /// Code that you gave out, to leave out when source is compared; may be given again
    #[arg(long, value_name = "PATH")]
    starter: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a self-contained page with each student's detail
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    grading: GradingArgs,
    #[command(flatten)]
    folders: FolderArgs,
    #[command(flatten)]
    check: CheckArgs,
    #[command(flatten)]
    build: BuildArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub fn main(args: &Args) -> anyhow::Result<u8> {
    let roster = Roster::open(&args.roster, args.id_column.as_deref())
        .with_context(|| format!("cannot use {} as the roster", args.roster.display()))?;
    let download = Download::open(&args.submissions)
        .with_context(|| format!("cannot read submissions from {}", args.submissions.display()))?;
    let given = [&args.roster, &args.submissions].into_iter().chain(&args.earlier).chain(&args.starter);
    let inputs: Vec<&Path> = args.check.assignment().among(&Vec::from_iter(given.map(PathBuf::as_path)));
    let page = args.html.as_deref().map(|path| OutputFile::create_apart_from(path, &inputs)).transpose()?;
    let is_wanted = match &args.section {
        Some(section) => members(&roster.students, section)?,
        None => vec![true; roster.students.len()],
    };
    let grading = Grading::new(&args.grading, &args.check, &args.build, &roster, &is_wanted)?;
    let rule = args.check.settings().seed_rule;
    let folders = Folders::open(&args.folders, &inputs, &roster.students, rule)?;
    ensure!(
        !args.html.as_deref().is_some_and(|page| folders.has_page(page)),
        "--evidence and --html name the same file"
    );
    let mut job = Job::new(roster, is_wanted, download, rule);
    job.wants_evidence = args.folders.evidence.is_some();
    add_other_source(&mut job, args)?;
    let files = grading.open(&job, &inputs, args.html.as_deref())?;

    let system = job.system();
    let mut class = check(job, &args.check, &args.build)?;
    class.similar.notes.iter().for_each(note);
    class.notes.extend(class.similar.notes.clone());
    grading.score(&mut class);

    // Files come first, so that a closed pipe cannot cost them, and a failure waits until the results are out.
    let written = page.map_or(Ok(()), |page| {
        let provenance = evidence::provenance(&args.check, &args.build);
        page.commit(export::html::class(&class, &args.roster, &args.submissions, &provenance).as_bytes())
    });
    let graded = grading.write(files, &class, system);
    let filed = folders.write(&class, |student| evidence::provenance_of(student, &args.check, &args.build));
    let printed = print(&match args.format {
        Format::Text => export::terminal::class(&class, width()).into_bytes(),
        Format::Json => format!("{:#}\n", export::json::class(&class)).into_bytes(),
        Format::Csv => {
            class.unmatched.iter().for_each(|stray| note(format!("Unmatched: {}: {}.", stray.file, stray.reason)));
            export::csv::class(&class)?
        }
    });
    match (grading.summary(&class), args.format) {
        (Some(summary), Format::Text) if printed.is_ok() => print(format!("\n{summary}\n").as_bytes())?,
        (summary, _) => summary.iter().flat_map(|summary| summary.lines()).for_each(note),
    }
    graded?.iter().for_each(note);
    filed?.iter().for_each(note);
    written.and(printed)?;
    if class.is_partial() {
        note("Interrupted: the report is partial.");
        return Ok(INTERRUPTED);
    }
    Ok(class.status())
}

fn add_other_source(job: &mut Job, args: &Args) -> anyhow::Result<()> {
    let mut seen = HashSet::new();
    for path in &args.earlier {
        let unusable = || format!("cannot use {} as another term's work", path.display());
        let is_own = place(&args.submissions).starts_with(place(path));
        ensure!(!is_own, "{}: it has this class's own submissions", unusable());
        let mut programs = Earlier::read(path).with_context(unusable)?;
        programs.retain(|program| seen.insert(place(Path::new(&program.path))));
        job.notes.push(format!(
            "Programs to compare with, from {}: {}.",
            printable(&path.to_string_lossy()),
            programs.len()
        ));
        job.earlier.extend(programs);
    }
    for path in &args.starter {
        job.starter.add(path).with_context(|| format!("cannot use {} as code that was given out", path.display()))?;
    }
    Ok(())
}

fn check(mut job: Job, args: &CheckArgs, build: &BuildArgs) -> anyhow::Result<Class> {
    let mut settings = args.settings();
    settings.class_seeds = job.seeds();
    // Students keep the threads busy, unless there are too few of them.
    let (students, threads) = (job.students(), settings.options.threads.get());
    let workers = threads.min(students).max(1);
    settings.options.threads = (threads / workers).try_into()?;
    let replayer = args.replayer(&settings)?;
    signals::on_interrupt(|| STOP.store(true, Ordering::Relaxed))?;
    let open = |program: &ProgramArgs| program.open_with(&settings.options, Some(replayer.memo.clone()), |_| Ok(()));
    let sandbox = build.wanted().map(open).transpose()?;
    let pipeline = Arc::new(args.pipeline(replayer, sandbox));
    pipeline.check_setup()?;
    job.notes.extend(args.through.map(|size| format!("Only sizes up to {size} are replayed (--through).")));
    job.notes.iter().for_each(note);

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} students{msg}")?;
    let bar = ProgressBar::new(students as u64).with_style(style);
    let class = job.run(pipeline.clone(), workers, args.strict, |done| {
        bar.set_position(done as u64);
        if done > 0 {
            // Students differ so much that only the mean pace so far is a fair guide.
            let left = bar.elapsed().mul_f64((students - done) as f64 / done as f64);
            bar.set_message(format!(", about {} left", HumanDuration(left)));
        }
        !STOP.load(Ordering::Relaxed)
    });
    bar.finish_and_clear();
    pipeline.sandbox.iter().for_each(Sandbox::close);
    class
}
