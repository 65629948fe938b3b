//! Finding the variable that a program uses before it has set it. Such variables hold 0 in the usual run, so any whose
//! poisoning changes what is printed is one.

use anyhow::Result;

use crate::facts::{Compared, Unset, WrongProduct};
use crate::program::runner::{Conditions, Runner, TestRun};
use crate::record::Record;

/// `run` is a short one.
pub fn find(runner: &Runner, run: &TestRun) -> Result<Option<Unset>> {
    let changes_under = |poisoned_variables: Option<u32>| -> Result<bool> {
        let other = runner.again(run, &Conditions { poisoned_variables, ..run.conditions.clone() })?;
        Ok(other.is_some_and(|other| differ(runner, run, &other)))
    };
    let variables = &run.executable.filled;
    // What changes with no poison, as a time does, shows nothing.
    if !changes_under(Some(variables.len() as u32))? || changes_under(None)? {
        return Ok(None);
    }
    // The fewest variables whose poisoning makes a change. With none, only new memory is poisoned.
    let (mut too_few, mut enough) = (0, variables.len());
    while too_few < enough {
        let middle = usize::midpoint(too_few, enough);
        if changes_under(Some(middle as u32))? {
            enough = middle;
        } else {
            too_few = middle + 1;
        }
    }
    Ok(Some(variables[..enough].last().cloned().unwrap_or(Unset::Elsewhere)))
}

fn differ(runner: &Runner, run: &TestRun, other: &TestRun) -> bool {
    let values = run.beside(other, runner.largest);
    if values.iter().any(Compared::differs) {
        return true;
    }
    // A run that was stopped may have got less far by chance.
    let lacks_values =
        !values.iter().all(Compared::was_compared) || run.faults.has_crashed() != other.faults.has_crashed();
    run.is_over() && other.is_over() && (lacks_values || wrong_products(runner, run) != wrong_products(runner, other))
}

fn wrong_products(runner: &Runner, run: &TestRun) -> Option<Vec<WrongProduct>> {
    Some(runner.replayer.against_record(run.transcript.as_ref()?, &Record::default()).0.wrong_products)
}
