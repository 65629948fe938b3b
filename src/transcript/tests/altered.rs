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

/// Checks that each text is refused, has something unread, or gives size 5 a max that `accept` takes.
#[track_caller]
fn check_max(texts: impl IntoIterator<Item = String>, accept: impl Fn(&str) -> bool) {
    let passes = |text: String| {
        let transcript = Transcript::parse(text.as_bytes()).ok().filter(|read| read.unread.is_empty())?;
        let rows = transcript.sizes.get(&5).into_iter().flat_map(|shown| &shown.rows);
        let mut maxima = rows.flat_map(|row| &row.splits).filter_map(|cells| cells.max.as_ref());
        (!maxima.any(|max| accept(&max.text))).then(|| format!("{text:?} => {}\n", brief(&transcript)))
    };
    let failures: String = texts.into_iter().filter_map(passes).collect();
    assert!(failures.is_empty(), "\n{failures}");
}

#[test]
fn a_value_that_is_no_number_is_not_passed_over() {
    for value in ["12x4", "abc", "", "??", "-", "N/A", "5O", "l2", "5 0", "5.0.1"] {
        check_max(LAYOUTS.map(|layout| layout.replace('@', value)), |max| max != "50");
    }
}

#[test]
fn a_changed_value_is_read_as_it_stands() {
    for value in ["51", "2", "0", "5", "120", "50.5", "-50"] {
        check_max(LAYOUTS.map(|layout| layout.replace('@', value)), |max| max == value);
    }
}

#[test]
fn a_remark_does_not_hide_the_values_on_its_line() {
    for remark in ["(new)", "note", "overall", "<- fixed by hand", "*"] {
        let texts = LAYOUTS.into_iter().flat_map(|layout| {
            let line = layout.lines().find(|line| line.contains('@')).unwrap();
            [format!("{line} {remark}"), format!("{remark} {line}")]
                .map(|new| layout.replace(line, &new).replace('@', "51"))
        });
        check_max(texts, |max| max == "51");
    }
}

#[test]
fn what_one_size_lacks_is_reported() {
    let counts = |size| format!("n={size} min=3 max=29 mean=12.5\n");
    let (four, five, six) = ("[1 3 0 2]\n", "[0 2 4 1 3]\n", "[1 3 5 0 2 4]\n");
    for (text, expected) in [
        (format!("{}n=5 min=3 mean=12.5", counts(4)), Some((2, "the max of size 5"))),
        (format!("{four}{five}{six}{}{}", counts(4), counts(6)), Some((2, "the min of size 5"))),
        (format!("{four}{six}{}{}{}", counts(4), counts(5), counts(6)), Some((4, "the board of size 5"))),
        (format!("{four}{}{five}", counts(4)), None),
        (format!("{five}{}{}", counts(4), counts(5)), Some((2, "the board of size 4"))),
        (format!("{four}{}{}", counts(4), counts(5)), Some((3, "the board of size 5"))),
        (format!("{four}{}{}{}", counts(4), counts(5), counts(6)), None),
    ] {
        let unread = Transcript::parse(text.as_bytes()).unwrap().unread;
        assert_eq!(unread.first().map(|unread| (unread.line, &*unread.text)), expected, "{text}");
    }
}

#[test]
fn a_change_does_not_move_its_line_out_of_the_run() {
    let whole = format!("{FOUR}[1 3 0 2]\n{FIVE}[0 2 4 1 3]\nn min max mean\n4 3 29 12.5\n5 3 50 19.5\n");
    let prompt = "pat@lab:~$ ./queens\n";
    for (text, sign) in [
        (format!("{whole}5 3 51 19.5"), "/51/"),
        (format!("{whole}Max for size 4: 29\nMax for size 5: 51"), "/51/"),
        (format!("{whole}Summary\n[2 0 3 1]\n[0 2 4 1 3]"), "v2031"),
        (format!("{prompt}{whole}{prompt}{}", whole.replace("50", "51")), "/51/"),
    ] {
        let found = brief(&Transcript::parse(text.as_bytes()).unwrap());
        assert!(found.contains(sign), "{text:?} => {found}");
    }
}
