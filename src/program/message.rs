//! What a running program and nqueens say to each other. runtime/channel.c is the other end, and is not trusted.

use crate::board::{Board, IDENTITY};

pub const MAX_SIZE: usize = 24;
pub const WORDS: usize = 31;
pub const LENGTH: usize = 28 + 4 * WORDS + 32;

/// The flags of a snapshot. Above them is the line of an effect.
const HAS_DRAWN: u32 = 1;
const IS_DISTURBED: u32 = 2;
const CHECKED_FIRST: u32 = 4;
const EFFECT_SHIFT: u32 = 3;

/// A "snapshot" has the size, the board and the generator's words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessageKind {
    /// To the program, first: its pipes in `words`, the byte that fills new memory and the first `count` unset
    /// variables in `value`, and how to run.
    Hello,
    /// `value` reached `srandom` or `srand`.
    Seeded,
    /// Asks for the words that the seed `value`, or none for -1, gives stream `flags`.
    State,
    /// It has drawn from the seed `value`, or -1.
    Drawn,
    /// Asks what is known of a size.
    NewSize,
    /// A snapshot before shuffle `count`, 0 or 1, of a stretch that begins `value` boards into a search.
    Before,
    /// A snapshot after that shuffle, which took `value` draws.
    After,
    /// A snapshot `count` boards into a stretch and `value` into the search. The answer has the boards to skip in
    /// `count`, and the snapshot after them.
    Ask,
    /// Asks for the snapshot `count` boards into the skip, which line `value` has cut short.
    CatchUp,
    /// A snapshot after `count` boards, whose last the check took for a solution. `value` says where that came from.
    Solved,
    /// Line `value` is about to read a variable that a skip would leave stale.
    Stale,
    NoMemory,
    /// Now and then, and at its end: it has drawn `count` numbers in its own code, and seeded again `value` times.
    /// `flags` has the generators that it has called, and `size` the step of a search that it is in.
    DrawsMade,
    /// It has drawn `count` numbers, and asks for more. The answer is a `Part`.
    MoreDraws,
    /// It has tried what it may not do: `value` says what.
    Refused,
    /// It is ready for probes of a size, which are `AsItIs` or `Try` until `Done`.
    ProbeShuffle,
    ProbeCheck,
    /// Shuffle the program's own board, and show one cell more than its size.
    AsItIs,
    /// Call the function on `board`, with `count` draws from `words` and more from the state `value`. In the answer,
    /// `value` is the result, `count` the draws, `flags` their streams, and `size` the line of an effect.
    Try,
    Done,
    /// Asks how a rehearsed search is to go. The answer has its boards in `count`, and its solution.
    Rehearse,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub kind: MessageKind,
    pub size: usize,
    pub value: i64,
    pub count: u64,
    pub flags: u32,
    pub words: [u32; WORDS],
    pub board: Board,
}

impl Message {
    pub fn new(kind: MessageKind) -> Self {
        Self { kind, size: 0, value: 0, count: 0, flags: 0, words: [0; WORDS], board: IDENTITY }
    }

    pub fn with_words(mut self, words: &[u32]) -> Self {
        self.words.iter_mut().zip(words).for_each(|(word, given)| *word = *given);
        self
    }

    /// The board of a snapshot, as the engine holds one.
    pub fn rows(&self, size: usize) -> Board {
        std::array::from_fn(|row| if row < size { self.board[row] } else { IDENTITY[row] })
    }

    pub fn has_drawn(&self) -> bool {
        self.flags & HAS_DRAWN != 0
    }

    /// For the snapshot that ends a stretch: whether anything but the shuffle and a reset has changed the board or the
    /// generator.
    pub fn is_disturbed(&self) -> bool {
        self.flags & IS_DISTURBED != 0 || self.effect().is_some()
    }

    /// For the snapshot at a solution: whether the search checked the board before it first shuffled.
    pub fn has_checked_first(&self) -> bool {
        self.flags & CHECKED_FIRST != 0
    }

    /// The line of an effect that the stretch has had.
    pub fn effect(&self) -> Option<u32> {
        Some(self.flags >> EFFECT_SHIFT).filter(|&line| line != 0)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend([self.kind as u32, self.size as u32].map(u32::to_ne_bytes).as_flattened());
        bytes.extend([self.value.to_ne_bytes(), self.count.to_ne_bytes()].as_flattened());
        bytes.extend(self.flags.to_ne_bytes());
        bytes.extend(self.words.map(u32::to_ne_bytes).as_flattened());
        bytes.extend(self.board);
    }

    /// `None` for one that the run-time library would not send.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        use MessageKind::*;
        let word = |at: usize| bytes[at..].first_chunk().map_or(0, |&word| u32::from_ne_bytes(word));
        let long = |at: usize| bytes[at..].first_chunk().map_or(0, |&long| u64::from_ne_bytes(long));
        let sized = [NewSize, Before, After, Ask, CatchUp, Solved, ProbeShuffle, ProbeCheck, Rehearse];
        let mut kinds =
            sized.into_iter().chain([Seeded, State, Drawn, Stale, NoMemory, DrawsMade, MoreDraws, Refused, Try]);
        let (kind, size) = (kinds.find(|&kind| kind as u32 == word(0))?, word(4) as usize);
        let (words, board) = (std::array::from_fn(|at| word(28 + 4 * at)), *bytes.last_chunk()?);
        let message = Self { kind, size, value: long(8).cast_signed(), count: long(16), flags: word(24), words, board };
        (!sized.contains(&kind) || (1..=MAX_SIZE).contains(&size)).then_some(message)
    }
}
