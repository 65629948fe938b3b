//! `nqueens exec`.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::args::MachineArgs;
use super::build::ProgramArgs;
use super::input;
use super::output::{TROUBLE, note, offer};
use crate::facts::System;
use crate::program::{self, Executable, Extent, Input, Launch, Pipe, Recipe, Sandbox, Sources};
use crate::words;

/// Build a student's program, run it confined, and print what it prints
#[derive(clap::Args)]
#[command(after_help = "\
The engine does the long searches wherever that has been shown to change nothing. Standard input is passed on.

Exit status: 0 if the program ran to its end, whatever main returned, and otherwise 2.

Examples:
  nqueens exec queens.c
  nqueens exec submission.zip --time-limit 600
  echo 1234 | nqueens exec project1/ -- 20")]
pub struct Args {
    /// A C or C++ file, or a folder or an archive that holds the program
    source: PathBuf,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    machine: MachineArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

pub fn main(args: &Args) -> Result<u8> {
    let programs = programs(&args.source)?;
    let sandbox = args.program.open(&args.machine.options(), None)?;
    let (_, executable) = build(&sandbox, &programs)?;
    // A terminal is left alone unless it is wanted, or a job in the background would be stopped for reading it.
    let is_wanted = executable.traits.reads_input || !io::stdin().is_terminal();
    let input = if is_wanted { Input::following(io::stdin())? } else { Input::default() };
    let launch = Launch { arguments: args.arguments.clone(), input, ..Launch::plain(sandbox.limits.cpu) };

    let relay = RefCell::new(Relay::default());
    let listener = |pipe, bytes: &[u8]| relay.borrow_mut().pass(pipe, bytes);
    let result = program::run(&sandbox, &executable, &launch, &Extent::whole(sandbox.limits.may_skip), &listener)?;
    let mut relay = relay.into_inner();
    relay.failure.take().map_or(Ok(()), Err)?;
    for (name, bytes) in &result.files {
        note(format!("note: it wrote the file {name}, which is not kept. It held:"));
        relay.pass(Pipe::Errors, bytes);
    }

    let faults = program::faults(&executable, &result, launch.cpu);
    words::program::faults(&faults).iter().for_each(|remark| note(format!("note: {remark}")));
    if result.has_misled {
        note("note: it had to be run again, and then began otherwise, so this output is of two runs");
    }
    let Some(stop) = &faults.stop else { return Ok(0) };
    note(format!("error: {}", words::program::stop(stop)));
    Ok(TROUBLE)
}

/// The programs in a file, a folder or an archive, likeliest first.
pub fn programs(source: &Path) -> Result<Vec<Sources>> {
    program::find_to_build(&input::files(source)?)
        .map_err(|why| anyhow!("cannot build {}: {}", source.display(), words::program::no_source(&why)))
}

/// Builds the first program that can be built, and says which if there is a choice.
pub fn build<'a>(sandbox: &Sandbox, programs: &'a [Sources]) -> Result<(&'a Sources, Executable)> {
    let mut errors = Vec::new();
    for sources in programs {
        match program::build(sandbox, sources, &Recipe::default())? {
            Ok(executable) => {
                errors.iter().for_each(|error| note(format!("note: another program does not compile: {error}")));
                if programs.len() > 1 {
                    note(format!("note: of {} programs, this is {}", programs.len(), sources.names.join(", ")));
                }
                words::program::built_as(executable.built_as()).iter().for_each(|how| note(format!("note: {how}")));
                if executable.dialect.system == System::Windows {
                    note(
                        "note: it draws this machine's random numbers, so its counts are not those that it has on Windows",
                    );
                }
                return Ok((sources, executable));
            }
            Err(error) => errors.push(words::program::build_error(&error)),
        }
    }
    let error = errors.first().map_or("", String::as_str);
    let is_lacking = ["No such file", "file not found", "undefined"].iter().any(|words| error.contains(words));
    let hint =
        if is_lacking && programs[0].files.len() == 1 { " (if it has more files, give their folder)" } else { "" };
    bail!("the program does not compile: {error}{hint}")
}

/// Passes on what the program prints.
#[derive(Default)]
struct Relay {
    parsers: [vte::Parser; 2],
    failure: Option<anyhow::Error>,
}

impl Relay {
    /// Says whether more is wanted.
    fn pass(&mut self, pipe: Pipe, bytes: &[u8]) -> bool {
        let is_errors = pipe == Pipe::Errors;
        let mut tame = Tame(String::new());
        let is_terminal = if is_errors { io::stderr().is_terminal() } else { io::stdout().is_terminal() };
        if is_terminal {
            self.parsers[usize::from(is_errors)].advance(&mut tame, bytes);
        }
        let bytes = if is_terminal { tame.0.as_bytes() } else { bytes };
        if is_errors {
            // With standard error closed there is nowhere left to complain.
            io::stderr().write_all(bytes).ok();
            return true;
        }
        offer(bytes).map_err(|error| self.failure = Some(error)).unwrap_or(false)
    }
}

/// Text for a terminal, with colours but nothing else that could steer it.
struct Tame(String);

impl vte::Perform for Tame {
    fn print(&mut self, c: char) {
        self.0 += &crate::text::printable(c.encode_utf8(&mut [0; 4]));
    }

    fn execute(&mut self, byte: u8) {
        self.0.extend(b"\n\r\t".contains(&byte).then_some(char::from(byte)));
    }

    fn csi_dispatch(&mut self, parameters: &vte::Params, intermediates: &[u8], _: bool, action: char) {
        if action == 'm' && intermediates.is_empty() {
            let numbers: Vec<String> = parameters.iter().flatten().map(u16::to_string).collect();
            self.0 += &format!("\x1b[{}m", numbers.join(";"));
        }
    }
}
