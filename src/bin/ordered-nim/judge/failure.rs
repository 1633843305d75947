//! A failing case, followed down to the smallest one that fails in the same way.

use std::time::{Duration, Instant};

use anyhow::Result;
use ordered_nim::Layout;

use super::Verdict;
use super::attempt::{Attempt, Runner};
use super::process::{self, Unwanted, parallel};
use super::shrink::{self, Stop};

const SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Failure {
    pub case: usize,
    pub first: Attempt,
    pub smallest: Attempt,
    /// What ran out before the search ended, such as `10 seconds`.
    pub cut_short: Option<String>,
}

impl Failure {
    pub fn shrunk(runner: &Runner, case: usize, first: Attempt) -> Result<Self> {
        let started = Instant::now();
        let too_late = || started.elapsed() > SHRINK_TIME;
        let mut smallest = first.clone();
        let ending = shrink::shrink(&first.input, |inputs| {
            match first_failing(runner, inputs, first.verdict, &too_late) {
                Ok(found) => Ok(found.map(|(index, attempt)| {
                    smallest = attempt;
                    index
                })),
                Err(_) if too_late() && !process::interrupted() => {
                    Err(Stop::Spent(format!("{} seconds", SHRINK_TIME.as_secs())))
                }
                Err(error) => Err(Stop::Error(error)),
            }
        });
        let cut_short = match ending {
            Ok(()) => None,
            Err(Stop::Spent(budget)) => Some(budget),
            Err(Stop::Error(error)) => return Err(error),
        };
        Ok(Self { case, first, smallest, cut_short })
    }
}

/// The first of these inputs that gets `verdict`.
fn first_failing(
    runner: &Runner,
    inputs: &[Vec<Layout>],
    verdict: Verdict,
    too_late: &(dyn Fn() -> bool + Sync),
) -> Result<Option<(usize, Attempt)>> {
    if runner.runnable.shares_runs && inputs.iter().all(|input| input.len() == 1) {
        return runner.screen(&inputs.concat(), |found| found == verdict, too_late);
    }
    parallel::first_finding(inputs.len(), runner.workers(), |index, unwanted: Unwanted| {
        let attempt = runner.attempt(&inputs[index], &|| unwanted() || too_late())?;
        Ok((attempt.verdict == verdict).then_some((index, attempt)))
    })
}
