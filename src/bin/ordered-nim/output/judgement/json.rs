//! The judgement as one line of JSON.

use anyhow::Result;
use ordered_nim::Layout;
use serde::Serialize;

use super::report;
use crate::escape::escape_json;
use crate::judge::{Attempt, Judgement};
use crate::output::Console;

const MOST_RECEIVED_BYTES: usize = 200;

#[derive(Serialize)]
struct Report<'a> {
    verdict: &'static str,
    passed: usize,
    total: usize,
    max_time_ms: u128,
    max_memory_kb: u64,
    failure: Option<Failing<'a>>,
    smallest: Option<Failing<'a>>,
    search_complete: Option<bool>,
    detail: Option<String>,
    hints: &'a [&'static str],
}

#[derive(Serialize)]
struct Failing<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    layout: &'a [u64],
    expected: String,
    received: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    together: Option<Vec<&'a [u64]>>,
}

impl<'a> Failing<'a> {
    fn of(attempt: &'a Attempt, case: Option<usize>) -> Self {
        let start = |text: &Vec<u8>| {
            String::from_utf8_lossy(&text[..text.len().min(MOST_RECEIVED_BYTES)]).into_owned()
        };
        Self {
            case,
            layout: attempt.input[attempt.index].heaps(),
            expected: attempt.expected.to_string(),
            received: attempt.received.as_ref().map(start),
            together: (attempt.input.len() > 1)
                .then(|| attempt.input.iter().map(Layout::heaps).collect()),
        }
    }
}

pub fn print(judgement: &Judgement, console: &mut Console) -> Result<()> {
    let trial = judgement.outcome.as_ref().ok();
    let failure = judgement.failure();
    let report = Report {
        verdict: judgement.verdict().names().0,
        passed: judgement.passed(),
        total: judgement.total,
        max_time_ms: trial.map_or(0, |trial| trial.most_cpu.as_millis()),
        max_memory_kb: trial.map_or(0, |trial| trial.most_memory >> 10),
        failure: failure.map(|failure| Failing::of(&failure.first, Some(failure.case))),
        smallest: failure.map(|failure| Failing::of(&failure.smallest, None)),
        search_complete: failure.map(|failure| failure.stop.is_none()),
        detail: match &judgement.outcome {
            Err(error) => Some(error.message.clone()),
            Ok(_) => failure.map(|failure| report::what_happened(judgement.shape, &failure.first)),
        },
        hints: &judgement.hints,
    };
    console.line(escape_json(&serde_json::to_string(&report)?))
}
