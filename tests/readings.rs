//! Every reading, against a C program on the real libc.

use std::fmt::Write;

use nqueens::{Engine, Event, Options, Order, Plan, Reset, Run, Shuffle};

use crate::common::*;

fn solves(plan: &Plan, options: &Options) -> String {
    let mut lines = String::new();
    for event in Run::new(plan, options).unwrap() {
        if let Event::Solved { size, board, count, .. } = event.unwrap() {
            let columns: String = board.iter().map(|column| format!(" {column}")).collect();
            writeln!(lines, "{size} {count}{columns}").unwrap();
        }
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
        for (&reset, &order) in Reset::ALL.iter().flat_map(|reset| Order::ALL.iter().map(move |order| (reset, order))) {
            let mut plan = Plan::new(random.u32(..));
            let smallest = if shuffle == Shuffle::Sattolo { 6 } else { 4 };
            let largest = if (shuffle, reset) == (Shuffle::Last, Reset::Shuffle) { 8 } else { 10 };
            (plan.sizes, plan.trials) = (smallest..=largest, 4);
            (plan.reading.shuffle, plan.reading.reset, plan.reading.order) = (shuffle, reset, order);
            let arguments = format!("{} {smallest} {largest} 4 {shuffle} {reset} {order}", plan.seed);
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
