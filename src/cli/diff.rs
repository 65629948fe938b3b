//! `nqueens diff`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::args::PlanArgs;
use super::build::BuildArgs;
use super::output::{note, print};
use super::{diff_program, input, reference, run};
use crate::engine::{Engine, Run};
use crate::export::unified;
use crate::seed::StudentId;
use crate::signature::Signature;
use crate::text::printable;
use crate::transcript::{FileKind, Transcript};

/// Compare a file with the reference output, byte for byte
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 same, 1 different, 2 could not compare.

Examples:
  nqueens diff G00001234 out.txt
  nqueens diff G00001234 queens.c --build
  ./a.out | nqueens diff --seed 87 -
  nqueens diff G00001234 --sizes 4..14 --engine libc")]
pub struct Args {
    /// The G number, or its last digits; left out with --seed
    #[arg(allow_negative_numbers = true)]
    id: Option<OsString>,
    /// The output to compare, or with --build the source; - is standard input. Without it, the C reference is run live and compared with the Rust
    file: Option<PathBuf>,
    #[command(flatten)]
    plan: PlanArgs,
    #[command(flatten)]
    build: BuildArgs,
}

impl Args {
    /// With `--seed` there is no ID, so the first word is the file.
    fn id_and_file(&self) -> Result<(Option<StudentId>, Option<PathBuf>)> {
        match (&self.id, self.plan.seed, &self.file) {
            (Some(_), Some(_), Some(_)) => bail!("give an ID or --seed, not both"),
            (file, Some(_), _) | (file @ None, ..) => Ok((None, file.clone().map(PathBuf::from))),
            (Some(id), None, file) => {
                let id = id.to_string_lossy();
                Ok((Some(id.parse().with_context(|| format!("invalid ID '{id}'"))?), file.clone()))
            }
        }
    }
}

pub fn main(args: &Args) -> Result<u8> {
    let (id, file) = args.id_and_file()?;
    let plan = args.plan.plan(id)?;
    let options = args.plan.options();
    if let Some(program) = args.build.wanted() {
        return diff_program::main(&file.context("with --build, give the source too")?, program, &args.plan, id);
    }
    let given = file.as_deref().map(input::read).transpose()?;
    ensure!(given.as_ref().map_or(0, Vec::len) <= Transcript::MAX_BYTES, "the file is over the limit of 16 MiB");
    if let Some(what) = given.as_deref().and_then(program_kind) {
        bail!(
            "the file is {what}, and diff compares output: give what the program prints, as in ./a.out > out.txt, or add --build"
        );
    }
    if file.is_none() {
        ensure!(options.engine != Engine::C, "with no FILE, diff runs C against the Rust, so --engine c has no use");
        let mut on_c = options.clone();
        on_c.engine = Engine::C;
        Run::new(&plan, &on_c).context("with no FILE, diff runs the C reference")?;
    }
    let run = run::start(&plan, &options)?;
    args.plan.announce(id, &plan);
    let mut rust = Vec::new();
    run::transcribe(run, &plan, run::collect(&mut rust))?;

    let (names, expected, found) = match file.zip(given) {
        Some((file, given)) => (["reference".into(), printable(&file.to_string_lossy())], rust, given),
        None => {
            let mut c = Vec::new();
            reference::run(&plan, run::collect(&mut c))?;
            (["C".into(), "Rust".into()], c, rust)
        }
    };
    if expected == found {
        note(format!("{} and {} are the same, byte for byte", names[0], names[1]));
        return Ok(0);
    }
    print(unified::diff(&names, &expected, &found).as_bytes()).map(|()| 1)
}

/// What the file is, if it is a program and not its output.
fn program_kind(bytes: &[u8]) -> Option<&'static str> {
    match Transcript::parse(bytes).err()?.0 {
        FileKind::Source => Some("C source"),
        FileKind::Signed(Signature::Executable) => Some("an executable"),
        _ => None,
    }
}
