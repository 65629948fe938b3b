//! Layouts of whole programs, as a class brings them.

use super::*;

const COUNTS: &str = "4: 3/29/12.5/_/_; 5: 3/50/19.5/_/_";
const FULL: &str = "4: 3/29/12.5/256/24; 5: 3/50/19.5/3125/120";

#[test]
fn boards_of_many_hands() {
    let grids = [
        "╔═══╦═══╦═══╦═══╗\n║   ║ ♕ ║   ║   ║\n╠═══╬═══╬═══╬═══╣\n║   ║   ║   ║ ♕ ║\n╠═══╬═══╬═══╬═══╣\n║ ♕ ║   ║   ║   ║\n╠═══╬═══╬═══╬═══╣\n║   ║   ║ ♕ ║   ║\n╚═══╩═══╩═══╩═══╝",
        "|   | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| 0 |   | Q |   |   |\n| 1 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 3 |   |   | Q |   |",
        "0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0",
        ".;Q;.;.;\n.;.;.;Q;\nQ;.;.;.;\n.;.;Q;.;",
        "[[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]]",
        "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
        "\".Q..\"\n\"...Q\"\n\"Q...\"\n\"..Q.\"",
        "```\n~ K ~ ~\n~ ~ ~ K\nK ~ ~ ~\n~ ~ K ~\n```",
        "     C0 C1 C2 C3\nR0   -  Q  -  -\nR1   -  -  -  Q\nR2   Q  -  -  -\nR3   -  -  Q  -",
        "00| o X o o\n01| o o o X\n02| X o o o\n03| o o X o",
        "O * O O (1)\nO O O * (3)\n* O O O (0)\nO O * O (2)",
        "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
        "> - * - -\n> - - - *\n> * - - -\n> - - * -",
        "\\- \\* \\- \\-\n\\- \\- \\- \\*\n\\* \\- \\- \\-\n\\- \\- \\* \\-",
        "<.><Q><.><.>\n<.><.><.><Q>\n<Q><.><.><.>\n<.><.><Q><.>",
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
        ("1.000000 3.000000 0.000000 2.000000", "4: v1302"),
        ("Solution for n=4: [1302]", "4: v1302"),
        ("size 4: 1302\nsize 5: 02413", "4: v1302; 5: v02413"),
    ]);
}

