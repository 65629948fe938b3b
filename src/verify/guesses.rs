//! The programs to try, the likeliest and plainest first. Each is a plan with no seed yet.
//!
//! A reversed start and an uncounted solve are not among them: they leave the stream as it is, so alignment finds them.

use super::shown::Shown;
use crate::board::MAX_SIZE;
use crate::plan::Plan;
use crate::reading::{Check, Extra, Order, Reading, Reset, Rng, Seeding};
use crate::settings::Settings;
use crate::shuffle::{Pick, Shuffle};
use crate::sorting::Sort;

/// With trials outermost every solve starts afresh, so `Reset::Size` would repeat `Reset::Trial`.
const LOOPS: [(Reset, Order); 5] = [
    (Reset::Size, Order::Size),
    (Reset::Trial, Order::Size),
    (Reset::Shuffle, Order::Size),
    (Reset::Trial, Order::Trial),
    (Reset::Shuffle, Order::Trial),
];

/// The shuffles of nine in ten public programs for this assignment.
const COMMON: [Shuffle; 8] = {
    use Shuffle::{Any, AnyToZero, Down, DownToZero, Last, Sattolo, Up, UpAny};
    [Down, DownToZero, Sattolo, Any, AnyToZero, Last, Up, UpAny]
};

/// Numbers of trials that an assignment may have asked for.
const OTHER_TRIALS: [usize; 13] = [10, 1, 2, 3, 4, 5, 8, 12, 15, 20, 25, 50, 100];

/// The seeds of four digits.
const SHORT_SEEDS: u32 = 10_000;
/// The most longer ones that are tried: the reckoning of chance has room for no more.
const LARGEST_CLASS: usize = 1_000;

#[derive(Clone, Debug)]
pub struct Guesses {
    /// The first sizes may have scrolled away, or the program may have started later than it was told to.
    pub starts: Vec<usize>,
    /// With trials outermost, the statistics depend on the last size, which the file may have lost.
    pub ends: Vec<usize>,
    pub trials: usize,
}

impl Guesses {
    pub fn new(shown: &Shown, settings: &Settings) -> Self {
        let sizes = Shown::new(shown.run, MAX_SIZE).sizes();
        let (smallest, largest) =
            (sizes.first().copied().unwrap_or(MAX_SIZE), sizes.last().copied().unwrap_or(MAX_SIZE));
        let mut starts = vec![smallest.min(*settings.sizes.start()), smallest];
        let mut ends = vec![largest, largest.max(*settings.sizes.end())];
        starts.dedup();
        ends.dedup();
        Self { starts, ends, trials: settings.trials }
    }

    /// The reference program.
    pub fn reference(&self) -> Plan {
        let reading = Reading { rng: Rng::Glibc, ..Reading::default() };
        Plan { seed: 0, sizes: self.starts[0]..=MAX_SIZE, trials: self.trials, reading }
    }

    /// The common shuffles and loops, on every platform.
    pub fn common(&self) -> Vec<Plan> {
        let readings = generators().flat_map(|rng| COMMON.into_iter().flat_map(move |shuffle| loops(shuffle, rng)));
        readings.flat_map(|reading| self.plans(reading, self.trials)).collect()
    }

    /// The programs that are worth 10,000 seeds each.
    pub fn for_all_seeds(&self) -> Vec<Plan> {
        let mut plans = self.common();
        plans.retain(|plan| plan.reading.rng != Rng::MuslRand || plan.reading.shuffle == Shuffle::Down);
        let also = [Shuffle::UpToEnd, Shuffle::Forward].into_iter().flat_map(|shuffle| loops(shuffle, Rng::Glibc));
        plans.extend(also.flat_map(|reading| self.plans(reading, self.trials)));
        // The sieve cannot tell one last size from another.
        plans.retain(|plan| plan.reading.order == Order::Size || *plan.sizes.end() == self.ends[0]);
        plans.order_by_key(|plan| plan.reading.rng);
        plans
    }

    /// Every other program. Habits come in groups only on glibc, and only for the seed that was asked for.
    pub fn rare(&self, is_right_seed: bool) -> Vec<Plan> {
        let of_platform = |rng: Rng| self.family(rng, Shuffle::ALL, is_right_seed && rng == Rng::Glibc);
        let mut plans: Vec<Plan> = generators().flat_map(of_platform).collect();
        plans.retain(|plan| self.habits_of(plan) > 0 || !COMMON.contains(&plan.reading.shuffle));
        plans.order_by_cached_key(|plan| self.departures(plan));
        plans
    }

    /// The programs with these shuffles on one platform: with one habit at most, or with `all` mixes of them.
    pub fn family(&self, rng: Rng, shuffles: &[Shuffle], all: bool) -> Vec<Plan> {
        let mut plans = Vec::new();
        // An inside-out shuffle is a forward one on a fresh board.
        for plain in shuffles.iter().filter(|&&it| it != Shuffle::InsideOut).flat_map(|&shuffle| loops(shuffle, rng)) {
            let is_other = |trials: &usize| all && COMMON.contains(&plain.shuffle) && trials.abs_diff(self.trials) > 1;
            let others = OTHER_TRIALS.into_iter().filter(is_other).map(|trials| (plain, trials));
            plans.extend(self.habits(plain).chain(others).flat_map(|(reading, trials)| self.plans(reading, trials)));
        }
        plans.retain(|plan| all || self.habits_of(plan) <= 1);
        plans
    }

