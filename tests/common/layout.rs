//! Writes a run as some student might, choosing each part of the layout at random and apart from the others.

use fastrand::Rng;

/// What a program found for one size.
#[derive(Clone, Debug)]
pub struct SizeData {
    pub size: usize,
    /// The column of each row's queen, from 0.
    pub board: Vec<usize>,
    pub min: u64,
    pub max: u64,
    pub mean: f64,
    pub power: f64,
    pub factorial: f64,
}

/// The slips in how boards are shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Grids have rows and columns exchanged.
    pub transposed: bool,
    /// Vectors count from 1.
    pub one_based: bool,
}

/// A file, and what it shows. It always has boards, and all five statistics.
#[derive(Clone, Debug)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub grids: bool,
    pub vectors: bool,
    /// How the mean is printed. Min and max are always exact.
    pub mean: Format,
}

/// A `printf` conversion.
#[derive(Clone, Copy, Debug)]
pub enum Format {
    /// `%.Nf`
    Fixed(usize),
    /// `%'.Nf`
    Grouped(usize),
    /// `%.Ne`
    Exponent(usize),
    /// `%g`
    General,
}

impl Format {
    /// Prints a value that is not negative.
    pub fn print(self, value: f64) -> String {
        match self {
            Self::Fixed(decimals) => format!("{value:.decimals$}"),
            Self::Grouped(decimals) => {
                let mut text = Self::Fixed(decimals).print(value);
                let whole = text.find('.').unwrap_or(text.len());
                (1..whole).rev().filter(|at| (whole - at).is_multiple_of(3)).for_each(|at| text.insert(at, ','));
                text
            }
            Self::Exponent(decimals) => {
                let text = format!("{value:.decimals$e}");
                let (mantissa, exponent) = text.split_once('e').unwrap();
                format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap())
            }
            Self::General => {
                let text = Self::Exponent(5).print(value);
                let (mantissa, exponent) = text.split_at(7);
                match text.parse::<f64>().unwrap() {
                    rounded if rounded < 1e6 => rounded.to_string(),
                    _ => format!("{}{exponent}", mantissa.parse::<f64>().unwrap()),
                }
            }
        }
    }

    /// What the last printed digit is worth: a smaller change to the value may not show.
    pub fn unit(self, value: f64) -> f64 {
        let text = self.print(value);
        let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        10_f64.powi(exponent.parse::<i32>().unwrap() - decimals as i32)
    }
}

