//! Columns that ran together: `145201358813.0` as `14520` and `1358813.0`.

use super::token::is_digits;

/// Values touch only when one fills its column, and no column is narrower than this.
const NARROWEST: usize = 4;

/// The most steps spent on a row.
const STEPS: usize = 20_000;

/// The ways to cut the fields into exactly `columns` numbers.
pub(super) fn ways<'a>(fields: &[&'a str], columns: usize) -> Vec<Vec<&'a str>> {
    let mut search = Search { columns, steps: STEPS, taken: Vec::new(), ways: Vec::new() };
    search.next_field(fields);
    search.ways
}

struct Search<'a> {
    columns: usize,
    steps: usize,
    taken: Vec<&'a str>,
    ways: Vec<Vec<&'a str>>,
}

impl<'a> Search<'a> {
    fn next_field(&mut self, fields: &[&'a str]) {
        match fields.split_first() {
            Some((field, rest)) => self.cut(field, None, rest),
            None if self.taken.len() == self.columns => self.ways.push(self.taken.clone()),
            None => {}
        }
    }

    /// `touching` is the length of the number that `field` was cut from behind.
    fn cut(&mut self, field: &'a str, touching: Option<usize>, rest: &[&'a str]) {
        let Some(spare) = self.columns.checked_sub(self.taken.len() + rest.len() + 1) else { return };
        let shortest = if spare == 0 { field.len() } else { 1 };
        for length in (shortest..=field.len().min(48)).rev() {
            let Some((head, tail)) = field.split_at_checked(length).filter(|_| self.steps > 0) else { continue };
            self.steps -= 1;
            let whole = touching.is_none() && tail.is_empty();
            if (whole || is_printed(head)) && touching.is_none_or(|before| before.max(length) >= NARROWEST) {
                self.taken.push(head);
                if tail.is_empty() {
                    self.next_field(rest)
                } else {
                    self.cut(tail, Some(length), rest)
                }
                self.taken.pop();
            }
        }
    }
}

/// Whether `printf` could have written exactly this.
fn is_printed(text: &str) -> bool {
    let text = text.strip_prefix('-').unwrap_or(text);
    let (mantissa, exponent) = text.split_once(['e', 'E']).map_or((text, None), |(m, e)| (m, Some(e)));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let scaled = |exponent: &str| {
        let power = exponent.strip_prefix(['+', '-']).filter(|power| is_digits(power));
        whole.len() == 1 && power.is_some_and(|power| power.len() == 2 || power.len() == 3 && power.starts_with('0'))
    };
    is_digits(whole) && is_digits(decimals) && (whole == "0" || !whole.starts_with('0')) && exponent.is_none_or(scaled)
}