    /// The reading with each mix of habits that gives a stream of its own, and how often it solves each size.
    fn habits(&self, plain: Reading) -> impl Iterator<Item = (Reading, usize)> {
        let Reading { reset, order, .. } = plain;
        let can_reuse = order == Order::Size && reset != Reset::Trial;
        let checks = &Check::ALL[..1 + usize::from(can_reuse)];
        // With trials outermost, seeding for each size is seeding for each solve, as it is with sizes outermost.
        let seedings = Seeding::ALL.iter().filter(move |&&seeding| (seeding, order) != (Seeding::Size, Order::Trial));
        let trials = [self.trials, self.trials + 1, self.trials - 1].into_iter().filter(|&trials| trials > 0);
        // The other two picks are these two's twins, which a long replay tells apart.
        let readings = [Pick::Remainder, Pick::Scaled].into_iter().map(move |pick| Reading { pick, ..plain });
        let resets =
            [reset, Reset::Never].into_iter().take(1 + usize::from(reset == Reset::Size && !plain.shuffle.builds()));
        let readings = readings.flat_map(move |reading| resets.clone().map(move |reset| Reading { reset, ..reading }));
        let readings = readings.flat_map(move |reading| checks.iter().map(move |&check| Reading { check, ..reading }));
        let readings = readings.flat_map(move |it| seedings.clone().map(move |&seeding| Reading { seeding, ..it }));
        readings.flat_map(move |reading| trials.clone().map(move |trials| (reading, trials)))
    }

    /// The reading over each range of sizes that could have given the file.
    fn plans(&self, reading: Reading, trials: usize) -> impl Iterator<Item = Plan> {
        // With sizes outermost the end changes nothing before it.
        let ends = if reading.order == Order::Size { &[MAX_SIZE] } else { &self.ends[..] };
        let plans = (self.starts.iter())
            .flat_map(move |&start| ends.iter().map(move |&end| Plan { seed: 0, sizes: start..=end, trials, reading }));
        plans.filter(|plan| (*plan.sizes.start()..=self.ends[0]).all(|size| plan.can_solve(size)))
    }

    /// In how many ways a program differs from the reference.
    pub fn departures(&self, plan: &Plan) -> usize {
        let Reading { shuffle, reset, order, rng, .. } = plan.reading;
        let usual_reset = if order == Order::Size { Reset::Size } else { Reset::Trial };
        let choices = [shuffle != Shuffle::Down, reset != usual_reset, order != Order::Size, rng != Rng::Glibc];
        choices.into_iter().map(usize::from).sum::<usize>() + self.habits_of(plan)
    }

    /// How many of those are habits, which no common program has. Quite another number of trials counts as two.
    fn habits_of(&self, Plan { reading, trials, .. }: &Plan) -> usize {
        let habits = [
            reading.pick != Pick::Remainder,
            reading.reset == Reset::Never,
            reading.check != Check::After,
            reading.seeding != Seeding::Once,
            reading.extra != Extra::None,
        ];
        habits.into_iter().map(usize::from).sum::<usize>() + trials.abs_diff(self.trials).min(2)
    }

    /// Every four-digit seed, and the class's longer ones, with a stream of its own. glibc treats 0 as 1.
    pub fn all_seeds(rng: Rng, settings: &Settings) -> impl Iterator<Item = u32> {
        let first = settings.seed_rule.offset;
        let seeds = longer_seeds(settings).chain((0..SHORT_SEEDS).map(move |seed| first.wrapping_add(seed)));
        seeds.filter(move |&seed| is_distinct(rng, seed) && (rng, seed) != (Rng::Glibc, 0))
    }
}

/// The class's seeds that are tried besides those of four digits.
pub fn longer_seeds(settings: &Settings) -> impl Iterator<Item = u32> {
    let is_longer = |seed: &u32| seed.wrapping_sub(settings.seed_rule.offset) >= SHORT_SEEDS;
    settings.class_seeds.iter().copied().filter(is_longer).take(LARGEST_CLASS)
}

/// Which programs to make planted draws for.
#[derive(Clone, Copy)]
pub enum Likely {
    WithShuffle(Shuffle),
    Common,
    Any,
}

/// The programs that planted draws can tell apart, the likeliest first. Neither the pick nor the seeding makes a
/// difference to those.
pub fn plans_to_plant(settings: &Settings, likely: Likely) -> Vec<Plan> {
    let mut ends = vec![*settings.sizes.end(), *Plan::new(0).sizes.end()];
    ends.dedup();
    let guesses = Guesses { starts: vec![*settings.sizes.start()], ends, trials: settings.trials };
    let family = |shuffles: &[Shuffle], all: bool| guesses.family(Rng::Glibc, shuffles, all);
    let mut plans = match likely {
        Likely::WithShuffle(shuffle) => family(&[shuffle], true),
        Likely::Common => family(&COMMON, false).into_iter().filter(|plan| guesses.habits_of(plan) == 0).collect(),
        Likely::Any => [family(&[Shuffle::Down], true), family(&Shuffle::ALL[1..], false)].concat(),
    };
    plans.retain(|plan| plan.reading.pick == Pick::Remainder && plan.reading.seeding == Seeding::Once);
    plans.order_by_cached_key(|plan| (guesses.habits_of(plan), guesses.departures(plan)));
    plans
}

/// Below 2^31, macOS differs from glibc only for seed 0.
pub fn is_distinct(rng: Rng, seed: u32) -> bool {
    rng != Rng::Macos || seed == 0
}

fn generators() -> impl Iterator<Item = Rng> {
    Rng::ALL.iter().copied().filter(|&rng| rng != Rng::Host)
}

/// The shuffle in each kind of loop. For one that builds its boards, resets change nothing.
fn loops(shuffle: Shuffle, rng: Rng) -> impl Iterator<Item = Reading> {
    let readings =
        LOOPS.into_iter().map(move |(reset, order)| Reading { shuffle, reset, order, rng, ..Reading::default() });
    readings.filter(|it| {
        !it.shuffle.builds() || it.reset == if it.order == Order::Size { Reset::Size } else { Reset::Trial }
    })
}
