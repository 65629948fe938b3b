//! `nqueens init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::output::{note, print};
use crate::grade::Assignment;

/// Write a commented assignment file: sizes, trials, the seed rule, a rubric, lateness and your decisions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nqueens init
  nqueens init project1.toml
  nqueens class gradebook.csv submissions.zip --assignment project1.toml --grades import.csv")]
pub struct Args {
    /// The file to write, which must not exist yet; - is standard output
    #[arg(default_value = "assignment.toml")]
    file: PathBuf,
}

pub fn main(Args { file }: &Args) -> Result<u8> {
    let (text, name) = (Assignment::template(), file.display());
    if file.as_os_str() == "-" {
        return print(text.as_bytes()).map(|()| 0);
    }
    let written = match File::create_new(file) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} exists already, and is left as it is; give another name")
        }
        Err(error) => Err(error),
        // Half a file would stand in the way of the next try.
        Ok(mut new) => new.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(file))),
    };
    written.with_context(|| format!("cannot write {name}"))?;
    note(format!("Wrote {name}. Edit it, and give it to other commands with --assignment {name}"));
    Ok(0)
}
