//! Layouts of whole programs, as a class brings them.

use super::*;

const COUNTS: &str = "4: 3/29/12.5/_/_; 5: 3/50/19.5/_/_";
const FULL: &str = "4: 3/29/12.5/256/24; 5: 3/50/19.5/3125/120";

#[test]
fn boards_of_many_hands() {
    let grids = [
        "╔═══╦═══╦═══╦═══╗\n║   ║ ♕ ║   ║   ║\n╠═══╬═══╬═══╬═══╣\n║   ║   ║   ║ ♕ ║\n╠═══╬═══╬═══╬═══╣\n║ ♕ ║   ║   ║   ║\n╠═══╬═══╬═══╬═══╣\n║   ║   ║ ♕ ║   ║\n╚═══╩═══╩═══╩═══╝",
        "|   | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| 0 |   | Q |   |   |\n| 1 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 3 |   |   | Q |   |",
        "[[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]]",
        "\".Q..\"\n\"...Q\"\n\"Q...\"\n\"..Q.\"",
        "```\n~ K ~ ~\n~ ~ ~ K\nK ~ ~ ~\n~ ~ K ~\n```",
        "     C0 C1 C2 C3\nR0   -  Q  -  -\nR1   -  -  -  Q\nR2   Q  -  -  -\nR3   -  -  Q  -",
        "00| o X o o\n01| o o o X\n02| X o o o\n03| o o X o",
        "O * O O (1)\nO O O * (3)\n* O O O (0)\nO O * O (2)",
        "F T F F\nF F F T\nT F F F\nF F T F",
        "* * * * * *\n* . Q . . *\n* . . . Q *\n* Q . . . *\n* . . Q . *\n* * * * * *",
        "* Q * *\n* * * Q\nQ * * *\n* * Q *",
        "+---+---+---+---+\n|   |   |   |   |\n|   | Q |   |   |\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n|   |   |   | Q |\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n| Q |   |   |   |\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n|   |   | Q |   |\n|   |   |   |   |\n+---+---+---+---+",
        "Enter the size: - * - -\n- - - *\n* - - -\n- - * -",
        "- * - -\n- - - *\n* - - -\n- - * - pat@lab:~$ exit",
    ];
    check(grids.map(|grid| (grid, "4: g1302")));
    check([
        ("Solution 1 of 10:\n1 3 0 2\nSolution 2 of 10:\n2 0 3 1\nSolution 3 of 10:\n2 0 3 1", "4: v1302 v2031 v2031"),
        ("#1 (14 tries): 1 3 0 2\n#2 (3 tries): 2 0 3 1", "4: v1302 v2031"),
        ("1) 1 3 0 2\n2) 2 0 3 1", "4: v1302 v2031"),
        ("n=4 b=[1;3;0;2]\nn=5 b=[0;2;4;1;3]", "4: v1302; 5: v02413"),
    ]);
}

#[test]
fn tables_of_many_hands() {
    let counts = [
        "n;min;max;mean\n4;3;29;12.5\n5;3;50;19.5",
        "\"n\",\"min\",\"max\",\"mean\"\n\"4\",\"3\",\"29\",\"12.5\"\n\"5\",\"3\",\"50\",\"19.5\"",
        "n & min & max & mean \\\\\n\\hline\n4 & 3 & 29 & 12.5 \\\\\n5 & 3 & 50 & 19.5 \\\\",
        "| n | min | max | mean |\n|:-:|:-:|:-:|:-:|\n| **4** | `3` | `29` | `12.5` |\n| **5** | `3` | `50` | `19.5` |",
        "size min max mean\n4.000000 3 29 12.5\n5.000000 3 50 19.5",
        "size min max mean\n4.0e+00 3 29 12.5\n5.0e+00 3 50 19.5",
        "size min max mean\n04 3 29 12.5\n05 3 50 19.5",
        "size min max mean\n4 x 4 3 29 12.5\n5 x 5 3 50 19.5",
        "Size  Min(10 runs)  Max(10 runs)  Mean(10 runs)\n4 3 29 12.5\n5 3 50 19.5",
        "Size  Min of 10  Max of 10  Mean of 10\n4 3 29 12.5\n5 3 50 19.5",
        "# n min max mean\n4 3 29 12.5\n5 3 50 19.5",
        "Board  Minimum  Maximum  Average\nsize   boards   boards   boards\n4 3 29 12.5\n5 3 50 19.5",
        "       Boards generated\nn   mean   min   max\n4 12.5 3 29\n5 19.5 3 50\nTotal 32.0 6 79",
        "mean=12.5 max=29 n=4 min=3\nmean=19.5 max=50 n=5 min=3",
        "min[4] = 3, max[4] = 29, mean[4] = 12.5\nmin[5] = 3, max[5] = 50, mean[5] = 19.5",
        "size -> 4\nmin -> 3\nmax -> 29\nmean -> 12.5\nsize => 5\nmin => 3\nmax => 50\nmean => 19.5",
        "Size 4.000000: MIN 3 MAX 29 AVG 12.5\nSize 5.000000: MIN 3 MAX 50 AVG 19.5",
        "Size: 4Min: 3Max: 29Mean: 12.5\nSize: 5Min: 3Max: 50Mean: 19.5",
        "n = 4\n- Min: 3\n- Max: 29\n- Mean: 12.5\nn = 5\n1. Min: 3\n2. Max: 50\n3. Mean: 19.5",
        "n=4\nMin # of boards for 10 solutions: 3\nMax # of boards for 10 solutions: 29\nMean # of boards for 10 solutions: 12.5\nn=5\nMin number of tries in the 10 runs was 3\nMax number of tries in the 10 runs was 50\nMean number of tries in the 10 runs was 19.5",
        "Current size: 4, min 3, max 29, mean 12.5\nCurrent size: 5, min 3, max 50, mean 19.5",
        "n=4\nmin 3 max 29 total 125\nmean = 125/10 = 12.5\nn=5\nmin 3 max 50\nmean = 195 / 10 = 19.5",
        "n=4\nBest: trial 7 with 3 boards\nWorst: trial 2 with 29 boards\nMean: 12.5\nn=5\nMin: 3 boards, found in run 4\nMax: 50 boards, found in run 9\nMean: 19.5",
    ];
    check_values(counts.map(|text| (text, COUNTS)));
    let rows =
        "4  3  29  6  7  20  15  9  11  13  12  3  29  12.5\n5  3  50  6  17  20  25  19  21  22  12  3  50  19.5";
    let titles = |name: &str| (1..=10).map(|trial| format!("{name}{trial}  ")).collect::<String>();
    check(["", "t", "Run "].map(|name| (format!("n  {}min  max  mean\n{rows}", titles(name)), COUNTS)));
    let sideways = "4: 3/29/_/256/_; 5: 2/50/_/3125/_; 6: 9/700/_/46656/_";
    let heads = ["size 4 5 6", "n=4  n=5  n=6", "| 4x4 | 5x5 | 6x6 |"];
    check(heads.map(|head| (format!("{head}\nmin 3 2 9\nmax 29 50 700\nn^n 256 3125 46656"), sideways)));
    let full = [
        "size min max mean size*size size!\n4 3 29 12.5 256 24\n5 3 50 19.5 3125 120",
        "4!: 24, 4**4: 256, avg: 12.5, hi: 29, lo: 3\n5!: 120, 5**5: 3125, avg: 19.5, hi: 50, lo: 3",
        "min: 3\nmax: 29\nmean: 12.5\nn^n: 256\nn!: 24\nmin: 3\nmax: 50\nmean: 19.5\nn^n: 3125\nn!: 120",
        "min: 3\nmax: 29\nmean: 12.5\nsize: 4\nn^n: 256\nn!: 24\nmin: 3\nmax: 50\nmean: 19.5\nsize: 5\nn^n: 3125\nn!: 120",
    ];
    check_values(full.map(|text| (text, FULL)));
}

