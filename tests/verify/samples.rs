//! Outputs of real C programs.

use std::fs;

use serde_json::Value;

use super::*;
use crate::common::*;

/// Whether `found` has everything in `expected`.
fn includes(found: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(keys) => keys.iter().all(|(key, value)| includes(&found[key], value)),
        _ => found == expected,
    }
}

fn check_samples(through: Option<u64>) {
    let mut samples: Value = serde_json::from_slice(&read("tests/data/samples/expected.json")).unwrap();
    for (file, expected) in samples.as_object_mut().unwrap() {
        let expected = expected.as_object_mut().unwrap();
        let (id, findings) = (expected.remove("id").unwrap(), expected.remove("findings"));
        let mut command =
            nqueens(&format!("verify tests/data/samples/{file} --format json --id {}", id.as_str().unwrap()));
        // These three show what they show only at full depth.
        let needs_all = ["identical.txt", "trials-outermost.txt", "altered-max.txt"].contains(&file.as_str());
        if let Some(through) = through.filter(|_| !needs_all) {
            command.arg(format!("--through={through}"));
            expected.entry("checked_through").and_modify(|size| *size = size.as_u64().unwrap().min(through).into());
        }
        let output = command.output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(includes(&report, &expected.clone().into()), "{file}: {report:#}");
        let found: Vec<&Value> =
            report["findings"].as_array().unwrap().iter().map(|finding| &finding["code"]).collect();
        let named = findings.as_ref().map_or(&[][..], |findings| findings.as_array().unwrap());
        assert!(named.iter().all(|code| found.contains(&code)), "{file}: {report:#}");
        let status = match report["verdict"].as_str().unwrap() {
            "identical" | "reproduced" | "variant" => 0,
            "other-seed" | "diverges" | "unexplained" => 1,
            _ => 2,
        };
        assert_eq!(output.status.code(), Some(status), "{file}");
        assert!(status != 0 || findings.is_none() || found.len() == named.len(), "{file}: {report:#}");
    }
}

#[test]
fn every_sample_gets_its_verdict() {
    check_samples(Some(16));
}

#[test]
#[ignore = "replays eleven whole runs; .ci/run runs it"]
fn every_sample_gets_its_verdict_at_full_depth() {
    check_samples(None);
}

/// Each program's first line is `/* expect: VERDICT SHUFFLE RESET ORDER FINDINGS... */`.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn ten_programs_in_ten_styles_are_judged_rightly() {
    let sources: Vec<_> =
        fs::read_dir(root().join("tests/students")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(sources.len(), 10);
    for (source, seed) in sources.iter().zip((1009..).step_by(877)) {
        let name = source.file_stem().unwrap().to_str().unwrap();
        let binary = compile(source.to_str().unwrap(), name, &[&format!("-DSEED={seed}"), "-DLARGEST=13", "-lm"]);
        let output = stdout(&mut program(binary, ""));
        let report = verify(&output, Some(&format!("G0765{seed}")), 13);
        let reading = report
            .plan
            .iter()
            .flat_map(|plan| [plan.reading.shuffle.name(), plan.reading.reset.name(), plan.reading.order.name()]);
        let words: Vec<&str> = [report.verdict.name()].into_iter().chain(reading).chain(codes(&report)).collect();
        let expected = fs::read_to_string(source).unwrap();
        assert_eq!(
            format!("/* expect: {} */", words.join(" ")),
            expected.lines().next().unwrap(),
            "{name}: {report:?}"
        );
        // Only the common shuffles are tried on every seed.
        if report.plan.as_ref().is_some_and(|plan| nqueens::Shuffle::ALL[..8].contains(&plan.reading.shuffle)) {
            assert_eq!(verify(&output, Some("G00000042"), 13).plan, report.plan, "{name} under another ID");
        }
    }
}
