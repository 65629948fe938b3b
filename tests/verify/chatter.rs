//! What stands around the results is neither taken for them nor held against the student.

use super::layouts::{Layout, SIZES, assert_all, passes_whole};
use super::*;
use crate::common::*;

/// Lines that a program may print once.
const REMARKS: &[&str] = &[
    "run 3: 9 shuffles, 9 checks",
    "trial 2 took 14 boards",
    "4 9 2 7 1 3 8 2 10 6",
    "4 24 29 12 3 17 8 40 2 6",
    "counts: [4, 9, 2, 7, 1, 3, 8, 2, 10, 6]",
    "size trial boards\n4 1 14\n4 2 24",
    "trial  boards  min  max\n1 14 14 14\n2 24 14 24",
    "Trial 3: 14 boards (min 3, max 29)",
    "New minimum: 3",
    "Overall max: 5000",
    "mean/n! = 0.52",
    "Mean as % of n!: 52.1%",
    "n=4 trial=2 count=24 min=14 max=24",
    "trial 3: 1000 boards\ntrial 4: 1101 boards",
    "Elapsed: 2 min 3 sec",
    "took 2 min",
    "real 0m12.345s\nuser 0m12.100s",
    "Average time per solve: 0.002 seconds",
    "n  min time  max time  avg time\n4 0.1 0.3 0.2",
    "Max size: 20",
    "Fri Sep 18 09:14:07 EDT 2026",
    "-rwxr-xr-x 1 pat users 16704 Sep 15 21:14 queens",
    "*****************\n*               *\n*   N-QUEENS    *\n*               *\n*****************",
    "-*-*-*-*-*-\n=-=-=-=-=-=",
    "    }\n  }\n }\n}",
    "  _ __     __ _\n | '_ \\   / _` |\n | | | | | (_| |\n |_| |_|  \\__, |",
    "10% 20% 30% 40% 50% 60%",
    "1 2 3 4 5 6 7 8 9 10",
];

/// Lines that it may print at every size.
const PROGRESS: &[&str] = &[
    "trial 3 took 14 boards",
    "Trial 1: 5\nTrial 2: 6\nTrial 3: 20\nTrial 4: 7",
    "Trial 1 of 10: 8 boards\nTrial 2 of 10: 12 boards",
    "Run 3/10 ... solved in 7 tries",
    "[3/10] 12 boards",
    "Solution 1 found after 9 boards\nSolution 2 found after 12 boards",
    "Solution #4: 17 permutations",
    "Found a solution in 12 tries!",
    "Solved! Boards generated: 8",
    "1 14\n2 6\n3 20\n4 7\n5 9\n6 31",
    "14\n6\n20\n7",
    "Tries: 14, 6, 20, 7, 9, 31, 2, 2, 18, 5",
    "Boards per trial: 1 2 3 1 4 2 6 1 2 5",
    "Trial 1... Trial 2... Trial 3... Trial 4... done",
    "count = 14, total = 37",
    "Total boards generated: 125",
    "Current min: 3, current max: 29",
    "Best so far: 3",
    "Checked 1000000 boards...\nChecked 2000000 boards...\nChecked 3000000 boards...\nChecked 4000000 boards...",
    "results[0] = 14\nresults[1] = 6\nresults[2] = 2\nresults[3] = 7\nresults[4] = 3\nresults[5] = 41\nresults[6] = 25\nresults[7] = 64\nresults[8] = 33\nresults[9] = 18",
    "Board #1\nBoard #2\nBoard #3\nBoard #4\nBoard #5\nBoard #6",
    "+---- next ----+",
    "Working..........",
    ". . . . . . done",
    "[#####.....] 50%",
    "[#   ]\r[##  ]\r[### ]\r[####]",
    "Time: 0.000012",
    "Time taken: 12 ms",
    "Fastest trial: 0.001 s, slowest trial: 0.020 s",
    "Average time (ms): 0.25",
    "Press Enter to continue",
    "checkboard returned 1",
    "Queens at (0,1) and (1,2) are on the same diagonal",
    "Conflict: row 0 and row 2",
    "swap b[3] and b[1]\nswap b[2] and b[0]\nswap b[1] and b[1]",
    "2026-09-18 09:14:07",
];

const TITLES: &[&str] = &[
    "Name: Pat Doe  G01234567  CS 262-204",
    "Max Doe, section 204",
    "Min Lee\nG01234567\nProject 1",
    "The 8 Queens Problem",
    "Due 09/18/2026 11:59 PM",
    "Seed: 4567",
    "RAND_MAX = 2147483647",
    "Enter the largest board size (4-20): 20",
    "Min size: 4, max size: 20",
    "MIN_N = 4\nMAX_N = 20\nTRIALS = 10",
    "Running sizes 4, 5, 6, 7, 8 with 10 trials",
    "Solving boards from 4x4 to 20x20",
    "Min, max and mean for sizes 4 to 20",
    "Min, max and mean of 10 runs for n = 4 to 20:",
    "Each size is solved 10 times to find the min, max and mean.",
    "Table 1: min, max and mean boards",
    "Legend: * = queen, - = empty",
    "The max is about 3 times the mean.",
    "Size 20 took the longest, about 3 minutes.",
    "The mean grows much more slowly than n! and n^n.",
    "Press any key to continue . . .",
];

