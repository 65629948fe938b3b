//! The few vector operations that the fast engine is written over, for each instruction set.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod divisor;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::Cell;

pub(crate) use divisor::{Divisor, MAX_MODULUS};
#[cfg(test)]
pub(crate) use portable::Portable;

use crate::named::named_enum;

named_enum! {
    /// The vector instructions that the fast engine uses. All give the same results.
    #[derive(Default)]
    Isa {
        /// The best that this CPU has.
        #[default]
        Auto = "auto",
        /// AVX-512 F and BW, on x86-64.
        Avx512 = "avx512",
        /// AVX2, on x86-64.
        Avx2 = "avx2",
        /// NEON, on 64-bit Arm.
        Neon = "neon",
        /// What every CPU has.
        Portable = "portable",
    }
}

/// Work that is written once for every instruction set.
pub trait Task {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

impl Isa {
    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        struct Nothing;
        impl Task for Nothing {
            type Output = ();

            fn run<S: Simd>(self, _simd: S) {}
        }
        self.dispatch(Nothing).is_some()
    }

    /// Runs the task, unless the CPU lacks this instruction set.
    pub(crate) fn dispatch<T: Task>(self, task: T) -> Option<T::Output> {
        match self {
            Self::Auto => Self::ALL[1..].iter().find(|isa| isa.is_available())?.dispatch(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Some(task.run(avx512::Avx512::detect()?)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Some(task.run(avx2::Avx2::detect()?)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => Some(task.run(neon::Neon::detect()?)),
            Self::Portable => Some(task.run(portable::Portable)),
            _ => None,
        }
    }
}

/// Vectors are made of 16-byte parts, and no byte moves from one part to another.
pub(crate) const PART: usize = 16;
/// [`Simd::attacks`] takes rows at most this far apart.
pub(crate) const MAX_DISTANCE: usize = 6;

/// A 32-bit word for each lane.
pub type Words<S> = [<S as Simd>::Vector; 4];

/// Where a lane's word lies among the 32-bit words of [`Words`]. It is the order that packing them to bytes leaves.
pub const fn word_index<S: Simd>(lane: usize) -> usize {
    let (part, byte) = (lane / PART, lane % PART);
    (byte / 8 * 2 + byte % 2) * (S::LANES / 4) + part * 4 + byte % 8 / 2
}

/// An instruction set. Holding a value proves that the CPU has it. A *lane* is one byte of a vector.
pub trait Simd: Copy + Send + Sync {
    type Vector: bytemuck::Pod + Send + Sync;
    type Divisor: Divisor;
    /// For each part, 32 entries to look up.
    type Table: bytemuck::Zeroable + Copy;

    const LANES: usize = size_of::<Self::Vector>();
    /// Whether it is worth the build time to give the usual sizes code of their own.
    const IS_TUNED: bool = true;
    /// Whether there are registers for a whole board.
    const HOLDS_A_BOARD: bool = false;
    /// A bit that [`Simd::look_up`] wants set in the indices from 16 up.
    const UPPER_MARK: u8 = 0;
    /// [`Simd::attacks`] takes columns times this.
    const COLUMN_SCALE: u8 = 1;

    /// Calls `work` with the instructions enabled. That reaches only code inlined into it, hence `#[inline(always)]`
    /// throughout the kernel.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, byte: u8) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds 32-bit words, or bytes whose sums do not overflow.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The low 32 bits of each word times `by`.
    fn multiply(self, a: Self::Vector, by: u32) -> Self::Vector;
    /// The high 32 bits of each word times `by`.
    fn multiply_high(self, a: Self::Vector, by: u32) -> Self::Vector;
    /// Shifts each word right, by less than 32.
    fn shift(self, a: Self::Vector, by: u32) -> Self::Vector;
    /// The greater of each two words.
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `new` where `a` equals `b`, and `old` elsewhere.
    fn if_equal(self, a: Self::Vector, b: Self::Vector, new: Self::Vector, old: Self::Vector) -> Self::Vector;
    /// Each lane's word, which is below 256, as a byte.
    fn narrow(self, words: Words<Self>) -> Self::Vector;
    /// `(word >> 1) % modulus` for each lane.
    fn remainders(self, words: Words<Self>, divisor: &Self::Divisor) -> Self::Vector;
    /// Interleaves the bytes of each part: the low halves, then the high halves.
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    /// Makes a table of each part's first 16 entries and the rest.
    fn table(self, halves: [Self::Vector; 2]) -> Self::Table;
    /// Looks up indices below 24, each in its own part's entries.
    fn look_up(self, table: &Self::Table, indices: Self::Vector) -> Self::Vector;
    /// Not zero where two queens share a diagonal. Each is a row and scaled columns, and `a` has the later row.
    fn attacks(self, a: (usize, Self::Vector), b: (usize, Self::Vector)) -> Self::Vector;
    /// A bit for each lane that is zero.
    fn zeros(self, a: Self::Vector) -> u64;

    /// Columns times [`Simd::COLUMN_SCALE`].
    #[inline(always)]
    fn scale(self, columns: Self::Vector) -> Self::Vector {
        columns
    }

    /// The same value, computed by now. Otherwise the compiler reorders long stretches of code, and runs out of
    /// registers.
    #[inline(always)]
    fn pin(self, a: Self::Vector) -> Self::Vector {
        a
    }
}

/// Implements methods of [`Simd`] with intrinsics that touch no memory.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
macro_rules! operations {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block)+) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $output {
            // SAFETY: the intrinsics need only their CPU feature, and `self` exists only where it was detected.
            unsafe { $body }
        }
    )+};
}

#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
use operations;

/// Lets a loop write what it also reads.
#[inline(always)]
pub fn cells<T>(items: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(items).as_slice_of_cells()
}

/// Runs a block with the instructions of `$simd` enabled, as a function of its own: the compiler keeps a small loop's
/// values in registers far better than a large one's.
macro_rules! vectorised {
    ($simd:expr, $body:block) => {
        $simd.enable(
            #[inline(always)]
            || $body,
        )
    };
}

/// Repeats a block with `$name` as each constant, so that arrays indexed by it can live in registers.
macro_rules! unroll {
    ($name:ident in [$($value:literal)+] $body:block) => {$({
        const $name: usize = $value;
        $body
    })+};
}

pub(crate) use {unroll, vectorised};
