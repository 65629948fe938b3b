//! `nqueens diff --build`.

use std::path::Path;

use anyhow::{Context, Result};
use nqueens::StudentId;

use super::args::PlanArgs;
use super::build::ProgramArgs;
use super::output::{note, print, printable};
use super::{TROUBLE, diff, exec, progress, run, unified};
use crate::program::{self, Reference};

pub fn main(source: &Path, program: &ProgramArgs, args: &PlanArgs, id: Option<StudentId>) -> Result<u8> {
    let (plan, options, programs) = (args.plan(id)?, args.options(), exec::programs(source)?);
    let workshop = program.open(&options, Some(Default::default()))?;
    let (sources, _) = exec::build(&workshop, &programs)?;
    let (run, mut text) = (run::start(&plan, &options)?, Vec::new());
    args.announce(id, &plan);
    let outcome = run::transcribe(run, &plan, diff::collect(&mut text))?.context("the reference did not finish")?;

    let reference = Reference { plan: &plan, id, text: &text, outcome: &outcome };
    let compared = progress::spin("running its source", || program::beside_reference(&workshop, sources, &reference))?;
    compared.remarks.iter().chain(&compared.cut_short).for_each(|remark| note(format!("note: {remark}")));
    let names = ["reference".into(), printable(&source.to_string_lossy())];
    if compared.printed == text {
        note(format!("{} and what {} prints are the same, byte for byte", names[0], names[1]));
        return Ok(0);
    }
    let (last_word, status) = match (compared.departure, compared.cut_short) {
        (Some(place), _) => (format!("The program first leaves the reference at {place}"), 1),
        (None, None) => ("Its boards and statistics are the reference's: only the layout differs.".into(), 1),
        (None, Some(_)) => ("It follows the reference as far as it got.".into(), TROUBLE),
    };
    print(format!("{}{}\n", unified::diff(&names, &text, &compared.printed), printable(&last_word)).as_bytes())
        .map(|()| status)
}
