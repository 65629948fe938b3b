//! What `verify --html` says.

use std::io::{Cursor, Write};

use super::*;
use crate::common::{program, stdout};

const VERIFY: &str = "verify out.txt --id G00001234 --sizes 4..9";

fn rows(page: &str) -> Vec<String> {
    part(&page[page.find("id=\"values\"").unwrap()..], "<tbody>", "</tbody>")
        .split_terminator("</tr>")
        .map(words)
        .collect()
}

#[test]
fn every_value_stands_beside_the_expected_one() {
    let page = Desk::with(&[("out.txt", altered().as_bytes())]).page(VERIFY);
    let (rows, reference) = (rows(&page), output(1234, 9));
    assert_eq!((rows.len(), rows.iter().filter(|row| row.ends_with("differs|")).count()), (24, 3));
    for (size, [min, _, mean]) in (4..).zip(statistics(&reference)) {
        assert!(rows.contains(&format!("{size}|min|{}|{min}|{min}|agrees|", size + 4)), "{rows:?}");
        assert_eq!(rows.contains(&format!("{size}|mean|{}|{mean}|1{mean}|differs|", size + 4)), size >= 8);
    }
    let version = concat!("nqueens ", env!("CARGO_PKG_VERSION"));
    assert_has(
        &words(&page),
        &["failed the check: diverges", "does not prove tampering", "Less than 1 in 10", version],
    );
    assert_has(
        &words(&page),
        &["21 of the 24 boards and statistics asked for agree", "; 3 differ.", "Not built or run"],
    );

    let cut_short = words(&Desk::with(&[("out.txt", output(1234, 8).as_bytes())]).page(VERIFY));
    assert_has(&cut_short, &["20 of the 24 boards", "; 4 were not found in the output.", "Nothing past size 8"]);
}

#[test]
fn its_commands_repeat_the_check_and_the_run() {
    let desk = Desk::with(&[("Al's run.txt", output(4321, 9).as_bytes())]);
    let mut check = nqueens("verify --html=page.html --id G00001234 --sizes 4..9");
    let first = check.arg("Al's run.txt").current_dir(desk.path("")).output().unwrap();
    let page = fs::read_to_string(desk.path("page.html")).unwrap();
    assert_has(&words(&page), &["Seed found4321", "Seed asked for1234", "does not prove copying"]);

    fs::remove_file(desk.path("page.html")).unwrap();
    let follow = |title| {
        let command = words(part(part(&page, title, "</dd>"), "<code", "</code>")).replacen("nqueens", "\"$0\"", 1);
        let mut shell = program("sh", "-c");
        shell.args([&command, env!("CARGO_BIN_EXE_nqueens")]).current_dir(desk.path("")).output().unwrap().stdout
    };
    assert_eq!(text(&follow("To repeat this check")), text(&first.stdout));
    assert_eq!(text(&follow("To replay the run")), output(4321, 9));
    assert!(!desk.path("page.html").exists());
}

