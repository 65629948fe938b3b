//! Whether a program shows what it did not search for. The test is to hand it other draws.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use super::conditions::Goal;
use crate::board::solutions;
use crate::facts::{Compared, Field, Places, Printed, Stored, places};
use crate::program::build::Replacement;
use crate::program::plant::Planting;
use crate::program::probe::boards::is_solution;
use crate::program::runner::{Conditions, Effort, QUICK_SIZE, Runner, TestRun};
use crate::record::Solve;
use crate::verify::boards_of;

/// Boards are called stored once the odds that searches found them again are below one in 2^24.
const BITS_TO_CALL_STORED: f64 = 24.0;
/// Statistics are, once so many other seeds give them. Printed to two digits, a max and a mean recur once in 600.
const SEEDS_TO_CALL_STORED: u32 = 3;
/// Planted runs cost little, so there are enough of them for a board of size 5 to tell.
const PLANTINGS_TO_CALL_STORED: u64 = 8;
/// Below this size an honest but unfair shuffle may reach only one solution, and counts repeat by chance.
const TELLING_SIZE: usize = 8;
/// A program that is not wrapped gets this far in little time.
const QUICKLY_REACHED: usize = 12;
const LITTLE_TIME: Effort = Effort::Limited(Duration::from_secs(2));
/// Seeds that are only a little apart may be those of a program that adds the trial's number to its own.
const FAR_APART: u32 = 10_007;

/// A value that does not follow the planted searches is stored, if it stays the same under other ones too.
pub fn under_planted_draws(runner: &Runner, planting: &Planting) -> Result<Stored> {
    let (run, right) = (&planting.planted.run, planting.planted.right_places());
    let suspects = &telling_values(run, runner.largest, true) - &right;
    let mut values = run.values(runner.largest);
    values.retain(|value| suspects.contains(&value.place()));
    for number in 1..=PLANTINGS_TO_CALL_STORED {
        if values.is_empty() {
            break;
        }
        let others = planting.run_again(number)?.values(runner.largest);
        values.retain(|value| others.iter().any(|other| other.place() == value.place() && other.found == value.found));
    }
    let unchanged = places(&values);

    // A statistic alone may never change by a bug, unless it is the very one that the real searches give.
    let mut statistics: Vec<&Compared> = values.iter().filter(|value| !value.is_board()).collect();
    let real = statistics.last().map(|last| runner.replayer.record_of(&planting.plan, last.size)).transpose()?;
    statistics.retain(|value| real.as_ref().is_some_and(|real| is_statistic_of(real.of(value.size), value)));
    let true_ones: BTreeSet<usize> = statistics.iter().map(|value| value.size).collect();
    let boards = sizes_of(Field::Board, &unchanged);
    let statistics = &(&sizes_of(Field::Max, &unchanged) & &sizes_of(Field::Mean, &unchanged)) | &true_ones;
    Ok(Stored {
        boards: if are_beyond_chance(&boards, PLANTINGS_TO_CALL_STORED as u32) {
            Vec::from_iter(boards)
        } else {
            Vec::new()
        },
        statistics: Vec::from_iter(statistics),
        are_true: !true_ones.is_empty(),
        is_untested: false,
    })
}

/// Whether some searches give a value, with or without an extra solve or the solving board, and to the digits printed.
fn is_statistic_of(solves: &[Solve], value: &Compared) -> bool {
    let (Printed::Number { text, value: shown }, [_, .., _]) = (&value.found, solves) else { return false };
    let statistic = |trials: &[Solve]| {
        let counts = trials.iter().map(|solve| solve.count as f64);
        match value.field {
            Field::Min => counts.fold(f64::INFINITY, f64::min),
            Field::Max => counts.fold(0.0, f64::max),
            Field::Mean | Field::Board => counts.sum::<f64>() / trials.len() as f64,
        }
    };
    // A float has seven digits, and `%.1e` two.
    let tolerance = 1.0 + shown * if text.contains(['e', 'E']) { 0.05 } else { 1e-6 };
    [solves, &solves[1..], &solves[..solves.len() - 1]]
        .map(statistic)
        .iter()
        .any(|real| (real - shown).abs() <= tolerance)
}

