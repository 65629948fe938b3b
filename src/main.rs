//! The `nqueens` command. Its arguments are parsed in `src/cli/`, which is in the library so that the grading code
//! can stay private.

fn main() -> std::process::ExitCode {
    nqueens::command_line().into()
}
