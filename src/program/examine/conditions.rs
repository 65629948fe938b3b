//! Finding how the student ran the program: with what input, on which platform, and built in which way. All of it is
//! tried before a program is said not to give an output.

use anyhow::Result;

use crate::facts::{Compared, Explanation, Field, System};
use crate::program::answers::AnswerKey;
use crate::program::build::BuildMode;
use crate::program::draws::Draws;
use crate::program::plant::script_after_real_sizes;
use crate::program::platform::Platform;
use crate::program::runner::{Conditions, Runner, TestRun, built_before};
use crate::program::session::Ending;
use crate::reading::{Order, Rng};
use crate::sorting::Sort;
use crate::transcript::Transcript;

/// How many of the likeliest answers are tried again on every platform.
const ANSWERS_ON_EVERY_PLATFORM: usize = 4;
/// With no output to compare, a quick run need only show that the program searches: these take it through size 11.
const DRAWS_TO_SEE_IT_SEARCH: u64 = 1 << 22;

/// What a run is hoped to show.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// With none, the hope is for a whole output from the student's seed.
    pub output: Option<&'a Transcript>,
    /// The plainest program that explains the output.
    pub replay: Option<&'a Explanation>,
    /// None, if any seed will do.
    pub own_seeds: &'a [u32],
}

/// How near a run comes to the goal. The greater is the nearer, field by field.
#[derive(PartialEq, PartialOrd)]
struct Nearness {
    /// Whether it leaves nothing to wish for, as far as it went.
    is_reached: bool,
    agreeing: usize,
    shown: usize,
}

impl Goal<'_> {
    /// `None` stands for a generator that was not seeded.
    pub fn is_own_seed(self, seed: Option<u32>) -> bool {
        self.own_seeds.is_empty() || seed.is_some_and(|seed| self.own_seeds.contains(&seed))
    }

    /// The output's values, with the run's as those expected. Past the sizes that it really searched, it has none.
    pub fn values_against(self, run: &TestRun, limit: usize) -> Vec<Compared> {
        let values = self.output.map_or_else(Vec::new, |output| run.expected_of(output, limit));
        values
            .into_iter()
            .map(|value| if value.size > run.real_through() { value.uncompared() } else { value })
            .collect()
    }

    fn nearness(self, runner: &Runner, run: &TestRun) -> Nearness {
        let Some(output) = self.output else { return self.nearness_with_no_output(runner, run) };
        let values = run.expected_of(output, runner.largest);
        let searched = || values.iter().filter(|value| value.size <= run.real_through());
        let agreeing = searched().filter(|value| value.agrees).count();
        let shown = values.iter().filter(|value| value.was_compared()).count();
        let may_show_all = shown == values.len() || !run.is_over();
        Nearness { is_reached: agreeing > 0 && !searched().any(Compared::differs) && may_show_all, agreeing, shown }
    }

    fn nearness_with_no_output(self, runner: &Runner, run: &TestRun) -> Nearness {
        let (shown, asked) =
            (run.values(runner.largest).len(), Field::ALL.len() * (runner.smallest..=runner.largest).count());
        let has_own_seed = run.result.seeds.drawn.first().is_some_and(|&seed| self.is_own_seed(seed));
        let may_show_all = shown >= asked || !run.is_over() && shown > 0 || run.result.ending == Ending::OutOfDraws;
        Nearness { is_reached: has_own_seed && may_show_all, agreeing: usize::from(has_own_seed && shown > 0), shown }
    }

    fn is_nearer(self, runner: &Runner, run: &TestRun, best: &TestRun) -> bool {
        // A value or two can agree by chance, which is no reason to think of another platform.
        if run.conditions.platform != best.conditions.platform {
            let mut values = self.values_against(run, run.real_through());
            values.retain(Compared::was_compared);
            if is_mostly_unlike(&values) {
                return false;
            }
        }
        self.nearness(runner, run) > self.nearness(runner, best)
    }

    /// Makes a quick run under each of the conditions in turn until the goal is reached, and keeps the nearest.
    fn improve(
        self,
        runner: &Runner,
        mut best: TestRun,
        untried: impl IntoIterator<Item = Conditions>,
    ) -> Result<TestRun> {
        for conditions in untried {
            if self.nearness(runner, &best).is_reached {
                break;
            }
            if conditions != best.conditions
                && let Some(run) = runner.quick(&conditions)?
                && self.is_nearer(runner, &run, &best)
            {
                best = run;
            }
        }
        Ok(best)
    }
}

/// An edit leaves most values alone, and another stream of random numbers leaves almost none.
pub fn is_mostly_unlike(values: &[Compared]) -> bool {
    2 * values.iter().filter(|value| value.agrees).count() < values.len()
}

