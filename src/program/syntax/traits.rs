//! What a glance at the source tells of how to run a program, and of how far to trust a difference.

use std::ops::RangeInclusive;

use super::lexer::{Tokens, is_among, is_word, number};
use super::spelling::with_standard_sizes;

const INPUT: &str = "stdin __stdinp scanf vscanf getchar gets cin read scanf_s gets_s getch _getch getche _getche";
const PARALLEL: &str = "pthread_create thrd_create thread jthread async fork popen";
/// Generators that the run-time library does not supply.
const OTHER_GENERATORS: &str = "drand48 lrand48 mrand48 erand48 nrand48 rand_r random_r arc4random arc4random_uniform \
    initstate random_shuffle getrandom getentropy random_device mt19937 mt19937_64 minstd_rand default_random_engine \
    rand_s __nq_arc4random __nq_arc4random_uniform";
const CLOCKS: &str = "time clock difftime gettimeofday clock_gettime timespec_get ftime now GetTickCount \
    GetTickCount64 timeGetTime GetSystemTime GetLocalTime QueryPerformanceCounter mach_absolute_time clock_gettime_nsec_np";
/// The counts that real searches reach, and that neither the small sizes nor planted draws do.
const LARGE_COUNTS: RangeInclusive<u64> = 10_000..=500_000_000;

#[derive(Clone, Copy, Debug)]
pub struct SourceTraits {
    pub reads_input: bool,
    pub takes_arguments: bool,
    /// It looks for a file or an environment variable, which it will not find.
    pub reads_surroundings: bool,
    pub prints_errors: bool,
    /// It writes, or ends, without a thought for what a buffer may hold.
    pub bypasses_stdio: bool,
    /// It works in threads or processes, which it cannot start here.
    pub is_parallel: bool,
    /// It has numbers that are narrower on Windows.
    pub has_long: bool,
    /// It has Windows's own names for such numbers, which a generator may count on to wrap round.
    pub has_dword: bool,
    /// It has a format such as `%I64d`.
    pub has_microsoft_sizes: bool,
    pub has_other_generator: bool,
    /// Whether it calls `random` or `rand`, and has no generator of its own.
    pub draws_only_ours: bool,
    pub reads_clock: bool,
    /// Whether it has a number that only a long search reaches, such as a limit on tries or a min to start from.
    pub has_large_count: bool,
    /// Whether it has a type that cannot hold every count.
    pub has_narrow_numbers: bool,
    /// The most boards after which it may give up on a search.
    pub largest_limit: u64,
    /// The line of an expression with two draws, whose order is the compiler's choice.
    pub unordered_draws: Option<u32>,
}

impl SourceTraits {
    pub fn of(units: &[String]) -> Self {
        let tokens = Tokens::new(units.iter().map(String::as_str));
        let mentions = |words: &str| tokens.all.iter().any(|token| is_among(token.text, words));
        let mut strings = tokens.all.iter().map(|token| token.text).filter(|text| text.starts_with('"'));
        Self {
            reads_input: mentions(INPUT),
            takes_arguments: takes_arguments(&tokens),
            reads_surroundings: mentions("ifstream getenv")
                || mentions("fopen freopen") && mentions("\"r\" \"rb\" \"rt\" \"r+\""),
            prints_errors: mentions("stderr __stderrp cerr clog"),
            bypasses_stdio: mentions("write _exit _Exit sync_with_stdio"),
            is_parallel: mentions(PARALLEL) || units.iter().any(|unit| unit.contains("\n#pragma omp parallel")),
            has_long: mentions("long DWORD LONG ULONG"),
            has_dword: mentions("DWORD ULONG"),
            has_microsoft_sizes: strings.any(|string| with_standard_sizes(string) != string),
            has_other_generator: mentions(OTHER_GENERATORS),
            draws_only_ours: mentions("random rand") && !mentions(OTHER_GENERATORS) && !defines_generator(&tokens),
            reads_clock: mentions(CLOCKS),
            has_large_count: (0..tokens.len()).any(|at| LARGE_COUNTS.contains(&number_at(&tokens, at))),
            has_narrow_numbers: mentions("float short"),
            largest_limit: largest_limit(&tokens),
            unordered_draws: unordered_draws(&tokens),
        }
    }
}

/// Whether `main` does anything with its last parameter.
fn takes_arguments(tokens: &Tokens) -> bool {
    let mut lists = (0..tokens.len()).filter(|&at| tokens.before(at) == "main" && tokens.at(at) == "(");
    lists.any(|list| {
        let name = tokens.inside(list).map(|at| tokens.at(at)).rfind(|text| is_word(text) && *text != "void");
        let is_use = |at: usize| Some(tokens.at(at)) == name && tokens.at(at - 2) != "void";
        tokens.at(tokens.after(list)) == "{" && tokens.inside(tokens.after(list)).any(is_use)
    })
}

fn defines_generator(tokens: &Tokens) -> bool {
    (0..tokens.len()).any(|at| {
        let has_body = tokens.at(at + 1) == "(" && tokens.at(tokens.after(at + 1)) == "{";
        is_among(tokens.at(at), "random rand") && has_body
    })
}

/// That of `1000000`, `1e6`, `1 << 20` or `1000 * 1000`; 0 for what is no count, as a seed, a divisor and `CLOCKS_PER_SEC`
/// are not.
fn number_at(tokens: &Tokens, at: usize) -> u64 {
    if is_among(tokens.at(at.wrapping_sub(2)), "srandom srand clock_t __clock_t") || tokens.before(at) == "/" {
        return 0;
    }
    let mut value = number(tokens.at(at)).unwrap_or(0.0);
    for sign in (at + 1..).step_by(2) {
        match (tokens.at(sign), number(tokens.at(sign + 1))) {
            ("<<", Some(bits)) => value *= bits.exp2(),
            ("*", Some(factor)) => value *= factor,
            _ => break,
        }
    }
    value as u64
}

/// Any number may be one, but for what a min starts at and what is as large as `RAND_MAX`. A test of the clock may come
/// after any number of boards.
fn largest_limit(tokens: &Tokens) -> u64 {
    let assignments =
        |name: &str| (0..tokens.len()).filter(|&at| tokens.at(at) == name && tokens.at(at + 1) == "=").count();
    let starts_a_min = |at: usize| {
        let target = tokens.at(at.wrapping_sub(2));
        tokens.before(at) == "=" && (target == "]" || assignments(target) > 1)
    };
    let tests_clock = |at: usize| {
        is_among(tokens.at(at), "if while") && tokens.inside(at + 1).any(|at| is_among(tokens.at(at), CLOCKS))
    };
    if (0..tokens.len()).any(tests_clock) {
        return u64::MAX;
    }
    let numbers = (0..tokens.len()).map(|at| (at, number_at(tokens, at)));
    let limits =
        numbers.filter(|&(at, value)| value >= *LARGE_COUNTS.start() && value < i32::MAX as u64 && !starts_a_min(at));
    limits.map(|(_, value)| value).max().unwrap_or(0)
}

fn unordered_draws(tokens: &Tokens) -> Option<u32> {
    let (mut draws, mut depth) = (0, 0_usize);
    tokens.all.iter().find_map(|token| {
        match token.text {
            ";" | "{" | "}" | "&&" | "||" => (draws, depth) = (0, 0),
            "," if depth == 0 => draws = 0,
            "(" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            "random" | "rand" => draws += 1,
            _ => {}
        }
        (draws == 2).then_some(token.line)
    })
}
