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
mod verdict;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use advice::Advice;
pub use diagnosis::Diagnosis;
use language::BuildError;
pub use language::{CompileError, Shape, Solution};
use launcher::Launcher;
use plan::Plan;
pub use process::{with_scratch, without_scratch};
pub use run::{Peaks, Run};
pub use search::{Failure, Finding};
use search::{Purpose, Subject};
pub use suite::Suite;
pub use verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Settings {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    /// Run just the first case, and keep all its output.
    pub only: bool,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Building,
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
        progress(Progress::Building);
        let executable = match solution.build(scratch, settings.memory) {
            Ok(executable) => executable,
            Err(BuildError::Judge(error)) => return Err(error),
            Err(BuildError::Solution(error)) => {
                let (language, total) = (solution.language(), suite.common_count());
                let (lead, hints) = (error.lead.clone(), error.hints.clone());
                let (advice, compile_error) =
                    (Advice { lead, hints, ..Advice::default() }, Some(*error));
                return Ok(Judgement {
                    language,
                    total,
                    compile_error,
                    advice,
                    ..Default::default()
                });
            }
        };
        let launcher = Launcher { executable: &executable, settings, scratch };
        let plan = Plan::new(suite, executable.shape, executable.shares_runs)?;
        let (language, total) = (executable.language.unwrap_or(solution.language()), plan.total);
        progress(Progress::Judging { cases: total });
        let (finding, peaks, only) = if settings.only {
            let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
            launcher.retrace(&mut run)?;
            let failed = (!run.is_accepted()).then(|| Finding::Alone(Failure::new(0, run.clone())));
            (failed.unwrap_or_default(), run.peaks(), Some(run))
        } else {
            let (mut finding, peaks) = search::search(&plan, suite, &launcher, progress)?;
            if let Finding::Alone(failure) | Finding::Together(failure) = &mut finding {
                launcher.retrace(&mut failure.smallest)?;
            }
            (finding, peaks, None)
        };
        let run = finding.failure().map(|failure| &failure.smallest).or(only.as_ref());
        let diagnosis = solution.path().and_then(|path| diagnosis::diagnose(&launcher, path, run));
        let (advice, compile_error) = (Advice::new(&launcher, solution, &finding, peaks), None);
        let shape = Some(executable.shape);
        Ok(Judgement {
            language,
            shape,
            total,
            compile_error,
            finding,
            peaks,
            only,
            diagnosis,
            advice,
        })
    })
}

/// No thread leaves what it has locked half changed, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
