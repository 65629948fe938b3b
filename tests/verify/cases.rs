//! One case for each rule of the verdicts.

use nqueens::{Field, Verdict};
use serde_json::Value;

use super::*;
use crate::common::*;

#[test]
fn the_seed_is_named_however_it_was_spelled() {
    for (id, seed, verdict, findings) in [
        ("G01230127", 127, Verdict::Identical, &[][..]),
        ("G01230127", 0o127, Verdict::Variant, &["octal-seed"]),
        ("G01230127", 1_230_127, Verdict::Variant, &["whole-id-seed"]),
        ("G01230127", 0o1230127, Verdict::Variant, &["octal-seed", "whole-id-seed"]),
        ("G01230127", 1, Verdict::OtherSeed, &["unseeded"]),
        ("G01230127", 9999, Verdict::OtherSeed, &[]),
        ("G01230000", 0, Verdict::Identical, &[]),
        ("G01230001", 1, Verdict::Identical, &[]),
    ] {
        let report = verify(run(&format!("--seed {seed} --sizes 4..8")), Some(id), 8);
        assert_eq!((report.verdict, &codes(&report)[..], report.plan.unwrap().seed), (verdict, findings, seed));
    }
}

#[test]
fn without_an_id_the_seed_and_reading_are_found() {
    for (flags, verdict) in [
        ("--seed 9998 --sizes 4..8 --rng glibc", Verdict::Identical),
        ("--seed 0 --sizes 4..8 --rng macos", Verdict::Variant),
        ("--seed 77 --sizes 4..8 --shuffle up --reset trial --order trial --rng musl", Verdict::Variant),
    ] {
        let report = with_stdin(&mut nqueens("verify - --sizes 4..8"), run(flags).as_bytes()).stdout;
        assert!(text(&report).starts_with(verdict.name()), "{}", text(&report));
        assert!(text(&report).ends_with(&format!("nqueens run {flags}\n")), "{}", text(&report));
    }
}

#[test]
fn a_changed_value_is_located_with_or_without_an_id() {
    let honest = run("1234 --sizes 4..9");
    for (from, to, size, field, expected, found) in [
        (" 29 |", " 28 |", 4, Field::Max, "29", "28"),
        (" 34 |", " 35 |", 6, Field::Min, "34", "35"),
        ("239.4", "239.5", 6, Field::Mean, "239.4", "239.5"),
        ("[ 1 3 0 2 4 ]", "[ 3 1 4 2 0 ]", 5, Field::Board, "[ 1 3 0 2 4 ]", "[ 3 1 4 2 0 ]"),
    ] {
        let altered = honest.replace(from, to);
        let line = 1 + honest.lines().position(|line| line.contains(from)).unwrap();
        for id in [ID, None] {
            let report = verify(&altered, id, 9);
            let at = report.first_difference.unwrap();
            assert_eq!(report.verdict, Verdict::Diverges);
            assert_eq!((at.size, at.field, at.line, &*at.expected, &*at.found), (size, field, line, expected, found));
        }
    }
}

#[test]
fn a_value_that_cannot_be_read_is_no_pass() {
    let report = verify(run("1234 --sizes 4..9").replace(" 719 ", " 7x9 "), ID, 9);
    assert_eq!(report.verdict, Verdict::Inconclusive);
    assert!(report.notes.iter().any(|note| note.contains("7x9")), "{report:?}");
}

