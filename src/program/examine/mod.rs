//! The facts for `--build`: does this source give this output, from which seed, and by searches of its own?

mod agreement;
mod conditions;
mod departure;
mod judged;
mod stored;
mod varying;

use anyhow::Result;
use conditions::Goal;
pub use departure::{Reference, beside_reference};
use judged::{Judged, UnderPlanting};

use super::answers::AnswerKey;
use super::build::BuildMode;
use super::inspect::inspect;
use super::plant::Planting;
use super::platform::Platform;
use super::runner::{Conditions, Runner, TestRun};
use super::sandbox::Sandbox;
use super::searches;
use super::sources::Sources;
use crate::board::MAX_SIZE;
use crate::facts::{Agreement, Circumstances, Execution, OutputFacts, Planted, ProgramFacts, SourceFacts, UNSEEDED};
use crate::plan::Plan;
use crate::settings::{Owner, Settings};
use crate::transcript::{Transcript, Unreadable};
use crate::verify::{OtherSeeds, Replayer, resembles_results, values_of};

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
    let replay = output_facts.and_then(OutputFacts::best_explanation);
    let replayed_plan = replay.map(|explanation| &explanation.plan);
    let own_seeds = owner.seeds(settings.seed_rule);
    let goal = Goal { output: output.as_ref(), replay, own_seeds: &own_seeds };
    let mut runner = Runner::new(sandbox, sources, replayer);

    // 1. Build it, for the platform whose generator the output shows.
    let first_guess = Conditions::on(replayed_plan.map_or(Platform::LINUX, |plan| Platform::with(plan.reading.rng)));
    if let Err(error) = runner.build(&first_guess)? {
        return Ok(SourceFacts::NotBuilt { files: sources.names.clone(), error });
    }

    // 2. On the small sizes, find how the student ran it.
    let key = answer_key(goal, owner, replayed_plan, settings);
    runner.quick_draws = conditions::quick_draws(&runner, goal, &first_guess)?;
    let quick = conditions::likeliest(&runner, goal, &first_guess, &key)?;
    if varying::follows_the_clock(&runner, goal, &quick)? {
        let planting = Planting::find(&runner, &quick, None)?;
        let planted = planting.as_ref().map(Planting::facts).transpose()?;
        let inspection = inspect(&runner, &quick, &quick, planting.as_ref().zip(planted.as_ref()))?;
        return Ok(SourceFacts::ClockSeeded(Box::new(execution(&quick, sources)), Box::new(inspection)));
    }

    // 3. Lead it through every size with planted draws, if it follows a reading.
    let all_planted = plant(&runner, &quick, output_facts)?;
    let planted = all_planted.as_ref().map(|it| it.facts.clone());
    let under_planting = all_planted.as_ref().filter(|it| it.is_enough());

    // 4. Make the run to judge, with as many real sizes as it takes.
    let judged = judged::choose(&runner, goal, &quick.conditions, *key.sizes.end(), under_planting)?;

    // 5. Compare it with the output, but for the values that are not the same in every run.
    let short = under_planting.map_or(&quick, |it| &it.planting.planted.run);
    let varying = varying::find(&runner, goal, short, &judged.run)?;
    let (agreement, judged) = agreement::compare(&runner, goal, judged, &varying.all)?;
    let own_output = output.is_none().then(|| own_output(replayer, &judged, owner));
    let Judged { run, larger } = judged;

    // 6. See whether its values come from its own searches.
    let judged_facts = output_facts.or(own_output.as_ref().and_then(|facts| facts.as_ref().ok()));
    let is_replayed = judged_facts.and_then(OutputFacts::best_explanation).is_some_and(|explanation| {
        explanation.comparison.is_flawless() && owner.owns(explanation.plan.seed, settings.seed_rule)
    });
    let searched = searches::searched_values(replayer, &run, is_replayed);
    let may_pass = matches!(agreement, Agreement::Same);
    let stored = match under_planting {
        Some(UnderPlanting { stored, .. }) if stored.is_any() || larger.is_some() => stored.clone(),
        // It may have needed a real run because it turns to stored values in a long search.
        other => stored::under_other_seeds(&runner, goal, &run, &searched, may_pass, other.is_some())?,
    };

    let derives_seeds_from_id = (may_pass || output.is_none()) && stored::derives_seeds(&runner, goal, &quick)?;

    // 7. Try each of its parts, for the marks.
    let inspection = inspect(&runner, &quick, &run, all_planted.as_ref().map(|it| (&it.planting, &it.facts)))?;

    let mut execution = execution(&run, sources);
    execution.planted_sizes = larger.map(|it| it.sizes).filter(|sizes| !sizes.is_empty());
    add_planted_faults(&mut execution, planted.as_ref());
    Ok(SourceFacts::Ran(Box::new(ProgramFacts {
        execution,
        derives_seeds_from_id,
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
        stored,
        planted,
        inspection,
    })))
}

fn plant<'a>(runner: &'a Runner, quick: &TestRun, output: Option<&OutputFacts>) -> Result<Option<UnderPlanting<'a>>> {
    let Some(planting) = Planting::find(runner, quick, output)? else { return Ok(None) };
    let (facts, stored) = (planting.facts()?, stored::under_planted_draws(runner, &planting)?);
    Ok(Some(UnderPlanting { planting, facts, stored }))
}

/// What the program printed, checked as an output is.
fn own_output(replayer: &Replayer, judged: &Judged, owner: Owner) -> Result<OutputFacts, Unreadable> {
    if let Some(printed) = judged.larger.as_ref().and_then(|larger| larger.printed.clone()) {
        return Ok(printed);
    }
    // Only a program that draws nothing leaves its seed in doubt.
    let named: Vec<u32> = judged.run.result.seeds.drawn.iter().map(|seed| seed.unwrap_or(UNSEEDED)).collect();
    replayer.examine(&judged.run.text, owner, &OtherSeeds { tries_all: named.is_empty(), named })
}

/// The probes try a check only where it is a function of its own, and only at the sizes that run for real.
fn add_planted_faults(execution: &mut Execution, planted: Option<&Planted>) {
    if let Some(Planted { accepted_clash: Some(accepted), lax_sizes, .. }) = planted {
        execution.faults.wrong_check.get_or_insert_with(|| accepted.clone());
        execution.faults.unsound_sizes.extend(lax_sizes);
    }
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
    let shown = run.values(run.real_through());
    Execution {
        files: sources.names.clone(),
        circumstances: Circumstances {
            platform: (*platform != Platform::LINUX).then(|| platform.name.into()),
            built_as: run.executable.built_as(),
            is_unoptimised: *mode == BuildMode::Unoptimised,
            input: answers.given(),
        },
        seeds: run.result.seeds.clone(),
        faults: run.faults.clone(),
        real_sizes: shown.first().zip(shown.last()).map(|(first, last)| first.size..=last.size),
        planted_sizes: None,
        is_another_assignment: run.result.has_finished() && !resembles_assignment,
    }
}
