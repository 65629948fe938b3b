//! Statistics in many layouts. Each must pass in full when it is true, and must not when anything in it is changed.

use std::sync::LazyLock;

use nqueens::{Options, Plan, Rng, Run, Verdict};

use super::*;
use crate::common::layout::{self, Format, SizeData};

const ID: &str = "G00001234";
const LARGEST: usize = 11;

/// A size's results, with each statistic as text.
#[derive(Clone)]
pub struct Size {
    size: usize,
    board: Vec<i32>,
    counts: Vec<u64>,
    /// The min, max and mean.
    statistics: [String; 3],
}

pub static SIZES: LazyLock<Vec<Size>> = LazyLock::new(|| sizes(1234));

fn sizes(seed: u32) -> Vec<Size> {
    let mut plan = Plan::new(seed);
    (plan.sizes, plan.reading.rng) = (4..=LARGEST, Rng::Glibc);
    let outcome = Run::new(&plan, &Options::default()).unwrap().finish().unwrap();
    let size = |it: nqueens::SizeOutcome| {
        let [_, min, max, mean, ..] = it.cells();
        Size { size: it.size, board: it.board, counts: it.counts, statistics: [min, max, mean] }
    };
    outcome.sizes.into_iter().map(size).collect()
}

impl Size {
    pub fn grid(&self) -> String {
        let row = |&column: &i32| {
            format!("{}*{}\n", "- ".repeat(column as usize), " -".repeat(self.size - 1 - column as usize))
        };
        self.board.iter().map(row).collect()
    }

    fn fill(&self, template: &str) -> String {
        let (n, [min, max, mean]) = (self.size, &self.statistics);
        let (power, factorial) = ((n as f64).powi(n as i32), (1..=n).product::<usize>() as f64);
        let joined = |items: Vec<String>| items.join(" ");
        let so_far = |trials: usize| {
            let (counts, [min, max, _]) = (&self.counts[..trials], &self.statistics);
            let extremes = [counts.iter().min(), counts.iter().max()].map(|it| it.unwrap().to_string());
            let [min, max] = if trials == self.counts.len() { [min.clone(), max.clone()] } else { extremes };
            format!("count: {} min: {min} max: {max}\n", counts[trials - 1])
        };
        let grouped = |text: &str, mark: &str| Format::Grouped(0).print(text.parse().unwrap()).replace(',', mark);
        let fields = [
            ("n", n.to_string()),
            ("nn", format!("{n:02}")),
            ("min", min.clone()),
            ("max", max.clone()),
            ("mean", mean.clone()),
            ("mean,", mean.replace('.', ",")),
            ("max,", grouped(max, ",")),
            ("max.", grouped(max, ".")),
            ("max'", grouped(max, "'")),
            ("max ", grouped(max, " ")),
            ("max4", format!("{max:>4}")),
            ("mean6", format!("{mean:>6}")),
            ("pow", format!("{power:.0}")),
            ("fact", format!("{factorial:.0}")),
            ("fact?", if n < 9 { factorial.to_string() } else { "N/A".into() }),
            ("powe", Format::Exponent(2).print(power)),
            ("facte", Format::Exponent(2).print(factorial)),
            ("total", self.counts.iter().sum::<u64>().to_string()),
            ("first", self.counts[0].to_string()),
            ("time", format!("{:.4}", self.counts[0] as f64 / 3000.0)),
            ("micros", (self.counts[1] * 7 / 3).to_string()),
            ("board", joined(self.board.iter().map(i32::to_string).collect())),
            ("counts", joined(self.counts.iter().map(u64::to_string).collect())),
            ("running", (1..=10).map(so_far).collect()),
        ];
        fields.iter().fold(template.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
    }
}

/// What a program prints once, and what it prints for each size.
#[derive(Clone, Copy)]
pub struct Layout {
    pub head: &'static str,
    pub body: &'static str,
}

impl Layout {
    pub fn by_each_board(self, sizes: &[Size], board: impl Fn(&Size) -> String) -> String {
        sizes.iter().map(|size| board(size) + self.head + &size.fill(self.body)).collect()
    }

