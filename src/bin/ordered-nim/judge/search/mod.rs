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
//! if the failure does not repeat         Unsteady
//! otherwise shrink it                    Alone or Together
//! ```

mod smallest;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::language::{Purpose, Shape};
use super::plan::Plan;
use super::process::{Unwanted, parallel};
use super::progress::{OnProgress, Progress};
use super::run::{Run, Tally, Verdict};
use super::shrink::Stop;
use super::suite::Suite;
use crate::lock::locked;

pub const REPEATS: usize = 3;

/// A solution, as the search sees it.
pub trait Subject: Sync {
    /// How many runs may go on at once.
    fn workers(&self) -> usize;
    /// What its runs have taken so far. A busy machine does not add to it.
    fn time_spent(&self) -> Duration;
    /// A run that becomes `unwanted`, or that the user interrupts, is an error.
    fn run(&self, input: &[Layout], purpose: Purpose, unwanted: Unwanted) -> Result<Run>;
}

/// Tells of each step that the subject passes.
struct Counted<'a> {
    subject: &'a dyn Subject,
    progress: OnProgress<'a>,
}

impl Subject for Counted<'_> {
    fn workers(&self) -> usize {
        self.subject.workers()
    }

    fn time_spent(&self) -> Duration {
        self.subject.time_spent()
    }

    fn run(&self, input: &[Layout], purpose: Purpose, unwanted: Unwanted) -> Result<Run> {
        let run = self.subject.run(input, purpose, unwanted)?;
        let before_the_last = if run.shape == Shape::Class { run.index } else { 0 };
        (self.progress)(Progress::Passed {
            steps: before_the_last + usize::from(run.is_accepted()),
        });
        Ok(run)
    }
}

/// Says whether the subject's runs have used up this much time from now on.
pub fn budget(subject: &dyn Subject, time: Duration) -> impl Fn() -> bool + Sync {
    let end = subject.time_spent() + time;
    move || subject.time_spent() > end
}

#[derive(Default)]
pub enum Finding {
    #[default]
    Passed,
    /// A case fails in a run of its own.
    Alone(Failure),
    /// A case that passes alone fails among others.
    Together(Failure),
    /// A run failed, and did not fail so again. It is not shrunk.
    Unsteady(Failure),
}

pub struct Failure {
    pub case: usize,
    pub first: Run,
    pub smallest: Run,
    /// Set if the search for the smallest stopped early.
    pub cut_short: Option<Stop>,
}

impl Finding {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Passed => None,
            Self::Alone(found) | Self::Together(found) | Self::Unsteady(found) => Some(found),
        }
    }
}

impl Failure {
    pub fn new(case: usize, first: Run) -> Self {
        Self { case, smallest: first.clone(), first, cut_short: None }
    }
}

/// A case's place in the input that was given, and the run that it failed.
type Blame = Option<(usize, Run)>;

pub fn search(
    plan: &Plan,
    suite: &Suite,
    subject: &dyn Subject,
    progress: OnProgress,
) -> Result<(Finding, Tally)> {
    progress(Progress::Judging { steps: plan.steps() });
    let counted = &Counted { subject, progress };
    // The highest case of each run that passed, with what the run took.
    let passed: Mutex<Vec<(usize, Tally)>> = Mutex::default();
    // The number of the case that fails, and its run.
    let try_input = |cases: &[usize], unwanted: Unwanted| -> Result<Option<(usize, Run)>> {
        let input = cases.iter().map(|&case| suite.get(case)).collect::<Result<Vec<Layout>>>()?;
        let run = counted.run(&input, Purpose::Judge, unwanted)?;
        if run.is_accepted() && !is_shared_class(&run) {
            locked(&passed).push((cases.iter().copied().max().unwrap_or(0), run.tally()));
        }
        let blame = if !run.is_accepted() && plan.runs_alone(cases) {
            Some((run.index, run))
        } else {
            follow_up(counted, run, unwanted)?
        };
        Ok(blame.map(|(index, run)| (cases[index], run)))
    };

    let workers = subject.workers();
    let lone = parallel::first_finding(&plan.alone, workers, |&case, u| try_input(&[case], u))?;
    let inputs =
        lone.as_ref().map_or(plan.together.clone(), |&(_, (at, _))| plan.together_below(at));
    let shared = parallel::first_finding(&inputs, workers, |cases, u| try_input(cases, u))?;
    // A case that fails alone is the plainer lesson, even if it is the higher one. Otherwise the
    // first wins: the shared inputs were cut to lie below the lone failure.
    let blames = [shared, lone].into_iter().flatten().map(|(_, blame)| blame);
    let blame = blames.min_by_key(|(_, run)| run.input.len() > 1);

    let end = blame.as_ref().map_or(plan.total, |&(case, _)| case);
    let passed = std::mem::take(&mut *locked(&passed));
    let tally = passed.into_iter().filter(|&(case, _)| case < end).map(|(_, tally)| tally);
    let tally = tally.fold(Tally::default(), Tally::join);
    let Some((case, first)) = blame else { return Ok((Finding::Passed, tally)) };

    progress(Progress::Shrinking);
    let tally = tally.join(first.tally());
    let mut failure = Failure::new(case, first);
    // A class's shared run is only blamed when it is known not to repeat.
    let is_steady = !is_shared_class(&failure.first) && repeats(subject, &failure.first)?;
    if !is_steady {
        return Ok((Finding::Unsteady(failure), tally));
    }
    smallest::shrink(&mut failure, subject)?;
    let is_alone = failure.first.input.len() == 1;
    Ok((if is_alone { Finding::Alone(failure) } else { Finding::Together(failure) }, tally))
}

