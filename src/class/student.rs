//! One student's row: which file stands for them, and what it shows.

use nqueens::{Report, StudentId, Verdict};

use super::matching::g_numbers;
use super::results::Row;
use super::roster::Student;
use super::submissions::{Claim, Download, Output, Search};
use super::words::some_of;

/// Judges one output.
pub type Verify = dyn Fn(&[u8], StudentId) -> Report + Send + Sync;

/// Checks the files that are the student's. `disputed` are the unmatched files that might be.
pub fn check(student: &Student, download: &Download, claims: &[Claim], disputed: &[String], verify: &Verify) -> Row {
    let search = Search::new(download, claims);
    let mut row = match usable_id(student, claims) {
        Err(fault) => Row {
            file: search.outputs.first().map(|output| output.path.clone()),
            ..Row::new(
                student,
                Report::new(Verdict::Inconclusive, format!("{fault} Mend the roster to check this student.")),
            )
        },
        Ok(_) if claims.is_empty() => Row::new(student, Report::new(Verdict::Missing, "No submission was found.")),
        Ok(id) => judge(student, id, &search, verify).unwrap_or_else(|| unreadable(student, &search)),
    };
    if !disputed.is_empty() {
        row.remarks.push(format!("Unmatched, but perhaps this student's: {}.", some_of(disputed, ", ")));
    }
    if let Some(rival) = &student.rival {
        row.remarks.push(format!("Roster {rival} has the same ID for another student."));
        if row.report.verdict == Verdict::OtherSeed {
            row.report.verdict = Verdict::Inconclusive;
        }
    }
    row
}

/// A Canvas gradebook cut down to names and `ID` looks like any other list, until the download gives it away.
fn usable_id(student: &Student, claims: &[Claim]) -> Result<StudentId, String> {
    let id = student.id.clone()?;
    if student.canvas_user.is_none() && claims.iter().any(|claim| claim.canvas_user == Some(id.number().into())) {
        return Err(format!("The ID on roster {} is Canvas's own number, not the G number.", student.place));
    }
    Ok(id)
}

/// The likeliest output stands, unless another that is as complete does better, or it is some other seed's: students
/// hand in the instructor's sample along with their own run.
fn judge(student: &Student, id: StudentId, search: &Search, verify: &Verify) -> Option<Row> {
    let mut checked: Vec<_> = search.outputs.iter().map(|output| (output, verify(&output.bytes, id))).collect();
    let (likeliest, first) = checked.first()?;
    let passes = |(output, report): &(&Output, Report)| {
        report.status(false) == 0
            && (output.completeness >= likeliest.completeness || first.verdict == Verdict::OtherSeed)
    };
    let chosen = checked.iter().position(passes).unwrap_or(0);
    let (output, report) = checked.remove(chosen);

    let mut remarks: Vec<String> = output.doubt.iter().cloned().collect();
    if search.fell_back {
        remarks
            .push("The latest attempt holds no output that could be read, so an earlier one was checked.".to_owned());
    }
    if report.status(false) != 0 && !search.replaced.is_empty() {
        remarks.push(format!("Not checked, as it seems to be an earlier upload: {}.", some_of(&search.replaced, ", ")));
    }
    if let Some(other) = g_numbers(&output.path).into_iter().find(|&other| other != id) {
        remarks.push(format!("The file's name has {other}, but the roster has {id}."));
    }
    remarks
        .extend(checked.iter().map(|(other, report)| format!("{} also holds output: {}.", other.path, report.verdict)));
    let unread = search.rejects.iter().filter(|reject| reject.unread);
    remarks.extend(unread.map(|reject| format!("{} was not read: {}.", reject.path, reject.reason)));
    Some(Row { file: Some(output.path.clone()), remarks, ..Row::new(student, report) })
}

fn unreadable(student: &Student, search: &Search) -> Row {
    let Some((likeliest, others)) = search.rejects.split_first() else {
        let message = "The submission is empty, or is only a receipt.";
        return Row::new(student, Report::new(Verdict::Unreadable, message));
    };
    let message = if likeliest.unread {
        format!("The file was not read: {}.", likeliest.reason)
    } else {
        likeliest.reason.clone()
    };
    let others: Vec<&str> = others.iter().map(|reject| reject.path.as_str()).collect();
    Row {
        file: Some(likeliest.path.clone()),
        remarks: Vec::from_iter(
            (!others.is_empty()).then(|| format!("Nor was any output found in {}.", others.join(", "))),
        ),
        ..Row::new(student, Report::new(Verdict::Unreadable, message))
    }
}
