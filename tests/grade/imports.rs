//! `--grades`, given to a mock of each importer.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::importers::{self, Change};
use super::*;

const DECISION: &str =
    "grade.column = \"Project 1\"\n[students.G00002222]\nscore = 7.5\ncomment = \"Use i < n;\\n\\\"so\\\".\"";

/// The import for a class in which Abara passes, Brandt has a decision and Chen has Abara's output.
fn import(roster: &[u8]) -> Vec<u8> {
    let course = Course::with_folder("", &[("G00001111.txt", &output(1111)), ("G00003333.txt", &output(1111))]);
    fs::write(course.path("roster"), roster).unwrap();
    let run = grade(&course, DECISION, "--grades out");
    fs::read(course.path("out")).unwrap_or_else(|_| panic!("{}", text(&run.stderr)))
}

fn grades(changes: &[Change]) -> Vec<(&str, &str, f64)> {
    changes.iter().map(|(student, column, grade, _)| (student.as_str(), column.as_str(), *grade)).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn canvas_gets_one_column_and_only_the_rows_with_a_score() {
    assert_eq!(
        text(&import(CANVAS.as_bytes())),
        "Student,ID,SIS User ID,SIS Login ID,Section,Project 1 (71)\n\
         \"Abara, Zoë\",501,G00001111,zabara,001,10\n\"Brandt, Ola\",502,G00002222,obrandt,001,7.5\n"
    );
    let semicolons = CANVAS.replace(',', ";").replace("; Z", ", Z").replace(".00", ",00").replace('\n', "\r\n");
    assert!(text(&import(semicolons.as_bytes())).ends_with(";502;G00002222;obrandt;001;7,5\r\n"));
    let short = |header: &str, rows: [&str; 3]| {
        format!("{header},Project 1 (71)\n{},10\n{},\n{},\n", rows[0], rows[1], rows[2])
    };
    for roster in [
        semicolons.into_bytes(),
        format!("\u{feff}{CANVAS}").into_bytes(),
        utf16(&CANVAS.replace(',', "\t")),
        encoding_rs::WINDOWS_1252.encode(CANVAS).0.into_owned(),
        short(
            "\u{feff}LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Section,Notes",
            ["Points Possible,,,,,,,", "Abara,Zoë,501,G00001111,za,x,1,hm", "Brandt,Ola,502,G00002222,ob,y,1,"],
        )
        .into_bytes(),
        short("Student,G Number,ID,Section", ["Points Possible,,,", "Zoë,G00001111,501,1", "Ola,G00002222,502,1"])
            .into_bytes(),
        short("Student,ID,SIS User ID", ["Points Possible,,", "Zoë,501,G00001111", "Ola,502,G00002222"]).into_bytes(),
    ] {
        assert_eq!(grades(&importers::canvas(&import(&roster))), [("501", "71", 10.0), ("502", "71", 7.5)]);
    }
}

#[test]
fn blackboard_gets_its_own_encoding_and_feedback() {
    let roster = "Last Name,First Name,Username,Student ID,Last Access,Total [Total Pts: up to 25 Score] |400,\
                  Project 1 [Total Pts: 20 Score] |401,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\r\n\
                  Abara,Zoë,ZAbara,G00001111,2026-09-01,5,Needs Grading,private,HTML,,\r\n\
                  Brandt,Ola,obrandt,G00002222,,5,,,,,\r\nChen,Wu,wchen,G00003333,,5,9,,,,\r\n";
    let saved = import(&utf16(&roster.replace(',', "\t")));
    let (decoded, _, is_faulty) = encoding_rs::UTF_16LE.decode(&saved);
    assert!(saved.starts_with(b"\xff\xfe") && !is_faulty && decoded.contains("\"Zoë\"\t"));
    let plain = import(roster.as_bytes());
    assert_has(&plain, &["\"20\",\"private\",\"HTML\""]);
    for changes in [importers::blackboard(&decoded, b'\t'), importers::blackboard(text(&plain), b',')] {
        assert_eq!(grades(&changes), [("ZAbara", "401", 20.0), ("obrandt", "401", 7.5)]);
        assert_has(changes[1].3.as_ref().unwrap().as_bytes(), &["7.5 of 20", "Use i &lt; n; \"so\"."]);
    }
}

#[test]
fn moodle_keeps_its_dates_and_the_instructors_own_comments() {
    let roster = "\u{feff}Identifier,Full name,ID number,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
                  Participant 31,Zoë Abara,G00001111,Submitted,,100.00,-,\n\
                  Participant 32,Ola Brandt,G00002222,Submitted,3.00,100.00,\"Monday, 7 September 2026, 9:05\u{202f}AM\",Mine. n-Queens check: old\n\
                  Participant 33,Wu Chen,G00003333,Submitted,,100.00,-,Keep this\n";
    let changes = importers::moodle(text(&import(roster.as_bytes())));
    assert_eq!(grades(&changes), [("31", "-", 100.0), ("32", "Monday, 7 September 2026, 9:05\u{202f}AM", 7.5)]);
    let comment = changes[1].3.as_ref().unwrap();
    assert!(comment.starts_with("Mine. n-Queens check: Score: 7.5 of 100.") && !comment.contains("old"), "{comment}");
    let without = import(roster.replace("Feedback comments", "Online text").as_bytes());
    assert_eq!(importers::moodle(text(&without))[0].3, None);
}

#[test]
fn moodles_gradebook_gets_only_rows_with_a_score_and_keeps_its_time() {
    let roster = "First name,Last name,ID number,Institution,Email address,Quiz: Project 10 (Real),\
                  Assignment: Project 1 (Real),Assignment: Project 1 (Percentage),Assignment: Project 1 (Feedback),\
                  Course total (Real),Last downloaded from this course\n\
                  Zoë,Abara,G00001111,,z@example.edu,-,-,-,,-,1700000000\n\
                  Ola,Brandt,G00002222,,o@example.edu,-,-,-,Mine.,-,1700000000\n\
                  Wu,Chen,G00003333,,w@example.edu,-,7.00,7.00 %,,7.00,1700000000\n";
    let rows = importers::rows(text(&import(roster.as_bytes())), b',');
    let titles =
        ["Assignment: Project 1 (Real)", "Assignment: Project 1 (Feedback)", "Last downloaded from this course"];
    assert_eq!(rows[0], [&["First name", "Last name", "ID number", "Email address"][..], &titles].concat());
    let cells = Vec::from_iter(rows[1..].iter().map(|row| [&*row[2], &*row[4], &*row[6]]));
    assert_eq!(cells, [["G00001111", "100", "1700000000"], ["G00002222", "7.5", "1700000000"]]);
    assert!(rows[2][5].starts_with("Mine. n-Queens check:"));
    assert_has(&import(roster.to_uppercase().as_bytes()), &["PROJECT 1 (REAL)", "Z@EXAMPLE.EDU,100,"]);

    let course = Course::with_folder(roster, &[("G00001111.txt", &output(1111))]);
    assert_has(&grade(&course, DECISION, "--grades out").stderr, &["taken to be the usual 100"]);
    grade(&course, "[grade]\ncolumn = \"Assignment\"\npoints = 10", "--grades out");
    assert_has(&fs::read(course.path("out")).unwrap(), &["z@example.edu,10,"]);
    assert_refused(&grade(&course, "grade.column = \"Course\"", "--grades out"), &["no column of grades starts"]);
}

#[test]
fn a_column_that_canvas_would_drop_is_warned_of() {
    for (title, is_dropped) in
        [("Project 1 Final Score", true), ("Project 1: Current Grade", true), ("Project 1 final", false)]
    {
        let run =
            grade(&canvas_class(&CANVAS.replace("Project 1 (", &format!("{title} ("))), ASSIGNMENT, "--grades out");
        assert_eq!(text(&run.stderr).contains("Canvas will drop the column"), is_dropped, "{title}");
    }
}

#[test]
fn brightspace_gets_its_marks() {
    let roster = "OrgDefinedId,Username,Last Name,First Name,Email,Project 1  (C) Points Grade <Numeric MaxPoints:10 Weight:5>,\
                  Project 1  (C) Scheme Symbol,Calculated Final Grade Numerator,End-of-Line Indicator\n\
                  #G00001111,#zabara,Abara,Zoë,z@example.edu,,,,#\nG00002222,obrandt,Brandt,Ola,,,,,\n#G00003333,#wchen,Chen,Wu,,4,,,#\n";
    let changes = importers::brightspace(text(&import(roster.as_bytes())));
    assert_eq!(grades(&changes), [("G00001111", "Project 1  (C)", 10.0), ("G00002222", "Project 1  (C)", 7.5)]);
}

#[test]
fn any_other_roster_gives_plain_csv_in_which_text_stays_text() {
    let rows = importers::rows(text(&import(b"Name;ID\n=Abara;1111\nOla Brandt;G00002222\nWu Chen;G00003333\n")), b',');
    let starts = Vec::from_iter(rows.iter().map(|row| row[..3].join(",")));
    assert_eq!(starts, ["name,id,score", "'=Abara,G00001111,1", "Ola Brandt,G00002222,7.5"]);
    assert!(rows[0][3] == "comment" && rows[2][3].contains("Use i < n;"));
}

#[test]
fn a_column_that_is_missing_or_ambiguous_stops_the_run_and_lists_the_candidates() {
    let course = canvas_class(CANVAS);
    let all = "\"Quiz (70)\", \"Project 1 (71)\", \"Project 10 (72)\"\n";
    for (assignment, words) in [
        ("", all),
        ("grade.column = \"Lab\"", all),
        ("grade.column = \"Current\"", all),
        ("grade.column = \"Project\"", "these: \"Project 1 (71)\", \"Project 10 (72)\"\n"),
    ] {
        assert_refused(&grade(&course, assignment, "--grades out --feedback notes"), &["`column`", words]);
        assert!(!course.path("out").exists() && !course.path("notes").exists());
    }
    for (roster, words) in [
        ("Student,ID,SIS User ID,Section,Project 1\nAl,5,G00001111,1,\n", "make the assignment in Canvas"),
        ("Student,ID,SIS User ID,Section,Project 10 (7)\nAl,5,G00001111,1,\n", "no column of grades starts with"),
        ("Student,ID,SIS User ID,Section,Project 1 (7)\nAl,5,G00001111,1,\n", "set `points`"),
        ("Student,SIS User ID,Section,Project 1 (7)\nAl,G00001111,1,\n", "needs the column \"ID\""),
        ("Username,Student ID,Project 1 [Total Pts: 10 Percentage] |4\nal,G00001111,\n", "display to Score"),
        ("Identifier,ID number,Grade\nParticipant 3,G00001111,\n", "Last modified (grade)"),
    ] {
        assert_refused(&grade(&Course::with_folder(roster, &[]), ASSIGNMENT, "--grades out"), &[words]);
    }
}

#[test]
fn what_may_be_a_mistake_is_pointed_out() {
    let course = canvas_class(&CANVAS.replace("Ola\",502", "Ola\","));
    let file = "grade.points = 12\ngrade.column = \"Project 1\"\nstudents.3333.score = 2\nstudents.2222.score = 1";
    let said = grade(&course, file, "--grades out --through 7").stderr;
    assert_has(&said, &["is worth 10", "Chen, Wu (7.00 to 2)", "knows them by: Brandt", "up to 7 alone", "for 2 of 4"]);
    let changes = importers::canvas(&fs::read(course.path("out")).unwrap());
    assert_eq!(grades(&changes), [("501", "71", 12.0), ("503", "71", 2.0)]);
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let course = canvas_class(CANVAS);
    for (flags, words) in [
        ("--grades roster", "would replace the input"),
        ("--grades ./a.toml", "would replace the input"),
        ("--html a.toml", "would replace the input"),
        ("--grades in/abarazoe_501_9001_out.txt", "which is an input"),
        ("--grades out --html ./out", "the same file"),
        ("--grades no/out", "cannot write no/out"),
        ("--feedback in/notes", "one of the inputs"),
    ] {
        assert_refused(&grade(&course, ASSIGNMENT, flags), &[words]);
    }
    assert_eq!(fs::read(course.path("roster")).unwrap(), CANVAS.as_bytes());
}

#[test]
fn an_interrupted_run_writes_no_import_and_no_feedback() {
    let roster: String = (1000..1400).map(|seed| format!("G0000{seed}\n")).collect();
    let course = Course::with_folder(&roster, &[]);
    let sample = output_for(7, "4..12");
    roster.lines().for_each(|id| fs::write(course.path("in").join(id), &sample).unwrap());
    fs::write(course.path("out"), "earlier").unwrap();
    let mut command = course.command();
    command.args(["--grades", "out", "--feedback", "notes", "--threads", "1"]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // This note comes once Ctrl-C is being listened for.
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    said.find(|line| line.starts_with("G numbers are from")).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_has(said.collect::<String>().as_bytes(), &["No grades or feedback were written"]);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read(course.path("out")).unwrap(), b"earlier");
    assert_eq!(fs::read_dir(course.path("notes")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_signal_while_the_feedback_is_written_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;

    let roster: String = (1000..4000).map(|seed| format!("G0000{seed}\n")).collect();
    // A file is being written most of the time, and not all of it.
    for _ in 0..3 {
        let course = Course::with_folder(&roster, &[("G00001111.txt", &output(1111))]);
        let mut command = course.command();
        let mut child =
            command.args(["--feedback", "notes"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let names = || fs::read_dir(course.path("notes")).into_iter().flatten().map(|entry| entry.unwrap().file_name());
        while !names().any(|name| name.to_string_lossy().ends_with(".txt")) {
            assert!(child.try_wait().unwrap().is_none());
        }
        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
        assert!(names().all(|name| name.to_string_lossy().ends_with(".txt")));
    }
}
