//! Source on the class page: on the cards, and side by side.

use super::*;
use crate::common::copies::{hand_in, programs, tuning_class};

/// The text of each line that has this class.
fn lines(markup: &str, class: &str) -> Vec<String> {
    let starts = markup.match_indices("<li class=\"").map(|(at, _)| &markup[at..]);
    starts
        .filter(|it| it[11..].starts_with(class))
        .map(|it| words(part(it, "<li", "</li>")).trim().to_owned())
        .collect()
}

#[test]
#[cfg(target_os = "linux")]
fn a_card_has_the_source_only_where_there_is_cause_with_the_lines_of_its_findings_marked() {
    let plain = text(&read("tests/data/programs/plain.c")).replace("int argc, char **argv", "void");
    let changes = [("", ""), ("% (i + 1)", "% n"), ("long count = 0;", "long count = zero;")];
    let desk = Desk::class(&Vec::from_iter((0..3).map(|at| (format!("Al Roe{at}"), 10_000 * (at + 1) + 1234, None))));
    for (at, (old, new)) in changes.into_iter().enumerate() {
        let source = plain.replace(old, new).replace('\n', "\r\n");
        desk.write(&format!("in/G000{}1234.c", at + 1), source.as_bytes());
    }
    desk.write("starter.c", plain.as_bytes());
    let page = desk.page(&format!("class roster.csv in --sizes {SIZES} --build --starter starter.c"));
    let card = |place: usize| part(&page, &format!("id=\"student-{place}\""), "</article>");
    assert_lacks(card(1), &["class=\"source\""]);
    for (place, code, name) in [(2, "random() % n", "◂ randperm"), (3, "count = zero", "◂ error")] {
        assert_has(card(place), &["<details class=\"folded-source\"><summary>Source: ", "1 marked", "int main("]);
        assert!(
            matches!(&lines(card(place), "named")[..], [line] if line.contains(code) && line.ends_with(name)),
            "{}",
            card(place)
        );
    }
}

#[test]
fn a_pair_has_its_shared_lines_marked_and_says_how_many_others_have_them() {
    let (desk, mut class) = (Desk::with(&[]), programs("t"));
    // It has three of t18's functions, in a program of its own.
    class.extend(programs("f").into_iter().filter(|program| program.name == "f23"));
    hand_in(&class, &desk.path(""));
    let page = desk.page("class roster in");
    let pair = part(&page, "id=\"pair-1\"", "</section>");
    assert_has(pair, &["href=\"#student-18\"", "href=\"#student-53\"", "No other program has much the same passage"]);
    assert_has(&lines(pair, "shared").join("\n"), &["pool[k] = pool[k + 1];", "bag[y] = bag[y + 1];"]);
    assert_lacks(&lines(pair, "shared").join("\n"), &["n!", "#include"]);
    for place in [18, 53] {
        assert_has(part(&page, &format!("id=\"student-{place}\""), "</article>"), &["href=\"#pair-1\""]);
    }
}

#[test]
fn a_textbook_passage_is_said_to_be_common_and_the_page_stays_small() {
    let desk = Desk::with(&[]);
    hand_in(&tuning_class(), &desk.path(""));
    let page = desk.page("class roster in");
    // b01 and d01 are independent, and both have the usual shuffle.
    let pairs = page.split("class=\"pair ").map(|pair| part(pair, "", "</section>"));
    let pair = pairs.skip(1).find(|pair| pair.contains("Student b01") && pair.contains("Student d01")).unwrap();
    let shuffle = pair.split("<h4>").find(|passage| passage.contains("void randperm")).unwrap();
    assert!(shuffle.split(' ').next().unwrap().parse::<usize>().unwrap() >= 20, "{shuffle}");
    assert!(page.matches("folded-source\"").count() == 216 && page.len() < 2 << 20, "{}", page.len());
}

#[test]
fn hostile_source_stays_text_and_a_long_one_is_cut() {
    let source =
        text(&read("tests/data/programs/plain.c")).replace(";\n", "; /* </li><script><img src=x>\x1b[2J\u{202e} */\n");
    let long = format!("{source}{}\n{}", "x".repeat(100_000), "int y;\n".repeat(50_000));
    let desk = Desk::class(&[("Al Roe".to_owned(), 1234, None), ("Bo Poe".to_owned(), 4321, None)]);
    desk.write("in/G00001234/<i>.c", source.as_bytes());
    desk.write("in/G00004321.c", long.as_bytes());
    desk.write("spring/<i>.c", source.as_bytes());
    let page = desk.page("class roster.csv in --earlier spring --evidence out");
    assert_has(
        &page,
        &["id=\"pair-1\"", "All the source of", "Only the first 64 KiB of source was compared for Bo Poe"],
    );
    for page in [page, fs::read_to_string(desk.path("out/bo-poe_G00004321.html")).unwrap()] {
        assert_has(&page, &["&lt;script&gt;", "xxx …", "Not shown: "]);
        assert_lacks(&page, UNSAFE);
        assert!(page.len() < 200_000);
    }
}
