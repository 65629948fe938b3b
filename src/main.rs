//! The `nqueens` command.

mod class;
mod cli;
mod document;
mod export;
mod program;
mod submission;
mod vocabulary;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
