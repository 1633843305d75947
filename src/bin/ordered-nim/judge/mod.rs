//! The offline judge: build a solution, run the cases, shrink the first failure.

mod advice;
mod attempt;
mod diagnosis;
mod failure;
mod language;
mod process;
mod screen;
mod shrink;
mod suite;
mod trial;
mod verdict;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

pub use attempt::Attempt;
use attempt::Runner;
pub use diagnosis::Diagnosis;
pub use failure::{Failure, Search};
use language::BuildError;
pub use language::{Shape, Solution};
pub use suite::Suite;
use trial::{Peaks, Trial};
pub use verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Settings {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    /// Run just the first case, once, and keep all its output.
    pub only: bool,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    Judging { cases: usize },
    Tried { cases: usize },
    Shrinking,
}

pub enum Outcome {
    /// The compiler's errors, escaped and bounded.
    NotBuilt(String),
    Failed(Box<Failure>),
    Accepted,
}

pub struct Judgement {
    pub language: &'static str,
    pub total: usize,
    pub peaks: Peaks,
    pub outcome: Outcome,
    /// The one run, if [`Settings::only`] is set.
    pub only: Option<Attempt>,
    pub diagnosis: Option<Diagnosis>,
    pub warnings: Vec<String>,
    pub hints: Vec<String>,
}

impl Judgement {
    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }

    /// `None` if nothing was run.
    pub fn peaks(&self) -> Option<Peaks> {
        (self.verdict() != Verdict::CompileError).then_some(self.peaks)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::NotBuilt(_) => Verdict::CompileError,
            Outcome::Failed(failure) => failure.first.verdict,
            Outcome::Accepted => Verdict::Accepted,
        }
    }
}

pub fn judge(
    solution: &Solution,
    suite: &Suite,
    settings: Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    let mut judgement = Judgement {
        language: solution.language(),
        total: suite.common_count(),
        peaks: Peaks::default(),
        outcome: Outcome::Accepted,
        only: None,
        diagnosis: None,
        warnings: Vec::new(),
        hints: Vec::new(),
    };
    process::with_scratch(|scratch| {
        progress(Progress::Building);
        match solution.build(scratch, settings.memory) {
            Ok(runnable) => {
                let runner = Runner::new(&runnable, settings, scratch);
                judgement.language = runnable.language.unwrap_or(judgement.language);
                judgement.total = suite.count_for(runnable.shape)?;
                judgement.run_cases(&runner, suite, progress)?;
                judgement.advise(&runner, solution);
            }
            Err(BuildError::Solution(error)) => {
                judgement.outcome = Outcome::NotBuilt(error.message);
                judgement.hints = error.hints;
            }
            Err(BuildError::Judge(error)) => return Err(error),
        }
        Ok(judgement)
    })
}

impl Judgement {
    fn run_cases(
        &mut self,
        runner: &Runner,
        suite: &Suite,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<()> {
        progress(Progress::Judging { cases: self.total });
        if runner.settings.only {
            let attempt = runner.attempt(&[suite.get(0)?], &|| false)?;
            if !attempt.is_accepted() {
                let (first, smallest) = (attempt.clone(), attempt.clone());
                let failure = Failure { case: 0, first, smallest, search: Search::NotAsked };
                self.outcome = Outcome::Failed(Box::new(failure));
            }
            (self.peaks, self.only) = (Peaks::of(&attempt), Some(attempt));
            return Ok(());
        }
        let (finding, peaks) = Trial::hold(runner, suite, self.total, progress)?;
        self.peaks = peaks;
        if let Some((case, first)) = finding {
            progress(Progress::Shrinking);
            self.outcome = Outcome::Failed(Box::new(Failure::shrunk(runner, case, first)?));
        }
        Ok(())
    }

    fn advise(&mut self, runner: &Runner, solution: &Solution) {
        let run = self.failure().map(|failure| &failure.smallest).or(self.only.as_ref());
        self.diagnosis = solution.path().and_then(|path| diagnosis::diagnose(runner, path, run));
        (self.warnings, self.hints) = match self.failure() {
            Some(failure) => (runner.runnable.warnings.clone(), advice::hints(runner, failure)),
            None => (advice::warnings(runner, self.peaks), Vec::new()),
        };
    }
}

/// No thread leaves what it has locked half changed, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
