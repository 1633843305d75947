//! The cases of one judging, and the inputs that hold several at once.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use ordered_nim::Layout;

use super::{Shape, locked};
use crate::generate::{self, MOST_CASES, MOST_HEAPS};

/// A class gets its cases as arguments, and several runs can share the cores.
const MOST_CLASS_CASES: usize = 250;
/// How many of the first cases, and how many others, always run alone.
const SAMPLED: usize = 6;
const HEAP_BYTES: usize = size_of::<u64>();

/// The heaps wait in a nameless file, since a child's memory figure starts from the judge's own.
pub struct Suite {
    file: Mutex<File>,
    /// How many heaps precede each case, and then how many there are in all.
    starts: Vec<usize>,
    /// How many of the last cases are left out for a class.
    for_programs_only: usize,
    /// The cases of an input at both of Codeforces' limits, if there is one.
    largest_input: Vec<usize>,
    /// The error to give for a class, if a case is too large for one.
    pub unfit_for_class: Option<String>,
}

impl Suite {
    pub fn empty() -> Result<Self> {
        let file = tempfile::tempfile().context("cannot make a scratch file; set TMPDIR")?.into();
        let (starts, largest_input) = (vec![0], Vec::new());
        Ok(Self { file, starts, for_programs_only: 0, largest_input, unfit_for_class: None })
    }

    pub fn built_in() -> Result<Self> {
        let mut suite = Self::empty()?;
        let cases = generate::built_in();
        cases.iter().try_for_each(|layout| suite.push(layout.heaps()))?;
        suite.largest_input = generate::fullest_input(cases.len());
        for layout in generate::large(&cases) {
            suite.push(layout.heaps())?;
            suite.for_programs_only += 1;
        }
        Ok(suite)
    }

    fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many cases a solution of either shape gets. They are the first ones.
    pub fn common_count(&self) -> usize {
        self.count() - self.for_programs_only
    }

    pub fn count_for(&self, shape: Shape) -> Result<usize> {
        match (shape, &self.unfit_for_class) {
            (Shape::Class, Some(refusal)) => bail!("{refusal}"),
            (Shape::Class, None) => Ok(self.common_count()),
            (Shape::Program, _) => Ok(self.count()),
        }
    }

    /// The first cases, and some from all over the rest, in order.
    pub fn sample(&self) -> Vec<usize> {
        let first = SAMPLED.min(self.common_count());
        let rest = (first..self.common_count()).rev();
        let stride = rest.len().div_ceil(SAMPLED).max(1);
        (0..first).chain(rest.step_by(stride).rev()).collect()
    }

    pub fn get(&self, number: usize) -> Result<Layout> {
        let mut bytes = vec![0; self.length(number) * HEAP_BYTES];
        let mut file = locked(&self.file);
        file.seek(SeekFrom::Start((self.starts[number] * HEAP_BYTES) as u64))?;
        file.read_exact(&mut bytes)?;
        let heaps = bytes.as_chunks().0.iter().map(|&heap| u64::from_ne_bytes(heap));
        Ok(Layout::new(heaps.collect::<Vec<u64>>())?)
    }

    /// The cases before `end` in order, as many to an input as Codeforces allows.
    pub fn shared_inputs(&self, end: usize, shape: Shape) -> Vec<Vec<usize>> {
        let most_cases = if shape == Shape::Class { MOST_CLASS_CASES } else { MOST_CASES };
        let mut inputs: Vec<Vec<usize>> = Vec::new();
        for case in 0..end {
            let has_room = |input: &&mut Vec<usize>| {
                let heaps = self.starts[case + 1] - self.starts[input[0]];
                input.len() < most_cases && heaps <= MOST_HEAPS
            };
            match inputs.last_mut().filter(has_room) {
                Some(input) => input.push(case),
                None => inputs.push(vec![case]),
            }
        }
        if end == self.count() && !self.largest_input.is_empty() {
            inputs.push(self.largest_input.clone());
        }
        inputs
    }

    fn length(&self, number: usize) -> usize {
        self.starts[number + 1] - self.starts[number]
    }

    pub fn push(&mut self, heaps: &[u64]) -> Result<()> {
        let bytes: Vec<u8> = heaps.iter().flat_map(|stones| stones.to_ne_bytes()).collect();
        locked(&self.file)
            .write_all(&bytes)
            .context("cannot write a scratch file; check TMPDIR")?;
        self.starts.push(self.starts[self.count()] + heaps.len());
        Ok(())
    }
}
