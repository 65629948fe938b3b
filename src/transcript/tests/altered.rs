//! A changed or damaged value must be read as it stands, or be reported.

use super::*;

/// Runs in several layouts, with `@` for the max of size 5.
const LAYOUTS: [&str; 12] = [
    "n min max mean\n4 3 29 12.5\n5 3 @ 19.5\n6 9 700 210.5",
    "n min max mean\n4 3 29 12.5\n5 3 @ 19.5",
    "n min max mean n^n n!\n5 3 @ 19.5 3125 120\n6 9 700 210.5 46656 720",
    "n,min,max,mean,n^n,n!\n4,3,29,12.5,256,24\n5,3,@,19.5,3125,120",
    "n min mean max\n4 3 12.5 29\n5 3 19.5 @",
    "4 3 29 12.5 256 24\n5 3 @ 19.5 3125 120",
    "5 3 @ 19.5 3125 120\n6 9 700 210.5 46656 720",
    "n=4 min=3 max=29 mean=12.5\nn=5 min=3 max=@ mean=19.5",
    "size 4\nmin 3\nmax 29\nmean 12.5\nsize 5\nmin 3\nmax @\nmean 19.5",
    "n=4\nMin:\n3\nMax:\n29\nMean:\n12.5\nn=5\nMin:\n3\nMax:\n@\nMean:\n19.5",
    "n 4 5 6\nmin 3 3 9\nmax 29 @ 700\nmean 12.5 19.5 210.5",
    "4 queens took at least 3 and at most 29 boards, 12.5 on average.\n5 queens took at least 3 and at most @ boards, 19.5 on average.",
];

#[test]
fn a_value_that_is_no_number_is_reported() {
    let values = ["12x4", "abc", "", "??", "-", "N/A", "5O", "l2", "50k", "5 0", "5.0.1", "fifty", "50 s", "a@b"];
    let mut failures = Vec::new();
    for (layout, value) in LAYOUTS.iter().flat_map(|layout| values.map(|value| (layout, value))) {
        let text = layout.replace('@', value);
        if let Ok(transcript) = Transcript::parse(text.as_bytes())
            && transcript.unread.is_empty()
        {
            failures.push(format!("{text:?} => {}", brief(&transcript)));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn a_changed_value_is_read_as_it_stands() {
    let mut failures = Vec::new();
    for (layout, value) in LAYOUTS.iter().flat_map(|l| ["51", "2", "0", "5", "120", "50.5", "-50"].map(|v| (l, v))) {
        let text = layout.replace('@', value);
        let transcript = Transcript::parse(text.as_bytes()).unwrap_or_default();
        let mut splits = transcript.sizes.get(&5).into_iter().flat_map(|shown| &shown.rows).flat_map(|row| &row.splits);
        if !splits.any(|cells| cells.max.as_ref().is_some_and(|max| max.text == value)) && transcript.unread.is_empty() {
            failures.push(format!("{text:?} => {}", brief(&transcript)));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn a_remark_does_not_hide_the_values_on_its_line() {
    let remarks = ["so far", "(new)", "note", "overall", "// printf", "a.out", "pat@lab", "trial 3", "%"];
    let mut failures = Vec::new();
    for (layout, remark) in LAYOUTS.iter().flat_map(|layout| remarks.map(|remark| (layout, remark))) {
        let plain = layout.replace('@', "51");
        let line = plain.lines().find(|line| line.contains("51")).unwrap();
        for changed in [format!("{line} {remark}"), format!("{remark} {line}")] {
            let text = plain.replace(line, &changed);
            let Ok(transcript) = Transcript::parse(text.as_bytes()) else { continue };
            if !brief(&transcript).contains("/51/") && transcript.unread.is_empty() {
                failures.push(format!("{text:?} => {}", brief(&transcript)));
            }
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn a_change_does_not_move_its_line_out_of_the_run() {
    let table = "n min max mean\n4 3 29 12.5\n5 3 50 19.5\n";
    let whole = format!("{FOUR}{FIVE}{table}");
    let prompt = "pat@lab:~$ ./queens\n";
    let other = "- - * -\n* - - -\n- - - *\n- * - -\n";
    for (text, sign) in [
        (format!("{whole}5 3 51 19.5"), "/51/"),
        (format!("{whole}{other}"), "g2031"),
        (format!("{FOUR}{FIVE}n min max mean\n4 3 28 12.5\n{prompt}4 3 29 12.5\n5 3 50 19.5"), "/28/"),
        (format!("{prompt}{}{prompt}{whole}", whole.replace("50", "51")), "/51/"),
        (format!("{prompt}{whole}{prompt}{}", whole.replace("50", "51")), "/51/"),
        (format!("{prompt}{whole}{prompt}{}", whole.replace("50", "5x1")), "?"),
        (format!("{prompt}{}{prompt}{whole}", whole.replace("50", "5x1")), "?"),
        (format!("{other}4 3 29 12.5 256 24\n{FIVE}5 3 50 19.5 3125 120\n{FOUR}"), "g2031"),
        (format!("{FOUR}{FIVE}n min max mean\n4 3 29 12.5\n{prompt}5 3 51 19.5"), "?"),
    ] {
        let found = brief(&Transcript::parse(text.as_bytes()).unwrap());
        assert!(found.contains(sign), "{text:?} => {found}");
    }
}
