//! The smallest boards, where `verify` tries every seed. They have so few orders that each gets a number, and a swap is
//! one look-up.

use std::sync::LazyLock;

use super::is_solution;
use crate::board::{Board, IDENTITY, Searched};

pub const SMALLEST: usize = 4;
/// Its table takes 90 KiB. The next size's would not fit a cache.
pub const LARGEST: usize = 6;
/// Entries for each order: eight for each row, and room for the smallest size's 24 orders after its rows.
const STRIDE: usize = 64;
/// Enough for any `u16` and `u8` together, which spares a bounds check. Most are never touched.
const ENTRIES: usize = (1 << 16) + (1 << 8);

/// At the smallest size, the entries of the rows that it lacks hold what follows from each order and each other.
const COMPOSED: usize = 8 * SMALLEST;

/// An order of a board's columns, as the place of its entries in the table.
#[derive(Clone, Copy, Default)]
pub struct Order(u16);

/// All the orders for one size, with the solutions first.
pub struct Orders {
    boards: Vec<Board>,
    solutions: usize,
    /// The order that each swap makes of each order.
    swapped: Box<[u16; ENTRIES]>,
    /// Each board's order, by its [`key`].
    by_key: Vec<Order>,
    size: usize,
}

/// Three bits for each row but the first, which follows from the others.
#[inline(always)]
fn key(board: &Board, size: usize) -> usize {
    board[1..LARGEST].iter().rev().fold(0, |key, &column| key << 3 | usize::from(column))
        & ((1 << (3 * (size - 1))) - 1)
}

impl Orders {
    #[inline(always)]
    pub fn of(size: usize) -> Option<&'static Self> {
        static ALL: [LazyLock<Orders>; LARGEST - SMALLEST + 1] =
            [LazyLock::new(|| Orders::new(4)), LazyLock::new(|| Orders::new(5)), LazyLock::new(|| Orders::new(6))];
        ALL.get(size - SMALLEST).map(|orders| &**orders)
    }

    fn new(size: usize) -> Self {
        let swap = |mut board: Board, row: usize, other: usize| {
            board.swap(row, other);
            board
        };
        let mut boards = vec![IDENTITY];
        for row in 1..size {
            boards = boards.iter().flat_map(|&board| (0..=row).map(move |other| swap(board, row, other))).collect();
        }
        let (mut boards, others): (Vec<Board>, Vec<Board>) =
            boards.iter().partition(|board| is_solution(board[..size].iter().copied()));
        let solutions = boards.len();
        boards.extend(others);

        let mut by_key = vec![Order::default(); 1 << (3 * (size - 1))];
        for (number, board) in boards.iter().enumerate() {
            by_key[key(board, size)] = Order((number * STRIDE) as u16);
        }
        let mut swapped = vec![0; ENTRIES];
        for (entries, &board) in swapped.chunks_mut(STRIDE).zip(&boards) {
            for (row, other) in (0..size).flat_map(|row| (0..size).map(move |other| (row, other))) {
                entries[usize::from(Self::code(row, other))] = by_key[key(&swap(board, row, other), size)].0;
            }
            for (entry, other) in entries[COMPOSED..].iter_mut().zip(&boards).filter(|_| size == SMALLEST) {
                *entry = by_key[key(&other.map(|row| board[usize::from(row)]), size)].0;
            }
        }
        Self { boards, solutions, swapped: swapped.try_into().expect("it is that long"), by_key, size }
    }

    /// The number of a swap of these rows.
    #[inline(always)]
    pub fn code(row: usize, other: usize) -> u8 {
        row.wrapping_mul(8).wrapping_add(other) as u8
    }

    #[inline(always)]
    pub fn swapped(&self, Order(order): Order, code: u8) -> Order {
        Order(self.swapped[usize::from(code)..][usize::from(order)])
    }

    /// Whether [`composed`](Self::composed) serves this size.
    pub fn composes(&self) -> bool {
        self.size == SMALLEST
    }

    /// What the swaps that make `by` of the identity make of `order`.
    #[inline(always)]
    pub fn composed(&self, order: Order, Order(by): Order) -> Order {
        self.swapped(order, (COMPOSED + usize::from(by) / STRIDE) as u8)
    }

    #[inline(always)]
    pub fn of_board(&self, board: &Board) -> Order {
        self.by_key[key(board, self.size)]
    }

    /// Shuffles until the board is a solution, or for `limit` boards.
    #[inline(always)]
    pub fn search(
        &self,
        fresh: bool,
        board: &mut Board,
        limit: u64,
        mut shuffle: impl FnMut(Order) -> Order,
    ) -> Searched {
        let start = self.of_board(if fresh { &IDENTITY } else { board });
        let (mut order, mut searched) = (start, Searched { boards: 0, solved: false });
        while !searched.solved && searched.boards < limit {
            order = if fresh { shuffle(start) } else { shuffle(order) };
            searched = Searched { boards: searched.boards + 1, solved: usize::from(order.0) < self.solutions * STRIDE };
        }
        if limit > 0 {
            *board = self.boards[usize::from(order.0) / STRIDE];
        }
        searched
    }
}
