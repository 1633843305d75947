//! A student's row in the sheet.

use super::findings::{Findings, withheld};
use crate::escape::escape_name;
use crate::gradebook::{COLUMNS, StudentResult};

/// One for each of the `COLUMNS`.
pub fn cells(result: &StudentResult, findings: &Findings, report: &str) -> [String; COLUMNS.len()] {
    let StudentResult { student, typed, digest, .. } = result;
    let judged = &findings.cells;
    let reason: Vec<String> = whose_mark(result).into_iter().chain(judged.reason.clone()).collect();
    let check: Vec<String> = findings.withheld.iter().map(withheld::with_cause).collect();
    [
        escape_name(&student.name),
        escape_name(&student.id),
        judged.verdict.clone(),
        judged.file.clone(),
        judged.language.clone(),
        judged.smallest.clone(),
        reason.join("; "),
        report.to_owned(),
        typed.mark.as_ref().map_or(judges_mark(result), |mark| &mark.text).to_owned(),
        check.join("; "),
        if student.is_late() { "1" } else { "" }.to_owned(),
        typed.to_student.clone(),
        digest.to_string(),
        judges_mark(result).to_owned(),
    ]
}

fn judges_mark(result: &StudentResult) -> &'static str {
    result.judge_passed.map_or("", digit)
}

pub fn digit(passed: bool) -> &'static str {
    if passed { "1" } else { "0" }
}

fn whose_mark(result: &StudentResult) -> Option<String> {
    let judges = result.judge_passed.map_or("none", digit);
    result.is_the_teachers().then(|| format!("your mark was kept, where the judge gives {judges}"))
}
