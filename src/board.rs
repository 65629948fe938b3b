//! Boards as the engines hold them, and how rare their solutions are.

/// The most rows that a board has.
pub const MAX_SIZE: usize = 24;

/// The column of the queen in each row. Rows past the size in use stay as in [`IDENTITY`].
pub type Board = [u8; 32];

/// 0, 1, 2 and so on.
pub const IDENTITY: Board = {
    let mut board = [0; 32];
    let mut row = 0;
    while row < board.len() {
        board[row] = row as u8;
        row += 1;
    }
    board
};

/// Q(n), the number of solutions for n from 0 (OEIS A000170).
const SOLUTIONS: [u64; MAX_SIZE + 1] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
];

/// How many solutions a size has.
pub fn solutions(size: usize) -> f64 {
    SOLUTIONS[size] as f64
}

/// n^n, multiplied up as the C reference does it.
pub fn power(size: usize) -> f64 {
    (0..size).map(|_| size as f64).product()
}

pub fn factorial(size: usize) -> f64 {
    (1..=size).map(|factor| factor as f64).product()
}

/// The mean number of fair shuffles to a solution.
pub fn expected_count(size: usize) -> f64 {
    factorial(size) / solutions(size)
}

/// The board as the assignment's functions take it.
pub fn columns(board: &Board, size: usize) -> Vec<i32> {
    board[..size].iter().map(|&column| i32::from(column)).collect()
}

/// Puts such columns back.
pub fn set_columns(board: &mut Board, columns: &[i32]) {
    for (slot, &column) in board.iter_mut().zip(columns) {
        *slot = column as u8;
    }
}

/// The board flipped left to right, which is a solution if the board is.
pub fn mirrored(board: &Board, size: usize) -> Board {
    let mut image = *board;
    image[..size].iter_mut().for_each(|column| *column = size as u8 - 1 - *column);
    image
}

/// How far a search got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched {
    /// The boards tried, the last one included.
    pub boards: u64,
    /// Whether the last one is a solution.
    pub solved: bool,
}

impl Searched {
    /// Goes on with `more` unless this search has a solution.
    pub fn then(self, more: impl FnOnce() -> Self) -> Self {
        if self.solved {
            return self;
        }
        let more = more();
        Self { boards: self.boards + more.boards, solved: more.solved }
    }
}
