//! What is shown is compared, or is said not to have been. It is never called lacking, or wrong, for its form.

use nqueens::{Verdict, Verifier};

use super::layouts::{Layout, SIZES, Size, assert_all, judge, passes_whole};
use super::*;

const TABLE: Layout = Layout { head: "n min max mean n^n n!\n", body: "{n} {min} {max} {mean} {pow} {fact}\n" };

/// The grids, with each square drawn by its row, its column and whether a queen is on it.
fn drawn(square: impl Fn(usize, usize, bool) -> String) -> String {
    TABLE.after_boards(&SIZES, |size: &Size| {
        let row = |(row, line): (usize, &str)| {
            let squares = line.split(' ').enumerate().map(|(column, it)| square(row, column, it == "*"));
            squares.collect::<String>() + "\n"
        };
        size.grid().lines().enumerate().map(row).collect::<String>() + "\n"
    })
}

#[test]
fn squares_two_characters_wide_are_read() {
    let mut files = Vec::new();
    for (light, dark, queen) in [("..", "..", "QQ"), ("..", "::", "QQ"), ("--", "--", "**"), ("__", "##", "QQ")] {
        for gap in ["", " "] {
            files.push(drawn(|row, column, has_queen| {
                format!("{}{gap}", if has_queen { queen } else { [light, dark][(row + column) % 2] })
            }));
        }
    }
    assert_all(files, |text| passes_whole(text, &[]));
}

#[test]
fn a_grid_that_is_not_understood_is_not_called_lacking() {
    for (empty, queen) in [("empty ", "queen "), ("no ", "yes "), ("(-) ", "<Q!> ")] {
        let report = judge(&drawn(|_, _, has_queen| if has_queen { queen } else { empty }.to_owned()));
        let was_read = report.status(false) == 0 && report.coverage.agreed == report.coverage.asked;
        assert!(was_read || report.verdict == Verdict::Inconclusive, "{empty}: {}", report.message);
        assert_eq!(codes(&report), [""; 0], "{empty}");
    }
}

#[test]
fn vectors_speak_for_a_grid_that_is_not_understood() {
    let file = run("1234 --sizes 4..10").replace("- ", "no ").replace(" -\n", " no\n").replace('*', "yes");
    let report = verify(file.replace("sizeyesyessize", "n^n"), ID, 10);
    assert_eq!((report.verdict, report.coverage.agreed, codes(&report)), (Verdict::Reproduced, 28, vec![]));
    assert!(report.notes[0].contains("Could not read"), "{:?}", report.notes);
}

#[test]
fn products_need_only_be_right_as_far_as_a_float_goes() {
    let output = run("1234 --sizes 4..14");
    let file = |power: &dyn Fn(usize) -> f32, factorial: &dyn Fn(usize) -> f32| {
        let row = |line: &str| {
            let cells: Vec<&str> = line.split('|').map(str::trim).collect();
            let size = cells.get(1)?.parse().ok()?;
            Some(format!("{} {:.6} {:.6}\n", cells[1..5].join(" "), f64::from(power(size)), f64::from(factorial(size))))
        };
        format!(
            "{}n min max mean n^n n!\n{}",
            boards(&output),
            table(&output).lines().filter_map(row).collect::<String>()
        )
    };
    let power = |size: usize| (0..size).fold(1.0, |product, _| product * size as f32);
    let factorial = |size: usize| (1..=size).fold(1.0, |product, factor| product * factor as f32);
    assert!(file(&power, &factorial).contains(" 87178289152.0"), "14! is 87178291200, which no float holds");
    assert_eq!(codes(&verify(file(&power, &factorial), ID, 14)), [""; 0]);

    let wrong = file(&|size| power(size) * 1.001, &|size| factorial(size) * 1.001);
    assert_eq!(codes(&verify(wrong, ID, 14)), ["wrong-factorial", "wrong-power"]);
}

#[test]
fn a_question_mark_is_a_blank_as_a_dash_is() {
    for body in ["{n} {min} BLANK {mean}\n", "{n} BLANK BLANK BLANK\n", "size {n}: min {min} max {max} mean BLANK\n"] {
        let [dash, question_mark] = ["-", "?"].map(|blank| {
            let file = Layout { head: "n min max mean\n", body }.after_boards(&SIZES, Size::grid);
            let report = judge(&file.replace("BLANK", blank));
            (report.verdict, report.coverage, codes(&report))
        });
        assert_eq!((dash.0, &dash.2[..]), (Verdict::Reproduced, &["incomplete"][..]), "{body}");
        assert_eq!(question_mark, dash, "{body}");
    }
}

#[test]
fn nothing_amiss_is_said_only_of_what_was_checked_in_full() {
    let output = run("1234 --sizes 4..9");
    let says_so = |flags: &str| {
        let mut command = nqueens(&format!("verify - --id 1234 --sizes 4..9 {flags}"));
        let printed = crate::common::with_stdin(&mut command, output.as_bytes());
        assert!(printed.status.success());
        crate::common::text(&printed.stdout).contains("nothing amiss")
    };
    assert!(says_so("") && says_so("--through 9") && !says_so("--through 8"));
}

#[test]
fn a_report_of_an_unreadable_file_still_says_what_was_asked() {
    let report = Verifier::new(&Settings::default()).unwrap().verify(b"", None);
    assert_eq!((report.verdict, report.coverage.agreed, report.coverage.asked), (Verdict::Unreadable, 0, 68));
}
