//! The command line: a file for each command.

mod args;
mod assignment;
mod build;
mod class;
mod diff;
mod diff_program;
mod evidence;
mod exec;
mod folders;
mod grading;
mod init;
mod input;
mod output;
mod progress;
mod reference;
mod run;
mod signals;
mod stream;
mod trace;
mod verify;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use self::output::TROUBLE;
use crate::simd::Isa;

/// n-Queens by random permutations: C's exact output in seconds, and where a student's output came from
#[derive(Parser)]
#[command(
    name = "nqueens",
    version,
    max_term_width = 100,
    after_help = "\
Exit status: 0 the same or passed, 1 different or failed the check, 2 could not be checked.

Examples:
  nqueens run G00001234
  nqueens diff G00001234 out.txt
  nqueens verify out.txt --id G00001234
  nqueens class gradebook.csv submissions.zip
  nqueens exec queens.c"
)]
enum Command {
    Run(run::Args),
    Diff(diff::Args),
    Verify(verify::Args),
    Class(class::Args),
    Exec(exec::Args),
    Init(init::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  source <(nqueens completions bash)\n  nqueens completions zsh > ~/.zfunc/_nqueens"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  nqueens man > nqueens.1 && man ./nqueens.1")]
    Man,
}

/// Runs the command line, and gives the exit status.
pub fn main() -> u8 {
    reference::become_c_if_asked();
    crate::document::become_reader_if_asked();
    let status = Command::try_parse().map_or_else(usage, Command::run);
    for isa in Isa::ALL.iter().filter(|isa| isa.has_failed()) {
        output::note(format!(
            "note: the {isa} code failed its self-check on this machine, so slower code did the work. The results \
             are right; please report this"
        ));
    }
    status.unwrap_or_else(|error| {
        output::note(format!("error: {error:#}"));
        TROUBLE
    })
}

impl Command {
    fn run(self) -> Result<u8> {
        let mut text = Vec::new();
        match self {
            Self::Run(args) => return run::main(&args),
            Self::Diff(args) => return diff::main(&args),
            Self::Verify(args) => return verify::main(&args),
            Self::Class(args) => return class::main(&args),
            Self::Exec(args) => return exec::main(&args),
            Self::Init(args) => return init::main(&args),
            Self::Completions { shell } => clap_complete::generate(shell, &mut Self::command(), "nqueens", &mut text),
            Self::Man => manual(&mut text)?,
        }
        output::print(&text).map(|()| 0)
    }
}

/// One page for all commands, so that it can be installed as a single file.
fn manual(page: &mut Vec<u8>) -> std::io::Result<()> {
    let mut all = Command::command().disable_help_subcommand(true);
    all.build();
    let top = clap_mangen::Man::new(all.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_extra_section(page)?;
    for command in all.get_subcommands() {
        let (man, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        man.render_extra_section(&mut sections)?;
        page.extend(format!(".SH \"NQUEENS {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
    }
    *page = String::from_utf8_lossy(page).replace(" EXTRA\n", " USE\n").into_bytes();
    Ok(())
}

fn usage(error: clap::Error) -> Result<u8> {
    let text = error.to_string();
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => return output::print(text.as_bytes()).map(|()| 0),
        // The first paragraph names the value and the cause, which is all that is needed.
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => {
            output::note(text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect::<Vec<_>>().join(" "));
        }
        _ => text.lines().for_each(output::note),
    }
    Ok(TROUBLE)
}
