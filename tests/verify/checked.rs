//! A pass means checked: the files of `tests/data/outputs`, and others of their kinds.

use std::io::Write;
use std::process::Stdio;

use nqueens::Verdict;
use serde_json::{Value, json};

use super::*;
use crate::common::*;

fn report(arguments: &str) -> Value {
    serde_json::from_slice(&nqueens(&format!("verify --format json {arguments}")).output().unwrap().stdout).unwrap()
}

#[test]
fn every_output_gets_its_result() {
    for (file, flags, verdict, agreed, findings) in [
        ("invented-rows-with-units", "--id 1234 --through 14", "diverges", 16, "incomplete"),
        ("killed-mid-number", "--id 1234", "reproduced", 27, "incomplete"),
        ("musl-rand", "--id 4471", "variant", 32, "incomplete"),
        ("one-illegal-20x20", "--id 1234", "unexplained", 0, "illegal-board incomplete"),
        ("only-size-20", "--id 1234 --sizes 4..12", "inconclusive", 0, "incomplete"),
        ("own-labels", "--id 1234", "reproduced", 36, "incomplete"),
        ("own-labels-invented", "--id 1234", "inconclusive", 9, "incomplete unknown-slip"),
        ("own-run-then-sample", "--id 1234 --sizes 4..12", "reproduced", 36, ""),
        ("placeholder-dashes", "--id 1234 --sizes 4..12", "reproduced", 28, "incomplete"),
        ("quoted-rows", "--id G00417731 --sizes 4..10", "reproduced", 28, ""),
        ("short-run-then-copied-table", "--id 1234 --through 15", "inconclusive", 12, "incomplete"),
        ("slow-reading-then-copied", "--id 1234", "diverges", 40, ""),
        ("taken-for-source-invented", "--id 1234", "inconclusive", 9, "incomplete unknown-slip"),
        ("three-rows", "--id 1234", "reproduced", 9, "incomplete"),
    ] {
        let report = report(&format!("tests/data/outputs/{file}.txt {flags}"));
        let codes: Vec<&str> =
            report["findings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap()).collect();
        assert_eq!(
            json!([report["verdict"], report["coverage"]["agreed"], codes.join(" ")]),
            json!([verdict, agreed, findings]),
            "{file}"
        );
    }
}

#[test]
#[ignore = "sifts seeds at 10,000 trials each; .ci/run runs it"]
fn another_seed_is_found_however_many_the_trials() {
    let report = report("tests/data/outputs/many-trials.txt --id 5678 --sizes 4..9 --trials 10000");
    assert_eq!(json!([report["verdict"], report["seed"]]), json!(["other-seed", 1234]));
}

#[test]
fn points_are_in_proportion_to_what_was_checked() {
    let file = "tests/data/outputs/three-rows.txt --seed 1234";
    assert_eq!(report(file)["coverage"], json!({"asked": 68, "agreed": 9}));
    assert_eq!(report(&format!("{file} --through 5"))["coverage"]["asked"], 8);
    assert_eq!(report(file)["reproduce"], json!(["run", "--seed", "1234", "--sizes", "4..6", "--rng", "glibc"]));
    let results = stdout(&mut nqueens(&format!("verify {file} --format gradescope --points 34")));
    assert_eq!(serde_json::from_slice::<Value>(&results).unwrap()["score"], 4.5);
}

#[test]
fn every_difference_is_listed_and_only_a_lone_one_is_called_edited() {
    let honest = run("1234 --sizes 4..12");
    let report = verify(honest.replace(" 719 ", " 720 ").replace("962.1", "963.1"), ID, 12);
    let places: Vec<_> = report.differences.iter().map(|it| (it.size, it.field.name())).collect();
    assert_eq!((report.verdict, &places[..]), (Verdict::Diverges, &[(6, "max"), (9, "mean")][..]));
    assert!(report.message.contains("edited") && report.first_difference.as_ref() == report.differences.first());
    // An uninitialised variable, an overflow and a limit on the search would show in these ways.
    let late = run("4321 --sizes 4..12");
    let spliced = [&honest[..honest.find("|   10 |").unwrap()], &late[late.find("|   10 |").unwrap()..]].concat();
    for file in [honest.replace(" 12.5 ", " 3288.5 "), honest.replace(" 79432 ", " 13896 "), spliced] {
        let report = verify(file, ID, 12);
        assert!(report.verdict == Verdict::Diverges && !report.message.contains("edit"), "{report:?}");
    }
}

#[test]
fn boards_or_statistics_that_prove_the_seed_are_never_unexplained() {
    for reading in ["", "--shuffle up --reset trial", "--shuffle reject --extra before"] {
        let [own, other] = [1234, 4321].map(|seed| run(&format!("{seed} --sizes 4..12 {reading}")));
        for file in [[boards(&own), table(&other)].concat(), [boards(&other), table(&own)].concat()] {
            let report = verify(file, ID, 12);
            assert_eq!((report.verdict, codes(&report)), (Verdict::Inconclusive, vec!["unknown-slip"]), "{reading}");
            assert!(report.advice.is_some() && report.plan.unwrap().seed == 1234);
        }
    }
}

#[test]
fn the_run_from_this_id_is_judged_wherever_it_stands() {
    let [own, sample] = ["1234 --sizes 4..10", "4321 --sizes 4..12"].map(run);
    for file in [format!("{own}Sample:\n{sample}"), format!("{sample}pat@lab:~$ ./a.out\n{own}")] {
        let report = verify(file, ID, 12);
        assert_eq!((report.verdict, report.coverage.agreed), (Verdict::Reproduced, 28));
        assert!(report.notes[0].contains("2 runs") && !report.notes[0].contains("4321"));
    }
    // A short honest run does not stand in for a longer one of the same seed.
    let edited = run("1234 --sizes 4..12").replace(" 719 ", " 720 ");
    assert_eq!(verify(format!("{edited}{own}"), ID, 12).verdict, Verdict::Diverges);
}

#[test]
fn statistics_that_wait_for_sizes_not_replayed_are_no_pass() {
    let file = run("1234 --sizes 4..13 --order trial");
    for (flags, hint) in [("--through 12", "without --through"), ("--sizes 4..12", "--sizes 4..13")] {
        let output = with_stdin(&mut nqueens(&format!("verify - --id 1234 {flags}")), file.as_bytes());
        assert!(output.status.code() == Some(2) && text(&output.stdout).contains(hint), "{}", text(&output.stdout));
    }
}

#[test]
fn the_first_round_of_boards_proves_the_seed_before_the_others_are_compared() {
    let binary = compile("tests/students/rounds.c", "rounds-to-15", &["-DSEED=1234", "-DLARGEST=15", "-lm"]);
    let report = verify(stdout(&mut program(binary, "")), ID, 13);
    assert_eq!((report.verdict, report.plan.map(|plan| plan.seed)), (Verdict::Inconclusive, Some(1234)));
}

#[test]
fn rows_that_cannot_be_read_at_the_end_of_a_table_are_no_pass() {
    let file = run("1234 --sizes 4..11");
    let rows = ["n min max mean", "4 3 29 12.5", "5 3 50 19.5", "6 34 719 239.4", "91919 88 999", "55555 66 444"];
    assert_eq!(verify(format!("{}{}\n", boards(&file), rows.join("\n")), ID, 11).verdict, Verdict::Inconclusive);
}

#[test]
fn a_min_that_is_ten_at_every_size_is_compared_too() {
    let rows = ["n min max mean", "4 10 29 12.5", "5 10 50 19.5", "6 10 719 239.4", "7 10 270 92.7"];
    let report = verify(rows.join("\n") + "\n", ID, 7);
    assert_eq!((report.verdict, report.differences.len()), (Verdict::Inconclusive, 4));
}

#[test]
fn ten_equal_trials_are_a_finding_though_its_cause_is_not_certain() {
    let report = verify(run("1234 --sizes 4..12 --order trial --seeding trial"), ID, 12);
    // Seeding again for each trial, reusing a board and making one trial all give these numbers.
    assert_eq!((report.verdict, report.reading, codes(&report)), (Verdict::Variant, None, vec!["trial-count"]));
    assert!(report.findings[0].message.contains("may have another mistake"));
}

#[test]
fn a_board_that_is_set_up_only_once_is_explained() {
    let source = text(&read("tests/data/programs/plain.c")).to_owned();
    let reset = "for (int i = 0; i < n; i++) b[i] = i;";
    assert!(source.contains(reset));
    for (name, modulus) in [("down", "(i + 1)"), ("sattolo", "i")] {
        let file = format!("{}/once-{name}.c", env!("CARGO_TARGET_TMPDIR"));
        let once = source.replace(reset, "for (int i = 0; n == 4 && i < 10; i++) b[i] = i;");
        std::fs::write(&file, once.replace("% (i + 1)", &format!("% {modulus}"))).unwrap();
        let report = verify(stdout(&mut program(compile(&file, &format!("once-{name}"), &["-lm"]), "")), ID, 10);
        let reading = report.reading.map(|reading| (reading.shuffle.name(), reading.reset.name()));
        assert_eq!((report.verdict, report.coverage.agreed, reading), (Verdict::Variant, 28, Some((name, "never"))));
    }
}

#[test]
fn prose_and_source_with_a_few_numbers_are_no_output() {
    for file in ["My report\nFor size 10 it took 12, 345 and 6789 in my runs.\n", "let size = 10;\nf(12, 345, 6789);\n"]
    {
        assert_eq!(verify(file, ID, 20).verdict, Verdict::Unreadable, "{file}");
    }
}

#[test]
fn a_blank_cell_in_csv_moves_no_other() {
    for blank in ["", "n/a"] {
        let report = verify(run("1234 --sizes 4..9 --format csv").replace(",19.5,", &format!(",{blank},")), ID, 9);
        assert_eq!((report.verdict, report.coverage.agreed), (Verdict::Reproduced, 23));
        assert_eq!(codes(&report), ["incomplete"]);
    }
}

#[test]
fn sizes_outside_the_assignment_are_not_replayed() {
    let report = verify(read("tests/data/golden/1234.txt"), ID, 12);
    assert_eq!((report.verdict, report.checked_through, report.coverage.agreed), (Verdict::Reproduced, Some(12), 36));
    assert!(report.message.contains("outside --sizes"));
}

#[test]
fn another_number_of_trials_gets_a_hint() {
    for trials in [2, 5, 20, 100] {
        let report = verify(run(&format!("1234 --sizes 4..11 --trials {trials}")), ID, 11);
        assert!(
            report.verdict == Verdict::Inconclusive && report.message.contains(&format!("--trials {trials}.")),
            "{report:?}"
        );
    }
}

#[test]
fn seed_one_is_not_said_to_be_no_seed() {
    let report = verify(run("--seed 1 --sizes 4..9"), ID, 9);
    assert!(report.findings[0].message.contains("srandom(1)") && !format!("{report:?}").contains("never seeded"));
}

#[test]
fn a_program_that_is_still_running_is_read_only_as_far_as_needed() {
    let whole = run("1234 --sizes 4..12");
    for (printed, agreed) in [(&whole[..], 28), (boards(&whole), 7)] {
        let mut command = nqueens("verify - --seed 1234 --through 10 --format json");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut still_open = child.stdin.take().unwrap();
        still_open.write_all(printed.as_bytes()).unwrap();
        let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(json!([report["verdict"], report["coverage"]["agreed"]]), json!(["reproduced", agreed]));
        assert!(report["notes"].to_string().contains("still running"));
    }
}