#[test]
fn a_run_that_was_stopped_inside_a_board_is_judged_by_the_rest() {
    let output = run("1234 --sizes 4..13");
    let report = verify(&boards(&output)[..boards(&output).len() - 100], ID, 20);
    assert_eq!((report.verdict, codes(&report)), (Verdict::Reproduced, vec!["incomplete"]), "{report:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_file_that_breaks_off_anywhere_is_never_held_against_the_student() {
    let plain = run("1234 --sizes 4..11");
    let letters = boards(&plain).replace('-', "O").replace('*', "X")
        + &table(&plain).replace(['|', '+', '-'], "").replace("e0", "e+0");
    for output in [plain, letters] {
        for end in (output.find("size 11").unwrap()..output.len()).step_by(3) {
            let report = verify(&output[..end], ID, 20);
            assert!(
                report.status(false) != 1 && codes(&report) == ["incomplete"],
                "{}\n{report:?}",
                &output[end - 200..end]
            );
        }
    }
}

#[test]
fn with_trials_outermost_the_last_size_may_be_lost() {
    let output = run("1234 --sizes 4..12 --order trial");
    let rest = &table(&output)[..table(&output).find("|   12 |").unwrap()];
    let report = verify([&output[..output.find("size 12").unwrap()], rest].concat(), ID, 12);
    assert_eq!(
        (report.verdict, report.checked_through, report.plan.unwrap().sizes),
        (Verdict::Variant, Some(11), 4..=12)
    );
}

#[test]
fn a_number_slipped_into_a_row_is_no_pass() {
    let honest = run("1234 --sizes 4..8");
    for size in [4, 6, 8] {
        let file = honest.replace(&format!("|    {size} |"), &format!("|    {size} | 777 |"));
        assert_ne!(verify(file, ID, 8).status(false), 0, "size {size}");
    }
}

#[test]
fn a_try_out_and_remarks_are_not_results() {
    let boards =
        boards(&run("1234 --sizes 4..12")).replace("\n\n", "\nRatio of mean to n!: 0.38\nMax possible boards: 256\n");
    let report = verify(format!("Testing randperm: 2 0 1 3\n{boards}"), ID, 12);
    assert_eq!((report.verdict, codes(&report)), (Verdict::Reproduced, vec!["incomplete"]), "{report:?}");
}

#[test]
fn too_little_is_inconclusive_whether_it_agrees_or_not() {
    for seed in [1234, 4321] {
        assert_eq!(verify(boards(&run(&format!("{seed} --sizes 4..8"))), ID, 20).verdict, Verdict::Inconclusive);
        assert_eq!(verify(run(&format!("{seed} --sizes 4")), ID, 4).verdict, Verdict::Inconclusive);
    }
    assert_eq!(verify(run("1234 --sizes 4..5"), ID, 5).verdict, Verdict::Identical);
}

#[test]
fn boards_alone_or_statistics_alone_are_enough() {
    for flags in ["", "--shuffle any --reset shuffle", "--shuffle up-any --reset trial --order trial"] {
        let output = run(&format!("1234 --sizes 4..12 {flags}"));
        for part in [boards(&output), table(&output)] {
            let report = verify(part, ID, 12);
            assert_eq!((report.status(false), report.checked_through), (0, Some(12)), "{flags}: {report:?}");
            assert_eq!(codes(&report), ["incomplete"]);
        }
    }
    assert_eq!(verify(boards(&run("4321 --sizes 4..12")), ID, 12).verdict, Verdict::OtherSeed);
}

#[test]
fn a_file_may_start_late_as_the_program_did_or_as_the_screen_scrolled() {
    let whole = run("1234 --sizes 4..12");
    let scrolled = &boards(&whole)[whole.find("size 9").unwrap()..];
    for (file, start) in [(scrolled, 4), (&run("1234 --sizes 9..12"), 9)] {
        let report = verify(file, ID, 12);
        assert_eq!((report.verdict, report.plan.unwrap().sizes), (Verdict::Reproduced, start..=12));
    }
}

#[test]
fn the_json_and_csv_of_run_are_outputs_too() {
    for format in ["json", "csv"] {
        let report = verify(run(&format!("1234 --sizes 4..12 --format {format}")), ID, 12);
        assert_eq!((report.verdict, codes(&report)), (Verdict::Reproduced, vec![]), "{report:?}");
    }
}

#[test]
fn a_mean_in_a_float_is_no_fault() {
    let run: Value = serde_json::from_str(&run("1234 --sizes 4..12 --format json")).unwrap();
    let row = |size: &Value| {
        format!("{} {} {} {:.6}\n", size["size"], size["min"], size["max"], size["mean"].as_f64().unwrap() as f32)
    };
    let rows: String = run["sizes"].as_array().unwrap().iter().map(row).collect();
    assert!(rows.contains("239.399994"));
    assert_eq!(verify(format!("n min max mean\n{rows}"), ID, 12).verdict, Verdict::Reproduced);
}

#[test]
fn one_mean_that_only_another_rounding_explains_neither_passes_nor_fails() {
    let table =
        |mean: &str| format!("n min max mean\n4 3 29 {mean}\n5 3 50 20\n6 34 719 239\n7 2 270 93\n8 31 1209 451\n");
    let verdicts = ["12", "13", "14"].map(|mean| verify(table(mean), ID, 8).verdict);
    assert_eq!(verdicts, [Verdict::Reproduced, Verdict::Inconclusive, Verdict::Diverges]);
}

#[test]
fn a_count_that_equals_the_factorial_is_still_a_count() {
    // Size 4's max is 24, there are no titles, and the n! printed is (n-1)!.
    let flags = "--seed 3651276 --sizes 4..11 --reset shuffle --order trial --rng windows-rand --format json";
    let run: Value = serde_json::from_str(&run(flags)).unwrap();
    let row = |it: &Value| {
        let factorial = it["factorial"].as_f64().unwrap() / it["size"].as_f64().unwrap();
        format!("{} {} {} {} {} {factorial}\n", it["size"], it["min"], it["max"], it["mean"], it["power"])
    };
    let rows: String = run["sizes"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(run["sizes"][0]["max"], 24);
    assert_eq!(verify(rows, Some("G03651276"), 11).verdict, Verdict::Variant);
}

#[test]
fn a_doubt_about_the_mean_never_costs_a_clean_result() {
    // Seed 87 has a mean of 98.5, which printf shows as 9.8e+01 whether or not it was truncated first.
    let file = read("tests/data/samples/octal-seed.txt");
    let output = with_stdin(&mut nqueens("verify - --id G00000087 --through 12 --strict"), &file);
    assert!(output.status.success(), "{}", text(&output.stdout));
}

#[test]
fn through_says_how_far_the_check_went() {
    let report =
        with_stdin(&mut nqueens("verify - --id 1234 --through 8 --format json"), &read("tests/data/golden/1234.txt"));
    let report: Value = serde_json::from_slice(&report.stdout).unwrap();
    assert_eq!((&report["verdict"], &report["checked_through"]), (&"reproduced".into(), &8.into()));
    assert!(report["message"].as_str().unwrap().contains("--through"));
}

#[test]
fn strict_passes_only_a_clean_result() {
    let status = |file: &str| {
        with_stdin(&mut nqueens("verify - --id 1234 --sizes 4..8 --strict"), file.as_bytes()).status.code()
    };
    let right = run("1234 --sizes 4..8");
    assert_eq!([status(&right), status(&right.replace('*', "Q").replace("QQ", "^"))], [Some(0); 2]);
    assert_eq!([status(table(&right)), status(&run("1234 --sizes 4..8 --reset trial"))], [Some(1); 2]);
}

#[test]
fn gradescope_shows_neither_another_seed_nor_the_right_value() {
    let results = |file: &str| {
        let output = with_stdin(
            &mut nqueens("verify - --id 1234 --sizes 4..8 --format gradescope --points 7.5"),
            file.as_bytes(),
        );
        (
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["score"].as_f64().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let right = run("1234 --sizes 4..8");
    assert_eq!(results(&right).0, 7.5);
    for (file, secret, start) in [
        (run("2718 --sizes 4..8"), "2718", "Failed"),
        (right.replace(" 719 ", " 720 "), "719", "Failed"),
        (String::new(), "Failed", "Could not check"),
    ] {
        let (score, json) = results(&file);
        assert!(score == 0.0 && !json.contains(secret) && json.contains(start), "{json}");
    }
}

#[test]
fn no_control_character_reaches_the_terminal_and_huge_files_are_refused() {
    let file = run("1234 --sizes 4..8").replace(" 719 ", " 7\x1b]0;x\x07\u{9b}\u{202e}\0x9 ");
    let output = with_stdin(&mut nqueens("verify - --id 1234"), file.as_bytes());
    assert!(!text(&output.stdout).contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'));
    let output = nqueens("verify /dev/zero").output().unwrap();
    assert!(output.status.code() == Some(2) && text(&output.stdout).contains("16 MiB"));
}

#[test]
#[ignore = "uses up a budget of ten seconds; .ci/run runs it"]
fn a_row_that_a_slow_reading_does_not_reach_is_no_pass() {
    let output = run("1234 --sizes 4..10 --shuffle last --reset shuffle");
    let report =
        verify(format!("{}| 18 | 100 | 900000 | 50000.5 | 3.934641e+22 | 6.402374e+15 |\n", table(&output)), ID, 20);
    assert_eq!((report.verdict, report.checked_through), (Verdict::Inconclusive, Some(10)), "{report:?}");
    assert!(report.message.contains("takes too long"), "{report:?}");
}
