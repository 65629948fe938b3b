//! Learning a shuffle by feeding it draws.

use crate::board::{Board, IDENTITY};
use crate::dice::Dice;
use crate::engine::Shuffler;
use crate::program::message::{Message, MessageKind, WORDS};
use crate::shuffle::{Moves, Pick, Swap};

/// Random draws that single out the moves. Even at size 4, a wrong guess passes them all once in 2^40 or less.
const SAMPLES: usize = 48;

/// A shuffle that the engine can do.
#[derive(Clone, Debug)]
pub struct KnownShuffle {
    pub moves: Moves,
    pub pick: Pick,
    /// Whether it starts each board from `0..n` itself.
    pub is_fresh: bool,
    /// Whether it has its own idea of which draws are biased. It is then the engine's only until that rejects one.
    pub has_own_limit: bool,
}

/// Probes of one size, for a generator whose largest value is `max`.
pub struct Scripts {
    pub size: usize,
    pub max: u32,
    /// Where the program keeps its rows and columns.
    pub layout: u32,
}

impl KnownShuffle {
    pub fn shuffler(&self, size: usize, is_reset: bool) -> Option<Shuffler> {
        Shuffler::custom(size, self.moves.clone(), self.pick, self.is_fresh || is_reset)
    }

    /// How many tests of a draw or of the board it takes to write these moves.
    pub fn tests(&self) -> usize {
        let for_moves = match self.moves {
            // Whether a row has the column, and whether any has.
            Moves::Reject => 2,
            Moves::Bag { in_order: true } => 1,
            Moves::Swaps(_) | Moves::Pairs(_) | Moves::Bag { in_order: false } => 0,
        };
        for_moves + usize::from(self.pick == Pick::Unbiased)
    }
}

impl Scripts {
    fn script(&self, draws: &[u32], dice: &mut Dice) -> Message {
        let (value, board) = (dice.draw().into(), dice.permutation(self.size));
        let (size, count) = (self.layout as usize, draws.len() as u64);
        Message { size, value, count, flags: self.max, board, ..Message::new(MessageKind::Try) }.with_words(draws)
    }

    pub fn on_identity(&self, dice: &mut Dice) -> Message {
        let value = i64::from(dice.draw()) << 32 | i64::from(dice.draw());
        Message { value, board: IDENTITY, ..self.script(&[], dice) }
    }

    pub fn random(&self) -> Vec<Message> {
        let mut dice = Dice::new(1);
        (0..SAMPLES).map(|_| self.script(&[], &mut dice)).collect()
    }

    /// The draws, too rare to meet by watching, on which picks that look alike differ: those near either end, those
    /// on each side of where a scaled pick steps, and the numbers in the source.
    pub fn rare(&self, known: &KnownShuffle, literals: &[u32]) -> Vec<Message> {
        let (mut dice, max) = (Dice::new(2), u64::from(self.max));
        let moduli: Vec<u64> = match &known.moves {
            Moves::Swaps(swaps) => swaps.iter().map(|swap| swap.modulus as u64).take(WORDS).collect(),
            Moves::Bag { .. } => (1..=self.size as u64).rev().collect(),
            _ => vec![self.size as u64; self.size],
        };
        let mut scripts = Vec::new();
        for (step, &modulus) in moduli.iter().enumerate() {
            let ends = (0..=modulus + 1).map(|distance| max - distance).chain(0..3);
            let picks = if matches!(known.pick, Pick::Scaled | Pick::Divided) { 1..modulus } else { 0..0 };
            let steps = picks.flat_map(|pick| [((max + 1) * pick).div_ceil(modulus), (max / modulus + 1) * pick]);
            let written = literals.iter().take(WORDS).map(|&literal| u64::from(literal)).filter(|&it| it > 2);
            for draw in
                ends.chain(steps.chain(written).flat_map(|edge| [edge - 1, edge, edge + 1])).filter(|&it| it <= max)
            {
                let draws: Vec<u32> = (0..step).map(|_| dice.draw() & self.max).chain([draw as u32]).collect();
                scripts.push(self.script(&draws, &mut dice));
            }
        }
        scripts
    }

