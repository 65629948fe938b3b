//! Whole runs of seed 1234, against plain C. C is timed through size 16 and scaled by draws.

use std::hint::black_box;
use std::time::Instant;

use nqueens::{Rng, Shuffle};
use serde_json::Value;

use crate::common::{C, isas, nqueens, program, stdout};
use crate::measure::{Cost, best_of};

const RUN: &str = "run 1234 --format json";

fn draws(json: &[u8]) -> f64 {
    let run: Value = serde_json::from_slice(json).unwrap();
    let spends_n = ["down-to-zero", "any-to-zero", "up-any"].contains(&run["reading"]["shuffle"].as_str().unwrap());
    let of_size = |size: &Value| {
        let boards: f64 = size["counts"].as_array().unwrap().iter().flat_map(Value::as_f64).sum();
        boards * (size["size"].as_f64().unwrap() - f64::from(!spends_n))
    };
    run["sizes"].as_array().unwrap().iter().map(of_size).sum()
}

fn c_seconds_for_a_draw() -> f64 {
    best_of(3, &mut program(&*C, "1234 4 16")).seconds / draws(&stdout(&mut nqueens(&format!("{RUN} --sizes 4..16"))))
}

fn compare(flags: &str, runs: usize, c: f64) -> Cost {
    let cost = best_of(runs, &mut nqueens(&format!("{RUN} {flags}")));
    cost.print(flags, &format!("{:.0}x C", c * draws(&cost.stdout) / cost.seconds));
    cost
}

pub fn reference() {
    let c = c_seconds_for_a_draw();
    let flags = isas().into_iter().flat_map(|isa| [1, 2].map(|threads| format!("--isa {isa} --threads {threads}")));
    let costs: Vec<Cost> = flags.map(|flags| compare(&flags, 3, c)).collect();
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

pub fn readings() {
    let c = c_seconds_for_a_draw();
    for (&shuffle, reset) in
        Shuffle::ALL[..8].iter().flat_map(|shuffle| ["size", "shuffle"].map(|reset| (shuffle, reset)))
    {
        // These two never finish the assignment's sizes.
        let sizes = if shuffle == Shuffle::Sattolo { " --sizes 6..20" } else { "" };
        if (shuffle, reset) != (Shuffle::Last, "shuffle") {
            compare(&format!("--threads 1 --shuffle {shuffle} --reset {reset}{sizes}"), 1, c);
        }
    }
    compare("--threads 1 --order trial", 1, c);
    for rng in [Rng::Musl, Rng::MacosRand, Rng::WindowsRand] {
        compare(&format!("--threads 1 --rng {rng}"), 1, c);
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
        for (isa, stream) in [(nqueens::Isa::Avx512, avx512 as unsafe fn() -> f64), (nqueens::Isa::Avx2, avx2)] {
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
            ring[slot].iter_mut().zip(recent).for_each(|(word, recent)| *word = word.wrapping_add(recent));
        }
    }
    began.elapsed().as_secs_f64() / (LAPS * 31 * 64) as f64
}
