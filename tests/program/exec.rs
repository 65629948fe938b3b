//! `exec`: what it builds, what it passes on, and what it says.

use std::process::Output;

use super::{Folder, queens, source};
use crate::common::*;

#[track_caller]
fn printed(output: &Output) -> &str {
    assert_eq!(output.status.code(), Some(0), "{}", text(&output.stderr));
    text(&output.stdout)
}

#[track_caller]
fn refused(output: &Output, words: &str) {
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains(words), "{output:?}");
}

fn exec(source: &str, flags: &str) -> Output {
    Folder::with(&[("queens.c", source)]).exec(flags).output().unwrap()
}

#[test]
fn the_reference_skips_through_sizes_that_its_own_code_has_no_time_for() {
    // Size 17 alone takes the plain program several seconds.
    let skipped = nqueens("exec ref/nqueens.c --time-limit 1 -- 1234 4 17").output().unwrap();
    assert_eq!(printed(&skipped).as_bytes(), stdout(&mut nqueens("run 1234 --sizes 4..17")));
    assert_eq!(text(&skipped.stderr), "");
    let real = nqueens("exec ref/nqueens.c --time-limit 1 --no-skip -- 1234").output().unwrap();
    refused(&real, "at the time limit of 1 s");
    assert!(
        text(&real.stderr).contains("stopped at size 1")
            && read("tests/data/golden/1234.txt").starts_with(&real.stdout)
    );
}

#[test]
fn input_arguments_and_errors_are_passed_on_and_the_status_is_not() {
    let program = source(
        r#"int n; scanf("%d", &n); printf("%d %s|%s %d", n, argv[1], argv[2], argc); fputs("oh", stderr); return 7;"#,
    );
    let folder = Folder::with(&[("a.c", program)]);
    let output = with_stdin(folder.exec("--").args(["two words", "--help"]), b"12\n");
    assert_eq!((printed(&output), text(&output.stderr)), ("12 two words|--help 3", "oh"));
}

