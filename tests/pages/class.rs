//! What the class page says.

use super::*;

fn one(output: &[u8]) -> Desk {
    Desk::class(&[("Al Roe".to_owned(), 1234, Some(output.to_vec()))])
}

#[test]
fn it_names_the_roster_the_date_and_the_settings() {
    let page = one(output(1234, 9).as_bytes()).page("class roster.csv in --sizes 4..9 --through 8 --strict");
    let origin = words(part(&page, "<p class=\"quiet\" id=\"origin\"", "</p>"));
    assert_has(&origin, &["roster.csv", "sizes 4 to 9", "10 trials", "last 4 digits", "through size 8", "strict"]);
    let made = humantime::parse_rfc3339(&part(&page, "datetime=\"", "\">")[10..]).unwrap();
    assert!(made.elapsed().unwrap().as_secs() < 3600);
}

#[test]
fn every_difference_is_shown_and_marked() {
    let page = one(altered().as_bytes()).class_page();
    let rows: Vec<String> = part(&page, "<tbody>", "</tbody>").split_terminator("</tr>").map(words).collect();
    assert_eq!(rows.len(), 3, "{rows:?}");
    for (row, start) in rows.iter().zip(["8|board|5|", "8|mean|12|", "9|mean|13|"]) {
        assert!(row.starts_with(start) && row.ends_with("differs|"), "{row}");
    }
    let [expected, found] = ["expected", "found"].map(|it| part(&page, &format!("<td class=\"{it}\">"), "</td>"));
    let entries = |cell| words(cell).split(' ').map(str::to_owned).collect::<Vec<_>>();
    let differing = entries(expected).iter().zip(entries(found)).filter(|(a, b)| *a != b).count();
    assert!((1..8).contains(&differing), "{expected}");
    let board = part(&page, "<figure", "</figure>");
    let marks = [(expected, "<mark>"), (found, "<mark>"), (board, "class=\"box\""), (board, "class=\"ring\"")];
    assert_eq!(marks.map(|(markup, mark)| markup.matches(mark).count()), [differing; 4]);
}

#[test]
fn a_caption_tells_only_of_what_is_drawn() {
    let clash = one(b"[ 0 2 3 1 ]\n").class_page();
    let clash = part(&clash, "<figure", "</figure>");
    assert_eq!((clash.matches("class=\"box\"").count(), words(clash).contains("boxed")), (2, true));
    assert!(words(clash).starts_with("00112233"), "{clash}");
    assert_has(clash, &[r#"<line class="clash" x1="70" y1="50" x2="90" y2="70">"#]);
    // Three on one diagonal take two lines, and the last queen attacks one of them.
    assert_eq!(one(b"[ 1 2 3 0 4 ]\n").class_page().matches("class=\"clash\"").count(), 3);

    let lacking = one(b"[ 1 3 0 9 ]\n").class_page();
    let lacking = part(&lacking, "<figure", "</figure>");
    assert_has(lacking, &["Row 3, dashed, has no queen", "class=\"empty\""]);
    assert_lacks(lacking, &["boxed", "class=\"box\""]);
}

#[test]
fn the_page_and_the_terminal_speak_to_the_instructor_in_the_same_words() {
    let desk = large_class();
    let page = words(part(&desk.class_page(), "<body>", "</body>"));
    let terminal = desk.run(&format!("class roster.csv in --sizes {SIZES}")).stdout;
    for shown in [&page, text(&terminal)] {
        assert_has(shown, &["17 passed with findings", "110 passed", " failed the check", " could not be checked"]);
        assert_has(shown, &["from a seed that is not the student's", "lacks sizes, boards or statistics"]);
        assert_has(shown, &["Ask the student for what the program prints"]);
        assert_lacks(&shown.to_lowercase(), &["reproducible", "hand in", "shuffle down", "glibc"]);
    }
}

#[test]
fn the_chart_counts_students_and_names_none() {
    let page = large_class().class_page();
    let chart = part(&page, "id=\"chart\"", "</section>");
    assert_has(&words(chart), &["of 150", "lacks sizes, boards or statistics20|shows a board that is no solution3|"]);
    assert_has(chart, &["--share:1.000", "--share:0.150"]);
    assert_lacks(chart, &["Abara", "G0000"]);
    let missed = part(&page, "id=\"missed\"", "</section>");
    assert_has(&words(missed), &["checkedmean24 of 140|min20 of 140|", "trials17 of 137|", "seed6 of 137|"]);
    assert_lacks(missed, &["Abara", "G0000", "functions"]);
    assert_lacks(&one(output(1234, 9).as_bytes()).class_page(), &["Commonest", "most often missed"]);
}

#[test]
fn it_shows_each_score_and_how_it_came_about() {
    let outputs = [Some(output(1000, 9)), Some(output(1001, 6)), Some(output(1000, 8)), None];
    let student = |(at, output): (u32, Option<String>)| (format!("Al Roe{at}"), at, output.map(String::into_bytes));
    let desk = Desk::class(&Vec::from_iter((1000..).zip(outputs).map(student)));
    let file =
        "grade = { points = 10, deductions.incomplete = 1 }\nstudents.1003 = { score = 7, comment = \"<i>Ill.\" }";
    desk.write("a.toml", file.as_bytes());
    let page = desk.page(&format!("class roster.csv in --sizes {SIZES} --assignment a.toml"));
    let card = |place: usize| part(&page, &format!("id=\"student-{place}\""), "</article>");
    assert_has(card(1), &["10 of 10"]);
    assert_has(card(2), &["4 of 10", "earns 5, less 1 (incomplete)"]);
    assert_has(card(3), &["no score yet", "unscored"]);
    assert_has(card(4), &["7 of 10", "&lt;i&gt;Ill."]);
    assert_has(&words(&page), &["3 of 4 scored, from 4 to 10, with a mean of 7.00", "assignment file a.toml"]);
}

#[test]
fn a_seeds_owner_and_whoever_used_it_link_to_each_other() {
    let student = |name: &str, id, seed| (name.to_owned(), id, Some((output(seed, 9) + name).into_bytes()));
    let page = Desk::class(&[student("Al Roe", 1234, 1234), student("Bo Poe", 4321, 1234)]).class_page();
    let card = |place: usize| part(&page, &format!("id=\"student-{place}\""), "</article>");
    assert_has(card(1), &["seed also gives the work of <a href=\"#student-2\"><bdi>Bo Poe", "nothing against"]);
    assert_has(card(2), &["<a href=\"#student-1\">The seed's owner"]);
    assert_has(&page, &["Needs a look: 1<"]);
}

#[test]
fn hostile_text_stays_text() {
    let name = "<script>alert(1)</script>\x1b[2J' onclick='x";
    let desk = Desk::class(&[(name.to_owned(), 1234, Some(output(1234, 9).into_bytes()))]);
    desk.write("in/<img src=x>\x07\u{202e}.txt", b"");
    fs::rename(desk.path("roster.csv"), desk.path("<i>\x1b.csv")).unwrap();
    let page = desk.page("class <i>\x1b.csv in --sizes 4..9");
    assert_has(&page, &["&lt;script&gt;", "&lt;img src=x&gt;", "&lt;i&gt;"]);
    assert_lacks(&page, UNSAFE);
}
