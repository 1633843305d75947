//! The line at fault, from a runtime's own report or from a checked build. It changes no verdict.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::attempt::{Attempt, Runner};
use super::language::SourceFile;
use super::process::parallel;
use super::{Settings, Shape, Verdict};
use crate::generate::MOST_HEAPS;
use crate::input::Limits;

/// A checked build is slow, and more so when it writes its report.
const CHECK_TIME: Duration = Duration::from_secs(4);
/// After a time-out it will most likely just run on, and the contestant has waited enough.
const CHECK_TIME_AFTER_TLE: Duration = Duration::from_secs(1);

pub struct Diagnosis {
    pub file: PathBuf,
    pub line: usize,
    /// That line of the file.
    pub text: String,
    pub message: String,
    pub layout: Layout,
}

/// Looks into one run, or without one into a fixed sample. A check that cannot be made is no error.
pub fn diagnose(runner: &Runner, solution: &Path, run: Option<&Attempt>) -> Option<Diagnosis> {
    let attempt = match run {
        Some(attempt) if runner.runnable.checked.is_none() => attempt.clone(),
        _ => check(runner, run).ok()??,
    };
    let (layout, crash) = (attempt.layout().clone(), attempt.crash?);
    let file = crash.file.unwrap_or_else(|| solution.to_owned());
    let source = SourceFile::read(&file).ok()?.text.replace("\r\n", "\n");
    let text = source.split(['\n', '\r']).nth(crash.line.checked_sub(1)?)?.trim().to_owned();
    Some(Diagnosis { file, line: crash.line, text, message: crash.message, layout })
}

/// The first run of the checked build that has a fault or runs into a limit.
fn check(real: &Runner, run: Option<&Attempt>) -> Result<Option<Attempt>> {
    let Some(runnable) = &real.runnable.checked else { return Ok(None) };
    let verdict = run.map_or(Verdict::Accepted, |attempt| attempt.verdict);
    let cpu = if verdict == Verdict::TimeLimit { CHECK_TIME_AFTER_TLE } else { CHECK_TIME };
    let runner = Runner::new(runnable, Settings { cpu, ..real.settings }, real.scratch);
    let inputs = run.map_or_else(|| sample(runnable.shape), |attempt| vec![attempt.input.clone()]);
    let found = parallel::first_finding(inputs.len(), runner.workers(), |index, unwanted| {
        let attempt = runner.attempt(&inputs[index], unwanted)?;
        Ok((attempt.crash.is_some() || attempt.run.excess.is_some()).then_some(attempt))
    })?;
    // This build needs more memory, so running out says nothing unless the real one broke too.
    let broke = matches!(verdict, Verdict::MemoryLimit | Verdict::RuntimeError);
    Ok(found.filter(|attempt| broke || attempt.verdict != Verdict::MemoryLimit))
}

fn sample(shape: Shape) -> Vec<Vec<Layout>> {
    let Limits { heaps, stones, .. } = Limits::STATEMENT;
    let small = [&[1][..], &[2], &[1, 1], &[1, 2], &[2, 1], &[1, 1, 3, 1], &[3, 2, 2]];
    let mut layouts: Vec<Vec<u64>> = small.map(<[u64]>::to_vec).into();
    let mut lengths = vec![heaps];
    lengths.extend((shape == Shape::Program).then_some(MOST_HEAPS));
    layouts.extend(lengths.into_iter().flat_map(|length| [vec![1; length], vec![stones; length]]));
    layouts.into_iter().flat_map(Layout::new).map(|layout| vec![layout]).collect()
}