const SHELL: &[&str] = &[
    "gcc version 11.4.0 (Ubuntu 11.4.0-1ubuntu1~22.04)",
    "Last login: Fri Sep 18 09:14:07 2026 from 10.1.2.3",
    "Connection to 192.168.0.1 closed.",
    "Process returned 0 (0x0)   execution time : 181.204 s",
    "181.20user 0.01system 3:01.30elapsed 99%CPU (0avgtext+0avgdata 1920maxresident)k",
    "real\t3m1.300s\nuser\t3m1.200s\nsys\t0m0.010s",
    "==4121==   total heap usage: 18 allocs, 18 frees, 1,840 bytes allocated",
    "Segmentation fault (core dumped)",
    "pat@lab:~$ ls -l\ntotal 24\n-rw-r--r-- 1 pat users 2310 Sep 15 21:14 queens.c",
    "pat@lab:~$ uname -a\nLinux lab 4.18.0-513.5.1.el8_9.x86_64 #1 SMP Fri Sep 29 05:21:10 EDT 2023 x86_64 GNU/Linux",
    "pat@lab:~$ make\ngcc -Wall -O2 -o queens queens.c -lm",
    "queens.c: In function 'main':\nqueens.c:12:9: warning: unused variable 'max' [-Wunused-variable]\n   \
     12 |     int max = 0;\n      |         ^~~\nqueens.c:20:15: warning: overflow in conversion\n   \
     20 |         min = 99999999999;\n      |               ^~~~~~~~~~~\n2 warnings generated.",
];

const LAYOUTS: [Layout; 3] = [
    Layout { head: "n min max mean n^n n!\n", body: "{n} {min} {max} {mean} {pow} {fact}\n" },
    Layout { head: "", body: "n min max mean n^n n!\n{n} {min} {max} {mean} {pow} {fact}\n" },
    Layout { head: "", body: "min: {min}\nmax: {max}\nmean: {mean}\nn^n: {pow}\nn!: {fact}\n" },
];

/// A run in each layout, with `between` before and after each board.
fn runs(between: &str) -> [String; 3] {
    let board = |size: &layouts::Size| format!("{between}{}{between}", size.grid());
    let [table, titled, labelled] = LAYOUTS;
    [table.after_boards(&SIZES, board), titled.by_each_board(&SIZES, board), labelled.by_each_board(&SIZES, board)]
}

fn is_clean(text: &str) -> Result<(), String> {
    passes_whole(text, &[])
}

fn around(text: &str) -> impl Iterator<Item = String> {
    runs("").into_iter().flat_map(move |run| [format!("{text}\n{run}"), format!("{run}{text}\n")])
}

#[test]
fn progress_at_every_size() {
    assert_all(PROGRESS.iter().flat_map(|line| runs(&format!("{line}\n"))), is_clean);
}

#[test]
fn remarks_titles_and_the_shell_around_a_run() {
    assert_all([REMARKS, TITLES, SHELL].concat().into_iter().flat_map(around), is_clean);
}

#[test]
fn none_of_it_is_taken_for_statistics_that_are_not_there() {
    let boards = |between: &str| SIZES.iter().map(|size| size.grid() + between).collect::<String>();
    let at_the_end = [REMARKS, TITLES, SHELL].concat().into_iter().map(|text| format!("{}{text}\n", boards("")));
    assert_all(at_the_end.chain(PROGRESS.iter().map(|line| boards(&format!("{line}\n")))), |text| {
        let report = layouts::judge(text);
        let is_right =
            (report.status(false), report.coverage.agreed) == (0, SIZES.len()) && codes(&report) == ["incomplete"];
        is_right.then_some(()).ok_or_else(|| format!("{} {:?}", report.message, report.findings))
    });
}

#[test]
fn the_source_around_a_run() {
    let programs = std::fs::read_dir(root().join("tests/students")).unwrap();
    let mut sources: Vec<_> = programs.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    sources.push(include_str!("../../ref/nqueens.c").into());
    let four = "- * - -\n- - - *\n* - - -\n- - * -\n";
    sources.push(format!("#include <stdio.h>\n/* Prints a board such as [1 3 0 2]:\n{four}*/\nvoid show(int b[]);\n"));
    sources.push(
        "#include <stdio.h>\n/*\n * Finds the min, max and mean.\n * Size 4 has at most 24 boards.\n */\n".into(),
    );
    for source in sources {
        let numbered: String = source.lines().zip(1..).map(|(line, number)| format!("{number:6}\t{line}\n")).collect();
        let shown = |source| format!("pat@lab:~$ cat queens.c\n{source}pat@lab:~$ ./queens");
        assert_all([&source, &shown(&source), &shown(&numbered)].into_iter().flat_map(|text| around(text)), is_clean);
    }
}