    /// The board that a shuffle makes of a script, and the draws that it takes.
    fn follow(&self, shuffler: &Shuffler, script: &Message) -> (Board, u64) {
        let (mut board, mut dice, mut draws) = (script.board, Dice(script.value.cast_unsigned()), 0);
        shuffler.apply(&mut board, self.max, || {
            draws += 1;
            if draws <= script.count { script.words[draws as usize - 1] } else { dice.draw() & self.max }
        });
        (board, draws)
    }

    /// Whether a shuffle gives each answer's board from each script, with as many draws.
    pub fn predicts(&self, known: &KnownShuffle, scripts: &[Message], answers: &[Message]) -> bool {
        let Some(shuffler) = known.shuffler(self.size, false) else { return false };
        scripts.iter().zip(answers).all(|(script, answer)| {
            let (board, draws) = self.follow(&shuffler, script);
            let is_left_to_it = known.has_own_limit && Some(draws as usize) > known.moves.picks(self.size);
            is_left_to_it || (board, draws) == (answer.rows(self.size), answer.count)
        })
    }

    /// The shuffle, if it is right about the rare draws too, or about all but those that it rejects.
    pub fn confirm(&self, known: KnownShuffle, rare: &[Message], answers: &[Message]) -> Option<KnownShuffle> {
        let rejects = known.pick == Pick::Unbiased && known.moves.picks(self.size).is_some();
        let limited = rejects.then(|| KnownShuffle { has_own_limit: true, ..known.clone() });
        [known].into_iter().chain(limited).find(|known| self.predicts(known, rare, answers))
    }

    /// Every shuffle worth trying on a function that took so many draws, the commonest picks first.
    pub fn candidates(&self, draws: usize) -> impl Iterator<Item = KnownShuffle> {
        let others =
            [Moves::Pairs(draws / 2), Moves::Reject, Moves::Bag { in_order: false }, Moves::Bag { in_order: true }];
        let all: Vec<Moves> = loops(self.size, draws).into_iter().map(Moves::Swaps).chain(others).collect();
        let ways = Pick::ALL.iter().flat_map(|&pick| [(pick, false), (pick, true)]);
        ways.flat_map(move |(pick, is_fresh)| {
            all.clone().into_iter().map(move |moves| KnownShuffle { moves, pick, is_fresh, has_own_limit: false })
        })
    }
}

/// For row `i` of `n`: the first row that can be picked, and how many can.
type Among = fn(usize, usize) -> (usize, usize);

/// The loops of about so many swaps: which rows, in which order, and from where the other row is picked.
fn loops(n: usize, draws: usize) -> Vec<Vec<Swap>> {
    let rising = [0..n, 1..n, 2..n, 0..n - 1, 1..n - 1, 0..n - 2, 0..n / 2, n / 2..n].map(Vec::from_iter);
    let falling = rising.clone().map(|rows| rows.into_iter().rev().collect());
    let orders = rising.into_iter().chain(falling).chain([vec![0], vec![n - 1]]);
    // A Windows program that rejects biased draws often takes one more.
    let whole = orders.filter(|rows| rows.len() <= draws).map(|rows| rows.repeat(draws / rows.len()));
    let ranges: [Among; 8] = [
        |i, _| (0, i + 1),
        |i, _| (0, i),
        |_, n| (0, n),
        |_, n| (0, n - 1),
        |_, n| (1, n - 1),
        |i, n| (i, n - i),
        |i, n| (0, n - i),
        |i, n| (i + 1, n - i - 1),
    ];
    let swaps = |rows: &[usize], range: Among| {
        let swap = |&row: &usize| Swap { row, offset: range(row, n).0, modulus: range(row, n).1 };
        rows.iter().map(swap).collect()
    };
    whole.flat_map(|rows| ranges.map(|range| swaps(&rows, range))).collect()
}
