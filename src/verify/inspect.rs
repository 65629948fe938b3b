//! What is wrong with a file whatever its seed: illegal boards, wrong n^n and n!, and parts that are missing.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::fit::Fit;
use super::report::{Finding, FindingCode, IllegalBoard};
use super::shown::{STATISTICS, Shown, is_legal};
use super::wording::list;
use crate::board::{MAX_SIZE, factorial, power};
use crate::outcome::exponential;
use crate::transcript::{Label, Number, Printout, Row};

/// `fit` tells which statistics a run has, where their labels do not.
pub fn findings(run: &Printout, fit: Option<&Fit>, asked: &RangeInclusive<usize>) -> Vec<Finding> {
    let whole = Shown::new(run, MAX_SIZE);
    let one_based =
        (whole.base == 1).then(|| Finding::new(FindingCode::OneBased, "Its vectors number the columns from 1."));
    let findings =
        [one_based, POWER.finding(run), FACTORIAL.finding(run), illegal_board(&whole), incomplete(&whole, fit, asked)];
    findings.into_iter().flatten().collect()
}

/// A column that depends on the size alone.
struct Product {
    code: FindingCode,
    name: &'static str,
    label: Label,
    value: fn(usize) -> f64,
    /// Its factor with this number, from 1 to the size.
    factor: fn(u64, u64) -> u64,
}

const POWER: Product =
    Product { code: FindingCode::WrongPower, name: "n^n", label: Label::Power, value: power, factor: |size, _| size };
const FACTORIAL: Product = Product {
    code: FindingCode::WrongFactorial,
    name: "n!",
    label: Label::Factorial,
    value: factorial,
    factor: |_, k| k,
};

impl Product {
    fn finding(&self, run: &Printout) -> Option<Finding> {
        let mut wrong: Vec<(&Row, &Number)> = Vec::new();
        for slot in run.slots().filter(|slot| slot.label() == self.label) {
            let is_right =
                |row: &Row| slot.readings(row).any(|it| it.is_garbled() || is_near(it, (self.value)(row.size)));
            wrong.extend(slot.values().filter(|(row, _)| !row.breaks_off && !is_right(row)));
        }
        wrong.sort_by_key(|(row, _)| row.size);
        wrong.dedup_by_key(|(row, _)| row.size);
        let (&Row { size, line, .. }, Number { text, .. }) = *wrong.first()?;
        let wrong: Vec<(usize, &Number)> = wrong.into_iter().map(|(row, number)| (row.size, number)).collect();
        let sizes = list(wrong.iter().map(|(size, _)| *size));
        let right = if size < 13 { (self.value)(size).to_string() } else { exponential((self.value)(size), 6) };
        let cause = self.cause(&wrong).map_or_else(String::new, |cause| format!(" {cause}"));
        let message = format!("Its {} is wrong for {sizes}: line {line} has {text} for {right}.{cause}", self.name);
        Some(Finding::new(self.code, message))
    }

    /// A mistake that gives all the wrong values.
    fn cause(&self, wrong: &[(usize, &Number)]) -> Option<&'static str> {
        let all = |values: &dyn Fn(usize) -> Vec<f64>| {
            wrong.iter().all(|&(size, number)| values(size).into_iter().any(|value| is_near(number, value)))
        };
        let wrapped = |size: usize| {
            (1..=size as u64).fold(1, |product: u64, k| product.wrapping_mul((self.factor)(size as u64, k)))
        };
        // A product wraps round, and a `double` that is cast ends up at a limit.
        let narrow =
            |size| vec![(wrapped(size) as i32).into(), (wrapped(size) as u32).into(), i32::MIN.into(), i32::MAX.into()];
        let wide = |size| {
            vec![wrapped(size) as i64 as f64, wrapped(size) as f64, i64::MIN as f64, i64::MAX as f64, u64::MAX as f64]
        };
        let is_float = |&(size, number): &(usize, &Number)| (number.value / (self.value)(size) - 1.0).abs() < 1e-6;
        let causes = [
            (all(&narrow), "That is 32-bit integer overflow."),
            (all(&wide), "That is 64-bit integer overflow."),
            (all(&|size| vec![(size * size) as f64]), "That is n times n."),
            (wrong.iter().all(is_float), "It is right only as far as a float goes."),
        ];
        causes.into_iter().find_map(|(fits, cause)| fits.then_some(cause))
    }
}

