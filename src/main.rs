//! The `nqueens` command.

mod class;
mod cli;
mod export;
mod text;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