#[test]
fn statistics_go_with_their_own_board() {
    let both = "4: g1302 3/29/12.5/_/_; 5: g02413 3/50/19.5/_/_";
    let (four, five) = ("min: 3\nmax: 29\nmean: 12.5\n", "min: 3\nmax: 50\nmean: 19.5\n");
    let trials = |counts: [u32; 3]| counts.map(|count| format!("Solved after {count} boards\n")).concat();
    check([
        (format!("{FOUR}{four}{FIVE}{five}"), both),
        (format!("{four}{FOUR}{five}{FIVE}"), both),
        (format!("{FOUR}{}{four}{FIVE}{}{five}", trials([3, 29, 5]), trials([4, 6, 50])), both),
        (format!("{FOUR}Trial 1: 5\nTrial 2: 6\n{four}{FIVE}1: 4\n2: 8\n3: 20\n4: 7\n{five}"), both),
        (format!("{FOUR}Boards for run 1 = 7\n(9)\n{four}{FIVE}Count: 12\n[8]\n{five}"), both),
        (format!("{FOUR}min max mean\n3 29 12.5\n{FIVE}min max mean\n3 50 19.5"), both),
        (format!("{FOUR}Next size: 5\n{FIVE}4 3 29 12.5\n5 3 50 19.5"), both),
    ]);
}

#[test]
fn numbers_of_other_countries() {
    let tables = [
        "n min max mean\n4 3 29 12,5\n9 66 2633 807,3",
        "n;min;max;mean\n4;3;29;12,50\n9;66;2.633;807,30",
        "n min max mean\n4 3 29 1,250000e+01\n9 66 2633 807,300000",
        "n;min;max;mean\n4;3;29;12,5\n9;66;2 633;807,3",
        "n,min,max,mean\n4,3,29,12.5\n9,66,\"2,633\",807.3",
        "n min max mean\n４ ３ ２９ １２．５\n9 66 2633 807.3",
        "n min max mean\n4 3 29 12.5\n9 66 2'633 807.3",
        "n = 4\nmin: 3\nmax: 29\nmean: 12,5\nn = 9, min: 66, max: 2_633, mean: 807,3",
    ];
    check_values(tables.map(|table| (table, "4: 3/29/12.5/_/_; 9: 66/2633/807.3/_/_")));
    check_values([("n,min,max,mean\n9,294,\"1,662\",962.1", "9: 294/1662/962.1/_/_")]);
    check([("(0,1) (1,3) (2,0) (3,2)", "4: v1302")]);
}

#[test]
fn titles_that_do_not_name_the_counts_in_one_line_of_english() {
    let rows = "4 3 29 12.5 256 24\n5 3 50 19.5 3125 120";
    let titles =
        ["tamaño mínimo máximo promedio n^n n!", "Board  Min  Max  Mean\nSize  Boards  Boards  Boards  n^n  n!"];
    check(titles.map(|titles| (format!("{titles}\n{rows}"), FULL)));
}

#[test]
fn a_table_that_cannot_be_made_out_is_reported() {
    let rows = "4 3 29 12.5 7 8 9 10 11\n";
    let text = format!("{FOUR}size total time n!\n{rows}{}{}", rows.replacen('4', "5", 1), rows.replacen('4', "6", 1));
    assert!(!Transcript::parse(text.as_bytes()).unwrap().unread.is_empty());
}
