//! Remainders without division.
//!
//! For a word w and m = 2p, `(w >> 1) % p` is the fraction of w/m times p, rounded down. In 16 bits that fraction is
//! the sum of each byte k of w times the fraction of 256^k/m, wrapping. Rounding those four constants up errs by less
//! than 1/m in all, which is too little to reach the next remainder.

/// For 24, no constants of x86's form are exact.
pub const MAX_MODULUS: usize = 23;

/// The constants for one modulus, in the form that an instruction set likes.
pub trait Divisor: Copy {
    fn new(modulus: u16) -> Self;
}

/// The fractions for a word read as its low half, that half's top byte, its high half and that half's top byte.
/// Read so, no byte needs masking.
pub fn multipliers(modulus: u16) -> [u16; 4] {
    let [f0, f1, f2, f3] = fractions(modulus);
    [f0, f1.wrapping_sub(f0 << 8), f2, f3.wrapping_sub(f2 << 8)]
}

/// For each byte k, the fraction of 256^k/2p in 16 bits, rounded up.
pub fn fractions(modulus: u16) -> [u16; 4] {
    let m = 2 * u32::from(modulus);
    [0, 8, 16, 24].map(|shift| (((1 << shift) % m) << 16).div_ceil(m) as u16)
}
