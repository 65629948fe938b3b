//! The `nqueens` command.

#[allow(dead_code, unused_imports, reason = "for the class command")]
mod class;
mod cli;
#[allow(dead_code, reason = "for the verify and class commands")]
mod export;
mod text;

fn main() -> std::process::ExitCode {
    cli::main().into()
}
