//! The `nqueens` command.

fn main() {}
