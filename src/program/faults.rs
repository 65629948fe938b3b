//! What is wrong with a program, in sentences that can be sent to its author.

use nqueens::internal::Board;

use super::Ending;
use super::build::Built;
use super::confine::MAX_MEMORY;
use super::probe::boards;
use super::process::{Exit, MAX_OUTPUT, wall_limit};
use super::run::Ran;
use super::session::Launch;
use super::skip::allowance;

/// A run, with what is needed to speak of it.
pub struct Faults<'a> {
    pub built: &'a Built,
    pub launch: &'a Launch,
    pub ran: &'a Ran,
}

pub fn vector(board: &Board, size: usize) -> String {
    let cell = |&column: &u8| if column == i8::MAX as u8 { "? ".into() } else { format!("{} ", column.cast_signed()) };
    format!("[ {}]", board[..size].iter().map(cell).collect::<String>())
}

impl Faults<'_> {
    fn names(&self) -> (&str, &str) {
        self.built.wrapping.as_ref().map_or(("randperm", "checkboard"), |it| (&it.shuffle, &it.check))
    }

    /// The smallest board that the check misjudges.
    pub fn wrong_check(&self) -> Option<String> {
        let (size, board) = self.ran.lessons.iter().find_map(|(&size, lesson)| Some((size, lesson.misjudged?)))?;
        let (check, shown) = (self.names().1, vector(&board, size));
        Some(match boards::clash(&board[..size]) {
            Some((high, low)) => {
                format!("Its {check} accepts {shown}, though the queens in rows {high} and {low} share a diagonal.")
            }
            None => format!("Its {check} rejects {shown}, which is a solution."),
        })
    }

    pub fn lost_columns(&self) -> Option<String> {
        let (size, board) = self.ran.broken?;
        let missing = (0..size as u8).find(|column| !board[..size].contains(column))?;
        let (shuffle, shown) = (self.names().0, vector(&board, size));
        Some(format!("Its {shuffle} leaves boards that are no permutation: {shown} has lost column {missing}."))
    }

    /// Why its last search, which did not end, never could.
    pub fn endless(&self) -> Option<String> {
        let is_stopped = matches!(self.ran.ending, Ending::Hopeless | Ending::Exit(Exit::CpuLimit | Exit::WallLimit));
        let search = self.ran.searches.last().filter(|search| is_stopped && search.end.is_none())?;
        let (size, lesson, (shuffle, check)) = (search.size, self.ran.lessons.get(&search.size)?, self.names());
        let repeats =
            matches!(&search.opening[..], [first, _, second] if first.words == second.words && lesson.stream.is_some());
        let cause = match () {
            () if matches!(size, 2 | 3) => "that size has no solution".into(),
            () if !lesson.accepts_solution => format!("{check} accepts no solution"),
            () if !search.is_hopeless() => return None,
            () if self.ran.broken.is_some() => format!("{shuffle} loses columns"),
            () if repeats => "it seeds the generator again for each board".into(),
            () => format!("{shuffle} never reaches a board that {check} accepts"),
        };
        Some(format!("Its search at size {size} can never finish: {cause}."))
    }

    pub fn is_crash(&self) -> bool {
        matches!(self.ran.ending, Ending::Exit(Exit::Fault(_)) | Ending::NoMemory | Ending::Garbled)
    }

    /// How a run that did not reach its end ended, and how far it got.
    pub fn cut_short(&self) -> Option<String> {
        let place = match (self.ran.searches.last(), self.ran.size_shown()) {
            (Some(search), _) if search.end.is_none() => format!(" at size {}", search.size),
            (Some(search), _) => format!(" after a search of size {}", search.size),
            (None, Some(size)) => format!(" after it showed size {size}"),
            (None, None) => String::new(),
        };
        let (cpu, wall) = (self.launch.cpu.as_secs(), wall_limit(self.launch.cpu).as_secs());
        let stopped = |why: String| format!("The program was stopped{place}, {why}.");
        Some(match &self.ran.ending {
            Ending::Exit(Exit::Fault(signal)) => format!("The program crashed{place}, with {signal}."),
            Ending::NoMemory => {
                format!("The program crashed{place}, out of memory: the limit is {} GiB.", MAX_MEMORY >> 30)
            }
            Ending::Garbled => stopped("as it wrote over what nqueens watches it with".into()),
            Ending::Exit(Exit::CpuLimit) => stopped(format!("at the time limit of {cpu} s (--time-limit)")),
            Ending::Exit(Exit::WallLimit) => {
                stopped(format!("asleep or waiting, at the time limit of {wall} s on the clock"))
            }
            Ending::Exit(Exit::OutputLimit) => {
                stopped(format!("at the output limit of {} MiB or 64 files", MAX_OUTPUT >> 20))
            }
            Ending::EngineLimit => {
                stopped(format!("at the engine's time limit of {} s", allowance(self.launch.cpu).as_secs()))
            }
            Ending::Hopeless => stopped(format!(
                "after {} million boards with no solution",
                self.ran.searches.last()?.count / 1_000_000
            )),
            Ending::TooManySearches => stopped(format!("after {} searches", self.ran.searches.len() - 1)),
            _ => return None,
        })
    }

    pub fn why_real(&self) -> Option<String> {
        self.ran.why_real.as_ref().map(|why| format!("Its searches ran in its own code, with no skipping, as {why}."))
    }
}
