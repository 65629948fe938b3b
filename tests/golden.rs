//! The bytes of the C reference.
//!
//! `tests/data/golden/SEED.txt` is its whole output on glibc. To make the files again, at minutes for each:
//!
//!     cc -O2 ref/nqueens.c -o nqueens-c
//!     for seed in 87 1234 4294967295; do ./nqueens-c $seed > tests/data/golden/$seed.txt; done

use nqueens::Isa;

use crate::common::*;

const EDGE_SEEDS: [u32; 8] = [0, 1, 127, 9999, (1 << 31) - 1, 1 << 31, (1 << 31) + 1, u32::MAX];

fn fast_engines() -> Vec<String> {
    isas().iter().map(|isa| format!("--engine fast --isa {isa}")).collect()
}

#[track_caller]
fn assert_equals_c(seed: u32, (smallest, largest): (usize, usize), trials: usize, engines: &[String]) {
    let c = stdout(&mut program(&*C, &format!("{seed} {smallest} {largest} {trials}")));
    for engine in engines {
        let arguments = format!("run --seed {seed} --sizes {smallest}..{largest} --trials {trials} {engine}");
        assert!(stdout(&mut nqueens(&arguments)) == c, "{arguments}");
    }
}

#[test]
fn every_engine_prints_what_c_prints() {
    let engines = [["auto", "libc", "c"].map(|engine| format!("--engine {engine}")).to_vec(), fast_engines()].concat();
    let mut random = fastrand::Rng::with_seed(5);
    for seed in EDGE_SEEDS {
        assert_equals_c(seed, (4, 11), 10, &engines);
    }
    for _ in 0..20 {
        let smallest = random.usize(4..=9);
        assert_equals_c(random.u32(..), (smallest, random.usize(smallest..=9)), random.usize(1..=40), &engines);
    }
    assert_equals_c(7, (4, 5), 10_000, &engines);
}

#[test]
fn threads_change_nothing() {
    let threads = [1, 2, 7, 100].map(|threads| format!("--threads {threads}"));
    assert_equals_c(2718, (14, 15), 3, &threads);
}

#[test]
fn whole_runs_equal_the_checked_in_outputs_of_c() {
    for seed in [87, 1234, u32::MAX] {
        let output = stdout(&mut nqueens(&format!("run --seed {seed} --rng glibc")));
        assert!(output == read(&format!("tests/data/golden/{seed}.txt")), "seed {seed}");
    }
}

#[test]
fn the_c_reference_refuses_bad_arguments() {
    for arguments in ["", "x", "-1", "12x", "4294967296", "1 4", "1 3 5", "1 6 5", "1 4 25", "1 4 5 0", "1 4 5 6 7"] {
        let output = program(&*C, arguments).output().unwrap();
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{arguments}");
        assert_eq!(text(&output.stderr).lines().count(), 1, "{arguments}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_unknown_libc_stays_the_authority() {
    let usual = stdout(&mut program(&*C, "1234 4 11"));
    for draws in [0, 100_000] {
        let flags = ["-shared", "-fPIC", &format!("-DGLIBC_DRAWS={draws}")];
        let library = compile("tests/c/other_random.c", &format!("other_random_{draws}.so"), &flags);
        let c = stdout(program(&*C, "1234 4 11").env("LD_PRELOAD", &library));
        let run = |flags: &str| {
            nqueens(&format!("run 1234 --sizes 4..11 {flags}")).env("LD_PRELOAD", &library).output().unwrap()
        };
        assert!(c != usual);
        assert!(run("").stdout == c && run("--engine libc").stdout == c && run("--engine c").stdout == c);
        assert!(text(&run("").stderr).contains("slow"));
        assert!(run("--rng glibc").stdout == usual);
        assert_eq!(run("--engine fast").status.code(), Some(2));
        // Only the port follows this libc as C does, so `diff` must really use the engine that it is given.
        let diff = |engine: &str| {
            let mut command = nqueens(&format!("diff 1234 --sizes 4..11 --engine {engine}"));
            command.env("LD_PRELOAD", &library).output().unwrap().status.code()
        };
        assert_eq!([diff("libc"), diff("fast")], [Some(0), Some(2)]);
    }
}

#[test]
#[ignore = "needs musl-gcc; .ci/run runs it"]
fn musl_is_modelled_and_recognised() {
    let folder = tempfile::tempdir().unwrap();
    let musl = folder.path().join("musl-c");
    stdout(program("musl-gcc", "-O2 -static ref/nqueens.c -o").arg(&musl));
    for seed in EDGE_SEEDS {
        let rust = stdout(&mut nqueens(&format!("run --seed {seed} --sizes 4..12 --rng musl")));
        assert!(rust == stdout(&mut program(&musl, &format!("{seed} 4 12"))), "seed {seed}");
    }
    let draws = folder.path().join("musl-rand");
    stdout(program("musl-gcc", "-O2 -static tests/c/draws.c -o").arg(&draws));
    for seed in EDGE_SEEDS {
        let mut random = nqueens::Random::new(nqueens::Rng::MuslRand, seed).unwrap();
        let values: Vec<u32> = (0..1_000_000).map(|_| random.draw()).collect();
        let lines: String = values[..8].iter().chain(values.last()).map(|value| format!("{value}\n")).collect();
        assert_eq!(text(&stdout(&mut program(&draws, &seed.to_string()))), lines, "seed {seed}");
    }
    // musl's own generator, preloaded, makes this a musl host.
    let archive = format!("/usr/lib/{}-linux-musl/libc.a", std::env::consts::ARCH);
    let library = folder.path().join("musl-random.so");
    stdout(program("cc", "-shared -nostdlib -Wl,-u,srandom").arg(archive).arg("-o").arg(&library));
    let on_musl = stdout(nqueens("run 1234 --sizes 4..12 --engine fast").env("LD_PRELOAD", library));
    assert!(on_musl == stdout(&mut program(&musl, "1234 4 12")));
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored --nocapture soak"]
fn soak() {
    let runs = (0..10_000).map(|seed| (seed, 10)).chain((0..100).map(|index| (101 * index, 15)));
    let (runs, engines): (Vec<(u32, usize)>, _) = (runs.collect(), fast_engines());
    let threads = std::thread::available_parallelism().unwrap().get();
    std::thread::scope(|scope| {
        for first in 0..threads {
            let (share, engines) = (runs.iter().skip(first).step_by(threads), &engines);
            scope.spawn(move || share.for_each(|&(seed, largest)| assert_equals_c(seed, (4, largest), 10, engines)));
        }
    });
    let names: Vec<&str> = isas().into_iter().map(Isa::name).collect();
    println!("{} runs equal C's on each of: {}", runs.len(), names.join(", "));
}
