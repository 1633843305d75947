//! What the judge found in one file, in phrases that fit a cell of the sheet.

use serde::{Deserialize, Serialize};

use super::scratch::without_scratch;
use crate::escape::{escape_name, escape_start};
use crate::generate;
use crate::judge::advice::Topic;
use crate::judge::report::facts::{self, LAYOUT_WIDTH, MOST_MESSAGE};
use crate::judge::report::names;
use crate::judge::{Judgement, Run, Verdict};
use crate::mark::rule::JudgedFile;
use crate::output::wording::brief_layout;

const NOT_JUDGED: &str = "not judged";
pub const NOT_THE_CLASS: &str = "no class with the starter's names and parameters was found";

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
        let smallest = file.judgement().map(|judgement| facts::smallest(judgement, LAYOUT_WIDTH));
        Self {
            verdict: verdict(file).to_owned(),
            file: escape_name(&file.path),
            language: file.language().to_owned(),
            smallest: smallest.unwrap_or_default(),
            reason: reason(file).iter().map(|phrase| without_scratch(phrase)).collect(),
        }
    }
}

/// Code that was never called gave no wrong answer.
pub fn verdict(file: &JudgedFile) -> &'static str {
    let verdict = file.verdict().filter(|_| !file.was_taken_for_a_program());
    verdict.map_or(NOT_JUDGED, |verdict| names(verdict).0)
}

fn reason(file: &JudgedFile) -> Vec<String> {
    let judgement = match &file.outcome {
        _ if file.is_an_untouched_starter() => return vec!["the starter was not filled in".into()],
        _ if file.was_taken_for_a_program() => return vec![NOT_THE_CLASS.to_owned()],
        Ok(judgement) => judgement,
        Err(no_verdict) => {
            let line = |line: &str| escape_start(line.as_bytes(), MOST_MESSAGE);
            return no_verdict.message.lines().take(5).map(line).collect();
        }
    };
    let mut phrases =
        Vec::from_iter(judgement.result.failure().map(|failure| failed(&failure.smallest)));
    phrases.extend(first_error(judgement));
    if file.is_a_program() && !file.shape_was_given() {
        phrases.push("it is a program, not the class that was set".to_owned());
    }
    let warnings = judgement.advice.warnings.iter().filter(|warning| warning.topic == Topic::Code);
    phrases.extend(warnings.map(|warning| warning.text.clone()));
    phrases
}

pub fn failed(run: &Run) -> String {
    let did = facts::what_it_did(run);
    if !run.had_its_layout {
        return format!("it {did} before it had a layout");
    }
    let layout = brief_layout(run.layout().heaps(), 40);
    format!("{layout}: expected {}, but it {did}", generate::winner(run.layout()))
}

/// Of a build or of a run.
pub fn first_error(judgement: &Judgement) -> Option<String> {
    if let Some(error) = &judgement.compile_error {
        return Some(error.first_line().trim().to_owned());
    }
    facts::fault(judgement).or_else(|| {
        // A crash outside the student's own lines, as in the call of a method with too many parameters.
        let run = &judgement.result.failure()?.smallest;
        let stderr = run.process.stderr.text();
        let last = stderr.lines().rfind(|line| line.starts_with(char::is_alphabetic))?;
        (run.verdict == Verdict::RuntimeError).then(|| escape_start(last.as_bytes(), MOST_MESSAGE))
    })
}
