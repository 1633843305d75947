//! Runs the cases until one fails, with the same result however the runs are scheduled.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::attempt::{Attempt, Runner};
use super::process::{self, parallel};
use super::shrink::{self, Stop};
use super::{Progress, Shape, Suite, Verdict};

const SHRINK_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Trial {
    /// Both peaks cover the cases up to the failing one.
    pub most_cpu: Duration,
    pub most_memory: u64,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub case: usize,
    pub first: Attempt,
    pub smallest: Attempt,
    pub stop: Option<String>,
}

impl Trial {
    /// Runs the first `total` cases alone, and then a program's cases together.
    pub fn hold(
        runner: &Runner,
        suite: &Suite,
        total: usize,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Self> {
        progress(Progress::Judging { cases: total });
        let mut inputs: Vec<Vec<usize>> = (0..total).map(|case| vec![case]).collect();
        if runner.shape == Shape::Program {
            inputs.extend(suite.shared_inputs());
        }
        let usage: Mutex<Vec<(usize, Duration, u64)>> = Mutex::default();
        let workers = if runner.runnable.shares_folder { 1 } else { parallel::cores() };
        let failed = parallel::first_finding(inputs.len(), workers, |job, unwanted| {
            let input = inputs[job].iter().map(|&case| suite.get(case)).collect::<Result<_>>()?;
            let Some(attempt) = runner.attempt(input, unwanted)? else { return Ok(None) };
            let used = (job, attempt.run.cpu, attempt.run.memory);
            usage.lock().unwrap_or_else(PoisonError::into_inner).push(used);
            progress(Progress::Passed);
            Ok((attempt.verdict != Verdict::Accepted).then_some((job, attempt)))
        })?;

        let mut trial = Self::default();
        for (job, cpu, memory) in usage.into_inner().unwrap_or_else(PoisonError::into_inner) {
            if failed.as_ref().is_none_or(|&(last, _)| job <= last) {
                trial.most_cpu = trial.most_cpu.max(cpu);
                trial.most_memory = trial.most_memory.max(memory);
            }
        }
        if let Some((job, first)) = failed {
            progress(Progress::Shrinking);
            trial.failure = Some(shrunk(runner, inputs[job][first.index], first)?);
        }
        Ok(trial)
    }
}

fn shrunk(runner: &Runner, case: usize, first: Attempt) -> Result<Failure> {
    let started = Instant::now();
    let too_late = || started.elapsed() > SHRINK_TIME || process::interrupted();
    let mut smallest = first.clone();
    let ending = shrink::shrink(&first.input, |input| {
        let attempt = runner.attempt(input, &too_late).map_err(Stop::Error)?;
        let spent = || Stop::Spent(format!("{} seconds", SHRINK_TIME.as_secs()));
        let attempt = attempt.filter(|_| !too_late()).ok_or_else(spent)?;
        let same_verdict = attempt.verdict == first.verdict;
        if same_verdict {
            smallest = attempt;
        }
        Ok(same_verdict)
    });
    match ending {
        Err(Stop::Error(error)) => Err(error),
        Err(Stop::Spent(budget)) => Ok(Failure { case, first, smallest, stop: Some(budget) }),
        Ok(()) => Ok(Failure { case, first, smallest, stop: None }),
    }
}
