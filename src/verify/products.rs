//! n^n and n!, which depend on the size alone.

use crate::board::{factorial, power};
use crate::facts::{Product, ProductMistake, WrongProduct};
use crate::sorting::Sort;
use crate::transcript::{Label, Number, Printout, Row};

pub const PRODUCTS: [Product; 2] = [Product::Power, Product::Factorial];

impl Product {
    pub(super) fn label(self) -> Label {
        match self {
            Self::Power => Label::Power,
            Self::Factorial => Label::Factorial,
        }
    }

    fn exact(self, size: usize) -> f64 {
        match self {
            Self::Power => power(size),
            Self::Factorial => factorial(size),
        }
    }

    /// As a 64-bit integer holds it, having wrapped round.
    fn wrapped(self, size: usize) -> u64 {
        let size = size as u64;
        (1..=size).fold(1, |product: u64, k| product.wrapping_mul(if self == Self::Power { size } else { k }))
    }
}

pub fn wrong_product(run: &Printout, product: Product) -> Option<WrongProduct> {
    let mut wrong: Vec<(&Row, &Number)> = Vec::new();
    for slot in run.slots().filter(|slot| slot.label() == product.label()) {
        for (row, number) in slot.values().filter(|(row, _)| !row.breaks_off) {
            if !slot.readings(row).any(|reading| reading.is_garbled() || is_right(reading, product, row.size)) {
                wrong.push((row, number));
            }
        }
    }
    wrong.order_by_key(|(row, _)| row.size);
    wrong.dedup_by_key(|(row, _)| row.size);
    let &(first_row, first) = wrong.first()?;
    let gives_all = |mistake: &ProductMistake| {
        wrong.iter().all(|(row, number)| results(*mistake, product, row.size).iter().any(|&it| is_near(number, it)))
    };
    Some(WrongProduct {
        product,
        sizes: wrong.iter().map(|(row, _)| row.size).collect(),
        line: first_row.line,
        found: first.text.clone(),
        expected: product.exact(first_row.size),
        cause: [ProductMistake::Overflow32, ProductMistake::Overflow64, ProductMistake::Squared]
            .into_iter()
            .find(gives_all),
    })
}

/// The lines whose n^n or n! is no number.
pub fn garbled_products(run: &Printout) -> Vec<usize> {
    let slots = run.slots().filter(|slot| PRODUCTS.iter().any(|product| product.label() == slot.label()));
    let garbled = slots.flat_map(|slot| slot.values()).filter(|(row, number)| number.is_garbled() && !row.breaks_off);
    garbled.map(|(row, _)| row.line).collect()
}

/// The handout allows a `float`, which each of the n multiplications rounds by up to half its last bit.
fn is_right(number: &Number, product: Product, size: usize) -> bool {
    let exact = product.exact(size);
    let rounding = exact * size as f64 * f64::from(f32::EPSILON) / 2.0;
    let is_a_float = is_near(number, f64::from(number.value as f32));
    is_near(number, exact) || is_a_float && (number.value - exact).abs() <= number.unit / 2.0 + rounding
}

/// `pow` and repeated multiplication differ in a `double`'s last digits, and both are right.
fn is_near(number: &Number, value: f64) -> bool {
    (number.value - value).abs() <= number.unit / 2.0 + value.abs() * 1e-14
}

/// What a mistake can make of a product. One in an integer wraps round, and a `double` that is cast ends up at a limit.
fn results(mistake: ProductMistake, product: Product, size: usize) -> Vec<f64> {
    let wrapped = product.wrapped(size);
    match mistake {
        ProductMistake::Overflow32 => {
            vec![(wrapped as i32).into(), (wrapped as u32).into(), i32::MIN.into(), i32::MAX.into()]
        }
        ProductMistake::Overflow64 => {
            vec![wrapped as i64 as f64, wrapped as f64, i64::MIN as f64, i64::MAX as f64, u64::MAX as f64]
        }
        ProductMistake::Squared => vec![(size * size) as f64],
    }
}
