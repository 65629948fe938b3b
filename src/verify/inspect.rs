//! What is wrong with a file whatever its seed: illegal boards, wrong n^n and n!, and parts that are missing.

use std::ops::RangeInclusive;

use super::observed::{Observed, Values};
use super::report::{Finding, FindingCode, IllegalBoard};
use crate::board::{factorial, power};
use crate::outcome::exponential;
use crate::transcript::{Cells, Number, Transcript};

type Column = fn(&Cells) -> &Option<Number>;

pub fn findings(transcript: &Transcript, observed: &Observed, asked: &RangeInclusive<usize>) -> Vec<Finding> {
    let one_based =
        (observed.base == 1).then(|| Finding::new(FindingCode::OneBased, "Its vectors number the columns from 1."));
    let findings = [
        one_based,
        POWER.finding(observed),
        FACTORIAL.finding(observed),
        illegal_board(transcript, observed),
        incomplete(observed, asked),
    ];
    findings.into_iter().flatten().collect()
}

/// A column that depends on the size alone.
struct Product {
    code: FindingCode,
    name: &'static str,
    column: Column,
    value: fn(usize) -> f64,
    /// Its factor with this number, from 1 to the size.
    factor: fn(u64, u64) -> u64,
}

const POWER: Product = Product {
    code: FindingCode::WrongPower,
    name: "n^n",
    column: |cells| &cells.power,
    value: power,
    factor: |size, _| size,
};
const FACTORIAL: Product = Product {
    code: FindingCode::WrongFactorial,
    name: "n!",
    column: |cells| &cells.factorial,
    value: factorial,
    factor: |_, k| k,
};

impl Product {
    fn finding(&self, observed: &Observed) -> Option<Finding> {
        let wrong = observed.sizes.iter().filter_map(|(&size, values)| {
            let is_right =
                |cells: &Cells| (self.column)(cells).as_ref().is_none_or(|number| is_near(number, (self.value)(size)));
            let row = values.rows.iter().find(|row| !row.splits.iter().any(is_right))?;
            Some((size, (self.column)(row.splits.first()?).as_ref()?))
        });
        let wrong: Vec<(usize, &Number)> = wrong.collect();
        let &(size, Number { line, text, .. }) = wrong.first()?;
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

fn illegal_board(transcript: &Transcript, observed: &Observed) -> Option<Finding> {
    let of_size = observed.sizes.iter().filter_map(|(&size, values)| {
        // The grids that `observed` leaves out come first.
        let grids = transcript.sizes[&size].grids.iter().rev().take(values.grids.len()).rev();
        let vectors = values.vectors.iter().map(|vector| {
            let columns = vector.columns.iter().map(|column| usize::try_from(column.checked_sub(observed.base)?).ok());
            let queens =
                columns.enumerate().filter_map(|(row, column)| Some((row, column.filter(|&column| column < size)?)));
            (vector.line, queens.collect())
        });
        let boards = grids.map(|grid| (grid.line, grid.queens.clone())).chain(vectors);
        let is_illegal = |queens: &[(usize, usize)]| queens.len() != size || first_clash(queens).is_some();
        let (line, queens) = boards.filter(|(_, queens)| is_illegal(queens)).min_by_key(|(line, _)| *line)?;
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

fn incomplete(observed: &Observed, asked: &RangeInclusive<usize>) -> Option<Finding> {
    let lacking = |has: &dyn Fn(&Values) -> bool| -> Vec<usize> {
        asked.clone().filter(|size| observed.sizes.get(size).is_some_and(|values| !has(values))).collect()
    };
    let columns: [(&str, Column); 5] = [
        ("the min for ", |cells| &cells.min),
        ("the max for ", |cells| &cells.max),
        ("the mean for ", |cells| &cells.mean),
        ("n^n for ", POWER.column),
        ("n! for ", FACTORIAL.column),
    ];
    let mut parts = vec![
        ("", asked.clone().filter(|size| !observed.sizes.contains_key(size)).collect()),
        ("the board for ", lacking(&|values| values.has_board())),
        ("the statistics for ", lacking(&|values| !values.rows.is_empty())),
    ];
    parts.extend(columns.map(|(name, column)| {
        let shows =
            |values: &Values| values.rows.iter().flat_map(|row| &row.splits).any(|cells| column(cells).is_some());
        (name, lacking(&|values| values.rows.is_empty() || shows(values)))
    }));
    let parts = parts.into_iter().filter(|(_, sizes)| !sizes.is_empty());
    let parts: Vec<String> = parts.map(|(name, sizes)| format!("{name}{}", list(sizes.into_iter()))).collect();
    (!parts.is_empty()).then(|| Finding::new(FindingCode::Incomplete, format!("It lacks {}.", parts.join("; "))))
}

/// `size 4`, or `sizes 4, 7 to 20`.
fn list(sizes: impl Iterator<Item = usize>) -> String {
    let sizes: Vec<usize> = sizes.collect();
    let runs = sizes.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    format!("size{} {}", if sizes.len() == 1 { "" } else { "s" }, runs.collect::<Vec<_>>().join(", "))
}
