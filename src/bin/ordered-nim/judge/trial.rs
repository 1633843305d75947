//! Runs the cases until one fails, with the same result however the runs are scheduled.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use super::attempt::{Attempt, Runner};
use super::process::{Unwanted, parallel};
use super::{Progress, Shape, Suite, locked};

/// The most that a run took, of those up to the failing case.
#[derive(Clone, Copy, Default)]
pub struct Peaks {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether any had [`Attempt::has_other_words`].
    pub other_words: bool,
}

/// A case's number, and the run that it failed.
type Finding = Option<(usize, Attempt)>;

pub struct Trial<'a> {
    runner: &'a Runner<'a>,
    suite: &'a Suite,
    progress: &'a (dyn Fn(Progress) + Sync),
    /// The cases that get a run of their own in any event.
    alone: Vec<usize>,
    /// The highest case of each run that passed, with what the run took.
    passed: Mutex<Vec<(usize, Peaks)>>,
}

impl<'a> Trial<'a> {
    /// Tries the first `total` cases: all or some of them alone, and then together.
    pub fn hold(
        runner: &'a Runner,
        suite: &'a Suite,
        total: usize,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<(Finding, Peaks)> {
        let shares_runs = runner.runnable.shares_runs;
        let alone = if shares_runs { suite.sample() } else { (0..total).collect() };
        let trial = Self { runner, suite, progress, alone, passed: Mutex::default() };
        let singles: Vec<Vec<usize>> = trial.alone.iter().map(|&case| vec![case]).collect();
        let mut finding = trial.try_inputs(&singles)?;

        let end = finding.as_ref().map_or(total, |&(case, _)| case);
        let must_share = runner.runnable.shape == Shape::Program && finding.is_none();
        let mut inputs = suite.shared_inputs(end, runner.runnable.shape);
        inputs.retain(|cases| !trial.ran_alone(cases) || (must_share && cases.len() > 1));
        if let Some(lower) = trial.try_inputs(&inputs)?
            && (finding.is_none() || lower.1.input.len() == 1)
        {
            finding = Some(lower);
        }

        let end = finding.as_ref().map_or(total, |&(case, _)| case);
        let passed = std::mem::take(&mut *locked(&trial.passed));
        let counted = passed.into_iter().filter(|&(case, _)| case < end).map(|(_, peaks)| peaks);
        let failing = finding.as_ref().map(|(_, attempt)| Peaks::of(attempt));
        Ok((finding, counted.chain(failing).fold(Peaks::default(), Peaks::max)))
    }

    fn ran_alone(&self, cases: &[usize]) -> bool {
        cases.iter().all(|case| self.alone.binary_search(case).is_ok())
    }

    fn try_inputs(&self, inputs: &[Vec<usize>]) -> Result<Finding> {
        parallel::first_finding(inputs.len(), self.runner.workers(), |job, unwanted| {
            let finding = self.try_input(&inputs[job], unwanted)?;
            (self.progress)(Progress::Tried { cases: inputs[job].len() });
            Ok(finding.map(|(index, attempt)| (inputs[job][index], attempt)))
        })
    }

    fn try_input(&self, cases: &[usize], unwanted: Unwanted) -> Result<Finding> {
        let layouts = cases.iter().map(|&case| self.suite.get(case)).collect::<Result<Vec<_>>>()?;
        if self.runner.runnable.shape == Shape::Class && cases.len() > 1 {
            return self.runner.screen(&layouts, |_| true, unwanted);
        }
        let attempt = self.runner.attempt(&layouts, unwanted)?;
        if attempt.is_accepted() {
            let highest = cases.iter().copied().max().unwrap_or(0);
            locked(&self.passed).push((highest, Peaks::of(&attempt)));
            return Ok(None);
        }
        if !self.ran_alone(cases) {
            let (index, alone) = self.runner.suspect(&attempt, unwanted)?;
            if !alone.is_accepted() {
                return Ok(Some((index, alone)));
            }
        }
        // Codeforces gives cases together, so for a program that is a failure too.
        Ok(Some((attempt.index, attempt)))
    }
}

impl Peaks {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            cpu: attempt.run.cpu,
            memory: attempt.run.memory,
            other_words: attempt.has_other_words(),
        }
    }

    fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            other_words: self.other_words || other.other_words,
        }
    }
}