    pub fn after_boards(self, sizes: &[Size], board: impl Fn(&Size) -> String) -> String {
        sizes.iter().map(board).collect::<String>()
            + self.head
            + &sizes.iter().map(|size| size.fill(self.body)).collect::<String>()
    }

    /// The run with its statistics in each place that they can stand.
    fn files(self, sizes: &[Size]) -> Vec<String> {
        let mut files = vec![self.by_each_board(sizes, Size::grid)];
        if self.body.contains("{n}") || self.body.contains("{nn}") {
            files.push(self.after_boards(sizes, Size::grid));
        } else {
            files.push(sizes.iter().map(|size| self.head.to_owned() + &size.fill(self.body) + &size.grid()).collect());
        }
        files
    }
}

const ROW: &str = "{n} {min} {max} {mean}\n";
const FULL: &str = "{n} {min} {max} {mean} {pow} {fact}\n";

/// To add a layout, add it here.
#[rustfmt::skip]
const TABLES: &[(&str, &str)] = &[
    ("", ROW),
    ("", FULL),
    ("", "{n} {min} {mean} {max} {fact} {pow}\n"),
    ("", "{n},{min},{max},{mean},{pow},{fact}\n"),
    ("", "{n}x{n}: {min} {max} {mean} {pow} {fact}\n"),
    ("", "n={n}  {min}  {max}  {mean}  {pow}  {fact}\n"),
    ("n min max mean\n", ROW),
    ("# n min max mean\n", ROW),
    ("| **n** | **min** | **max** | **mean** | n\\*\\*n | n! |\n|---|--:|--:|--:|--:|--:|\n", "| {n} | {min} | {max} | {mean} | {pow} | {fact} |\n"),
    ("| n | min | max | mean |\n|:-:|:-:|:-:|:-:|\n", "| **{n}** | `{min}` | `{max}` | `{mean}` |\n"),
    ("n avg max min n! n^n\n", "{n} {mean} {max} {min} {fact} {pow}\n"),
    ("n trials min max total mean n^n n! time(s)\n", "{n} 10 {min} {max} {total} {mean} {pow} {fact} {time}\n"),
    ("Board Size  Min Tries  Max Tries  Avg Tries  Avg Time  N^N  N!\n", "{n} {min} {max} {mean} {time}s {pow} {fact}\n"),
    ("Board Size Min Tries Max Tries Avg Tries N^N N!\n", FULL),
    ("Board  Min  Max  Mean  Space  Orderings\n", FULL),
    ("size min max mean foo n^n n!\n", "{n} {min} {max} {mean} {micros} {pow} {fact}\n"),
    ("size min max mean size*size size!\n", FULL),
    ("min max mean n^n n!\n", FULL),
    ("min max mean n^n n!\n", "{min} {max} {mean} {pow} {fact}\n"),
    ("min max mean\n", "{min} {max} {mean}\n"),
    ("size  min  max  mean  n^n  n!\n      boards  boards  boards\n", FULL),
    ("Board  Min  Max  Mean\nSize  Boards  Boards  Boards  n^n  n!\n", FULL),
    ("Board  Minimum  Maximum  Average\nsize   boards   boards   boards\n", ROW),
    ("       Boards generated\nn   mean   min   max\n", "{n} {mean} {min} {max}\n"),
    ("This prints the min, max and mean.\n\n", FULL),
    ("tamaño mínimo máximo promedio n^n n!\n", FULL),
    ("Size  Min(10 runs)  Max(10 runs)  Mean(10 runs)\n", ROW),
    ("Size  Min of 10  Max of 10  Mean of 10\n", ROW),
    ("n min max mean n^n n!\n", "{n} {min} {max} {mean} {pow} {fact?}\n"),
    ("size min max mean\n", "{n}.000000 {min} {max} {mean}\n"),
    ("size min max mean\n", "{nn} {min} {max} {mean}\n"),
    ("size min max mean\n", "{n} x {n} {min} {max} {mean}\n"),
    ("n;min;max;mean\n", "{n};{min};{max};{mean}\n"),
    ("\"n\",\"min\",\"max\",\"mean\"\n", "\"{n}\",\"{min}\",\"{max}\",\"{mean}\"\n"),
    ("n & min & max & mean \\\\\n\\hline\n", "{n} & {min} & {max} & {mean} \\\\\n"),
    ("size,min,max,mean,size**size,size!,board\n", "{n},{min},{max},{mean},{pow},{fact},{board}\n"),
    ("n  solution  min  max  mean\n", "{n}  {board}  {min}  {max}  {mean}\n"),
    ("n  solution  min  max  mean\n", "{n}  [{board}]  {min}  {max}  {mean}\n"),
    ("n  1  2  3  4  5  6  7  8  9  10  min  max  mean\n", "{n} {counts} {min} {max} {mean}\n"),
    ("n  t1  t2  t3  t4  t5  t6  t7  t8  t9  t10  min  max  mean\n", "{n} {counts} {min} {max} {mean}\n"),
    // Columns that run together.
    ("size min max mean n^n n!\n", "{n} {min} {max} {mean} {powe}{facte}\n"),
    ("size min max mean n^n n!\n", "{n} {min}{max4}{mean6} {powe} {facte}\n"),
    ("", "{n} {min}{max4}{mean6} {powe} {facte}\n"),
    // Numbers of other countries.
    ("n min max mean\n", "{n} {min} {max} {mean,}\n"),
    ("n;min;max;mean\n", "{n};{min};{max.};{mean,}0\n"),
    ("n;min;max;mean\n", "{n};{min};{max };{mean,}\n"),
    ("n,min,max,mean\n", "{n},{min},\"{max,}\",{mean}\n"),
    ("n min max mean\n", "{n} {min} {max'} {mean}\n"),
];

const LABELLED: &[&str] = &[
    "n={n} min={min} max={max} mean={mean}\n",
    "n={n}; min={min}; max={max}; mean={mean};\n",
    "mean={mean} max={max} n={n} min={min}\n",
    "{n}: avg {mean} (min {min}, max {max})\n",
    "min: {min}, max: {max}, mean: {mean} for size {n}\n",
    "size {n}: {min} min, {max} max, {mean} mean\n",
    "size {n} min/max/mean: {min}/{max}/{mean}\n",
    "{n} queens took between {min} and {max} boards, {mean} on average.\n",
    "{n} queens took at least {min} and at most {max} boards, {mean} on average.\n",
    "{n} queens: an average of {mean} boards over 10 trials, range {min}-{max}\n",
    "For {n} queens, 10 runs took {mean} boards on average, the best {min} and the worst {max}.\n",
    "--- {n} ---\nMinimum number of boards generated: {min}\nMaximum number of boards generated: {max}\nMean of 10 runs: {mean}\n",
    "Results for {n}:\nmin.......{min}\nmax.......{max}\nmean......{mean}\nAverage time: {time}\n",
    "min for {n}: {min}\nmax for {n}: {max}\nmean for {n}: {mean}\n",
    "min[{n}] = {min}, max[{n}] = {max}, mean[{n}] = {mean}\n",
    "Min for size {n} is {min}\nMax for size {n} is {max}\nMean for size {n} is {mean}\n",
    "N = {n}\nMin:\n{min}\nMax:\n{max}\nMean:\n{mean}\n",
    "N = {n}\nfewest tries: {min} (trial 7)\nmost tries: {max} (trial 2)\ntotal: {total}\naverage: {mean}\n",
    "{\"n\": {n}, \"min\": {min}, \"max\": {max}, \"mean\": {mean}}\n",
    "Solved n = {n}! min {min} max {max} mean {mean}\n",
    "n={n}\nMinimum out of 10: {min}\nMax (10 trials): {max}\nMean per trial = {mean}\n",
    "n={n}\nMin time: {min} tries\nMax time: {max} tries\nAverage time: {mean} tries\n",
    "n={n} run 1: {first} min: {min} max: {max} mean: {mean}\n",
    "size -> {n}\nmin -> {min}\nmax => {max}\nmean -> {mean}\n",
    "Size {n}.000000: MIN {min} MAX {max} AVG {mean}\n",
    "Size: {n}Min: {min}Max: {max}Mean: {mean}\n",
    "n = {n}\n1. Min: {min}\n2. Max: {max}\n3. Mean: {mean}\n",
    "n={n}\nMin # of boards for 10 solutions: {min}\nMax number of tries in the 10 runs was {max}\nMean: {mean}\n",
    "Current size: {n}, min {min}, max {max}, mean {mean}\n",
    "n={n}\nmin {min} max {max} total {total}\nmean = {total}/10 = {mean}\n",
    "n={n}\nBest: trial 7 with {min} boards\nMax: {max} boards, found in run 9\nMean: {mean}\n",
    "{n}!: {fact}, {n}**{n}: {pow}, avg: {mean}, hi: {max}, lo: {min}\n",
    "min: {min}\nmax: {max}\nmean: {mean}\nn^n: {pow}\nn!: {fact}\n",
    "min: {min}\nmax: {max}\nmean: {mean}\nsize: {n}\nn^n: {pow}\nn!: {fact}\n",
    "min {min} max {max} mean {mean}\n{n}^{n} = {pow}, {n}! = {fact}\n",
    "n: {n}\nmin {min} max {max} mean {mean}\nn^n ({n}^{n}): {pow}\nn! ({n}!): {fact}\n",
    "n={n} min {min} max {max} mean {mean}\n{n} to the power of {n} is {pow} and {n} factorial is {fact}\n",
    "n={n} min {min} max {max} mean {mean}\npow({n}, {n}) = {pow}\nThe factorial of {n} is {fact}\n",
    "min {min} max {max} mean {mean}\nMax possible boards: {pow}\nTotal permutations (n!): {fact}\n",
    "min {min} max {max} mean {mean} n^n {pow}\nMax permutations: {fact}\n",
    "n = {n}\nmin: {min}\nmax: {max}\nmean: {mean,}\n",
    "{running}mean: {mean}\n",
    "{running}min: {min} max: {max} mean: {mean}\n",
    "{counts}\nmin {min} max {max} mean {mean}\n",
    // Timings under the same names.
    "min {min} max {max} mean {mean}\ntime min {time} max {time} avg {time} ms\n",
    "min {min} max {max} mean {mean}\nTime (us): min {micros} max {micros} avg {micros}\n",
    "min {min} max {max} mean {mean}\nMean swaps: {micros}\nLongest pause: {micros}\n",
    // Labels that are not known, or that look like C or a prompt.
    "quick={min} slow={max} typical={mean}\n",
    "Größe {n}\nkleinste: {min}\ngrößte: {max}\nMittel: {mean}\n",
    "{min}\n{max}\n{mean}\n",
    "Overall: min={min} max={max} mean={mean}\n",
    "long run: min={min} max={max} mean={mean}\n",
    "// min {min} max {max} mean {mean}\n",
    "$ min={min} max={max} mean={mean}\n",
];

fn layouts() -> impl Iterator<Item = Layout> {
    let tables = TABLES.iter().map(|&(head, body)| Layout { head, body });
    tables.chain(LABELLED.iter().map(|&body| Layout { head: "", body }))
}

pub fn judge(text: &str) -> Report {
    verify(text, Some(ID), LARGEST)
}

/// Whether the text is reproduced with every value compared, and has no findings but these.
pub fn passes_whole(text: &str, allowed: &[&str]) -> Result<(), String> {
    let report = judge(text);
    let is_whole = report.verdict == Verdict::Reproduced && report.coverage.agreed == report.coverage.asked;
    let is_right = is_whole && codes(&report).iter().all(|code| allowed.contains(code));
    is_right.then_some(()).ok_or_else(|| format!("{} {:?} {:?}", report.message, report.coverage, report.findings))
}

/// Lists every text that fails the check, without its grids.
#[track_caller]
pub fn assert_all(texts: impl IntoIterator<Item = String>, check: impl Fn(&str) -> Result<(), String>) {
    let failure = |text: String| {
        let lines: Vec<&str> = text.lines().filter(|line| !line.chars().all(|c| "-* ".contains(c))).collect();
        let (start, end) = (&lines[..lines.len().min(4)], &lines[lines.len().saturating_sub(2)..]);
        check(&text).err().map(|why| format!("{start:?} ... {end:?}\n    {why}\n"))
    };
    let failures: String = texts.into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{failures}");
}

fn is_no_pass(text: &str) -> Result<(), String> {
    let report = judge(text);
    (report.status(false) != 0).then_some(()).ok_or_else(|| format!("{} {:?}", report.message, report.coverage))
}

#[test]
fn true_statistics_pass_in_every_layout() {
    for has_formulas in [false, true] {
        let shows = |it: &Layout| it.body.contains("{pow") && it.body.contains("{fact") && !it.body.contains("{fact?");
        let files = layouts().filter(|layout| shows(layout) == has_formulas).flat_map(|layout| layout.files(&SIZES));
        assert_all(files, |text| passes_whole(text, if has_formulas { &[] } else { &["incomplete"] }));
    }
}

#[test]
fn statistics_need_no_boards() {
    let is_sized =
        |layout: &Layout| layout.body.contains("{n}") || !layout.head.is_empty() || layout.body.starts_with("min: ");
    assert_all(layouts().filter(is_sized).map(|layout| layout.after_boards(&SIZES, |_| String::new())), |text| {
        let report = judge(text);
        (report.status(false) == 0 && report.coverage.agreed >= 3 * SIZES.len()).then_some(()).ok_or(report.message)
    });
}

#[test]
fn a_changed_statistic_is_located_in_every_layout() {
    for (layout, turn) in layouts().zip(0..) {
        let (mut sizes, at, field) = (SIZES.clone(), turn % SIZES.len(), turn % 3);
        let value = &mut sizes[at].statistics[field];
        *value = if field == 2 {
            format!("{:.1}", value.parse::<f64>().unwrap() + 2.0)
        } else {
            (value.parse::<u64>().unwrap() + 2).to_string()
        };
        assert_all(layout.files(&sizes), |text| {
            let report = judge(text);
            let differences: Vec<_> = report.differences.iter().map(|it| (it.size, it.field)).collect();
            let is_right =
                report.verdict == Verdict::Diverges && differences == [(4 + at, nqueens::Field::ALL[1 + field])];
            is_right.then_some(()).ok_or(report.message)
        });
    }
}

/// The sizes with another seed's statistics from one of them on.
fn copied_from(size: usize) -> Vec<Size> {
    let with_others = |(own, other): (&Size, Size)| Size {
        statistics: if own.size < size { own.statistics.clone() } else { other.statistics },
        ..own.clone()
    };
    SIZES.iter().zip(sizes(4321)).map(with_others).collect()
}

#[test]
fn invented_statistics_pass_in_no_layout() {
    for from in [4, 9] {
        let sizes = copied_from(from);
        assert_all(layouts().flat_map(|layout| layout.files(&sizes)), is_no_pass);
    }
}

#[test]
fn nor_do_they_where_the_layout_changes_or_beside_true_ones() {
    let (other, own) = (copied_from(4), Layout { head: "n min max mean\n", body: ROW });
    let boards: String = SIZES.iter().map(Size::grid).collect();
    let rows = |layout: Layout, sizes: &[Size]| layout.after_boards(sizes, |_| String::new());
    let tails = [
        "{n} {min}K {max}K {mean}K\n",
        "{n}: about {min}, {max} or so, and {mean}\n",
        "{n} {min} {max} {mean} (guess) 7\n",
    ];
    assert_all(
        tails.map(|body| [&*boards, &rows(own, &SIZES[..4]), &rows(Layout { head: "", body }, &other[4..])].concat()),
        is_no_pass,
    );
    let true_ones =
        [own, Layout { head: "", body: "{n}: a={min} b={max} c={mean}\n" }].map(|layout| rows(layout, &SIZES));
    for between in ["", "pat@lab:~$ cat table.txt\n"] {
        let (boards, copy) = (&boards, rows(own, &other));
        assert_all(
            true_ones
                .iter()
                .flat_map(|it| [format!("{boards}{it}{between}{copy}"), format!("{copy}{between}{boards}{it}")]),
            is_no_pass,
        );
    }
}

#[test]
fn a_value_that_is_no_number_earns_nothing_and_a_remark_hides_nothing() {
    let some = [
        TABLES[0],
        TABLES[1],
        TABLES[3],
        TABLES[6],
        ("", LABELLED[0]),
        ("", LABELLED[8]),
        ("", LABELLED[16]),
        ("", LABELLED[32]),
    ];
    let with_max = |at: usize, max: &str| {
        let mut sizes = SIZES.clone();
        sizes[at].statistics[1] = max.to_owned();
        // These layouts do not group the digits.
        let fill = move |(head, body): (&str, &str)| {
            let plain = |size: &Size| size.clone().fill_plainly(body);
            sizes.iter().map(|size| size.grid() + head + &plain(size)).collect::<String>()
        };
        some.map(fill)
    };
    for at in [0, 3, SIZES.len() - 1] {
        let true_max = &SIZES[at].statistics[1];
        let changed =
            ["12x4", "5O", "5 0", "5.0.1", "0", "50.5", "-50", "51 (new)", "51 <- fixed by hand", "51 *", "note 51"];
        assert_all(changed.iter().chain([&&*format!("777 {true_max}")]).flat_map(|max| with_max(at, max)), is_no_pass);
        assert_all(["abc", "", "??", "-", "N/A"].iter().flat_map(|max| with_max(at, max)), |text| {
            let report = judge(text);
            let is_right = report.status(false) != 0
                || report.coverage.agreed < report.coverage.asked && codes(&report).contains(&"incomplete");
            is_right.then_some(()).ok_or(report.message)
        });
    }
}

impl Size {
    fn fill_plainly(mut self, template: &str) -> String {
        let max = std::mem::replace(&mut self.statistics[1], "1".to_owned());
        self.fill(&template.replace("{max}", &max))
    }
}

#[test]
fn a_table_may_have_a_column_for_each_size() {
    let line = |sizes: &[Size], head: &str, cell: &str| {
        format!("{head}{}\n", sizes.iter().map(|it| it.fill(cell)).collect::<String>())
    };
    for (head, cell) in [("size", " {n}"), ("", "n={n}  "), ("|", " {n}x{n} |")] {
        let file = |sizes: &[Size]| {
            let rows =
                [("min", " {min}"), ("max", " {max}"), ("mean", " {mean}"), ("n^n", " {pow}"), ("n!", " {fact}")];
            sizes
                .iter()
                .map(Size::grid)
                .chain([line(sizes, head, cell)])
                .chain(rows.map(|(head, cell)| line(sizes, head, cell)))
                .collect::<String>()
        };
        assert_all([file(&SIZES)], |text| passes_whole(text, &[]));
        assert_all([file(&copied_from(LARGEST)), file(&copied_from(4))], is_no_pass);
    }
}

#[test]
fn statistics_under_each_others_names_are_a_finding() {
    let report = judge(
        &Layout { head: "n min max mean n^n n!\n", body: "{n} {max} {min} {mean} {pow} {fact}\n" }
            .after_boards(&SIZES, Size::grid),
    );
    assert_eq!((report.verdict, codes(&report)), (Verdict::Variant, vec!["labels-swapped"]));
    let report =
        judge(&Layout { head: "n min max mean\n", body: "{n} {min} {min} {mean}\n" }.after_boards(&SIZES, Size::grid));
    assert_eq!((report.verdict, codes(&report)), (Verdict::Inconclusive, vec!["incomplete", "unknown-slip"]));
}

/// `LAYOUTS=100000` makes a long run.
#[test]
fn layouts_chosen_at_random_pass_in_full() {
    let data = |it: &Size| {
        let [min, max, mean] = it.statistics.each_ref().map(|text| text.parse::<f64>().unwrap());
        let (size, board) = (it.size, it.board.iter().map(|&column| column as usize).collect());
        let (power, factorial) = ((size as f64).powi(size as i32), (1..=size).product::<usize>() as f64);
        SizeData { size, board, min: min as u64, max: max as u64, mean, power, factorial }
    };
    let sizes: Vec<SizeData> = SIZES.iter().map(data).collect();
    let file = |seed: u64| {
        let bytes = layout::write(&mut fastrand::Rng::with_seed(seed), &sizes, layout::Options::default()).bytes;
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    };
    assert_all((0..setting("LAYOUTS", 600)).map(file), |text| passes_whole(text, &[]));
}
