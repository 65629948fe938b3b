//! The pages in a browser: on a laptop, on a phone, in print and in forced colours.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;

use super::browser::Browser;
use super::chromium::Chromium;
use super::firefox::Firefox;
use super::*;

/// What the browser's own bars leave of each screen.
const LAPTOP: (u32, u32) = (1280, 640);
const PHONE: (u32, u32) = (390, 740);

fn open_large_class() -> (Desk, Chromium) {
    let desk = large_class();
    desk.class_page();
    let browser = Chromium::open(&desk.path("page.html"));
    (desk, browser)
}

#[track_caller]
fn assert_fits(browser: &mut Chromium, screen: (u32, u32)) {
    browser.resize(screen);
    assert_eq!(browser.eval(&format!("document.documentElement.scrollWidth <= {}", screen.0)), true, "{screen:?}");
    assert_eq!(browser.requests.len(), 1, "{:?}", browser.requests);
}

#[test]
#[ignore = "needs Chromium; .ci/run runs it"]
fn the_first_screen_names_all_who_need_a_look() {
    let (_desk, mut browser) = open_large_class();
    for screen in [LAPTOP, PHONE] {
        assert_fits(&mut browser, screen);
        let in_sight = format!("all('#look a').filter(it => it.getBoundingClientRect().bottom <= {}).length", screen.1);
        assert_eq!(browser.eval(&in_sight), 23, "{screen:?}");
    }
    let leads_to_its_student = "it => document.querySelector(it.hash + ' h3').innerText == it.innerText";
    assert_eq!(browser.eval(&format!("all('#look a, #index a').filter({leads_to_its_student}).length")), 23 + 150);
    let is_sorted = "(it, at, names) => !at || names[at - 1].localeCompare(it, 'en') < 0";
    assert_eq!(browser.eval(&format!("all('#index a').map(it => it.innerText).every({is_sorted})")), true);
    let in_groups = "all('#look dd').map(group => [...group.children].map(it => it.innerText))";
    assert_eq!(browser.eval(&format!("{in_groups}.every(names => names.every({is_sorted}))")), true);

    let looks = "it => [getComputedStyle(it).borderLeftColor, it.querySelector('.sign').innerText]";
    assert_eq!(browser.eval(&format!("new Set(all('article').flatMap({looks})).size")), 2 * 4);
}

#[test]
#[ignore = "needs Chromium; .ci/run runs it"]
fn the_filter_has_a_name_and_shows_its_choice_in_forced_colours() {
    let (_desk, mut browser) = open_large_class();
    let tree = browser.call("Accessibility.getFullAXTree", json!({}));
    let names = |role: &str| -> Vec<&str> {
        let nodes = tree["nodes"].as_array().unwrap().iter().filter(|node| node["role"]["value"] == role);
        nodes.filter_map(|node| node["name"]["value"].as_str()).collect()
    };
    // Each card's folded requirements are a group too, which its summary names.
    assert_eq!(names("group").concat(), "Show students");
    assert_eq!(names("radio")[..2], ["all 150", "needs a look 23"]);

    browser.click("#only-look");
    browser.call("Emulation.setEmulatedMedia", json!({"features": [{"name": "forced-colors", "value": "active"}]}));
    let outlined = "all('label').filter(it => getComputedStyle(it).outlineStyle != 'none').map(it => it.innerText)";
    assert_eq!(browser.eval(outlined), json!(["needs a look 23"]));
    assert_eq!(
        browser.eval("all('input').filter(it => it.checked && it.checkVisibility({opacityProperty: true})).length"),
        1
    );
}

#[test]
#[ignore = "needs Chromium and pdftotext; .ci/run runs it"]
fn links_the_filter_and_the_print_work_in_chromium() {
    links_and_the_filter_agree(Chromium::open);
    each_printed_page_has_its_name(Chromium::open);
}

#[test]
#[ignore = "needs Firefox and pdftotext; .ci/run runs it"]
fn links_the_filter_and_the_print_work_in_firefox() {
    links_and_the_filter_agree(Firefox::open);
    each_printed_page_has_its_name(Firefox::open);
}

