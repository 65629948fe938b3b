//! What a glance at the source tells of how to run a program, and of how far to trust a difference.

use super::lexer::{Tokens, is_among, is_word};

const INPUT: &str = "stdin __stdinp scanf vscanf getchar gets cin read";
const PARALLEL: &str = "pthread_create thrd_create thread jthread async fork popen";
/// Generators that the run-time library does not supply.
const OTHER_GENERATORS: &str = "drand48 lrand48 mrand48 erand48 nrand48 rand_r random_r arc4random arc4random_uniform \
    initstate random_shuffle getrandom getentropy random_device mt19937 mt19937_64 minstd_rand default_random_engine";

#[derive(Clone, Copy, Debug)]
pub struct SourceTraits {
    pub reads_input: bool,
    pub takes_arguments: bool,
    /// It looks for a file or an environment variable, which it will not find.
    pub reads_surroundings: bool,
    pub prints_errors: bool,
    /// It works in threads or processes, which it cannot start here.
    pub is_parallel: bool,
    /// It has numbers that are narrower on Windows.
    pub has_long: bool,
    pub has_other_generator: bool,
    /// The line of an expression with two draws, whose order is the compiler's choice.
    pub unordered_draws: Option<u32>,
}

impl SourceTraits {
    pub fn of(units: &[String]) -> Self {
        let tokens = Tokens::new(units.iter().map(String::as_str));
        let mentions = |words: &str| tokens.all.iter().any(|token| is_among(token.text, words));
        Self {
            reads_input: mentions(INPUT),
            takes_arguments: takes_arguments(&tokens),
            reads_surroundings: mentions("ifstream getenv")
                || mentions("fopen freopen") && mentions("\"r\" \"rb\" \"rt\" \"r+\""),
            prints_errors: mentions("stderr __stderrp cerr clog"),
            is_parallel: mentions(PARALLEL) || units.iter().any(|unit| unit.contains("\n#pragma omp parallel")),
            has_long: mentions("long"),
            has_other_generator: mentions(OTHER_GENERATORS),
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
