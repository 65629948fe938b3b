use fastrand::Rng;

use super::layout::{self, Options, SizeData};
use super::*;
use crate::text::decode;

fn invent(rng: &mut Rng, size: usize) -> SizeData {
    let mut board: Vec<_> = (0..size).collect();
    // Any permutation will do, but for those that pass for column labels or for one colour of square.
    while board.is_sorted() || board.iter().enumerate().all(|(y, x)| (x + y) % 2 == board[0] % 2) {
        rng.shuffle(&mut board);
    }
    let counts: Vec<_> = (0..10).map(|_| rng.u64(1..(2.6_f64.powi(size as i32)) as u64)).collect();
    SizeData {
        size,
        board,
        min: *counts.iter().min().unwrap(),
        max: *counts.iter().max().unwrap(),
        mean: counts.iter().sum::<u64>() as f64 / 10.0,
        power: (size as f64).powi(size as i32),
        factorial: (1..=size).map(|i| i as f64).product(),
    }
}

fn is_read_back(transcript: &Transcript, data: &SizeData, written: &layout::Written, options: Options) -> bool {
    let Some(shown) = transcript.sizes.get(&data.size) else { return false };
    let mut queens: Vec<_> =
        data.board.iter().enumerate().map(|(y, &x)| if options.transposed { (x, y) } else { (y, x) }).collect();
    queens.sort();
    let columns: Vec<_> = data.board.iter().map(|&x| x as i32 + i32::from(options.one_based)).collect();
    let [row] = &shown.rows[..] else { return false };
    let [Cells { min: Some(min), max: Some(max), mean: Some(mean), power: Some(power), factorial: Some(factorial) }] =
        &row.splits[..]
    else {
        return false;
    };
    shown.grids.iter().map(|grid| &grid.queens).eq(written.grids.then_some(&queens))
        && shown.vectors.iter().map(|vector| &vector.columns).eq(written.vectors.then_some(&columns))
        && (min.value, max.value) == (data.min as f64, data.max as f64)
        && mean.text == written.mean.print(data.mean)
        && (mean.unit / written.mean.unit(data.mean) - 1.0).abs() < 1e-9
        && [(mean, data.mean), (power, data.power), (factorial, data.factorial)]
            .iter()
            .all(|(number, value)| (number.value - value).abs() <= number.unit * 0.501)
}

/// `LAYOUTS=100000` makes a long run, and `FIRST_LAYOUT` is the seed that it starts from.
fn seeds() -> std::ops::Range<u64> {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let first = setting("FIRST_LAYOUT", 0);
    first..first + setting("LAYOUTS", 1000)
}

#[test]
fn every_layout_is_read_back() {
    let mut failures = seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let sizes: Vec<_> = (4..=rng.usize(4..=24)).map(|size| invent(rng, size)).collect();
        let options = Options { transposed: rng.bool(), one_based: rng.bool() };
        let written = layout::write(rng, &sizes, options);
        let transcript = Transcript::parse(&written.bytes).unwrap_or_default();
        let right = sizes.iter().all(|data| is_read_back(&transcript, data, &written, options))
            && (transcript.sizes.len(), transcript.runs, transcript.unread.len()) == (sizes.len(), 1, 0);
        (!right).then(|| (seed, brief(&transcript), decode(&written.bytes).into_owned()))
    });
    if let Some((seed, found, text)) = failures.next() {
        let others: Vec<_> = failures.map(|(seed, ..)| seed).collect();
        panic!("seed {seed} wrote\n{text}\nwhich was read as\n{found}\nOther seeds that fail: {others:?}");
    }
}

/// A run in some layout, and the same with a count or a queen changed on one line.
fn change_a_line(rng: &mut Rng, mut sizes: Vec<SizeData>) -> Option<(String, String)> {
    let style = rng.u64(..);
    let write = |sizes: &[SizeData]| {
        decode(&layout::write(&mut Rng::with_seed(style), sizes, Options::default()).bytes).into_owned()
    };
    let honest = write(&sizes);
    let data = rng.choice(&mut sizes)?;
    match rng.u8(..6) {
        0 => data.min = rng.u64(1..2 * data.max),
        1 => data.max = rng.u64(1..2 * data.max),
        2 => data.mean = rng.u64(10..20 * data.max) as f64 / 10.0,
        3 => data.board.swap(0, rng.usize(1..data.size)),
        _ => data.board[rng.usize(..data.size)] = rng.usize(..data.size),
    }
    let changed = write(&sizes);
    let lines = |text: &str| text.split_inclusive(['\n', '\r', '>']).map(String::from).collect::<Vec<_>>();
    let (mut old, new) = (lines(&honest), lines(&changed));
    // The total and the time follow the max, and are not checked.
    let differs = |&at: &usize| old[at] != new[at] && !old[at].starts_with("total") && !old[at].starts_with("time");
    let at = rng.choice((0..old.len()).filter(differs).collect::<Vec<_>>())?;
    old[at].clone_from(&new[at]);
    Some((honest, old.concat()))
}

#[test]
fn a_changed_line_is_read_or_reported_in_every_layout() {
    let mut failures = seeds().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let sizes = (4..=rng.usize(5..=9)).map(|size| invent(rng, size)).collect();
        let (honest, forged) = change_a_line(rng, sizes)?;
        let read = |text: &str| brief(&Transcript::parse(text.as_bytes()).unwrap_or_default());
        let (before, after) = (read(&honest), read(&forged));
        // To lose the changed part is not enough: something new has to show.
        let parts = |brief: &str| brief.split([' ', ';', '/']).map(String::from).collect::<Vec<_>>();
        let shows = after.contains('?') || after != before && parts(&after).len() >= parts(&before).len();
        (!shows).then_some((seed, forged, after))
    });
    if let Some((seed, text, found)) = failures.next() {
        panic!("seed {seed} wrote\n{text}\nwhich was read as\n{found}");
    }
}