#[test]
fn a_seed_from_standard_input_still_skips() {
    let program =
        queens(&[("srandom(1234);", r#"int seed; scanf("%d", &seed); srandom(seed);"#), ("n <= 10", "n <= 13")]);
    let output = with_stdin(&mut Folder::with(&[("a.c", &program)]).exec(""), b"1234");
    assert_eq!(
        (printed(&output), text(&output.stderr)),
        (printed(&exec(&queens(&[("n <= 10", "n <= 13")]), "--no-skip")), "")
    );
}

#[test]
fn a_folder_or_an_archive_is_built_without_its_makefile_drafts_and_binaries() {
    let mark = Folder::with(&[("keep", "")]);
    let touch = format!("touch {}/ran", mark.path().display());
    let folder = Folder::with(&[
        ("p1/Makefile", format!("N = 7\nCFLAGS = -O2 -DSIZE=$(N) # -DBAD\nqueens: main.o board.o\n\t{touch}\n")),
        ("p1/main.c", "#include \"include/Board.h\"\nint main() { show(SIZE); }".into()),
        ("p1/include/board.h", "#ifndef BAD\nvoid show(int);\n#endif".into()),
        ("p1/board.c", "#include <stdio.h>\nvoid show(int n) { printf(\"new %d\", n); }".into()),
        ("p1/board_old.c", "void show(int n) { puts(\"old\"); }".into()),
        ("p1/a.c", "int main() { puts(\"draft\"); }".into()),
        ("p1/board.o", "stale".into()),
        ("p1/queens", format!("#!/bin/sh\n{touch}\n")),
    ]);
    let output = folder.exec("").output().unwrap();
    assert_eq!(printed(&output), "new 7");
    assert!(
        text(&output.stderr).contains("of 2 programs, this is p1/main.c, p1/board.c, p1/include/board.h"),
        "{output:?}"
    );
    stdout(program("tar", "czf").arg(mark.path().join("all.tgz")).arg("p1").current_dir(folder.path()));
    assert_eq!(printed(&nqueens("exec").arg(mark.path().join("all.tgz")).output().unwrap()), "new 7");
    assert!(!mark.path().join("ran").exists());
}

#[test]
fn source_builds_however_it_was_saved_or_renamed() {
    let hello = "#include <stdio.h>\r\nint main() { printf(\"hello\"); }\r\n";
    let wide: Vec<u8> = [0xfeff].into_iter().chain(hello.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let cases: [&[(&str, &[u8])]; 8] = [
        &[("-o x.C", hello.as_bytes())],
        &[("wide.c", &wide)],
        &[("queens.c.txt", hello.as_bytes())],
        &[("old.c", b"main() { hi(1); } hi(n) int n; { char *p = n; printf(\"hello\", sqrt(n + 0.0)); return; }")],
        &[("plus.c", b"#include <cstdio>\nvoid hi(int &n) { std::printf(\"hello\"); } int main() { int n; hi(n); }")],
        &[(
            "win.c",
            b"#include <conio.h>\n#include <windows.h>\nint main() { printf(\"hello\"); system(\"pause\"); getch(); }",
        )],
        &[
            ("doe_1_2_main.c", b"#include \"hi.h\"\nint main() { HI; }"),
            ("doe_1_3_hi-1.h", b"#define HI printf(\"hello\")"),
        ],
        &[("main.c", b"#include \"hi.c\"\nint main() { hi(); }"), ("hi.c", b"void hi() { printf(\"hello\"); }")],
    ];
    for files in cases {
        assert_eq!(printed(&Folder::with(files).exec("").output().unwrap()), "hello", "{}", files[0].0);
    }
    let latin = Folder::with(&[("a.c", b"int main() { printf(\"\xe9\"); }")]);
    assert_eq!(stdout(&mut latin.exec("")), b"\xe9");
}

#[test]
fn a_build_that_fails_gives_the_first_error() {
    refused(&exec("int main() {\n  int a = 1\n  return b;\n}", ""), "queens.c:");
    refused(&exec("int main() {\n\n  return b;\n  return c;\n}", ""), "queens.c:3:");
    refused(&exec("int main() { return solve(4); }", ""), "undefined reference to `solve'");
    refused(&Folder::with(&[("notes.txt", "hello")]).exec("").output().unwrap(), "no C or C++ source");
    refused(&exec(&" ".repeat(2 << 20), ""), "1 MiB");
}

#[test]
fn the_compiler_is_the_one_that_is_named() {
    let folder = Folder::with(&[("a.c", source("printf(\"%d\", NAMED);"))]);
    assert_eq!(printed(&folder.exec("").env("CC", "cc -DNAMED=5").output().unwrap()), "5");
    refused(&folder.exec("").env("CC", "no-such-cc").output().unwrap(), "install gcc or clang");
    refused(&folder.exec("").env_remove("CC").env("PATH", folder.path()).output().unwrap(), "install gcc or clang");
    let folder = Folder::with(&[("a.cpp", source("printf(\"%d\", NAMED);"))]);
    assert_eq!(printed(&folder.exec("").env("CXX", "c++ -DNAMED=6").output().unwrap()), "6");
    refused(&folder.exec("").env("CXX", "no-such-c++").output().unwrap(), "install g++ or clang");
}

#[test]
fn faults_are_named() {
    let cases = [
        (("abs(b[i] - b[j])", "b[i] - b[j]"), 0, "accepts [ 1 3 2 0 ], though the queens in rows 1 and 2"),
        (("j < i; j++", "j < i && (n < 9 || i < 8); j++"), 0, "rows"),
        (("return 1;", "return n != 5 || b[0];"), 0, "rejects [ 0 2 4 1 3 ], which is a solution"),
        (("b[j] = t;", "b[j] = b[i];"), 0, "has lost column"),
        (("return 1;", "return n != 6;"), 2, "size 6 can never finish: checkboard accepts no solution"),
        (("long count = 0;", "long count = 0; if (n == 7) *(volatile int *)0 = 1;"), 2, "with a segmentation fault"),
        (("int j = random()", "if (n == 8) abort(); int j = random()"), 2, "crashed at size 8, with an abort"),
        (
            ("int j = random()", "static long calls; if (++calls == 5) n += 0; int j = random()"),
            0,
            "randperm depends on or changes `calls` on line",
        ),
    ];
    for (change, status, words) in cases {
        let output = exec(&queens(&[change]), "--time-limit 1");
        assert!(
            output.status.code() == Some(status) && text(&output.stderr).contains(words),
            "{change:?}: {}",
            text(&output.stderr)
        );
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_shuffle_that_can_reach_no_solution_is_named() {
    refused(&exec(&queens(&[("(i + 1)", "i")]), "--time-limit 1"), "size 5 can never finish: randperm never reaches");
}

#[test]
fn what_is_refused_is_named() {
    let thread = "unsigned long thread; pthread_create(&thread, 0, (void *)puts, \"child\");";
    for (call, words) in
        [("system(\"echo child\");", "system()"), ("if (!fork()) puts(\"child\");", "fork()"), (thread, "a thread")]
    {
        let output = exec(&source(&format!("{call} puts(\"end\");")), "");
        assert!(printed(&output) == "end\n" && text(&output.stderr).contains(words), "{output:?}");
    }
}

#[test]
fn a_program_that_prints_much_is_heard_once() {
    let output = exec(&source(r#"for (int i = 0; i < 200000; i++) printf("%d\n", i); fputs("end", stderr);"#), "");
    let expected: String = (0..200_000).map(|number| format!("{number}\n")).collect();
    assert!(printed(&output) == expected && text(&output.stderr) == "end");
}

#[test]
fn a_file_that_it_writes_is_shown_and_not_kept() {
    let folder = Folder::with(&[("a.c", source(r#"fputs("results", fopen("out.txt", "w"));"#))]);
    let output = folder.exec("").current_dir(folder.path()).output().unwrap();
    assert!(
        printed(&output).is_empty() && text(&output.stderr).ends_with("out.txt, which is not kept. It held:\nresults")
    );
    assert!(!folder.path().join("out.txt").exists());
}

#[test]
fn other_shapes_of_program_skip() {
    for name in ["structure.c", "vectors.cpp", "no_arguments.c", "recursive.c", "careful.c"] {
        let path = format!("tests/data/programs/{name}");
        let compiler = if name.ends_with(".c") { "cc" } else { "c++" };
        let plain = tempfile::tempdir().unwrap();
        stdout(program(compiler, &format!("-O2 -w {path} -lm -o")).arg(plain.path().join("a")));
        let output = nqueens(&format!("exec {path}")).output().unwrap();
        assert_eq!(text(&output.stderr), "", "{name}");
        assert_eq!(printed(&output), text(&stdout(&mut program(plain.path().join("a"), ""))), "{name}");
    }
}