/// Lays out the sizes, which must be consecutive and start at 4.
pub fn write(rng: &mut Rng, sizes: &[SizeData], options: Options) -> Written {
    let (grids, vectors) = pick(rng, &[(true, true), (true, true), (true, false), (false, true)]);
    let (grid, vector, statistics) = (GridStyle::new(rng), VectorStyle::new(rng), StatisticsStyle::new(rng));
    let banners =
        ["", "size #:\n", "=====BOARD#=====\n", "Solving the #-queens problem\n", "\nn = #\n", "A #x# board\n"];
    let banner = pick(rng, &banners);
    let chatter = ["run #: @ shuffles, @ checks\n", "trial # took @ boards\n", "@ "];
    let chatter = (rng.u8(..4) == 0).then(|| pick(rng, &chatter));
    let (vector_first, inline, gap) = (rng.bool(), rng.bool(), pick(rng, &["", "\n", "\n\n"]));

    let mut text = String::from(pick(rng, &["", "Assignment 1, section 204\n", "Sizes 4 to 20, 10 trials each\n\n"]));
    for data in sizes {
        text += &banner.replace('#', &data.size.to_string());
        let drawn = if grids { grid.write(&data.board, options.transposed) } else { String::new() };
        let listed = if vectors { vector.write(&data.board, options.one_based) } else { String::new() };
        text += &if vector_first { listed + &drawn } else { drawn + &listed };
        if let Some(chatter) = chatter {
            for trial in 1..=10 {
                let count = rng.u64(1..=40 * data.size as u64) + 11 * (trial % 2);
                text += &chatter.replace('#', &trial.to_string()).replace('@', &count.to_string());
            }
            text += "\n";
        }
        if inline {
            text += &statistics.write(std::slice::from_ref(data));
        }
        text += gap;
    }
    if !inline {
        text += &statistics.write(sizes);
    }
    text += pick(rng, &["", "Done in 12.5 seconds\n", "Total time: 2 min 13 s\n"]);
    Written { bytes: save(rng, text), grids, vectors, mean: statistics.mean }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

struct GridStyle {
    queen: &'static str,
    /// The light and the dark squares.
    empty: [&'static str; 2],
    /// What comes before, between and after the squares of a row.
    joints: [&'static str; 3],
    /// What a rule is made of, for each square.
    rule: Option<&'static str>,
    between_rows: bool,
    /// The first number of the row and column labels.
    labels: [Option<usize>; 2],
}

impl GridStyle {
    fn new(rng: &mut Rng) -> Self {
        let plain = [["", "", ""], ["", " ", " "], [" ", "  ", ""], ["", "\t", ""], ["| ", " ", " |"]];
        let bordered = [["| ", " | ", " |"], ["|", "|", "|"], ["│ ", " │ ", " │"], ["[", "][", "]"], ["[", "] [", "]"]];
        let has_borders = rng.bool();
        let queen = pick(rng, &["*", "Q", "X", "1", "#", "♛", "@", "\x1b[1;31mQ\x1b[0m"]);
        let empty = match pick(rng, &["-", ".", "_", "0", "o", "·", " ", "□"]) {
            " " if !has_borders => ["-"; 2],
            "□" => ["□", "■"],
            glyph => [glyph; 2],
        };
        Self {
            queen,
            empty,
            joints: pick(rng, if has_borders { &bordered } else { &plain }),
            rule: rng.bool().then(|| pick(rng, &["-", "--", "+---", "====", "┼───"])),
            between_rows: rng.u8(..3) == 0,
            labels: [(); 2].map(|()| pick(rng, &[None, None, None, Some(0), Some(1)])),
        }
    }

    fn write(&self, board: &[usize], transposed: bool) -> String {
        let n = board.len();
        let [open, joint, close] = self.joints;
        let rule = self.rule.map(|rule| rule.repeat(n) + "\n");
        let mut text = String::new();
        if let Some(base) = self.labels[1] {
            text += &((base..base + n).map(|x| format!("{x:3}")).collect::<String>() + "\n");
        }
        text.extend(rule.clone());
        for y in 0..n {
            let is_queen = |x: usize| if transposed { board[x] == y } else { board[y] == x };
            let squares: Vec<_> =
                (0..n).map(|x| if is_queen(x) { self.queen } else { self.empty[(x + y) % 2] }).collect();
            text.extend(self.labels[0].map(|base| format!("{:2} ", base + y)));
            text += &format!("{open}{}{close}\n", squares.join(joint));
            if self.between_rows || y == n - 1 {
                text += rule.as_deref().unwrap_or(if self.between_rows { "\n" } else { "" });
            }
        }
        text
    }
}

/// In the templates, `#` is the size, `%` a row and `@` a column.
struct VectorStyle {
    before: &'static str,
    item: &'static str,
    joint: &'static str,
    after: &'static str,
}

impl VectorStyle {
    fn new(rng: &mut Rng) -> Self {
        let (before, after) = pick(
            rng,
            &[
                ("", ""),
                ("[ ", " ]"),
                ("[", "]"),
                ("{", "}"),
                ("Solution: ", ""),
                ("size #: [", "]"),
                ("First solution for n = #: ", ""),
                ("", " : placement for #"),
            ],
        );
        let (item, joint) = pick(rng, &[("@", " "), ("@", " "), ("@", ", "), ("@", ","), ("@", "\t"), ("(%, @)", " ")]);
        match rng.u8(..12) {
            0 => Self { before: "", item: "row %: column @", joint: "\n", after: "" },
            1 => Self { before: "", item: "b[%]=@", joint, after: "" },
            _ => Self { before, item, joint, after },
        }
    }

    fn write(&self, board: &[usize], one_based: bool) -> String {
        let base = usize::from(one_based);
        let item = |(row, column): (usize, &usize)| {
            self.item.replace('%', &(row + base).to_string()).replace('@', &(column + base).to_string())
        };
        let items: Vec<_> = board.iter().enumerate().map(item).collect();
        format!("{}{}{}\n", self.before, items.join(self.joint), self.after).replace('#', &board.len().to_string())
    }
}

#[derive(Clone, Copy)]
enum Shape {
    /// What comes before, between and after the cells, and whether there are titles.
    Table([&'static str; 3], bool),
    /// What comes between a label and its value, and after the value.
    Labelled(&'static str, &'static str),
    Sentence,
}

struct StatisticsStyle {
    shape: Shape,
    /// Each column's title and its index in [`Self::cells`].
    columns: Vec<(&'static str, usize)>,
    count: Format,
    mean: Format,
    large: Format,
}

impl StatisticsStyle {
    fn new(rng: &mut Rng) -> Self {
        let joints = [["", "  ", ""], ["", "\t", ""], ["| ", " | ", " |"], ["", ",", ""], ["│", "│", "│"]];
        let shape = match rng.u8(..8) {
            0 => Shape::Sentence,
            1..=3 => Shape::Labelled(pick(rng, &[": ", " = ", "=", " is "]), pick(rng, &["\n", ", ", "  ", " | "])),
            _ => Shape::Table(pick(rng, &joints), rng.u8(..5) > 0),
        };
        let titles: [&[&str]; 8] = [
            &["size", "n", "N", "Board size"],
            &["min", "Minimum", "fewest boards", "min_count"],
            &["max", "Maximum", "most boards", "maxCount"],
            &["mean", "Average", "avg", "mean boards"],
            &["size**size", "n^n", "N**N", "pow(n,n)"],
            &["size!", "n!", "factorial"],
            &["trials"],
            &["total", "time"],
        ];
        let is_csv = matches!(shape, Shape::Table([_, ",", _], _));
        let mut columns: Vec<_> = titles.iter().zip(0..).map(|(titles, index)| (pick(rng, titles), index)).collect();
        let is_free = !matches!(shape, Shape::Table(_, false));
        columns.truncate(if is_free { pick(rng, &[6, 6, 7, 8]) } else { 6 });
        if is_free && rng.bool() {
            rng.shuffle(&mut columns[1..]);
        }
        let grouped = !is_csv && rng.u8(..5) == 0;
        let fixed = |decimals| if grouped { Format::Grouped(decimals) } else { Format::Fixed(decimals) };
        let mut real = |decimals| {
            let digits = pick(rng, &[1, 2, 6]);
            pick(rng, &[fixed(decimals), fixed(digits), Format::Exponent(digits), Format::General])
        };
        let (mean, large) = (real(1), real(0));
        Self { shape, columns, count: fixed(pick(rng, &[0, 0, 0, 1, 6])), mean, large }
    }

    fn cells(&self, data: &SizeData) -> [String; 8] {
        [
            data.size.to_string(),
            self.count.print(data.min as f64),
            self.count.print(data.max as f64),
            self.mean.print(data.mean),
            self.large.print(data.power),
            self.large.print(data.factorial),
            "10".into(),
            (data.max + 1000).to_string(),
        ]
    }

    fn write(&self, sizes: &[SizeData]) -> String {
        let rows = sizes.iter().map(|data| self.cells(data));
        match self.shape {
            Shape::Sentence => rows
                .map(|[n, min, max, mean, power, factorial, ..]| {
                    format!(
                        "With {n} queens it took at least {min} and at most {max} boards, {mean} on average.\n\
                         {n}^{n} is {power} and {n}! is {factorial}.\n"
                    )
                })
                .collect(),
            Shape::Labelled(tie, end) => rows
                .map(|cells| {
                    let pairs: Vec<_> =
                        self.columns.iter().map(|&(title, i)| format!("{title}{tie}{}", cells[i])).collect();
                    pairs.join(end) + "\n"
                })
                .collect(),
            Shape::Table([open, joint, close], titled) => {
                let width = if joint == "," || joint == "\t" { 0 } else { 10 };
                let line = |cell: &dyn Fn(&(&str, usize)) -> String| {
                    let cells: Vec<_> = self.columns.iter().map(|column| format!("{:>width$}", cell(column))).collect();
                    format!("{open}{}{close}\n", cells.join(joint))
                };
                let rule = if open.is_empty() { String::new() } else { line(&|_| "-".repeat(width)) };
                let head = if titled { line(&|column| column.0.into()) + &rule } else { String::new() };
                head + &rows.map(|cells| line(&|column| cells[column.1].clone())).collect::<String>()
            }
        }
    }
}

/// The text as a terminal, an editor or a web form leaves it.
fn save(rng: &mut Rng, text: String) -> Vec<u8> {
    let text = match rng.u8(..10) {
        0 => format!(
            "Script started on 2026-09-15 21:14:07\n\x1b]0;lab\x07[pat@lab ~]$ cat queens.c\n#include <stdio.h>\n\
             int min = 0, max = 0;\n    printf(\"size min max mean\\n\");\n}}\n[pat@lab ~]$ ./a.ot\x08\x1b[Kut\n{}\
             [pat@lab ~]$ exit\n",
            text
        )
        .replace('\n', "\r\n"),
        1 => text.replace('\n', "\r"),
        2 => text.replace(' ', "\u{a0}"),
        3 => format!("<p>{}</p>", text.replace("  ", "&nbsp; ").replace('\n', "<br />")),
        4 => {
            return format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect();
        }
        _ => text,
    };
    text.into_bytes()
}
