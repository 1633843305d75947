//! A student's row in the sheet.

use super::findings::{self, NOT_JUDGED, NOT_THE_CLASS};
use super::scratch::without_scratch;
use super::withheld;
use crate::escape::{escape_name, escape_start};
use crate::gradebook::{COLUMNS, MarkedBy, StudentResult};
use crate::judge::advice::Warning;
use crate::marking::{Grade, Source};
use crate::output::judgement::table;

/// One for each of the `COLUMNS`.
pub fn cells(result: &StudentResult, report: &str) -> [String; COLUMNS.len()] {
    let StudentResult { student, typed, digest, .. } = result;
    let file = match result.judged_files()[..] {
        [only] => Some(only),
        _ => None,
    };
    let of_the_judge = file.map(|file| {
        table::cells(&file.solution, file.judgement().ok_or(""), table::CSV_LAYOUT_WIDTH)
    });
    let [_, language, _, smallest] = of_the_judge.unwrap_or_default();
    [
        escape_name(&student.name),
        escape_name(&student.id),
        verdict(result).to_owned(),
        file.map(|file| escape_name(&file.path)).unwrap_or_default(),
        language,
        smallest,
        reason(result, file),
        report.to_owned(),
        typed.mark.as_ref().map_or(judges_mark(result), |mark| &mark.text).to_owned(),
        check(result),
        if student.is_late() { "1" } else { "" }.to_owned(),
        typed.to_student.clone(),
        digest.to_string(),
        judges_mark(result).to_owned(),
    ]
}

pub fn verdict(result: &StudentResult) -> &'static str {
    match result.judged_files()[..] {
        [] => NOT_JUDGED,
        [only] => findings::verdict(only),
        _ => "several",
    }
}

pub fn judges_mark(result: &StudentResult) -> &'static str {
    result.judge_passed().map_or("", digit)
}

pub fn digit(passed: bool) -> &'static str {
    if passed { "1" } else { "0" }
}

fn reason(result: &StudentResult, file: Option<&Source>) -> String {
    let mut phrases: Vec<String> = match result.marked_by() {
        MarkedBy::Judge | MarkedBy::Both => Vec::new(),
        MarkedBy::TeacherAlone => vec!["your mark was kept, where the judge gives none".to_owned()],
        MarkedBy::TeacherOverJudge => {
            vec![format!("your mark was kept, where the judge gives {}", judges_mark(result))]
        }
    };
    phrases.extend(file.into_iter().flat_map(about_the_file));
    without_scratch(&phrases.join("; "))
}

fn about_the_file(file: &Source) -> Vec<String> {
    let judgement = match &file.outcome {
        _ if file.is_an_untouched_starter() => return vec!["the starter was not filled in".into()],
        _ if file.was_taken_for_a_program() => return vec![NOT_THE_CLASS.to_owned()],
        Ok(judgement) => judgement,
        Err(no_verdict) => {
            let line = |line: &str| escape_start(line.as_bytes(), findings::MOST_MESSAGE);
            return no_verdict.message.lines().take(withheld::MOST_NAMES).map(line).collect();
        }
    };
    let mut phrases = findings::of(judgement);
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

fn check(result: &StudentResult) -> String {
    let Grade::Withheld(all) = &result.mark.grade else { return String::new() };
    let phrases = all.iter().map(|&reason| withheld::cause_and_facts(reason, result));
    phrases.collect::<Vec<String>>().join("; ")
}
