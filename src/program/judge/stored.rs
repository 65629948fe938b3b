//! Whether a program shows what it did not search for. The test is to hand it another seed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use nqueens::internal::{boards_of, solutions};
use nqueens::{Field, Value};

use super::fairness::{Places, Target, places};
use super::lab::{Lab, QUICK_CPU, QUICK_SIZE, Setting, Trial};
use crate::program::probe::boards::is_solution;

/// Boards are called stored once the odds that searches found them again are below one in 2^24.
const BITS: f64 = 24.0;
/// Statistics are, once so many other seeds give them. Printed to two digits, a max and a mean recur once in 600.
const RECURRENCES: u32 = 3;
/// Below this size an honest but unfair shuffle may reach only one solution, and counts repeat by chance.
const TELLING_SIZE: usize = 8;
/// A program that is not wrapped gets this far within the quick limit.
const QUICKLY_REACHED: usize = 12;

#[derive(Default)]
pub struct Stored {
    /// The sizes whose boards are the same under every seed.
    pub boards: Vec<usize>,
    /// The sizes whose max and mean are.
    pub statistics: Vec<usize>,
    /// Whether some that needed the test were not reached under the other seed.
    pub is_untested: bool,
}

/// Tries the values that the record of the program's searches does not `vouch` for, and those of small sizes, which
/// cost little. Unless the run `matters`, as one that may pass does, it is given little time.
pub fn find(lab: &Lab, target: Target, trial: &Trial, vouched: &Places, matters: bool) -> Result<Stored> {
    let Some(transcript) = &trial.transcript else { return Ok(Stored::default()) };
    let (limit, shown) = (lab.largest.min(trial.ran.through), boards_of(transcript));
    let own = trial.values(limit);
    let is_unvouched = |place: &(usize, Field)| !vouched.contains(place);
    let is_open =
        |value: &&Value| (TELLING_SIZE..=QUICK_SIZE).contains(&value.size) || is_unvouched(&(value.size, value.field));
    let never_draws = trial.ran.seeds.drawn.is_empty();
    let is_suspect = |value: &&Value| match value.field {
        Field::Board => {
            let is_legal = |board: &Vec<i32>| is_solution(&board.iter().map(|&it| it as u8).collect::<Vec<_>>());
            shown.get(&value.size).is_some_and(|boards| boards.iter().all(is_legal))
                && (value.size >= TELLING_SIZE || never_draws || vouched.iter().any(|it| it.1 == Field::Board))
        }
        // A value that is the same at two sizes is a slip, such as a count that never grows.
        Field::Max | Field::Mean => {
            value.size >= TELLING_SIZE
                && own.iter().filter(|it| it.field == value.field && it.found == value.found).count() == 1
        }
        _ => false,
    };
    let mut suspects = places(own.iter().filter(is_open).filter(is_suspect));
    let (mut stored, mut shift) = (Stored::default(), 0);
    while let Some(&(largest, _)) = suspects.last() {
        shift += 1;
        let is_far = largest > QUICKLY_REACHED || shift == 1 && suspects.iter().any(is_unvouched);
        let is_long = is_far && (matters || trial.ran.has_finished());
        let cpu = if is_long { Duration::MAX } else { QUICK_CPU };
        let Some(other) = lab.run(&reseeded(target, trial, shift), lab.through(largest), cpu)? else { break };
        stored.is_untested |=
            suspects.difference(&places(&other.values(limit.min(other.ran.through)))).any(is_unvouched);
        suspects = &suspects & &places(trial.beside(&other, limit).iter().filter(|value| value.agrees));

        let sizes =
            |field: Field| -> BTreeSet<usize> { suspects.iter().filter(|it| it.1 == field).map(|it| it.0).collect() };
        let (boards, mut statistics) = (sizes(Field::Board), &sizes(Field::Max) & &sizes(Field::Mean));
        if f64::from(shift) * boards.iter().map(|&size| solutions(size).log2()).sum::<f64>() >= BITS {
            stored.boards = boards.into_iter().collect();
            break;
        } else if shift == RECURRENCES {
            stored.statistics = std::mem::take(&mut statistics).into_iter().collect();
        }
        suspects.retain(|(size, field)| *field == Field::Board || statistics.contains(size));
    }
    Ok(stored)
}

/// A generator that is the program's own is reached only through the seed in its source.
pub fn reseeded(target: Target, trial: &Trial, shift: u32) -> Setting {
    let has_own = trial.ran.seeds.drawn.is_empty() || trial.built.habits.has_other_generator;
    let rewritten =
        target.seeds.first().filter(|_| has_own).map(|seed| (target.seeds.to_vec(), seed.wrapping_add(shift)));
    // Seeds that are a little apart may be those of a program that adds the trial's number to its own.
    Setting { seed_shift: shift * 10_007, rewritten, ..trial.setting.clone() }
}

/// Whether a program that draws from no seed of the student's, or from several seeds, makes them of the student's: all
/// change when that is rewritten in the source.
pub fn derives_its_seeds(lab: &Lab, target: Target, quick: &Trial) -> Result<bool> {
    let drawn = &quick.ran.seeds.drawn;
    let Some(seed) = target.seeds.first().filter(|_| drawn.len() != 1) else { return Ok(false) };
    let rewritten = Some((target.seeds.to_vec(), seed.wrapping_add(5003)));
    let Some(other) = lab.quick(&Setting { rewritten, ..quick.setting.clone() })? else { return Ok(false) };
    let has_changed = quick.beside(&other, lab.largest).iter().any(|it| it.field == Field::Board && it.differs());
    Ok(has_changed && !drawn.iter().any(|seed| other.ran.seeds.drawn.contains(seed)))
}
