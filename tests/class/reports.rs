//! The table, CSV and HTML, and what happens when a run cannot end well.

use super::*;

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/samples/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A pass, a classmate's seed, an altered value, an illegal board and a missing file, under hostile names.
fn mixed() -> Course {
    let roster = "name,id,login
=1+1,G00001111,al
<script>alert(1)</script>,G00002222,bo
\x1b[2JCy,G00003333,cy
Wolfeschlegelsteinhausenbergerdorff Hubert Blaine,G00005120,di
王小明,G00005555,ed
";
    let altered = altered(3333);
    let files: &[(&str, &[u8])] = &[
        ("@al;=2.txt", &output(1111)),
        ("bo/<img src=x>\x07.txt", &output(1111)),
        ("cy.txt", altered.as_bytes()),
        ("di.txt", &sample("illegal-boards")),
        ("<b>stray.txt", b""),
    ];
    Course::with_zip(roster, files)
}

#[test]
fn the_table_puts_trouble_first_and_fits_the_terminal() {
    let course = mixed();
    for width in [80, 56, 36] {
        let run = course.command().args(["--sizes", SIZES]).env("COLUMNS", width.to_string()).output().unwrap();
        let table = text(&run.stdout);
        assert!(table.lines().all(|line| textwrap::core::display_width(line) <= width), "{table}");
        assert!(!table.contains(['\x1b', '\x07']));
        let places =
            ["other-seed", "diverges", "unexplained", "missing", "identical"].map(|it| table.find(it).unwrap());
        assert!(places.is_sorted(), "{table}");
        assert!(table.contains("that of =1+1") && table.contains("<b>stray.txt"), "{table}");
    }
}

#[test]
fn csv_cells_are_never_formulas() {
    let run = mixed().run(&["--format", "csv"]);
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(&run.stdout[..]).records().map(Result::unwrap).collect();
    assert!(text(&run.stdout).starts_with("name,id,verdict,"));
    assert_eq!(
        [&rows[0][0], &rows[0][1], &rows[0][2], &rows[0][7]],
        ["'=1+1", "G00001111", "identical", "'@al;'=2.txt"]
    );
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '@'])));
    assert!(text(&run.stderr).contains("stray.txt"));
}

#[test]
fn the_page_shows_the_detail_and_escapes_it() {
    let course = mixed();
    course.run(&["--html", "page.html"]);
    let page = fs::read_to_string(course.path("page.html")).unwrap();
    for part in ["&lt;script&gt;", ">Expected</th>", "<rect class=\"box\"", "id=\"only-missing\""] {
        assert!(page.contains(part), "{part}");
    }
    for part in ["<script", "<img", "<b>stray", "http:", "https:", "\x1b"] {
        assert!(!page.contains(part), "{part}");
    }
}

#[test]
fn an_unwritable_page_stops_the_run_before_it_starts() {
    let run = mixed().run(&["--html", "absent/page.html"]);
    assert_eq!((run.status.code(), run.stdout.len(), text(&run.stderr).lines().count()), (Some(2), 0, 1));
}

#[test]
fn strict_fails_a_variant() {
    let course = Course::with_folder("G00000127\n", &[("G00000127.txt", &output(87))]);
    assert_eq!([&[][..], &["--strict"]].map(|flags| course.run(flags).status.code()), [Some(0), Some(1)]);
}

#[test]
fn the_example_class_has_a_mix_of_verdicts() {
    let mut command = nqueens("");
    command.current_dir(env!("CARGO_MANIFEST_DIR")).args([
        "class",
        "examples/class/gradebook.csv",
        "examples/class/submissions",
    ]);
    let run = command.args(["--through", "12", "--format", "json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    let verdicts =
        ["reproduced", "other-seed", "variant", "diverges", "unexplained", "missing", "unreadable", "variant"];
    assert_eq!(each(&report, "verdict"), verdicts);
    assert!(text(&run.stderr).contains("up to 12"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_those_done_and_says_so() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let files: &[(&str, &[u8])] = &[
        ("G00001234", &sample("identical")),
        ("G00002718", &sample("tight-grid")),
        ("G00003141", &sample("transposed-grid")),
    ];
    let course = Course::with_folder("G00000005\nG00001234\nG00002718\nG00003141\n", files);
    for (format, done) in [("text", "| missing"), ("csv", "G00000005,missing"), ("json", "\"missing\"")] {
        let mut command = course.command();
        command.args(["--threads", "1", "--isa", "portable", "--html", "page.html", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The first note comes once the handler is in place.
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(400));
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());

        let run = child.wait_with_output().unwrap();
        let mark = if format == "json" { "\"partial\": true" } else { "artial" };
        assert_eq!(run.status.code(), Some(130));
        assert!([done, mark, "G00003141"].iter().all(|part| text(&run.stdout).contains(part)), "{}", text(&run.stdout));
        assert!(fs::read_to_string(course.path("page.html")).unwrap().contains("Partial report"));
    }
}

#[test]
fn no_output_replaces_an_input() {
    use std::os::unix::fs::symlink;

    let course = Course::with_folder(CANVAS, &[("wchen/out.txt", &output(3333))]);
    symlink("roster", course.path("link")).unwrap();
    symlink("in/wchen", course.path("folder")).unwrap();
    fs::hard_link(course.path("roster"), course.path("twin")).unwrap();
    let absolute = course.path("roster").display().to_string();
    for path in ["roster", "./in/../roster", &absolute, "link", "twin", "in/wchen/out.txt", "folder/out.txt"] {
        let before = fs::read(course.path(path)).unwrap();
        let run = course.run(&["--html", path]);
        assert_eq!((run.status.code(), run.stdout.len()), (Some(2), 0), "{path}");
        assert!(text(&run.stderr).contains("would replace"), "{}", text(&run.stderr));
        assert_eq!(fs::read(course.path(path)).unwrap(), before);
    }
    let zipped = Course::with_zip(CANVAS, &[("wchen.txt", &output(3333))]);
    assert!(text(&zipped.run(&["--html", "in"]).stderr).contains("would replace the input in"));
    // A page beside the submissions is no submission, and a second run may replace it.
    for _ in 0..2 {
        assert!(text(&course.run(&["--html", "in/page.html"]).stdout).contains("identical"));
    }
}

#[test]
fn no_direction_mark_reaches_a_report() {
    let files: &[(&str, &[u8])] = &[("\u{200f}Al Roe\u{61c}.txt", &output(1111)), ("\u{202e}stray\u{200e}", b"")];
    let course = Course::with_zip("name,id\n\u{61c}Al Roe\u{200f},G00001111\n", files);
    for flags in [["--format", "text"], ["--format", "csv"], ["--id-column", "\u{200f}\u{61c}"]] {
        let run = course.run(&flags);
        let shown = [text(&run.stdout), text(&run.stderr)].concat();
        assert!(!shown.contains(['\u{200e}', '\u{200f}', '\u{61c}', '\u{202e}']), "{shown}");
    }
    assert_eq!(each(&course.json(), "verdict"), ["identical"]);
}
