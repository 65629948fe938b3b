use super::*;

fn sample(name: &str) -> Transcript {
    let path = format!("{}/tests/data/samples/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    Transcript::parse(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn every_sample_is_read_in_full() {
    for (name, largest, vectors) in [
        ("altered-max", 20, 0),
        ("another-seed", 20, 1),
        ("hung-at-five", 4, 1),
        ("identical", 20, 1),
        ("illegal-boards", 10, 0),
        ("invented-counts", 14, 0),
        ("octal-seed", 20, 1),
        ("reset-every-shuffle", 20, 1),
        ("running-count", 14, 1),
        ("stopped-early", 16, 1),
        ("terminal-transcript", 20, 0),
        ("tight-grid", 20, 0),
        ("transposed-grid", 20, 1),
        ("trials-outermost", 20, 1),
        ("windows-utf16", 13, 0),
    ] {
        let transcript = sample(name);
        let context = format!("{name}: {}", brief(&transcript));
        assert!(transcript.sizes.keys().copied().eq(4..=largest), "{context}");
        assert_eq!((transcript.runs, transcript.unread.len()), (1, 0), "{context}");
        for (&size, shown) in &transcript.sizes {
            assert_eq!((shown.grids.len(), shown.vectors.len(), shown.rows.len()), (1, vectors, 1), "{context}");
            assert_eq!(shown.grids[0].queens.len(), size, "{context}");
            let splits = &shown.rows[0].splits;
            assert!(splits.len() == 1 || name == "trials-outermost" && size >= 14, "{context}");
            assert!(splits[0].all().iter().all(|cell| cell.is_some()), "{context}");
        }
    }
}

#[test]
fn the_likeliest_split_of_columns_that_ran_together_comes_first() {
    let transcript = sample("trials-outermost");
    for (size, expected) in [
        (14, ["14520", "1358813.0", "3.09e+05"]),
        (16, ["382389", "4393825.0", "1.49e+06"]),
        (18, ["233076", "12134171.0", "6.10e+06"]),
        (20, ["210589", "152900897.0", "4.96e+07"]),
    ] {
        let cells = &transcript.sizes[&size].rows[0].splits[0];
        assert_eq!([&cells.min, &cells.max, &cells.mean].map(|cell| &cell.as_ref().unwrap().text), expected);
    }
}

#[test]
fn lines_are_numbered_as_in_the_file() {
    let transcript = sample("terminal-transcript");
    let shown = &transcript.sizes[&4];
    assert_eq!((transcript.first_line, shown.grids[0].line), (13, 13));
    assert_eq!(shown.rows[0].splits[0].min.as_ref().unwrap().line, 235);
}
