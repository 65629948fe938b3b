//! Handing a program its random numbers, a part at a time. To hand it none is how it is stopped between two lines.

use std::rc::Rc;

use super::message::{Message, MessageKind, WORDS};
use super::session::Ending;
use crate::transcript::{Completion, Transcript};
use crate::verify::size_shown;

/// The most planted draws in one part, and a part's flags, as runtime/random.c has them.
pub const MAX_PLANTED: usize = 256 * WORDS;
const IS_PLANTED: u32 = 1;
const HAS_STATE: u32 = 2;

/// What it has printed is first looked at after so many draws, some 10 ms, and then each time that they double.
const FIRST_LOOK: u64 = 1 << 20;
/// These are a million times what a search of the next size needs, and take a second or two.
const STALLED_DRAWS: u64 = 1 << 28;
pub const STALLED_SIZE: usize = 5;

/// Where a run's draws come from, and when they end.
#[derive(Clone)]
pub enum Draws {
    Unlimited,
    /// The generator's, until it has shown all of the largest size that is wanted.
    Real {
        /// It may draw so many to get to its table, though it has shown a larger size.
        grace: u64,
        most: u64,
    },
    Scripted(Rc<Script>),
}

/// Every draw that a program is to get.
pub struct Script {
    pub parts: Vec<Part>,
    /// The largest size whose searches get the generator's own draws; 0 if none does.
    pub real_through: usize,
}

#[derive(Clone)]
pub enum Part {
    /// The generator's own, from where it stands or from another state.
    Real {
        draws: u64,
        state: Option<Vec<u32>>,
    },
    Planted(Vec<u32>),
}

/// What a program has done when it asks for more draws.
pub struct Progress<'a> {
    pub parts: usize,
    pub draws: u64,
    pub stdout: &'a [u8],
    pub is_wrapped: bool,
}

impl Draws {
    pub fn script(&self) -> Option<&Script> {
        if let Self::Scripted(script) = self { Some(script) } else { None }
    }

    /// The next part, or why there is none. `largest` is the largest size that is wanted.
    pub fn next(&self, progress: &Progress, largest: usize) -> Result<Part, Ending> {
        let &Self::Real { grace, most } = self else {
            return self.script().and_then(|it| it.parts.get(progress.parts)).cloned().ok_or(Ending::OutOfDraws);
        };
        // A line that is still growing, such as one of each trial's count, could pass for the size's statistics.
        let whole_lines = progress.stdout.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let transcript = Transcript::parse(&progress.stdout[..whole_lines]).unwrap_or_default();
        let size_shown = size_shown(&transcript);
        // The searches of a wrapped program are watched, which tells more.
        let has_stalled = progress.draws >= STALLED_DRAWS && size_shown.is_some_and(|size| size <= STALLED_SIZE);
        if transcript.completion(largest) == Completion::All {
            Err(Ending::ShownAll)
        } else if progress.draws >= most || progress.draws >= grace && size_shown > Some(largest) {
            Err(Ending::OutOfDraws)
        } else if has_stalled && !progress.is_wrapped {
            Err(Ending::Stalled)
        } else {
            Ok(Part::Real { draws: progress.draws.max(FIRST_LOOK), state: None })
        }
    }
}

impl Part {
    /// The answer to `MoreDraws`.
    pub fn messages(&self) -> Vec<Message> {
        let head = |count: u64, flags: u32| Message { count, flags, ..Message::new(MessageKind::MoreDraws) };
        match self {
            Self::Real { draws, state: None } => vec![head(*draws, 0)],
            Self::Real { draws, state: Some(state) } => vec![head(*draws, HAS_STATE).with_words(state)],
            Self::Planted(draws) => {
                let words = draws.chunks(WORDS).map(|words| head(0, 0).with_words(words));
                [head(draws.len() as u64, IS_PLANTED)].into_iter().chain(words).collect()
            }
        }
    }
}
