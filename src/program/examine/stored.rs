//! Whether a program shows what it did not search for. The test is to hand it another seed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use super::conditions::Goal;
use super::runner::{Conditions, QUICK_CPU, QUICK_SIZE, Runner, TestRun};
use crate::board::solutions;
use crate::facts::{Compared, Field, Places, Stored, places};
use crate::program::build::Replacement;
use crate::program::probe::boards::is_solution;
use crate::verify::boards_of;

/// Boards are called stored once the odds that searches found them again are below one in 2^24.
const BITS_TO_CALL_STORED: f64 = 24.0;
/// Statistics are, once so many other seeds give them. Printed to two digits, a max and a mean recur once in 600.
const SEEDS_TO_CALL_STORED: u32 = 3;
/// Below this size an honest but unfair shuffle may reach only one solution, and counts repeat by chance.
const TELLING_SIZE: usize = 8;
/// A program that is not wrapped gets this far within the quick limit.
const QUICKLY_REACHED: usize = 12;
/// Seeds that are only a little apart may be those of a program that adds the trial's number to its own.
const FAR_APART: u32 = 10_007;

/// Runs it under one other seed after another, until each value under test has changed or must be stored. `searched`
/// are those that its searches were seen to find. Unless it `may_pass`, a run that is stuck is given little time.
pub fn find(runner: &Runner, goal: Goal, run: &TestRun, searched: &Places, may_pass: bool) -> Result<Stored> {
    let limit = runner.largest.min(run.result.through);
    let mut unchanged = worth_testing(run, searched, limit);
    let mut stored = Stored::default();
    for seeds_tried in 1.. {
        let Some(&(largest, _)) = unchanged.last() else { break };
        let unsearched = &unchanged - searched;
        let needs_time = largest > QUICKLY_REACHED || seeds_tried == 1 && !unsearched.is_empty();
        let cpu = if needs_time && (may_pass || run.result.has_finished()) { Duration::MAX } else { QUICK_CPU };
        let Some(other) = runner.run(&reseeded(goal, run, seeds_tried), runner.through(largest), cpu)? else { break };

        stored.is_untested |= !unsearched.is_subset(&places(&other.values(limit.min(other.result.through))));
        unchanged = &unchanged & &places(run.beside(&other, limit).iter().filter(|value| value.agrees));

        let boards = sizes_of(Field::Board, &unchanged);
        let bits_per_seed: f64 = boards.iter().map(|&size| solutions(size).log2()).sum();
        if f64::from(seeds_tried) * bits_per_seed >= BITS_TO_CALL_STORED {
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

/// The values that no search was seen to find, and those of two small sizes, which cost little to test.
fn worth_testing(run: &TestRun, searched: &Places, limit: usize) -> Places {
    let (values, boards) = (run.values(limit), run.transcript.as_ref().map(boards_of).unwrap_or_default());
    let is_legal = |board: &Vec<i32>| is_solution(&Vec::from_iter(board.iter().map(|&column| column as u8)));
    // A small board tells too, if no shuffle at all is behind it, or the shuffle is known to be a usual one.
    let small_boards_tell = run.result.seeds.drawn.is_empty() || !sizes_of(Field::Board, searched).is_empty();
    let would_tell = |value: &Compared| match value.field {
        // An illegal board that never changes is a bug, such as a board that is printed unshuffled.
        Field::Board => {
            let are_legal = boards.get(&value.size).is_some_and(|boards| boards.iter().all(is_legal));
            are_legal && (value.size >= TELLING_SIZE || small_boards_tell)
        }
        // So is a value that is the same at two sizes, such as a count that never grows.
        Field::Max | Field::Mean => {
            let alike = values.iter().filter(|other| other.field == value.field && other.found == value.found);
            value.size >= TELLING_SIZE && alike.count() == 1
        }
        Field::Min => false,
    };
    let is_due =
        |value: &Compared| (TELLING_SIZE..=QUICK_SIZE).contains(&value.size) || !searched.contains(&value.place());
    places(values.iter().filter(|value| is_due(value) && would_tell(value)))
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
