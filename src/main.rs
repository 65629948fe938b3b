//! The `nqueens` command.

mod class;
mod cli;
mod document;
mod export;
mod grade;
mod program;
mod submission;
mod vocabulary;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