#[test]
fn tables_of_many_hands() {
    let counts = [
        "n;min;max;mean\n4;3;29;12.5\n5;3;50;19.5",
        "n;min;max;mean\n4;3;29;12,5\n5;3;50;19,5",
        "n\tmin\tmax\tmean\n4\t3\t29\t12,5\n5\t3\t50\t19,5",
        "\"n\",\"min\",\"max\",\"mean\"\n\"4\",\"3\",\"29\",\"12,5\"\n\"5\",\"3\",\"50\",\"19,5\"",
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
        "#  n  min  max  mean\n1  4  3  29  12.5\n2  5  3  50  19.5",
        "n  1  2  3  min  max  mean\n4  3  29  6  3  29  12.5\n5  3  50  6  3  50  19.5",
        "n  t1  t2  t3  min  max  mean\n4  3  29  6  3  29  12.5\n5  3  50  6  3  50  19.5",
        "n 4 5\nmin 3 3\nmax 29 50\nmean 12.5 19.5",
        "     n=4   n=5\nmin  3  3\nmax  29  50\nmean  12.5  19.5",
        "| | 4x4 | 5x5 |\n|--|--|--|\n| min | 3 | 3 |\n| max | 29 | 50 |\n| mean | 12.5 | 19.5 |",
        "sizes: [4, 5]\nmins: [3, 3]\nmaxes: [29, 50]\nmeans: [12.5, 19.5]",
        "n: 4\nmin\n3\nmax\n29\nmean\n12.5\nn: 5\nmin\n3\nmax\n50\nmean\n19.5",
        "Size:\n4\nMin:\n3\nMax:\n29\nMean:\n12.5\nSize:\n5\nMin:\n3\nMax:\n50\nMean:\n19.5",
        "mean=12.5 max=29 n=4 min=3\nmean=19.5 max=50 n=5 min=3",
        "n=4 min=3 max=29 mean=12,5\nn=5 min=3 max=50 mean=19,5",
        "min[4] = 3, max[4] = 29, mean[4] = 12.5\nmin[5] = 3, max[5] = 50, mean[5] = 19.5",
        "size -> 4\nmin -> 3\nmax -> 29\nmean -> 12.5\nsize => 5\nmin => 3\nmax => 50\nmean => 19.5",
        "Size 4.000000: MIN 3 MAX 29 AVG 12.5\nSize 5.000000: MIN 3 MAX 50 AVG 19.5",
        "Size: 4Min: 3Max: 29Mean: 12.5\nSize: 5Min: 3Max: 50Mean: 19.5",
        "n=4 min=3 max=29 mean=12.5 n=5 min=3 max=50 mean=19.5",
        "Minimum:\nn=4: 3\nn=5: 3\nMaximum:\nn=4: 29\nn=5: 50\nMean:\nn=4: 12.5\nn=5: 19.5",
        "n = 4\n- Min: 3\n- Max: 29\n- Mean: 12.5\nn = 5\n1. Min: 3\n2. Max: 50\n3. Mean: 19.5",
        "n=4\nMin # of boards for 10 solutions: 3\nMax # of boards for 10 solutions: 29\nMean # of boards for 10 solutions: 12.5\nn=5\nMin number of tries in the 10 runs was 3\nMax number of tries in the 10 runs was 50\nMean number of tries in the 10 runs was 19.5",
        "Current size: 4, min 3, max 29, mean 12.5\nCurrent size: 5, min 3, max 50, mean 19.5",
        "n=4\nmin 3 max 29 total 125\nmean = 125/10 = 12.5\nn=5\nmin 3 max 50\nmean = 195 / 10 = 19.5",
        "n=4\nBest: trial 7 with 3 boards\nWorst: trial 2 with 29 boards\nMean: 12.5\nn=5\nMin: 3 boards, found in run 4\nMax: 50 boards, found in run 9\nMean: 19.5",
    ];
    check_values(counts.map(|text| (text, COUNTS)));
    let full = [
        "n;min;max;mean;n^n;n!\n4;3;29;12,5;2,56E+02;2,40E+01\n5;3;50;19,5;3,125E+03;1,20E+02",
        "n min max mean n^n n!\n4 3 29 12,5 256 24\n5 3 50 19,5 3.125 120",
        "n min max mean n^n n!\n4 3 29 12.5 256 24\n5 3 50 19.5 3'125 120",
        "n min max mean n^n n!\n4 3 29 12.5 256 24\n5 3 50 19.5 3_125 120",
        "n | min | max | mean | n^n | n!\n4 | 3 | 29 | 12.5 | 256 | 24\n5 | 3 | 50 | 19.5 | 3 125 | 120",
        "n min max mean n^n n!\n4 3 29 12.5 256 24\n5 3 50 19.5 3\u{202f}125 120",
        "n min max mean n^n n!\n4 3 29 12.5 2.56 x 10^2 2.4x10^1\n5 3 50 19.5 3.125*10^3 1.2 × 10^2",
        "4;3;29;12,5;256;24\n5;3;50;19,5;3125;120",
        "size  4  5\nmin  3  3\nmax  29  50\nmean  12.5  19.5\nn^n  256  3125\nn!  24  120",
        "size min max mean size*size size!\n4 3 29 12.5 256 24\n5 3 50 19.5 3125 120",
        "size min max mean n^n n!\n4 3 29 12.5\n  256 24\n5 3 50 19.5\n  3125 120",
        "tamaño mínimo máximo media n^n n!\n4 3 29 12.5 256 24\n5 3 50 19.5 3125 120",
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
        (format!("{FOUR}Boards for run 1 = 7\n(9)\n{four}{FIVE}Count: 12\n[6]\n{five}"), both),
        (format!("{FOUR}min max mean\n3 29 12.5\n{FIVE}min max mean\n3 50 19.5"), both),
        (format!("{FOUR}3 29 12.5\n{FIVE}3 50 19.5"), both),
        (format!("{FOUR}Next size: 5\n{FIVE}4 3 29 12.5\n5 3 50 19.5"), both),
        (format!("{FOUR}Trial 10 done: min 3 max 29 mean 12.5\n{FIVE}After trial 10: min 3 max 50 mean 19.5"), both),
        (format!("{FOUR}// min 3 max 29 mean 12.5\n{FIVE}// min 3 max 50 mean 19.5"), both),
    ]);
}

#[test]
fn remarks_around_a_run_are_passed_over() {
    let table = "n min max mean\n4 3 29 12.5\n5 3 50 19.5\n";
    let remarks = [
        "Name: Pat Doe  G01234567  CS 262-204",
        "Due 09/18/2026 11:59 PM",
        "2026-09-18 09:14:07",
        "1 2026 09 18",
        "gcc version 11.4.0 (Ubuntu 11.4.0-1ubuntu1~22.04)",
        "Last login: Fri Sep 18 09:14:07 2026 from 10.1.2.3",
        "Connection to 192.168.0.1 closed.",
        " 09:14:07 up 12 days,  3:04,  7 users,  load average: 0.52, 0.58, 0.59",
        "Process returned 0 (0x0)   execution time : 181.204 s",
        "181.20user 0.01system 3:01.30elapsed 99%CPU (0avgtext+0avgdata 1920maxresident)k",
        "==4121==   total heap usage: 18 allocs, 18 frees, 1,840 bytes allocated",
        "RAND_MAX = 2147483647",
        "Running sizes 4, 5, 6, 7, 8 with 10 trials",
        "Min, max and mean for sizes 4 to 20",
        "Min, max and mean of 10 runs for n = 4 to 20:",
        "Table 1: min, max and mean boards",
        "The max is about 3 times the mean.",
        "Size 20 took the longest, about 3 minutes.",
        "The mean grows much more slowly than n! and n^n.",
        "At most 2 solutions exist for 4 queens.",
        "Press any key to continue . . .",
        ". . . . . . done",
        "[#####.....] 50%",
        "Segmentation fault (core dumped)",
    ];
    let both = "4: g1302 3/29/12.5/_/_; 5: g02413 3/50/19.5/_/_";
    check(remarks.map(|remark| (format!("{remark}\n{FOUR}{FIVE}{table}"), both)));
    check(remarks.map(|remark| (format!("{FOUR}{FIVE}{remark}\n{table}"), both)));
    check(remarks.map(|remark| (format!("{FOUR}{FIVE}{table}{remark}"), both)));
}
