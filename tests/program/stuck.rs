//! A program that is stuck is soon given up on, and one that is only slow is not.
//!
//! Each runs under the usual time limit of two minutes, so the reason that it was stopped for shows what was not waited for.

use std::process::{Child, Stdio};

use serde_json::Value;

use super::reports::*;
use super::{Folder, queens};
use crate::common::*;

const SATTOLO: (&str, &str) = ("% (i + 1)", "% i");
const AT_THE_END: &str = "tgamma(k + 1));";

fn beside_plain_output(changes: Changes) -> Value {
    with_output(&queens(changes), &printed(&queens(&[]), "", ""))
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_that_waits_or_spins_is_stopped_for_that() {
    for (change, expected, words) in [
        (("srandom(1234);", "srandom(1234); pause();"), "inconclusive stopped", "asleep or waiting, after 3 s"),
        (("long count = 0;", "long count = 0; while (n == 9);"), "inconclusive stopped", "nor printed for 10 s"),
        (("long count = 0;", "long count = 0; while (n == 9) puts(\"\");"), "inconclusive stopped", "output limit"),
        ((AT_THE_END, "tgamma(k + 1)); pause();"), "reproduced same", "asleep or waiting, after 3 s"),
    ] {
        let report = beside_plain_output(&[change]);
        is(&report, expected);
        says(&report, words);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_menu_that_loops_at_the_end_of_its_input_passes() {
    for unknown_choice in ["puts(\"Invalid choice\");", "", "solve();"] {
        let menu = format!(
            "int main(void) {{ for (;;) {{ int choice = 0; scanf(\"%d\", &choice); \
             if (choice == 1) solve(); else if (choice == 2) return 0; else {{ {unknown_choice} }} }} }}"
        );
        let source = queens(&[("int main(int argc, char **argv)", "void solve(void)")]) + &menu;
        is(&with_output(&source, &printed(&queens(&[]), "", "")), "reproduced same");
        is(&verify(&[("a.c", &source)], ""), "reproduced only-source");
    }
}

#[test]
fn a_search_that_cannot_end_is_known_at_once() {
    let output = Folder::with(&[("a.c", queens(&[SATTOLO]))]).exec("").output().unwrap();
    let errors = text(&output.stderr);
    assert!(errors.contains("size 5 can never finish") && errors.contains("after 1 million boards"), "{errors}");

    // One that gives up must get its chance to.
    let gives_up =
        queens(&[SATTOLO, ("(!checkboard(b, n))", "(!checkboard(b, n) && count < 3e6)"), ("n <= 10", "n <= 5")]);
    assert_eq!(text(&stdout(&mut Folder::with(&[("a.c", &gives_up)]).exec(""))), printed(&gives_up, "-O2", ""));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn so_is_one_that_cannot_be_watched() {
    let report = verify(&[("a.c", &queens(&[INLINE, ("/ 7 % (i + 1)", "% i")]))], "");
    is(&report, "inconclusive stopped never-finishes");
    says(&report, "size 5 can never finish");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn sizes_past_the_outputs_last_are_not_waited_for() {
    let as_it_goes = (
        "min[n] = low,",
        r#"printf("size %d min %ld max %ld mean %.1f\n", n, low, high, total / 10.0); min[n] = low,"#,
    );
    let no_table = ("printf(\"size min", "return 0; printf(\"");
    for (changes, expected) in [
        (&[INLINE, ("/ 7 %", "%")][..], "reproduced same"),
        (&[UNKNOWN_SHUFFLE], "variant same"),
        (&[INLINE, as_it_goes, no_table], "inconclusive same"),
    ] {
        let output = printed(&queens(changes), "", "");
        let report =
            verify(&[("a.c", &queens(changes).replace("n <= 10", "n <= 24")), ("out.txt", &output)], "--sizes 4..20");
        is(&report, expected);
        assert!(!report.to_string().contains("time limit"), "{report:#}");
    }
}

/// Each of these gets a twelfth of one CPU, so it takes longer on the clock than a sleeping program is allowed.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_busy_machine_stops_no_program() {
    let works = super::source(r#"long clock(void); while (clock() < 800000); puts("done");"#);
    let folder = Folder::with(&[("a.c", works)]);
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split("Cpus_allowed_list:").nth(1).unwrap().trim_start();
    let cpu = allowed.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let start = |_| {
        let mut command = program("taskset", &format!("-c {cpu}"));
        command.arg(env!("CARGO_BIN_EXE_nqueens")).args(["exec", "--time-limit", "1"]).arg(folder.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for child in (0..12).map(start).collect::<Vec<Child>>() {
        let output = child.wait_with_output().unwrap();
        assert_eq!((text(&output.stdout), text(&output.stderr)), ("done\n", ""));
    }
}
