//! The habits of `tests/c/habits.c`, alone and in groups.

use std::path::PathBuf;
use std::sync::LazyLock;

use nqueens::Verdict;
use serde_json::Value;

use super::*;
use crate::common::*;

static HABITS: LazyLock<PathBuf> = LazyLock::new(|| compile("tests/c/habits.c", "habits", &["-lm"]));

/// Each habit with what must be said of it: a flag of the command that replays it, or a finding.
const SHUFFLES: [(&str, &str); 10] = [
    ("up_to_end", "--shuffle up-to-end"),
    ("forward", "--shuffle forward "),
    ("inside_out", "--shuffle inside-out"),
    ("down_to_two", "--shuffle down-to-two"),
    ("any_but_last", "--shuffle any-but-last"),
    ("down_scaled", "--pick scaled"),
    ("up_scaled", "--shuffle up "),
    ("down_unbiased", ""),
    ("pair_swaps", "--shuffle pair-swaps "),
    ("reject", "--shuffle reject"),
];
const OTHERS: [(&str, &str); 15] = [
    ("reversed_start", "--start reversed"),
    ("reset_trial", "--reset trial"),
    ("reset_shuffle", "--reset shuffle"),
    ("check_first", "--check first"),
    ("reseed_size", "--seeding size"),
    ("reseed_trial", "--seeding trial"),
    ("extra_solve", "--extra before"),
    ("nine_trials", "--trials 9"),
    ("count_from_one", "count-from-one"),
    ("min_zero", "min-from-constant"),
    ("min_1000", "min-from-constant"),
    ("total_carried", "total-carried"),
    ("else_if", "else-if"),
    ("timing_line", ""),
    ("extra_max_line", ""),
];

fn output(seed: u32, largest: usize, habits: &[&str]) -> Vec<u8> {
    stdout(program(&*HABITS, &format!("{seed} {largest}")).args(habits))
}

fn judge(seed: u32, largest: usize, habits: &[&str]) -> Report {
    verify(output(seed, largest, habits), Some(&format!("G0765{seed}")), largest)
}

/// The flags that replay the run, and the findings that are certain.
fn said(report: &Report) -> String {
    let certain = report.findings.iter().filter(|finding| !finding.message.contains(" may "));
    let words = report.reproduce.iter().flatten().map(String::as_str).chain(certain.map(|it| it.code.name()));
    words.map(|word| format!("{word} ")).collect()
}

#[test]
fn each_habit_passes_and_is_named() {
    for (habit, name) in SHUFFLES.into_iter().chain(OTHERS) {
        // `else_if` changes nothing for some seeds.
        let shows = |&seed: &u32| habit != "else_if" || output(seed, 13, &[habit]) != output(seed, 13, &[]);
        let report = judge((2718..).find(shows).unwrap(), 13, &[habit]);
        assert_eq!((report.status(false), report.coverage.agreed), (0, 40), "{habit}: {report:?}");
        assert_eq!(report.verdict == Verdict::Reproduced, name.is_empty(), "{habit}: {report:?}");
        assert!(said(&report).contains(name) && report.reading.is_some(), "{habit}: {}", said(&report));
    }
}

