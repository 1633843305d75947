//! A student's row in the sheet.

use serde::{Deserialize, Serialize};

use super::phrases::{self, NOT_JUDGED, NOT_THE_CLASS};
use super::scratch::without_scratch;
use super::{Findings, withheld};
use crate::escape::{escape_name, escape_start};
use crate::gradebook::{COLUMNS, StudentResult};
use crate::judge::advice::Warning;
use crate::marking::JudgedFile;
use crate::output::judgement::table;

/// The cells that depend on the work alone.
#[derive(Default, Serialize, Deserialize)]
pub struct JudgedCells {
    pub verdict: String,
    file: String,
    language: String,
    smallest: String,
    reason: Vec<String>,
}

impl JudgedCells {
    pub fn of(attempts: &[&JudgedFile]) -> Self {
        let file = match attempts {
            [] => return Self { verdict: NOT_JUDGED.to_owned(), ..Self::default() },
            [only] => only,
            _ => return Self { verdict: "several".to_owned(), ..Self::default() },
        };
        let [_, language, _, smallest] =
            table::cells(&file.solution, file.judgement().ok_or(""), table::CSV_LAYOUT_WIDTH);
        Self {
            verdict: phrases::verdict(file).to_owned(),
            file: escape_name(&file.path),
            language,
            smallest,
            reason: about_the_file(file).iter().map(|phrase| without_scratch(phrase)).collect(),
        }
    }
}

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

fn about_the_file(file: &JudgedFile) -> Vec<String> {
    let judgement = match &file.outcome {
        _ if file.is_an_untouched_starter() => return vec!["the starter was not filled in".into()],
        _ if file.was_taken_for_a_program() => return vec![NOT_THE_CLASS.to_owned()],
        Ok(judgement) => judgement,
        Err(no_verdict) => {
            let line = |line: &str| escape_start(line.as_bytes(), phrases::MOST_MESSAGE);
            return no_verdict.message.lines().take(withheld::MOST_NAMES).map(line).collect();
        }
    };
    let mut phrases = phrases::of(judgement);
    if file.is_a_program() && !file.shape_was_given() && judgement.compile_error.is_none() {
        phrases.push("it is a program, not the class that was set".to_owned());
    }
    phrases.extend(judgement.advice.warnings.iter().filter_map(|warning| match warning {
        Warning::NeedsStandard(standard) => Some(format!("it needs {standard}")),
        Warning::FromCompiler(line) => Some(line.clone()),
        _ => None,
    }));
    phrases
}
