//! The `nqueens` command.

mod class;
mod cli;
mod export;
mod submission;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