fn links_and_the_filter_agree<B: Browser>(open: fn(&Path) -> B) {
    let desk = large_class();
    desk.class_page();
    let mut browser = open(&desk.path("page.html"));
    assert_eq!(browser.eval("all('a')[0].hash"), "#students");
    assert_eq!([browser.count("article"), browser.count(".showing")], [150, 0]);

    // A card that a link led to goes with the others.
    browser.click("#look a");
    assert!(browser.has_in_sight(":target article"));
    for (key, students) in [("findings", 17), ("missing", 7), ("look", 23)] {
        browser.click(&format!("#only-{key}"));
        assert_eq!([browser.count("article"), browser.count(".showing")], [students, 1], "{key}");
    }

    // A link still reaches a student whom the filter leaves out.
    browser.click("#index a[href='#student-100']");
    assert!(browser.has_in_sight("#student-100 summary") && browser.count("article") == 23);
    browser.click("#student-100 summary");
    assert!(browser.has_in_sight("#student-100 article"));

    let printed = browser.print().concat();
    assert_has(&printed, &["only “needs a look”, 23 of 150 students"]);
    let ids = printed.match_indices("G0000").map(|(at, _)| &printed[at..at + 9]);
    assert_eq!(BTreeSet::from_iter(ids).len(), 23);
    assert_lacks(&printed, &["Index by name"]);

    browser.click("#all");
    for (link, goal) in [("#top", "h1"), ("#filter", "#filter legend"), ("#index", "#index h2")] {
        browser.click("#index a[href='#student-100']");
        let link = format!(".contents a[href='{link}']");
        assert!(browser.has_in_sight("#student-100 article") && browser.has_in_sight(&link), "{link}");
        browser.click(&link);
        assert!(browser.has_in_sight(goal), "{goal}");
    }
}

fn each_printed_page_has_its_name<B: Browser>(open: fn(&Path) -> B) {
    let desk = Desk::class(&[("Al Roe".to_owned(), 1234, Some(output(4321, 9).into_bytes()))]);
    let statements: String = (0..200).map(|line| format!("    total += step_{line};\n")).collect();
    desk.write("in/G00001234.c", format!("int main(void) {{\n{statements}}}\n").as_bytes());
    desk.page(&format!("class roster.csv in --sizes {SIZES} --evidence out"));
    for page in ["page.html", "out/al-roe_G00001234.html"] {
        let mut browser = open(&desk.path(page));
        browser.eval("all('details').forEach(it => it.open = true)");
        let pages = browser.print();
        let with_source: Vec<&String> = pages.iter().filter(|page| page.contains("step_")).collect();
        assert!(with_source.len() > 1 && with_source.iter().all(|page| page.contains("Al Roe")), "{page}: {pages:?}");
        assert_eq!(pages.concat().matches("step_").count(), 200, "{page}");
    }
}

#[test]
#[ignore = "needs Chromium; .ci/run runs it"]
fn both_pages_fit_a_phone_and_keep_a_large_board_square() {
    // The columns in their order would be read as a ruler, and not as a board.
    let columns: Vec<String> = [1, 0].into_iter().chain(2..24).map(|column| column.to_string()).collect();
    let output = format!("{}[ {} ]\n", altered(), columns.join(" "));
    let desk = Desk::class(&[("W".repeat(90), 1234, Some(output.into_bytes()))]);
    for command in ["class roster.csv in", "verify in --id G00001234"] {
        desk.page(&format!("{command} --sizes {SIZES}"));
        let mut browser = Chromium::open(&desk.path("page.html"));
        for screen in [LAPTOP, PHONE, (320, 560)] {
            assert_fits(&mut browser, screen);
            let sides = browser
                .eval("var box = all('svg')[0].getBoundingClientRect(); [box.width, box.height].map(Math.round)");
            assert!(sides[0] == sides[1] && sides[0].as_u64().unwrap() >= 25 * 15, "{command} {screen:?}: {sides}");
        }
        assert_eq!(browser.count("svg text"), 2 * (24 + 8));
        let lowest = "Math.min(...all('.expected code, .found code').map(it => it.getBoundingClientRect().width))";
        assert!(browser.eval(lowest).as_f64().unwrap() > 5.0 && browser.count("mark") > 4);
    }
}
