//! `nqueens run`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::args::PlanArgs;
use super::output::{OutputFile, note, offer, print};
use super::progress::Progress;
use super::{reference, trace};
use crate::engine::{Engine, Event, Options, Run, displayboard};
use crate::export;
use crate::outcome::Outcome;
use crate::plan::Plan;
use crate::reading::Extra;
use crate::seed::StudentId;

/// Print the assignment's output for one student, byte for byte as the C program does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nqueens run G00001234
  nqueens run 1234 --sizes 4..12 --format json
  nqueens run --seed 87 --shuffle any --reset trial --rng musl
  nqueens run 1234 --sizes 4 --trace 3
  nqueens run G00001234 --plot growth.svg")]
pub struct Args {
    /// The G number, or its last digits: G01234567, 01234567 or 4567
    #[arg(conflicts_with = "seed", allow_negative_numbers = true)]
    id: Option<StudentId>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also draw min, mean and max against n!/solutions, n! and n^n
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Also show the first N boards on standard error, each with its draws and swaps
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    trace: Option<usize>,
    #[command(flatten)]
    plan: PlanArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub fn main(args: &Args) -> Result<u8> {
    let plan = args.plan.plan(args.id)?;
    let options = args.plan.options();
    let mut run = start(&plan, &options)?;
    let plot_file = args.plot.as_deref().map(|path| plot_file(path, &args.plan.assignment().among(&[]))).transpose()?;
    args.plan.announce(args.id, &plan);
    if let Some(boards) = args.trace {
        // Both may draw from libc, which serves this thread one at a time.
        drop(run);
        trace::show(&plan, boards)?;
        run = Run::new(&plan, &options)?;
    }

    let text = args.format == Format::Text;
    if text && options.engine == Engine::C && plot_file.is_none() {
        return reference::run(&plan, offer).map(|()| 0);
    }
    // With a plot still to draw, the run goes on after the reader has gone.
    let emit = |bytes: &[u8]| Ok(!text || offer(bytes)? || plot_file.is_some());
    let Some(outcome) = transcribe(run, &plan, emit)? else { return Ok(0) };
    match args.format {
        Format::Text => {}
        Format::Json => print(format!("{:#}\n", export::json::run(&plan, &outcome)).as_bytes())?,
        Format::Csv => print(&export::csv::run(&outcome)?)?,
    }
    plot_file.map_or(Ok(()), |file: OutputFile| file.commit(export::plot::svg(&plan, &outcome)?.as_bytes())).map(|()| 0)
}

/// Starts a run, with a warning if it will be slower than was asked for.
pub fn start(plan: &Plan, options: &Options) -> Result<Run> {
    let run = Run::new(plan, options)?;
    if options.engine == Engine::Auto && !run.is_fast() {
        note(
            "note: this machine's random() is none that nqueens can model, so every draw goes through libc; \
             this will be slow",
        );
    }
    Ok(run)
}

/// Hands each board, when it is found, and then the table to `emit`. `None` if that stopped the run with `false`.
pub fn transcribe(mut run: Run, plan: &Plan, mut emit: impl FnMut(&[u8]) -> Result<bool>) -> Result<Option<Outcome>> {
    let mut progress = Progress::new(plan);
    let mut text = Vec::new();
    for event in &mut run {
        let shown = match event? {
            Event::Searching { size, tried, .. } => {
                progress.searching(size, tried);
                None
            }
            Event::Solved { size, trial, board, .. } => {
                progress.solved(size, 1);
                (trial == 0 && plan.reading.extra == Extra::None).then_some(board)
            }
            Event::Extra { board, .. } => Some(board),
        };
        if let Some(board) = shown {
            displayboard(&board, &mut text)?;
            if !progress.suspend(|| emit(&std::mem::take(&mut text)))? {
                return Ok(None);
            }
        }
    }
    drop(progress);
    let outcome = run.finish()?;
    outcome.write_table(&mut text)?;
    Ok(emit(&text)?.then_some(outcome))
}

/// For [`transcribe`], to keep all of the text.
pub fn collect(text: &mut Vec<u8>) -> impl FnMut(&[u8]) -> Result<bool> {
    |bytes| {
        text.extend(bytes);
        Ok(true)
    }
}

fn plot_file(path: &Path, inputs: &[&Path]) -> Result<OutputFile> {
    let svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(svg, "the plot is drawn as SVG, so {} should end in .svg", path.display());
    OutputFile::create_apart_from(path, inputs)
}
