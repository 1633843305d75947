//! The offline judge: build a solution, run the cases, shrink the first failure.

mod advice;
mod diagnosis;
mod language;
mod launcher;
mod plan;
mod process;
mod run;
mod search;
mod shrink;
mod suite;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use advice::Advice;
pub use diagnosis::Diagnosis;
use language::BuildError;
pub use language::{CompileError, Shape, Solution};
use launcher::Launcher;
use plan::Plan;
pub use process::{SCRATCH_PREFIX, with_scratch};
pub use run::{Peaks, Run, Verdict};
pub use search::{Failure, Finding};
use search::{Purpose, Subject};
pub use suite::Suite;

#[derive(Clone, Copy)]
pub struct Settings {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    /// Run just the first case, and keep all its output.
    pub only: bool,
}

/// What follows the build.
#[derive(Clone, Copy)]
pub enum Progress {
    Judging { cases: usize },
    Tried { cases: usize },
    Shrinking,
}

#[derive(Default)]
pub struct Judgement {
    pub language: &'static str,
    /// It is not known if nothing was built.
    pub shape: Option<Shape>,
    pub total: usize,
    /// If there is one, nothing was run.
    pub compile_error: Option<CompileError>,
    pub finding: Finding,
    pub peaks: Peaks,
    /// The one run, if [`Settings::only`] is set.
    pub only: Option<Run>,
    pub diagnosis: Option<Diagnosis>,
    pub advice: Advice,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.finding.failure()) {
            (Some(_), _) => Verdict::CompileError,
            (None, failure) => failure.map_or(Verdict::Accepted, |failure| failure.first.verdict),
        }
    }
}

pub fn judge(
    solution: &Solution,
    suite: &Suite,
    settings: Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    with_scratch(|scratch| {
        let (language, total) = (solution.language(), suite.common_count());
        let mut judgement = Judgement { language, total, ..Judgement::default() };
        let executable = match solution.build(scratch, settings.memory) {
            Ok(executable) => executable,
            Err(BuildError::Judge(error)) => return Err(error),
            Err(BuildError::Solution(error)) => {
                let (lead, hints) = (error.lead.clone(), error.hints.clone());
                judgement.advice = Advice { lead, hints, ..Advice::default() };
                return Ok(Judgement { compile_error: Some(*error), ..judgement });
            }
        };
        let launcher = Launcher { executable: &executable, settings, scratch };
        let plan = Plan::new(suite, executable.shape, executable.shares_runs)?;
        judgement.language = executable.language.unwrap_or(language);
        (judgement.shape, judgement.total) = (Some(executable.shape), plan.total);
        progress(Progress::Judging { cases: plan.total });
        let Judgement { finding, peaks, only, .. } = &mut judgement;
        if settings.only {
            let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
            launcher.retrace(&mut run);
            if !run.is_accepted() {
                *finding = Finding::Alone(Failure::new(0, run.clone()));
            }
            (*peaks, *only) = (run.peaks(), Some(run));
        } else {
            (*finding, *peaks) = search::search(&plan, suite, &launcher, progress)?;
            if let Finding::Alone(failure) | Finding::Together(failure) = finding {
                launcher.retrace(&mut failure.smallest);
            }
        }
        let run = finding.failure().map(|failure| &failure.smallest).or(only.as_ref());
        let diagnosis = solution.path().and_then(|path| diagnosis::diagnose(&launcher, path, run));
        let advice = Advice::new(&launcher, solution, finding, *peaks);
        Ok(Judgement { diagnosis, advice, ..judgement })
    })
}

/// No thread leaves what it has locked half changed, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
