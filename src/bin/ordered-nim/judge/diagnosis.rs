//! The line at fault, from a runtime's own report or from a checked build. It changes no verdict.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::language::{CrashCause, Purpose, Shape, SourceFile};
use super::launcher::{Launcher, Settings};
use super::process::parallel;
use super::run::{Run, Verdict};
use super::search::Runner;
use crate::generate;

/// A checked build is slow, and more so when it writes its report.
const CHECK_TIME: Duration = Duration::from_secs(4);
/// After a time-out it will most likely just run on, and the contestant has waited enough.
const CHECK_TIME_AFTER_TLE: Duration = Duration::from_secs(1);

pub struct Diagnosis {
    pub file: PathBuf,
    pub line: usize,
    /// That line of the file.
    pub text: String,
    pub cause: CrashCause,
    pub layout: Layout,
}

/// Looks into one run, or without one into a fixed sample. A check that cannot be made is no error.
pub fn diagnose(launcher: &Launcher, solution: &Path, run: Option<&Run>) -> Option<Diagnosis> {
    let run = match run {
        Some(run) if launcher.executable.checked.is_none() => run.clone(),
        _ => check(launcher, run).ok()??,
    };
    let layout = run.layout().clone();
    let crash = run.crash?;
    let file = crash.file.unwrap_or_else(|| solution.to_owned());
    let text = SourceFile::read(&file).ok()?.line(crash.line)?;
    Some(Diagnosis { file, line: crash.line, text, cause: crash.cause, layout })
}

/// The first run of the checked build that has a fault or runs into a limit.
fn check(real: &Launcher, run: Option<&Run>) -> Result<Option<Run>> {
    let Some(executable) = &real.executable.checked else { return Ok(None) };
    let verdict = run.map_or(Verdict::Accepted, |run| run.verdict);
    let cpu = if verdict == Verdict::TimeLimit { CHECK_TIME_AFTER_TLE } else { CHECK_TIME };
    let launcher = Launcher { executable, settings: Settings { cpu, ..real.settings }, ..*real };
    let sample = || generate::extremes(launcher.shape() == Shape::Program).map(|case| vec![case]);
    let inputs = run.map_or_else(|| sample().collect(), |run| vec![run.input.clone()]);
    let found = parallel::first_result(&inputs, launcher.workers(), |input, is_cancelled| {
        let run = launcher.run(input, Purpose::Judge, is_cancelled)?;
        Ok((run.crash.is_some() || run.hit_a_limit()).then_some(run))
    })?;
    // This build needs more memory, so running out says nothing unless the real one broke too.
    let broke = matches!(verdict, Verdict::MemoryLimit | Verdict::RuntimeError);
    let ran_out = |run: &Run| {
        let is_a_limit = run.crash.as_ref().is_some_and(|crash| crash.cause.is_a_limit());
        is_a_limit || run.verdict == Verdict::MemoryLimit
    };
    Ok(found.map(|(_, run)| run).filter(|run| broke || !ran_out(run)))
}
