use super::*;

const TITLES: &str = "size min max mean n^n n!\n";

#[test]
fn tables_by_their_titles_or_their_values() {
    let tables = [
        "4 3 29 12.5 256 24",
        "4 3 12.5 29 24 256",
        "4,3,29,12.5,256,24",
        "4x4: 3 29 12.5 256 24",
        "n=4  3  29  12.5  256  24",
        "| **n** | **min** | **max** | **mean** | n\\*\\*n | n! |\n|---|--:|--:|--:|--:|--:|\n| 4 | 3 | 29 | 12.5 | 256 | 24 |",
        "n avg max min n! n^n\n4 12.5 29 3 24 256",
        "n trials min max total mean n^n n! time(s)\n4 10 3 29 125 12.5 256 24 0.01",
        "Board Size  Min Tries  Max Tries  Avg Tries  Avg Time  N^N  N!\n4 3 29 12.5 0.01s 256 24",
        "Board Size Min Tries Max Tries Avg Tries N^N N!\n4 3 29 12.5 256 24",
        "Board  Min  Max  Mean  Space  Orderings\n4 3 29 12.5 256 24",
        "size min max mean foo n^n n!\n4 3 29 12.5 7 256 24",
        "min max mean n^n n!\n4 3 29 12.5 256 24",
        "n = 4\nmin max mean n^n n!\n3 29 12.5 256 24",
        "min max mean n^n n!\n3 29 12.5 256 24",
        "size  min  max  mean  n^n  n!\n      boards  boards  boards\n4 3 29 12.5 256 24",
        "This prints the min, max and mean.\n\n4 3 29 12.5 256 24",
    ];
    check(tables.map(|table| (table, "4: 3/29/12.5/256/24")));
    check([
        ("n min max mean\n4 3 29 12.5\n5 3 50 19.5", "4: 3/29/12.5/_/_; 5: 3/50/19.5/_/_"),
        ("4 3 29 12.5\n5 3 50 19.5", "4: 3/29/12.5/_/_; 5: 3/50/19.5/_/_"),
        ("n min max mean\n4 3 29 12.5\nAverage of means: 16.0", "4: 3/29/12.5/_/_"),
        ("n min max mean n^2 n!\n4 3 29 12.5 16 24", "4: 3/29/12.5/16/24"),
        ("n min max mean n^n n!\n13 919 190884 49404.1 3.0e14 N/A", "13: 919/190884/49404.1/3.0e14/_"),
        ("7 24 625 256.0 823543 5040", "7: 24/625/256.0/823543/5040"),
        ("n min max mean\n8,123,456,300", "8: 123/456/300/_/_"),
        ("n,min,max,mean\n9,\"1,230\",\"4,560\",\"3,000.5\"", "9: 1,230/4,560/3,000.5/_/_"),
        ("size,min,max,mean,size**size,size!,board\n4,3,29,12.5,256,24,2 0 3 1", "4: v2031 3/29/12.5/256/24"),
        ("n  solution  min  max  mean\n4  2 0 3 1  3  29  12.5", "4: v2031 3/29/12.5/_/_"),
        ("n  solution  min  max  mean\n4  [2 0 3 1]  3  29  12.5", "4: v2031 3/29/12.5/_/_"),
        ("size 4 5 6\nmin 3 2 9\nmax 29 50 700", "4: 3/29/_/_/_; 5: 2/50/_/_/_; 6: 9/700/_/_/_"),
        ("n min max mean\n4 3 29 12.5\nn  n^n  n!\n4 256 24", "4: 3/29/12.5/256/24"),
    ]);
}

#[test]
fn overflowed_values_are_values() {
    check(
        [
            ("17 5 90 40.5 inf -288522240", "17: 5/90/40.5/inf/-288522240"),
            ("17 5 90 -nan -2147483648 0", "17: 5/90/-nan/-2147483648/0"),
            ("17 5 90 40.5 1.#INF00 3.556874e+014", "17: 5/90/40.5/1.#INF00/3.556874e+014"),
        ]
        .map(|(row, expected)| (format!("{TITLES}{row}"), expected)),
    );
}