fn is_shared_class(run: &Run) -> bool {
    run.shape == Shape::Class && run.input.len() > 1
}

/// What a run that may be shared really shows.
fn follow_up(subject: &dyn Subject, mut shared: Run, unwanted: Unwanted) -> Result<Blame> {
    // How many cases of the first input come before those that `shared` now has.
    let mut cleared = 0;
    loop {
        match examine(subject, shared, unwanted)? {
            Examined::Settled(blame) => {
                return Ok((*blame).map(|(index, run)| (cleared + index, run)));
            }
            Examined::GoOn { passed, rest } => {
                cleared += passed;
                shared = subject.run(&rest, Purpose::Judge, unwanted)?;
            }
        }
    }
}

enum Examined {
    Settled(Box<Blame>),
    /// So many cases only added up to a limit, and the rest were not reached.
    GoOn {
        passed: usize,
        rest: Vec<Layout>,
    },
}

fn examine(subject: &dyn Subject, shared: Run, unwanted: Unwanted) -> Result<Examined> {
    if shared.is_accepted() || shared.input.len() == 1 {
        return Ok(Examined::Settled((!shared.is_accepted()).then_some((0, shared)).into()));
    }
    // A class has its limits anew for each case.
    let may_have_added_up = is_shared_class(&shared) && shared.hit_a_limit();
    let gave_a_wrong_answer = shared.verdict == Verdict::WrongAnswer && shared.received.is_some();
    let mut suspects = vec![shared.index];
    if !may_have_added_up && !gave_a_wrong_answer {
        suspects.insert(0, end_of_shortest_failing_start(subject, &shared, unwanted)?);
        suspects.dedup();
    }
    let alone = first_alone(subject, &shared.input, suspects, unwanted)?;
    if alone.is_some() {
        return Ok(Examined::Settled(alone.into()));
    }

    // A peak of memory, or an excess that is only seen at the end, may be any case's.
    let passed = shared.index + 1;
    let stopped_midway = 1 < passed && passed < shared.input.len();
    if may_have_added_up && stopped_midway && shared.verdict != Verdict::MemoryLimit {
        return Ok(Examined::GoOn { passed, rest: shared.input[passed..].to_vec() });
    }
    let sharing_is_to_blame =
        may_have_added_up || (is_shared_class(&shared) && repeats(subject, &shared)?);
    let blame = if sharing_is_to_blame {
        first_alone(subject, &shared.input, 0..shared.input.len(), unwanted)?
    } else {
        Some((shared.index, shared))
    };
    Ok(Examined::Settled(blame.into()))
}

fn first_alone(
    subject: &dyn Subject,
    input: &[Layout],
    places: impl IntoIterator<Item = usize>,
    unwanted: Unwanted,
) -> Result<Blame> {
    for index in places {
        let run = subject.run(&input[index..=index], Purpose::Judge, unwanted)?;
        if !run.is_accepted() {
            return Ok(Some((index, run)));
        }
    }
    Ok(None)
}

/// A crash can lose the answers before it, or come after its own case's answer.
fn end_of_shortest_failing_start(
    subject: &dyn Subject,
    shared: &Run,
    unwanted: Unwanted,
) -> Result<usize> {
    let trace = |length: usize| subject.run(&shared.input[..length], shared.trace(), unwanted);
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
fn repeats(subject: &dyn Subject, run: &Run) -> Result<bool> {
    let at_a_limit = run.hit_a_limit();
    let times = &[(); REPEATS][..if at_a_limit { 1 } else { REPEATS }];
    let other = parallel::first_finding(times, subject.workers(), |(), unwanted| {
        let again = subject.run(&run.input, Purpose::Judge, unwanted)?;
        Ok((again.is_accepted() || (!at_a_limit && again.index != run.index)).then_some(()))
    })?;
    Ok(other.is_none())
}
