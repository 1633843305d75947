//! Runs the shrinker's offers, down to the smallest input that gets the same verdict.

use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::shrink;
use super::{FailedCase, Failure, Purpose, Runner, budget, follow_up};
use crate::generate::MOST_HEAPS;
use crate::judge::process::{IsCancelled, parallel};
use crate::judge::run::Verdict;

/// Each run that goes over a limit is slow, and a smaller one teaches little.
const SECONDS_AT_A_LIMIT: u64 = 3;
const SECONDS: u64 = 10;

pub fn shrink(failure: &mut Failure, runner: &dyn Runner) -> Result<()> {
    let Failure { first, smallest, cut_short, .. } = failure;
    let verdict = first.verdict;
    let at_a_limit = first.hit_a_limit();
    let seconds = if at_a_limit { SECONDS_AT_A_LIMIT } else { SECONDS };
    let too_late = budget(runner, Duration::from_secs(seconds));
    let run_gets = |input: &[Layout], sought: Verdict| {
        runner.run(input, Purpose::Judge, &too_late).is_ok_and(|run| run.verdict == sought)
    };
    // Shared runs cannot find a fault that company hides, such as one at t = 1, and are not needed
    // if the least of all layouts fails.
    let company = [Layout::new([1])?, first.layout().clone(), Layout::new([1])?];
    let is_too_long_to_share = first.layout().heaps().len() + 2 > MOST_HEAPS;
    let shares = first.input.len() == 1
        && !run_gets(&company[..1], verdict)
        && (is_too_long_to_share || !run_gets(&company, Verdict::Accepted));
    // The verdict stands by now, so an error only ends the search.
    let stop = |_| {
        if too_late() { format!("{seconds} seconds") } else { "a run that could not start".into() }
    };
    let ending = shrink::shrink(&first.input, &mut |inputs| {
        let found = first_failing(runner, inputs, verdict, shares, &too_late).map_err(stop)?;
        let Some((index, run)) = found else { return Ok(None) };
        *smallest = run;
        Ok(Some(index))
    });
    *cut_short = ending.err();
    let needs_confirming = !at_a_limit && smallest.input != first.input;
    let failed_by_chance = needs_confirming && run_gets(&smallest.input, Verdict::Accepted);
    if failed_by_chance {
        *smallest = first.clone();
        *cut_short = Some("a failure by chance".into());
    }
    Ok(())
}

/// The first of these inputs whose own run gets `verdict`.
fn first_failing(
    runner: &dyn Runner,
    inputs: &[Vec<Layout>],
    verdict: Verdict,
    shares: bool,
    too_late: IsCancelled,
) -> Result<FailedCase> {
    let mut start = 0;
    while shares && start < inputs.len() {
        let shared = runner.run(&inputs[start..].concat(), Purpose::Judge, too_late)?;
        match follow_up(runner, shared, too_late)? {
            None => return Ok(None),
            Some((_, run)) if run.input.len() > 1 => break,
            Some((index, run)) if run.verdict == verdict => return Ok(Some((start + index, run))),
            Some((index, _)) => start += index + 1,
        }
    }
    let found =
        parallel::first_result(&inputs[start..], runner.workers(), |input, is_cancelled| {
            let run = runner.run(input, Purpose::Judge, &|| is_cancelled() || too_late())?;
            Ok((run.verdict == verdict).then_some(run))
        })?;
    Ok(found.map(|(index, run)| (start + index, run)))
}
