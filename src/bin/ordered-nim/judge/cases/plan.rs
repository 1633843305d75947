//! Which runs to make, as lists of case numbers. The plan is the same for every language.
//!
//! Starting a process takes longer than answering a case, so cases share runs. Some also run alone:
//! a class's to be measured, and a program's since it may treat an input's first case differently.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use super::Suite;
use crate::generate::{MOST_CASES, MOST_HEAPS};
use crate::judge::language::Shape;
use crate::judge::no_verdict::NoVerdict;

/// A class gets its cases as arguments, and several runs can share the cores.
const MOST_CLASS_CASES: usize = 256;
/// So many of the first cases run alone. The built-in ones are the statement's examples.
const FIRST_ALONE: usize = 5;
/// A program also gets alone the first case of each kind that has up to so many leading ones.
const MOST_ONES_ALONE: usize = 5;

pub struct Plan {
    shape: Shape,
    pub total: usize,
    /// The cases that get a run of their own, in order.
    pub alone: Vec<usize>,
    /// The inputs that follow. They hold all other cases, and for a program every case.
    pub together: Vec<Vec<usize>>,
}

impl Plan {
    pub fn new(suite: &Suite, shape: Shape) -> Result<Self> {
        let is_program = shape == Shape::Program;
        if !is_program && let Some(error) = &suite.unfit_for_class {
            return Err(NoVerdict::error("the cases are too large for a class", error.clone()));
        }
        let mut alone = BTreeSet::from_iter(0..FIRST_ALONE.min(suite.common_count()));
        if is_program {
            alone.extend(first_of_each_kind(suite)?);
        }
        let alone = Vec::from_iter(alone);
        let mut plan = Self { shape, total: suite.count(), alone, together: Vec::new() };
        let mut inputs = in_order(suite, if is_program { MOST_CASES } else { MOST_CLASS_CASES });
        if is_program {
            inputs.extend(suite.inputs_for_programs.clone());
        }
        inputs.retain(|cases| !plan.runs_alone(cases) || (is_program && cases.len() > 1));
        plan.together = inputs;
        Ok(plan)
    }

    /// How much there is to do, as [`Progress`](crate::judge::progress::Progress) counts it.
    pub fn steps(&self) -> usize {
        let shared = match self.shape {
            Shape::Class => self.together.iter().map(Vec::len).sum(),
            Shape::Program => self.together.len(),
        };
        self.alone.len() + shared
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

/// A kind is a number of leading ones, and whether no heap, one heap or more follow them.
fn first_of_each_kind(suite: &Suite) -> Result<Vec<usize>> {
    let mut seen: HashSet<(usize, usize)> = HashSet::new();
    let mut cases: Vec<usize> = Vec::new();
    for case in 0..suite.common_count() {
        let layout = suite.get(case)?;
        let ones = layout.heaps().iter().take_while(|&&stones| stones == 1).count();
        let following = (layout.heaps().len() - ones).min(2);
        if ones <= MOST_ONES_ALONE && seen.insert((ones, following)) {
            cases.push(case);
        }
    }
    Ok(cases)
}

/// The common cases, as many to an input as Codeforces and `most_cases` allow.
fn in_order(suite: &Suite, most_cases: usize) -> Vec<Vec<usize>> {
    let mut inputs: Vec<Vec<usize>> = Vec::new();
    for case in 0..suite.common_count() {
        let can_take_it = |input: &&mut Vec<usize>| {
            input.len() < most_cases && suite.heaps_in(input[0]..case + 1) <= MOST_HEAPS
        };
        match inputs.last_mut().filter(can_take_it) {
            Some(input) => input.push(case),
            None => inputs.push(vec![case]),
        }
    }
    inputs
}

#[cfg(test)]
#[test]
fn a_program_gets_few_leading_ones_alone_with_and_without_a_larger_heap() {
    let suite = Suite::built_in(Shape::Program).unwrap();
    let plan = Plan::new(&suite, Shape::Program).unwrap();
    let alone = Vec::from_iter(plan.alone.iter().map(|&case| suite.get(case).unwrap().to_string()));
    for layout in ["{5}", "{2,1}", "{1}", "{1,2}", "{1,1,1,1}", "{1,1,1,1,2}", "{1,1,1,1,2,1}"] {
        assert!(alone.contains(&layout.to_owned()), "{layout} is not among {alone:?}");
    }
    assert!((18..=28).contains(&alone.len()), "{alone:?}");
}