#[test]
fn labelled_values_in_any_wording() {
    let lines = [
        "n=4 min=3 max=29 mean=12.5",
        "n=4; min=3; max=29; mean=12.5;",
        "4: avg 12.5 (min 3, max 29)",
        "min: 3, max: 29, mean: 12.5 for size 4",
        "size 4: 3 min, 29 max, 12.5 mean",
        "size 4 min/max/mean: 3/29/12.5",
        "4 queens took between 3 and 29 boards, 12.5 on average.",
        "4 queens: an average of 12.5 boards over 10 trials, range 3-29",
        "For 4 queens, 10 runs took 12.5 boards on average, the best 3 and the worst 29.",
        "--- 4 ---\nMinimum number of boards generated: 3\nMaximum number of boards generated: 29\nMean of 10 runs: 12.5",
        "Results for 4:\nmin.......3\nmax.......29\nmean......12.5\nAverage time: 0.25",
        "min for 4: 3\nmax for 4: 29\nmean for 4: 12.5",
        "Min for size 4 is 3\nMax for size 4 is 29\nMean for size 4 is 12.5",
        "N = 4\nMin:\n3\nMax:\n29\nMean:\n12.5",
        "N = 4\nfewest tries: 3 (trial 7)\nmost tries: 29 (trial 2)\ntotal: 125\naverage: 12.5",
        "{\"n\": 4, \"min\": 3, \"max\": 29, \"mean\": 12.5}",
        "Solved n = 4! min 3 max 29 mean 12.5",
        "n=4\nMinimum out of 10: 3\nMax (10 trials): 29\nMean per trial = 12.5",
        "n=4\nMin time: 3 tries\nMax time: 29 tries\nAverage time: 12.5 tries",
        "n=4 run 1: 3 run 2: 29 min: 3 max: 29 mean: 12.5",
    ];
    check(lines.map(|line| (line, "4: 3/29/12.5/_/_")));
    let formulas = [
        "4^4 = 256, 4! = 24",
        "size 4\nsize**size: 256\nsize!: 24",
        "n: 4\nn^n (4^4): 256\nn! (4!): 24",
        "4 to the power of 4 is 256 and 4 factorial is 24",
        "pow(4, 4) = 256\nThe factorial of 4 is 24",
        "n = 4\nPossible boards: 256\nTotal permutations (n!): 24",
    ];
    check(formulas.map(|line| (line, "4: _/_/_/256/24")));
    check([("n=4 [1 3 0 2] min=3 max=29", "4: v1302 3/29/_/_/_"), ("n=4 min=3 min=5", "4: 3/_/_/_/_ 5/_/_/_/_")]);
}

#[test]
fn damaged_statistics_are_reported() {
    let rows =
        ["5 3 12x4 19.5 3125 120", "5 3 ?? 19.5 3125 120", "5 3 many 19.5 3125 120", "5 3 50", "55 3 50 19.5 3125 120"];
    check(rows.map(|row| (format!("{TITLES}4 3 29 12.5 256 24\n{row}"), "4: 3/29/12.5/256/24; ?3")));
    check([
        ("4 3 29 12.5 256 24\n5 3 12x4 19.5 3125 120", "4: 3/29/12.5/256/24; ?2"),
        ("n=4 min=3 max=2x9", "4: 3/_/_/_/_; ?1"),
        ("n=4 min=3 max=??? mean=12.5", "4: 3/_/12.5/_/_; ?1"),
    ]);
}

#[test]
fn columns_that_ran_together_give_every_split() {
    check([
        (format!("{TITLES}4 3 29 12.5 2.56e+022.40e+01"), "4: 3/29/12.5/2.56e+02/2.40e+01"),
        (
            "n min max mean\n9 1205900 1500.5".into(),
            "9: 120/5900/1500.5/_/_ or 1/205900/1500.5/_/_ or 1205/900/1500.5/_/_ or 1205900/1/500.5/_/_ or 120590/0/1500.5/_/_",
        ),
    ]);
}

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
    ] {
        let number = Number::read(text, 1).unwrap();
        assert_eq!((number.value, number.unit), (value, unit), "{text}");
    }
}
