//! What a run shows, whatever its seed: illegal boards, wrong n^n and n!, and parts that are missing.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::fit::Fit;
use super::products::{PRODUCTS, garbled_products, wrong_product};
use super::shown::{Drawn, Shown, is_legal};
use crate::board::MAX_SIZE;
use crate::facts::{Contents, Field, Gap, IllegalBoard, Lacking, Runs, shared_line};
use crate::transcript::{Label, Printout, Transcript, UnreadKind};

type Sizes = BTreeSet<usize>;

/// The contents of the run at this index. `fit` tells which statistics it has, where their labels do not.
pub fn contents(transcript: &Transcript, index: usize, fit: Option<&Fit>, asked: &RangeInclusive<usize>) -> Contents {
    let run = &transcript.runs[index];
    let whole = Shown::new(run, MAX_SIZE);
    let passed_over = (index > 0).then(|| transcript.runs[0].first_line);
    Contents {
        runs: Runs { count: transcript.run_count, checked: run.first_line, passed_over },
        largest_size: run.sizes().last().copied().unwrap_or(0),
        is_one_based: whole.base == 1,
        illegal_boards: whole.boards.iter().filter_map(|(&size, drawn)| illegal_board(run, size, drawn)).collect(),
        has_legal_board: whole.boards.values().flat_map(Drawn::all).any(is_legal),
        wrong_products: PRODUCTS.into_iter().filter_map(|product| wrong_product(run, product)).collect(),
        garbled_products: garbled_products(run),
        product_sizes: PRODUCTS.map(|product| (product, sizes_with_label(&whole, product.label()))).into(),
        gaps: gaps(&whole, fit, &asked.clone().collect()),
        unread: run.unread.clone(),
    }
}

/// Whether it has a solution, or something for three sizes in a row. Any shuffled array passes for an illegal board.
pub fn resembles_results(transcript: &Transcript) -> bool {
    transcript.runs.iter().any(|run| {
        let shown = Shown::new(run, MAX_SIZE);
        let sizes = shown.sizes();
        let has_three_in_a_row = sizes.iter().any(|size| sizes.contains(&(size + 1)) && sizes.contains(&(size + 2)));
        has_three_in_a_row || shown.boards.values().flat_map(Drawn::all).any(is_legal)
    })
}

/// The first illegal board of this size.
fn illegal_board(run: &Printout, size: usize, drawn: &Drawn) -> Option<IllegalBoard> {
    let board = drawn.all().filter(|board| !is_legal(board)).min_by_key(|board| board.line)?;
    let square = |(row, &column): (usize, &i32)| Some((row, usize::try_from(column).ok().filter(|&it| it < size)?));
    let queens: Vec<(usize, usize)> = match run.boards[&size].grids.iter().find(|grid| grid.line == board.line) {
        // A grid can have several queens in a row, which its columns do not show.
        Some(grid) => grid.queens.clone(),
        None => board.columns.iter().enumerate().filter_map(square).collect(),
    };
    let attacks_another = |queen: &(usize, usize)| queens.iter().any(|other| shared_line(*queen, *other).is_some());
    let clashing = queens.iter().copied().filter(attacks_another).collect();
    Some(IllegalBoard { size, line: board.line, queens, clashing })
}

/// Each gap is named once, by the largest part that is lacking.
fn gaps(shown: &Shown, fit: Option<&Fit>, asked: &Sizes) -> Vec<Gap> {
    let statistics = Field::STATISTICS.map(|field| (field, sizes_with_statistic(shown, fit, field)));
    let counted: Sizes = statistics.iter().flat_map(|(_, sizes)| sizes).copied().collect();
    // A board in a form that is not known is there, though it cannot be compared.
    let not_understood = shown.run.unread.iter().filter(|unread| matches!(unread.kind, UnreadKind::Block(_)));
    let drawn: Sizes = shown.boards.keys().copied().chain(not_understood.filter_map(|unread| unread.size)).collect();
    let present = asked & &(&counted | &drawn);
    let with_statistics = asked & &counted;

    let mut gaps = vec![
        (Lacking::WholeSize, asked - &present),
        (Lacking::Field(Field::Board), &present - &drawn),
        (Lacking::Statistics, &present - &counted),
    ];
    for (field, sizes) in statistics {
        gaps.push((Lacking::Field(field), &with_statistics - &sizes));
    }
    for product in PRODUCTS {
        gaps.push((Lacking::Product(product), &with_statistics - &sizes_with_label(shown, product.label())));
    }
    gaps.retain(|(_, sizes)| !sizes.is_empty());
    gaps.into_iter().map(|(lacking, sizes)| Gap { lacking, sizes: sizes.into_iter().collect() }).collect()
}

/// Where a size was replayed, the fit knows better than the labels do.
fn sizes_with_statistic(shown: &Shown, fit: Option<&Fit>, field: Field) -> Sizes {
    let mut sizes = sizes_with_label(shown, field.label());
    if let Some(fit) = fit {
        sizes.retain(|size| !fit.counts.contains_key(size));
        sizes.extend(fit.numbers(field).map(|(row, _)| row.size));
    }
    let has_unexplained_numbers = fit.is_none_or(|fit| !fit.alignment.leftovers.is_empty());
    // Those may be the statistic, so it is not called lacking.
    if sizes.is_empty() && has_unexplained_numbers { shown.counted.clone() } else { sizes }
}

fn sizes_with_label(shown: &Shown, label: Label) -> Sizes {
    let slots = shown.run.slots().filter(|slot| slot.label() == label);
    slots.flat_map(|slot| slot.values()).map(|(row, _)| row.size).collect()
}
