//! What a disguise changes, and what it does not. `tests/class/similar.rs` has whole classes.

use super::*;
use crate::program::Listing;

fn features(source: &str) -> Vec<u32> {
    Profile::of(&Listing::of_text(source.as_bytes())).features
}

fn in_main(body: &str) -> Vec<u32> {
    features(&format!("int main(void) {{ {body} }}"))
}

#[test]
fn the_usual_disguises_change_no_feature() {
    for (original, copy) in [
        ("int a = 1, b = a + 2; a = b;", "int x = 1; /* new */ int y = 2 + x;\n\n x = y;"),
        ("for (int i = 0; i < n; i++) s += i;", "int k; k = 0; while (m > k) { t = k + t; k += 1; }"),
        (
            "for (i = 0; i < n; i++) for (j = 0; j < i; j++) f(j);",
            "i = 0; while (i < n) { j = 0; while (j < i) { f(j); ++j; } ++i; }",
        ),
        ("do { f(b); } while (!g(b));", "for (;;) { f(b); if (g(b) != 0) break; }"),
        ("if (a < 1 && b == 2) f(a);", "if (!(a >= 1)) { if (2 == b) { f(a); } }"),
        ("if (a < 1 || b == 2) f(a);", "if (b == 2 || 1 > a) f(a);"),
        ("srandom(1234); ok = 1;", "srandom(9876); ok = true;"),
        ("x = std::min(x, y);", "x = min(x, y);"),
    ] {
        assert_eq!(in_main(original), in_main(copy), "{copy}");
    }
}

#[test]
fn nor_do_constants_prototypes_or_helpers() {
    let original = features("int main() { for (t = 0; t < 10; t++) { int h = b[t]; b[t] = b[t + 1]; s += h * h; } }");
    let copy = "#define RUNS 10\nint square(int);\n\
                int main() { for (r = 0; r < RUNS; r++) step(q, r); }\n\
                int square(int v) { return v * v; }\n\
                void step(int a[], int at) { int old = a[at]; a[at] = a[1 + at]; sum += square(old); }";
    assert_eq!(original, features(copy));
}

#[test]
fn another_algorithm_does() {
    for (one, other) in [
        ("j = random() % (i + 1);", "j = random() % i;"),
        ("j = random() % n;", "j = rand() % n;"),
        ("if (i < n) f(i);", "if (i <= n) f(i);"),
        ("a = a - b;", "a = b - a;"),
        ("b[i] = b[j];", "b[i] = b[i];"),
        ("long c = 0; c++;", "int c = 0; c++;"),
    ] {
        assert_ne!(in_main(one), in_main(other), "{other}");
    }
}

#[test]
fn any_text_is_read_without_a_fault() {
    let words: Vec<&str> = "for if while do else return int f g x 1 \"s\" ( ) ( ) { } [ ] ; ; , = + ++ ? : :: std # \n"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(19);
    let mut sources: Vec<String> = (0..3000)
        .map(|_| Vec::from_iter((0..random.usize(..60)).map(|_| words[random.usize(..words.len())])).join(" "))
        .collect();
    sources.extend(["(", "{", "for (", "f(){", "!", "x[", "x = ", "if (x) "].map(|opener| opener.repeat(20_000)));
    let calls = |level: usize| {
        format!("int f{level}(int x) {{ {} return x + x; }}", format!("f{}(x + x);", level + 1).repeat(40))
    };
    sources.push((0..30).map(calls).collect());
    sources.push("int main() { x = 1; y = x\n# 4000000000 \"a.c\"\n+ 2; z = y; }".repeat(9));
    for source in sources {
        let listing = Listing::of_text(source.as_bytes());
        let profile = Profile::of(&listing);
        let corpus = Corpus::new(&[&profile, &profile], &[], &[]);
        let lines = source.lines().count() as u32;
        for excerpt in passages(&corpus, &listing, &listing).iter().flat_map(|passage| &passage.a) {
            assert!(excerpt.shared.iter().all(|line| (1..=lines).contains(line)), "{source}");
        }
    }
}