#[test]
fn the_digests_are_those_of_the_files_as_they_were_handed_in() {
    // UTF-16, so that the text which is judged is not the file's bytes.
    let wide: Vec<u8> = format!("\u{feff}{}", output(1234, 9)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("q.c", &b"abc"[..]), ("out.txt", &wide)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    let desk = Desk::with(&[("out.txt", &wide), ("work.zip", &zip.finish().unwrap().into_inner())]);
    let digest = |name| {
        let mut sum = program("sh", "-c");
        text(&stdout(sum.arg("sha256sum \"$0\" || shasum -a 256 \"$0\"").arg(desk.path(name))))[..64].to_owned()
    };
    // The digest of `abc` is the standard's own example.
    let source = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    assert_has(&desk.page(&VERIFY.replace("out.txt", "work.zip")), &[&digest("work.zip"), &digest("out.txt"), source]);
    assert_eq!(desk.page(VERIFY).matches(&digest("out.txt")).count(), 1);
}

#[test]
fn an_unexplained_output_stands_beside_the_reference_with_a_warning() {
    let desk = Desk::with(&[("out.txt", &read("tests/data/samples/invented-counts.txt"))]);
    let page = desk.page(VERIFY);
    assert_has(&words(&page), &["unexplained", "C reference gives for seed 1234", "may work in another"]);
    assert_lacks(&page, &["1 in 10"]);
    let [.., max, _] = statistics(&output(1234, 9))[5].map(str::to_owned);
    assert!(rows(&page).iter().any(|row| row.starts_with("9|max|") && row.contains(&format!("|{max}|"))), "{page}");

    let anonymous = desk.page("verify out.txt --sizes 4..9");
    assert!(rows(&anonymous).iter().all(|row| row.ends_with("not compared|")));
}

#[test]
fn an_unreadable_file_has_a_page_and_hostile_text_stays_text() {
    let hostile = format!("{}7 <img src=x> 3 <script> 9 \x1b[2J 11\n", output(1234, 9));
    let desk = Desk::with(&[("in/<i>\u{202e}.txt", hostile.as_bytes()), ("out.txt", b"\x89PNG\r\n\x1a\n")]);
    let page = desk.page(&VERIFY.replace("out.txt", "in"));
    assert_has(&page, &["&lt;i&gt;"]);
    assert_lacks(&page, UNSAFE);

    let page = words(&desk.page(VERIFY));
    assert_has(&page, &["could not be checked: unreadable", "8 bytes", "Nothing was decided", "Ask the student"]);
    assert_lacks(&page, &["Hand in", "Expected and found"]);
}

#[test]
fn the_page_replaces_no_input_and_is_never_taken_for_an_output() {
    let own = output(4321, 9);
    let desk = Desk::with(&[("in/out.txt", own.as_bytes()), ("a.toml", b"trials = 10")]);
    assert_has(text(&desk.run("verify in --assignment a.toml --html a.toml").stderr), &["would replace the input"]);
    for (input, page) in [("in/out.txt", "in/../in/out.txt"), ("in", "in/out.txt"), ("in", "absent/page.html")] {
        let run = desk.run(&format!("verify {input} --sizes 4..9 --html {page}"));
        assert_eq!((run.status.code(), run.stdout.len()), (Some(2), 0), "{input} {page}");
        assert_eq!(fs::read_to_string(desk.path("in/out.txt")).unwrap(), own);
    }
    let [first, second] = [(); 2].map(|()| desk.run("verify in --id G00001234 --sizes 4..9 --html in/page.html"));
    assert_eq!((second.status.code(), text(&second.stdout)), (Some(1), text(&first.stdout)));
    assert_has(text(&desk.run("verify in/page.html --sizes 4..9").stdout), &["unreadable", "a report by nqueens"]);
}

#[test]
fn an_output_from_another_seed_stands_beside_what_the_students_own_gives() {
    let run =
        |seed: u32| stdout(&mut nqueens(&format!("run {seed} --sizes 4..9 --shuffle up --reset trial --rng glibc")));
    let page = Desk::with(&[("out.txt", &run(4321))]).page(VERIFY);
    let (rows, own, found) = (rows(&page), run(1234), run(4321));
    let ([_, expected, _], [_, max, _]) = (statistics(text(&own))[5], statistics(text(&found))[5]);
    assert!(
        rows.iter().any(|row| row.starts_with("9|max|") && row.ends_with(&format!("|{expected}|{max}|differs|yes|"))),
        "{rows:?}"
    );
    let board = text(&own).lines().find_map(|line| line.strip_prefix("size 9: ")).unwrap();
    assert!(rows.iter().any(|row| row.starts_with("9|board|") && row.contains(board)), "{rows:?}");
    assert_has(
        &page,
        &["Own seed 1234 gives", "Seed 4321 gives it", "comes from seed 4321, which is not the student's"],
    );
}

#[test]
fn each_student_of_a_class_has_a_page_that_starts_plainly_and_names_no_classmate() {
    let student = |name: &str, id, seed: Option<u32>| (name.to_owned(), id, seed.map(|it| output(it, 9).into_bytes()));
    let desk = Desk::class(&[
        student("Al Roe", 1234, Some(1234)),
        student("Bo Poe", 4321, Some(4321)),
        student("Cy Doe", 5555, None),
        student("Max Long", 6666, None),
    ]);
    desk.write("in/G00004321_other.txt", output(1234, 8).as_bytes());
    desk.write("in/G00004321.c", b"// Al Roe\n// G00001234\n// Bo Poe\nint main(void) { long max = 0; return max; }\n");
    desk.write("a.toml", b"grade.points = 10");
    let run = desk.run(&format!("class roster.csv in --sizes {SIZES} --assignment a.toml --evidence out"));
    assert_has(text(&run.stdout), &["from the seed of Al Roe"]);
    let page = |name: &str| {
        words(part(&fs::read_to_string(desk.path(&format!("out/{name}.html"))).unwrap(), "<main", "</main>"))
    };

    let own = page("bo-poe_G00004321");
    let order = [
        "own ID, here 4321",
        "fixes every value",
        "comes from the student's own seed",
        "Bo Poe",
        "Score: 10 of 10",
        "The marks",
    ];
    assert!(order.map(|it| own.find(it).unwrap_or_else(|| panic!("no {it} in {own}"))).is_sorted(), "{own}");
    assert_has(
        &own,
        &[
            "also holds output",
            "// Bo Poe",
            "int main(void) { long max",
            "verify FOLDER --id=G00004321 --assignment=a.toml --sizes=4..9",
        ],
    );
    assert_lacks(&own, &["Al Roe", "G00001234", "roster.csv"]);
    assert_has(&page("cy-doe_G00005555"), &["No submission was found", "Cy Doe", "No score yet"]);
    assert_lacks(&page("cy-doe_G00005555"), &["of the output alone"]);
}

#[cfg(target_os = "linux")]
fn built(changes: (&str, &str), handed_in: Option<u32>) -> String {
    let source = text(&read("tests/data/programs/plain.c")).replace(changes.0, changes.1);
    let desk = Desk::with(&[("in/queens.c", source.as_bytes())]);
    handed_in.iter().for_each(|&seed| desk.write("in/out.txt", output(seed, 9).as_bytes()));
    words(part(&desk.page("verify in --id G00001234 --sizes 4..9 --build"), "<main", "id=\"legend\""))
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_is_not_from_its_source_is_said_to_follow_its_own_seed_if_it_does() {
    let other_shuffle = ("% (i + 1)", "% n");
    let own = built(other_shuffle, Some(1234));
    assert_has(&own, &["does follow the student's own seed, in all 24 values", "The output against the program"]);
    assert_has(&own, &["Could the match with seed 1234 be chance?", "which is the student's own. It is not the odds"]);
    assert_has(&own, &["does not vouch for the output"]);
    assert_lacks(&own, &["someone else's"]);
    assert_has(&built(other_shuffle, Some(4321)), &["follows seed 4321, which is not the student's"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_fault_in_the_source_casts_no_doubt_on_an_output_from_the_students_own_seed() {
    for (seeding, fault) in [("srandom(time(0))", "takes one from the clock"), ("srandom(1234", "does not compile, so")]
    {
        let page = built(("srandom(1234)", seeding), Some(1234));
        assert_has(&page, &[fault, "The output does follow the student's own seed"]);
        assert_lacks(&page, &["could not tell whether"]);
    }
    assert_has(&built(("srandom(1234)", "srandom(time(0))"), Some(4321)), &["seed 4321, which is not the student's"]);
    assert_has(&built(("srandom(1234)", "srandom(1234"), None), &["does not compile, so it could not be run"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_seed_of_a_program_is_not_given_as_that_of_its_output() {
    let (source, invented) = (read("tests/data/programs/plain.c"), read("tests/data/samples/invented-counts.txt"));
    let desk = Desk::with(&[("in/queens.c", &source), ("in/out.txt", &invented)]);
    let page = words(&desk.page("verify in --id G00001234 --sizes 4..9 --build"));
    assert_has(&page, &["No seed was found that gives that output", "Seed that the program uses1234"]);
    assert_lacks(&page, &["Seed found"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_slip_with_the_seed_gets_no_caveat_about_copying() {
    for (seeding, cause) in
        [("srandom(time(0))", "from the clock is a common slip"), ("", "leave out the seed is a common slip")]
    {
        let page = built(("srandom(1234)", seeding), None);
        assert_has(&page, &[cause]);
        assert_lacks(&page, &["copying", "who had it first", "intent", "who wrote it"]);
    }
}
