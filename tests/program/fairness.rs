//! An honest student is never `not-from-source`, however and wherever the program was run.

use super::queens;
use super::reports::*;

#[test]
fn wording_prompts_and_timings_are_no_difference() {
    let timed =
        queens(&[("min[n] = low,", r#"printf("took %.6f s\n", clock() / 1e6); min[n] = low,"#), UNKNOWN_SHUFFLE]);
    let output = printed(&timed, "", "").replace("Size", "Board of size").replace('\n', "\r\n");
    is(&with_output(&timed, &format!("$ ./a.out\r\n{output}$ exit\r\n")), "variant same");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn another_platforms_generator_is_supplied() {
    let microsoft = "static unsigned s; int draw(void) { return (s = s * 214013 + 2531011) >> 16 & 32767; }";
    let apple = "static unsigned s; int draw(void) { return s = s * 16807ULL % 2147483647; }";
    let scaled = ("random() % (i + 1)", "(int)((i + 1.0) * rand() / (RAND_MAX + 1.0))");
    let shifted = ("random() % (i + 1)", "(rand() >> 2) % (i + 1)");
    for (generator, max, change, name) in [
        (microsoft, "32767", scaled, "Windows"),
        (microsoft, "32767", shifted, "Windows"),
        (apple, "2147483647", shifted, "macOS"),
    ] {
        let source = queens(&[change, ("srandom(", "srand(")]);
        let there = source.replace("srand(1234)", "s = 1234").replace("rand()", "draw()").replace("RAND_MAX", max);
        let report = with_output(&source, &printed(&format!("{generator}\n{there}"), "", ""));
        is(&report, "variant same");
        says(&report, name);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_mean_that_overflowed_on_windows_is_not_held_against_the_source() {
    let source = queens(&[("random() %", "rand() %"), ("srandom(", "srand(")]);
    let microsoft = "static unsigned s; int draw(void) { return (s = s * 214013 + 2531011) >> 16 & 32767; }";
    let there = source.replace("srand(1234)", "s = 1234").replace("rand()", "draw()");
    // A narrower type stands for the larger counts.
    let there = there.replace("total / 10.0", "(short)total / 10.0");
    let report = with_output(&source, &printed(&format!("{microsoft}\n{there}"), "", ""));
    assert!(report["program"]["status"] == "varies" && report["verdict"] != "not-from-source", "{report:#}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn undefined_programs_are_not_held_to_this_machines_result() {
    // Each as a student's machine may have left the variable.
    for (declared, lucky, agreed) in [
        ("low, high = 0", "low = 99999999, high = 0", 28),
        ("low = 1L << 40, high", "low = 1L << 40, high = 32767", 21),
    ] {
        let [source, there] = [declared, lucky].map(|it| queens(&[("low = 1L << 40, high = 0", it)]));
        let report = with_output(&source, &printed(&there, "", ""));
        is(&report, "variant varies uninitialised");
        assert_eq!(report["coverage"]["agreed"], agreed);
    }
    let output = printed(&queens(&[]), "", "");
    let overrun = queens(&[("long min[25]", "long min[10]")]);
    assert_ne!(with_output(&overrun, &output.replace("10 8 14533", "10 77 14533"))["verdict"], "not-from-source");

    let misprinting = queens(&[("%ld %.1f", "%ld %d"), (" %e %e", "")]);
    let garbage = printed(&queens(&[("%.1f", "%.0f"), (" %e %e", ""), ("total / 10.0", "-266366492")]), "", "");
    is(&with_output(&misprinting, &garbage), "variant varies wrong-mean");

    let optimised = queens(&[("srandom(1234);", "srandom(1234);\n#ifdef __OPTIMIZE__\nrandom();\n#endif\n")]);
    is(&with_output(&optimised, &output), "reproduced same");

    let unordered = "int j = (random() % 2 * 999 + random() % 999) % (i + 1);";
    let reordered = "int k = random() % 999, j = (random() % 2 * 999 + k) % (i + 1);";
    let [source, there] = [unordered, reordered].map(|it| queens(&[("int j = random() % (i + 1);", it)]));
    assert_ne!(with_output(&source, &printed(&there, "", ""))["verdict"], "not-from-source");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_is_offered_what_it_asks_for() {
    let output = printed(&queens(&[]), "", "");
    for (asks, given) in [
        (
            r#"int seed, last = 10; printf("Seed? "); scanf("%d", &seed); srandom(seed);"#,
            "given 1234 on standard input",
        ),
        (r#"int seed, last; scanf("%d %d", &last, &seed); srandom(seed);"#, "given 10 1234 on standard input"),
        (
            "if (argc < 3) return 1; int last = atoi(argv[2]); srandom(atoi(argv[1]));",
            "given 1234 10 on its command line",
        ),
        (r#"char id[20]; int last = 10; scanf("%s", id); srandom(atoi(id + 5));"#, "given G00001234 on standard input"),
    ] {
        let source = queens(&[("srandom(1234);", asks), ("n <= 10", "n <= last")]);
        for (report, expected) in [
            (with_output(&source, &output), "reproduced same"),
            (verify(&[("a.c", &source)], ""), "reproduced only-source"),
        ] {
            is(&report, expected);
            says(&report, given);
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_a_terminal_shows_is_what_is_compared() {
    let output = printed(&queens(&[]), "", "");
    for change in [
        ("printf(\"%d %ld", "fprintf(stderr, \"%d %ld"),
        ("min[n] = low,", "while (getchar() != '\\n'); min[n] = low,"),
        ("min[n] = low,", "sleep(99); min[n] = low,"),
        ("srandom(1234);", "system(\"clear\"); if (getchar() != 'y') return 0; srandom(1234);"),
    ] {
        is(&verify(&[("a.c", &queens(&[change])), ("out.txt", &output)], "--time-limit 2"), "reproduced same");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_program_that_is_refused_something_is_not_held_to_the_result() {
    let output = printed(&queens(&[]), "", "");
    let threaded = queens(&[
        ("void displayboard", "void *seed(void *none) { srandom(1234); return none; }\nvoid displayboard"),
        ("    srandom(1234);", "pthread_t thread; if (!pthread_create(&thread, 0, seed, 0)) pthread_join(thread, 0);"),
        ("#include <time.h>", "#include <pthread.h>"),
    ]);
    let greedy = queens(&[("int n;", "int n; void *volatile room = malloc(2000000000); if (!room) return 1;")]);
    let configured = queens(&[("1234", "getenv(\"SEED\") ? atoi(getenv(\"SEED\")) : 1")]);
    for source in [threaded, greedy, configured] {
        is(&with_output(&source, &output), "inconclusive stopped");
    }
}
