//! Runs of seed 1234, against plain C and the other binary. C is timed through size 16 and scaled by draws.

use std::hint::black_box;
use std::time::Instant;

use nqueens::{Isa, Shuffle};

use crate::common::{C, isas, nqueens, program, stdout};
use crate::measure::{Cost, best_of, counts, in_turns};

const RUN: &str = "run 1234 --format json";

/// The draws of a run. Those that an unbiased pick rejects are too few to count.
fn draws(json: &[u8]) -> f64 {
    let run: serde_json::Value = serde_json::from_slice(json).unwrap();
    let shuffle: Shuffle = run["reading"]["shuffle"].as_str().unwrap().parse().unwrap();
    let for_a_board = |n: f64| match shuffle {
        Shuffle::UpAny | Shuffle::InsideOut | Shuffle::UpShrinking | Shuffle::Bag | Shuffle::BagInOrder => n,
        Shuffle::PairSwaps => 2.0 * n,
        Shuffle::Reject => (1..=n as u32).map(|free| n / f64::from(free)).sum(),
        _ => n - 1.0,
    };
    counts(json).into_iter().map(|(size, boards)| boards * for_a_board(size)).sum()
}

fn c_seconds_for_a_draw() -> f64 {
    best_of(3, &mut program(&*C, "1234 4 16")).seconds / draws(&stdout(&mut nqueens(&format!("{RUN} --sizes 4..16"))))
}

fn report(label: &str, cost: Cost, c: f64) -> Cost {
    cost.print(label, &format!("{:.0}x C", c * draws(&cost.stdout) / cost.seconds));
    cost
}

/// Whole runs on each instruction set, beside plain C and the limit.
pub fn reference() {
    let c = c_seconds_for_a_draw();
    let flags = isas().into_iter().flat_map(|isa| [1, 2].map(|threads| format!("--isa {isa} --threads {threads}")));
    let costs: Vec<Cost> = flags.map(|flags| report(&flags, in_turns(3, &format!("{RUN} {flags}"), &[]), c)).collect();
    let (draws, limit) = (draws(&costs[0].stdout), stream_seconds_for_a_draw());
    println!("plain C: {:.0} s", c * draws);
    let distance = costs[0].seconds / (limit * draws);
    println!(
        "the stream alone: {:.2} s, {:.0}x C, and {distance:.1} times as fast as the first row",
        limit * draws,
        c / limit
    );

    if cfg!(target_os = "linux") {
        let on_one_core = |threads: usize| {
            let mut command = program("taskset", "-c 0");
            best_of(
                2,
                command.arg(env!("CARGO_BIN_EXE_nqueens")).args(["run", "1234", &format!("--threads={threads}")]),
            )
        };
        let (one, two) = (on_one_core(1), on_one_core(2));
        two.print("two threads on one core", &format!("{:.2} times one thread", two.seconds / one.seconds));
    }
}

/// One thread on the sizes that are 98% of a run, under readings that every release has.
pub fn kernels() {
    const READINGS: [&str; 9] = [
        "--shuffle down",
        "--shuffle up",
        "--shuffle down --reset shuffle",
        "--shuffle any",
        "--shuffle up-any",
        "--shuffle last",
        "--shuffle any --reset shuffle",
        "--rng macos-rand",
        "--rng windows-rand",
    ];
    let c = c_seconds_for_a_draw();
    for isa in isas() {
        let readings = if isa == Isa::Portable { &READINGS[..1] } else { &READINGS };
        for flags in readings.iter().map(|reading| format!("--isa {isa} {reading}")) {
            report(&flags, in_turns(5, &format!("{RUN} --sizes 17..20 --threads 1 {flags}"), &[]), c);
        }
    }
}

/// One thread on the kernel's other paths, and last on the two readings that do not run on vectors.
pub fn readings() {
    let c = c_seconds_for_a_draw();
    for flags in [
        "--shuffle forward",
        "--shuffle inside-out",
        "--shuffle up-shrinking",
        "--shuffle pair-swaps",
        "--shuffle bag",
        "--shuffle bag-in-order",
        "--pick scaled",
        "--pick divided",
        "--pick unbiased",
        "--rng musl-rand",
        "--shuffle reject",
        "--pick unbiased --rng windows-rand",
    ] {
        report(flags, best_of(3, &mut nqueens(&format!("{RUN} --sizes 17..17 --threads 1 {flags}"))), c);
    }
}

/// The limit: one addition for each word of the generator, in the widest vectors.
#[allow(unsafe_code, reason = "to call what the CPU was checked for")]
fn stream_seconds_for_a_draw() -> f64 {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw")]
        fn avx512() -> f64 {
            stream()
        }
        #[target_feature(enable = "avx2")]
        fn avx2() -> f64 {
            stream()
        }
        for (isa, stream) in [(Isa::Avx512, avx512 as unsafe fn() -> f64), (Isa::Avx2, avx2)] {
            if isa.is_available() {
                // SAFETY: the CPU has the feature.
                return unsafe { stream() };
            }
        }
    }
    stream()
}

#[inline(always)]
fn stream() -> f64 {
    const LAPS: usize = 2_000_000;
    #[repr(align(64))]
    struct Ring([[u32; 64]; 31]);
    let (mut ring, began) = (Ring([[1; 64]; 31]), Instant::now());
    for _ in 0..LAPS {
        let Ring(ring) = black_box(&mut ring);
        for slot in 0..31 {
            let recent = ring[(slot + 28) % 31];
            // `zip` would stay a call: see src/inlined.rs.
            for (lane, word) in ring[slot].iter_mut().enumerate() {
                *word = word.wrapping_add(recent[lane]);
            }
        }
    }
    began.elapsed().as_secs_f64() / (LAPS * 31 * 64) as f64
}
