//! G numbers, and the seeds that programs make of them.

use std::fmt;
use std::str::FromStr;

const DIGITS: usize = 8;

/// A student number: `G` and eight digits, or just its last digits.
///
/// ```
/// let id: nqueens::StudentId = "g 0123-0127".parse()?;
/// assert_eq!(id.to_string(), "G01230127");
/// assert_eq!((id.seed(), id.octal_seed()), (127, Some(87)));
/// # Ok::<(), nqueens::IdError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct StudentId(u32);

/// Why a text is not a student number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// There are no digits.
    #[error("the ID has no digits")]
    Empty,
    /// There is something besides a leading `G`, digits, and spaces or hyphens between them.
    #[error("an ID is G and eight digits, and {0:?} is not a digit")]
    Character(char),
    /// There are more than eight digits, or a `G` and fewer.
    #[error("an ID is G and eight digits, and this one has {0}")]
    Length(usize),
}

impl StudentId {
    /// The seed that the assignment asks for: the last four digits, in decimal.
    pub fn seed(self) -> u32 {
        SeedRule::default().seed(self)
    }

    /// What C makes of the last four digits typed as a literal, if they start with 0 and are octal.
    pub fn octal_seed(self) -> Option<u32> {
        SeedRule::default().octal_seed(self)
    }

    /// Every seed that a program may make of this ID, the right one first: the last four digits or all eight, in
    /// decimal or as an octal literal.
    pub fn seeds(self) -> Vec<u32> {
        SeedRule::default().seeds(self)
    }

    /// All eight digits, in decimal.
    pub fn number(self) -> u32 {
        self.0
    }
}

/// How an assignment makes a seed of an ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeedRule {
    /// How many of its last digits are taken, up to eight: four by default.
    pub digits: u32,
    /// What is added to them, modulo 2^32: nothing by default.
    pub offset: u32,
}

impl Default for SeedRule {
    fn default() -> Self {
        Self { digits: 4, offset: 0 }
    }
}

impl SeedRule {
    /// The seed that the assignment asks for.
    pub fn seed(self, id: StudentId) -> u32 {
        self.literal(id).parse().unwrap_or(0_u32).wrapping_add(self.offset)
    }

    /// The seed of a program that typed the digits as a literal, if they start with 0 and are octal.
    pub fn octal_seed(self, id: StudentId) -> Option<u32> {
        Some(u32::from_str_radix(self.literal(id).strip_prefix('0')?, 8).ok()?.wrapping_add(self.offset))
    }

    /// Every seed that a program may make of this ID, the right one first: these digits or all eight, in decimal or as
    /// an octal literal.
    pub fn seeds(self, id: StudentId) -> Vec<u32> {
        let mut seeds = vec![self.seed(id)];
        for seed in
            [self.octal_seed(id), Some(self.whole().seed(id)), self.whole().octal_seed(id)].into_iter().flatten()
        {
            seeds.extend((!seeds.contains(&seed)).then_some(seed));
        }
        seeds
    }

    /// The digits, as a student would type them.
    pub fn literal(self, id: StudentId) -> String {
        format!("{:08}", id.0).split_off(DIGITS.saturating_sub(self.digits as usize))
    }

    /// The same rule, on all eight digits.
    pub(crate) fn whole(self) -> Self {
        Self { digits: DIGITS as u32, ..self }
    }
}

impl FromStr for StudentId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = text.trim();
        let after_g = text.strip_prefix(['G', 'g']);
        if text.starts_with('-') {
            return Err(IdError::Character('-'));
        }
        let digits: Vec<u32> = (after_g.unwrap_or(text).chars())
            .filter(|&c| !matches!(c, ' ' | '\u{a0}' | '-'))
            .map(|c| c.to_digit(10).ok_or(IdError::Character(c)))
            .collect::<Result<_, _>>()?;
        match digits.len() {
            0 => Err(IdError::Empty),
            length if length > DIGITS || (after_g.is_some() && length < DIGITS) => Err(IdError::Length(length)),
            _ => Ok(Self(digits.iter().fold(0, |number, digit| number * 10 + digit))),
        }
    }
}

impl fmt::Display for StudentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "G{:08}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(text: &str) -> StudentId {
        text.parse().unwrap()
    }

    #[test]
    fn every_spelling_gives_the_last_four_digits() {
        for text in ["G01234567", "g01234567", "G 0123-4567", "01234567", "1234567", "4567", " 4567\n"] {
            assert_eq!(id(text).seed(), 4567, "{text}");
        }
        assert_eq!([id("0127").seed(), id("127").seed()], [127, 127]);
    }

    #[test]
    fn typos_are_refused() {
        let error = |text: &str| text.parse::<StudentId>().unwrap_err();
        assert_eq!(error("G1234567"), IdError::Length(7));
        assert_eq!(error("G012345678"), IdError::Length(9));
        assert_eq!(error("123456789"), IdError::Length(9));
        assert_eq!(error("G0123456O"), IdError::Character('O'));
        assert_eq!(error("-127"), IdError::Character('-'));
        assert_eq!(error("G"), IdError::Empty);
    }

    #[test]
    fn c_misreads_504_endings_and_refuses_488() {
        let endings = || (0..1000).map(StudentId);
        assert_eq!(endings().filter(|id| id.octal_seed().is_some_and(|seed| seed != id.seed())).count(), 504);
        assert_eq!(endings().filter(|id| id.octal_seed().is_none()).count(), 488);
        assert_eq!(id("1234").octal_seed(), None);
    }
}
