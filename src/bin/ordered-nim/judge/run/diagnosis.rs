//! The fault in a solution, from a runtime's own report or from a checked build. It changes no
//! verdict.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::launcher::{Launcher, Settings};
use super::{Run, Verdict};
use crate::escape::quoted;
use crate::generate;
use crate::input::Limits;
use crate::judge::Judgement;
use crate::judge::language::{Crash, Purpose, Shape, SourceText};
use crate::judge::process::parallel;
use crate::judge::search::Runner;

/// A checked build is slow, and more so when it writes its report.
const CHECK_TIME: Duration = Duration::from_secs(4);
/// After a time-out it will most likely just run on, and the contestant has waited enough.
const CHECK_TIME_AFTER_TLE: Duration = Duration::from_secs(1);

pub struct Diagnosis {
    pub file: PathBuf,
    pub line: Option<SourceLine>,
    /// Not escaped yet.
    pub cause: String,
    pub layout: Layout,
}

pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

impl Diagnosis {
    fn new(crash: Crash, run: &Run, solution: &Path) -> Self {
        let file = crash.file.unwrap_or_else(|| solution.to_owned());
        let text = SourceText::read(&file).ok().and_then(|source| source.line(crash.line));
        let line = text.map(|text| SourceLine { number: crash.line, text });
        Self { file, line, cause: crash.cause, layout: run.layout().clone() }
    }
}

pub fn look_for_a_fault(real: &Launcher, solution: &Path, judgement: &mut Judgement) -> Result<()> {
    match judgement.result.failure() {
        Some(failure) => judgement.diagnosis = of_a_failure(real, solution, &failure.smallest),
        None => check(real, solution, judgement)?,
    }
    Ok(())
}

/// The line at fault in a run that failed. A check that cannot be made is no error.
fn of_a_failure(real: &Launcher, solution: &Path, failed: &Run) -> Option<Diagnosis> {
    let mut settings = Settings { cpu: CHECK_TIME, ..real.settings };
    match failed.verdict {
        Verdict::TimeLimit => settings.cpu = CHECK_TIME_AFTER_TLE,
        // All there is to find is a recursion without end, and a smaller stack shows that too. With
        // what its checks need, the run then gets no more memory than the real one.
        Verdict::MemoryLimit => settings.memory /= 4,
        _ => {}
    }
    let run = match checked_launcher(real, settings) {
        Some(checked) => &checked.run(&failed.input, Purpose::Judge, &|| false).ok()?,
        None => failed,
    };
    // The checked build needs more memory, so running out says nothing unless the real one broke.
    let broke = matches!(failed.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    let crash = run.crash.clone().filter(|_| broke || !ran_out(run))?;
    Some(Diagnosis::new(crash, run, solution)).filter(|diagnosis| diagnosis.line.is_some())
}

/// Runs the checked build of an accepted solution on its only layout, or on a fixed sample.
fn check(real: &Launcher, solution: &Path, judgement: &mut Judgement) -> Result<()> {
    judgement.unchecked = real.executable.unchecked.map(str::to_owned);
    let settings = Settings { cpu: CHECK_TIME, ..real.settings };
    let Some(checked) = checked_launcher(real, settings) else { return Ok(()) };
    let layouts: Vec<Layout> = match &judgement.only {
        Some(run) => run.input.clone(),
        None => generate::extremes(real.shape() == Shape::Program).collect(),
    };
    let stop = parallel::first_result(&layouts, checked.workers(), |layout, is_cancelled| {
        let input = std::slice::from_ref(layout);
        let run = checked.run(input, Purpose::Judge, is_cancelled)?;
        let is_fine = match run.verdict {
            Verdict::Accepted => true,
            // The cases that it passed may not hold this layout.
            _ if run.crash.is_none() && !run.hit_a_limit() => {
                run.ends_like(&real.run(input, Purpose::Judge, is_cancelled)?)
            }
            _ => false,
        };
        Ok((!is_fine).then_some(run))
    })?;
    let Some((place, run)) = stop else { return Ok(()) };
    let is_long = run.layout().heaps().len() >= Limits::STATEMENT.heaps;
    if ran_out(&run) && is_long && place > 0 {
        // Slow, but sound on all the tiny layouts before this one.
        return Ok(());
    }
    judgement.diagnosis = fault_in(real, &run)?.map(|crash| Diagnosis::new(crash, &run, solution));
    if judgement.diagnosis.is_some() {
        judgement.unchecked = None;
    } else if judgement.unchecked.is_none() {
        let did =
            run.process.abnormal_exit().map_or("gave no answer".into(), |exit| exit.to_string());
        judgement.unchecked = Some(format!("its build with sanitizers {did}"));
    }
    Ok(())
}

/// `None` if the run of the checked build does not show the solution to be to blame.
fn fault_in(real: &Launcher, checked: &Run) -> Result<Option<Crash>> {
    let names_a_line = checked.crash.as_ref().is_some_and(|crash| crash.line > 0);
    if ran_out(checked) || !(names_a_line || checked.had_its_layout) {
        return Ok(None);
    }
    if checked.verdict != Verdict::WrongAnswer {
        return Ok(checked.crash.clone());
    }
    let run = real.run(&checked.input, Purpose::Judge, &|| false)?;
    let Some(real_answer) = run.received else { return Ok(None) };
    let cause = format!(
        "it answers {}, but {} if memory starts with other bytes; most likely something is read \
         before it is set",
        quoted(&real_answer),
        quoted(checked.received.as_deref().unwrap_or_default())
    );
    let line = real.executable.notes.unset_at_line.unwrap_or(0);
    Ok(Some(Crash { line, cause, ..Crash::default() }))
}

fn checked_launcher<'a>(real: &Launcher<'a>, settings: Settings) -> Option<Launcher<'a>> {
    Some(Launcher { executable: real.executable.checked.as_ref()?, settings, ..*real })
}

fn ran_out(run: &Run) -> bool {
    run.hit_a_limit() || run.crash.as_ref().is_some_and(|crash| crash.ran_out)
}
