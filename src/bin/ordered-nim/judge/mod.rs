//! The offline judge: build a solution, run the cases, shrink the first failure.

mod attempt;
mod language;
mod process;
mod shrink;
mod suite;
mod trial;
mod verdict;

use std::time::Duration;

use anyhow::Result;

pub use attempt::Attempt;
use attempt::Runner;
use language::{Build, CompileError};
pub use language::{Shape, Solution};
use process::Allowance;
pub use process::Capture;
pub use suite::Suite;
pub use trial::{Failure, Trial};
pub use verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Settings {
    pub cpu: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    Judging { cases: usize },
    Passed,
    Shrinking,
}

pub struct Judgement {
    pub shape: Shape,
    pub total: usize,
    pub outcome: Result<Trial, CompileError>,
    pub hints: Vec<&'static str>,
}

impl Judgement {
    pub fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref().ok()?.failure.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        let verdict = self.failure().map_or(Verdict::Accepted, |failure| failure.first.verdict);
        if self.outcome.is_ok() { verdict } else { Verdict::CompileError }
    }

    pub fn passed(&self) -> usize {
        let passed = self.failure().map_or(self.total, |failure| failure.case);
        if self.outcome.is_ok() { passed } else { 0 }
    }
}

pub fn judge(
    solution: &Solution,
    suite: &Suite,
    settings: Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    process::with_scratch(|scratch| {
        progress(Progress::Building);
        let Build { shape, outcome } = solution.build(scratch)?;
        let total = suite.count_for(shape)?;
        let runnable = match outcome {
            Ok(runnable) => runnable,
            Err(error) => {
                let hints = error.hints.clone();
                return Ok(Judgement { shape, total, outcome: Err(error), hints });
            }
        };
        let allowance = Allowance {
            cpu: settings.cpu,
            clock: settings.cpu * 3 + Duration::from_secs(1),
            memory: settings.memory,
            // A command may be a build tool, which writes large files.
            caps_files: !runnable.shares_folder,
        };
        let runner = Runner { runnable: &runnable, shape, allowance, scratch };
        let trial = Trial::hold(&runner, suite, total, progress)?;
        let fails_at_once = trial.failure.as_ref().is_some_and(|failure| failure.case == 0);
        let hints = runnable.hint_for_case_0.filter(|_| fails_at_once).into_iter().collect();
        Ok(Judgement { shape, total, outcome: Ok(trial), hints })
    })
}