/// Runs it under one other seed after another, until each value under test has changed or must be stored. `searched`
/// are those that its searches were seen to find. Unless it `may_pass`, a run that is stuck is given little time.
pub fn under_other_seeds(
    runner: &Runner,
    goal: Goal,
    run: &TestRun,
    searched: &Places,
    may_pass: bool,
    was_planted: bool,
) -> Result<Stored> {
    let limit = runner.largest.min(run.real_through());
    // A small board tells too, if no shuffle at all is behind it, or the shuffle is known to be a usual one.
    let small_boards_tell = run.result.seeds.drawn.is_empty() || !sizes_of(Field::Board, searched).is_empty();
    let mut unchanged = telling_values(run, limit, small_boards_tell);
    // Two small sizes are tested even if its searches were seen, unless planted draws have done that.
    let is_due = |place: &(usize, Field)| {
        !was_planted && (TELLING_SIZE..=QUICK_SIZE).contains(&place.0) || !searched.contains(place)
    };
    unchanged.retain(|place| place.1 != Field::Min && is_due(place));
    let mut stored = Stored::default();
    for seeds_tried in 1.. {
        let Some(&(largest, _)) = unchanged.last() else { break };
        let unsearched = &unchanged - searched;
        let needs_time = largest > QUICKLY_REACHED || seeds_tried == 1 && !unsearched.is_empty();
        let effort = if needs_time && (may_pass || run.result.has_finished()) { Effort::Full } else { LITTLE_TIME };
        let Some(other) = runner.run(&reseeded(goal, run, seeds_tried), runner.through(largest), effort)? else {
            break;
        };

        stored.is_untested |= !unsearched.is_subset(&places(&other.values(limit.min(other.result.through))));
        unchanged = &unchanged & &places(run.beside(&other, limit).iter().filter(|value| value.agrees));

        let boards = sizes_of(Field::Board, &unchanged);
        if are_beyond_chance(&boards, seeds_tried) {
            stored.boards = boards.into_iter().collect();
            break;
        }
        // A size's statistics stay under test only while its max and its mean both stay the same.
        let statistics = &sizes_of(Field::Max, &unchanged) & &sizes_of(Field::Mean, &unchanged);
        let is_settled = seeds_tried == SEEDS_TO_CALL_STORED;
        unchanged.retain(|(size, field)| *field == Field::Board || !is_settled && statistics.contains(size));
        if is_settled {
            stored.statistics = statistics.into_iter().collect();
        }
    }
    Ok(stored)
}

fn sizes_of(field: Field, places: &Places) -> BTreeSet<usize> {
    places.iter().filter(|place| place.1 == field).map(|place| place.0).collect()
}

/// Whether searches could hardly have found the same boards in so many other runs.
fn are_beyond_chance(sizes: &BTreeSet<usize>, runs: u32) -> bool {
    f64::from(runs) * sizes.iter().map(|&size| solutions(size).log2()).sum::<f64>() >= BITS_TO_CALL_STORED
}

/// The values that would be stored ones if they never changed, and no mere bug.
fn telling_values(run: &TestRun, limit: usize, small_boards_tell: bool) -> Places {
    let (values, boards) = (run.values(limit), run.transcript.as_ref().map(boards_of).unwrap_or_default());
    let is_legal = |board: &Vec<i32>| is_solution(&Vec::from_iter(board.iter().map(|&column| column as u8)));
    let would_tell = |value: &&Compared| {
        if value.is_board() {
            // An illegal board that never changes is a bug, such as a board that is printed unshuffled.
            let are_legal = boards.get(&value.size).is_some_and(|boards| boards.iter().all(is_legal));
            are_legal && (value.size >= TELLING_SIZE || small_boards_tell)
        } else {
            // So is a value that is the same at two sizes, such as a count that never grows.
            let alike = values.iter().filter(|other| other.field == value.field && other.found == value.found);
            value.size >= TELLING_SIZE && alike.count() == 1
        }
    };
    places(values.iter().filter(would_tell))
}

/// The run's conditions, with the other seed of this number.
fn reseeded(goal: Goal, run: &TestRun, number: u32) -> Conditions {
    // A generator that is the program's own is reached only through the seed in its source.
    let has_own_generator = run.result.seeds.drawn.is_empty() || run.executable.traits.has_other_generator;
    let replacement = if has_own_generator { with_seed_plus(goal, number) } else { None };
    Conditions { seed_shift: number * FAR_APART, replacement, ..run.conditions.clone() }
}

fn with_seed_plus(goal: Goal, added: u32) -> Option<Replacement> {
    Some(Replacement { old: goal.own_seeds.to_vec(), new: goal.own_seeds.first()?.wrapping_add(added) })
}

/// Whether a program that has several seeds, or a generator of its own, makes them of the student's: all change when
/// that is rewritten in the source. One seed alone must simply be the student's.
pub fn derives_seeds(runner: &Runner, goal: Goal, quick: &TestRun) -> Result<bool> {
    let drawn = &quick.result.seeds.drawn;
    let has_only_own_seeds = !drawn.is_empty() && drawn.iter().all(|&seed| goal.is_own_seed(seed));
    let replacement = with_seed_plus(goal, FAR_APART / 2);
    if drawn.len() == 1 || has_only_own_seeds || replacement.is_none() {
        return Ok(false);
    }
    let Some(other) = runner.quick(&Conditions { replacement, ..quick.conditions.clone() })? else { return Ok(false) };
    let has_other_boards = quick.beside(&other, runner.largest).iter().any(|it| it.is_board() && it.differs());
    Ok(has_other_boards && !drawn.iter().any(|seed| other.result.seeds.drawn.contains(seed)))
}