/// `CASES=2000` makes a long run.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn groups_of_habits_pass_and_nothing_untrue_is_said() {
    let mut failures = Vec::new();
    for case in 0..setting("CASES", 60) {
        let mut dice = fastrand::Rng::with_seed(case);
        let shuffle = dice.choice(SHUFFLES).filter(|_| dice.u8(..4) > 0);
        let others = OTHERS.into_iter().filter(|_| dice.u8(..4) == 0);
        let habits: Vec<&str> = shuffle.into_iter().chain(others).map(|(habit, _)| habit).collect();
        let (seed, has) = (dice.u32(1000..10_000), |habit: &str| habits.contains(&habit));
        // That shuffle of a fresh board never solves size 4.
        if has("down_to_two") && has("reset_shuffle") {
            continue;
        }
        let report = judge(seed, 12, &habits);
        // Two ways to the same numbers are one reading.
        let is_true = |name: &str| {
            let habits = [&SHUFFLES[..], &OTHERS[..]].concat();
            habits.iter().any(|&(habit, its)| has(habit) && its == name) || name == "--pick scaled" && has("up_scaled")
        };
        let names = [&SHUFFLES[..], &OTHERS[..]].concat().into_iter().map(|(_, name)| name);
        let names = names.chain([
            "--order trial",
            "--extra after",
            "--trials 11",
            "carried ",
            "count-accumulates",
            "count-off",
            "wrong-",
            "integer",
        ]);
        let said = said(&report).replace("total-carried", "total-carried-");
        let untrue: Vec<&str> =
            names.filter(|name| !name.is_empty() && said.contains(name) && !is_true(name)).collect();
        if report.status(false) != 0 || report.coverage.agreed != 36 || report.reading.is_some() && !untrue.is_empty() {
            failures.push(format!("case {case}, seed {seed}, {habits:?}: {untrue:?} {} {said}", report.message));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_command_in_a_report_replays_the_run() {
    for habits in [&["reject", "extra_solve"][..], &["up_scaled", "reversed_start", "reseed_size"], &["check_first"]] {
        let output = output(3141, 11, habits);
        let arguments = verify(&output, Some("3141"), 11).reproduce.unwrap();
        let replayed: Value =
            serde_json::from_slice(&stdout(nqueens("").args(arguments).arg("--format=json"))).unwrap();
        let size = &replayed["sizes"][7];
        let row =
            |column: &Value| (0..11).map(|x| if column == x { "*" } else { "-" }).collect::<Vec<_>>().join(" ") + "\n";
        let grid: String = size["board"].as_array().unwrap().iter().map(row).collect();
        let expected =
            format!("{grid}min {}  max {}  mean {:.1}", size["min"], size["max"], size["mean"].as_f64().unwrap());
        assert!(text(&output).contains(&expected), "{habits:?}");
    }
}

#[test]
fn a_reading_is_named_only_where_the_file_singles_it_out() {
    let whole = output(2718, 13, &["check_first"]);
    let boards: String =
        text(&whole).lines().filter(|line| !line.starts_with("min")).map(|line| format!("{line}\n")).collect();
    let [whole, boards] = [text(&whole), &boards].map(|file| verify(file, Some("2718"), 13));
    assert_eq!((codes(&whole), codes(&boards)), (vec!["reused-board"], vec!["incomplete"]));
    assert_eq!((boards.verdict, boards.reading), (Verdict::Variant, None));
    assert!(
        !boards.message.contains("outermost") && !boards.message.contains("checks the board"),
        "{}",
        boards.message
    );
}

#[test]
fn a_constant_excuses_no_changed_min() {
    let honest = String::from_utf8(output(2718, 14, &[])).unwrap();
    let minima: Vec<&str> = honest.lines().filter_map(|line| line.strip_prefix("min ")?.split(' ').next()).collect();
    let (last, before) = (minima[10], minima[9]);
    assert!([last, before].iter().all(|min| min.parse::<u32>().unwrap() > 1001), "{minima:?}");
    // One size held at a usual constant while another is above it, and two held at one that nobody writes.
    for (to_last, to_before) in [("1000", before), ("1001", "1001")] {
        let changed = honest.replace(&format!("min {last} "), &format!("min {to_last} "));
        let changed = changed.replace(&format!("min {before} "), &format!("min {to_before} "));
        assert_eq!(verify(changed, Some("2718"), 14).verdict, Verdict::Diverges);
    }
}

#[test]
fn one_count_is_evidence_once() {
    // Sizes 4 to 6 prove a seed with three statistics each, but not with one.
    assert_eq!(judge(2718, 6, &[]).status(false), 0);
    assert_eq!(judge(2718, 6, &["reseed_trial", "reset_trial"]).verdict, Verdict::Inconclusive);
}

#[test]
fn picks_that_part_only_after_millions_of_draws_are_told_apart() {
    for pick in ["unbiased", "divided"] {
        let run = |pick: &str| stdout(&mut nqueens(&format!("run 2718 --sizes 4..17 --rng glibc --pick {pick}")));
        assert!(run(pick) != run(if pick == "divided" { "scaled" } else { "remainder" }));
        let report = verify(run(pick), Some("2718"), 17);
        assert_eq!((report.verdict, report.reading.unwrap().pick.name()), (Verdict::Variant, pick));
    }
}
