//! Remainders without division.
//!
//! For a word w and m = 2p, `(w >> 1) % p` is the fraction of w/m times p, rounded down. In 16 bits that fraction is
//! the sum of each byte k of w times the fraction of 256^k/m, wrapping. Rounding those four constants up errs by less
//! than 1/m in all, which is too little to reach the next remainder.

/// The constants for one modulus p, from 1 to 24.
#[derive(Clone, Copy, Debug)]
pub struct Divisor {
    pub modulus: u16,
    /// For each byte k, the fraction of 256^k/2p in 16 bits, rounded up.
    pub fractions: [u16; 4],
    #[cfg(target_arch = "x86_64")]
    pub factors: Option<super::x86::Factors>,
}

impl Divisor {
    pub fn new(modulus: usize) -> Self {
        let m = 2 * modulus as u32;
        Self {
            modulus: modulus as u16,
            fractions: [0, 8, 16, 24].map(|shift| (((1 << shift) % m) << 16).div_ceil(m) as u16),
            #[cfg(target_arch = "x86_64")]
            factors: super::x86::Factors::of(modulus),
        }
    }

    /// The fractions for a word read as (low half, its top byte, high half, its top byte), which needs no masks.
    #[inline(always)]
    pub fn overlapping(&self) -> [u16; 4] {
        let [f0, f1, f2, f3] = self.fractions;
        [f0, f1.wrapping_sub(f0 << 8), f2, f3.wrapping_sub(f2 << 8)]
    }
}
