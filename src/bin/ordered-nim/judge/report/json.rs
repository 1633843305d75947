//! The judgement as one line of JSON.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use ordered_nim::Layout;
use serde::Serialize;
use serde_json::json;

use super::facts;
use crate::escape::escape_json;
use crate::generate;
use crate::judge::{Judgement, Run, SearchResult, Shape, Solution};
use crate::output::Console;

const MOST_RECEIVED_BYTES: usize = 200;

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: &'static str,
    passed: usize,
    total: usize,
    max_time_ms: u128,
    max_memory_kb: u64,
    failure: Option<JsonCase<'a>>,
    smallest: Option<JsonCase<'a>>,
    search_complete: Option<bool>,
    detail: Option<String>,
    hints: Vec<String>,
    file: Option<Cow<'a, str>>,
    language: &'static str,
    diagnosis: Option<JsonFault<'a>>,
    warnings: Vec<String>,
    shape: Option<&'static str>,
    skipped_main: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unchecked: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stdout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
}

#[derive(Serialize)]
struct JsonFault<'a> {
    file: Cow<'a, str>,
    line: usize,
    message: String,
    layout: &'a [u64],
}

#[derive(Serialize)]
struct JsonCase<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    layout: &'a [u64],
    expected: String,
    received: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    together: Option<Vec<&'a [u64]>>,
}

impl<'a> JsonCase<'a> {
    fn of(run: &'a Run, case: Option<usize>) -> Self {
        let start = |text: &Vec<u8>| {
            String::from_utf8_lossy(&text[..text.len().min(MOST_RECEIVED_BYTES)]).into_owned()
        };
        Self {
            case,
            layout: run.layout().heaps(),
            expected: generate::winner(run.layout()).to_string(),
            received: run.received.as_ref().map(start),
            together: (run.input.len() > 1).then(|| run.input.iter().map(Layout::heaps).collect()),
        }
    }
}

pub fn print(solution: &Solution, judgement: &Judgement, console: &mut Console) -> Result<()> {
    let failure = judgement.result.failure();
    let (passed, detail) = match (&judgement.compile_error, failure) {
        (Some(error), _) => (0, Some(format!("{}\nBuilt with {}.", error.text, error.toolchain))),
        (_, Some(failure)) => (failure.case, Some(facts::what_it_did(&failure.first))),
        (_, None) => (judgement.total, None),
    };
    let searched = failure.filter(|_| judgement.only.is_none());
    let steady = !matches!(judgement.result, SearchResult::NotRepeatable(_));
    let report = JsonReport {
        verdict: super::names(judgement.verdict()).0,
        passed,
        total: judgement.total,
        max_time_ms: judgement.stats.cpu.as_millis(),
        max_memory_kb: judgement.stats.memory >> 10,
        failure: failure.map(|failure| JsonCase::of(&failure.first, Some(failure.case))),
        smallest: failure.map(|failure| JsonCase::of(&failure.smallest, None)),
        search_complete: searched.map(|failure| steady && failure.cut_short.is_none()),
        detail,
        hints: super::hints(judgement),
        file: solution.path().map(Path::to_string_lossy),
        language: judgement.language,
        diagnosis: judgement.diagnosis.as_ref().map(|found| JsonFault {
            file: found.file.to_string_lossy(),
            line: found.line.as_ref().map_or(0, |line| line.number),
            message: found.cause.clone(),
            layout: found.layout.heaps(),
        }),
        warnings: judgement.advice.warnings.iter().map(|warning| warning.text.clone()).collect(),
        shape: judgement.shape.map(|shape| match shape {
            Shape::Class => "class",
            Shape::Program => "program",
        }),
        skipped_main: judgement.skipped_main,
        unchecked: judgement.unchecked.clone(),
        stdout: judgement.only.as_ref().map(|run| run.process.stdout.text()),
        stderr: judgement.only.as_ref().map(|run| run.process.stderr.text()),
    };
    console.line(escape_json(&serde_json::to_string(&report)?))
}

/// The line for one of several files that could not be judged.
pub fn print_error(solution: &Solution, error: &str, console: &mut Console) -> Result<()> {
    let file = solution.path().map(Path::to_string_lossy);
    let language = solution.language();
    let line = json!({"verdict": null, "error": error, "file": file, "language": language});
    console.line(escape_json(&line.to_string()))
}
