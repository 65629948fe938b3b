mod altered;
mod boards;
mod chatter;
mod classroom;
mod files;
mod large;
#[path = "../../../tests/common/layout.rs"]
mod layout;
mod round_trip;
mod samples;
mod statistics;

use super::{Cells, Number, Transcript};

/// A transcript in brief: `4: g1302 v1302 3/29/12.5/256/24; 5: …`, then `?line` for each thing unread.
fn brief(transcript: &Transcript) -> String {
    brief_with(transcript, |number| number.text.clone())
}

fn brief_with(transcript: &Transcript, show: fn(&Number) -> String) -> String {
    let digit = |column: i64| u32::try_from(column).ok().and_then(|c| char::from_digit(c, 36)).unwrap_or('!');
    let cells = |cells: &Cells| cells.all().map(|cell| cell.as_ref().map_or("_".into(), show)).join("/");
    let sizes = transcript.sizes.iter().map(|(size, shown)| {
        let grids = shown.grids.iter().map(|grid| {
            let row = |y| match grid.queens.iter().filter(|queen| queen.0 == y).collect::<Vec<_>>()[..] {
                [] => '_',
                [queen] => digit(queen.1 as i64),
                _ => '+',
            };
            format!(" g{}", (0..*size).map(row).collect::<String>())
        });
        let vectors = shown.vectors.iter();
        let vectors = vectors.map(|v| format!(" v{}", v.columns.iter().map(|&c| digit(c.into())).collect::<String>()));
        let rows = shown.rows.iter();
        let rows = rows.map(|row| format!(" {}", row.splits.iter().map(cells).collect::<Vec<_>>().join(" or ")));
        format!("{size}:{}", grids.chain(vectors).chain(rows).collect::<String>())
    });
    sizes.chain(transcript.unread.iter().map(|unread| format!("?{}", unread.line))).collect::<Vec<_>>().join("; ")
}

/// Compares each text's [`brief`] with what is expected, and lists every one that differs.
#[track_caller]
fn check<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    compare(cases, brief);
}

/// As [`check`], but by what the numbers are worth, however they are spelled.
#[track_caller]
fn check_values<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    compare(cases, |transcript| brief_with(transcript, |number| number.value.to_string()));
}

#[track_caller]
fn compare<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>, brief: fn(&Transcript) -> String) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let found = Transcript::parse(text.as_ref().as_bytes()).map_or_else(|why| why.to_string(), |read| brief(&read));
        if found != expected {
            failures += &format!("{:?}\n  expected {expected}\n     found {found}\n", text.as_ref());
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}

const FOUR: &str = "- * - -\n- - - *\n* - - -\n- - * -\n";
const FIVE: &str = "* - - - -\n- - * - -\n- - - - *\n- * - - -\n- - - * -\n";
