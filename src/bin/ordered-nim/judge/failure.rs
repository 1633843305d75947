//! A failing case, followed down to the smallest one that fails in the same way.

use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::Verdict;
use super::attempt::{Attempt, Runner};
use super::process::{self, Unwanted, parallel, time_awake};
use super::shrink::{self, Stop};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Each run that goes over a limit is slow, and a smaller one teaches little.
const SHRINK_TIME_AT_A_LIMIT: Duration = Duration::from_secs(3);
const REPEATS: usize = 3;

pub struct Failure {
    pub case: usize,
    pub first: Attempt,
    pub smallest: Attempt,
    pub search: Search,
}

/// How the search for a smaller case ended.
#[derive(PartialEq, Eq)]
pub enum Search {
    Complete,
    /// What ran out, such as `10 seconds`.
    CutShort(String),
    /// A failing input passed when it was run again, so none can be called the smallest.
    Unsteady,
    NotAsked,
}

impl Failure {
    pub fn shrunk(runner: &Runner, case: usize, first: Attempt) -> Result<Self> {
        let verdict = first.verdict;
        let at_a_limit = verdict.is_at_a_limit();
        let allowed = if at_a_limit { SHRINK_TIME_AT_A_LIMIT } else { SHRINK_TIME };
        let deadline = time_awake() + allowed;
        let too_late = || time_awake() > deadline;

        let mut smallest = first.clone();
        let ending = shrink::shrink(&first.input, |inputs| {
            let found = match first_failing(runner, inputs, verdict, &too_late) {
                Err(_) if too_late() && !process::interrupted() => {
                    return Err(Stop::Spent(format!("{} seconds", allowed.as_secs())));
                }
                found => found.map_err(Stop::Error)?,
            };
            let Some((index, attempt)) = found else { return Ok(None) };
            smallest = attempt;
            Ok(Some(index))
        });
        let search = match ending {
            Ok(()) => Search::Complete,
            Err(Stop::Spent(budget)) => Search::CutShort(budget),
            Err(Stop::Error(error)) => return Err(error),
        };

        // The repeats also recover what a run had printed before it crashed or was killed.
        let unbuffered = Runner {
            unbuffered: true,
            ..Runner::new(runner.runnable, runner.settings, runner.scratch)
        };
        for _ in 0..if at_a_limit { 1 } else { REPEATS } {
            match unbuffered.attempt(&smallest.input, &too_late) {
                Ok(again) if again.is_accepted() => {
                    return Ok(Self {
                        case,
                        smallest: first.clone(),
                        first,
                        search: Search::Unsteady,
                    });
                }
                Ok(again) if again.verdict == verdict => smallest = again,
                _ => break,
            }
        }
        Ok(Self { case, first, smallest, search })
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
