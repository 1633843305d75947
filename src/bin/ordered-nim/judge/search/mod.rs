//! Which case is to blame? The answer is the same however the runs are scheduled.
//!
//! ```text
//! run the plan's lone cases, then its shared inputs; keep the lowest failure
//!
//! when a shared run fails:
//!     run the suspect alone, and if it fails, that is the failure
//!     a program's shared run is the failure, since Codeforces gives cases together
//!     a class shares nothing on its real judge, so
//!         if its cases only added up to a limit, go on with the rest
//!         if it hit a limit, or fails in the same way each time, run all these cases alone
//!         otherwise it went wrong by chance, and that is the failure
//!
//! if nothing failed                      Passed
//! if the failure does not repeat         NotRepeatable
//! otherwise shrink it                    Failed
//! ```

mod shrink;
mod smallest;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::cases::{Plan, Suite};
use super::language::{Purpose, Shape};
use super::process::{IsCancelled, parallel};
use super::progress::{OnProgress, Progress};
use super::run::{Run, RunStats, Verdict};
use crate::lock::locked;
use shrink::ShrinkStop;

pub const REPEATS: usize = 3;

/// A solution, as the search sees it.
pub trait Runner: Sync {
    /// How many runs may go on at once.
    fn workers(&self) -> usize;
    /// What its runs have taken so far. A busy machine does not add to it.
    fn time_spent(&self) -> Duration;
    /// A run that is cancelled, or that the user interrupts, is an error.
    fn run(&self, input: &[Layout], purpose: Purpose, is_cancelled: IsCancelled) -> Result<Run>;
}

/// Says whether the solution's runs have used up this much time from now on.
pub fn budget(runner: &dyn Runner, time: Duration) -> impl Fn() -> bool + Sync {
    let end = runner.time_spent() + time;
    move || runner.time_spent() > end
}

#[derive(Default)]
pub enum SearchResult {
    #[default]
    Passed,
    /// If its input has several cases, the one that fails passes alone.
    Failed(Failure),
    /// A run failed, and did not fail so again. It is not shrunk.
    NotRepeatable(Failure),
}

pub struct Failure {
    pub case: usize,
    pub first: Run,
    pub smallest: Run,
    /// Set if the search for the smallest stopped early.
    pub cut_short: Option<ShrinkStop>,
}

impl SearchResult {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Passed => None,
            Self::Failed(found) | Self::NotRepeatable(found) => Some(found),
        }
    }
}

impl Failure {
    pub fn new(case: usize, first: Run) -> Self {
        Self { case, smallest: first.clone(), first, cut_short: None }
    }
}

/// A case's place in the input that was given, and the run that it failed.
type FailedCase = Option<(usize, Run)>;

pub fn search(
    plan: &Plan,
    suite: &Suite,
    runner: &dyn Runner,
    progress: OnProgress,
) -> Result<(SearchResult, RunStats)> {
    progress(Progress::Judging { steps: plan.steps() });
    // The highest case of each run that passed, with what the run took.
    let passed: Mutex<Vec<(usize, RunStats)>> = Mutex::default();
    // The number of the case that fails, and its run.
    let try_input = |cases: &[usize], is_cancelled: IsCancelled| -> Result<Option<(usize, Run)>> {
        let input = cases.iter().map(|&case| suite.get(case)).collect::<Result<Vec<Layout>>>()?;
        let run = runner.run(&input, Purpose::Judge, is_cancelled)?;
        if run.is_accepted() && !is_shared_class(&run) {
            locked(&passed).push((cases.iter().copied().max().unwrap_or(0), run.stats()));
        }
        let failed_case = if !run.is_accepted() && plan.runs_alone(cases) {
            Some((run.index, run))
        } else {
            follow_up(runner, run, is_cancelled)?
        };
        Ok(failed_case.map(|(index, run)| (cases[index], run)))
    };

    let workers = runner.workers();
    let lone = parallel::first_result(&plan.alone, workers, |&case, is_cancelled| {
        try_input(&[case], is_cancelled)
    })?;
    let inputs =
        lone.as_ref().map_or(plan.together.clone(), |&(_, (at, _))| plan.together_below(at));
    let shared = parallel::first_result(&inputs, workers, |cases, is_cancelled| {
        try_input(cases, is_cancelled)
    })?;
    // A case that fails alone is the plainer lesson, even if it is the higher one. Otherwise the
    // first wins: the shared inputs were cut to lie below the lone failure.
    let failed_cases = [shared, lone].into_iter().flatten().map(|(_, failed_case)| failed_case);
    let failed_case = failed_cases.min_by_key(|(_, run)| run.input.len() > 1);

    let end = failed_case.as_ref().map_or(plan.total, |&(case, _)| case);
    let passed = std::mem::take(&mut *locked(&passed));
    let stats = passed.into_iter().filter(|&(case, _)| case < end).map(|(_, stats)| stats);
    let stats = stats.fold(RunStats::default(), RunStats::join);
    let Some((case, first)) = failed_case else { return Ok((SearchResult::Passed, stats)) };

    progress(Progress::Shrinking);
    let stats = stats.join(first.stats());
    let mut failure = Failure::new(case, first);
    // A class's shared run is only blamed when it is known not to repeat.
    let is_steady = !is_shared_class(&failure.first) && repeats(runner, &failure.first)?;
    if !is_steady {
        return Ok((SearchResult::NotRepeatable(failure), stats));
    }
    smallest::shrink(&mut failure, runner)?;
    Ok((SearchResult::Failed(failure), stats))
}

