//! The cells of a row that depend on the work alone.

use serde::{Deserialize, Serialize};

use super::phrases::{self, NOT_JUDGED, NOT_THE_CLASS};
use super::scratch::without_scratch;
use super::withheld;
use crate::escape::{escape_name, escape_start};
use crate::judge::advice::Warning;
use crate::judge::report::table;
use crate::mark::rule::JudgedFile;

#[derive(Default, Serialize, Deserialize)]
pub struct JudgedCells {
    pub verdict: String,
    pub file: String,
    pub language: String,
    pub smallest: String,
    pub reason: Vec<String>,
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
