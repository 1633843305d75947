//! The offline judge: build a solution, run the cases, shrink the first failure.

mod attempt;
mod failure;
mod language;
mod process;
mod screen;
mod shrink;
mod suite;
mod trial;
mod verdict;

use std::time::Duration;

use anyhow::Result;

pub use attempt::Attempt;
use attempt::Runner;
pub use failure::Failure;
use language::BuildError;
pub use language::{Shape, Solution};
pub use process::Capture;
pub use suite::Suite;
use trial::{Peaks, Trial};
pub use verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Settings {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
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
        hints: Vec::new(),
    };
    process::with_scratch(|scratch| {
        progress(Progress::Building);
        match solution.build(scratch, settings.memory) {
            Ok(runnable) => {
                judgement.hear(
                    &Runner { runnable: &runnable, settings, scratch },
                    suite,
                    progress,
                )?;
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
    fn hear(
        &mut self,
        runner: &Runner,
        suite: &Suite,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<()> {
        let runnable = runner.runnable;
        self.language = runnable.language.unwrap_or(self.language);
        self.total = suite.count_for(runnable.shape)?;
        progress(Progress::Judging { cases: self.total });
        let (finding, peaks) = Trial::hold(runner, suite, self.total, progress)?;
        self.peaks = peaks;
        if let Some((case, first)) = finding {
            progress(Progress::Shrinking);
            let failure = Failure::shrunk(runner, case, first)?;
            self.hints = language::hints_for(&failure.smallest.run.stderr.text(), runnable.signs);
            if failure.smallest.run.stdout.words.is_empty() {
                self.hints.extend(runnable.if_silent.map(str::to_owned));
            }
            self.outcome = Outcome::Failed(Box::new(failure));
        }
        Ok(())
    }
}
