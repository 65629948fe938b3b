//! The public API, against outside truth. It needs no binary and no C compiler, so it runs under emulation too.

use nqueens::{Error, Options, Plan, Random, Rng, Run, checkboard, displayboard};
use serde_json::Value;

/// The arrangements of `b[from..]` that `checkboard` accepts.
fn solutions(b: &mut [i32], from: usize) -> usize {
    if from == b.len() {
        return checkboard(b).into();
    }
    let rest = from..b.len();
    let with_next = |next| {
        b.swap(from, next);
        let count = solutions(b, from + 1);
        b.swap(from, next);
        count
    };
    rest.map(with_next).sum()
}

#[test]
fn checkboard_accepts_as_many_permutations_as_oeis_a000170_counts() {
    let counts = (1..=9).map(|n| solutions(&mut (0..n).collect::<Vec<_>>(), 0));
    assert_eq!(counts.collect::<Vec<_>>(), [1, 0, 0, 2, 10, 4, 40, 92, 352]);
}

#[test]
fn checkboard_follows_its_definition_on_any_input() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut column =
            || [random.i32(-2..8), i32::MIN + random.i32(0..4), i32::MAX - random.i32(0..4)][random.usize(..3)];
        let b: Vec<i32> = (0..6).map(|_| column()).collect();
        let b = &b[..random.usize(..=6)];
        // No column, rising diagonal or falling diagonal holds two queens.
        let is_legal = [0, 1, -1].into_iter().all(|slope| {
            let lines: std::collections::HashSet<i64> =
                (0..).zip(b).map(|(row, &column)| i64::from(column) + slope * row).collect();
            lines.len() == b.len()
        });
        assert_eq!(checkboard(b), is_legal, "{b:?}");
        accepted += usize::from(is_legal);
    }
    assert!((5_000..45_000).contains(&accepted));
}

#[test]
fn every_generator_gives_its_known_values() {
    let known: Value = serde_json::from_str(include_str!("data/generators.json")).unwrap();
    for &rng in Rng::ALL.iter().filter(|&&rng| rng != Rng::Host) {
        let seeds = known[rng.name()]["seeds"].as_object().unwrap();
        assert!(!seeds.is_empty());
        for (seed, values) in seeds {
            let mut random = Random::new(rng, seed.parse().unwrap()).unwrap();
            let draws: Vec<u32> = (0..1_000_000).map(|_| random.draw()).collect();
            assert_eq!(Value::from(&draws[..8]), values["first"], "{rng} {seed}");
            assert_eq!(draws[999_999], values["millionth"], "{rng} {seed}");
        }
    }
}

#[test]
fn the_default_engine_gives_the_boards_of_c() {
    let mut plan = Plan::new(1234);
    plan.sizes = 4..=14;
    if !cfg!(target_env = "gnu") {
        plan.reading.rng = Rng::Glibc;
    }
    let run = Run::new(&plan, &Options::default()).unwrap();
    assert!(run.is_fast());
    let mut text = Vec::new();
    run.finish().unwrap().sizes.iter().for_each(|size| displayboard(&size.board, &mut text).unwrap());
    assert!(text.len() > 2000 && include_bytes!("data/golden/1234.txt").starts_with(&text));
}

#[test]
fn plans_out_of_range_are_refused() {
    let error = |sizes, trials| {
        let mut plan = Plan::new(1);
        (plan.sizes, plan.trials) = (sizes, trials);
        Run::new(&plan, &Options::default()).unwrap_err()
    };
    assert_eq!([error(3..=8, 1), error(4..=25, 1), error(4..=8, 0)], [Error::Sizes, Error::Sizes, Error::Trials]);
}

#[test]
#[cfg(unix)]
fn the_host_generator_has_one_user_at_a_time() {
    let mut first = Random::new(Rng::Host, 1).unwrap();
    assert_eq!(Random::new(Rng::Host, 2).unwrap_err(), Error::HostInUse);
    let draws = |random: &mut Random| (0..10_000).map(|_| random.draw()).collect::<Vec<_>>();
    let waiting = std::thread::spawn(move || draws(&mut Random::new(Rng::Host, 1).unwrap()));
    let own = draws(&mut first);
    drop(first);
    assert_eq!(waiting.join().unwrap(), own);
}

#[test]
#[cfg(unix)]
fn a_host_generator_can_move_to_another_thread() {
    let draws = |random: &mut Random, count| (0..count).map(|_| random.draw()).collect::<Vec<_>>();
    let expected = [5, 6, 7].map(|seed| draws(&mut Random::new(Rng::Host, seed).unwrap(), 200));
    let mut moved = Random::new(Rng::Host, 5).unwrap();
    let (mut moved, in_turns) = std::thread::spawn(move || {
        let mut second = Random::new(Rng::Host, 6).unwrap();
        let in_turns: (Vec<u32>, Vec<u32>) = (0..100).map(|_| (moved.draw(), second.draw())).unzip();
        (moved, in_turns)
    })
    .join()
    .unwrap();
    assert_eq!((&in_turns.0[..], &in_turns.1[..]), (&expected[0][..100], &expected[1][..100]));
    assert_eq!(draws(&mut Random::new(Rng::Host, 7).unwrap(), 200), expected[2]);
    assert_eq!(draws(&mut moved, 100), expected[0][100..]);
}