/// Stand-ins end the larger searches of a wrapped program whose sizes come in order. Any other needs planted draws to
/// get to its table, or else is stopped.
pub fn quick_draws(runner: &Runner, goal: Goal, conditions: &Conditions) -> Result<Draws> {
    let is_wrapped = runner.build(conditions)?.is_ok_and(|executable| executable.wrapping.is_ok());
    if let Some(Explanation { plan, .. }) = goal.replay
        && (!is_wrapped || plan.reading.order == Order::Trial)
        && let Some(script) = script_after_real_sizes(runner, plan, conditions, runner.quick_size())?
    {
        return Ok(Draws::Scripted(script));
    }
    Ok(Draws::Real { grace: 0, most: if goal.output.is_some() { u64::MAX } else { DRAWS_TO_SEE_IT_SEARCH } })
}

/// A quick run under the conditions that the student's seems to have had.
pub fn likeliest(runner: &Runner, goal: Goal, first_guess: &Conditions, key: &AnswerKey) -> Result<TestRun> {
    let mut best = with_best_answers(runner, goal, first_guess, key)?;
    let traits = best.executable.traits;

    let as_on_a_terminal = Conditions { joins_errors: traits.prints_errors, ..best.conditions.clone() };
    best = goal.improve(runner, best, [as_on_a_terminal])?;

    if goal.output.is_some() {
        let so_far = best.conditions.clone();
        // On the wrong platform, the right answers looked no better than the others.
        let other_answers = key.likely_answers(traits).into_iter().skip(1).take(ANSWERS_ON_EVERY_PLATFORM);
        for answers in [so_far.answers.clone()].into_iter().chain(other_answers) {
            let on_each =
                Platform::ALL.map(|platform| Conditions { platform, answers: answers.clone(), ..so_far.clone() });
            best = goal.improve(runner, best, on_each)?;
            if runner.sources.tests_for_system() {
                best = goal.improve(runner, best, on_other_systems(&Conditions { answers, ..so_far.clone() }))?;
            }
        }
    }

    let unoptimised = best.conditions.built_as(BuildMode::Unoptimised);
    goal.improve(runner, best, [unoptimised])
}

/// With their generators, and with their side of each `#ifdef _WIN32`.
fn on_other_systems(conditions: &Conditions) -> [Conditions; 2] {
    [(Rng::WindowsRand, System::Windows), (Rng::Macos, System::MacOs)].map(|(rng, system)| Conditions {
        platform: Platform::with(rng),
        system: Some(system),
        ..conditions.clone()
    })
}

/// A quick run with the input that the program seems to want.
pub fn with_best_answers(runner: &Runner, goal: Goal, first_guess: &Conditions, key: &AnswerKey) -> Result<TestRun> {
    let unanswered = built_before(runner.quick(first_guess)?)?;
    let mut likely = key.likely_answers(unanswered.executable.traits);
    // A menu loops on each wrong answer, which is slow to see.
    if unanswered.is_stuck() {
        likely.order_by_key(|answers| !answers.is_choice());
    }
    let likely: Vec<Conditions> =
        likely.into_iter().map(|answers| Conditions { answers, ..first_guess.clone() }).collect();
    let best = goal.improve(runner, unanswered, likely.iter().cloned())?;

    // It may go on to a size of its own choosing only because it was told too little.
    let overshoots = |run: &TestRun| run.result.size_shown().is_some_and(|size| size > *key.sizes.end());
    if overshoots(&best) {
        for conditions in likely.iter().filter(|conditions| conditions.answers.extends(&best.conditions.answers)) {
            if let Some(run) = runner.quick(conditions)?
                && goal.nearness(runner, &run).is_reached
                && !overshoots(&run)
            {
                return Ok(run);
            }
        }
    }
    Ok(best)
}

/// Optimisation changes what an undefined program does, so a run that goes wrong is tried without it too.
pub fn with_or_without_optimisation(runner: &Runner, goal: Goal, run: TestRun) -> Result<TestRun> {
    let differs = goal.values_against(&run, run.real_through()).iter().any(Compared::differs);
    let has_gone_wrong = differs || run.faults.has_crashed();
    if !has_gone_wrong || run.conditions.mode == BuildMode::Unoptimised {
        return Ok(run);
    }
    let merit = |run: &TestRun| (goal.nearness(runner, run), run.result.has_finished());
    match runner.again(&run, &run.conditions.built_as(BuildMode::Unoptimised))? {
        Some(unoptimised) if merit(&unoptimised) > merit(&run) => Ok(unoptimised),
        _ => Ok(run),
    }
}
