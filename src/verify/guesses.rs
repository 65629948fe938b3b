//! The seeds and readings to try, the likeliest and plainest first.

use super::observed::Observed;
use super::settings::Settings;
use crate::board::{MAX_SIZE, expected_count};
use crate::plan::Plan;
use crate::reading::{Order, Reading, Reset, Rng};
use crate::seed::StudentId;
use crate::shuffle::Shuffle;

/// With trials outermost every solve starts afresh, so `Reset::Size` would repeat `Reset::Trial`.
const LOOPS: [(Reset, Order); 5] = [
    (Reset::Size, Order::Size),
    (Reset::Trial, Order::Size),
    (Reset::Shuffle, Order::Size),
    (Reset::Trial, Order::Trial),
    (Reset::Shuffle, Order::Trial),
];

/// Every program that could have printed these sizes, each as a plan with no seed yet.
pub fn programs(observed: &Observed, settings: &Settings) -> Vec<Plan> {
    // The first sizes may have scrolled away, or the program may have started later than it was told to.
    let mut starts = vec![observed.smallest().min(*settings.sizes.start()), observed.smallest()];
    starts.dedup();
    let mut plans = Vec::new();
    for &rng in Rng::ALL.iter().filter(|&&rng| rng != Rng::Host) {
        for (&shuffle, (reset, order)) in
            Shuffle::ALL[..8].iter().flat_map(|shuffle| LOOPS.map(|loops| (shuffle, loops)))
        {
            // With sizes outermost the end changes nothing before it, and one end lets students share a replay.
            let end = if order == Order::Size { MAX_SIZE } else { observed.largest() };
            for &start in
                starts.iter().filter(|&&start| (start..=observed.largest()).all(|size| shuffle.can_solve(size, false)))
            {
                let reading = Reading { shuffle, reset, order, rng, ..Reading::default() };
                plans.push(Plan { seed: 0, sizes: start..=end, trials: settings.trials, reading });
            }
        }
    }
    plans
}

/// Each program with each seed that it could have made of the ID.
pub fn own(programs: &[Plan], id: StudentId) -> Vec<Plan> {
    let seeds = id.seeds();
    let with_seeds = |program: &Plan| -> Vec<Plan> {
        let distinct = seeds.iter().filter(|&&seed| is_distinct(program.reading.rng, seed));
        distinct.map(|&seed| Plan { seed, ..program.clone() }).collect()
    };
    programs.iter().flat_map(with_seeds).collect()
}

/// Every four-digit seed with a stream of its own. glibc treats 0 as 1.
pub fn all_seeds(rng: Rng) -> impl Iterator<Item = u32> {
    (u32::from(rng == Rng::Glibc)..10_000).filter(move |&seed| is_distinct(rng, seed))
}

/// Below 2^31, macOS differs from glibc only for seed 0.
fn is_distinct(rng: Rng, seed: u32) -> bool {
    rng != Rng::Macos || seed == 0
}

/// The boards that a replay is expected to try before anything in the file can contradict it.
pub fn cost(plan: &Plan, observed: &Observed) -> f64 {
    let (rounds, size) = match (plan.reading.order, observed.third_board()) {
        (Order::Size, _) => (plan.trials, observed.smallest()),
        (Order::Trial, Some(size)) => (1, size),
        (Order::Trial, None) => (plan.trials, *plan.sizes.end()),
    };
    rounds as f64 * (*plan.sizes.start()..=size).map(expected_count).sum::<f64>()
}
