//! Remainders without division.
//!
//! For a word w and m = 2p, `(w >> 1) % p` is the fraction of w/m times p, rounded down. In 16 bits that fraction is
//! the sum of each byte k of w times the fraction of 256^k/m, wrapping. Rounding those four constants up errs by less
//! than 1/m in all, which is too little to reach the next remainder.

/// The constants for one modulus p, from 1 to 24.
#[derive(Clone, Copy, Debug)]
pub struct Divisor {
    pub modulus: u16,
    /// The fractions for a word read as its low half, that half's top byte, its high half and that half's top byte.
    /// Read so, no byte needs masking.
    pub multipliers: [u16; 4],
    #[cfg(target_arch = "x86_64")]
    pub repeated: super::x86::Repeated,
}

impl Divisor {
    pub fn new(modulus: usize) -> Self {
        let modulus = modulus as u16;
        let [f0, f1, f2, f3] = fractions(modulus);
        let multipliers = [f0, f1.wrapping_sub(f0 << 8), f2, f3.wrapping_sub(f2 << 8)];
        Self {
            modulus,
            multipliers,
            #[cfg(target_arch = "x86_64")]
            repeated: super::x86::Repeated::new(modulus, multipliers),
        }
    }
}

/// For each byte k, the fraction of 256^k/2p in 16 bits, rounded up.
pub fn fractions(modulus: u16) -> [u16; 4] {
    let m = 2 * u32::from(modulus);
    [0, 8, 16, 24].map(|shift| (((1 << shift) % m) << 16).div_ceil(m) as u16)
}
