//! Which runs to make, as lists of case numbers.

use anyhow::Result;

use super::language::{Purpose, Shape};
use super::suite::Suite;
use super::unjudged::Lack;
use crate::generate::{MOST_CASES, MOST_HEAPS};

/// A class gets its cases as arguments, and several runs can share the cores.
const MOST_CLASS_CASES: usize = 250;
/// Where runs are shared, so many of the first cases still run alone, and so many later ones.
const FIRST_ALONE: usize = 6;
const LATER_ALONE: usize = 2;
/// Where each case runs alone, the first ones and one in so many are never left to the quick build.
const REAL_EVERY: usize = 41;

pub struct Plan {
    shape: Shape,
    pub total: usize,
    /// Whether the solution starts too slowly to give each case a run of its own.
    pub shares_runs: bool,
    /// The cases that get one, in order.
    pub alone: Vec<usize>,
    /// The inputs that follow. They hold all other cases, and for a program every case.
    pub together: Vec<Vec<usize>>,
}

impl Plan {
    pub fn new(suite: &Suite, shape: Shape, shares_runs: bool) -> Result<Self> {
        let is_program = shape == Shape::Program;
        let common = suite.common_count();
        if !is_program && let Some(refusal) = &suite.unfit_for_class {
            return Err(Lack::FitCases.error(refusal.clone()));
        }
        let total = suite.count();
        let alone = if shares_runs { sample(common) } else { (0..total).collect() };
        let mut plan = Self { shape, total, shares_runs, alone, together: Vec::new() };
        let mut inputs = in_order(suite, if is_program { MOST_CASES } else { MOST_CLASS_CASES });
        if is_program {
            inputs.extend(suite.inputs_for_programs.clone());
        }
        inputs.retain(|cases| !plan.runs_alone(cases) || (is_program && cases.len() > 1));
        plan.together = inputs;
        Ok(plan)
    }

    /// How much there is to do, as [`Progress`](super::Progress) counts it.
    pub fn steps(&self) -> usize {
        let shared = match self.shape {
            Shape::Class => self.together.iter().map(Vec::len).sum(),
            Shape::Program => self.together.len(),
        };
        self.alone.len() + shared
    }

    pub fn purpose_of(&self, cases: &[usize]) -> Purpose {
        match *cases {
            [case] if case >= FIRST_ALONE && case % REAL_EVERY != 0 => Purpose::Screen,
            _ => Purpose::Judge,
        }
    }

    pub fn runs_alone(&self, cases: &[usize]) -> bool {
        cases.iter().all(|case| self.alone.binary_search(case).is_ok())
    }

    /// The inputs that could still show a lower case to fail, once `failing` has.
    pub fn together_below(&self, failing: usize) -> Vec<Vec<usize>> {
        let start = |cases: &Vec<usize>| -> Vec<usize> {
            cases.iter().copied().take_while(|&case| case < failing).collect()
        };
        self.together.iter().map(start).filter(|cases| !self.runs_alone(cases)).collect()
    }
}

/// The first cases, and some spread over the rest.
fn sample(cases: usize) -> Vec<usize> {
    let first = FIRST_ALONE.min(cases);
    let stride = (cases - first).div_ceil(LATER_ALONE).max(1);
    (0..first).chain((first..cases).rev().step_by(stride).rev()).collect()
}

/// The common cases, as many to an input as Codeforces and `most_cases` allow.
fn in_order(suite: &Suite, most_cases: usize) -> Vec<Vec<usize>> {
    let mut inputs: Vec<Vec<usize>> = Vec::new();
    for case in 0..suite.common_count() {
        let has_room = |input: &&mut Vec<usize>| {
            input.len() < most_cases && suite.heaps_in(input[0]..case + 1) <= MOST_HEAPS
        };
        match inputs.last_mut().filter(has_room) {
            Some(input) => input.push(case),
            None => inputs.push(vec![case]),
        }
    }
    inputs
}
