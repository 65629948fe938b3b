//! The pages in Chromium: on a laptop, on a phone, in print and in forced colours.

use serde_json::json;

use super::browser::Browser;
use super::*;

/// What the browser's own bars leave of each screen.
const LAPTOP: (u32, u32) = (1280, 640);
const PHONE: (u32, u32) = (390, 740);

fn open_large_class() -> (Desk, Browser) {
    let desk = large_class();
    desk.class_page();
    let browser = Browser::open(&desk.path("page.html"));
    (desk, browser)
}

#[track_caller]
fn assert_fits(browser: &mut Browser, screen: (u32, u32)) {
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

    let looks = "it => [getComputedStyle(it).borderLeftColor, it.querySelector('.sign').innerText]";
    assert_eq!(browser.eval(&format!("new Set(all('article').flatMap({looks})).size")), 2 * 4);
}

#[test]
#[ignore = "needs Chromium; .ci/run runs it"]
fn the_filter_has_a_name_and_shows_its_choice_on_paper_and_in_forced_colours() {
    let (_desk, mut browser) = open_large_class();
    let tree = browser.call("Accessibility.getFullAXTree", json!({}));
    let names = |role: &str| -> Vec<&str> {
        let nodes = tree["nodes"].as_array().unwrap().iter().filter(|node| node["role"]["value"] == role);
        nodes.filter_map(|node| node["name"]["value"].as_str()).collect()
    };
    // Each card's folded requirements are a group too, which its summary names.
    assert_eq!(names("group").concat(), "Show students");
    assert_eq!(names("radio")[..2], ["all 150", "needs a look 23"]);

    assert_eq!([browser.count("article"), browser.count(".showing")], [150, 0]);
    for (key, students) in [("findings", 17), ("missing", 7), ("look", 23)] {
        browser.click(&format!("#only-{key}"));
        assert_eq!([browser.count("article"), browser.count(".showing")], [students, 1], "{key}");
    }
    browser.click("#index a[href='#student-150']");
    assert_eq!([browser.count("#student-150"), browser.count("article")], [1, 24]);

    browser.call("Emulation.setEmulatedMedia", json!({"features": [{"name": "forced-colors", "value": "active"}]}));
    let outlined = "all('label').filter(it => getComputedStyle(it).outlineStyle != 'none').map(it => it.innerText)";
    assert_eq!(browser.eval(outlined), json!(["needs a look 23"]));
    assert_eq!(
        browser.eval("all('input').filter(it => it.checked && it.checkVisibility({opacityProperty: true})).length"),
        1
    );

    browser.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    assert_eq!([browser.count("article"), browser.count("#index")], [23, 0]);
    assert_has(browser.eval("document.body.innerText").as_str().unwrap(), &["only “needs a look”, 23 of 150 students"]);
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
        let mut browser = Browser::open(&desk.path("page.html"));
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