/// `pow` and repeated multiplication differ in the last digits, and both are right.
fn is_near(number: &Number, value: f64) -> bool {
    (number.value - value).abs() <= number.unit / 2.0 + value.abs() * 1e-14
}

fn illegal_board(shown: &Shown) -> Option<Finding> {
    let of_size = shown.boards.iter().filter_map(|(&size, drawn)| {
        let board = drawn.all().filter(|board| !is_legal(board)).min_by_key(|board| board.line)?;
        let (line, grids) = (board.line, &shown.run.boards[&size].grids);
        // A grid can have several queens in a row.
        let as_drawn = grids.iter().find(|grid| grid.line == line).map(|grid| grid.queens.clone());
        let columns = board.columns.iter().map(|&column| usize::try_from(column).ok().filter(|&column| column < size));
        let queens: Vec<(usize, usize)> =
            as_drawn.unwrap_or_else(|| columns.enumerate().filter_map(|(row, column)| Some((row, column?))).collect());
        let clashing =
            queens.iter().copied().filter(|&a| queens.iter().any(|&b| a != b && clash(a, b).is_some())).collect();
        Some(IllegalBoard { size, line, queens, clashing })
    });
    let boards: Vec<IllegalBoard> = of_size.collect();
    let sizes = list(boards.iter().map(|board| board.size));
    let board = boards.into_iter().next()?;
    let fault =
        first_clash(&board.queens).unwrap_or_else(|| format!("it has {} queens on its squares", board.queens.len()));
    let message = format!("It shows a board that is no solution for {sizes}. On line {}, {fault}.", board.line);
    Some(Finding { code: FindingCode::IllegalBoard, message, board: Some(board) })
}

fn first_clash(queens: &[(usize, usize)]) -> Option<String> {
    let mut pairs = queens.iter().enumerate().flat_map(|(at, &a)| queens[at + 1..].iter().map(move |&b| (a, b)));
    pairs.find_map(|(a, b)| {
        let shared = clash(a, b)?;
        Some(format!(
            "the queens at row {}, column {} and row {}, column {} (from 0) share a {shared}",
            a.0, a.1, b.0, b.1
        ))
    })
}

fn clash(a: (usize, usize), b: (usize, usize)) -> Option<&'static str> {
    match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (0, _) => Some("row"),
        (_, 0) => Some("column"),
        (rows, columns) => (rows == columns).then_some("diagonal"),
    }
}

fn incomplete(shown: &Shown, fit: Option<&Fit>, asked: &RangeInclusive<usize>) -> Option<Finding> {
    let labelled = |label: Label| -> BTreeSet<usize> {
        shown
            .run
            .slots()
            .filter(|slot| slot.label() == label)
            .flat_map(|slot| slot.values().map(|(row, _)| row.size))
            .collect()
    };
    let statistics = STATISTICS.map(|field| {
        let mut sizes = labelled(field.label());
        if let Some(fit) = fit {
            sizes.retain(|size| !fit.counts.contains_key(size));
            sizes.extend(fit.numbers(field).map(|(row, _)| row.size));
        }
        // Numbers that nothing explains may be the statistic.
        let is_unclear = fit.is_none_or(|fit| !fit.alignment.leftovers.is_empty());
        (format!("the {field} for "), if sizes.is_empty() && is_unclear { shown.counted.clone() } else { sizes })
    });
    let counted: BTreeSet<usize> = statistics.iter().flat_map(|(_, sizes)| sizes).copied().collect();
    let drawn: BTreeSet<usize> = shown.boards.keys().copied().collect();
    let (asked, present): (BTreeSet<usize>, _) = (asked.clone().collect(), &counted | &drawn);
    let mut parts = vec![
        (String::new(), &asked - &present),
        ("the board for ".to_owned(), &(&asked & &present) - &drawn),
        ("the statistics for ".to_owned(), &(&asked & &present) - &counted),
    ];
    let products = [POWER, FACTORIAL].map(|product| (format!("{} for ", product.name), labelled(product.label)));
    parts.extend(statistics.into_iter().chain(products).map(|(name, sizes)| (name, &(&asked & &counted) - &sizes)));
    let parts = parts.into_iter().filter(|(_, sizes)| !sizes.is_empty());
    let parts: Vec<String> = parts.map(|(name, sizes)| format!("{name}{}", list(sizes.into_iter()))).collect();
    (!parts.is_empty()).then(|| Finding::new(FindingCode::Incomplete, format!("It lacks {}.", parts.join("; "))))
}
