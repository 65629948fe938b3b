//! Files that repeat one thing until they are large. They must hide nothing. The benchmark measures how the
//! work grows.

use super::*;
use crate::transcript::scan::MOST_LINES;

/// The unit, repeated between two boards. `LARGE_KIB=16384` makes the largest files allowed.
fn parse(unit: &str) -> Transcript {
    let bytes = std::env::var("LARGE_KIB").map_or(256, |value| value.parse::<usize>().unwrap()) << 10;
    let copies = (bytes - 100) / unit.len();
    let mut text = unit.repeat(copies);
    text.insert_str(0, FOUR);
    text += &format!("\nnext\n{FIVE}");
    Transcript::parse(text.as_bytes()).unwrap()
}

fn is_cut_short(transcript: &Transcript) -> bool {
    transcript.runs[0].unread.last().is_some_and(|unread| unread.kind == crate::transcript::UnreadKind::TooMuch)
}

#[test]
fn one_huge_line_hides_nothing() {
    for unit in ["x", "7", "1 ", "4,", "n ", "max ", "€", "- ", "[", "a$ ", "\x1b[0m", "\x1b]", "\x08"] {
        assert_eq!(brief(&parse(unit)), "4: g1302; 5: g02413", "{unit:?}");
    }
}

#[test]
fn many_short_lines_hide_nothing() {
    for unit in [
        "\n",
        "x\n",
        "1\n",
        "é\n",
        "\x1b\n",
        "-\n",
        "min\n",
        "(0,1)\n",
        "trial 3 took 14 boards\n",
        "4 3 29 12.5 256 24\n",
        "n=4 min=3\n",
    ] {
        let transcript = parse(unit);
        assert!(is_cut_short(&transcript) || brief(&transcript) == "4: g1302; 5: g02413", "{unit:?}");
    }
}

#[test]
fn many_tiny_boards_are_kept_or_reported() {
    for unit in [FOUR, "1 3 0 2\n", "[1 3 0 2] "] {
        let transcript = parse(unit);
        let boards = &transcript.runs[0].boards;
        assert!(boards[&4].grids.len() + boards[&4].vectors.len() > 5000, "{unit:?}");
        assert!(is_cut_short(&transcript) || boards.contains_key(&5), "{unit:?}");
    }
}

#[test]
fn lines_past_the_limit_are_reported() {
    let transcript = Transcript::parse(format!("{FOUR}{}{FIVE}", "-\n".repeat(MOST_LINES)).as_bytes()).unwrap();
    assert_eq!(brief(&transcript), format!("4: g1302; ?{}", MOST_LINES + 1));
}

#[test]
fn data_past_the_budget_is_reported_once() {
    let transcript = Transcript::parse(FOUR.repeat(120_000).as_bytes()).unwrap();
    assert!((10_000..120_000).contains(&transcript.runs[0].boards[&4].grids.len()));
    assert_eq!(transcript.runs[0].unread.len(), 1);
}
