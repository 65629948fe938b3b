//! Source that built on the student's machine, and real errors.

use super::reports::*;
use super::{Folder, queens};
use crate::class::{docx, paragraphs};
use crate::common::*;

/// What a plain build prints on Windows, if it draws with `rand()`.
fn printed_on_windows(changes: Changes) -> String {
    let microsoft = "static unsigned state; void srand(unsigned seed) { state = seed; }\n\
                     int rand(void) { return (state = state * 214013 + 2531011) >> 16 & 0x7fff; }\n";
    printed(&(queens(&[&WITH_RAND, changes].concat()) + microsoft), "", "")
}

const WITH_RAND: [(&str, &str); 2] = [("random()", "rand()"), ("srandom(", "srand(")];

/// Runs each program, and expects what it prints and how it was built.
#[track_caller]
fn each_prints(name: &str, built_as: &str, cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        let output = with_stdin(&mut Folder::with(&[(name, source)]).exec(""), b"y word 12\n");
        let said = text(&output.stderr);
        assert_eq!(text(&output.stdout), *expected, "{source}\n{said}");
        assert!(output.status.success() && said.contains(built_as), "{source}\n{said}");
    }
}

#[test]
fn c_from_windows_builds() {
    let cases = [
        (
            r#"#include <stdio.h>
            int main() { char c, w[9]; int n; scanf_s("%c %8s %d", &c, 1, w, 9, &n); printf_s("%c|%s|%d", c, w, n); }"#,
            "y|word|12",
        ),
        (
            r#"#include "stdafx.h"
            int _tmain(int argc, _TCHAR *argv[]) { char s[9]; strcpy_s(s, 9, "a"); strcat_s(s, 9, "b"); printf(s); }"#,
            "ab",
        ),
        (r#"int main() { unsigned __int64 n = 1ui64 << 40; printf("%I64u %d", n, max(1, 2)); }"#, "1099511627776 2"),
        (
            "#include <conio.h>\n#define MOST max(1, 2)\nenum { N = 4 }; typedef struct { int min; } Counts;\n\
             int main() { Counts counts = {N}; printf(\"%d\", counts.min + MOST); }",
            "6",
        ),
        ("\u{feff}#include <conio.h>\r\n/* c */ #include \"pch.h\"\r\nint main() { printf(\"saved\"); }", "saved"),
        (r#"int main() { printf("%I64d", 1LL << 40); }"#, "1099511627776"),
        (
            r#"#include <Windows.h>
            #include <STDIO.H>
            int main() { DWORD t = GetTickCount(); BOOL b = TRUE; Sleep(9); printf("%d", b && GetTickCount() >= t); }"#,
            "1",
        ),
        (
            r#"#include <conio.h>
            #include <math.h>
            int index, y1; void clrscr() { index++; } int min(int a, int b) { return 7; } int random(int n) { return n; }
            int main() { clrscr(); while (!kbhit()); printf("%d %d %d %d", index, min(1, 2), random(3), INT_MAX > y1); }"#,
            "1 7 3 1",
        ),
    ];
    each_prints("a.c", "as on Windows", &cases);
}

#[test]
fn c_from_macos_or_strict_c99_builds() {
    let from_macos = [
        ("#include <stdlib.h>\nint main() { uint64_t n = UINT8_MAX; printf(\"%d\", (int)n); }", "255"),
        ("#include <libc.h>\n#include <mach/mach_time.h>\nint main() { printf(\"%d\", !mach_absolute_time()); }", "0"),
        ("#include <sys/_types/_size_t.h>\nint main() { printf(\"%d\", arc4random_uniform(1)); }", "0"),
        ("#include <libc.h>\nint main(int argc, char **argv) { printf(\"%d\", arc4random_uniform(argc - 1)); }", "0"),
    ];
    each_prints("a.c", "as on macOS", &from_macos);
    let spaced = "#include\u{a0}<stdio.h>\nint\u{a0}main() {\n\u{a0}\u{2003}printf(\"a\u{a0}b\"); }";
    each_prints("a.c", "no-break spaces", &[(spaced, "a\u{a0}b")]);
    let own_names =
        "#include <math.h>\n#include <string.h>\nint index = 1, y1 = 2; int main() { printf(\"%d\", index + y1); }";
    each_prints("a.c", "-std=c99", &[(own_names, "3")]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn cxx_from_other_systems_builds() {
    let from_windows = "#include \"pch.h\"\n#include <iostream>\nusing namespace std; int count; int random() { return 4; }\n\
                        void main() { char s[9]; sprintf_s(s, \"%d\", random() + count); cout << s; }";
    each_prints("a.cpp", "as on Windows", &[(from_windows, "4")]);
    let from_macos =
        "#include <iostream>\nint main() { std::vector<uint64_t> v(2); std::cout << pow(std::max(v[0], 2ULL), 1); }";
    each_prints("a.cpp", "as on macOS", &[(from_macos, "2")]);
}

#[test]
fn a_project_from_visual_studio_gives_its_output_and_loses_no_mark_for_our_headers() {
    let changes = [
        ("#include <math.h>", "#include \"stdafx.h\"\n#include <windows.h>\n#include <math.h>"),
        ("int checkboard", "BOOL checkboard"),
        ("void randperm", "#pragma warning(disable : 4996)\nint random(void) { return RAND_MAX + 1; }\nvoid randperm"),
        ("long low = 1L << 40,", "(void)argc, (void)argv; int low = LONG_MAX; long"),
        ("srand(1234)", "int seed; scanf_s(\"%d\", &seed); srand(seed)"),
    ];
    let files = [
        ("Queens/Queens.c", &*queens(&[&WITH_RAND[..], &changes].concat())),
        ("Queens/stdafx.h", "#pragma once\n#include <SDKDDKVer.h>\n#include <tchar.h>\n"),
        ("Queens/stdafx.cpp", "#include \"stdafx.h\"\n"),
        ("out.txt", &printed_on_windows(&[])),
    ];
    let report = verify(&files, "");
    is(&report, "variant same");
    assert_eq!(report["program"]["built_as"], "windows");
    for (name, requirement) in report["requirements"].as_object().unwrap() {
        assert!(name == "seed" || requirement["status"] == "met", "{name}: {requirement}");
    }
}

#[test]
fn a_program_gets_the_side_of_an_ifdef_that_gives_its_output() {
    let portable = "#ifdef _WIN32\n#define random() (rand() >> 3)\n#define srandom srand\n#endif\nvoid randperm";
    let source = queens(&[("void randperm", portable)]);
    for (output, system) in
        [(printed_on_windows(&[("rand()", "(rand() >> 3)")]), "windows"), (printed(&source, "", ""), "linux")]
    {
        let report = with_output(&source, &output);
        assert!(report["program"]["status"] == "same" && report["program"]["built_as"] == system, "{report:#}");
    }
}

#[test]
fn no_name_of_the_programs_replaces_one_that_the_runtime_calls() {
    let variables = "int read, raise = 2; static long dup2; char sigaction[9], mallopt, dlsym, fork;\nvoid randperm";
    let source = queens(&[("void randperm", variables)]).replace("displayboard", "write");
    for name in ["a.c", "a.cpp"] {
        let output = Folder::with(&[(name, &source)]).exec("").output().unwrap();
        assert_eq!((text(&output.stdout), text(&output.stderr)), (&*printed(&source, "", ""), ""), "{name}");
    }
}

#[test]
fn a_real_error_is_put_plainly() {
    let cases: [(&[u8], &str); 5] = [
        ("int main() {\n  puts(“a”);\n}".as_bytes(), "a.c:2:8: “ (U+201C) is a curly quotation mark"),
        (b"int main() {\n  puts(\"a\x94);\n}", "a.c:2:10: \u{201d} (U+201D) is a curly quotation mark"),
        ("/* “a” */\nint main() { return 2 – 1; }".as_bytes(), "a.c:2:23: – (U+2013) is a dash"),
        // What only Windows has is not the error.
        (b"#include <tchar.h>\n__int64 n;\nint main() { return nn; }", "a.c:3:"),
        (b"int main() { int n; scanf_s(\"%d\", &n); solve(n); }", "`solve'"),
    ];
    for (source, words) in cases {
        let output = Folder::with(&[("a.c", source)]).exec("").output().unwrap();
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(words), "{}", text(&output.stderr));
    }
}

#[test]
fn source_within_a_document_is_named() {
    let document = docx(&paragraphs(&format!("It's my program (see below:\n{}", queens(&[]))));
    let rich_text = br"{\rtf1 #include <stdio.h>\par int main() \{ return 0; \}\par}";
    for (name, bytes) in [("report.docx", &document[..]), ("queens.c", &document), ("queens.c", rich_text)] {
        let folder = Folder::with(&[(name, bytes), ("out.txt", printed(&queens(&[]), "", "").as_bytes())]);
        let output =
            nqueens("verify --id 1234 --sizes 4..10 --build --format json").arg(folder.path()).output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap();
        is(&report, "inconclusive no-source");
        says(&report, &format!("{name} holds C"));
    }
}
