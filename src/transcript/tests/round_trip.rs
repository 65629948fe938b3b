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
#[test]
fn every_layout_is_read_back() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let first = setting("FIRST_LAYOUT", 0);
    let mut failures = (first..first + setting("LAYOUTS", 1000)).filter_map(|seed| {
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