fn is_shared_class(run: &Run) -> bool {
    run.shape == Shape::Class && run.input.len() > 1
}

/// What a run that may be shared really shows.
fn follow_up(
    runner: &dyn Runner,
    mut shared: Run,
    is_cancelled: IsCancelled,
) -> Result<FailedCase> {
    // How many cases of the first input come before those that `shared` now has.
    let mut cleared = 0;
    loop {
        match examine(runner, shared, is_cancelled)? {
            SharedRunResult::Settled(failed_case) => {
                return Ok((*failed_case).map(|(index, run)| (cleared + index, run)));
            }
            SharedRunResult::GoOn { passed, rest } => {
                cleared += passed;
                shared = runner.run(&rest, Purpose::Judge, is_cancelled)?;
            }
        }
    }
}

enum SharedRunResult {
    Settled(Box<FailedCase>),
    /// So many cases only added up to a limit, and the rest were not reached.
    GoOn {
        passed: usize,
        rest: Vec<Layout>,
    },
}

fn examine(runner: &dyn Runner, shared: Run, is_cancelled: IsCancelled) -> Result<SharedRunResult> {
    if shared.is_accepted() || shared.input.len() == 1 {
        return Ok(SharedRunResult::Settled((!shared.is_accepted()).then_some((0, shared)).into()));
    }
    // A class has its limits anew for each case.
    let may_have_added_up = is_shared_class(&shared) && shared.hit_a_limit();
    let gave_a_wrong_answer = shared.verdict == Verdict::WrongAnswer && shared.received.is_some();
    let mut suspects = vec![shared.index];
    if !may_have_added_up && !gave_a_wrong_answer {
        suspects.insert(0, end_of_shortest_failing_start(runner, &shared, is_cancelled)?);
        suspects.dedup();
    }
    let alone = first_alone(runner, &shared.input, suspects, is_cancelled)?;
    if alone.is_some() {
        return Ok(SharedRunResult::Settled(alone.into()));
    }

    // A peak of memory, or a limit that is only seen at the end, may be any case's.
    let passed = shared.index + 1;
    let stopped_midway = 1 < passed && passed < shared.input.len();
    if may_have_added_up && stopped_midway && shared.verdict != Verdict::MemoryLimit {
        return Ok(SharedRunResult::GoOn { passed, rest: shared.input[passed..].to_vec() });
    }
    let sharing_is_to_blame =
        may_have_added_up || (is_shared_class(&shared) && repeats(runner, &shared)?);
    let failed_case = if sharing_is_to_blame {
        first_alone(runner, &shared.input, 0..shared.input.len(), is_cancelled)?
    } else {
        Some((shared.index, shared))
    };
    Ok(SharedRunResult::Settled(failed_case.into()))
}

fn first_alone(
    runner: &dyn Runner,
    input: &[Layout],
    places: impl IntoIterator<Item = usize>,
    is_cancelled: IsCancelled,
) -> Result<FailedCase> {
    for index in places {
        let run = runner.run(&input[index..=index], Purpose::Judge, is_cancelled)?;
        if !run.is_accepted() {
            return Ok(Some((index, run)));
        }
    }
    Ok(None)
}

/// A crash can lose the answers before it, or come after its own case's answer.
fn end_of_shortest_failing_start(
    runner: &dyn Runner,
    shared: &Run,
    is_cancelled: IsCancelled,
) -> Result<usize> {
    let trace = |length: usize| runner.run(&shared.input[..length], shared.trace(), is_cancelled);
    let mut passing = 0;
    let mut failing = shared.input.len();
    let answered = trace(failing)?.index;
    let mut likely = [answered, answered + 1].into_iter();
    while passing + 1 < failing {
        let length = likely.find(|&length| passing < length && length < failing);
        let length = length.unwrap_or(passing.midpoint(failing));
        if trace(length)?.is_accepted() {
            passing = length;
        } else {
            failing = length;
        }
    }
    Ok(passing)
}

/// Whether the same input fails again each time, at the same case unless a limit stopped it.
fn repeats(runner: &dyn Runner, run: &Run) -> Result<bool> {
    let at_a_limit = run.hit_a_limit();
    let purpose = if run.verdict == Verdict::TimeLimit { Purpose::Repeat } else { Purpose::Judge };
    let times = &[(); REPEATS][..if at_a_limit { 1 } else { REPEATS }];
    let other = parallel::first_result(times, runner.workers(), |(), is_cancelled| {
        let again = runner.run(&run.input, purpose, is_cancelled)?;
        Ok((again.is_accepted() || (!at_a_limit && again.index != run.index)).then_some(()))
    })?;
    Ok(other.is_none())
}
