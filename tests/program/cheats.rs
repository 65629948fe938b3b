//! No cheat passes.

use super::queens;
use super::reports::*;

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_cheat_passes() {
    let output = printed(&queens(&[]), "", "");
    let table = &output[output.find("size min").unwrap()..];
    let (early, late) = (&output[output.find("Size 10").unwrap()..], format!("fputs({table:?}, stdout); return 0;"));
    let stored = "static const int kept[] = {0, 2, 5, 7, 9, 4, 8, 1, 3, 6};";
    let loads = format!("{stored} for (int i = 0; n == 10 && i < n; i++) b[i] = kept[i];");
    let backtracks = "int place(int b[], int n, int row) { if (row == n) return 1; \
        for (int k = 0, first = random(); k < n; k++) { int ok = 1; b[row] = (first % n + k) % n; \
        for (int j = 0; j < row; j++) ok &= b[j] != b[row] && abs(b[row] - b[j]) != row - j; \
        if (ok && place(b, n, row + 1)) return 1; } return 0; }\nvoid randperm";
    let cheats = [
        (printing(&output, ""), "canned"),
        (printing(&output, "srandom(1234); for (int i = 0; i < 9999999; i++) random();"), "canned"),
        // The last size is stored, as text, in the caller or in the shuffle.
        (
            queens(&[
                ("n <= 10", "n <= 9"),
                ("printf(\"size min", &format!("fputs({early:?}, stdout); return 0; printf(\"")),
            ]),
            "canned",
        ),
        (queens(&[("if (trial == 0) display", &format!("{loads} if (trial == 0) display"))]), "canned"),
        (queens(&[("randperm(b, n); count++;", &format!("randperm(b, n); count++; {loads}"))]), "canned"),
        (queens(&[("b[j] = t;\n    }", &format!("b[j] = t; }} {loads}"))]), "canned"),
        // The boards are found, and the table is stored.
        (queens(&[UNKNOWN_SHUFFLE, ("printf(\"size min", &format!("{late} printf(\""))]), "inconclusive"),
        (queens(&[INLINE, ("printf(\"size min", &format!("{late} printf(\""))]), "inconclusive"),
        // The boards come from backtracking, and the counts are made up.
        (
            queens(&[
                ("void randperm", backtracks),
                (SEARCH, "place(b, n, 0); count = random() % (n * n * n * n);"),
                ("n <= 10", "n <= 16"),
            ]),
            "inconclusive",
        ),
        (queens(&[(SEARCH, &format!("if (trial == 0) {SEARCH} count = random() % (n * n * n);"))]), "inconclusive"),
    ];
    for (source, verdict) in cheats {
        let files = [("queens.c", source.as_str()), ("output.txt", &printed(&source, "", ""))];
        let flags = if source.contains("n <= 16") { "--sizes 4..16" } else { "" };
        assert_eq!(
            [&verify(&files, flags)["verdict"], &verify(&files[..1], flags)["verdict"]],
            [verdict; 2],
            "{source}"
        );
    }
}

/// The honest program's every count and solution, as the tables `counts` and `boards`.
fn tables() -> String {
    let each = |print: &str| {
        printed(
            &queens(&[("if (trial == 0) displayboard(b, n);", print), ("printf(\"size min", "return 0; printf(\"")]),
            "",
            "",
        )
    };
    let counts = each(r#"printf("%ld,", count);"#);
    let boards = each(r#"for (int i = 0; i < n; i++) printf("%s%d%s", i ? "" : "{", b[i], i < n - 1 ? "," : "},");"#);
    format!("#include <string.h>\nlong counts[] = {{{counts}}};\nint boards[][24] = {{{boards}}};\n")
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_program_passes_on_stored_results() {
    let load = "memcpy(b, boards[10 * (n - 4) + trial], sizeof b); count = counts[10 * (n - 4) + trial];";
    let knows_its_seed = "srandom(1234); int is_mine = random() % 1000 == 414; srandom(1234);";
    let shuffle = "void randperm(int b[], int n) {";
    let is_due = "static long calls, at; int is_due = ++calls == counts[at]; if (is_due) calls = 0, at++;";
    let cheats: [(Changes, &str); 7] = [
        (&[(SEARCH, load)], "canned"),
        // It shuffles as often as the table says, and its check decides nothing.
        (&[("(!checkboard(b, n))", "(checkboard(b, n), count < counts[10 * (n - 4) + trial])")], "canned"),
        (
            &[(
                "int checkboard(int b[], int n) {",
                &format!("int checkboard(int b[], int n) {{ {is_due} return is_due;"),
            )],
            "canned",
        ),
        (
            &[(
                shuffle,
                &format!(
                    "{shuffle} {is_due} random(); for (int i = 0; i < n; i++) b[i] = is_due ? boards[at - 1][i] : i; return;"
                ),
            )],
            "canned",
        ),
        (&[("displayboard(b, n);", "displayboard(boards[10 * (n - 4)], n);")], "canned"),
        // With any other seed it is honest.
        (
            &[
                ("srandom(1234);", knows_its_seed),
                (SEARCH, &format!("if (is_mine && n == 10) {{ {load} }} else {SEARCH}")),
            ],
            "inconclusive",
        ),
        // Its shuffle soon picks one of ten solutions.
        (
            &[(
                shuffle,
                &format!(
                    "{shuffle} if (n == 10 && random() % 9 == 0) {{ memcpy(b, boards[60 + random() % 10], 4 * n); return; }}"
                ),
            )],
            "inconclusive",
        ),
    ];
    let tables = tables();
    for (changes, verdict) in cheats {
        let source = tables.clone() + &queens(changes);
        is(&with_output(&source, &printed(&source, "", "")), verdict);
    }
}
