//! `run --trace`: draws, swaps and boards, to lay beside a program's own `printf`s.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::engine::{Move, Traced, trace};
use crate::plan::Plan;
use crate::shuffle::Pick;

/// Writes the first boards of the plan to standard error.
pub fn show(plan: &Plan, boards: usize) -> Result<()> {
    let mut out = BufWriter::new(io::stderr().lock());
    // With standard error closed there is nowhere left to complain.
    trace(plan)?.take(boards).try_for_each(|board| write(&mut out, &board, plan.reading.pick)).ok();
    Ok(())
}

fn write(out: &mut impl Write, Traced { round, count, moves, board, solved }: &Traced, pick: Pick) -> io::Result<()> {
    writeln!(out, "size {}, solve {}, board {count}", board.len(), round + 1)?;
    for (index, &step) in moves.iter().enumerate() {
        match step {
            Move::Draw { value, choices, choice } => {
                write!(out, "  draw {value:10}")?;
                match (choice, pick) {
                    (None, _) => write!(out, " is rejected")?,
                    (Some(choice), Pick::Remainder | Pick::Unbiased) => write!(out, " % {choices} = {choice}")?,
                    (Some(choice), _) => write!(out, " scaled to {choices} = {choice}")?,
                }
                if matches!(moves.get(index + 1), Some(Move::Draw { .. })) {
                    writeln!(out)?;
                }
            }
            Move::Swap(row, other) => writeln!(out, ", swap b[{row}] and b[{other}]")?,
            Move::Place(row) => writeln!(out, ", b[{row}] = {}", board[row])?,
        }
    }
    let columns: String = board.iter().map(|column| format!(" {column}")).collect();
    writeln!(out, "  [{columns} ] {}", if *solved { "is a solution" } else { "is no solution" })
}
