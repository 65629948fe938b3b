//! The facts for `--build`: does this source give this output, from which seed, and by searches of its own?

mod agreement;
mod answers;
mod conditions;
mod departure;
mod runner;
mod searches;
mod stored;
mod varying;

use answers::AnswerKey;
use anyhow::Result;
use conditions::Goal;
pub use departure::{Reference, beside_reference};
use runner::{Conditions, Runner, TestRun};

use super::build::BuildMode;
use super::platform::Platform;
use super::sandbox::Sandbox;
use super::sources::Sources;
use crate::board::MAX_SIZE;
use crate::facts::{Agreement, Circumstances, Execution, OutputFacts, ProgramFacts, SourceFacts};
use crate::plan::Plan;
use crate::settings::{Owner, Settings};
use crate::transcript::Transcript;
use crate::verify::{Replayer, resembles_results, values_of};

/// Through this size, one more costs a program that cannot skip well under a second.
const LARGEST_CHEAP_SIZE: usize = 12;

/// `output` is the text that was handed in, and the facts about it. An error is the machine's.
pub fn examine(
    sandbox: &Sandbox,
    replayer: &Replayer,
    sources: &Sources,
    owner: Owner,
    output: Option<(&[u8], &OutputFacts)>,
) -> Result<SourceFacts> {
    let settings = &replayer.settings;
    let (output, output_facts) = output.and_then(|(text, facts)| Some((as_output(text)?, facts))).unzip();
    let replayed_plan = output_facts.and_then(OutputFacts::best_explanation).map(|explanation| &explanation.plan);
    let own_seeds = owner.seeds(settings.seed_rule);
    let goal = Goal { output: output.as_ref(), own_seeds: &own_seeds };
    let runner = Runner::new(sandbox, sources, settings.judged_sizes());

    // 1. Build it, for the platform whose generator the output shows.
    let first_guess = Conditions::on(replayed_plan.map_or(Platform::LINUX, |plan| Platform::with(plan.reading.rng)));
    for conditions in [&Conditions::on(Platform::LINUX), &first_guess] {
        if let Err(error) = runner.build(conditions)? {
            return Ok(SourceFacts::NotBuilt { files: sources.names.clone(), error });
        }
    }

    // 2. On the small sizes, find how the student ran it.
    let key = answer_key(goal, owner, replayed_plan, settings);
    let quick = conditions::likeliest(&runner, goal, &first_guess, &key)?;
    if varying::follows_the_clock(&runner, goal, &quick)? {
        return Ok(SourceFacts::ClockSeeded(Box::new(execution(&quick, sources))));
    }

    // 3. Run it whole. The size after the output's last is where the student's run may have hung or crashed.
    let last_shown = *key.sizes.end();
    let largest_needed = if last_shown < LARGEST_CHEAP_SIZE { last_shown + 1 } else { last_shown };
    let whole = conditions::whole_run(&runner, goal, &quick.conditions, largest_needed)?;

    // 4. Compare it with the output, but for the values that are not the same in every run.
    let varying = varying::find(&runner, replayer, goal, &quick, &whole)?;
    let (agreement, run) = agreement::compare(&runner, goal, whole, &varying.all)?;

    // 5. See whether its values come from its own searches.
    let own_output = output.is_none().then(|| replayer.examine(&run.text, owner));
    let judged_facts = output_facts.or(own_output.as_ref().and_then(|facts| facts.as_ref().ok()));
    let is_replayed = judged_facts.and_then(OutputFacts::best_explanation).is_some_and(|explanation| {
        explanation.comparison.is_flawless() && owner.owns(explanation.plan.seed, settings.seed_rule)
    });
    let searched = searches::searched_values(replayer, &run, is_replayed);
    let may_pass = matches!(agreement, Agreement::Same);
    Ok(SourceFacts::Ran(Box::new(ProgramFacts {
        execution: execution(&run, sources),
        stored: stored::find(&runner, goal, &run, &searched, may_pass)?,
        derives_seeds_from_id: (may_pass || output.is_none()) && stored::derives_seeds(&runner, goal, &quick)?,
        searches: output
            .as_ref()
            .or(run.transcript.as_ref())
            .and_then(|judged| searches::watched(replayer, &run, judged)),
        has_other_generator: run.executable.traits.has_other_generator,
        draws: run.result.draws,
        varying: varying.all,
        uninitialised: varying.uninitialised,
        own_output,
        agreement,
        searched,
    })))
}

/// A lone board is an example in a README, and no output.
fn as_output(text: &[u8]) -> Option<Transcript> {
    Transcript::parse(text).ok().filter(|transcript| transcript.completeness() > 1)
}

/// If the output follows another seed than the owner's, the student may have typed that one.
fn answer_key(goal: Goal, owner: Owner, replayed_plan: Option<&Plan>, settings: &Settings) -> AnswerKey {
    let last_shown = goal.output.and_then(|output| values_of(output, MAX_SIZE).iter().map(|value| value.size).max());
    AnswerKey {
        seeds: goal.own_seeds.first().copied().into_iter().chain(replayed_plan.map(|plan| plan.seed)).collect(),
        id: if let Owner::Id(id) = owner { Some(id) } else { None },
        sizes: *settings.sizes.start()..=last_shown.unwrap_or(*settings.sizes.end()),
        trials: settings.trials,
    }
}

fn execution(run: &TestRun, sources: &Sources) -> Execution {
    let Conditions { platform, mode, answers, .. } = &run.conditions;
    let resembles_assignment =
        run.executable.wrapping.is_ok() || run.transcript.as_ref().is_some_and(resembles_results);
    Execution {
        files: sources.names.clone(),
        circumstances: Circumstances {
            platform: (*platform != Platform::LINUX).then_some(platform.name),
            is_unoptimised: *mode == BuildMode::Unoptimised,
            input: answers.given(),
        },
        seeds: run.result.seeds.clone(),
        faults: run.faults.clone(),
        is_another_assignment: run.result.has_finished() && !resembles_assignment,
    }
}
