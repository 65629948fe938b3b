//! The values that are not the same in every run. They cannot be held against an output that was made elsewhere.

use std::time::Duration;

use anyhow::Result;

use super::conditions::Goal;
use crate::facts::{Compared, Field, Places, places};
use crate::program::build::BuildMode;
use crate::program::runner::{Runner, TestRun};
use crate::program::searches;
use crate::text::decode;

/// `time(NULL)` has changed after this.
const PAST_NEXT_SECOND: Duration = Duration::from_millis(1050);

#[derive(Default)]
pub struct Varying {
    pub all: Places,
    /// Those of them that depend on a variable that was never set.
    pub uninitialised: Places,
}

/// Whether a run in a later second draws from other seeds, or finds other boards.
pub fn follows_the_clock(runner: &Runner, goal: Goal, quick: &TestRun) -> Result<bool> {
    let drawn = &quick.result.seeds.drawn;
    let has_only_own_seeds = !drawn.is_empty() && drawn.iter().all(|&seed| goal.is_own_seed(seed));
    if has_only_own_seeds && !goal.own_seeds.is_empty() {
        return Ok(false);
    }
    if quick.executable.traits.reads_clock {
        std::thread::sleep(PAST_NEXT_SECOND);
    }
    let Some(again) = runner.quick(&quick.conditions)? else { return Ok(false) };
    let has_other_seeds = drawn.iter().zip(&again.result.seeds.drawn).any(|(first, second)| first != second);
    // A generator of its own shows no seed. One board that differs could be an unset variable's doing.
    let other_boards = quick.beside(&again, runner.largest).iter().filter(|it| it.is_board() && it.differs()).count();
    Ok(has_other_seeds || other_boards > 1)
}

/// `short` is any run that takes little time.
pub fn find(runner: &Runner, goal: Goal, short: &TestRun, whole: &TestRun) -> Result<Varying> {
    let differs_from_output = goal.values_against(whole, runner.largest).iter().any(Compared::differs);
    let changes_in = |run: &TestRun, other: &Option<TestRun>| {
        other.as_ref().map_or_else(Vec::new, |it| changes(run, it, runner.largest))
    };
    // Whole runs are slow, so without a difference to explain, the short one settles it.
    if !differs_from_output && changes_in(short, &runner.again(short, &short.conditions.poisoned())?).is_empty() {
        return Ok(Varying::default());
    }
    let poisoned = runner.again(whole, &whole.conditions.poisoned())?;
    let (when_poisoned, when_repeated) =
        (changes_in(whole, &poisoned), changes_in(whole, &runner.again(whole, &whole.conditions)?));

    let mut varying = Varying { all: places(when_poisoned.iter().chain(&when_repeated)), uninitialised: Places::new() };
    for &field in Field::ALL {
        let changed: Vec<&Compared> = when_poisoned.iter().filter(|value| value.field == field).collect();
        // What varies by itself at some sizes may do so at all, whatever the unset variables hold.
        let varies_anyway = when_repeated.iter().any(|value| value.field == field);
        if !varies_anyway && poisoned.as_ref().is_some_and(|poisoned| are_printed_otherwise(&changed, whole, poisoned))
        {
            varying.uninitialised.extend(places(changed));
        }
    }
    if differs_from_output {
        varying.all.extend(misprinted(runner, whole)?);
    }
    Ok(varying)
}

/// The first run's values that the second has otherwise, or has lost though it had the time.
fn changes(first: &TestRun, second: &TestRun, limit: usize) -> Vec<Compared> {
    let should_have_all = first.result.has_finished() && second.is_over();
    let mut values = first.beside(second, limit);
    values.retain(|value| value.differs() || should_have_all && !value.was_compared());
    values
}

/// Garbage is too wide for its column. It runs into its neighbours, which are then read otherwise though they are
/// printed as before. So most of a field's values must stand in the part of their lines that has really changed.
fn are_printed_otherwise(values: &[&Compared], first: &TestRun, second: &TestRun) -> bool {
    let (first, second) = (decode(&first.text), decode(&second.text));
    let has_changed = |value: &&&Compared| {
        let [own, other] = [&first, &second].map(|text| text.lines().nth(value.line - 1).unwrap_or_default());
        value.is_board() || changed_words(own, other).iter().any(|word| word.contains(&value.found.to_string()))
    };
    2 * values.iter().filter(has_changed).count() > values.len()
}

/// The words of a line that are left once those that the other line starts or ends with are taken off, spaces aside.
fn changed_words<'a>(line: &'a str, other: &str) -> Vec<&'a str> {
    let other: String = other.split_whitespace().collect();
    let (mut words, mut rest) = (Vec::from_iter(line.split_whitespace()), other.as_str());
    while let Some(after) = words.first().and_then(|word| rest.strip_prefix(word)) {
        rest = after;
        words.remove(0);
    }
    while let Some(before) = words.last().and_then(|word| rest.strip_suffix(word)) {
        rest = before;
        words.pop();
    }
    words
}

/// A `printf` with the wrong format prints what a register happens to hold. If there is one, it may have made any
/// statistic that the program's own searches do not give.
fn misprinted(runner: &Runner, run: &TestRun) -> Result<Places> {
    let values = searches::own_values(runner.replayer, run);
    let wrong = places(values.iter().filter(|value| !value.is_board() && value.differs()));
    let has_wrong_format =
        !wrong.is_empty() && runner.build(&run.conditions.built_as(BuildMode::FormatChecked))?.is_err();
    Ok(if has_wrong_format { wrong } else { Places::new() })
}
