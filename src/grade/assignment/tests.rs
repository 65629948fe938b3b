use super::*;

const SAMPLE: &str = include_str!("../../../tests/data/assignments/1.1.toml");

fn parse(bytes: &[u8]) -> Result<Assignment> {
    let mut assignment = Assignment::default();
    assignment.add(bytes, "a.toml").map(|()| assignment)
}

fn read(text: &str) -> Assignment {
    parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}"))
}

/// Neither the sample nor these values may ever change. A release that adds a key adds a sample.
#[test]
fn the_file_of_release_1_1_opens() {
    let Assignment { settings, points, column, missing, deductions, students, .. } = read(SAMPLE);
    assert_eq!((settings.sizes, settings.trials), (5..=9, 7));
    assert_eq!((settings.seed_rule.digits, settings.seed_rule.offset), (6, 262));
    assert_eq!((points, column.as_deref(), missing), (Some(12.5), Some("Project 1"), Some(0.0)));
    assert_eq!((deductions.len(), deductions["late"], deductions["integer-mean"]), (38, 1.0, 0.5));
    let decisions = students.iter().map(|(id, it)| (id.number(), it.score, it.comment.as_deref()));
    assert_eq!(
        Vec::from_iter(decisions),
        [
            (127, None, Some("Très bien.\nSee me.")),
            (1_234_567, Some(8.0), Some("Regraded.")),
            (7_654_321, Some(0.25), None)
        ]
    );
}

#[test]
fn the_file_of_release_1_2_opens() {
    let Assignment { rubric, late, students, .. } = read(include_str!("../../../tests/data/assignments/1.2.toml"));
    let (rubric, time) = (rubric.unwrap(), crate::class::Time::parse);
    let weights = Vec::from_iter(rubric.names().flat_map(|name| rubric.weight(name)));
    assert_eq!(weights, [10.0, 10.0, 15.0, 20.0, 10.0, 10.0, 5.0, 5.0, 5.0, 5.0, 5.0, 5.0, 2.5, 0.0, 10.0]);
    assert_eq!(late, Some(LateRule { due: time("2026-09-01T23:59:00"), per_day: 1.0, most: Some(5.0) }));
    let [first, second] = <[Decision; 2]>::try_from(Vec::from_iter(students.into_values())).unwrap();
    assert_eq!((first.marks["style"], first.marks["checkboard"], first.adjust), (8.0, 10.0, Some(-0.5)));
    assert_eq!((first.due, first.days_late, second.days_late), (time("2026-09-04T23:59:00-04:00"), Some(0), Some(2)));
    assert_eq!((first.submission.as_deref(), first.by.as_deref()), (Some("3fa1c2d9"), Some("RK")));
}

#[test]
fn the_template_has_only_the_default_rubric_until_its_examples_are_used() {
    let Assignment { rubric, .. } = read(&Assignment::template());
    assert_eq!(read(&Assignment::template()), Assignment { rubric: rubric.clone(), ..Assignment::default() });
    let weights = |rubric: Rubric| Vec::from_iter(rubric.names().map(|name| rubric.weight(name)));
    assert_eq!(rubric.map(weights), Some(weights(Rubric::default())));
    assert_eq!(read(""), Assignment::default());
    let is_example = |line: &&str| line.contains(" = ") || line.starts_with('[');
    let template = Assignment::template();
    let lines = template.lines().map(|line| line.strip_prefix("# ").filter(is_example).unwrap_or(line));
    let used = read(&Vec::from_iter(lines).join("\n"));
    assert_eq!((used.points, used.missing, used.deductions.len(), used.students.len()), (Some(10.0), Some(0.0), 1, 1));
}

#[test]
fn it_reads_alike_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        &utf16[..],
        &utf16[2..],
        &encoding_rs::WINDOWS_1252.encode(SAMPLE).0,
        format!("\u{feff}{SAMPLE}\x1a").as_bytes(),
        SAMPLE.replace('\n', "\r\n").as_bytes(),
        SAMPLE.replace('\n', "\r").as_bytes(),
        SAMPLE.replace(" = ", "\u{a0}=\u{a0}").as_bytes(),
        SAMPLE.replace("\"Project 1\"", "“Project 1”").replace("\"5..9\"", "‘5–9’").as_bytes(),
        SAMPLE.replace("integer-mean", "integer–mean").replace("trials", "\u{200b}trials").as_bytes(),
    ] {
        assert_eq!(parse(bytes).unwrap(), read(SAMPLE));
    }
}

#[test]
fn a_comment_keeps_its_own_typography() {
    let text = "[students]\n1.comment = “It’s fine – really.”\n2.comment = \"A “good” try.\"";
    let comments = Vec::from_iter(read(text).students.into_values().filter_map(|it| it.comment));
    assert_eq!(comments, ["It’s fine – really.", "A “good” try."]);
}

#[test]
fn a_mistake_has_its_line_and_the_way_out() {
    for (text, line, part) in [
        ("\ntrails = 10", 2, "`trails` is unknown; the nearest valid name is `trials`"),
        ("Size = 8", 1, "`sizes`"),
        ("[grades]\npoints = 1", 1, "`grade`"),
        ("[seed]\ndigit = 4", 2, "`digits`"),
        ("[grade.deduction]", 1, "`deductions`"),
        ("[grade.deductions]\nlate = 1\ninteger_mean = 1", 3, "`integer-mean`"),
        ("[grade.deductions]\nint-mean = 1", 2, "`integer-mean`"),
        ("[grade.deductions]\nother-seed = 1", 2, "is a verdict"),
        ("[grade.deductions]\nmissing = 0", 2, "belongs under [grade]"),
        ("points = 10", 1, "belongs under [grade]"),
        ("[grade]\nlate = 1", 2, "belongs under [grade.deductions]"),
        ("[students.G01234567]\nscroe = 1", 2, "`score`"),
        ("[students.G1234567]", 1, "this one has 7"),
        ("[students.G01234567]\n[students.1234567]", 2, "on line 1 of a.toml already"),
        ("[students.G01234567]\n[students.G01234567]", 2, "duplicate"),
        ("[students]\nG01234567 = 8", 2, "a [table]"),
        ("[students.G01234567]\nscore =", 2, "needs a value"),
        ("sizes = 4..20", 1, "quotation marks"),
        ("sizes = \"4..25\"", 1, "from 4 to 24"),
        ("sizes = [4, 20]", 1, "text in quotation marks"),
        ("trials = 0", 1, "from 1 to 10000"),
        ("trials = 99999999999999999999", 1, "from 1 to 10000"),
        ("seed.digits = 9", 1, "from 1 to 8"),
        ("seed = 1234", 1, "a [table]"),
        ("grade.points = \"10\"", 1, "without quotation marks"),
        ("grade.points = 0,5", 1, "as in 10 or 0.5"),
        ("grade.points = nan", 1, "from 0 to"),
        ("grade.deductions.late = -1", 1, "from 0 to"),
        ("\"\\u001b[2J\" = 1", 1, "\\u{1b}"),
    ] {
        let error = parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(part), "{text}: {error}");
    }
    assert!(parse(b"{\\rtf1 trials = 10}").unwrap_err().to_string().contains("plain text"));
    assert!(parse(format!("sizes = {}", "[".repeat(100_000)).as_bytes()).is_err());
}
