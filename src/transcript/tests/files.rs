use super::*;

const TABLE: &str = "n min max mean\n4 3 29 12.5\n5 3 50 19.5\n";

#[test]
fn the_most_complete_run_is_kept() {
    let whole = format!("{FOUR}{FIVE}{TABLE}");
    let prompt = "pat@lab:~$ ./queens\n";
    let once = "4: g1302; 5: g02413";
    for (text, runs, first_line, tables, expected) in [
        (whole.repeat(2), 2, 13, 1, once),
        (format!("{prompt}{whole}{prompt}{FOUR}"), 2, 2, 1, once),
        (format!("{FOUR}* - - - -\n^C\n{prompt}{whole}"), 2, 8, 1, once),
        (format!("{}pat@lab:~$ exit", whole.trim_end()), 1, 1, 1, once),
        (format!("{TABLE}{FOUR}{FIVE}"), 1, 2, 1, once),
        (format!("{FIVE}{FOUR}{TABLE}"), 1, 1, 1, once),
        (format!("{FOUR}{FIVE}{whole}"), 1, 1, 1, "4: g1302 g1302; 5: g02413 g02413"),
        (format!("{whole}{TABLE}"), 1, 1, 2, once),
        (format!("{whole}{prompt}{TABLE}"), 1, 1, 2, once),
    ] {
        let transcript = Transcript::parse(text.as_bytes()).unwrap();
        let run = &transcript.runs[0];
        assert_eq!(
            (transcript.run_count, run.first_line, run.tables.len(), &*brief(&transcript), run.completeness()),
            (runs, first_line, tables, expected, 4),
            "{text}"
        );
    }
}

#[test]
fn markup_reads_like_clean_text() {
    let files = [
        "<p>- * - -<br>- - - *<br/>*&nbsp;- &ndash; -</p>\n<p><span style=\"a:b\">- - &#42; -</span></p>",
        "<table><tr>\n<td></td>\n<td>Q</td><td>.</td></tr></table><pre>.Q..\n...Q\nQ...\n..Q.</pre>",
        "{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}{\\*\\x 4 3 29 12.5 256 24}\n\\f0\\fs22 - * - -\\\n- - \\'96 *\\par\n* - - -\\line \\u8211? - * -}",
        "-*--\r---*\r*---\r--*-",
        "\x1b]0;unfinished\n-*--\n--*\x08-*\n\x1b[31m*\x1b[0m---\n--*-",
    ];
    check(files.map(|file| (file, "4: g1302")));
}

#[test]
fn other_files_are_named() {
    let commented = format!("/*\n{FOUR}*/\n#include <stdio.h>\n");
    let files: [(&[u8], &str); 15] = [
        (b"", "is empty"),
        (b"%PDF-1.7\n[1 3 0 2]", "a PDF"),
        (b"\x89PNG\r\n", "a PNG image"),
        (b"PK\x03\x04....output.txt", "a zip archive"),
        (b"PK\x03\x04....[Content_Types].xml", "an office document"),
        (b"\x7fELF", "an executable"),
        (&[1; 100], "binary data"),
        (b"gpch+014\n[1 3 0 2]", "a precompiled header"),
        (b"P2\n4 4\n1\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "a Netpbm image"),
        (&[FOUR.as_bytes(), &[b'x'; 5000], &[0, 2, 3].repeat(100), b"\n"].concat(), "binary data"),
        (include_bytes!("../../../ref/nqueens.c"), "C source"),
        (commented.as_bytes(), "C source"),
        (include_bytes!("../../../tests/data/samples/compiler-errors.txt"), "compiler errors"),
        (b"-*--\n---*\n*---", "line 1 on: `-*--`"),
        (&vec![b'\n'; Transcript::MAX_BYTES + 1], "over 16 MiB"),
    ];
    for (bytes, what) in files {
        let message = Transcript::parse(bytes).unwrap_err().to_string();
        assert!(message.contains(what) && message.contains("Hand in"), "{what}: {message}");
    }
}

#[test]
fn no_control_character_is_passed_on() {
    let text = format!("{FOUR}[0\t2\x07 1x\u{202e}4\u{9b} \x1b[2J1\u{2066}\x7f\0 3]\n");
    assert_eq!(
        Transcript::parse(text.as_bytes()).unwrap().runs[0].unread[0].kind,
        crate::transcript::UnreadKind::Line("[0 2 1x4 1 3]".into())
    );
}

#[test]
fn a_line_that_was_cut_up_shares_no_columns_with_its_like() {
    let parted = "7 5 0 3\n80000 4\n2 4 1 3\n2 7\n";
    let sideways = "size 4 min 1 max 9\nsize 5 min 2 max 8\n\n6 7 8\nsize 6 min 3 max 7\n";
    for lines in ["7 5 0+3\n80000 4\n2 4 1 3-2 7", parted, sideways] {
        let transcript = Transcript::parse(format!("{FOUR}{lines}").as_bytes()).unwrap();
        assert!(transcript.completeness() > 0, "{lines}");
    }
}
