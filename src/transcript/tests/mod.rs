//! Boards, runs and files. What numbers mean is tested with the verifier, in `tests/verify/layouts.rs`.

mod boards;
mod files;
mod large;

use super::{Number, Transcript};

/// The boards of a transcript in brief: `4: g1302 v1302; 5: …`, then `?line` for each thing unread.
fn brief(transcript: &Transcript) -> String {
    let digit = |column: i64| u32::try_from(column).ok().and_then(|c| char::from_digit(c, 36)).unwrap_or('!');
    let run = &transcript.runs[0];
    let sizes = run.boards.iter().map(|(size, shown)| {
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
        format!("{size}:{}", grids.chain(vectors).collect::<String>())
    });
    sizes.chain(run.unread.iter().map(|unread| format!("?{}", unread.line))).collect::<Vec<_>>().join("; ")
}

/// Compares each text's [`brief`] with what is expected, and lists every one that differs.
#[track_caller]
fn check<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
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

#[test]
fn the_unit_is_the_worth_of_the_last_digit() {
    for (text, value, unit) in [
        ("12", 12.0, 1.0),
        ("12.50", 12.5, 0.01),
        ("1,234.5", 1234.5, 0.1),
        ("1.4e+03", 1400.0, 100.0),
        ("1.23457e+06", 1_234_570.0, 10.0),
        ("1e+10", 1e10, 1e10),
        ("-2.0E+001", -20.0, 1.0),
        ("1.4K", 1400.0, 100.0),
        ("1.#INF00", f64::INFINITY, 1.0),
    ] {
        let number = Number::read(text);
        assert_eq!((number.value, number.unit), (value, unit), "{text}");
    }
    assert!(Number::read("12x4").is_garbled() && !Number::read("-nan").is_garbled());
}
