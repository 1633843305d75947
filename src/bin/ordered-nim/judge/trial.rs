//! Runs the cases until one fails, with the same result however the runs are scheduled.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::cases::Cases;
use super::shrink::{self, Stop};
use super::solution::{Attempt, Kind, Solution};
use super::{Verdict, scratch};

pub const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Each run may use the whole memory limit.
const MOST_WORKERS: usize = 4;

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
    smaller: Option<Attempt>,
    pub stop: Option<Stop>,
}

impl Failure {
    pub fn smallest(&self) -> &Attempt {
        self.smaller.as_ref().unwrap_or(&self.first)
    }
}

impl Trial {
    pub fn hold(solution: &Solution, cases: &Cases, progress: &ProgressBar) -> Result<Self> {
        let mut trial = Self::default();
        progress.set_message("judging");
        let mut failed = trial.run_alone(solution, cases, progress)?;
        if failed.is_none() && solution.kind != Kind::Class {
            failed = trial.run_together(solution, cases)?;
        }
        if let Some((case, first)) = failed {
            progress.set_message("shrinking");
            trial.failure = Some(shrunk(solution, case, first)?);
        }
        Ok(trial)
    }

    fn record(&mut self, cpu: Duration, memory: u64) {
        (self.most_cpu, self.most_memory) = (self.most_cpu.max(cpu), self.most_memory.max(memory));
    }

    fn run_alone(
        &mut self,
        solution: &Solution,
        cases: &Cases,
        progress: &ProgressBar,
    ) -> Result<Option<(usize, Attempt)>> {
        // Commands share the current folder, so two at once could disturb each other.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = if solution.kind == Kind::Command { 1 } else { cores.min(MOST_WORKERS) };
        let next = AtomicUsize::new(0);
        // The lowest case that has failed. Runs above it are dropped; those below it finish.
        let end = AtomicUsize::new(cases.count());
        let results: Mutex<Results> = Mutex::default();
        let work = || {
            loop {
                let case = next.fetch_add(1, SeqCst);
                let unwanted = || case >= end.load(SeqCst) || scratch::interrupted();
                if unwanted() {
                    return;
                }
                let attempt =
                    cases.get(case).and_then(|heaps| solution.attempt(vec![heaps], &unwanted));
                let Some(attempt) = attempt.transpose() else { return };
                let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
                if let Ok(attempt) = &attempt {
                    results.usage.push((case, attempt.run.cpu, attempt.run.memory));
                }
                if attempt.as_ref().is_ok_and(|attempt| attempt.verdict == Verdict::Accepted) {
                    progress.inc(1);
                } else if case < end.fetch_min(case, SeqCst) {
                    results.failed = Some(attempt);
                }
            }
        };
        thread::scope(|scope| {
            // Should the system refuse a thread, the others do its share.
            (1..workers).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });
        ensure!(!scratch::interrupted(), "interrupted");
        let (results, end) =
            (results.into_inner().unwrap_or_else(PoisonError::into_inner), end.into_inner());
        for (_, cpu, memory) in results.usage.into_iter().filter(|&(case, ..)| case <= end) {
            self.record(cpu, memory);
        }
        Ok(results.failed.transpose()?.map(|attempt| (end, attempt)))
    }

    fn run_together(
        &mut self,
        solution: &Solution,
        cases: &Cases,
    ) -> Result<Option<(usize, Attempt)>> {
        for numbers in cases.shared_inputs() {
            let input = numbers.iter().map(|&case| cases.get(case)).collect::<Result<_>>()?;
            let attempt = solution.attempt(input, &|| false)?.context("interrupted")?;
            self.record(attempt.run.cpu, attempt.run.memory);
            if attempt.verdict != Verdict::Accepted {
                return Ok(Some((numbers[attempt.index], attempt)));
            }
        }
        Ok(None)
    }
}

#[derive(Default)]
struct Results {
    /// Each finished case, with its CPU time and memory.
    usage: Vec<(usize, Duration, u64)>,
    failed: Option<Result<Attempt>>,
}

fn shrunk(solution: &Solution, case: usize, first: Attempt) -> Result<Failure> {
    let started = Instant::now();
    let too_late = || started.elapsed() > SHRINK_TIME || scratch::interrupted();
    let mut smaller: Option<Attempt> = None;
    let ending = shrink::shrink(first.input.clone(), |input| {
        if too_late() {
            return Err(Stop::Time);
        }
        let attempt = solution.attempt(input.clone(), &too_late).map_err(Stop::Error)?;
        let attempt = attempt.ok_or(Stop::Time)?;
        let same_verdict = attempt.verdict == first.verdict;
        if same_verdict {
            smaller = Some(attempt);
        }
        Ok(same_verdict)
    });
    match ending {
        Err(Stop::Error(error)) => Err(error),
        ending => Ok(Failure { case, first, smaller, stop: ending.err() }),
    }
}
