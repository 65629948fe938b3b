//! Which of a student's files is judged, and what is said of the rest.

use serde_json::json;

use super::*;

/// The output cut before each of these texts.
fn cut(output: &[u8], before: &[&str]) -> Vec<Vec<u8>> {
    let starts = before.iter().map(|mark| text(output).find(mark).unwrap());
    let ends: Vec<usize> = [0].into_iter().chain(starts).chain([output.len()]).collect();
    ends.windows(2).map(|part| output[part[0]..part[1]].to_vec()).collect()
}

fn verify_parts(names: &[&str], parts: &[Vec<u8>]) -> Value {
    let files: Vec<(&str, &[u8])> = names.iter().copied().zip(parts.iter().map(Vec::as_slice)).collect();
    Course::with_folder(CANVAS, &files).verify("in", 1111)
}

#[test]
fn an_output_split_over_files_is_joined() {
    let whole = output(1111);
    for (names, before) in [
        (&["boards.txt", "table.txt"][..], &["+--"][..]),
        (&["solutions.txt", "counts.txt"], &["+--"]),
        (&["out.txt", "out-2.txt", "out-10.txt"], &["size 6", "size 8"]),
        (&["small.txt", "large.txt"], &["size 7"]),
        (&["one.txt", "two.txt", "three.txt"], &["size 6", "size 8"]),
        (&["xaa", "xab"], &["|    7"]),
        (&["xaa", "xab"], &["7: ["]),
    ] {
        let report = verify_parts(names, &cut(&whole, before));
        assert!(["identical", "reproduced"].contains(&report["verdict"].as_str().unwrap()), "{names:?}: {report}");
        assert_eq!(report["findings"], json!([]), "{names:?}");
        assert!(names.iter().all(|name| report["notes"].to_string().contains(name)), "{report}");
    }
}

#[test]
fn an_edit_in_one_part_fails_the_whole() {
    assert_eq!(verify_parts(&["boards", "table"], &cut(altered(1111).as_bytes(), &["+--"]))["verdict"], "diverges");
}

#[test]
fn files_that_are_not_one_run_are_not_failed_as_one() {
    let table = cut(&output(1111), &["+--"]).remove(1);
    let example =
        b"A solution looks like this:\n- * - - - -\n- - - * - -\n- - - - - *\n* - - - - -\n- - * - - -\n- - - - * -\n";
    let mirrored = text(example).lines().map(|row| row.chars().rev().collect::<String>() + "\n").collect::<String>();
    for readme in [example.to_vec(), mirrored.into_bytes()] {
        assert_eq!(verify_parts(&["README", "out.txt"], &[readme, table.clone()])["verdict"], "reproduced");
    }
    let runs = [output_for(1111, "4..7"), output_for(1111, "8")];
    assert_eq!(verify_parts(&["first.txt", "second.txt"], &runs)["verdict"], "reproduced");
}

#[test]
fn a_binary_neither_outranks_nor_hides_an_output() {
    let sample = output(1234);
    let binaries: Vec<(String, Vec<u8>)> = (0..30_u8)
        .map(|at| {
            (format!("zabara/{at}.bin"), [b"data\0\0\x01\x02".repeat(40), vec![at, b'\n'], sample.clone()].concat())
        })
        .collect();
    let short = output_for(1111, "4..7");
    let mut files: Vec<(&str, &[u8])> = binaries.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
    files.push(("zabara/out.txt", &short));
    let report = Course::with_zip(CANVAS, &files).json();
    assert_eq!([&each(&report, "file")[0], &each(&report, "remarks")[0]], ["zabara/out.txt", "[]"]);

    let files: &[(&str, &[u8])] = &[
        ("a.out", b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03"),
        ("out.txt", b"Segmentation fault\n"),
        ("q.c", SOURCE),
    ];
    assert!(Course::with_folder(CANVAS, files).verify("in", 1111)["message"].to_string().contains("crashed"));
}

#[test]
fn a_classmates_whole_output_beside_a_short_run_is_flagged() {
    let files: &[(&str, &[u8])] = &[
        ("zabara/full.txt", &output(3333)),
        ("zabara/mine.txt", &output_for(1111, "4..7")),
        ("obrandt/theirs.txt", &output(3333)),
        ("obrandt/mine.txt", &output(2222)),
    ];
    let report = Course::with_folder(CANVAS, files).json();
    assert_eq!(each(&report, "verdict"), ["other-seed", "identical", "missing"]);
    assert_eq!(report["students"][0]["classmates"], json!(["Chen, Wu"]));
    let remarks = each(&report, "remarks");
    assert!(remarks[0].contains("mine.txt also holds output: reproduced"), "{remarks:?}");
    assert!(remarks[1].contains("theirs.txt also holds output: other-seed, from the seed of Chen, Wu"), "{remarks:?}");
}

#[test]
fn the_same_bytes_get_a_remark_unless_the_seed_explains_them() {
    let roster = "name,id\nAl,G00011111\nBo,G00021111\nCy,G00002222\nDi,G00003333\nEd,G00033333\nFlo,G00004444\n";
    let program = |name: &str| [SOURCE, format!("// {name}").as_bytes()].concat();
    let names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"];
    let mut files = Vec::new();
    for (name, (seed, author)) in
        names.into_iter().zip([(1111, 0), (1111, 1), (2222, 2), (3333, 3), (3333, 3), (2222, 5)])
    {
        files.push((format!("{name}/out.txt"), output(seed)));
        files.push((format!("{name}/queens.c"), program(names[author])));
        files.push((format!("{name}/given.c"), program("the instructor")));
    }
    let files: Vec<(&str, &[u8])> = files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
    let remarks = each(&Course::with_zip(roster, &files).json(), "remarks");
    assert_eq!(remarks[..2], ["[]"; 2]);
    assert!(remarks[2].contains("The output is the same, byte for byte, as handed in by Flo."), "{remarks:?}");
    assert!(remarks[3].contains("The output and a source file are the same") && remarks[4].contains("by Di."));

    let sources: &[(&str, &[u8])] = &[("Al.c", SOURCE), ("Bo/main.cpp", SOURCE)];
    assert!(each(&Course::with_zip(roster, sources).json(), "remarks")[0].contains("A source file is the same"));
}
