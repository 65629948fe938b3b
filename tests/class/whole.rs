//! `verify` checks one student. Given a whole class, it refuses and names `class`.

use super::*;

/// The status of `verify` on these files, as a folder and as a zip.
fn statuses(files: &[(&str, &[u8])]) -> [i32; 2] {
    [Course::with_folder(PLAIN, files), Course::with_zip(PLAIN, files)].map(|course| {
        let mut command = nqueens(&format!("verify in --id G00001111 --sizes {SIZES} --html page.html"));
        let run = command.current_dir(course.path("")).output().unwrap();
        if run.status.code() == Some(2) {
            let error = text(&run.stderr);
            assert!(error.contains("nqueens class ROSTER in") && !error.contains(".txt"), "{error}");
            assert!(run.stdout.is_empty() && !course.path("page.html").exists());
        }
        run.status.code().unwrap()
    })
}

#[test]
fn a_download_is_refused_whichever_system_named_it() {
    let (own, other) = (output(1111), output(2222));
    for [first, second] in [
        ["abarazoe_501_9001_out.txt", "brandtola_LATE_502_9002_out.txt"],
        ["HW1_zabara_attempt_2026-09-01-10-00-00_out.txt", "HW1_obrandt_attempt_2026-09-01-11-00-00_out.txt"],
        ["Zoë Abara_71_assignsubmission_file/out.txt", "Ola Brandt_72_assignsubmission_file/out.txt"],
        ["123-789 - Zoë Abara - Sep 1, 2026 1002 AM - out.txt", "124-789 - Ola Brandt - Sep 1, 2026 1003 AM - out.txt"],
        ["export/submission_9001/out.txt", "export/submission_9002/out.txt"],
        ["zabara@example.edu_1_out.txt", "o_brandt@example.edu_1_out.txt"],
        ["G00001111/out.txt", "G00002222/out.txt"],
    ] {
        assert_eq!(statuses(&[(first, &own), (second, &other)]), [2, 2], "{first}");
    }
}

#[test]
fn so_are_files_named_after_people() {
    let outputs = [1111, 2222, 3333, 4444].map(output);
    for names in
        [["zoe.txt", "ola.txt", "wu.txt", "ines.txt"], ["G00001111.txt", "G00002222.txt", "G00003333.txt", "x.txt"]]
    {
        let files: Vec<(&str, &[u8])> = names.into_iter().zip(outputs.iter().map(Vec::as_slice)).collect();
        assert_eq!(statuses(&files), [2, 2], "{names:?}");
    }
    let [_, ola, wu, ines] = &outputs;
    assert_eq!(statuses(&[("ola.txt", ola), ("ola.c", SOURCE), ("wu.txt", wu), ("ines.txt", ines)]), [2, 2]);
}

#[test]
fn one_students_files_are_not_taken_for_a_class() {
    let [own, sample, test, another_test] = [1111, 1234, 42, 7].map(output);
    let folders: [&[(&str, &[u8])]; 7] = [
        &[("abarazoe_501_9001_out.txt", &own), ("abarazoe_501_9002_queens.c", SOURCE)],
        &[("G00001111.txt", &own), ("sample_G00001234.txt", &sample)],
        &[("out.txt", &own), ("a.txt", &sample), ("b.txt", &test), ("c.txt", &another_test), ("queens.c", SOURCE)],
        &[
            ("out.txt", &own),
            ("a.txt", &sample),
            ("b.txt", &test),
            ("c.txt", &another_test),
            ("main.c", SOURCE),
            ("board.c", b"void show(void) {}\n"),
        ],
        &[("G00001111.c", SOURCE), ("G00001111.txt", &own), ("G01234567_template.c", SOURCE)],
        &[("run_4_20_final.txt", &own), ("run_10_12_test.txt", &own)],
        &[("submission_1/out.txt", &own), ("submission_2/out.txt", &own)],
    ];
    for files in folders {
        assert_eq!(statuses(files), [0, 0], "{}", files[0].0);
    }
}
