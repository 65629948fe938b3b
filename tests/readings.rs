//! Every reading, against a C program on the real libc.

use std::fmt::Write;

use nqueens::{Check, Engine, Event, Extra, Options, Order, Pick, Plan, Reset, Run, Seeding, Shuffle, Start};

use crate::common::*;

fn solves(plan: &Plan, options: &Options) -> String {
    let mut lines = String::new();
    for event in Run::new(plan, options).unwrap() {
        let (size, count, board) = match event.unwrap() {
            Event::Solved { size, board, count, .. } => (size, count.to_string(), board),
            Event::Extra { size, board, .. } => (size, "-".into(), board),
            _ => continue,
        };
        let columns: String = board.iter().map(|column| format!(" {column}")).collect();
        writeln!(lines, "{size} {count}{columns}").unwrap();
    }
    lines
}

#[test]
fn every_reading_gives_the_solves_of_c_on_every_engine() {
    let c = compile("tests/c/readings.c", "readings", &[]);
    let mut random = fastrand::Rng::with_seed(6);
    let engines = isas().into_iter().map(|isa| (Engine::Fast, isa));
    let engines: Vec<_> =
        engines.chain([Engine::Auto, Engine::Libc].map(|engine| (engine, Default::default()))).collect();
    for &shuffle in Shuffle::ALL {
        let loops = Reset::ALL.iter().flat_map(|reset| Order::ALL.iter().map(move |order| (reset, order)));
        for ((&reset, &order), &pick) in loops.zip(Pick::ALL.iter().cycle().skip(random.usize(..4))) {
            let mut plan = Plan::new(random.u32(..));
            let smallest = if shuffle.name().ends_with("sattolo")
                || [Shuffle::DownToTwo, Shuffle::UpShrinking].contains(&shuffle)
            {
                7
            } else {
                4
            };
            let largest = if (shuffle, reset) == (Shuffle::Last, Reset::Shuffle) { 8 } else { 10 };
            (plan.sizes, plan.trials) = (smallest..=largest, 4);
            let reading = &mut plan.reading;
            (reading.shuffle, reading.reset, reading.order, reading.pick) = (shuffle, reset, order, pick);
            (reading.start, reading.check) = (*random.choice(Start::ALL).unwrap(), *random.choice(Check::ALL).unwrap());
            reading.seeding = *random.choice(Seeding::ALL).unwrap();
            reading.extra = *random.choice(Extra::ALL).unwrap();
            let choices = reading.choices().filter(|choice| choice.0 != "rng").map(|choice| choice.1);
            let choices = choices.collect::<Vec<_>>().join(" ");
            let arguments = format!("{} {smallest} {largest} 4 {choices}", plan.seed);
            let expected = stdout(&mut program(&c, &arguments));
            for &(engine, isa) in &engines {
                let mut options = Options::default();
                (options.engine, options.isa) = (engine, isa);
                assert_eq!(solves(&plan, &options), text(&expected), "{arguments} on {engine} {isa}");
            }
        }
    }
}

#[test]
fn the_trace_shows_the_draws_of_libc_and_leaves_the_output_alone() {
    for engine in ["auto", "libc"] {
        let traced =
            nqueens(&format!("run 1234 --sizes 4..5 --rng glibc --trace 8 --engine {engine}")).output().unwrap();
        assert!(traced.stdout == stdout(&mut nqueens("run 1234 --sizes 4..5 --rng glibc")));
        let lines: Vec<&str> = text(&traced.stderr).lines().collect();
        // The draws are those in tests/data/generators.json, and the first trial takes eight boards.
        let first = [
            "size 4, solve 1, board 1",
            "  draw  479142414 % 4 = 2, swap b[3] and b[2]",
            "  draw  465566339 % 3 = 2, swap b[2] and b[2]",
            "  draw  961126155 % 2 = 1, swap b[1] and b[1]",
            "  [ 0 1 3 2 ] is no solution",
        ];
        assert_eq!((&lines[1..6], lines.len(), lines[40]), (&first[..], 41, "  [ 2 0 3 1 ] is a solution"));
    }
}

#[test]
fn sattolo_shows_size_four_and_then_says_that_it_cannot_finish() {
    for flags in ["--reset size", "--reset trial --engine libc", "--reset shuffle --order trial"] {
        let run = nqueens(&format!("run 1234 --shuffle sattolo {flags}")).output().unwrap();
        assert_eq!(run.status.code(), Some(2));
        assert!(text(&run.stdout).starts_with("size 4:") && !text(&run.stdout).contains("size 5"));
        assert!(text(&run.stderr).contains("never finish"), "{}", text(&run.stderr));
    }
}

#[test]
fn a_generator_that_cycles_stops_the_run() {
    // Sixteen draws a shuffle, so the boards repeat after 2^27, and this shuffle solves size 17 far more rarely.
    let run = nqueens("run 1234 --sizes 17 --shuffle last --reset shuffle --rng windows-rand").output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(text(&run.stderr).contains("cycled"), "{}", text(&run.stderr));
}
