//! What the judge found in one file, in phrases that fit a cell of the sheet.

use crate::escape::escape_start;
use crate::judge::report::{facts, names};
use crate::judge::{CompileErrorKind, Judgement, NoVerdictKind, Verdict};
use crate::mark::rule::JudgedFile;
use crate::output::wording::brief_layout;

pub const NOT_JUDGED: &str = "not judged";
pub const NOT_THE_CLASS: &str = "it was run as a program, and never read any input";
pub const MOST_MESSAGE: usize = 200;
const LAYOUT_WIDTH: usize = 40;

pub fn verdict(source: &JudgedFile) -> &'static str {
    source.verdict().map_or(NOT_JUDGED, |verdict| names(verdict).0)
}

/// The first error of a build, the failure of a run, and any line at fault.
pub fn of(judgement: &Judgement) -> Vec<String> {
    let failure = judgement.result.failure().map(|failure| {
        let run = &failure.smallest;
        let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
        format!(
            "{layout}: expected {}, but it {}",
            facts::right_answer(run),
            facts::what_it_did(run)
        )
    });
    failure.into_iter().chain(first_error(judgement)).collect()
}

/// The same in the fewest words, with the toolchain where another might do better.
pub fn with_version(judgement: &Judgement) -> String {
    let did = || Some(format!("it {}", facts::what_it_did(&judgement.result.failure()?.smallest)));
    let error = first_error(judgement).or_else(did).unwrap_or_default();
    match (&judgement.version, judgement.verdict()) {
        (Some(version), Verdict::CompileError | Verdict::RuntimeError) => {
            format!("{error} (with {version})")
        }
        _ => error,
    }
}

fn first_error(judgement: &Judgement) -> Option<String> {
    if let Some(error) = &judgement.compile_error {
        return match &error.kind {
            CompileErrorKind::Messages(errors) | CompileErrorKind::UnfitForTheCall(errors) => {
                Some(errors.first().trim().to_owned())
            }
            CompileErrorKind::NoMain => {
                Some("it has no main, and no class with the starter's names and types".to_owned())
            }
            CompileErrorKind::NoClass => Some("it does not hold the class".to_owned()),
            _ => facts::compile_error(error),
        };
    }
    if let Some(diagnosis) = &judgement.diagnosis {
        return Some(facts::fault(diagnosis));
    }
    if let Some(why) = judgement.unchecked {
        return Some(facts::why_unchecked(why));
    }
    // A crash outside the student's own lines, as in the call of a method with too many parameters.
    let run = &judgement.result.failure()?.smallest;
    let stderr = run.process.stderr.text();
    let last = stderr.lines().rfind(|line| line.starts_with(char::is_alphabetic))?;
    (run.verdict == Verdict::RuntimeError).then(|| escape_start(last.as_bytes(), MOST_MESSAGE))
}

pub fn why_not_judged(kind: NoVerdictKind) -> String {
    match kind {
        NoVerdictKind::NoToolchain(language) => {
            format!("the marking machine has no working tools for {language}")
        }
        NoVerdictKind::CompilerCrashed => "the compiler broke down on it".to_owned(),
        NoVerdictKind::BrokeTheJudge => "it kept the judge from working".to_owned(),
        NoVerdictKind::LanguageHasNoClass => {
            "the class cannot be written in its language".to_owned()
        }
        NoVerdictKind::NotSourceCode => "it cannot be read as source code".to_owned(),
        NoVerdictKind::CasesTooLarge => {
            "the cases that were given are too large for a class".to_owned()
        }
    }
}
