//! The seed and the program that give an output.

use super::lists::{paragraph, with_and};
use crate::assess::{Assessment, Replayed};
use crate::facts::{Deviation, Expected, deviations};
use crate::plan::Plan;
use crate::reading::Rng;
use crate::seed::SeedRule;
use crate::settings::Owner;

/// `this ID's seed`, or `seed 87 (not this ID's 127)`.
pub fn whose_seed(seed: u32, assessment: &Assessment) -> String {
    let (owner, rule) = (assessment.owner, assessment.settings.seed_rule);
    let instead_of = if owner.owns(seed, rule) { None } else { owner.right_seed(rule) };
    match (owner, instead_of) {
        (Owner::Id(_), None) => "this ID's seed".to_owned(),
        (Owner::Id(_), Some(right)) => format!("seed {seed} (not this ID's {right})"),
        (_, Some(right)) => format!("seed {seed} (not {right})"),
        (_, None) => format!("seed {seed}"),
    }
}

/// What the plan and all its rivals do. It is empty for the reference.
pub fn description(Replayed { plan, rivals, .. }: &Replayed, trials: usize) -> String {
    let mut certain = deviations(plan, trials);
    certain.retain(|deviation| rivals.iter().all(|rival| deviations(rival, trials).contains(deviation)));
    let phrases: Vec<String> = certain.into_iter().map(phrase).collect();
    let what_it_does = (!phrases.is_empty()).then(|| format!("The program {}.", with_and(&phrases)));
    let ambiguity = (!rivals.is_empty())
        .then(|| "Its loops are not the reference's, and more than one kind gives these values.".to_owned());
    paragraph(what_it_does.into_iter().chain(ambiguity))
}

/// It follows "The program".
fn phrase(deviation: Deviation) -> String {
    match deviation {
        Deviation::Shuffle(shuffle) => shuffle.phrase().into(),
        Deviation::Pick(pick) => pick.phrase().into(),
        Deviation::ReversedStart => "starts from the reversed board n-1..0 (or shows each board's mirror image)".into(),
        Deviation::ResetsEachShuffle => "resets the board before every shuffle".into(),
        Deviation::ResetsEachTrial => "resets the board before every trial".into(),
        Deviation::NeverResets => "does not reset the board between sizes".into(),
        Deviation::TrialsOutermost => "has the loop over trials outermost".into(),
        Deviation::ChecksFirst => "checks the board before it shuffles".into(),
        Deviation::SeedsEachSize => "seeds again for each size".into(),
        Deviation::SeedsEachTrial => "seeds again for each trial".into(),
        Deviation::ExtraSolveBefore => "solves each size once more before the trials that it counts".into(),
        Deviation::ExtraSolveAfter => "solves each size once more after the trials that it counts".into(),
        Deviation::Solves(1) => "solves each size once".into(),
        Deviation::Solves(times) => format!("solves each size {times} times"),
        Deviation::CountedTrials(trials) => format!("counts {trials} trials"),
        Deviation::Generator(rng) => format!("draws from {}", generator(rng)),
    }
}

fn generator(rng: Rng) -> &'static str {
    match rng {
        Rng::Host | Rng::Glibc => "random()",
        Rng::Macos => "random() on macOS",
        Rng::Musl => "musl's random()",
        Rng::Freebsd => "random() on FreeBSD",
        Rng::MacosRand => "rand() on macOS",
        Rng::WindowsRand => "rand() on Windows",
        Rng::MuslRand => "rand() on musl",
    }
}

/// What a value should be, to follow "the seed gives".
pub fn expected(expected: &Expected) -> String {
    match expected {
        Expected::Exactly(value) => value.to_string(),
        Expected::AnySolution => "a solution".into(),
        Expected::NeverFinishes(size) => format!("none, as the program never finishes size {size}"),
        Expected::LongerTrial(boards) => format!("a trial of over {boards} boards"),
    }
}

/// The arguments of the command that replays the run. Defaults are left out, but not the generator, whose default
/// depends on the machine.
pub fn reproduce(assessment: &Assessment) -> Option<Vec<String>> {
    let plan = &assessment.replay.as_ref().filter(|replay| replay.reproduces)?.plan;
    let mut arguments = vec!["run".to_owned()];
    match assessment.owner {
        Owner::Id(id) if SeedRule::default().seed(id) == plan.seed => arguments.push(id.to_string()),
        _ => arguments.extend(["--seed".to_owned(), plan.seed.to_string()]),
    }
    for ((flag, value), (_, usual)) in flags(plan).zip(flags(&Plan::new(0))) {
        if value != usual || flag == "rng" {
            arguments.extend([format!("--{flag}"), value]);
        }
    }
    Some(arguments)
}

fn flags(Plan { sizes, trials, reading, .. }: &Plan) -> impl Iterator<Item = (&'static str, String)> {
    let settings = [("sizes", format!("{}..{}", sizes.start(), sizes.end())), ("trials", trials.to_string())];
    settings.into_iter().chain(reading.choices().map(|(flag, value)| (flag, value.to_owned())))
}
