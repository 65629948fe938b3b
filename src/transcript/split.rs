//! Columns that ran together: `145201358813.0` as `14520` and `1358813.0`.

use super::labels::USUAL;
use super::{Label, Number};
use crate::board::{factorial, power};
use crate::sorting::Sort;
use crate::text::is_digits;

/// Values touch only when one fills its column, and no column is narrower than this.
pub(super) const NARROWEST: usize = 4;

/// The most steps spent on a row, and the most ways to cut it that are kept.
const STEPS: usize = 20_000;
const KEPT: usize = 32;

/// The ways to cut a row that starts with its size, so that it has a number for each label.
pub(super) fn cuts(cells: &[Option<Number>], columns: usize) -> Vec<Vec<Option<Number>>> {
    let fields: Vec<&str> = cells.iter().flatten().map(|cell| &*cell.text).collect();
    let mut cutter = Cutter { columns, steps: STEPS, taken: fields[..1].to_vec(), ways: Vec::new() };
    cutter.next_field(&fields[1..]);
    cutter.ways.iter().map(|way| way.iter().map(|it| Some(Number::read(it))).collect()).collect()
}

/// Keeps the likeliest ways to read a row, in that order.
pub(super) fn rank(ways: &mut Vec<Vec<Option<Number>>>, labels: &[Label]) {
    let labels =
        if labels.iter().any(|label| label.is_count()) { labels } else { &USUAL[..labels.len().min(USUAL.len())] };
    ways.order_by_cached_key(|way| oddities(way, labels));
    ways.truncate(KEPT);
}

/// How many things speak against a way to cut a row: too few formulas, a fraction of a board, a min above the max.
fn oddities(way: &[Option<Number>], labels: &[Label]) -> usize {
    let size = way[0].as_ref().map_or(0, |size| size.value as usize);
    let value = |label: Label| Some(way[labels.iter().position(|&other| other == label)?].as_ref()?.value);
    let lacks = |exact: f64| !way.iter().flatten().any(|number| number.is_about(exact));
    let is_fraction = |label: Label| value(label).is_some_and(|count| count.fract() != 0.0);
    let is_above = |low: Label, high: Label| value(low).zip(value(high)).is_some_and(|(low, high)| low > high);
    let odd = [
        lacks(power(size)),
        lacks(factorial(size)),
        is_fraction(Label::Min),
        is_fraction(Label::Max),
        is_above(Label::Min, Label::Mean),
        is_above(Label::Mean, Label::Max),
    ];
    odd.into_iter().filter(|&odd| odd).count()
}

struct Cutter<'a> {
    columns: usize,
    steps: usize,
    taken: Vec<&'a str>,
    ways: Vec<Vec<&'a str>>,
}

impl<'a> Cutter<'a> {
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
            if self.steps == 0 {
                return;
            }
            let Some((head, tail)) = field.split_at_checked(length) else { continue };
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
