//! The `nqueens` command.

mod cli;
mod text;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
