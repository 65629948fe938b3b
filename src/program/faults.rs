//! What went wrong in a run, as facts.

use std::collections::BTreeSet;
use std::time::Duration;

use super::build::Executable;
use super::confine::MAX_MEMORY;
use super::probe::boards;
use super::process::{Exit, MAX_OUTPUT};
use super::run::RunResult;
use super::session::Ending;
use crate::board::Board;
use crate::facts::{Endless, Faults, LostColumn, Printed, Stage, Stop, StopCause, WrongCheck};

/// `cpu` is the time limit that it ran under.
pub fn faults(executable: &Executable, result: &RunResult, cpu: Duration) -> Faults {
    let (shuffle, check) = function_names(executable);
    let misjudged = result.probed.iter().find_map(|(&size, probed)| Some((size, probed.misjudged?)));
    Faults {
        wrong_check: misjudged.map(|(size, board)| wrong_check(check, size, &board)),
        lost_column: result.broken_board.and_then(|(size, board)| lost_column(shuffle, size, &board)),
        unsound_sizes: unsound_sizes(result),
        endless: endless(result, shuffle.into(), check.into()),
        stop: stop_cause(result, cpu).map(|cause| Stop { cause, stage: stage(result) }),
        not_skipped: result.not_skipped.clone(),
        refused: result.refused.clone(),
    }
}

/// Those of the shuffle and the check.
pub fn function_names(executable: &Executable) -> (&str, &str) {
    executable.wrapping.as_ref().map_or(("randperm", "checkboard"), |wrapping| (&wrapping.shuffle, &wrapping.check))
}

pub fn wrong_check(check: &str, size: usize, board: &Board) -> WrongCheck {
    WrongCheck { check: check.into(), board: Printed::held(board, size), clash: boards::clash(&board[..size]) }
}

pub fn lost_column(shuffle: &str, size: usize, board: &Board) -> Option<LostColumn> {
    let column = (0..size as u8).find(|column| !board[..size].contains(column))?;
    Some(LostColumn { shuffle: shuffle.into(), size, board: Printed::held(board, size), column })
}

fn unsound_sizes(result: &RunResult) -> BTreeSet<usize> {
    let misjudged = result.probed.iter().filter(|(_, probed)| probed.misjudged.is_some()).map(|(&size, _)| size);
    // A check with no shuffle before it may be the program's own test of a bad board.
    let solves = result.searches.iter().filter_map(|search| search.solve()).filter(|solve| solve.count > 0);
    let unsolved = solves.filter(|solve| !boards::is_solution(&solve.board[..solve.size])).map(|solve| solve.size);
    misjudged.chain(unsolved).collect()
}

/// Why its last search, which did not end, never could.
fn endless(result: &RunResult, shuffle: String, check: String) -> Option<(usize, Endless)> {
    if result.ending == Ending::Stalled {
        return Some((result.size_shown()? + 1, Endless::Stalls));
    }
    let was_stopped = matches!(result.ending, Ending::Hopeless | Ending::Exit(Exit::CpuLimit | Exit::Idle(_)));
    let search = result.searches.last()?;
    if !was_stopped || search.end.is_some() {
        return None;
    }
    let probed = result.probed.get(&search.size)?;
    let draws_same_again = match &search.opening[..] {
        [before_first, _, before_second] => before_first.words == before_second.words && probed.stream.is_some(),
        _ => false,
    };
    let why = if matches!(search.size, 2 | 3) {
        Endless::NoSolutionExists
    } else if !probed.accepts_solution {
        Endless::CheckAcceptsNone { check }
    } else if !search.is_hopeless() {
        return None;
    } else if result.broken_board.is_some() {
        Endless::ShuffleLosesColumns { shuffle }
    } else if draws_same_again {
        Endless::SeedsForEachBoard
    } else {
        Endless::OutOfReach { shuffle, check }
    };
    Some((search.size, why))
}

fn stop_cause(result: &RunResult, cpu: Duration) -> Option<StopCause> {
    Some(match result.ending {
        Ending::Exit(Exit::Crash(crash)) => StopCause::Crash(crash),
        Ending::NoMemory | Ending::Exit(Exit::MemoryLimit) => StopCause::OutOfMemory { gibibytes: MAX_MEMORY >> 30 },
        Ending::Garbled => StopCause::Corrupted,
        Ending::Exit(Exit::CpuLimit) => StopCause::CpuLimit { seconds: cpu.as_secs() },
        Ending::Exit(Exit::Idle(how)) => StopCause::Idle(how),
        Ending::Exit(Exit::OutputLimit) => StopCause::OutputLimit { mebibytes: MAX_OUTPUT >> 20 },
        Ending::EngineLimit => StopCause::EngineLimit { boards: result.skipped_boards },
        Ending::Stalled => StopCause::Stalled { draws: result.draws },
        Ending::OutOfDraws => StopCause::PastOutput,
        Ending::Hopeless => StopCause::Hopeless { boards: result.searches.last()?.count },
        Ending::TooManySearches => StopCause::TooManySearches(result.searches.len() - 1),
        Ending::Exit(Exit::Status(_)) | Ending::Unwanted | Ending::ShownAll => return None,
        // `run` starts again after these, or fails.
        Ending::SkipMattered(_) | Ending::SearchAfterStandIn | Ending::Failed(_) => return None,
    })
}

fn stage(result: &RunResult) -> Option<Stage> {
    match result.searches.last() {
        Some(search) if search.end.is_none() => Some(Stage::Searching(search.size)),
        Some(search) => Some(Stage::AfterSearch(search.size)),
        None => result.size_shown().map(Stage::AfterShowing),
    }
}
