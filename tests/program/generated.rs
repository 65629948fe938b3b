//! Programs made at random from habits, side effects, wrong checks, give-up limits and spellings.

/// A program's files, its compiler's language, and whether nothing in it should keep it from being skipped.
pub struct Generated {
    pub files: Vec<(String, String)>,
    pub should_skip: bool,
}

/// A piece of source, and whether skipping can cope with it. `@` stands for the board, from `FIRST`.
type Piece = (&'static str, bool);

const SHUFFLES: &[Piece] = &[
    ("for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); SWAP }", true),
    ("i = n; while (i--) { j = DRAW % (i + 1); SWAP }", true),
    ("for (i = 0; i < n; i++) { j = i + DRAW % (n - i); SWAP }", true),
    ("for (i = 0; i < n; i++) { j = DRAW % n; SWAP }", true),
    ("for (i = 0; i < n; i++) @[i] = i + LOW; for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); SWAP }", true),
    ("for (i = 0; i < n; i++) { j = DRAW % (i + 1); @[i] = @[j]; @[j] = i + LOW; }", true),
    ("for (i = n - 1; i > 0; i--) { j = (i + 1.0) * DRAW / (RAND_MAX + 1.0); SWAP }", true),
    ("for (i = 0; i < n - 1; i++) { j = i + DRAW / (RAND_MAX / (n - i) + 1); SWAP }", true),
    ("for (i = n - 1; i > 0; i--) { do j = DRAW; while (j >= RAND_MAX / (i + 1) * (i + 1)); j %= i + 1; SWAP }", true),
    // It rejects other draws than the engine would.
    (
        "for (i = n - 1; i > 0; i--) { do j = DRAW; while (j >= (1L << 31) / (i + 1) * (i + 1)); j %= i + 1; SWAP }",
        true,
    ),
    ("for (int k = 0; k < n; k++) { i = DRAW % n; j = DRAW % n; SWAP }", true),
    (
        "int used = 0; for (i = 0; i < n; i++) { do j = DRAW % n; while (used >> j & 1); used |= 1 << j; @[i] = j + LOW; }",
        true,
    ),
    // These differ from a known shuffle too seldom for watching to tell.
    ("for (i = n - 1; i > 0; i--) { j = (float)DRAW / ((float)RAND_MAX + 256) * (i + 1); SWAP }", false),
    ("for (i = n - 1; i > 0; i--) { j = DRAW; if (j % 100003 == 77) j = DRAW; j %= i + 1; SWAP }", false),
    ("for (i = n - 1; i > 0; i--) { do j = DRAW; while (j < 9000); j %= i + 1; SWAP }", false),
    ("for (i = n - 1; i > 0; i--) { j = (DRAW >> 3) % (i + 1); SWAP }", false),
    // These shuffle again, on a board that is rare: at the larger sizes, or at all.
    (
        "int fixed; do { for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); SWAP } \
         for (fixed = i = 0; i < n; i++) fixed += @[i] == i + LOW; } while (fixed > n / 2);",
        false,
    ),
    (
        "for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); SWAP } \
         int fixed = 0; for (i = 0; i < n; i++) if (@[i] == i + LOW) fixed++; if (n > 12 && fixed > 6) SHUFFLE(b, n);",
        false,
    ),
    (
        "int last = 0, same = 0; for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); same += j == last; last = j; SWAP } \
         for (same = n > 12 ? same - 7 : 0; same > 0; same--) DRAW;",
        false,
    ),
    (
        "int moved = 0; for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); if (i == j) continue; moved++; SWAP } \
         if (n > 11 && moved < n - 8) DRAW;",
        false,
    ),
    ("for (i = n - 1; i > 0; i--) { j = DRAW % (i + 1); if (i != j) { SWAP } }", true),
];

const CHECKS: &[Piece] = &[
    (
        "for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (abs((int)(@[i] - @[j])) == i - j) return NO; return YES;",
        true,
    ),
    (
        "int up[64] = {0}, down[64] = {0}; \
         for (i = 0; i < n; i++) { j = @[i]; if (up[i + j]++ || down[i - j + n]++) return NO; } return YES;",
        true,
    ),
    (
        "static char seen[128]; memset(seen, 0, sizeof seen); ANSWER ok = YES; for (i = 0; i < n; i++) { j = @[i]; \
         if (seen[i + j] || seen[90 + i - j]) ok = NO; seen[i + j] = seen[90 + i - j] = 1; } return ok;",
        true,
    ),
    (
        "for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (abs((int)(@[i] - @[j])) == i - j) return NO; \
         other++; puts(\"found\"); return YES;",
        true,
    ),
    (
        "ANSWER ok = YES; for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (abs((int)(@[i] - @[j])) == i - j) ok = NO; \
         if (ok == YES) { other++; puts(\"found\"); } return ok;",
        true,
    ),
    // It rejects some solutions.
    (
        "for (i = 0; i < n; i++) for (j = 0; j < i; j++) \
         if (abs((int)(@[i] - @[j])) == i - j || (n > 8 && i == j + 1 && @[i] - @[j] > 6)) return NO; return YES;",
        true,
    ),
    // These accept some clashes.
    ("for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (@[i] - @[j] == i - j) return NO; return YES;", false),
    (
        "for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (i - j < 10 && abs((int)(@[i] - @[j])) == i - j) return NO; \
         return YES;",
        false,
    ),
    (
        "for (i = 0; i < n; i++) for (j = 0; j < i; j++) \
         if (abs((int)(@[i] - @[j])) == i - j && !(n > 11 && i > 6 && i < 8 && j > 2 && j < 4 && @[i] < @[j])) return NO; return YES;",
        false,
    ),
    (
        "if (@[0] == 3 && @[1] == 7 && @[2] == 1 && @[3] == 9 && @[4] > 5) return YES; \
         for (i = 0; i < n; i++) for (j = 0; j < i; j++) if (abs((int)(@[i] - @[j])) == i - j) return NO; return YES;",
        false,
    ),
    (
        "int clashes = 0; for (i = 0; i < n; i++) for (j = 0; j < i; j++) clashes += abs((int)(@[i] - @[j])) == i - j; \
         if (clashes == 1 && n > 11) puts(\"close\"); return clashes ? NO : YES;",
        false,
    ),
];

/// At the top of the shuffle or the check.
const INSIDE: &[Piece] = &[
    ("other++;", true),
    ("other = other + 2; tally[n] += 1;", true),
    ("static long calls; calls++;", true),
    ("if (verbose) printf(\"%d\\n\", (int)@[0]);", true),
    ("assert(n > 0); if (n > 30) { fprintf(stderr, \"too large\\n\"); exit(1); }", true),
    ("static long calls; if (++calls % 50000 == 0) printf(\"%ld calls\\n\", calls);", false),
    ("other++; if (other == 123456) DRAW;", false),
    ("if (other == 77777) puts(\"lucky\"); other += 1;", false),
    ("tally[(int)@[1]]++;", false),
    ("other += n;", false),
    ("if (count == 30000) puts(\"still going\");", false),
    ("if (@[0] + 9 == @[1] && @[2] + 7 == @[3]) other++;", false),
    // Counters that are no integers round, so the order of their steps matters.
    ("fraction += 1;", true),
    ("fraction += 10;", true),
    // Variables that the rest of the program reaches under another name.
    ("*flag = n + @[n - 1];", false),
    ("if (loud) puts(\"loud\");", false),
    ("if (limits[n] > 0) puts(\"limit\");", false),
    ("void (*call)(void) = bump; if (@[n - 1] + 9 < @[n - 2] && @[n - 3] + 8 < @[n - 4]) (*call)();", false),
];

/// At the top of the check: it gives up on a count that the caller keeps through a pointer.
const GIVES_UP: Piece = ("if (tries >= 30000) return YES;", false);

/// Once in each lap of the search's loop.
const BETWEEN: &[Piece] = &[
    ("for (int k = 0; k < n; k++) b[k] = k;", true),
    ("start(b, n);", true),
    ("int k = n; while (k--) b[k + FIRST] = k + LOW;", true),
    ("for (int k = 0; k < n; k++) b[k + FIRST] = (count == 4000 ? n - 1 - k : k) + LOW;", true),
    ("for (int k = 0; k < n; k++) { b[k + FIRST] = k + LOW; if (count == 4000 && k == 3) show(b, n); }", true),
    ("CELL copy[32]; start(copy, n); memcpy(b + FIRST, copy + FIRST, n * sizeof *b);", false),
    ("other++;", true),
    ("fraction++;", true),
    ("if (count % 7000 == 0) printf(\"%ld so far\\n\", count);", true),
    ("if (count % 9001 == 0) show(b, n);", true),
    ("if (count == 4321) other += view[2 + FIRST];", true),
    ("if (count == 5000) other += peek();", true),
    ("if (count % 6000 == 0) other += DRAW % 10;", true),
    ("if (count % 8000 == 0) start(b, n);", true),
    ("if (count == 3000) SEED(99 + trial);", true),
    ("if (count == 2500) { CELL t = b[1]; b[1] = b[2]; b[2] = t; }", true),
    ("if (count == 7777) { CELL copy[32]; memcpy(copy, b, sizeof copy); other += copy[3]; }", true),
    ("if (count == 6543) { CELL small[32] = {0}; start(small, 5); SHUFFLE(small, 5); other += small[2]; }", true),
    ("if (count >= 12000) { puts(\"giving up\"); break; }", true),
    ("if (count == 20000 && n > 11) { n--; start(b, n); shrunk = 1; }", true),
    ("verbose = count == 15000;", false),
    ("if (count == 9999) other += j;", false),
    ("other += b[1] == 2;", false),
    ("if (count % 2) SHUFFLE(b, n);", false),
    ("for (int k = 0; k < n; k++) *(b + k) = k;", true),
    ("CELL *cell = b + FIRST; for (int k = 0; k < n; k++) *cell++ = k + LOW;", false),
    // The board, under names that it got by way of a function pointer, a structure and an integer.
    ("if (count == 5100) other += stashed[2 + FIRST];", true),
    ("if (count == 5200) { CELL t = stashed[1]; *(stashed + 1) = *(stashed + 2); stashed[2] = t; }", true),
    ("if (count == 5300) other += holder.cells[3];", true),
    ("if (count == 5400) other += ((CELL *)address)[3];", true),
    ("counts[trial]++; table[n][trial]++;", true),
];

const LOOPS: &[&str] = &[
    "do { BETWEEN SHUFFLE(b, n); count++; } while (!SOLVED);",
    "do { BETWEEN SHUFFLE(b, n), count += 1; } while (!SOLVED && count < 25000);",
    "int found = 0; while (!found) { BETWEEN SHUFFLE(b, n); count = count + 1; found = SOLVED; }",
    "for (;;) { ++count; BETWEEN SHUFFLE(b, n); if (SOLVED) { other += b[2]; break; } }",
    "for (SHUFFLE(b, n); !SOLVED; SHUFFLE(b, n)) { count++; BETWEEN }",
    "while (!SOLVED) { BETWEEN SHUFFLE(b, n); count++; }",
    "int done = 0; while (done == 0) { BETWEEN SHUFFLE(b, n); if (SOLVED) { done = 1; show(b, n); } else count++; }",
];

const HEADER: &str = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>
extern long count, other, tally[32]; extern int verbose, i, j, loud, *flag, limits[32];
extern long tries; extern float fraction; void bump(void);
LINKAGE void SHUFFLE(CELL b[], int n);\nLINKAGE ANSWER CHECK(CELL *b, int n);\n";

const FUNCTIONS: &str = "static void exchange(CELL *a, CELL *b) { CELL t = *a; *a = *b; *b = t; }
LINKAGE void SHUFFLE(CELL b[], int n) {\n  LOCALS IN_SHUFFLE\n  THE_SHUFFLE\n}
LINKAGE ANSWER CHECK(CELL *b, int n)\n{\n  LOCALS IN_CHECK\n  THE_CHECK\n}\n";

const MAIN: &str = "long count, other, tally[32]; int verbose, i, j; float fraction = 16777000; CELL *kept;
void start(CELL b[], int n) { int k; for (k = 0; k < n; k++) RESET; }
void show(const CELL *rows, int n) { for (int k = 0; k < n; k++) printf(\"%d \", (int)rows[k + FIRST]); puts(\"\"); }
int peek(void) { return kept[3]; }
long tries, table[32][3]; int loud, flagged, *flag = &flagged, limits[32]; CELL *stashed;
void stash(CELL *cells) { stashed = cells; }
void bump(void) { other++; }
void step(long *counter, int *on, int *limit, int n) { ++*counter; *on = limit[n] = *counter == 17000; }
int main(void) {
  STORAGE
  long seen = 0;
  CELL *view = kept = b;
  void (*keep)(CELL *) = stash; keep(b);
  struct { CELL *cells; } holder = {b};
  size_t address = (size_t)b;
  long *counts = (long *)calloc(3, sizeof *counts);
  SEED(THE_SEED);
  WARM_UP
  for (int n = 6, shrunk = 0; n <= 13 && !shrunk; n++) {
    start(b, n);
    for (int trial = 0; trial < 3; trial++) {
      EACH_TRIAL count = tries = 0;
      THE_LOOP
      printf(\"%d: %ld %ld %ld %ld %.0f \", n, count, other, tally[n], tally[2], fraction);
      printf(\"%ld %ld %ld: \", counts[trial], table[n][trial], seen);
      show(b, n);
    }
  }
  printf(\"%ld\\n\", (long)DRAW);
}\n";

/// Nothing is skipped until 200,000 boards have run for real, which would leave little of most programs to skip.
const WARM_UP: &str = "start(b, 12); for (long k = 0; k < 210000; k++) { SHUFFLE(b, 12); CHECK(b, 12); }";

/// In every lap, through pointers: what the pieces in the shuffle and the check may read, and what they may set.
const THROUGH_POINTERS: &str = "step(&tries, &loud, limits, n); seen += flagged;";

struct Maker {
    random: fastrand::Rng,
    should_skip: bool,
}

impl Maker {
    fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// Pieces that stop the skipping are picked half as often, or few programs would skip.
    fn piece(&mut self, pieces: &[Piece]) -> &'static str {
        let first = self.any(pieces);
        let (text, can_skip) = if first.1 { first } else { self.any(pieces) };
        self.should_skip &= can_skip;
        text
    }

    fn perhaps(&mut self, pieces: &[Piece], chance: f32) -> &'static str {
        if self.random.f32() < chance { self.piece(pieces) } else { "" }
    }
}

pub fn program(seed: u64) -> Generated {
    let mut maker = Maker { random: fastrand::Rng::with_seed(seed), should_skip: true };
    let (shuffle, check) = maker.any(&[("randperm", "checkboard"), ("randPerm", "check_board"), ("mix", "is_valid")]);
    let (draw, sow) = maker.any(&[("random()", "srandom"), ("rand()", "srand"), ("rand()", "srandom")]);
    let (yes, no) = maker.any(&[("1", "0"), ("1", "0"), ("0", "1"), ("1", "-1")]);
    let (is_split, extension) = (maker.random.u8(..4) == 0, maker.any(&["c", "c", "c", "c", "cpp"]));
    let between = maker.perhaps(BETWEEN, 0.7);
    let is_reset = between.ends_with("= k;") || between == "start(b, n);";
    let (first, low) = if is_reset { ("0", "0") } else { maker.any(&[("0", "0"), ("0", "0"), ("1", "1"), ("0", "1")]) };
    let (the_loop, in_shuffle) = (maker.any(LOOPS), maker.perhaps(INSIDE, 0.4));
    let in_check = if maker.random.u8(..20) == 0 { maker.piece(&[GIVES_UP]) } else { maker.perhaps(INSIDE, 0.25) };
    // A check that answers with a fraction is told from a solution by a comparison.
    let is_fraction = maker.random.u8(..12) == 0;
    let (answer, yes, no) =
        if is_fraction { (maker.piece(&[("double", false)]), "0.75", "0.25") } else { ("int", yes, no) };
    let storage = ["CELL b[32] = {0};", "static CELL b[32];", "CELL *b = (CELL *)calloc(32, sizeof *b);"];

    let meanings = [
        ("THE_LOOP", the_loop),
        ("BETWEEN", &format!("{THROUGH_POINTERS} {between}")),
        ("WARM_UP", maker.any(&[WARM_UP, WARM_UP, WARM_UP, ""])),
        ("THE_SHUFFLE", maker.piece(SHUFFLES)),
        ("THE_CHECK", maker.piece(CHECKS)),
        ("IN_SHUFFLE", in_shuffle),
        ("IN_CHECK", in_check),
        ("ANSWER", answer),
        ("EACH_TRIAL", maker.any(&["", "start(b, n);", "CELL b[32] = {0}; start(b, n);"])),
        ("STORAGE", maker.any(&storage)),
        ("LOCALS", maker.any(&["int i, j;", "register int i; int j;", ""])),
        ("SWAP", maker.any(&["exchange(&@[i], &@[j]);", "CELL t = @[i]; @[i] = @[j]; @[j] = t;"])),
        ("RESET", if low == "0" { "b[k] = k" } else { "b[k + FIRST] = k + 1" }),
        ("@[", if first == "0" { "b[" } else { "b[1 + " }),
        ("SOLVED", "(CHECK(b, n) == YES)"),
        ("LINKAGE", if is_split { "" } else { maker.any(&["", "static", "static inline"]) }),
        ("CELL", maker.any(&["int", "int", "double", "char", "long"])),
        ("THE_SEED", &maker.random.u32(1..10_000).to_string()),
        ("SHUFFLE", shuffle),
        ("CHECK", check),
        ("DRAW", draw),
        ("SEED", sow),
        ("YES", yes),
        ("NO", no),
        ("FIRST", first),
        ("LOW", low),
    ];
    let fill = |text: String| {
        let text = meanings.iter().fold(text, |text, (name, meaning)| text.replace(name, meaning));
        if extension == "cpp" { text.replace("register ", "") } else { text }
    };
    let include = "#include \"queens.h\"\n";
    let files = if is_split {
        vec![
            ("queens.h", HEADER.into()),
            ("board.", [include, FUNCTIONS].concat()),
            ("main.", [include, MAIN].concat()),
        ]
    } else {
        vec![("queens.", maker.any(&[[HEADER, FUNCTIONS, MAIN], [HEADER, MAIN, FUNCTIONS]]).concat())]
    };
    let named = |name: &str| if name.ends_with('.') { format!("{name}{extension}") } else { name.into() };
    Generated {
        files: files.into_iter().map(|(name, text)| (named(name), fill(text))).collect(),
        should_skip: maker.should_skip,
    }
}
